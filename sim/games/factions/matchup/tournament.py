"""Many pairings of many squads, in one call to the resolver."""

from collections.abc import Sequence

import numpy as np

from sim.engine.records import array_of
from sim.games.draws import Draw
from sim.games.factions import sheets
from sim.games.factions.matchup.arena import Arena
from sim.games.factions.packing import pack_gang
from sim.games.protocol import Batch, Gang
from sim.settings import Settings


class Tournament(Arena):
    def __init__(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> None:
        super().__init__(settings)
        self._draw = Draw(draw, by_side=False)
        self._packed = array_of(sheets.Gang, len(self._draw.entrants))
        for packed, (number, _) in zip(self._packed, self._draw.entrants, strict=True):
            pack_gang(packed, gangs[number])

    def _inputs(self) -> tuple[object, ...]:
        return self._packed, self._draw.rows, self._draw.firsts

    def play(self, seed: int, start: int, stop: int) -> Batch:
        return self._draw.play(
            start, stop, lambda index, rows: self._resolve(seed, index, rows, self._packed)[0]
        )
