"""Matches between squads that are drawn as they are played."""

import functools
import operator
from abc import abstractmethod
from typing import Any

import numpy as np

from sim.games.casts.drawing import Drawn
from sim.games.factions import terms, wares
from sim.games.factions.market.items import ware_types
from sim.games.factions.market.recruiter import DRAWING
from sim.games.factions.market.shop import draw, lines_of, open_shop
from sim.games.factions.market.stock import yardstick_pistol
from sim.games.factions.matchup.arena import Arena
from sim.games.protocol import Batch, Gang, Line, Tallies
from sim.games.resolving import Columns, item_tallies, joined
from sim.settings import Settings

_AT_ONCE = 500  # matches, since a packed squad is large
_PAIRS_A_MATCH = 350  # is nearly always room enough


class _Drawn(Arena):
    """Match i is between squads 2i and 2i + 1."""

    heat = 1

    def __init__(self, game: str, settings: Settings, shops: Any) -> None:
        super().__init__(settings)
        self._game, self._settings, self._shops = game, settings, shops

    def _inputs(self) -> tuple[object, ...]:
        # Stored matches hold no squads, so they are good only while the same ones are drawn.
        return self._shops, DRAWING.digest

    @abstractmethod
    def _tallies(self, totals: Any, drawn: Drawn) -> Tallies: ...

    def gangs(self, seed: int, index: int) -> tuple[Gang, Gang]:
        packed = draw(self._shops, seed, 2 * index, 2 * index + 2, gangs=True).gangs
        a, b = (Gang(self._game, "Random squad", lines_of(x, self._settings)) for x in packed)
        return a, b

    def play(self, seed: int, start: int, stop: int) -> Batch:
        starts = range(start, max(stop, start + 1), _AT_ONCE)
        parts, tallies = zip(
            *(self._play(seed, at, min(at + _AT_ONCE, stop)) for at in starts), strict=True
        )
        return Batch(joined(parts), (functools.reduce(operator.add, tallies),))

    def _play(self, seed: int, start: int, stop: int) -> tuple[Columns, Tallies]:
        drawn = draw(self._shops, seed, 2 * start, 2 * stop, gangs=True, bought=True)
        columns, totals = self._resolve_drawn(seed, start, drawn)
        return columns, self._tallies(totals, drawn)


class FactionsTrials(_Drawn):
    favours_the_cheaper = False

    def __init__(self, game: str, settings: Settings) -> None:
        super().__init__(game, settings, open_shop(settings, for_trials=True))
        self._wares = np.array(list(ware_types()))
        # Only weapons and armor have counts of their own, and the Sidearm shares its pistol's.
        self._codes = self._wares - wares.WEAPON + terms.WEAPON
        shared = self._wares == wares.WEAPON + yardstick_pistol()
        self._codes[(self._wares < wares.WEAPON) | shared] = -1

    def _tallies(self, totals: Any, drawn: Drawn) -> Tallies:
        fielded = drawn.bought.sum(axis=0)[self._wares]
        return item_tallies(totals["usage"].sum(axis=0), self._codes, fielded)

    def purchases(self, seed: int, start: int, stop: int) -> np.ndarray:
        return draw(self._shops, seed, 2 * start, 2 * stop, bought=True).purchases(self._wares)

    def combinations(self, seed: int, start: int, stop: int) -> np.ndarray:
        squads = (self._shops, seed, 2 * start, 2 * stop)
        drawn = draw(*squads, pairs=_PAIRS_A_MATCH * (stop - start))
        if drawn.pair_count > len(drawn.pairs):
            drawn = draw(*squads, pairs=drawn.pair_count)
        return drawn.combinations(self._wares)


class FactionsHosting(_Drawn):
    def __init__(self, game: str, settings: Settings, line: Line) -> None:
        super().__init__(game, settings, open_shop(settings, hosted=line))
        self.line = line
        self.is_even = self._has_like_players()

    def _tallies(self, totals: Any, drawn: Drawn) -> Tallies:
        return self._line_tallies(totals[0], 1)

    def gangs(self, seed: int, index: int) -> tuple[Gang, Gang]:
        a, b = super().gangs(seed, index)
        return Gang(a.game, a.name, (self.line, *a.lines[1:])), b
