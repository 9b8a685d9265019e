"""The vocabulary of a duel."""

from enum import auto
from typing import NamedTuple

from sim.engine.codes import Codes
from sim.engine.structs import struct
from sim.games.fight.elements import Element, Guard, Quality

FARTHEST = 4  # Range 5 is out of the fight, and nobody may go there
MAX_COMBO = 32
MAX_BOMBS = 4
NO_ROW = -1
NEVER = 1 << 30
ROW_BITS, ROW_MASK = 6, 63


class Action(Codes):
    PASS = auto()  # or stand up, or recover
    HOLD = auto()
    MOVE = auto()
    USE = auto()  # a move or a Combo
    FULL_DEFENSE = auto()
    SWITCH = auto()
    KNOCK_BOMB = auto()
    # The book's non-attack actions.
    REFOCUS = auto()
    POWER_UP = auto()
    AWAIT_OPENING = auto()


class Option(Codes):
    FULL_OFFENSE = auto()
    CROSS_UP = auto()
    MOBILITY = auto()  # lose Accuracy in place of Fighting Spirit
    DELAY = auto()  # Wind Up the first move, or keep its Power Enhancer for later
    # Of a Defence.
    FULL_DEFENSE = auto()
    CHARGE = auto()


@struct
class Order(NamedTuple):
    """`moves` has a row plus 1 in each six bits, and `filler` more Basics follow its first Basic.

    To Switch, `moves` is the number of the teammate.
    """

    action: int
    steps: int = 0  # Ranges towards the opponent, or away if it is negative
    moves: int = 0
    filler: int = 0
    options: int = 0
    power: int = 0  # the damage that Power Up buys
    trade: int = 0  # the Ranges that Accuracy for Damage gives up


@struct
class Defence(NamedTuple):
    guard: int
    row: int = 0  # of the move that a Defensive Response uses
    spirit: int = 0  # added to the Defense Total
    options: int = 0


class Manner(Codes):
    """How an attack comes about, which decides how it may be met."""

    ACTION = auto()
    CUT_IN = auto()  # from held Initiative
    SIMULTANEOUS = auto()
    REACTION = auto()
    RESPONSE = auto()
    ANTI_AIR = auto()  # as a response
    REFLECTION = auto()
    # These are not the Fighter's own action.
    ALLY = auto()
    SHOT = auto()  # of an Assault Bomb
    BLAST = auto()


class Skill(Codes):
    """What a Defense Total is made from."""

    DEFENSE = auto()
    EVASION = auto()
    TACTICS = auto()
    BOTH = auto()  # Defense and Evasion
    JINKING = auto()  # Tactics, but Hard to Evade counts too
    KI = auto()


class Effect(Codes):
    """What lasts for a Time Count, but for Buffs and Bombs."""

    FLIGHT = auto()
    FREE_MOVEMENT = auto()
    SUMMON = auto()
    SUMMON_SPENT = auto()
    SUPPRESSION = auto()
    COPY = auto()
    SUPER_MOVE_ENHANCER = auto()
    INFINITE_SUPERS = auto()
    VULNERABILITY = auto()
    TRIGGERED_INTERRUPT = auto()
    DELAYED_ONSET = auto()
    IDENTITY = auto()


class Ban(Codes):
    """What a Buff, a style or Suppression takes away."""

    MOVEMENT = auto()
    DEFENSE = auto()
    TACTICS = auto()
    NON_ATTACKS = auto()
    SUPER_ENERGY = auto()


class Mechanic(Codes):
    """What the setting `forbid` can bar."""

    FIGHTING_SPIRIT = auto()
    COMBOS = auto()
    SPECIALS = auto()
    SUPERS = auto()
    RESPONSES = auto()
    REACTIONS = auto()
    EVASION = auto()
    HOLDING = auto()
    FULL_OFFENSE = auto()
    FULL_DEFENSE = auto()
    REFOCUS = auto()
    POWER_UP = auto()
    AWAIT_OPENING = auto()


class Choice(Codes):
    """What a player is asked. A test's script answers by these."""

    ORDER = auto()
    CUT_IN = auto()
    REACTION = auto()
    RESPONSE = auto()
    DEFENCE = auto()
    INITIATIVE = auto()  # this and the next five are Fighting Spirit
    CONTROL = auto()
    PAST_TWELVE = auto()
    ACCURACY = auto()
    ROLL_OFF = auto()
    CLOCK = auto()
    GAINS = auto()  # of die sizes that may go on either die, how many go on Initiative
    LOSSES = auto()
    KEEP_WAITING = auto()
    STEPS = auto()
    PUSH = auto()  # with Optional Draw In
    ROW = auto()
    INSTANCES = auto()  # of a Triggered Interrupt
    TRIGGERED = auto()  # the Fighting Spirit on that


class Purpose(Codes):
    """A side has a stream of dice for each."""

    INITIATIVE = auto()
    ACCURACY = auto()
    DAMAGE = auto()
    CHECK = auto()
    CLOCK = auto()
    CHOICE = auto()


class Ending(Codes):
    PLAYING = auto()
    KNOCK_OUT = auto()
    DOUBLE_KNOCK_OUT = auto()
    TIME = auto()


ELEMENT, QUALITY = 0, len(Element)
GUARD = QUALITY + len(Quality)


class Rule(Codes):
    """Usage counts go by Element, then Quality, then the Guards that worked, then these."""

    COMBO = GUARD + len(Guard)
    FULL_OFFENSE = auto()
    FULL_DEFENSE = auto()
    CROSS_UP = auto()
    REACTION_ATTACK = auto()
    CUT_IN = auto()
    SIMULTANEOUS_INITIATIVE = auto()
    FIRST_HIT = auto()
    HIT_STUN = auto()
    KNOCK_DOWN = auto()
    STUN = auto()
    SUPER_MOVE = auto()
    CONTROL_PAST_TWELVE = auto()
    SWITCH = auto()
    STYLE_CHANGE = auto()


USAGE_LENGTH = max(Rule) + 1


class Tally(Codes):
    SURVIVED = auto()
    DAMAGE_DONE = auto()
    DAMAGE_TAKEN = auto()
    SPIRIT_LEFT = auto()  # as his last round ended


class Conduct(Codes):
    """What actions are spent on, and from ACTED on, what became of each turn."""

    BASIC = auto()
    SPECIAL = auto()
    COMBO = auto()
    SUPER = auto()
    UTILITY = auto()
    RESPONSE = auto()
    REACTION = auto()
    MOVE = auto()
    FULL_DEFENSE = auto()
    REFOCUS = auto()
    POWER_UP = auto()
    AWAIT_OPENING = auto()
    SWITCH = auto()
    RECOVER = auto()
    UNSPENT = auto()
    ACTED = auto()
    FAILED = auto()  # which no rule brings about
    CUT_OFF = auto()
    HELPLESS = auto()
    IDLE = auto()


class Event(Codes):
    """With what the log's `what`, `amount` and `whom` hold. `who` is always a Fighter."""

    ROUND = auto()  # its number
    TURN = auto()  # its number in the round, the clock
    DIE_SIZES = auto()  # of Initiative, of Control, the Fighting Spirit spent on them
    INITIATIVE = auto()  # Initiative, Control
    ACTION = auto()  # an Action but USE, what it gained
    STANDS = auto()
    RECOVERS = auto()  # the actions still owed
    LOSES_ACTION = auto()
    STEPS = auto()  # Ranges towards the opponent, the new Range, Fighting Spirit paid
    PUSHED = auto()  # Ranges away from the opponent, the new Range
    DECLARES = auto()  # the Manner, how many MOVE events follow, the Control that it needs
    MOVE = auto()  # the row, 1 if it is only being prepared
    OUT_OF_REACH = auto()
    GUARD = auto()  # the Guard, the Defense Total, Fighting Spirit paid
    TO_HIT = auto()  # Accuracy, the die or 0 if none was needed, Fighting Spirit paid
    HIT = auto()  # Life Bar lost, the damage that counts towards a Stun; `who` is the victim
    MISS = auto()
    DAMAGE_ROLL = auto()  # the row, the total, the die size
    CHECK = auto()  # the usage count that it is for, the total, the number to reach
    ROLL_OFF = auto()  # the total
    RULE = auto()  # a usage count, an amount or 0
    HARM = auto()  # the usage count to blame, Life Bar lost
    HEALED = auto()  # Life Bar gained
    WEARS_OFF = auto()  # the Effect, or -1 for a Buff; the Buff's row
    EXPLODES = auto()  # the row of the blast, its place
    FIZZLES = auto()  # the row of the Bomb
    ENTERS = auto()
    CLOCK = auto()  # the die, the drop, the shift that Fighting Spirit bought
    ROUND_ENDS = auto()  # the Ending, the winning side or -1


class Aspect(Codes):
    """What a replay watches of each Fighter. BOMB's subject is four times his number, and more."""

    PLACE = auto()  # 1 if he is on the stage
    LIFE = auto()
    SPIRIT = auto()
    ENERGY = auto()
    PRONE = auto()
    STUNNED = auto()
    EFFECTS = auto()
    BUFFS = auto()
    STYLE = auto()
    ALLY = auto()
    PROP = auto()
    BOMB = auto()
