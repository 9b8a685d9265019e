"""What the AI keeps through a match, and what the behaviour audit counts of it."""

from typing import Annotated

from sim.engine.records import Array, Record
from sim.games.kungfu.player_terms import Conduct, Role, Tactic
from sim.games.kungfu.terms import MAX_IDS

MOST_CANDIDATES = 32


class Counts(Record):
    of: Annotated[Array[int], len(Conduct)]


class Lessons(Record):
    """By Role and then by Tactic: how often `search` chose it, and for what, in millionths."""

    taken: Annotated[Array[int], len(Role) * len(Tactic)]
    gain: Annotated[Array[int], len(Role) * len(Tactic)]


class Plan(Record):
    """What `search` has settled on for the next step of the match."""

    tactic: int
    model: int
    dice: int  # 0 for a free action
    group: int  # to be rolled for
    has_moved: bool
    target: int
    x: float
    y: float


class Prepared(Record):
    """An Order, and when it is for."""

    model: int  # as a set
    actions: int
    activation: int
    action: int
    target: int
    means: int
    effort: int
    x: float
    y: float
    jump: bool
    bend: bool
    then_x: float
    then_y: float


class Mind(Record):
    """The AI's notes on the present turn. No rule reads them."""

    considered: int  # for a free action
    appraised: int
    keen: int  # worth rolling for
    rough: int  # appraised in haste
    bloodless_turns: int
    health: int  # of both sides together, which falls whenever anyone is hurt
    weariness: float
    pondered: int  # by `search`
    plan: Plan
    prepared: Prepared
    marked: int  # those on whose fall the plot turns
    wanted_alive: int
    tried_cars: int
    standing_then: Annotated[Array[int], MAX_IDS]  # who was in play when each was appraised
    one_action: Annotated[Array[float], MAX_IDS]
    two_actions: Annotated[Array[float], MAX_IDS]


class Candidate(Record):
    """A plan, with the sums of its gains over the advised one, and of their squares."""

    plan: Plan
    gains: float
    squares: float


class Shortlist(Record):
    length: int
    choices: int  # made so far in this match
    passing: bool  # the advice is to end the turn
    candidates: Annotated[Array[Candidate], MOST_CANDIDATES]
