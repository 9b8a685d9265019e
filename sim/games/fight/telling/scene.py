"""The state that the log watched, as it stood at one event, and as things for the page."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from sim.engine.eventlog import CAPACITY
from sim.games.actors import ALLEGIANCES
from sim.games.fight.elements import Element, Quality
from sim.games.fight.sheets import has
from sim.games.fight.telling.cast import Member
from sim.games.fight.telling.wording import ENERGY, SPIRIT, effect_name
from sim.games.fight.terms import MAX_BOMBS, Aspect, Effect
from sim.games.sightings import Seen, Sightings
from sim.games.stories import Clock, Combatant, Gauge, Marker, Presence, Resource, Thing


def bits_of(flags: int) -> list[int]:
    return [bit for bit in range(flags.bit_length()) if flags >> bit & 1]


class Scene(Sightings):
    """What the log does not watch, from `clock` on, is kept up by the narrator."""

    def __init__(self, bout: Any, cast: Mapping[int, Member]) -> None:
        super().__init__(bout.log)
        self.rules, self.cast = bout.rules, cast
        self._event = 0
        self.clock = int(bout.rules.clock)
        self.rounds_won = [0, 0]
        self.beaten: set[int] = set()  # in a relay, where a time-out can put a Fighter out
        self.dice: dict[int, tuple[int, int]] = {}  # this turn's Initiative and Control
        self.stances: dict[int, list[str]] = defaultdict(list)  # that last for this turn

    @property
    def known_events(self) -> int:
        """How many events the log has, together with the state that they saw."""
        full = self._log.changed > CAPACITY
        last = self._log.changes[CAPACITY - 1].events if full else CAPACITY
        return int(min(self._log.length, CAPACITY, last))

    def advance(self, number: int) -> None:
        self._event = number
        super().advance(number)

    def _coming(self) -> dict[tuple[int, int], Seen]:
        """What changes before the next event."""
        soon = itertools.takewhile(lambda x: x[0] <= self._event + 1, reversed(self._changes))
        return {(aspect, subject): Seen(*seen) for _, aspect, subject, *seen in soon}

    def foresee_cost(self, me: Member) -> int:
        """Take now the Fighting Spirit that he pays before the next event."""
        now = self.of(me, Aspect.SPIRIT)
        cost = max(0, now - self._coming().get((Aspect.SPIRIT, me.id), Seen(now)).amount)
        self._seen[Aspect.SPIRIT, me.id] = Seen(now - cost)
        return cost

    def foresee_beginnings(self) -> None:
        """A Buff or an Effect begins with no event, and belongs to the step of its move."""
        for key, seen in self._coming().items():
            if key[0] in (Aspect.BUFFS, Aspect.EFFECTS):
                self._seen[key] = Seen(self._seen[key].amount | seen.amount)
            elif key[0] == Aspect.ALLY and not self._seen[key].amount:
                self._seen[key] = seen

    def stop_holding(self, me: Member) -> None:
        self.stances[me.id] = [stance for stance in self.stances[me.id] if stance != "Holding"]

    def skip_to_the_end(self) -> None:
        super().skip_to_the_end()
        self.dice.clear()
        self.stances.clear()

    def of(self, me: Member, aspect: Aspect) -> int:
        return self._seen[aspect, me.id].amount

    def style_of(self, me: Member) -> Any:
        return me.sheet.styles[self.of(me, Aspect.STYLE)]

    def has(self, me: Member, quality: Quality) -> bool:
        return bool(self.style_of(me).qualities >> quality & 1)

    def pays_upkeep(self, me: Member) -> bool:
        buffs = (me.sheet.moves[row] for row in bits_of(self.of(me, Aspect.BUFFS)))
        return any(has(buff, Element.BUFF_INCREASED_DURATION) for buff in buffs)

    def x(self, me: Member, aspect: Aspect = Aspect.PLACE) -> float:
        return self._seen[aspect, me.id].x

    def on_stage(self, team: int) -> Member:
        return next(x for x in self.cast.values() if x.team == team and self.of(x, Aspect.PLACE))

    def foe_of(self, me: Member) -> Member:
        return self.on_stage(1 - me.team)

    @property
    def range(self) -> int:
        return int(abs(self.x(self.on_stage(0)) - self.x(self.on_stage(1))))

    def lasting(self, me: Member) -> list[str]:
        """His Buffs and Effects."""
        effects = [x for x in bits_of(self.of(me, Aspect.EFFECTS)) if x != Effect.SUMMON_SPENT]
        buffs = [f"the Buff of {me.moves[row]}" for row in bits_of(self.of(me, Aspect.BUFFS))]
        return [*buffs, *map(effect_name, effects)]

    def things(self) -> dict[str, Thing]:
        things: dict[str, Thing] = {"clock": Clock(max(self.clock, 0))}
        for me in self.cast.values():
            things[f"fighter {me.id}"] = self._combatant(me)
            things |= self._markers(me) if self.of(me, Aspect.PLACE) else {}
        for team, won in enumerate(self.rounds_won if self.rules.rounds_to_win > 1 else ()):
            party, most = self.on_stage(team).party, int(self.rules.rounds_to_win)
            things[f"wins {ALLEGIANCES[team]}"] = Resource(party, "Wins", won, most)
        return things

    def _combatant(self, me: Member) -> Combatant:
        present, x, facing = self._seen[Aspect.PLACE, me.id]
        life = self.of(me, Aspect.LIFE)
        presence: Presence = "standing" if life else "fallen"
        if not present:
            presence = "away" if life and me.id not in self.beaten else "lost"
        gauges = [Gauge(SPIRIT, self.of(me, Aspect.SPIRIT), int(me.sheet.fighting_spirit))]
        if me.has_supers:
            most = int(self.rules.most_super_energy)
            gauges.append(Gauge(ENERGY, self.of(me, Aspect.ENERGY), most))
        dice = self.dice.get(me.id)
        return Combatant(
            *(me.name, me.party, me.side, str(me.fighter), int(me.sheet.life_bar), life),
            *(presence, x, int(facing)),
            prone=bool(self.of(me, Aspect.PRONE)),
            gauges=tuple(gauges),
            numbers="Initiative {}, Control {}".format(*dice) if dice else "",
            conditions=tuple(self._conditions(me)) if life else ("Knocked Out",),
        )

    def _conditions(self, me: Member) -> Iterator[str]:
        if self.of(me, Aspect.PRONE):
            yield "Knocked Down"
        if self.of(me, Aspect.STUNNED):
            yield "Stunned"
        yield from self.stances[me.id]
        if style := self.of(me, Aspect.STYLE):
            yield me.style_name(style)
        yield from self.lasting(me)

    def _markers(self, me: Member) -> dict[str, Marker]:
        kinds = [("Ally", "A", Aspect.ALLY, me.id), ("Prop", "P", Aspect.PROP, me.id)]
        kinds += [("Bomb", "B", Aspect.BOMB, me.id * MAX_BOMBS + i) for i in range(MAX_BOMBS)]
        return {
            f"{name} {subject}": Marker(
                name, symbol, "danger" if aspect == Aspect.BOMB else "item", seen.x, 0, 1, me.side
            )
            for name, symbol, aspect, subject in kinds
            if (seen := self._seen[aspect, subject]).amount
        }
