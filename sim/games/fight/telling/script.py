"""The lines, rows and marks of a story as it is written, cut into the steps of the page."""

from collections.abc import Mapping
from typing import Any

from sim.games.fight.telling.cast import Member
from sim.games.fight.telling.scene import Scene
from sim.games.fight.telling.wording import ENERGY, SPIRIT
from sim.games.fight.terms import Aspect
from sim.games.stories import Allegiance, Event, Roll, Step, Stroke, StrokeKind, Thing

_STORES = {Aspect.SPIRIT: SPIRIT, Aspect.ENERGY: ENERGY}


class Script:
    """It keeps the books of what the text has told, so that no change goes untold."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.steps = scene, list[Step]()
        self.round = self.turn = 0
        self.title = ""
        self._shown: Mapping[str, Thing] = {}
        self.places: dict[int, float] = {}  # as the last step left them
        self._told: dict[tuple[int, Aspect], int] = {}
        self._lasting: dict[int, list[str]] = {}
        self.begin(None)

    def begin(self, me: Member | None) -> None:
        self._side: Allegiance | None = me.side if me else None
        self._lines, self._events = list[str](), list[Event]()
        self._strokes, self._rolls = list[Stroke](), list[Roll]()
        self._focus: tuple[str, ...] = (f"fighter {me.id}",) if me else ()

    def close(self) -> None:
        """Before the scene moves on to the first event of the next step."""
        self.scene.foresee_beginnings()
        self.tell_the_rest()
        now = self.scene.things()
        changes = {key: now.get(key) for key in (*self._shown, *now)}
        changes = {key: thing for key, thing in changes.items() if thing != self._shown.get(key)}
        self._shown, self._focus = now, tuple(key for key in self._focus if key in now)
        self.places = {me.id: self.scene.x(me) for me in self.scene.cast.values()}
        self.steps.append(
            Step(
                *(self.round, self.turn, self._side, self.title),
                *(tuple(self._lines), tuple(self._events), changes, self._focus),
                *(tuple(self._strokes), tuple(self._rolls)),
            )
        )

    @property
    def is_blank(self) -> bool:
        """Whether the step has no line yet."""
        return not self._lines

    def write(self, *lines: str) -> None:
        self._lines += lines

    def tell(
        self,
        depth: int,
        text: str,
        kind: str,
        me: Member | None = None,
        other: Member | None = None,
        **row: Any,
    ) -> None:
        """A line and its row. With no text, it is a row that another's line tells."""
        if text:
            self.write("  " * depth + text)
        if me:
            row |= {"who": me.name, "who_side": me.side, "x": self.scene.x(me)}
        if other:
            row |= {"whom": other.name, "whom_side": other.side}
        if me and other:
            pair = (f"fighter {x.id}" for x in (me, other))
            self._focus = tuple(dict.fromkeys((*self._focus, *pair)))
        self._events.append(Event(kind, distance=self.scene.range, text=text, **row))

    def roll(self, me: Member | None, face: int | None, sides: int, result: str) -> None:
        """With no face where the log has only a total."""
        who, side = (me.name, me.side) if me else ("", "neutral")
        self._rolls.append(Roll(who, side, () if face is None else (face,), result, sides))

    def stroke(
        self, kind: StrokeKind, start: float, end: float, label: str = "", me: Member | None = None
    ) -> None:
        stroke = Stroke(kind, (start, 0), (end, 0), label, me.side if me else "neutral")
        self._strokes += [stroke] * (stroke not in self._strokes)

    def caption(self, at: float, label: str, me: Member | None = None) -> None:
        """Write a word or two over whoever stands there."""
        self.stroke("caption", at, at, label, me)

    # The books.

    def take_as_told(self) -> None:
        for me in self.scene.cast.values():
            self._lasting[me.id] = self.scene.lasting(me)
            for store in _STORES:
                self._told[me.id, store] = self.scene.of(me, store)

    def told(self, me: Member, store: Aspect = Aspect.SPIRIT) -> int:
        return self._told[me.id, store]

    def untold_cost(self, me: Member, store: Aspect = Aspect.SPIRIT) -> int:
        return max(0, self.told(me, store) - self.scene.of(me, store))

    def book(self, me: Member, change: int, why: str, store: Aspect = Aspect.SPIRIT) -> str:
        """Enter a gain or a cost, and return the words for it."""
        self._told[me.id, store] += change
        if change:
            self.tell(0, "", _STORES[store].lower(), me, what=why, amount=change)
        now = self.told(me, store)
        return f"{abs(change)} {_STORES[store]} ({f'{now} left' if change < 0 else f'now {now}'})"

    def paying(self, me: Member, cost: int, why: str, store: Aspect = Aspect.SPIRIT) -> str:
        """The end of a sentence, or nothing if it is free."""
        return f", for {self.book(me, -cost, why, store)}" if cost else ""

    def settle(self, me: Member, store: Aspect, depth: int, why: str, words: str = "") -> None:
        """Tell a change that has no event of its own, if there is one."""
        if change := self.scene.of(me, store) - self.told(me, store):
            verb = "gains" if change > 0 else "spends" if words else "loses"
            told = f"{me.name} {verb} {self.book(me, change, why, store)}{words}."
            self.tell(depth, told, "note", me)

    def tell_the_rest(self) -> None:
        """What has changed with no event of its own."""
        for me in self.scene.cast.values():
            if self.untold_cost(me) and self.scene.pays_upkeep(me):  # as somebody leaves the stage
                self.settle(me, Aspect.SPIRIT, 2, "upkeep", " to keep up a Buff")
            for store in _STORES:
                self.settle(me, store, 2, "other")
            before, self._lasting[me.id] = self._lasting[me.id], self.scene.lasting(me)
            for name in self._lasting[me.id]:
                if name not in before:
                    self.tell(2, f"{me.name} now has {name}.", "begins", me, what=name)
