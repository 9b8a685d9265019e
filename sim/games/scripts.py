"""The lines, rows and marks of a story on a Table as it is written, cut into the page's steps."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from sim.games.actors import Actor
from sim.games.stories import Allegiance, Event, Point, Roll, Step, Stroke, StrokeKind, Thing

A = TypeVar("A", bound=Actor)
E = TypeVar("E")  # an entry of the game's log


@dataclass
class _Line:
    depth: int
    text: str
    end: str = "."
    subject: Actor | None = None  # whom "he" would mean
    row: int | None = None  # the first of the events that it tells


class TableScript(ABC, Generic[A, E]):
    """A line grows as events follow from each other, and gets its full stop at the end."""

    def __init__(self, entries: Sequence[E], beyond: E) -> None:
        self.steps = list[Step]()
        self._entries, self._beyond, self.at = entries, beyond, 0
        self.round = self._turn = 0
        self._side: Allegiance | None = None
        self._title = "Setting up"
        self._shown: dict[str, Thing | None] = {}
        self._clear()

    @abstractmethod
    def _things(self) -> Mapping[str, Thing | None]:
        """Those that may have changed in this step."""

    @abstractmethod
    def _place(self, me: A) -> Point | None:
        """None if he is not on the table."""

    def _gap(self, me: A, other: A) -> float:
        return math.dist(self._place(me) or (0, 0), self._place(other) or (0, 0))

    # The log.

    @property
    def next(self) -> E:
        return next(self.ahead(), self._beyond)

    @property
    def last(self) -> E:
        return self._entries[self.at - 1] if self.at else self._beyond

    def ahead(self) -> Iterator[E]:
        return (self._entries[at] for at in range(self.at + 1, len(self._entries)))

    # Steps.

    def _clear(self) -> None:
        self._lines, self._rows = list[_Line](), list[Event]()
        self._strokes, self._rolls = list[Stroke](), list[Roll]()
        self._focus: dict[str, None] = {}
        self._awaits = self._has_dice = False

    def cut(self) -> None:
        """End the step. The next is of the same turn."""
        if not self._lines:
            return
        now = self._things()
        changes = {key: thing for key, thing in now.items() if thing != self._shown.get(key)}
        self._shown |= changes
        for line in self._lines:
            line.text += line.end
            if line.row is not None:
                self._rows[line.row] = replace(self._rows[line.row], text=line.text)
        lines = tuple("  " * line.depth + line.text for line in self._lines)
        self.steps.append(
            Step(
                *(self.round, self._turn, self._side, self._title),
                *(lines, tuple(self._rows), changes, tuple(self._focus)),
                *(tuple(self._strokes), tuple(self._rolls)),
            )
        )
        self._clear()

    def begin(self, title: str, turn: int = 0, me: A | None = None) -> None:
        self.cut()
        self._title, self._turn, self._side = title, turn, me.side if me else None
        self.focus(me)

    def focus(self, *those: A | None) -> None:
        self._focus |= dict.fromkeys(me.key for me in those if me)

    def stroke(self, kind: StrokeKind, start: Point, end: Point) -> None:
        (x, y), (to_x, to_y) = start, end
        stroke = Stroke(kind, (round(x, 2), round(y, 2)), (round(to_x, 2), round(to_y, 2)))
        self._strokes += [stroke] * (stroke not in self._strokes)

    # Text.

    def blank(self) -> None:
        self.say(0, "", end="")

    def say(self, depth: int, text: str, subject: A | None = None, end: str = ".") -> None:
        self._lines.append(_Line(depth, text, end, subject))
        self._awaits = False

    def go_on(self, text: str, subject: A | None = None) -> None:
        """Add to the line. Its subject stays, unless another is given."""
        line = self._lines[-1]
        line.text += text
        line.subject = line.subject if subject is None else subject
        self._awaits = False

    def is_about(self, me: A) -> bool:
        return bool(self._lines) and self._lines[-1].subject is me

    def of(self, me: A, text: str, depth: int = 2) -> None:
        """A sentence about him, on the same line if that is about him too."""
        if self.is_about(me):
            self.go_on(f". {me.he.title()} {text}")
        else:
            self.say(depth, f"{me.name} {text}", me)

    def roll(self, me: A, faces: tuple[int, ...], label: str, sides: int = 6) -> None:
        """The line has just told these dice, and awaits their `result`."""
        named = next((roll.who for roll in reversed(self._rolls) if roll.who), "")
        who = "" if named == me.name else me.name  # a volley has many throws, and little room
        self._rolls += [Roll(who, me.side, faces, label, sides)] * bool(faces)
        self._awaits, self._has_dice = True, bool(faces)

    @property
    def awaits(self) -> bool:
        return self._awaits

    def result(self, text: str, short: str = "", subject: A | None = None) -> None:
        """What the dice mean. `short` is for beside them on the page."""
        self.go_on(f": {text}", subject)
        if self._has_dice:
            roll = self._rolls[-1]
            self._rolls[-1] = replace(roll, result=f"{roll.result}: {short or text}")

    def row(self, kind: str, me: A | None = None, other: A | None = None, **cells: Any) -> None:
        """After its words. It takes the line for its text, unless an earlier event has."""
        if me:
            cells |= {"who": me.name, "who_side": me.side}
        if me and (place := self._place(me)):
            cells = {"x": round(place[0], 2), "y": round(place[1], 2)} | cells
        if other:
            cells |= {"whom": other.name, "whom_side": other.side}
        if me and other:
            cells["distance"] = round(self._gap(me, other), 2)
        if self._lines and self._lines[-1].row is None:
            self._lines[-1].row = len(self._rows)
        self._rows.append(Event(kind, **cells))
