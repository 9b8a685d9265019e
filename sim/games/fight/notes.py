"""What the AI has worked out, which no rule reads."""

from typing import Annotated

from sim.engine.records import Array, Record
from sim.games.fight.sheets import ROWS
from sim.games.fight.terms import FARTHEST

MAX_PLANS = 640
RANGES = FARTHEST + 1
DIE_SIZES = 8
SHELVES = 3  # plain, with a Super Move, and with any other condition or a Utility move
CONTROLS = 32
WAYS = 10


class Plan(Record):
    """A Combo, by what it adds to its first move."""

    moves: int
    filler: int
    control: int
    rows: int  # after the first
    attacks: bool
    ranges: int  # at which all of it hits
    accuracy: Annotated[Array[int], 3]  # against Defense, Evasion and Tactics
    damage: float
    stun_damage: float
    floors: bool
    promise: float


class Repertoire(Record):
    """For each first move, its best Combo for each Control, the cheapest first.

    Each row has three shelves, so that a Combo that is seldom open hides none that always is.
    """

    starts: Annotated[Array[int], SHELVES * ROWS + 1]
    plans: Annotated[Array[Plan], MAX_PLANS]


class Way(Record):
    """Steps that bring an attack to bear."""

    steps: int
    options: int
    at: int
    pushed: int  # the Range after a hit
    fee: int
    capped: int  # of that, what counts as one spending
    accuracy: int


class Appraisal(Record):
    """One move against the present opponent."""

    damage: float
    stun_damage: float
    middle: float  # half the sides of its die
    per_face: float
    floors: bool
    sizes: float  # die sizes that a hit gains him, or costs the opponent
    extra: float  # Life Bar points for whatever else it does
    push: int
    ranges: int
    accuracy: Annotated[Array[int], 3]
    way_counts: Annotated[Array[int], RANGES]
    ways: Annotated[Array[Way], RANGES * WAYS]  # by the Range that he starts from


class Opening(Record):
    """The first move that he is weighing."""

    row: int
    version: int
    doubtful: bool  # the referee must be asked
    attacks: bool
    control: int
    steps: int
    options: int
    at: int
    fee: int
    accuracy: int
    more: float  # damage that has been stored up
    stake: float  # what a hit with it alone is worth
    boon: float  # and what any hit adds to that
    side: float  # what it is worth, hit or miss


class Mind(Record):
    against: int  # the opponent's id plus 1, or 0 if all must be worked out anew
    odd: bool  # he is not as his sheet has him
    unit: float  # about what an action is worth
    threat: Annotated[Array[float], RANGES]  # of his next action, from each Range
    punch: Annotated[Array[float], DIE_SIZES]  # the same at close quarters, by Control die
    guards: int  # those that he has nearly his best skill for
    winders: int  # the rows with Wind Up
    # Of a hit: damage that is added to any, and the worth of each thing that it may do.
    bonus: float
    hit_worth: float
    size_worth: float
    floor_worth: float
    stun_worth: float
    finish_worth: float
    # The outlook, as of his last choice.
    price: float  # of a point of Fighting Spirit
    threshold: float  # the damage that would Stun the opponent
    walls: Annotated[Array[int], 3]  # the Defense Totals to expect
    backlash: Annotated[Array[float], 3]  # of missing each
    footing: Annotated[Array[float], RANGES]
    accuracy: int
    combos: bool
    drain: float  # the worth of what the opponent would spend on his defence
    haste: float  # the cost of taking steps on a tie
    tempo: float  # the share of the opponent's action that a hit takes
    all_out: float  # the cost of Full Offense
    all_out_exposure: float  # and its share of the opponent's action
    opening: Opening
    by_control: Annotated[Array[float], CONTROLS]
    moves: Annotated[Array[Appraisal], ROWS]
