"""The matches of one Playable that have been played so far."""

import operator
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

from sim.games.protocol import Batch, Playable, Tallies

BLOCK = 100_000  # rows that are read at once, so that memory does not grow with the matches


class Series:
    """Its matches from index `first` on. A Runner adds to them."""

    def __init__(self, playable: Playable, first: int = 0) -> None:
        self.playable, self.first, self.labels = playable, first, playable.labels
        self.n = 0
        self.tallies: tuple[Tallies, ...] = ()
        self._pieces: list[Mapping[str, np.ndarray]] = []

    def add(self, batch: Batch) -> None:
        self._pieces.append(batch.columns)
        added = map(operator.add, self.tallies, batch.tallies) if self.n else batch.tallies
        self.tallies = tuple(added)
        self.n += len(batch.columns["winner"])

    def read(
        self, columns: Sequence[str] | None = None, start: int = 0, stop: int | None = None
    ) -> pd.DataFrame:
        """Those rows, counted from 0, with words in place of codes. By default, everything."""
        codes = {
            name: np.concatenate([piece[name] for piece in self._pieces])[start:stop]
            for name in columns or self._pieces[0]
        }
        return pd.DataFrame(
            {
                name: pd.Categorical.from_codes(values, pd.Index(self.labels[name]))
                if name in self.labels
                else values
                for name, values in codes.items()
            }
        )

    def blocks(
        self, columns: Sequence[str] | None = None, stop: int | None = None
    ) -> Iterator[pd.DataFrame]:
        """The rows before `stop`, a BLOCK at a time, so that two can be read side by side."""
        end = self.n if stop is None else stop
        for start in range(0, end, BLOCK):
            yield self.read(columns, start, min(start + BLOCK, end))

    def counts(self, *columns: str) -> pd.DataFrame:
        """The `count` of matches with each combination of those columns that occurs."""
        keys = list(dict.fromkeys(columns))
        each = [block.groupby(keys, observed=True).size() for block in self.blocks(keys)]
        return pd.concat(each).groupby(keys, observed=True).sum().reset_index(name="count")
