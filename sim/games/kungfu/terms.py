"""The game's vocabulary and capacities."""

from enum import auto

from sim.engine.bitsets import bits
from sim.engine.codes import Codes

SEAT = 32  # model ids of the second seat start here
MAX_MODELS = 30  # in one gang
MAX_IDS = 64
TABLE = 63  # owns the dice that no model rolls
NOBODY = -1
MAX_TRAITS = 128


class Rank(Codes):
    EXTRA = auto()
    BRUISER = auto()
    PROTAGONIST = auto()


class Stick(Codes):
    SHORT = auto()
    MEDIUM = auto()
    LONG = auto()


class Purpose(Codes):
    """Each model has a dice stream for each of these."""

    ACTIVATION = auto()
    COMBAT = auto()
    TEST = auto()
    CHOICE = auto()


class Terrain(Codes):
    """In the order of laying out, which is largest first."""

    BUILDING = auto()
    WOODS = auto()
    OBSTACLE = auto()
    HILL = auto()
    BROKEN_GROUND = auto()
    PROP = auto()


class Weapon(Codes):
    """In the order in which an enemy would want them gone."""

    AUTOMATIC_WEAPON = auto()
    SHOTGUN = auto()
    SECOND_GUN = auto()
    FIRST_GUN = auto()
    PISTOL = auto()
    SIGNATURE_WEAPON = auto()
    HEAVY_WEAPON = auto()
    PROP_WEAPON = auto()
    THROWING_STARS = auto()


TWO_GUNS = bits(Weapon.FIRST_GUN, Weapon.SECOND_GUN)
HANDGUNS = TWO_GUNS | bits(Weapon.PISTOL)
FIREARMS = HANDGUNS | bits(Weapon.AUTOMATIC_WEAPON, Weapon.SHOTGUN)
RANGED_WEAPONS = FIREARMS | bits(Weapon.THROWING_STARS)
LOSABLE_WEAPONS = bits(*Weapon) & ~bits(Weapon.THROWING_STARS)  # the supply of stars never ends


class Action(Codes):
    DONE = auto()
    MOVE = auto()
    LEAP = auto()
    STAND_UP = auto()
    STRIKE = auto()
    SHOOT = auto()
    HAIL = auto()
    THROW = auto()
    FINISH_OFF = auto()
    UNJAM = auto()
    RECOVER = auto()
    BREAK_CUFFS = auto()
    USE_TRAIT = auto()
    # Free actions, which take the whole activation and no roll.
    FREE_MOVE = auto()
    BANK_DIE = auto()
    RECOVER_CHI = auto()
    REPAIR = auto()
    PICK_UP = auto()
    REVIVE = auto()
    GET_UP = auto()


FREE_ACTIONS = bits(*(action for action in Action if action >= Action.FREE_MOVE))
ROLLED_ACTIONS = bits(*Action) & ~FREE_ACTIONS


class Blow(Codes):
    """The kinds of work that wait on the agenda. All but a shove are opposed rolls."""

    STRIKE = auto()
    FREE_HACK = auto()
    PARTING_HACK = auto()  # a Free Hack at a fleeing model, which kills if it lands
    SHOT = auto()
    HAIL_SHOT = auto()
    STRAY_SHOT = auto()  # at a model beside the one aimed at
    BLAST = auto()
    PROP = auto()
    SHOVE = auto()  # a Short Recoil away from a point


MELEE = bits(Blow.STRIKE, Blow.FREE_HACK, Blow.PARTING_HACK)
AIMED_FIRE = bits(Blow.SHOT, Blow.HAIL_SHOT)
GUNFIRE = AIMED_FIRE | bits(Blow.STRAY_SHOT)
RANGED = GUNFIRE | bits(Blow.BLAST)


class Effect(Codes):
    NONE = auto()
    KNOCK_OUT = auto()
    RECOIL_SHORT = auto()
    DISARM = auto()
    PROP_ACTIVATES = auto()
    GRAPPLE = auto()
    BREAK_FREE = auto()
    DISTRACT = auto()
    PROP_WEAPON = auto()
    RECOIL_MEDIUM = auto()
    KNOCK_DOWN = auto()
    DISARM_SHORT = auto()
    HUMBLE = auto()
    KILL = auto()
    DISARM_FAR = auto()
    GRAB_WEAPON = auto()
    LIMP = auto()
    RECOIL_INTO_PROP = auto()
    DESTROY_WEAPON = auto()
    WOUND = auto()
    STUN = auto()
    # What the target of a shot may inflict on the shooter.
    HOSTAGE_ESCAPES = auto()
    SITTING_DUCK = auto()
    JAM = auto()
    SHOT_HITS_PROP = auto()
    MALFUNCTION = auto()
    WEAPON_BREAKS = auto()


MISHAPS = bits(*(effect for effect in Effect if effect >= Effect.HOSTAGE_ESCAPES))
MELEE_EFFECTS = bits(*Effect) & ~MISHAPS & ~bits(Effect.NONE)
GUN_FU_EFFECTS = MELEE_EFFECTS & ~bits(
    Effect.GRAPPLE,
    Effect.BREAK_FREE,
    Effect.DISTRACT,
    Effect.PROP_WEAPON,
    Effect.HUMBLE,
    Effect.GRAB_WEAPON,
)


class Trait(Codes):
    """The traits that are implemented. `data/traits.toml` prices every trait in the book."""

    ACROBAT = auto()
    ANIMAL = auto()
    ARMOUR = auto()
    AURA_OF_THE_DRAGON = auto()
    AUTOMATIC_WEAPON = auto()
    BIG = auto()
    DANGER_SENSE = auto()
    DASHING = auto()
    DIFFICULT_TARGET = auto()
    DRUNKEN_FIGHTING = auto()
    FLURRY_OF_BLOWS = auto()
    FREE_DISENGAGE = auto()
    GOOD_SHOT = auto()
    GRENADE = auto()
    GROUP_FIGHTER = auto()
    HAMMERING_BLOW = auto()
    HANDCUFFS = auto()
    HUGE = auto()
    IMMOVABLE_STANCE = auto()
    JUMPER = auto()
    LONG_MOVE = auto()
    LOW_KICK = auto()
    PISTOL = auto()
    POISON = auto()
    PROTECTED = auto()
    SHORT_MOVE = auto()
    SHOTGUN = auto()
    SIGNATURE_WEAPON = auto()
    STEADFAST = auto()
    STEALTH = auto()
    SURPRISE_MOVE = auto()
    THROWING_STARS = auto()
    TWO_GUNS = auto()
    WHIRLWIND_OF_DEATH = auto()


class Rule(Codes):
    """Rules whose use is counted. They are numbered on from the traits, to share one table."""

    REACTION = MAX_TRAITS
    TURNOVER = auto()
    BONUS_ACTION = auto()
    FREE_MOVE = auto()
    FOCUSING = auto()
    FREE_HACK = auto()
    HAIL_OF_FIRE = auto()
    MORALE_TEST = auto()
    REVIVAL = auto()
    CHI_LEAP = auto()
    MOTIVATION = auto()
    CHI_TO_IGNORE_A_TURNOVER = auto()
    CHI_TO_REDUCE_AN_EFFECT = auto()
    CHI_ON_A_ROLL = auto()
    OUTNUMBERING = auto()
    POWERFUL_ATTACK = auto()
    AMBUSH = auto()
    OBSTACLE_OR_HIGH_GROUND = auto()
    PROP_WEAPON = auto()
    FOE_KNOCKED_DOWN = auto()
    FOE_HELPLESS = auto()
    FOE_GRAPPLED = auto()
    FOE_BLINDED = auto()
    AIMED_SHOT = auto()
    COVER = auto()
    POINT_BLANK = auto()
    SITTING_DUCK = auto()
    DIFFICULT_GROUND = auto()
    CLIMBING_AN_OBSTACLE = auto()
    JUMPING_AN_OBSTACLE = auto()
    KEEPING_FOOTING = auto()
    BREAK_ROLL = auto()


NO_RULE = -1


class Fate(Codes):
    FIGHTING = auto()
    KNOCKED_OUT = auto()
    KILLED = auto()
    FLED = auto()


class Tally(Codes):
    """What is summed for each roster line. Damage is in hundredths of a point."""

    SURVIVED = auto()
    DAMAGE_DONE = auto()
    DAMAGE_TAKEN = auto()
    OBJECTIVE = auto()


class Ending(Codes):
    PLAYING = auto()
    WIPE_OUT = auto()
    ROUND_LIMIT = auto()
    STALEMATE = auto()


class Event(Codes):
    """Kinds of log entry. `narration.py` says what the fields of each mean."""

    ROLL_OFF = auto()
    ATTACKER = auto()
    DEPLOY = auto()
    TURN = auto()
    PASS = auto()
    ACTIVATE = auto()
    MOTIVATED = auto()
    REACT = auto()
    ORDER = auto()
    TEST = auto()
    MOVE = auto()
    PUSHED = auto()
    ATTACK = auto()
    MODIFIER = auto()
    COMBAT_ROLL = auto()
    MARGIN = auto()
    EFFECT = auto()
    RULE = auto()
    CHI = auto()
    WOUNDED = auto()
    STAGGERING = auto()
    KNOCKED_DOWN = auto()
    FALL = auto()
    REVIVED = auto()
    FLEE = auto()
    BLAST = auto()
