"""One match as a game tells it, for the replay.

Places on a Table are of centres, in its unit, with y running up the page. A Stage has only x.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Point = tuple[float, float]
# Beyond the two that play: those who attack both, and those who attack nobody.
Allegiance = Literal["a", "b", "hostile", "neutral"]
# `fallen` is a body on the table, and `lost` is out with no body. One who is `away` may yet come.
Presence = Literal["standing", "fallen", "lost", "away"]
Shape = Literal["circle", "square", "star", "diamond"]
Look = Literal[
    "building", "woods", "wall", "hill", "rough", "water", "prop", "patch",
    "car", "dumpster", "crates", "fence", "hedge", "tree",
]  # fmt: skip
# A caption is only its label, which only a Stage shows.
StrokeKind = Literal["move", "push", "shot", "blow", "blast", "caption"]


@dataclass(frozen=True)
class Fold:
    """A stretch of an Axis that is drawn shorter than its `length`."""

    start: float
    end: float
    length: float


@dataclass(frozen=True)
class Axis:
    ticks: tuple[tuple[float, int], ...]  # where each is drawn, and what it reads
    folds: tuple[Fold, ...]


@dataclass(frozen=True)
class Table:
    width: float
    depth: float
    unit: str
    axes: tuple[Axis, Axis] | None = None  # x and y, if it is a part of a map that has no edges


@dataclass(frozen=True)
class Stage:
    """A line that is seen from the side, as in a fighting game.

    It shows Combatants, Markers, Resources, Circumstances and a Clock, and no Figure or Piece.
    """

    unit: str  # what a distance is called, as in "Range 2"


@dataclass(frozen=True)
class Gauge:
    name: str
    amount: int
    most: int


@dataclass(frozen=True)
class Combatant:
    """One who has a life bar. It is drawn on the Stage while it is standing or fallen."""

    name: str
    party: str
    side: Allegiance
    description: str
    full_life: int
    life: int
    presence: Presence
    x: float
    facing: int  # 1 towards greater x, or -1
    prone: bool = False
    bodies: int = 1  # how many to draw, for a group
    gauges: tuple[Gauge, ...] = ()
    numbers: str = ""  # those of the moment, such as this turn's Initiative
    conditions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Clock:
    left: int


@dataclass(frozen=True)
class Injury:
    name: str
    serious: bool


@dataclass(frozen=True)
class Figure:
    """A model. Its `party` brought it, whichever `side` it now fights for."""

    name: str
    label: str  # two or three letters, to fit on its base
    party: str
    rank: str
    shape: Shape
    description: str
    points: int  # what its party loses with it
    radius: float
    full_life: int
    life: int
    side: Allegiance
    presence: Presence
    x: float
    y: float
    armed: bool  # with something that shoots
    conditions: tuple[str, ...]  # or, if it is not standing, why not
    facing: float | None = None  # in degrees, anticlockwise from greater x
    aim: str | None = None  # the key of the figure that it aims at
    injuries: tuple[Injury, ...] | None = None  # shown in place of its life
    holding: str = ""  # the weapon in its hand


@dataclass(frozen=True)
class Piece:
    """Terrain. The legend calls its look `kind`, and `label` is written on the table."""

    kind: str
    look: Look
    label: str
    x: float
    y: float
    width: float
    depth: float


@dataclass(frozen=True)
class Marker:
    name: str
    symbol: str
    look: Literal["goal", "danger", "item", "smoke", "gas"]
    x: float
    y: float
    radius: float
    side: Allegiance = "neutral"  # whose it is, which only a Stage shows


@dataclass(frozen=True)
class Resource:
    party: str
    name: str
    amount: int
    most: int


@dataclass(frozen=True)
class Hand:
    """Cards, which only a Table shows. With no `party` they lie between the players."""

    party: str
    name: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Circumstance:
    """Something that holds of the whole table, such as rain."""

    name: str


Thing = Figure | Piece | Combatant | Clock | Marker | Resource | Hand | Circumstance


@dataclass(frozen=True)
class Stroke:
    """A line that is drawn for one step. A blast starts and ends at the same point."""

    kind: StrokeKind
    start: Point
    end: Point
    label: str = ""  # a word or two, which only a Stage shows
    side: Allegiance = "neutral"  # of whoever is at its start, for a Stage


@dataclass(frozen=True)
class Roll:
    who: str
    side: Allegiance
    faces: tuple[int, ...]
    result: str
    sides: int = 6  # of its dice


@dataclass(frozen=True)
class Event:
    """A row of `Replay.events`. `distance` is between the bases of `who` and `whom`."""

    kind: str
    who: str | None = None
    who_side: str | None = None
    whom: str | None = None
    whom_side: str | None = None
    what: str | None = None
    dice: tuple[int, ...] = ()
    amount: int | None = None
    x: float | None = None
    y: float | None = None
    distance: float | None = None
    text: str = ""


@dataclass(frozen=True)
class Step:
    """What the page shows at once, such as a move, or an attack with its dice and its effects."""

    round: int
    turn: int  # counts every player's turns from 1, and is 0 outside them, as in setting up
    side: Allegiance | None  # whose turn it is
    title: str  # of the turn
    lines: tuple[str, ...]
    events: tuple[Event, ...]
    changes: Mapping[str, Thing | None]  # by a key that is the thing's own; None takes it away
    focus: tuple[str, ...]  # the keys of the one who acts, and then of those acted on
    strokes: tuple[Stroke, ...]
    rolls: tuple[Roll, ...]


@dataclass(frozen=True)
class Story:
    table: Table | Stage
    scenario: str  # a sentence on what is being played, or nothing for a plain match
    parties: Mapping[str, Allegiance]  # each gang by name, in the order to list them in
    life: str  # what the game calls a figure's life
    badges: Mapping[str, str]  # a letter or two for each condition, to draw beside a figure
    steps: tuple[Step, ...]

    @property
    def lines(self) -> list[str]:
        return [line for step in self.steps for line in step.lines]
