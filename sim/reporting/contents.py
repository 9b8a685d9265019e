"""What a study puts into a report."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import TYPE_CHECKING

import pandas as pd

from sim.text import padded, width

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SCORE_COLUMNS = ("score", "low", "high")


@dataclass(frozen=True)
class Chart:
    caption: str
    draw: Callable[[], "Figure"]  # put off, since matplotlib is slow to import


@dataclass(frozen=True)
class Table:
    title: str
    frame: pd.DataFrame
    percent: Sequence[str] = ()  # the columns that are shares
    featured: bool = False  # shown at once, wherever the result is

    @property
    def headings(self) -> list[str]:
        return [str(column).replace("_", " ") for column in self.frame]

    @property
    def numeric(self) -> list[bool]:
        return [pd.api.types.is_numeric_dtype(kind) for kind in self.frame.dtypes]

    @property
    def rows(self) -> list[list[str]]:
        return [
            [self._cell(column, value) for column, value in zip(self.frame, row, strict=True)]
            for row in self.frame.astype(object).itertuples(index=False)
        ]

    def _cell(self, column: object, value: object) -> str:
        if value is pd.NA or value != value:
            return "-"
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, float):
            return f"{value:.1%}" if column in self.percent else f"{value:.2f}"
        return f"{value:,}" if isinstance(value, int) else str(value)

    def as_text(self, widest: float = inf) -> str:
        """A cell wider than `widest` pushes the rest of its own row along, and no other row."""
        lines = [self.headings, *self.rows]
        widths = [
            max((size for size in map(width, column) if size <= widest), default=0)
            for column in zip(*lines, strict=True)
        ]
        return "\n".join(
            "  ".join(map(padded, line, widths, self.numeric)).rstrip() for line in lines
        )


@dataclass(frozen=True)
class Sample:
    """A replay that was kept with a result."""

    caption: str
    text: str
    page: Callable[[], str]  # the whole HTML of its replay page


@dataclass(frozen=True)
class Section:
    title: str
    warnings: Sequence[str]
    findings: Sequence[str]
    charts: Sequence[Chart]
    tables: Sequence[Table]
    gangs: Sequence[str]
    method: Mapping[str, object]  # what it takes to get the same numbers again
    notes: Sequence[str]
    leading: int = 2  # how many of its findings open a report of several studies
    samples: Sequence[Sample] = ()
    rulings: Mapping[str, str] = field(default_factory=dict)  # each as it was played
    policies: Mapping[str, str] = field(default_factory=dict)  # each side's, by name
    versions: Mapping[str, str] = field(default_factory=dict)  # of what played it
    command: str = ""  # that plays this study again
