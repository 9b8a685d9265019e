"""The matches of one Playable that have been played so far."""

import functools
import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import SimpleNamespace
from typing import cast

import numpy as np
import pandas as pd

from sim.games.protocol import Batch, Playable, Tallies
from sim.running.chunks import Fresh, Piece, Segment, added

BLOCK = 100_000  # rows that are read at once, so that memory does not grow with the matches


class Series:
    """Its matches from index `first` on. A Runner adds to them, and moves them to disk."""

    def __init__(self, playable: Playable, first: int = 0) -> None:
        self.playable, self.first, self.labels = playable, first, playable.labels
        self.n = 0
        self.tallies: tuple[Tallies, ...] = ()
        self.columns: list[str] = []
        self._parts: list[Fresh | Piece] = []
        self._counted: dict[tuple[str, object], tuple[int, int]] = {}

    @classmethod
    def stored(
        cls,
        labels: Mapping[str, Sequence[str]],
        first: int,
        columns: Sequence[str],
        pieces: Sequence[Piece],
    ) -> "Series":
        """One that can only be read, and has no tallies."""
        series = cls(cast(Playable, SimpleNamespace(labels=labels)), first)
        series.n, series.columns = sum(piece.rows for piece in pieces), list(columns)
        series._parts = list(pieces)
        return series

    def add(self, batch: Batch, last: bool = True) -> None:
        """`last` is false if more will be added before anything looks at the series."""
        self._append(Fresh(batch, last), batch.tallies)

    def restore(self, segment: Segment) -> None:
        self._append(*segment)

    def _append(self, part: Fresh | Piece, tallies: Sequence[Tallies]) -> None:
        self.tallies = added(self.tallies, tallies) if self.n else tuple(tallies)
        self.columns = self.columns or part.columns
        self._parts.append(part)
        self.n += part.rows

    def put_away(self, write: Callable[[int, Sequence[Fresh]], Piece]) -> list[Piece]:
        """Have each run that is in memory written, given its first row. Returns all the pieces."""
        pieces, row = list[Piece](), 0
        for is_fresh, parts in itertools.groupby(self._parts, lambda x: isinstance(x, Fresh)):
            run = list(parts)
            pieces += [write(row, cast(list[Fresh], run))] if is_fresh else cast(list[Piece], run)
            row += sum(part.rows for part in run)
        self._parts = list(pieces)
        return pieces

    def read(
        self, columns: Sequence[str] | None = None, start: int = 0, stop: int | None = None
    ) -> pd.DataFrame:
        """Those rows, counted from 0, with words in place of codes. By default, everything."""
        return self._in_words(self._codes(columns or self.columns, start, stop))

    def _in_words(self, codes: Mapping[str, np.ndarray]) -> pd.DataFrame:
        return pd.DataFrame(
            {
                name: pd.Categorical.from_codes(values, dtype=_dtype(tuple(self.labels[name])))
                if name in self.labels
                else values
                for name, values in codes.items()
            }
        )

    def _codes(self, columns: Sequence[str], start: int, stop: int | None) -> dict[str, np.ndarray]:
        found: dict[str, list[np.ndarray]] = {name: [] for name in columns}
        (start, stop, _), row = slice(start, stop).indices(self.n), 0
        for part in self._parts:
            # With no rows to read, the first part still gives the columns their types.
            if (row < stop and start < row + part.rows) or (start >= stop and row == 0):
                arrays = part.read(list(found))
                for name, slices in found.items():
                    slices.append(arrays[name][max(start - row, 0) : stop - row])
            row += part.rows
        return {name: np.concatenate(slices) for name, slices in found.items()}

    def blocks(
        self, columns: Sequence[str] | None = None, stop: int | None = None, unit: int = 1
    ) -> Iterator[pd.DataFrame]:
        """The rows before `stop`, a BLOCK at a time, so that two can be read side by side."""
        end, size = self.n if stop is None else stop, max(BLOCK - BLOCK % unit, unit)
        for start in range(0, end, size):
            yield self.read(columns, start, min(start + size, end))

    def count(self, column: str, value: object) -> int:
        """Of the matches with that word or number. Asking again reads only the new ones."""
        code = self.labels[column].index(value) if column in self.labels else value
        seen, total = self._counted.get((column, value), (0, 0))
        for at in range(seen, self.n, BLOCK):
            total += int((self._codes([column], at, at + BLOCK)[column] == code).sum())
        self._counted[column, value] = self.n, total
        return total

    def counts(self, *columns: str) -> pd.DataFrame:
        """The `count` of matches with each combination of those columns that occurs."""
        keys = list(dict.fromkeys(columns))
        seen, counts = self._codes(keys, 0, 0), np.zeros(0, np.int64)
        for at in range(0, self.n, BLOCK):
            block = self._codes(keys, at, at + BLOCK)
            joined = [np.concatenate([seen[key], block[key]]) for key in keys]
            counts = np.pad(counts, (0, len(block[keys[0]])), constant_values=1)
            rows, counts = _distinct(joined, counts)
            seen = dict(zip(keys, rows, strict=True))
        return self._in_words({**seen, "count": counts})


@functools.lru_cache(maxsize=256)
def _dtype(words: tuple[str, ...]) -> pd.CategoricalDtype:
    return pd.CategoricalDtype(pd.Index(words))


def _distinct(columns: list[np.ndarray], counts: np.ndarray) -> tuple[list[np.ndarray], np.ndarray]:
    """The rows in order, each once with the sum of its counts."""
    order = np.lexsort(columns[::-1])
    ordered = [column[order] for column in columns]
    firsts = np.flatnonzero(np.append(True, np.any([x[1:] != x[:-1] for x in ordered], axis=0)))
    return [column[firsts] for column in ordered], np.add.reduceat(counts[order], firsts)
