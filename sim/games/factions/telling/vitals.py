"""What changes with no event of its own: Total Health, PEN, bleeding, Grapples, Stun and clouds."""

from collections.abc import Iterable

from sim.games.factions.log_terms import Aspect, Condition
from sim.games.factions.telling.cast import Member
from sim.games.factions.telling.script import DETAIL, HARM, ORDER, Script
from sim.games.factions.telling.wording import bleeding_rate
from sim.games.factions.terms import Cloud
from sim.games.phrases import point, words
from sim.games.stories import Point
from sim.text import listed


class Vitals:
    """Remembers what has been told, and tells how the sightings differ from it."""

    def __init__(self, script: Script) -> None:
        self._script, self._scene = script, script.scene
        cast = self._scene.cast.values()
        self._health = {me: int(me.figures.health) for me in cast}
        self._pens, self._bleeding = dict.fromkeys(cast, 0), dict.fromkeys(cast, 0)
        self._maneuvers = {me: list[str]() for me in cast}
        self._stunned = list[Member]()
        self._clouds: dict[int, tuple[Cloud, Point]] = {}

    def _health_lost(self, me: Member) -> tuple[int, int]:
        """What it was, and what it is."""
        before, self._health[me] = self._health[me], self._scene.seen(Aspect.HEALTH, me.id).amount
        return before, self._health[me]

    def _new_pen(self, me: Member) -> str:
        before, self._pens[me] = self._pens[me], int(self._scene.seen(Aspect.HEALTH, me.id).x)
        matters = before != self._pens[me] and self._health[me]
        return f"PEN {before} to {self._pens[me]}" if matters else ""

    def tell_the_loss(self, me: Member) -> None:
        """On the line that has just told its cause."""
        before, now = self._health_lost(me)
        if now != before:
            self._script.go_on(f". Total Health {before} to {now}")
        if pen := self._new_pen(me):
            self._script.go_on(f"{',' if now != before else '.'} {pen}")

    def catch_up(self, those: Iterable[Member]) -> None:
        for me in those:
            self.tell_the_bled(me)
            self._tell_the_bleeding(me)
            self._tell_the_maneuvers(me)

    def tell_the_bled(self, me: Member) -> None:
        """Or what he has got over, since nothing else takes Total Health or PEN unannounced."""
        script, (before, now) = self._script, self._health_lost(me)
        pen = self._new_pen(me)
        if now != before:
            script.say(ORDER, f"{me} bleeds. Total Health {before} to {now}", me)
            script.go_on(f", {pen}" * bool(pen))
            script.row("bleeds", me, amount=before - now)
        elif pen and not self._scene.is_(me, Condition.DEAD):
            script.say(ORDER, f"{me} recovers: {pen}", me)

    def _tell_the_bleeding(self, me: Member) -> None:
        rate = int(self._scene.seen(Aspect.HEALTH, me.id).y)
        before, self._bleeding[me] = self._bleeding[me], rate
        if rate != before and not self._scene.is_(me, Condition.DEAD):
            told = f"now loses {bleeding_rate(rate)}" if rate else "stops bleeding"
            self._script.of(me, told, HARM)

    def _tell_the_maneuvers(self, me: Member) -> None:
        before, now = self._maneuvers[me], self._scene.maneuvers(me)
        self._maneuvers[me] = now
        if now and now != before:
            self._script.say(DETAIL, f"{me} is now in: {', '.join(now)}", me)

    def note_the_stunned(self) -> None:
        """As a Round ends."""
        cast = self._scene.cast.values()
        self._stunned = [me for me in cast if self._scene.is_(me, Condition.STUNNED)]
        self._clouds = self._scene.clouds()

    def tell_what_wore_off(self) -> None:
        """Once it has ended."""
        scene, script = self._scene, self._script
        for i, (kind, place) in self._clouds.items():
            if i not in scene.clouds():
                script.say(ORDER, f"The {words(kind)} at {point(*place)} clears")
        if names := [me.name for me in self._stunned if scene.is_up(me)]:
            script.say(ORDER, f"{listed(names)} {'are' if names[1:] else 'is'} no longer Stunned")
        self._stunned, self._clouds = [], {}
