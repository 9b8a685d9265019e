"""The state that the log watched, with every group's line laid along one Stage."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sim.games.fight.sheets import MAX_TEAM
from sim.games.fight.telling.cast import Member
from sim.games.fight.telling.scene import Scene
from sim.games.fight.terms import Aspect
from sim.games.fight.thugs.stage import LINE
from sim.games.fight.thugs.telling.cast import Crowd, Seated
from sim.games.fight.thugs.terms import FIGHTERS
from sim.games.stories import Clock, Combatant, Presence, Thing

_NO_LIMIT = 999


class ThugScene(Scene):
    """The Fighter's steps change his Range from one group, so the others seem to move with him."""

    def __init__(
        self, bout: Any, clock: int, fighters: Sequence[Seated], crowds: Sequence[Crowd]
    ) -> None:
        super().__init__(bout, {me.id: me for me in (*fighters, *crowds)})
        self.crowds, self.clock, self.is_timed = crowds, clock, clock < _NO_LIMIT
        self.places: dict[int, Crowd] = {}  # the last group to take each
        self._arrived: set[int] = set()
        self.begin_round()

    def begin_round(self) -> None:
        self._engaged, self._own_x = 0, 0.0
        self._on_lines = {slot: float(slot * LINE) for slot in range(MAX_TEAM)}

    def arrive(self, slot: int, number: int) -> None:
        self.places[slot] = self.crowds[number]
        self._arrived.add(self.crowds[number].id)

    def advance(self, event: int) -> None:
        super().advance(event)
        x = super().x(self.on_stage(FIGHTERS))
        self._engaged = round(x / LINE)
        self._own_x += x - self._on_lines[self._engaged]
        self._on_lines[self._engaged] = x

    def _slot_of(self, me: Member) -> int | None:
        return next((slot for slot, crowd in self.places.items() if crowd is me), None)

    def staged(self, x: float) -> float:
        """Where on the Stage a place in the log is."""
        return self._own_x + x - self._on_lines[round(x / LINE)]

    def of(self, me: Member, aspect: Aspect) -> int:
        if not isinstance(me, Crowd):
            return super().of(me, aspect)
        if aspect != Aspect.LIFE:
            return 0
        if (slot := self._slot_of(me)) is not None:
            return self._seen[aspect, MAX_TEAM + slot].amount
        return 0 if me.id in self._arrived else me.line.count

    def x(self, me: Member, aspect: Aspect = Aspect.PLACE) -> float:
        if not isinstance(me, Crowd):
            return self._own_x if aspect == Aspect.PLACE else self.staged(super().x(me, aspect))
        slot = self._slot_of(me)
        return 0.0 if slot is None else self.staged(self._seen[aspect, MAX_TEAM + slot].x)

    def on_stage(self, team: int) -> Member:
        """Of the Thugs, the group that the Fighter faces."""
        if team == FIGHTERS:
            return super().on_stage(team)
        return self.places.get(self._engaged, self.crowds[0])

    def range_of(self, crowd: Member) -> int:
        return int(abs(self.x(crowd) - self._own_x))

    @property
    def fighting(self) -> list[Crowd]:
        return [crowd for crowd in self.places.values() if self.of(crowd, Aspect.LIFE)]

    def things(self) -> dict[str, Thing]:
        things: dict[str, Thing] = {"clock": Clock(max(self.clock, 0))} if self.is_timed else {}
        for me in self.cast.values():
            if isinstance(me, Crowd):
                things[f"fighter {me.id}"] = self._group(me)
                continue
            things[f"fighter {me.id}"] = replace(self._combatant(me), x=self._own_x)
            for key, marker in self._markers(me).items() if self.of(me, Aspect.PLACE) else ():
                things[key] = replace(marker, x=self.staged(marker.x))
        return things

    def _group(self, me: Crowd) -> Combatant:
        left, slot = self.of(me, Aspect.LIFE), self._slot_of(me)
        presence: Presence = "lost" if not left else "away" if slot is None else "standing"
        facing = -1 if slot is None else int(self._seen[Aspect.PLACE, MAX_TEAM + slot].y)
        dice = self.dice.get(me.id)
        return Combatant(
            *(me.name, me.party, me.side, me.line.description, me.line.count, left),
            *(presence, self.x(me), facing),
            bodies=max(left, 1),
            numbers=f"Initiative {dice[0]}" if dice and left else "",
            conditions=tuple(self.stances[me.id]) if left else ("Defeated",),
        )
