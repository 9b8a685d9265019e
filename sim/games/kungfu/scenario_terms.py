"""The vocabulary of the book's "Scenarios" chapter."""

from enum import auto

from sim.engine.bitsets import bits
from sim.engine.codes import Codes
from sim.games.kungfu.terms import Rule


class Plot(Codes):
    FIGHT = auto()
    TAKE_SOMETHING = auto()
    CAPTURE_SOMEONE = auto()
    REVENGE = auto()
    DISCOVER_A_SECRET = auto()
    CHALLENGE = auto()
    DESTROY_PROPERTY = auto()


class Variant(Codes):
    NONE = auto()
    HIDDEN = auto()
    HEAVY = auto()
    DANGEROUS = auto()
    EXTRA = auto()
    CIVILIAN = auto()


class Feature(Codes):
    """The location traits."""

    ANGRY_BEES = auto()
    BAMBOO_GROVE = auto()
    BUILDINGS = auto()
    CRAMPED_QUARTERS = auto()
    CROWD = auto()
    DANGEROUS_MACHINERY = auto()
    DENSE_WOODS = auto()
    FIRE_HYDRANT = auto()
    GARBAGE_BINS = auto()
    HANGING_CHAINS = auto()
    HARD_MISSILES = auto()
    HOT_SPOT = auto()
    ICE_BLOCKS = auto()
    IDOL = auto()
    IMPROVISED_TRAMPOLINE = auto()
    INCENSE = auto()
    LAMPPOST = auto()
    LINEAR_OBSTACLES = auto()
    MAGICAL_ENERGIES = auto()
    MANHOLE = auto()
    PADDY_FIELD = auto()
    PILE_OF_GRAVEL = auto()
    REINFORCEMENTS = auto()
    SACRED_SCROLLS = auto()
    SOFT_MISSILES = auto()
    SLIPPERY_GROUND = auto()
    SMELLY_STUFF = auto()
    SPOOKY_ATMOSPHERE = auto()
    TANKS_OF_DANGEROUS_STUFF = auto()
    TABLES = auto()
    VEHICLES = auto()
    WEAPONS_RACK = auto()
    WATER = auto()
    # Named in the table of locations, and defined nowhere.
    HAND_TO_HAND_WEAPONS = auto()
    DRUNK_DRIVERS = auto()
    # Kinds of Hot Spot and of Water, and what a bin may hold.
    BRAZIER = auto()
    DEEP_WATER = auto()
    LITTER = auto()


NO_FEATURE = -1


class Complication(Codes):
    """Numbered as on the book's table."""

    NONE = auto()
    ARTEFACT = auto()
    NIGHT_FALLS = auto()
    BETRAYAL = auto()
    MONSOON = auto()
    CHINESE_NEW_YEAR = auto()
    FIRE = auto()


class Vip(Codes):
    """The first five are numbered as on the book's table, and the rest are Escaped Experiments."""

    NONE = auto()
    MEDIC = auto()
    HOPPING_VAMPIRE = auto()
    CELEBRITY = auto()
    ZOMBIE = auto()
    LOVED_ONE = auto()
    DINOSAUR = auto()
    SUPER_SOLDIER = auto()
    CYBORG = auto()
    TIME_TRAVELLER = auto()


CIVILIAN = len(Vip)  # his place in the cast, after the V.I.P.s
RANDOM = -1  # in place of any part of a scenario


class Tag(Codes):
    """What some rules ask about a model, and no profile says."""

    GOOD = auto()
    CRIMINAL = auto()
    DEMON = auto()
    VAMPIRE = auto()


class Goal(Codes):
    """What can be found or carried."""

    PLOT = auto()
    ARTEFACT = auto()
    LOVED_ONE = auto()


GOALS = len(Goal)


class Deed(Codes):
    """The actions that only a scenario offers. An order names one as its `means`."""

    SEARCH = auto()
    CRACK_THE_CODE = auto()
    TAKE = auto()
    DROP = auto()
    THROW_A_HARD_MISSILE = auto()
    THROW_A_SOFT_MISSILE = auto()
    THROW_A_SPEAR = auto()
    THROW_ICE = auto()
    THROW_A_BRAZIER = auto()
    KICK_GRAVEL = auto()
    THROW_LITTER = auto()
    THROW_A_MANHOLE_COVER = auto()
    THROW_A_BIN = auto()
    THROW_A_CAR = auto()
    SHOOT_A_BEEHIVE = auto()
    SHOOT_A_HYDRANT = auto()
    SHOOT_A_TANK = auto()
    SHOOT_THE_CONTROLS = auto()
    SHOOT_A_GAS_TANK = auto()
    SHOOT_A_BRAKE = auto()
    SHOOT_A_MOVING_CAR = auto()
    SHOOT_UP_A_TABLE = auto()
    SHOOT_OUT_THE_LIGHTS = auto()
    TAKE_A_GUN = auto()
    TAKE_A_WEAPON = auto()
    HIDE = auto()
    POP_OUT = auto()
    PUSH = auto()
    SKATE = auto()
    SPRING = auto()
    SWING_ROUND_A_LAMPPOST = auto()
    UPROOT_A_LAMPPOST = auto()
    MEDITATE = auto()
    READ_A_SCROLL = auto()
    SWITCH_OFF = auto()
    AIM_THE_JET = auto()
    LASH_WITH_A_CHAIN = auto()
    BREAK_A_CHAIN = auto()
    SHED_ARMOUR = auto()
    DUMP_A_BIN = auto()
    LIFT_A_MANHOLE_COVER = auto()
    ENTER_A_MANHOLE = auto()
    OVERTURN_A_CAR = auto()
    GET_IN = auto()
    GET_OUT = auto()
    HOTWIRE = auto()
    DRIVE = auto()
    LAY_TO_REST = auto()
    ATTACK_A_BYSTANDER = auto()
    # Free actions.
    QUESTION = auto()
    PERSUADE = auto()
    STUDY_THE_SCROLLS = auto()
    OPEN_A_BIN = auto()
    BREACH_A_WALL = auto()


def _from(first: Deed, last: Deed) -> int:
    return bits(*range(first, last + 1))


FREE_DEEDS = _from(Deed.QUESTION, Deed.BREACH_A_WALL)
ROLLED_DEEDS = bits(*Deed) & ~FREE_DEEDS
THROWS = _from(Deed.THROW_A_HARD_MISSILE, Deed.THROW_A_CAR)
SHOTS_AT_THINGS = _from(Deed.SHOOT_A_BEEHIVE, Deed.SHOOT_OUT_THE_LIGHTS)

# Each part of a scenario has a count of its use, numbered on from the rules'.
FEATURE = int(max(Rule)) + 1
COMPLICATION = FEATURE + len(Feature)
VIP = COMPLICATION + len(Complication)
DEED = VIP + len(Vip)
SCENARIO_USAGE_END = DEED + len(Deed)


class Happening(Codes):
    """What a scenario adds to the replay. `scenario_narration.py` has the words for each."""

    OBJECTIVE = auto()
    FINDS_NOTHING = auto()
    FINDS_IT = auto()
    OPENS_THE_SAFE = auto()
    PICKS_UP = auto()
    DROPS = auto()
    CARRIES_OFF = auto()
    IS_THE_TARGET = auto()
    LEARNS = auto()
    DESTROYS_PROPERTY = auto()
    UNWITNESSED = auto()
    ROLLS = auto()
    WINS_A_CHI_LEVEL = auto()
    BEES_SWARM = auto()
    BEES_MOVE = auto()
    BEES_DISPERSE = auto()
    CROWD_DISPERSES = auto()
    HITS_A_BYSTANDER = auto()
    IS_TRAPPED = auto()
    BREAKS_FREE = auto()
    MACHINE_STOPS = auto()
    HYDRANT_BURSTS = auto()
    IS_CHOKING = auto()
    IS_UNDER_WATER = auto()
    CATCHES_FIRE = auto()
    INCENSE_DISSIPATES = auto()
    GOES_UNDERGROUND = auto()
    RESURFACES = auto()
    LOSES_A_WEAPON = auto()
    FINDS_A_SPELL = auto()
    FINDS_IN_THE_BIN = auto()
    PIECE_IS_DESTROYED = auto()
    PIECE_MOVES = auto()
    CAR_IS_WRECKED = auto()
    IS_RUN_DOWN = auto()
    WALL_IS_BREACHED = auto()
    BUILDING_COLLAPSES = auto()
    LIGHTS_GO_OUT = auto()
    TURNS_TRAITOR = auto()
    FIRE_BREAKS_OUT = auto()
    FIRE_IS_DOUSED = auto()
    THIRD_TURN = auto()
    SIDES_WITH = auto()
    HUNTS = auto()
    PROTECTS = auto()
    KIDNAPS = auto()
    IS_LOVED_BY = auto()
    RISES = auto()
    COWERS = auto()
    GRIEVES = auto()
    GOES_BERSERK = auto()
    GRATITUDE = auto()
    STARTS_HUMBLED = auto()
