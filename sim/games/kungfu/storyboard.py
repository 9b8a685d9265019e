"""Cutting a match's events into the steps that the replay page shows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from sim.engine.bitsets import holds
from sim.engine.eventlog import LoggedEvent
from sim.games import stories
from sim.games.kungfu.event_rows import models_of, row_of
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.scenario_terms import Happening
from sim.games.kungfu.tabletop import BADGES, Tabletop
from sim.games.kungfu.terms import GUNFIRE, MAX_GANGS, MELEE, Blow, Rule
from sim.games.kungfu.wording import counted, usage_name
from sim.games.phrases import words
from sim.games.stories import Allegiance, Point, Roll, Step, Story, Stroke, Thing

# These are logged before they change anything, so the table is then as the last step left it.
_OPENERS = {Event.TURN, Event.PASS, Event.ACTIVATE, Event.REACT, Event.ORDER, Event.ATTACK}


@dataclass
class _Draft:
    lines: list[str] = field(default_factory=list)
    events: list[stories.Event] = field(default_factory=list)
    focus: list[str] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)


class Storyboard:
    """Give it each event twice: `reach` before the event is told, and `add` afterwards."""

    def __init__(self, top: Tabletop, opening: Iterable[str]) -> None:
        self._top, self._draft = top, _Draft(list(opening))
        self._steps: list[Step] = []
        self._shown: Mapping[str, Thing] = {}
        self._round = self._turn = 0
        self._side: Allegiance | None = None
        self._title = "Setting up"
        self._came_from: Point = (0.0, 0.0)

    def reach(self, number: int, event: LoggedEvent) -> None:
        top = self._top
        self._came_from = top.place(event.who)
        if event.kind == Event.CHI and event.what == Rule.MOTIVATION and self._draft.lines:
            self._close()  # before the Chi goes, which belongs to the roll that follows
        top.advance(number)
        if event.kind == Event.PIECE:
            top.pieces[int(event.amount)] = event
        elif event.kind == Event.APPEARS:
            top.admit(event)
        elif event.kind == Event.FALL:
            top.settle()  # before a newcomer can take its id
        elif self._draft.lines and self._opens_a_step(event):
            self._close()

    def _opens_a_step(self, event: LoggedEvent) -> bool:
        if _opens_a_turn(event):
            return True
        if self._turn == 0:
            return False
        last = self._draft.events[-1]
        if event.kind == Event.ATTACK:
            return last.kind != "order"
        if event.kind in (Event.ACTIVATE, Event.MOTIVATED):
            return last.kind != "motivated" and last.what != usage_name(Rule.MOTIVATION)
        if event.kind in (Event.TEST, Event.RULE):
            return event.what in (Rule.MORALE_TEST, Rule.TURNOVER)
        return event.kind in _OPENERS

    def add(self, event: LoggedEvent, told: str | None) -> None:
        draft, row = self._draft, row_of(self._top, event, told)
        draft.lines += told.split("\n") if told else []
        draft.events.append(row)
        if _opens_a_turn(event):
            self._turn += 1
            self._title, self._side = (told or "").strip(), None
            if event.kind == Event.TURN:
                self._round, self._side = int(event.what), self._top.sides[event.whom // MAX_GANGS]
        if self._turn:
            for key in map(self._top.key, models_of(event)):
                if key and key not in draft.focus and event.kind != Event.MODIFIER:
                    draft.focus.append(key)
            draft.strokes += self._strokes(event)
        if row.dice:
            draft.rolls.append(self._roll(event, row))

    def _strokes(self, event: LoggedEvent) -> list[Stroke]:
        top, point = self._top, (round(float(event.x), 2), round(float(event.y), 2))
        if event.kind in (Event.MOVE, Event.PUSHED) and any(self._came_from):
            return [Stroke("move" if event.kind == Event.MOVE else "push", self._came_from, point)]
        if event.kind == Event.BLAST:
            return [Stroke("blast", point, point)]
        if event.kind == Event.ATTACK:
            ends = top.place(event.who), top.place(event.whom)
            if holds(GUNFIRE, event.what):
                return [Stroke("shot", *ends)]
            if holds(MELEE, event.what) or event.what == Blow.SPIRIT_STRIKE:
                return [Stroke("blow", *ends)]
        return []

    def _roll(self, event: LoggedEvent, row: stories.Event) -> Roll:
        if event.kind == Event.COMBAT_ROLL:
            result = f"{event.amount:+} = {row.amount}"
            if row.who is None:
                return Roll(f"the {words(Blow(event.whom))}", "neutral", row.dice, result)
            if row.what == "defence" and self._draft.rolls[-1].who == row.who:
                return Roll("the mechanism", "neutral", row.dice, result)  # the shooter rolls both
        elif row.who is None:
            return Roll("", "neutral", row.dice, row.what or "")
        elif event.kind == Event.TEST:
            passed = "" if row.amount is None else f": {counted(row.amount, 'success')}"
            result = f"{row.what}{passed}"
        else:
            result = counted(event.what, "action")
        return Roll(row.who, self._top.side(event.who), row.dice, result)

    def _close(self) -> None:
        draft, things = self._draft, self._top.things()
        changes: dict[str, Thing | None] = {key: None for key in self._shown if key not in things}
        changes |= {key: thing for key, thing in things.items() if thing != self._shown.get(key)}
        step = Step(
            round=self._round,
            turn=self._turn,
            side=self._side,
            title=self._title,
            lines=tuple(draft.lines),
            events=tuple(draft.events),
            changes=changes,
            focus=tuple(draft.focus),
            strokes=tuple(draft.strokes),
            rolls=tuple(draft.rolls),
        )
        self._steps.append(step)
        self._shown, self._draft = things, _Draft()

    def finish(self, scenario: str, closing: Iterable[str]) -> Story:
        top = self._top
        top.advance_to_the_end()
        self._draft.lines += closing
        self._close()
        return Story(top.size, scenario, top.parties(), "C", BADGES, tuple(self._steps))


def _opens_a_turn(event: LoggedEvent) -> bool:
    third = event.kind == Event.SCENE and event.what == Happening.THIRD_TURN
    return bool(third or event.kind == Event.TURN)
