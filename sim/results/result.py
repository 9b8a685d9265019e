"""What every result has in common. A result is only data, so a stored one is as good as new."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import numpy as np
import pandas as pd

from sim.reporting.contents import Chart, Section, Table
from sim.running.series import Series

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True)
class About:
    """How a study was played, in words."""

    game: str
    method: Mapping[str, str]  # what it takes to get the same numbers again
    gangs: Sequence[str]
    notes: Sequence[str]


class Sheet(NamedTuple):
    """A run of rows of `matches`, all with the same first columns."""

    keys: Mapping[str, Any]  # plain words or numbers
    series: Series
    replay: Callable[[int], Any] | None = None  # given a match's index


class Result(ABC):
    """Each of `tables` is also an attribute, and one is `summary`. `warnings` are sentences.

    A subclass adds no state. What is no table goes in `facts`, as values that JSON can hold.
    """

    kind: ClassVar[str]
    summary: pd.DataFrame

    def __init__(
        self,
        about: About,
        tables: Mapping[str, pd.DataFrame],
        facts: Mapping[str, Any],
        warnings: Iterable[str],
        sheets: Sequence[Sheet] = (),
    ) -> None:
        self._about, self._facts, self._sheets = about, facts, sheets
        self.tables, self.warnings = dict(tables), list(dict.fromkeys(warnings))
        vars(self).update(tables)

    @functools.cached_property
    def matches(self) -> pd.DataFrame:
        """A row a match. It is read into memory only when it is asked for."""
        if not self._sheets:
            raise AttributeError(f"the result of {self.kind} keeps no matches")
        parts = []
        for keys, series, _ in self._sheets:
            index = pd.DataFrame({**keys, "match": series.first + np.arange(series.n)})
            parts.append(pd.concat([index, series.read()], axis=1))
        return pd.concat(parts, ignore_index=True)

    def plot(self) -> "Figure":
        """The result's main chart."""
        return self._charts()[0].draw()

    def __repr__(self) -> str:
        warnings = [f"Warning: {warning}" for warning in self.warnings]
        summary, *others = self._tables()
        more = [f"\n{each.title}\n{each.as_text()}" for each in others if each.featured]
        return "\n".join([*warnings, *self._findings(), "", summary.as_text(), *more])

    def _repr_html_(self) -> str:
        from sim.reporting.page import render_brief

        return render_brief(self._section())

    def _section(self, title: str | None = None) -> Section:
        return Section(
            title=title or self._title(),
            warnings=self.warnings,
            findings=self._findings(),
            charts=self._charts(),
            tables=self._tables(),
            gangs=self._about.gangs,
            method=self._about.method,
            notes=self._about.notes,
        )

    def _files(self) -> Mapping[str, str]:
        """The name and text of each file that the study makes for users, such as a patch."""
        return {}

    @abstractmethod
    def _title(self) -> str: ...

    @abstractmethod
    def _findings(self) -> list[str]: ...

    @abstractmethod
    def _charts(self) -> list[Chart]:
        """The main one first."""

    @abstractmethod
    def _tables(self) -> list[Table]:
        """The summary first."""
