"""One gang against another where either is of Thugs, with their tallies and their replays."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np

from sim.engine.records import array_of
from sim.games.fight.matchup.packing import lines_of, members_of
from sim.games.fight.matchup.two_gangs import FightMatchup
from sim.games.fight.resolver import Totals
from sim.games.fight.sheets import MAX_TEAM
from sim.games.fight.thugs.building import are_thugs
from sim.games.fight.thugs.building.traits import played
from sim.games.fight.thugs.matchup.arena import Fought, Lineup, ThugArena
from sim.games.fight.thugs.matchup.outcomes import against_fighters, compared, thug_tallies
from sim.games.fight.thugs.matchup.packing import pack_groups, pack_policy
from sim.games.fight.thugs.terms import FIGHTERS, Feat, ThugEvent
from sim.games.phrases import words
from sim.games.policies import Policy
from sim.games.protocol import SIDES, Batch, Gang, Tallies
from sim.games.restrictions import forbidden_to
from sim.games.stories import Story
from sim.settings import Settings

# A Fighter's Feats are counted with the Thugs, so that his own counts are as they are in a duel.
_ALWAYS_COUNTED = [
    ("Life Save", "trait"),
    *((words(event).title(), "event") for event in ThugEvent),
    *((words(feat).title(), "against them") for feat in Feat),
]


class _Matchup(ThugArena):
    measures: Mapping[str, float] = FightMatchup.measures
    action_names: Sequence[str] = FightMatchup.action_names
    lesson_names: Sequence[tuple[str, str]] = ()

    def __init__(self, a: Gang, b: Gang, settings: Settings) -> None:
        self._gangs, self._lineups, self._teams = (a, b), list[Lineup](), []
        for side, gang in enumerate(self._gangs):
            forbidden = forbidden_to(settings, SIDES[side])
            if are_thugs(gang):
                groups = pack_groups(gang.lines, forbidden, settings)
                self._lineups.append(Lineup(side, groups, 0, len(groups)))
            else:
                self._teams.append(members_of(gang, forbidden))
        super().__init__(settings, self._teams, compares=not self._teams)
        self._traits = {}
        for thugs in self._lineups:
            held = np.bitwise_or.reduce(thugs.groups["traits"])
            self._traits[thugs.side] = [x for x in played().values() if held >> x.code & 1]

    def _inputs(self) -> tuple[object, ...]:
        return tuple(part for thugs in self._lineups for part in thugs)

    def with_policies(self, a: Policy, b: Policy) -> Self:
        """A yardstick keeps his."""
        other = copy.copy(self)
        other._policies = self._policies.copy()
        for record, policy in zip(other._policies, (a, b), strict=False):
            pack_policy(policy, record)
        return other

    def usage_names(self, side: int) -> Sequence[tuple[str, str]]:
        own = [(x.name, "trait" if x.cost > 0 else "liability") for x in self._traits[side]]
        return [*own, *_ALWAYS_COUNTED]

    def _thug_tallies(self, fought: Fought, side: int) -> Tallies:
        usage = fought.scene.usage
        own = [usage.traits[entry.code] for entry in self._traits[side]]
        counts = np.array([*own, usage.saves, *usage.events, *usage.feats])
        return thug_tallies(fought.totals, fought.scene, len(self._gangs[side].lines), counts)


class FightersAndThugs(_Matchup):
    """In either seat. A team comes on one at a time, each when the one before has fallen."""

    def __init__(self, a: Gang, b: Gang, settings: Settings) -> None:
        super().__init__(a, b, settings)
        (self._thugs,) = self._lineups
        self._side = 1 - self._thugs.side
        team = self._gangs[self._side]
        self._relays["lines"] = np.resize(lines_of(team), MAX_TEAM)
        self._duel = FightMatchup(team, team, settings)  # never played: it names and sorts counts

    def _inputs(self) -> tuple[object, ...]:
        return *super()._inputs(), self.usage_names(self._side)

    def usage_names(self, side: int) -> Sequence[tuple[str, str]]:
        return self._duel.usage_names(side) if side == self._side else super().usage_names(side)

    def play(self, seed: int, start: int, stop: int) -> Batch:
        return self._batch(self._fight(seed, np.arange(start, stop), 0, self._thugs))

    def replay(self, seed: int, index: int) -> tuple[Batch, Story]:
        from sim.games.fight.thugs.telling import story_of

        fought = self._fight(seed, np.array([index]), 0, self._thugs, watched=True)
        story = story_of(fought, self._gangs, self._teams[0], self._thugs.side)
        return self._batch(fought), story

    def _batch(self, fought: Fought) -> Batch:
        tallies = self._team_tallies(fought), self._thug_tallies(fought, self._thugs.side)
        columns = against_fighters(fought.outcomes, self._thugs.side)
        return Batch(columns, tallies[::-1] if self._side else tallies)

    def _team_tallies(self, fought: Fought) -> Tallies:
        totals: Any = array_of(Totals, 1)[0]
        for name in ("sums", "squares"):
            totals[name] = fought.totals[FIGHTERS][name][: len(totals[name])]
        for name in ("usage", "counts"):
            totals[name] = fought.bout.sides[FIGHTERS][name]
        return self._duel.tallies(totals, self._side)


class ThugsAndThugs(_Matchup):
    """The book has no such fight, so each gang meets the yardstick, and the two are compared."""

    def play(self, seed: int, start: int, stop: int) -> Batch:
        return self._batch(self._measure(seed, np.arange(start, stop), self._lineups))

    def replay(self, seed: int, index: int) -> tuple[Batch, Story]:
        from sim.games.fight.thugs.telling import story_of_both

        fights = self._measure(seed, np.array([index]), self._lineups, watched=True)
        batch, yardstick = self._batch(fights), self._yardstick_of(seed, np.array([index]))[0]
        showings = [float(batch.columns[f"life_share_of_{side}"][0]) for side in SIDES]
        return batch, story_of_both(fights, self._gangs, self._yardsticks[yardstick], showings)

    def _batch(self, fights: Sequence[Fought]) -> Batch:
        a, b = fights
        tallies = self._thug_tallies(a, 0), self._thug_tallies(b, 1)
        return Batch(compared(a.outcomes, b.outcomes), tallies)
