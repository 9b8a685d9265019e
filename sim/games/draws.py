"""The draw of a tournament: which gangs must be packed, and which of them meet in each match."""

from collections.abc import Callable

import numpy as np

from sim.games.protocol import Batch
from sim.games.resolving import Columns


class Draw:
    """`Game.tournament` says what a row of `draw` holds.

    `entrants` has each gang to pack, by its number and its side. Unless it is packed `by_side`, it
    is there once, as side 0.
    """

    def __init__(self, draw: np.ndarray, by_side: bool = True) -> None:
        entries, rows = np.unique(2 * draw[:, :2] + np.arange(2) * by_side, return_inverse=True)
        self.entrants = [divmod(int(entry), 2) for entry in entries]
        self.rows, self.firsts = rows.reshape(-1, 2), draw[:, 2].copy()

    def play(
        self, start: int, stop: int, resolve: Callable[[np.ndarray, np.ndarray], Columns]
    ) -> Batch:
        """`resolve` gets each match's index, and its two places among the entrants."""
        lap, pairing = np.divmod(np.arange(start, stop), len(self.rows))
        # Pairing by pairing, since a resolver may keep what it has worked out for two gangs.
        order = np.argsort(pairing, kind="stable")
        columns = resolve((self.firsts[pairing] + lap)[order], self.rows[pairing[order]])
        back = np.argsort(order)
        return Batch({"pairing": pairing, **{name: x[back] for name, x in columns.items()}}, ())
