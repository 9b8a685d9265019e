"""Many pairings of many gangs, in one call to the resolver."""

from collections.abc import Sequence

import numpy as np

from sim.games.fight.matchup.arena import Arena
from sim.games.fight.matchup.packing import members_of
from sim.games.protocol import SIDES, Batch, Gang
from sim.games.restrictions import forbidden_to
from sim.settings import Settings


class Tournament(Arena):
    def __init__(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> None:
        # A gang is packed once for each side that it plays on.
        entries, rows = np.unique(2 * draw[:, :2] + np.arange(2), return_inverse=True)
        seated = (divmod(entry, 2) for entry in entries)
        teams = [
            members_of(gangs[gang], forbidden_to(settings, SIDES[side])) for gang, side in seated
        ]
        super().__init__(settings, teams)
        self._rows, self._firsts = rows.reshape(-1, 2), draw[:, 2].copy()

    def _inputs(self) -> tuple[object, ...]:
        return self._rows, self._firsts

    def play(self, seed: int, start: int, stop: int) -> Batch:
        lap, pairing = np.divmod(np.arange(start, stop), len(self._rows))
        order = np.argsort(pairing, kind="stable")  # so that each pairing is loaded once
        arguments = self._fixed(
            seed, (self._firsts[pairing] + lap)[order], self._rows[pairing[order]]
        )
        back = np.argsort(order)
        columns = {name: column[back] for name, column in self._columns(arguments).items()}
        return Batch({"pairing": pairing, **columns}, ())
