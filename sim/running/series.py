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

    @property
    def columns(self) -> list[str]:
        return list(self._pieces[0]) if self._pieces else []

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
        self, columns: Sequence[str] | None = None, stop: int | None = None, unit: int = 1
    ) -> Iterator[pd.DataFrame]:
        """The rows before `stop`, a BLOCK at a time, so that two can be read side by side."""
        end, size = self.n if stop is None else stop, max(BLOCK - BLOCK % unit, unit)
        for start in range(0, end, size):
            yield self.read(columns, start, min(start + size, end))

    def count(self, column: str, value: object) -> int:
        """Of the matches with that word or number."""
        return sum(int((block[column] == value).sum()) for block in self.blocks([column]))

    def counts(self, *columns: str) -> pd.DataFrame:
        """The `count` of matches with each combination of those columns that occurs."""
        keys = list(dict.fromkeys(columns))
        each = [block.groupby(keys, observed=True).size() for block in self.blocks(keys)]
        return pd.concat(each).groupby(keys, observed=True).sum().reset_index(name="count")
