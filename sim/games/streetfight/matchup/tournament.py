"""Many pairings of many gangs, in one call to the resolver."""

from collections.abc import Sequence

import numpy as np

from sim.engine.records import array_of
from sim.games.protocol import SIDES, Batch, Gang
from sim.games.streetfight import sheets
from sim.games.streetfight.matchup.arena import Arena
from sim.games.streetfight.packing import pack_gang
from sim.games.streetfight.restrictions import forbidden_to
from sim.settings import Settings


class Tournament(Arena):
    def __init__(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> None:
        super().__init__(settings)
        # A gang is packed once for each side that it plays on.
        entries, rows = np.unique(2 * draw[:, :2] + np.arange(2), return_inverse=True)
        self._rows, self._firsts = rows.reshape(-1, 2), draw[:, 2].copy()
        self._packed = array_of(sheets.Gang, len(entries))
        for packed, entry in zip(self._packed, entries, strict=True):
            pack_gang(packed, gangs[entry // 2], forbidden_to(settings, SIDES[entry % 2]))

    def _inputs(self) -> tuple[object, ...]:
        return self._packed, self._rows, self._firsts

    def play(self, seed: int, start: int, stop: int) -> Batch:
        lap, pairing = np.divmod(np.arange(start, stop), len(self._rows))
        fixtures = self._fixtures(seed, self._firsts[pairing] + lap, self._rows[pairing])
        return Batch({"pairing": pairing, **self._resolve(fixtures, self._packed)[0]}, ())
