"""Many pairings of many gangs, in one call to the resolver."""

from collections.abc import Sequence

import numpy as np

from sim.engine.records import array_of
from sim.games.draws import Draw
from sim.games.protocol import SIDES, Batch, Gang
from sim.games.streetfight import sheets
from sim.games.streetfight.matchup.arena import Arena
from sim.games.streetfight.packing import pack_gang
from sim.games.streetfight.restrictions import forbidden_to
from sim.settings import Settings


class Tournament(Arena):
    def __init__(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> None:
        super().__init__(settings)
        self._draw = Draw(draw)
        self._packed = array_of(sheets.Gang, len(self._draw.entrants))
        for packed, (number, side) in zip(self._packed, self._draw.entrants, strict=True):
            pack_gang(packed, gangs[number], forbidden_to(settings, SIDES[side]))

    def _inputs(self) -> tuple[object, ...]:
        return self._packed, self._draw.rows, self._draw.firsts

    def play(self, seed: int, start: int, stop: int) -> Batch:
        return self._draw.play(
            start, stop, lambda index, rows: self._resolve(seed, index, rows, self._packed)[0]
        )
