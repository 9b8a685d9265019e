"""Many pairings of many gangs, in one call to the resolver."""

from collections.abc import Sequence

import numpy as np

from sim.engine.records import array_of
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
        # A gang is packed once for each side that it plays on.
        entries, rows = np.unique(2 * draw[:, :2] + np.arange(2), return_inverse=True)
        self._rows, self._firsts = rows.reshape(-1, 2), draw[:, 2].copy()
        self._packed = array_of(state.Gang, len(entries))
        for row, (number, side) in enumerate(divmod(entry, 2) for entry in entries):
            gang = without_traits(gangs[number], forbidden_to(settings, SIDES[side]))
            self._packed[row] = pack_gang(gang, self._sides[side].policy)
            self._seat(self._packed[row : row + 1], side)

    def _inputs(self) -> tuple[object, ...]:
        return self._packed, self._rows, self._firsts

    def play(self, seed: int, start: int, stop: int) -> Batch:
        lap, pairing = np.divmod(np.arange(start, stop), len(self._rows))
        arguments = self._fixed(
            seed, self._firsts[pairing] + lap, self._rows[pairing], self._packed
        )
        return Batch({"pairing": pairing, **self._columns(arguments)}, ())
