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


class Appraisal(Record):
    """One move against the present opponent."""

    damage: float
    stun_damage: float
    spread: float
    floors: bool
    sizes: float  # die sizes that a hit gains him, or costs the opponent
    extra: float  # Life Bar points for whatever else it does
    push: int
    ranges: int
    accuracy: Annotated[Array[int], 3]


class Mind(Record):
    against: int  # the opponent's id plus 1, or 0 if all must be worked out anew
    odd: bool  # he is not as his sheet has him
    by_control: Annotated[Array[float], CONTROLS]
    moves: Annotated[Array[Appraisal], ROWS]
    threat: Annotated[Array[float], RANGES]  # of his next action, from each Range
    punch: Annotated[Array[float], DIE_SIZES]  # the same at close quarters, by Control die
    # The outlook, as of his last choice.
    price: float  # of a point of Fighting Spirit
    unit: float  # about what an action is worth
    walls: Annotated[Array[int], 3]  # the Defense Totals to expect
    backlash: Annotated[Array[float], 3]  # of missing each
    footing: Annotated[Array[float], RANGES]
