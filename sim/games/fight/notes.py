"""What the AI has worked out, which no rule reads."""

from enum import auto
from typing import Annotated

from sim.engine.codes import Codes
from sim.engine.records import Array, Record
from sim.games.fight.sheets import ROWS
from sim.games.fight.terms import FARTHEST

MAX_PLANS = 640
RANGES = FARTHEST + 1
DIE_SIZES = 8
SHELVES = 3  # plain, with a Super Move, and with any other condition, drawback or Utility move
CONTROLS = 32
WAYS = 10
SKILLS = 4  # Defense, Evasion, Tactics, and the first two together
MAX_ANSWERS = 16


class Mark(Codes):
    """What an attack is, for the Defensive Responses that meet only some."""

    ANY = auto()
    RANGED = auto()
    SHOT = auto()  # which a Ranged Response may meet
    LEAP = auto()
    FULL_STRETCH = auto()  # one step back would leave its reach
    INVULNERABLE = auto()


class Plan(Record):
    """A Combo, by what it adds to its first move."""

    moves: int
    filler: int
    control: int
    rows: int  # after the first
    attacks: bool
    ranges: int  # at which all of it hits
    accuracy: Annotated[Array[int], SKILLS]
    damage: float
    stun_damage: float
    floors: bool
    sizes: float
    extra: float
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
    marks: int


class Answer(Record):
    """A Defensive Response that an attacker must reckon with."""

    guard: int
    row: int
    skill: int
    total: int  # its Defense Total, but for bonuses that any defence has
    control: int
    energy: int
    ranges: int
    mark: int  # of the attacks that it meets
    riposte: float  # what its own attack is worth


class Appraisal(Record):
    """One move against the present opponent."""

    damage: float
    stun_damage: float
    middle: float  # half the sides of its die
    per_face: float
    floors: bool
    robs: bool  # a hit takes the opponent's action
    spares: bool  # it cannot finish him
    chip: int  # damage through a block
    marks: int
    sizes: float  # die sizes that a hit gains him, or costs the opponent
    extra: float  # Life Bar points for whatever else it does
    push: int
    ranges: int
    accuracy: Annotated[Array[int], SKILLS]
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
    prepares: bool  # its effect comes on a later turn
    chance: float  # that it comes to a roll at all
    # The defence to expect, if it is not a plain one.
    skill: int
    wall: int
    loss: float  # of missing


class Mind(Record):
    against: int  # the opponent's id plus 1, or 0 if all must be worked out anew
    odd: bool  # he is not as his sheet has him
    unit: float  # about what an action is worth
    blow: float  # the damage of his usual hit
    point: float  # what 1 on a roll is worth, in damage: a sixth of a usual hit of either
    pace: float  # the turns that he needs for each point of Life Bar
    super_edge: float  # what his best Super Move adds to a usual hit
    threat: Annotated[Array[float], RANGES]  # of his next action, from each Range
    guards: int  # those that he has nearly his best skill for
    winders: int  # the rows with Wind Up
    bonus: float  # damage that is added to any hit
    answer_count: int
    # The worth of what a hit of his may do, to whichever player last weighed one.
    hit_worth: float
    size_worth: float
    fall_worth: float
    rob_worth: float
    stun_worth: float
    finish_worth: float
    threshold: float  # the damage that would Stun the opponent
    fells: float  # the chance that it Stuns or Knocks Down
    # The outlook, as of his last choice.
    price: float  # of a point of Fighting Spirit
    spare: int  # the most of it that he may add to a roll
    drain: float  # the worth of each point that the opponent spends
    boost: int  # the most that the opponent may add to a Defense Total
    edge: float  # what Fighting Spirit will add, on balance, to the roll that he needs
    walls: Annotated[Array[int], SKILLS]  # the plain Defense Totals
    backlash: float  # of missing the best of them
    blocks: bool  # that is not Evasion
    open_answers: int  # the opponent's
    standing: int  # what he adds to any of them
    fear: float  # times their attacks
    spent: float  # his action, if a response or Full Defense would use it up
    full_skill: int
    full_wall: int  # with Full Defense
    footing: Annotated[Array[float], RANGES]
    hit_footing: Annotated[Array[float], RANGES]  # the same once the opponent has Hit Stun
    accuracy: int
    combos: bool
    haste: float  # the cost of taking steps on a tie
    all_out: float  # the cost of Full Offense
    all_out_exposure: float  # and what a miss adds to that
    bold_face: float  # the chance of one face of its die
    opening: Opening
    answers: Annotated[Array[Answer], MAX_ANSWERS]
    punch: Annotated[Array[float], RANGES * DIE_SIZES]  # his threat with each Control die
    prospects: Annotated[Array[float], RANGES * CONTROLS]  # and with each Control
    blows: Annotated[Array[float], CONTROLS]
    moves: Annotated[Array[Appraisal], ROWS]
