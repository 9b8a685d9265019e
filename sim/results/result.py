"""What every result has in common. A result is only data, so a stored one is as good as new."""

import dataclasses
import functools
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import pandas as pd

from sim import names
from sim.errors import InputError
from sim.games.protocol import SIDES
from sim.reporting.contents import Chart, Section, Table
from sim.results.exhibits import Exhibits
from sim.results.sheets import Ledger, find_row
from sim.results.sheets import Sheet as Sheet

if TYPE_CHECKING:
    from matplotlib.figure import Figure

ROLES = ("attacker", "defender")
_MOST_ROWS = 45  # of a chart that fits a page


@dataclass(frozen=True)
class About:
    """How a study was played, in words."""

    game: str
    method: Mapping[str, str]  # what it takes to get the same numbers again
    gangs: Sequence[str]
    notes: Sequence[str]
    rulings: Mapping[str, str] = field(default_factory=dict)
    policies: Mapping[str, str] = field(default_factory=dict)
    versions: Mapping[str, str] = field(default_factory=dict)
    command: str = ""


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
        exhibits: Callable[[], Exhibits] = Exhibits,
    ) -> None:
        self._about, self._facts, self._sheets = about, facts, sheets
        self._make_exhibits = exhibits
        self.tables, self.warnings = dict(tables), list(dict.fromkeys(warnings))
        self._written: dict[str, Path] = {}  # where each of `_files` went, if it had a folder
        vars(self).update(tables)

    @functools.cached_property
    def matches(self) -> pd.DataFrame:
        """A row a match. It is read into memory only when it is asked for."""
        if not self._sheets:
            raise AttributeError(f"the result of {self.kind} keeps no matches")
        return self._ledger().whole()

    @functools.cached_property
    def _exhibits(self) -> Exhibits:
        return self._make_exhibits()

    def by(self, *columns: str, side: str = "a") -> pd.DataFrame:
        """A side's record and score, with its interval, in each group of `matches`.

        `columns` are those to group by, such as "plot". `side` is a, b, attacker or defender.
        """
        ledger = self._ledger()
        known = ledger.columns
        side = names.find(side, SIDES + ROLES if "attacker" in known else SIDES, "side")
        if any(isinstance(column, list | tuple) for column in columns):
            raise InputError("give each column as an argument of its own, not in a list")
        chosen = [names.find(column, known, "column") for column in columns]
        return ledger.grouped(list(dict.fromkeys([*self._kept_apart(side), *chosen])), side)

    def replay(self, row: int) -> Any:
        """The match in that row of `matches`, dice by dice."""
        sheet, offset = find_row(row, [(each, each.series.n) for each in self._ledger().sheets])
        if sheet.replay is None:
            raise InputError(f"row {row} of the result of {self.kind} cannot be replayed")
        return sheet.replay(sheet.series.first + offset)

    def _ledger(self) -> Ledger:
        if not self._sheets:
            raise InputError(f"the result of {self.kind} keeps no matches")
        return Ledger(self._sheets)

    def _kept_apart(self, side: str) -> Sequence[str]:
        """The keys that `by` never pools. Sheets that share dice are not independent samples."""
        return list(dict.fromkeys(name for sheet in self._sheets for name in sheet.keys))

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

        return render_brief(self._brief())

    def _section(self, title: str | None = None) -> Section:
        """All that a report shows. Unless the result was stored, this replays some matches."""
        brief, exhibits = self._brief(), self._exhibits
        return dataclasses.replace(
            brief,
            title=title or brief.title,
            charts=[*self._report_charts(), *exhibits.charts()],
            tables=[*brief.tables, *exhibits.tables()],
            samples=exhibits.samples(),
        )

    def _brief(self) -> Section:
        """What takes no replay."""
        return Section(
            title=self._title(),
            warnings=self.warnings,
            findings=self._findings(),
            leading=self._leading(),
            charts=self._charts(),
            tables=self._tables(),
            gangs=self._about.gangs,
            method=self._about.method,
            notes=self._about.notes,
            rulings=self._about.rulings,
            policies=self._about.policies,
            versions=self._about.versions,
            command=self._about.command,
        )

    def _report_charts(self) -> list[Chart]:
        """A chart that is too large for a phone or a sheet of paper comes in parts."""
        return self._charts()

    def _leading(self) -> int:
        """How many of the findings answer the study's question."""
        return 2

    def _files(self) -> Mapping[str, str]:
        """The name and text of each file that the study makes for users, such as a patch."""
        return {}

    @abstractmethod
    def _title(self) -> str: ...

    @abstractmethod
    def _findings(self) -> list[str]:
        """The headline first, which must make sense alone."""

    @abstractmethod
    def _charts(self) -> list[Chart]:
        """The main one first."""

    @abstractmethod
    def _tables(self) -> list[Table]:
        """The summary first."""


def in_pages(rows: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    """Even parts that each fit a page, with words to tell them apart."""
    count = -(-len(rows) // _MOST_ROWS)
    for number in range(count):
        which = f", part {number + 1} of {count}" if count > 1 else ""
        yield which, rows.iloc[number * len(rows) // count : (number + 1) * len(rows) // count]
