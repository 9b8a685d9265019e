"""Matches between gangs that are drawn as they are played."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from sim.engine.records import values_of
from sim.errors import InputError
from sim.games.casts.drawing import Drawn
from sim.games.protocol import SIDES, Batch, Gang, Line, Tallies
from sim.games.restrictions import forbidden_to
from sim.games.streetfight import sheets
from sim.games.streetfight.market.shop import draw, gang_of, lines_of, stock
from sim.games.streetfight.matchup.arena import Arena, tallies_of
from sim.games.streetfight.restrictions import MECHANICS
from sim.games.streetfight.terms import GUN, SPECIAL, USES, WEAPON, Gun, Rule
from sim.settings import Settings

# For each run of wares, the usage count of its first. The others' uses cannot be told apart.
_COUNTED = (
    (sheets.SHIELD, sheets.SHIELD + 1, Rule.SHIELD),
    (sheets.SPECIAL_GUN, sheets.HAND_WEAPON, SPECIAL),
    (sheets.HAND_WEAPON, sheets.SKILL, WEAPON),
    (sheets.SKILL, sheets.DOUBLED, 0),
    (sheets.FIRST_GUN + Gun.RIFLE, sheets.SECOND_GUN, GUN + Gun.RIFLE),
)


class _Drawn(Arena):
    """Match i is between gangs 2i and 2i + 1."""

    heat = 1

    def __init__(self, game: str, settings: Settings, shops: Any, hosted: Sequence[Line]) -> None:
        barred = [name for side in SIDES for name in forbidden_to(settings, side)]
        if skills := [name for name in barred if name not in MECHANICS]:
            raise InputError(
                f"gangs are drawn from every skill, so {skills[0]} cannot be forbidden"
            )
        super().__init__(settings)
        self._game, self._settings, self._shops, self._hosted = game, settings, shops, hosted

    def _inputs(self) -> tuple[object, ...]:
        return (self._shops,)

    def gangs(self, seed: int, index: int) -> tuple[Gang, Gang]:
        a, b = draw(self._shops, seed, 2 * index, 2 * index + 2, gangs=True).gangs
        own = lines_of(a, self._settings, sum(line.count for line in self._hosted))
        other = gang_of(self._game, "Random gang", b, self._settings)
        return Gang(self._game, "Random gang", (*self._hosted, *own)), other

    def _play(
        self, seed: int, start: int, stop: int, bought: bool = False
    ) -> tuple[dict[str, np.ndarray], Any, Drawn]:
        drawn = draw(self._shops, seed, 2 * start, 2 * stop, gangs=True, bought=bought)
        rows = np.arange(len(drawn.gangs)).reshape(-1, 2)
        fixtures = self._fixtures(seed, np.arange(start, stop), rows)
        columns, totals = self._resolve(fixtures, drawn.gangs)
        points = {f"points_of_{side}": drawn.points[at::2] for at, side in enumerate(SIDES)}
        return columns | points, totals, drawn


class StreetFightTrials(_Drawn):
    favours_the_cheaper = False

    def __init__(self, game: str, settings: Settings, places: Sequence[int]) -> None:
        """`places` has each item's place in the table of classes and wares."""
        super().__init__(game, settings, stock(settings, for_trials=True), ())
        self._places = np.array(places)
        ranks, wares = np.divmod(self._places, sheets.WARES)
        self._codes = np.full(len(places), -1)
        for first, end, code in _COUNTED:
            run = (first <= wares) & (wares < end)
            self._codes[run] = ranks[run] * USES + code + wares[run] - first

    def play(self, seed: int, start: int, stop: int) -> Batch:
        columns, totals, drawn = self._play(seed, start, stop, bought=True)
        fielded, counted = drawn.bought.sum(axis=0)[self._places], self._codes >= 0
        uses = totals["usage"].sum(axis=0)[self._codes] * counted
        return Batch(columns, (Tallies.of_usage(np.array([uses, fielded * counted, fielded])),))

    def purchases(self, seed: int, start: int, stop: int) -> np.ndarray:
        bought = draw(self._shops, seed, 2 * start, 2 * stop, bought=True).bought
        return bought[:, self._places].reshape(stop - start, 2, -1)

    def combinations(self, seed: int, start: int, stop: int) -> np.ndarray:
        room = draw(self._shops, seed, 2 * start, 2 * stop).pair_count
        pairs = draw(self._shops, seed, 2 * start, 2 * stop, pairs=room).pairs
        item = np.zeros(self._places.max() + 1, int)
        item[self._places] = np.arange(len(self._places))
        both = np.sort(item[pairs[:, 1:]], axis=1)
        rows = np.column_stack([*np.divmod(pairs[:, 0], 2), both, np.ones(room, int)])
        return np.asarray(rows[both[:, 0] != both[:, 1]])


class StreetFightHosting(_Drawn):
    def __init__(self, game: str, settings: Settings, line: Line) -> None:
        super().__init__(game, settings, stock(settings, hosted=line), (line,))
        self.line = line
        self.is_even = values_of(self._players[:1]) == values_of(self._players[1:])

    def play(self, seed: int, start: int, stop: int) -> Batch:
        columns, totals, _ = self._play(seed, start, stop)
        return Batch(columns, (tallies_of(totals[0], 1, []),))
