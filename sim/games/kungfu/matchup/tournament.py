"""Many pairings of many gangs, in one call to the resolver."""

from collections.abc import Sequence

import numpy as np

from sim.engine.records import array_of
from sim.games.draws import Draw
from sim.games.kungfu import state
from sim.games.kungfu.matchup.arena import Arena
from sim.games.kungfu.packing import pack_gang
from sim.games.kungfu.restrictions import without_traits
from sim.games.protocol import SIDES, Batch, Gang
from sim.games.restrictions import forbidden_to
from sim.settings import Settings


class Tournament(Arena):
    def __init__(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> None:
        sizes = np.array([len(gang.gangs) for gang in gangs])
        super().__init__(settings, int(sizes[draw[:, :2]].sum(axis=1).max()))
        self._draw = Draw(draw)
        self._packed = array_of(state.Gang, len(self._draw.entrants))
        for row, (number, side) in enumerate(self._draw.entrants):
            gang = without_traits(gangs[number], forbidden_to(settings, SIDES[side]))
            self._packed[row] = pack_gang(gang, self._sides[side].policy)
            self._seat(self._packed[row : row + 1], side)

    def _inputs(self) -> tuple[object, ...]:
        return self._packed, self._draw.rows, self._draw.firsts

    def play(self, seed: int, start: int, stop: int) -> Batch:
        return self._draw.play(
            start,
            stop,
            lambda index, rows: self._columns(self._fixed(seed, index, rows, self._packed)),
        )
