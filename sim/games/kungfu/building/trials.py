"""Matches between gangs that are drawn as they are played."""

import dataclasses
import itertools
from typing import Any

import numpy as np

from sim.engine.records import array_of, values_of
from sim.errors import InputError
from sim.games.kungfu import state
from sim.games.kungfu.book import code_of
from sim.games.kungfu.building.drafts import MAX_PICKS, Draft
from sim.games.kungfu.building.recruiter import recruit, try_out
from sim.games.kungfu.building.shop import Shelves
from sim.games.kungfu.matchup.arena import Arena, tallies_of
from sim.games.kungfu.resolver import Totals
from sim.games.kungfu.restrictions import MECHANICS
from sim.games.kungfu.terms import FIRST_OWN_TRAIT
from sim.games.protocol import SIDES, Batch, Gang, Line, Tallies
from sim.games.restrictions import forbidden_to
from sim.settings import Settings


class _Drawn(Arena):
    """Match i is between gangs 2i and 2i + 1."""

    heat = 1

    def __init__(
        self, settings: Settings, shelves: Shelves, shop: Any, line: Line | None = None
    ) -> None:
        barred = [name for side in SIDES for name in forbidden_to(settings, side)]
        if traits := [name for name in barred if name not in MECHANICS]:
            raise InputError(
                f"gangs are drawn from every trait, so {traits[0]} cannot be forbidden"
            )
        super().__init__(settings)
        self._shelves, self._shop, self._hosted = shelves, shop, (line,) if line else ()
        self._starts = starts = shelves.starts(line)
        for side in range(2):
            self._seat(starts["gang"][side : side + 1], side)
        try_out(shop, starts)

    def _inputs(self) -> tuple[object, ...]:
        return self._shop, self._starts

    def gangs(self, seed: int, index: int) -> tuple[Gang, Gang]:
        drafts = array_of(Draft, 2)
        recruit(self._shop, self._starts, seed, 2 * index, 2 * index + 2, drafts=drafts)
        a, b = (self._shelves.gang_of(draft, "Random gang") for draft in drafts)
        return dataclasses.replace(a, lines=(*self._hosted, *a.lines)), b

    def _play(self, seed: int, start: int, stop: int, **wanted: Any) -> tuple[dict[str, Any], Any]:
        """The columns, and each gang's totals."""
        packed = array_of(state.Gang, 2 * (stop - start))
        recruit(self._shop, self._starts, seed, 2 * start, 2 * stop, packed=packed, **wanted)
        rows = np.arange(len(packed)).reshape(-1, 2)
        arguments = self._fixed(seed, np.arange(start, stop), rows, packed)
        points = {
            f"points_of_{side}": packed["points"][at::2].copy() for at, side in enumerate(SIDES)
        }
        return self._columns(arguments) | points, arguments[-1]


class KungFuTrials(_Drawn):
    favours_the_cheaper = True  # it adds 1 to a roll-off

    def __init__(self, settings: Settings, shelves: Shelves) -> None:
        super().__init__(settings, shelves, shelves.shop(settings, for_trials=True))
        own = dict(zip(shelves.own, itertools.count(FIRST_OWN_TRAIT)))
        codes = [
            own.get(x.name) or code_of(x.name) if x.kind == "trait" else None for x in shelves.items
        ]
        self._codes = np.array([-1 if code is None else code for code in codes])
        self._rivals = (self._codes[:, None] == self._codes) & ~np.eye(len(codes), dtype=bool)

    def play(self, seed: int, start: int, stop: int) -> Batch:
        bought = np.zeros((2 * (stop - start), len(self._codes)), np.int16)
        columns, totals = self._play(seed, start, stop, bought=bought)
        # Uses are counted by side, so they are an item's only if no other type has the trait.
        shared = np.zeros(bought.shape, bool)
        for item, rival in zip(*np.nonzero(self._rivals & (self._codes >= 0)), strict=True):
            shared[:, item] |= bought[:, rival] > 0
        alone = (bought > 0) & ~shared & (self._codes >= 0)
        usage = [totals["usage"][:, self._codes] * alone, bought * alone, bought]
        return Batch(columns, (Tallies.of_usage(np.array([x.sum(axis=0) for x in usage])),))

    def purchases(self, seed: int, start: int, stop: int) -> np.ndarray:
        bought = np.zeros((2 * (stop - start), len(self._codes)), np.int16)
        recruit(self._shop, self._starts, seed, 2 * start, 2 * stop, bought=bought)
        return bought.reshape(stop - start, 2, -1)

    def combinations(self, seed: int, start: int, stop: int) -> np.ndarray:
        most = int(self._shop[0].most_models) * MAX_PICKS * MAX_PICKS // 2  # in one gang
        pairs = np.zeros((most + (stop - start) * most // 4, 5), np.int32)
        recruit(self._shop, self._starts, seed, 2 * start, 2 * stop, pairs=pairs)
        return pairs[: np.count_nonzero(pairs[:, 4])]


class KungFuHosting(_Drawn):
    def __init__(self, settings: Settings, shelves: Shelves, shop: Any, line: Line) -> None:
        super().__init__(settings, shelves, shop, line)
        self.line, self.is_even = line, values_of(self._sides[:1]) == values_of(self._sides[1:])

    def play(self, seed: int, start: int, stop: int) -> Batch:
        columns, totals = self._play(seed, start, stop)
        of_a = totals[::2]
        summed = array_of(Totals, 1)[0]
        for name in ("sums", "squares"):
            summed[name] = of_a[name].sum(axis=0)
        return Batch(columns, (tallies_of(summed, 1, []),))
