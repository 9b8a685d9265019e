"""The game's vocabulary and capacities."""

from enum import auto

from sim.engine.bitsets import bits
from sim.engine.codes import Codes

SEAT = 32  # model ids of the second seat start here
MAX_MODELS = 30  # on one side, Flying Swords included
MAX_GANGS = 4  # on one side. A player's number is his side times this, plus his place on it.
# Beyond the two sides that play: those who attack both, and those who attack nobody.
MONSTERS, BYSTANDERS, ALL_SIDES = 2, 3, 4
MONSTER_PLAYER, BYSTANDER_PLAYER = MONSTERS * MAX_GANGS, BYSTANDERS * MAX_GANGS
PLAYERS = ALL_SIDES * MAX_GANGS
MAX_IDS = 64
TABLE = 63  # owns the dice that no model rolls
NOBODY = -1
MAX_TRAITS = 112
OWN_TRAITS = 16  # in one gang; they take the last of the trait numbers
FIRST_OWN_TRAIT = MAX_TRAITS - OWN_TRAITS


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
    WATER = auto()
    PROP = auto()
    PATCH = auto()  # flat, and nothing but its location trait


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
    FLYING_SWORD = auto()
    THROWING_STARS = auto()
    # Ranged attacks that no model carries.
    LASH = auto()
    SPELL = auto()
    HARD_MISSILE = auto()
    SOFT_MISSILE = auto()
    GRAVEL = auto()
    LITTER = auto()


TWO_GUNS = bits(Weapon.FIRST_GUN, Weapon.SECOND_GUN)
HANDGUNS = TWO_GUNS | bits(Weapon.PISTOL)
FIREARMS = HANDGUNS | bits(Weapon.AUTOMATIC_WEAPON, Weapon.SHOTGUN)
RANGED_WEAPONS = FIREARMS | bits(Weapon.THROWING_STARS, Weapon.FLYING_SWORD)
LOSABLE_WEAPONS = bits(*(weapon for weapon in Weapon if weapon < Weapon.FLYING_SWORD))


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
    HELP = auto()
    MOVE_AND_FIRE = auto()
    USE_TRAIT = auto()
    # Stunts.
    CLIMB = auto()
    JUMP_DOWN = auto()
    SLIDE = auto()
    SWING = auto()
    WALL_WALK = auto()
    BREAK = auto()
    DEED = auto()  # what only a scenario offers
    # Free actions, which take the whole activation and no roll.
    FREE_MOVE = auto()
    BANK_DIE = auto()
    RECOVER_CHI = auto()
    REPAIR = auto()
    PICK_UP = auto()
    REVIVE = auto()
    GET_UP = auto()
    HEAL = auto()
    FREE_DEED = auto()


FREE_ACTIONS = bits(*(action for action in Action if action >= Action.FREE_MOVE))
STUNTS = bits(*(action for action in Action if Action.CLIMB <= action <= Action.BREAK))
ROLLED_ACTIONS = bits(*Action) & ~FREE_ACTIONS


class Blow(Codes):
    """The kinds of work that wait on the agenda. Up to FIRE they are opposed rolls."""

    STRIKE = auto()
    FREE_HACK = auto()
    SPIRIT_STRIKE = auto()  # by a spirit that has left its body
    PARTING_HACK = auto()  # a Free Hack at a fleeing model, which kills if it lands
    SHOT = auto()
    HAIL_SHOT = auto()
    STRAY_SHOT = auto()  # at a model beside the one aimed at
    BLAST = auto()
    PROP = auto()
    HAZARD = auto()  # of a scenario, which its cause names
    FIRE = auto()
    SHOVE = auto()  # a Recoil away from a point, with the stick as its bonus
    STUN = auto()
    ARRIVAL = auto()  # at a point, by Teleportation, if the Free Hacks for leaving allow it


MELEE = bits(Blow.STRIKE, Blow.FREE_HACK, Blow.PARTING_HACK)
AIMED_FIRE = bits(Blow.SHOT, Blow.HAIL_SHOT)
GUNFIRE = AIMED_FIRE | bits(Blow.STRAY_SHOT)
RANGED = GUNFIRE | bits(Blow.BLAST)
HAZARDS = bits(Blow.PROP, Blow.HAZARD, Blow.FIRE)  # they do one harm on any win
IMPERSONAL = HAZARDS | bits(Blow.BLAST)  # rolled with a C of their own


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
    # What only some traits can buy.
    TIE_UP = auto()
    PULL_IN = auto()
    SET_ALIGHT = auto()
    BLIND = auto()
    # What the target of a shot may inflict on the shooter.
    HOSTAGE_ESCAPES = auto()
    SITTING_DUCK = auto()
    JAM = auto()
    SHOT_HITS_PROP = auto()
    MALFUNCTION = auto()
    WEAPON_BREAKS = auto()
    HAUL_IN = auto()


MISHAPS = bits(*(effect for effect in Effect if effect >= Effect.HOSTAGE_ESCAPES))
MELEE_EFFECTS = bits(*(effect for effect in Effect if Effect.NONE < effect < Effect.TIE_UP))
GUN_FU_EFFECTS = MELEE_EFFECTS & ~bits(
    Effect.GRAPPLE,
    Effect.BREAK_FREE,
    Effect.DISTRACT,
    Effect.PROP_WEAPON,
    Effect.HUMBLE,
    Effect.GRAB_WEAPON,
)

FELLING = bits(Effect.KNOCK_OUT, Effect.KILL)
RECOILS = bits(Effect.RECOIL_SHORT, Effect.RECOIL_MEDIUM, Effect.RECOIL_INTO_PROP)
DISARMS = bits(Effect.DISARM, Effect.DISARM_SHORT, Effect.DISARM_FAR, Effect.GRAB_WEAPON)


class Trait(Codes):
    """The book's traits. Rare is not here, since it only limits gang building."""

    ACROBAT = auto()
    AGGRESSIVE_TUMBLE = auto()
    AMBUSHER = auto()
    AMPHIBIOUS = auto()
    ANIMAL = auto()
    ARMOUR = auto()
    ARROWCATCHER = auto()
    ARROW_SANCTUARY = auto()
    ARTIFICIAL = auto()
    AURA_OF_DEATH = auto()
    AURA_OF_THE_DRAGON = auto()
    AURA_OF_THE_TIGER = auto()
    AUTOMATIC_WEAPON = auto()
    BACKSTABBING = auto()
    BIG = auto()
    BOILING_BLOOD = auto()
    CALL_THE_MONSOON = auto()
    CRANE_BALANCE = auto()
    DANGER_SENSE = auto()
    DASHING = auto()
    DIFFICULT_TARGET = auto()
    DRUNKEN_FIGHTING = auto()
    EAGLE_CLAW = auto()
    ENTANGLE = auto()
    EVADE_AND_COUNTER = auto()
    EXORCISE = auto()
    FIREBALL = auto()
    FIRE_INTO_HAND_TO_HAND = auto()
    FLURRY_OF_BLOWS = auto()
    FLYING = auto()
    FLYING_SWORD = auto()
    FREE_DISENGAGE = auto()
    GOOD_SHOT = auto()
    GREEDY = auto()
    GRENADE = auto()
    GROUND_FIGHTER = auto()
    GROUP_FIGHTER = auto()
    HAMMERING_BLOW = auto()
    HANDCUFFS = auto()
    HEALING = auto()
    HUGE = auto()
    IMMOVABLE_STANCE = auto()
    IRON_SHIRT = auto()
    I_CHING_DIVINATION = auto()
    JUMPER = auto()
    KNOCK_OUT_BEAUTY = auto()
    LEVITATION = auto()
    LONG_MOVE = auto()
    LOW_KICK = auto()
    MAGIC_GONG = auto()
    MOVE_AND_FIRE = auto()
    ONE_WITH_THE_LAND = auto()
    PISTOL = auto()
    POISON = auto()
    POSSESSION = auto()
    PROTECTED = auto()
    QUIVERING_PALM = auto()
    SACRIFICE = auto()
    SHAPE_SHIFT = auto()
    SHORT_MOVE = auto()
    SHOTGUN = auto()
    SIGNATURE_WEAPON = auto()
    SLOW = auto()
    SNEAKY = auto()
    SOUTHERN_DRAGON_CLAW = auto()
    SPIRIT_WARD = auto()
    STEADFAST = auto()
    STEALTH = auto()
    SURPRISE_MOVE = auto()
    TELEPORTATION = auto()
    THROWING_STARS = auto()
    TRANSFIX = auto()
    TWO_GUNS = auto()
    UNDEAD = auto()
    WATERBANE = auto()
    WATERWALK = auto()
    WATER_WALL = auto()
    WAY_OF_THE_INTERCEPTING_FIST = auto()
    WHIRLWIND_OF_DEATH = auto()
    YIN_YANG_IMBALANCE = auto()
    # What comes with being a Taoist sorcerer or a supernatural creature.
    SORCERER = auto()
    DAZZLE = auto()
    ANIMATE_SCENERY = auto()
    MYSTICAL_CHALLENGE = auto()
    SEIZE_A_SWORD = auto()
    SUPERNATURAL = auto()


class Bonus(Codes):
    """The rolls that a designer's own trait can modify."""

    ATTACK = auto()
    DEFENCE = auto()
    SHOOTING = auto()
    TARGETED = auto()
    MORALE = auto()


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
    CLIMBING = auto()
    JUMPING_DOWN = auto()
    ATTACK_FROM_ABOVE = auto()
    BANNISTER = auto()
    SWINGING = auto()
    WALL_WALK = auto()
    WALL_BOUNCE = auto()
    FALLING = auto()
    CLIFFHANGING = auto()
    DANGEROUS_OBJECT = auto()
    IMPROVISED_MISSILE = auto()


NO_RULE = -1


class Fate(Codes):
    FIGHTING = auto()
    KNOCKED_OUT = auto()
    KILLED = auto()
    FLED = auto()
    SHEATHED = auto()  # a Flying Sword that is not in the air
    UNDERGROUND = auto()  # down a manhole, for a turn


class Tally(Codes):
    """What is summed for each roster line. Damage is in hundredths of a point."""

    SURVIVED = auto()
    DAMAGE_DONE = auto()
    DAMAGE_TAKEN = auto()
    OBJECTIVE = auto()


class Ending(Codes):
    PLAYING = auto()
    WIPE_OUT = auto()
    OBJECTIVE = auto()  # the attacker has done what the plot asks
    FOILED = auto()  # and now he never can
    CAPTIVE_KILLED = auto()
    ROUND_LIMIT = auto()
    STALEMATE = auto()
