"""Matches between random groups of Thugs, which are new for every match."""

import functools
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from sim.engine.records import array_of, values_of
from sim.games.fight.matchup.two_gangs import FightMatchup
from sim.games.fight.thugs.building import line_of
from sim.games.fight.thugs.building.traits import played
from sim.games.fight.thugs.market import RANDOM
from sim.games.fight.thugs.market.recruiter import STEPS, Recruiter
from sim.games.fight.thugs.matchup import luck
from sim.games.fight.thugs.matchup.arena import Lineup, ThugArena
from sim.games.fight.thugs.matchup.outcomes import compared, thug_tallies
from sim.games.fight.thugs.matchup.packing import pack_groups, with_guns
from sim.games.fight.thugs.state import Group
from sim.games.protocol import Batch, Gang, Line, Tallies
from sim.games.restrictions import refuse_forbidden
from sim.settings import Settings
from sim.sources import Sources

_SPREAD_OF_BUDGETS = 0.25  # either way
_CHANCE_OF_THE_PLACEBO = 0.1
_MOST_KEPT = 500  # blocks of purchases, at under 1 MB each


@functools.cache
def _drawing_code() -> str:
    """Stored matches hold no Thugs, so they are good only while the same ones are drawn."""
    return Sources(Path(__file__).parent).digest + repr(played())


class _Drawn(ThugArena):
    heat = 1

    def __init__(self, game: str, settings: Settings, recruiter: Recruiter, members: int) -> None:
        refuse_forbidden(settings, lambda x: x in played(), "Thugs are drawn from every trait")
        super().__init__(settings, [], compares=True)
        self._game, self._settings, self._recruiter = game, settings, recruiter
        self._members = members
        self._codes = np.array([played()[name].code for name in recruiter.traits])

    def _inputs(self) -> tuple[object, ...]:
        drawn = self._recruiter
        limits = drawn.names, drawn.costs, drawn.highest, drawn.points, drawn.most_points
        return _drawing_code(), self._members, self._settings["thugs.gun_sizes"], *limits

    def _lineup(self, side: int, recipes: np.ndarray) -> Lineup:
        groups = array_of(Group, len(recipes))
        for key, column in self._recruiter.attributes(recipes).items():
            groups[key] = column
        groups["members"] = self._members
        groups["traits"] = recipes[:, STEPS : STEPS + len(self._codes)] @ (1 << self._codes)
        return Lineup(side, with_guns(groups, self._settings), np.arange(len(groups)), 1)

    def _gang(self, recipe: np.ndarray) -> Gang:
        thug = self._recruiter.thug_of(recipe[: len(self._recruiter.names)], RANDOM)
        return Gang(self._game, f"{RANDOM}s", (line_of(thug, self._members, self._settings),))


class ThugTrials(_Drawn):
    favours_the_cheaper = False

    def __init__(self, game: str, settings: Settings, recruiter: Recruiter) -> None:
        super().__init__(game, settings, recruiter, recruiter.members)
        self._kept: dict[tuple[int, int, int], np.ndarray] = {}

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_kept": {}}

    def _recipes(self, seed: int, index: np.ndarray, side: int) -> np.ndarray:
        """With a last column for the placebo."""
        recruiter = self._recruiter
        numbers = luck.luck(seed, index, luck.GANG + side, recruiter.luck + 2)
        budgets = recruiter.points * (1 + _SPREAD_OF_BUDGETS * (2 * numbers[:, -2] - 1))
        least = recruiter.plainest @ recruiter.costs
        budgets = budgets.round().astype(int).clip(least, recruiter.most_points)
        placebo = numbers[:, -1] < _CHANCE_OF_THE_PLACEBO
        return np.column_stack([recruiter.draw(numbers, budgets), placebo])

    def _both(self, seed: int, start: int, stop: int) -> np.ndarray:
        sides = [self._recipes(seed, np.arange(start, stop), side) for side in range(2)]
        return np.stack(sides, axis=1).astype(np.int8)

    def purchases(self, seed: int, start: int, stop: int) -> np.ndarray:
        """The fit reads them several times."""
        if (found := self._kept.get((seed, start, stop))) is None:
            found = self._both(seed, start, stop)
            if len(self._kept) < _MOST_KEPT:
                self._kept[seed, start, stop] = found
        return found

    def combinations(self, seed: int, start: int, stop: int) -> np.ndarray:
        """Of two traits."""
        held = self.purchases(seed, start, stop)[:, :, STEPS:] > 0
        match, side, one = np.nonzero(held)
        row, other = np.nonzero(held[match, side] & (np.arange(held.shape[2]) > one[:, None]))
        return np.column_stack(
            [match[row], side[row], STEPS + one[row], STEPS + other, np.ones_like(row)]
        )

    def gangs(self, seed: int, index: int) -> tuple[Gang, Gang]:
        a, b = map(self._gang, self._both(seed, index, index + 1)[0])
        return a, b

    def play(self, seed: int, start: int, stop: int) -> Batch:
        bought = self._both(seed, start, stop).astype(int)
        lineups = [self._lineup(side, bought[:, side]) for side in range(2)]
        fights = self._measure(seed, np.arange(start, stop), lineups)
        usage, traits = np.zeros((3, bought.shape[2]), np.int64), slice(STEPS, -1)
        usage[2] = bought.sum(axis=(0, 1))
        usage[1, traits] = usage[2, traits]
        usage[0, traits] = sum(fought.scene.usage.traits[self._codes] for fought in fights)
        return Batch(compared(*(x.outcomes for x in fights)), (Tallies.of_usage(usage),))


class ThugHosting(_Drawn):
    """A group is compared with random ones that have as many members, of as many points."""

    measures: Mapping[str, float] = FightMatchup.measures

    def __init__(self, game: str, settings: Settings, recruiter: Recruiter, line: Line) -> None:
        super().__init__(game, settings, recruiter, line.count)
        self.line, self._own = line, Lineup(0, pack_groups([line], (), settings), 0, 1)
        self.is_even = values_of(self._policies[:1]) == values_of(self._policies[1:2])

    def _inputs(self) -> tuple[object, ...]:
        return *super()._inputs(), self._own.groups, self.line.points

    def _rivals(self, seed: int, index: np.ndarray) -> np.ndarray:
        numbers = luck.luck(seed, index, luck.GANG + 1, self._recruiter.luck)
        return self._recruiter.draw(numbers, np.full(len(index), self.line.points))

    def gangs(self, seed: int, index: int) -> tuple[Gang, Gang]:
        rival = self._gang(self._rivals(seed, np.array([index]))[0])
        return Gang(self._game, self.line.name, (self.line,)), rival

    def play(self, seed: int, start: int, stop: int) -> Batch:
        index = np.arange(start, stop)
        a, b = self._measure(seed, index, [self._own, self._lineup(1, self._rivals(seed, index))])
        tallies = thug_tallies(a.totals, a.scene, 1, np.zeros(0, int))
        return Batch(compared(a.outcomes, b.outcomes), (tallies,))
