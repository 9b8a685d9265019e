"""The game's vocabulary and capacities."""

from enum import auto

from sim.engine.bitsets import bits
from sim.engine.codes import Codes

MAX_CHARACTERS = 24  # of a side. Side b's ids start here.
IDS = 2 * MAX_CHARACTERS
NOBODY = -1
MAX_GUNS = 3  # a rifle and two pistols
MAX_DICE = 60
MAX_SETS = 8  # of action cards
MOST_DOUBLING = 3
FARTHEST = 70  # inches, across the largest table
OUT_OF_RANGE = -99  # in place of a number of dice

RADIUS = 0.5  # of a base
CONTACT = 1.4  # between centres, which lets two fight across a fence
# An action card is numbered by its superiority. The first number of each class is for the card
# of a Sidewalk Demon.
CARDS_OF_A_CLASS = MAX_SETS + 1
OWN_CARD = -1  # a character's card, which every action card goes before


class Rank(Codes):
    """The book calls it class."""

    PLUG = auto()
    GANGER = auto()
    KILLER = auto()
    STREET_LEGEND = auto()


class Skill(Codes):
    AGILE = auto()
    AMBIDEXTROUS = auto()
    BOSS = auto()
    BRAWLER = auto()
    CHARMED = auto()
    CLUMSY = auto()
    CRACK_SHOT = auto()
    CURSED = auto()
    DEADEYE = auto()
    DRUNK = auto()
    DUMBASS = auto()
    EVIL = auto()
    HARD_AS_NAILS = auto()
    KNIFEMAN = auto()
    LUCKY = auto()
    MARKSMAN = auto()
    NERVES_OF_STEEL = auto()
    PSYCHO = auto()
    RUNT = auto()
    SIDEWALK_DEMON = auto()
    SLOW = auto()
    STEALTHY = auto()
    STRONG = auto()
    SWIFT = auto()
    TERRIFYING = auto()
    TOUGH = auto()
    TRUE_GRIT = auto()
    VENGEFUL = auto()
    WHITE_KNIGHT = auto()
    WUSS = auto()
    YELLOW = auto()


class Gun(Codes):
    PISTOL = auto()
    AUTOMATIC_PISTOL = auto()
    MACHINE_PISTOL = auto()
    RIFLE = auto()
    AUTOMATIC_RIFLE = auto()
    MACHINE_GUN = auto()


class Special(Codes):
    """What a Special card does for an automatic weapon."""

    LUCKY_HIT = auto()
    HIGH_IMPACT = auto()
    SIGHT = auto()
    EXPLOSIVE = auto()
    SHRAPNEL = auto()


class Weapon(Codes):
    """A row of the fighting chart."""

    FIST = auto()
    KNIFE = auto()
    LONG_DAGGER = auto()
    CLEAVER = auto()
    CLUB = auto()
    PISTOL = auto()
    CLUBBED_PISTOL = auto()
    RIFLE = auto()
    CLUBBED_RIFLE = auto()


class Grip(Codes):
    ONE_HANDED = auto()
    TWO_HANDED = auto()
    TWO_PISTOLS = auto()
    THROWN = auto()


class Location(Codes):
    """One less than the throw."""

    HEAD = auto()
    CHEST = auto()
    RIGHT_ARM = auto()
    LEFT_ARM = auto()
    BELLY = auto()
    LEGS = auto()


class Wound(Codes):
    NONE = auto()
    GRAZE = auto()
    FLESH_WOUND = auto()
    SERIOUS_WOUND = auto()
    OUT_OF_ACTION = auto()
    DEAD = auto()


class Fall(Codes):
    NONE = auto()
    KNOCKED_DOWN = auto()
    KNOCKED_OUT = auto()


class Blow(Codes):
    """A cell of the fighting chart."""

    KNOCKED_DOWN = auto()
    FLESH_WOUND = auto()
    KNOCKED_OUT = auto()
    HEAD_WOUND = auto()
    HEAD_WOUND_AND_KNOCKED_OUT = auto()
    SHOT = auto()
    KNIFED = auto()
    TERRIBLE_WOUND = auto()
    DEAD = auto()


class Cover(Codes):
    """A corner is solid cover that hides less of the body."""

    NONE = auto()
    SOFT = auto()
    LIGHT = auto()
    CORNER = auto()
    SOLID = auto()


class Terrain(Codes):
    BUILDING = auto()
    CAR = auto()
    DUMPSTER = auto()
    WALL = auto()
    CRATES = auto()
    FENCE = auto()
    HEDGE = auto()


class Rapid(Codes):
    """A result of the rapid fire deck. The first three end the burst."""

    MISS = auto()
    OUT_OF_AMMO = auto()
    JAM = auto()
    MULTIPLE_HIT = auto()
    SUSTAINED_FIRE = auto()
    SPECIAL = auto()


class Drink(Codes):
    """The state of a Drunk, by the second throw."""

    STEADY = auto()
    WILDMAN = auto()
    STAGGERING = auto()
    STAGGERING_WILDLY = auto()
    DEAD_DRUNK = auto()
    NAUSEOUS = auto()
    SOBER = auto()


class Action(Codes):
    """The book's ten, and then what the optional rules and wounds add."""

    MOVE = auto()
    FIRE = auto()
    MOVE_AND_FIRE = auto()
    REPOSITION = auto()
    AIM = auto()
    RELOAD = auto()
    RECOVER = auto()
    GET_UP = auto()
    DUCK_BACK = auto()
    FIX_GUN = auto()
    FIGHT = auto()  # a Move into contact, or staying in it
    ESCAPE = auto()
    STAGGER = auto()
    COME_ROUND = auto()
    HIDE = auto()
    RUN = auto()
    SURRENDER = auto()
    UNSPENT = auto()


class TurnKind(Codes):
    """In the order of the protocol's TURN_KINDS."""

    ACTED = auto()
    FAILED = auto()
    CUT_OFF = auto()
    HELPLESS = auto()
    IDLE = auto()


class Stage(Codes):
    """Of a turn. An action card may cut in at any but the first."""

    CHOOSING = auto()
    DECLARED = auto()
    MOVED = auto()


class Throw(Codes):
    """What dice are thrown for."""

    MOVEMENT = auto()
    FIRING = auto()
    EFFECT = auto()
    ATTACK = auto()
    DEFENCE = auto()
    NERVE = auto()
    COMING_ROUND = auto()
    FIXING = auto()
    RECOVERING = auto()
    LOCATION = auto()
    LIGHT_COVER = auto()
    MULTIPLE_HIT = auto()
    SUSTAINED_FIRE = auto()
    FUMBLE = auto()
    DRINK = auto()
    DUMBASS = auto()
    FEELINGS = auto()
    GRUDGE = auto()


class Mechanic(Codes):
    """What `forbid` can take from a side."""

    AIMING = auto()
    ACTION_CARDS = auto()
    INTERRUPTS = auto()
    MOVE_AND_FIRE = auto()
    DUCKING_BACK = auto()
    PINNING = auto()
    TWO_PISTOLS = auto()
    BLAZING_AWAY = auto()
    CHARGING = auto()


class Feeling(Codes):
    NOTHING = auto()
    HATE = auto()
    FEAR = auto()


class Ending(Codes):
    PLAYING = auto()
    HALF_DOWN = auto()
    NOBODY_WILLING = auto()
    FORFEIT = auto()
    STALEMATE = auto()
    ROUND_LIMIT = auto()


class Tally(Codes):
    SURVIVAL = auto()
    DAMAGE_DONE = auto()
    DAMAGE_TAKEN = auto()
    KILLS = auto()
    DEATHS = auto()


class Rule(Codes):
    """What is counted when it takes effect. The numbers follow on from those of the skills."""

    # Modifiers.
    CLASS = len(Skill)
    COVER = auto()
    FIRING_AFTER_MOVING = auto()
    HEAD_WOUND = auto()
    ARM_WOUND = auto()
    FLESH_WOUNDS = auto()
    SERIOUS_WOUNDS = auto()
    TARGET_DOWN = auto()
    AIMED_SHOT = auto()
    TWO_PISTOLS = auto()
    HATRED = auto()
    FEAR = auto()
    LONG_CHARGE = auto()
    BACKSHOOTING = auto()
    ATTACKED_FROM_SIDE = auto()
    ATTACKED_FROM_REAR = auto()
    WINNING = auto()
    # Happenings.
    ACTION_CARD = auto()
    INTERRUPT = auto()
    TURN_LOST = auto()
    TRIPPING = auto()
    CLAMBERING = auto()
    PANIC = auto()
    FREEZING = auto()
    LUCKY_SHOT = auto()
    OUT_OF_AMMO = auto()
    JAM = auto()
    JAM_CLEARED = auto()
    BROKEN_GUN = auto()
    FUMBLE = auto()
    RIFLE_DISCARDED = auto()
    AIM_LOST = auto()
    STOPPED_BY_COVER = auto()
    THROUGH_COVER = auto()
    BYSTANDER_HIT = auto()
    FIRING_INTO_A_FIGHT = auto()
    DUCK_BACK = auto()
    CAME_ROUND = auto()
    BLAZING_AWAY = auto()
    CLUBBING = auto()
    SHIELD = auto()
    PARRIED = auto()
    ESCAPE = auto()
    COLD_BLOOD = auto()
    NERVE_TEST = auto()
    LOST_NERVE = auto()
    LEFT_THE_TABLE = auto()
    PROMOTION = auto()
    NEW_SKILL = auto()
    RECRUIT = auto()


SKILLS, RANKS, RAPIDS = len(Skill), len(Rank), len(Rapid)
# A usage count is a Skill, a Rule, or one of these plus a Gun, a Special or a Weapon.
GUN = SKILLS + len(Rule)
SPECIAL = GUN + len(Gun)
WEAPON = SPECIAL + len(Special)
USES = WEAPON + len(Weapon)

LONG_GUNS = bits(Gun.RIFLE, Gun.AUTOMATIC_RIFLE, Gun.MACHINE_GUN)
TWO_HANDED_GUNS = LONG_GUNS | bits(Gun.MACHINE_PISTOL)
AUTOMATICS = bits(*Gun) & ~bits(Gun.PISTOL, Gun.RIFLE)
BLADES = bits(Weapon.KNIFE, Weapon.LONG_DAGGER, Weapon.CLEAVER)
GUN_ROWS = bits(Weapon.PISTOL, Weapon.RIFLE)
CLUBBED_ROWS = bits(Weapon.CLUBBED_PISTOL, Weapon.CLUBBED_RIFLE)
ARMS = bits(Location.RIGHT_ARM, Location.LEFT_ARM)
WHOLE_BODY = bits(*Location)
