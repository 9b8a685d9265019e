"""Many pairings of many squads, in one call to the resolver."""

from collections.abc import Sequence

import numpy as np

from sim.engine.records import array_of
from sim.games.factions import sheets
from sim.games.factions.matchup.arena import Arena
from sim.games.factions.packing import pack_gang
from sim.games.protocol import Batch, Gang
from sim.settings import Settings


class Tournament(Arena):
    def __init__(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> None:
        super().__init__(settings)
        entries, rows = np.unique(draw[:, :2], return_inverse=True)
        self._rows, self._firsts = rows.reshape(-1, 2), draw[:, 2].copy()
        self._packed = array_of(sheets.Gang, len(entries))
        for packed, entry in zip(self._packed, entries, strict=True):
            pack_gang(packed, gangs[entry])

    def _inputs(self) -> tuple[object, ...]:
        return self._packed, self._rows, self._firsts

    def play(self, seed: int, start: int, stop: int) -> Batch:
        lap, pairing = np.divmod(np.arange(start, stop), len(self._rows))
        # Pairing by pairing, since the AI's tables are kept only while the squads stay the same.
        order = np.argsort(pairing, kind="stable")
        index, rows = (self._firsts[pairing] + lap)[order], self._rows[pairing[order]]
        columns, back = self._resolve(seed, index, rows, self._packed)[0], np.argsort(order)
        return Batch({"pairing": pairing, **{name: x[back] for name, x in columns.items()}}, ())
