"""Calling a game's compiled recruiter, which draws random gangs."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from sim.engine.jit import Entry
from sim.engine.records import Record, array_of
from sim.errors import InputError
from sim.games.resolving import call


class Drawn(NamedTuple):
    gangs: Any
    points: np.ndarray
    bought: np.ndarray  # gang x ware
    pairs: np.ndarray  # a row for each two wares that go together on a character: the gang, the two
    pair_count: int

    def purchases(self, wares: np.ndarray) -> np.ndarray:
        """As `Trials` gives them, where `wares` has each item's."""
        return self.bought[:, wares].reshape(-1, 2, len(wares))

    def combinations(self, wares: np.ndarray) -> np.ndarray:
        """Likewise."""
        pairs, item = self.pairs[: self.pair_count], np.zeros(self.bought.shape[1], int)
        item[wares] = np.arange(len(wares))
        both = np.sort(item[pairs[:, 1:]], axis=1)
        return np.column_stack([*np.divmod(pairs[:, 0], 2), both, np.ones(len(pairs), int)])


@dataclass(frozen=True)
class Recruiter:
    entry: Entry
    office: type[Record]  # its scratch space
    gang: type[Record]
    wares: int
    noun: str  # the game's word for a gang

    def __call__(
        self,
        shops: Any,
        seed: int,
        start: int,
        stop: int,
        *,
        gangs: bool = False,
        bought: bool = False,
        pairs: int = 0,
    ) -> Drawn:
        """Gangs `start` to `stop` - 1, in the forms asked for, with room for so many pairs."""
        size, job = stop - start, np.array([seed, start, 0])
        arrays = (
            array_of(self.gang, size * gangs),
            np.zeros(size, int),
            np.zeros((size * bought, self.wares), np.int16),
            np.zeros((pairs, 3), np.int32),
        )
        try:
            call(self.entry, array_of(self.office, 1), shops, job, *arrays)
        except ValueError:
            told = f"no {self.noun} that spends its points can be drawn at these costs"
            raise InputError(told) from None
        return Drawn(*arrays, int(job[2]))
