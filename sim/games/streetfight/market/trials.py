"""Matches between gangs that are drawn as they are played."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from sim.games.protocol import Batch, Gang, Line
from sim.games.resolving import item_tallies
from sim.games.restrictions import refuse_forbidden
from sim.games.streetfight import sheets
from sim.games.streetfight.market.shop import draw, gang_of, lines_of, stock
from sim.games.streetfight.matchup.arena import Arena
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
        refuse_forbidden(settings, lambda x: x not in MECHANICS, "gangs are drawn from every skill")
        super().__init__(settings)
        self._game, self._settings, self._shops, self._hosted = game, settings, shops, hosted

    def _inputs(self) -> tuple[object, ...]:
        return (self._shops,)

    def gangs(self, seed: int, index: int) -> tuple[Gang, Gang]:
        a, b = draw(self._shops, seed, 2 * index, 2 * index + 2, gangs=True).gangs
        own = lines_of(a, self._settings, sum(line.count for line in self._hosted))
        other = gang_of(self._game, "Random gang", b, self._settings)
        return Gang(self._game, "Random gang", (*self._hosted, *own)), other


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
        drawn = draw(self._shops, seed, 2 * start, 2 * stop, gangs=True, bought=True)
        columns, totals = self._resolve_drawn(seed, start, drawn)
        fielded = drawn.bought.sum(axis=0)[self._places]
        return Batch(columns, (item_tallies(totals["usage"].sum(axis=0), self._codes, fielded),))

    def purchases(self, seed: int, start: int, stop: int) -> np.ndarray:
        return draw(self._shops, seed, 2 * start, 2 * stop, bought=True).purchases(self._places)

    def combinations(self, seed: int, start: int, stop: int) -> np.ndarray:
        room = draw(self._shops, seed, 2 * start, 2 * stop).pair_count
        rows = draw(self._shops, seed, 2 * start, 2 * stop, pairs=room).combinations(self._places)
        return np.asarray(rows[rows[:, 2] != rows[:, 3]])


class StreetFightHosting(_Drawn):
    def __init__(self, game: str, settings: Settings, line: Line) -> None:
        super().__init__(game, settings, stock(settings, hosted=line), (line,))
        self.line = line
        self.is_even = self._has_like_players()

    def play(self, seed: int, start: int, stop: int) -> Batch:
        drawn = draw(self._shops, seed, 2 * start, 2 * stop, gangs=True)
        columns, totals = self._resolve_drawn(seed, start, drawn)
        return Batch(columns, (self._line_tallies(totals[0], 1),))
