"""The lines, rows and marks of a story as it is written, cut into the steps of the page."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from sim.games.stories import Allegiance, Event, Point, Roll, Step, Stroke, StrokeKind, Thing
from sim.games.streetfight.telling.cast import NO_ONE, Member
from sim.games.streetfight.telling.entries import Entry
from sim.games.streetfight.telling.scene import Scene

Teller = Callable[[Entry], None]
_BEYOND = Entry(None)


@dataclass
class _Line:
    depth: int
    text: str
    end: str = "."
    subject: Member = NO_ONE  # whom "he" would mean
    row: int | None = None  # the first of the events that it tells


class Script:
    """A line grows as events follow from each other, and gets its full stop at the end."""

    def __init__(self, scene: Scene, entries: list[Entry]) -> None:
        self.scene, self.steps = scene, list[Step]()
        self._entries, self.at = entries, 0
        self.round = self._turn = 0
        self._side: Allegiance | None = None
        self._title = "Setting up"
        self._shown: dict[str, Thing] = {}
        self._hands = scene.hands()
        self._clear()

    # The log.

    @property
    def next(self) -> Entry:
        return next(self.ahead(), _BEYOND)

    @property
    def last(self) -> Entry:
        return self._entries[self.at - 1] if self.at else _BEYOND

    def ahead(self) -> Iterator[Entry]:
        return (self._entries[at] for at in range(self.at + 1, len(self._entries)))

    # Steps.

    def _clear(self) -> None:
        self._lines, self._rows = list[_Line](), list[Event]()
        self._strokes, self._rolls = list[Stroke](), list[Roll]()
        self._focus: dict[str, None] = {}
        self._awaits = self._has_dice = False

    def count_the_cards(self) -> None:
        """A card has moved by the time that it is logged, which is too soon for the step before."""
        self._hands = self.scene.hands()

    def cut(self) -> None:
        """End the step. The next is of the same turn."""
        if not self._lines:
            return
        now = self.scene.changed() | self._hands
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

    def begin(self, title: str, turn: int = 0, me: Member = NO_ONE) -> None:
        self.cut()
        self._title, self._turn, self._side = title, turn, me.side if me else None
        self.focus(me)

    def focus(self, *those: Member) -> None:
        self._focus |= dict.fromkeys(me.key for me in those if me)

    def stroke(self, kind: StrokeKind, start: Point, end: Point) -> None:
        (x, y), (to_x, to_y) = start, end
        stroke = Stroke(kind, (round(x, 2), round(y, 2)), (round(to_x, 2), round(to_y, 2)))
        self._strokes += [stroke] * (stroke not in self._strokes)

    # Text.

    def blank(self) -> None:
        self.say(0, "", end="")

    def say(self, depth: int, text: str, subject: Member = NO_ONE, end: str = ".") -> None:
        self._lines.append(_Line(depth, text, end, subject))
        self._awaits = False

    def go_on(self, text: str, subject: Member | None = None) -> None:
        """Add to the line. Its subject stays, unless another is given."""
        line = self._lines[-1]
        line.text += text
        line.subject = line.subject if subject is None else subject
        self._awaits = False

    def is_about(self, me: Member) -> bool:
        return bool(self._lines) and self._lines[-1].subject is me

    def of(self, me: Member, text: str, depth: int = 2) -> None:
        """A sentence about him, on the same line if that is about him too."""
        if self.is_about(me):
            self.go_on(f". {me.he.title()} {text}")
        else:
            self.say(depth, f"{me} {text}", me)

    def roll(self, me: Member, faces: tuple[int, ...], label: str) -> None:
        """The line has just told these dice, and awaits their `result`."""
        named = next((roll.who for roll in reversed(self._rolls) if roll.who), "")
        who = "" if named == me.name else me.name  # a volley has many throws, and little room
        self._rolls += [Roll(who, me.side, faces, label)] * bool(faces)
        self._awaits, self._has_dice = True, bool(faces)

    @property
    def awaits(self) -> bool:
        return self._awaits

    def result(self, text: str, short: str = "", subject: Member | None = None) -> None:
        """What the dice mean. `short` is for beside them on the page."""
        self.go_on(f": {text}", subject)
        if self._has_dice:
            roll = self._rolls[-1]
            self._rolls[-1] = replace(roll, result=f"{roll.result}: {short or text}")

    def row(self, kind: str, me: Member = NO_ONE, other: Member = NO_ONE, **cells: Any) -> None:
        """After its words. It takes the line for its text, unless an earlier event has."""
        if me:
            cells |= {"who": me.name, "who_side": me.side}
        if me and (place := self.scene.place(me)) != (0, 0):
            cells = {"x": round(place[0], 2), "y": round(place[1], 2)} | cells
        if other:
            cells |= {"whom": other.name, "whom_side": other.side}
        if me and other:
            cells["distance"] = round(self.scene.gap(me, other), 2)
        if self._lines and self._lines[-1].row is None:
            self._lines[-1].row = len(self._rows)
        self._rows.append(Event(kind, **cells))
