"""A result's matches, which stay in their series until they are asked for."""

import numbers
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

import numpy as np
import pandas as pd

from sim.analysis import tables
from sim.errors import InputError
from sim.running.series import BLOCK, Series

T = TypeVar("T")


class Sheet(NamedTuple):
    """A run of rows of `matches`, all with the same first columns."""

    keys: Mapping[str, Any]  # plain words or numbers
    series: Series
    replay: Callable[[int], Any] | None = None  # given a match's index


@dataclass(frozen=True)
class Ledger:
    """Sheets, read as one table."""

    sheets: Sequence[Sheet]
    battles: int = 0  # in each campaign, if the matches are the battles of campaigns
    numbered: bool = True  # whether there is a column `match`
    categories: Mapping[str, Sequence[str]] = field(default_factory=dict)  # of keys

    @property
    def columns(self) -> list[str]:
        each = ([*self._front(sheet, 0, 0), *sheet.series.columns] for sheet in self.sheets)
        return list(dict.fromkeys(name for names in each for name in names))

    def whole(self) -> pd.DataFrame:
        each = [self._read(sheet, None, 0, sheet.series.n) for sheet in self.sheets]
        return pd.concat(each, ignore_index=True)

    def blocks(self, columns: Sequence[str]) -> Iterator[pd.DataFrame]:
        """With at least those columns. Short sheets are joined, and no campaign is cut."""
        size, held, rows = BLOCK - BLOCK % (self.battles or 1), list[pd.DataFrame](), 0
        for sheet in self.sheets:
            for start in range(0, sheet.series.n, size):
                held.append(self._read(sheet, columns, start, min(start + size, sheet.series.n)))
                rows += len(held[-1])
                if rows >= size:
                    yield pd.concat(held, ignore_index=True)
                    held, rows = [], 0
        if held:
            yield pd.concat(held, ignore_index=True)

    def outcomes(self, *columns: str) -> Iterator[pd.DataFrame]:
        """Blocks with those columns, and what it takes to score any side."""
        return self.blocks([*columns, "winner", "timeout", "attacker"])

    def grouped(self, columns: Sequence[str], side: str) -> pd.DataFrame:
        return tables.grouped(self.outcomes(*columns), columns, side)

    def _read(
        self, sheet: Sheet, columns: Sequence[str] | None, start: int, stop: int
    ) -> pd.DataFrame:
        own = [name for name in sheet.series.columns if columns is None or name in columns]
        rows = sheet.series.read(own, start, stop)
        front = self._front(sheet, start, stop)
        if columns is not None:
            front = {k: v for k, v in front.items() if k in columns or k == "campaign"}
        return pd.concat([pd.DataFrame(front, rows.index), rows], axis=1) if front else rows

    def _front(self, sheet: Sheet, start: int, stop: int) -> dict[str, Any]:
        front, index = dict(sheet.keys), sheet.series.first + np.arange(start, stop)
        for name, words in self.categories.items():
            codes = np.full(len(index), words.index(front[name]))
            front[name] = pd.Categorical.from_codes(codes, pd.Index(words))
        if self.numbered:
            front["match"] = index
        if self.battles:
            front |= {"campaign": index // self.battles, "battle": index % self.battles + 1}
        return front


def find_row(row: object, runs: Sequence[tuple[T, int]]) -> tuple[T, int]:
    """Which of several runs, each given with its length, has that row, and how far into it."""
    if isinstance(row, bool) or not isinstance(row, numbers.Integral):
        raise InputError(f"row must be a whole number, not {row!r}")
    left = int(row)
    for run, length in runs:
        if 0 <= left < length:
            return run, left
        left -= length
    raise InputError(f"row must be from 0 to {sum(n for _, n in runs) - 1:,}, not {row}")
