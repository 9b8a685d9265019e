"""The result of a sweep."""

import dataclasses
import math
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import pandas as pd

from sim.analysis import leads
from sim.analysis.findings import counted
from sim.analysis.intervals import Estimate
from sim.reporting.contents import SCORE_COLUMNS, Chart, Table
from sim.results.changes import MOST_TOLD, rows_in, saving_told, signed, to_settle
from sim.results.perils import peril_table, perils_told
from sim.results.result import Result
from sim.settings import in_words

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_CHANGE = ("change", "change_low", "change_high")


class SweepResult(Result):
    """`summary` has a row a cell. `break_even` has where the score crosses the target."""

    kind = "sweep"
    break_even: pd.DataFrame
    perils: pd.DataFrame  # in a game that has any, the chance of each for each cell and `side`

    @property
    def saving(self) -> float | None:
        """How many times as many matches the changes would take on separate dice."""
        saving: float | None = self._facts["saving"]
        return saving

    @property
    def _perils(self) -> Mapping[str, str]:
        perils: Mapping[str, str] = self._facts.get("perils", {})
        return perils

    def _title(self) -> str:
        return f"{' against '.join(self._facts['gangs'])}, by {', '.join(self._facts['axes'])}"

    def _findings(self) -> list[str]:
        crossings = rows_in(self.break_even)
        crossings.sort(key=lambda row: not row["crossings"])
        headline = f"{self._lead()} {self._range()}" if self._varied else self._range()
        told = [headline, *map(self._crossing, crossings[:MOST_TOLD])]
        if len(self._varied) == 1:  # any break-even is then part of the answer
            told = [" ".join(told)]
        if len(crossings) > MOST_TOLD:
            told.append(f"`break_even` has {len(crossings) - MOST_TOLD:,} more.")
        told += self._leads_along_words()
        if self._perils:
            gang, axes = self._facts["gangs"][0], self._facts["axes"]
            told += perils_told(
                self.perils, self._perils, gang, lambda x: f" with {_where(x, axes)}"
            )
        return [*told, *self._changes(), *saving_told(self.saving)]

    def _leading(self) -> int:
        """The second counts only if it says where the lead turns, within the range."""
        if len(self._varied) < 2:
            return 1
        if self.break_even.empty:
            return 2 if self._leads_along_words() else 1
        crossing = self.break_even[self.break_even["crossings"] > 0][["low", "high"]][:1]
        return 2 if len(crossing.dropna()) else 1

    @property
    def _varied(self) -> list[str]:
        return [axis for axis in self._facts["axes"] if self.summary[axis].nunique() > 1]

    def _lead(self) -> str:
        if len(self._varied) == 1:
            return self._started(self._along(self.summary, self._varied[0]))
        told = leads.overall(self.summary, self._facts["gangs"], self._facts["target"])
        turning = leads.turning(self.summary, self._varied, self._facts["target"])
        return f"{self._started(told)} {turning}"

    def _started(self, sentence: str) -> str:
        """With a capital, unless it begins with a name, which is left as it was written."""
        named = sentence.startswith(tuple(f"{gang} leads" for gang in self._facts["gangs"]))
        return sentence if named else sentence[0].upper() + sentence[1:]

    def _along(self, cells: pd.DataFrame, axis: str) -> str:
        """Words are taken in the order in which they were given."""
        cells = cells.sort_values(axis) if axis in self._facts["numeric"] else cells
        return leads.along(cells, axis, self._facts["gangs"], self._facts["target"])

    def _leads_along_words(self) -> list[str]:
        """In a grid. The headline speaks for the runs in which the lead never changes hands."""
        varied, lines = self._varied, []
        for axis in [x for x in varied if x not in self._facts["numeric"] and len(varied) > 1]:
            others = [other for other in varied if other != axis]
            for _, cells in self.summary.groupby(others, sort=False):
                if {1, -1} <= set(leads.leaders(cells, self._facts["target"])):
                    where = _where(rows_in(cells)[0], others)
                    lines.append(f"With {where}, {self._along(cells, axis)}")
        if rest := lines[MOST_TOLD:]:
            return [*lines[:MOST_TOLD], f"It changes hands in {counted(len(rest), 'more run')}."]
        return lines

    def _range(self) -> str:
        a, b = self._facts["gangs"]
        rows = rows_in(self.summary.sort_values("score", kind="stable"))
        least, most = (
            f"{row['score']:.1%} (95% interval {row['low']:.1%} to {row['high']:.1%}, "
            f"{counted(row['n'], 'match')}) with {_where(row, self._facts['axes'])}"
            for row in (rows[0], rows[-1])
        )
        if len(rows) == 1:
            return f"Against {b}, {a} scores {least}."
        return f"Against {b}, {a} scores from {least}, to {most}."

    def _crossing(self, row: Mapping[str, Any]) -> str:
        name, target = row["setting"], f"{100 * self._facts['target']:g}%"
        others = [axis for axis in self._facts["axes"] if axis != name]
        start = f"With {_where(row, others)}, the score" if others else "The score"
        least, most = (in_words(float(end)) for end in self.summary[name].agg(["min", "max"]))
        span = f"{name} from {least} to {most}"
        low = f"{least} or less" if math.isnan(row["low"]) else f"{row['low']:.4g}"
        high = f"{most} or more" if math.isnan(row["high"]) else f"{row['high']:.4g}"
        value = f"{name} = {row['value']:.4g}"
        if row["crossings"] == 1:
            return f"{start} crosses {target} at {value} (95% interval {low} to {high})."
        if row["crossings"]:
            return (
                f"{start} crosses {target} {row['crossings']} times, first at {value}, so there "
                f"is no one break-even. Any value from {low} to {high} may be one."
            )
        if row["verdict"] == "near":
            near = f"from {low} to {high}"
            if math.isnan(row["low"]) and math.isnan(row["high"]):
                near = "at either end"
            return f"{start} does not cross {target} for {span}, but cannot be told from it {near}."
        return f"{start} stays {row['verdict']} {target} for {span}: no break-even in this range."

    def _changes(self) -> list[str]:
        others = rows_in(self.summary)[1:]
        if not others or (len(self._varied) > 1 and any(row["clear"] for row in others)):
            return []  # in a grid, the first cell is no yardstick
        clear = [row for row in others if row["clear"]]
        row = max(clear or others, key=lambda row: abs(row["change"]))
        change = Estimate(*(row[column] for column in _CHANGE))
        where = _where(row, self._facts["axes"])
        largest = f"The largest change is {signed(*change)}, with {where}."
        if clear:
            count = f"{len(clear)} of {len(others)}"
            return [f"Cells that clearly differ from the first: {count}. {largest}"]
        return [f"No cell can be told from the first. {largest}{to_settle(change, row['pairs'])}"]

    def _charts(self) -> list[Chart]:
        def draw() -> "Figure":
            from sim.reporting.sweep_charts import sweep_chart

            facts = {key: self._facts[key] for key in ("gangs", "axes", "numeric", "target")}
            return sweep_chart(self.summary, self.break_even, **facts)

        main = Chart(
            "The first gang's score in each cell, on the same dice, with 95% intervals.", draw
        )
        return [main, *map(self._peril_chart, self._perils)]

    def _peril_chart(self, peril: str) -> Chart:
        title = f"The chance that {self._perils[peril].format(self._facts['gangs'][0])}"

        def draw() -> "Figure":
            from sim.reporting.sweep_charts import peril_chart

            cells = self.perils[self.perils["side"] == "a"]
            return peril_chart(cells, peril, title, self._facts["axes"], self._facts["numeric"])

        return Chart(f"{title}, in each cell.", draw)

    def _tables(self) -> list[Table]:
        summary = self._worded(self.summary.drop(columns=["pairs", "p"]))
        tables = [Table("Cells", summary, (*SCORE_COLUMNS, *_CHANGE))]
        if len(self.break_even):
            many = len(self.break_even) > MOST_TOLD
            tables.append(Table("Break-even", self._worded(self.break_even), featured=many))
        if self._perils:
            first = self.perils[self.perils["side"] == "a"].drop(columns="side")
            table = peril_table(self._worded(first), self._perils)
            tables.append(dataclasses.replace(table, title=f"Perils of {self._facts['gangs'][0]}"))
        return tables

    def _worded(self, table: pd.DataFrame) -> pd.DataFrame:
        """A table would round the swept values."""
        swept = [axis for axis in self._facts["axes"] if axis in table]
        words = {
            axis: ["-" if pd.isna(value) else in_words(value) for value in table[axis].tolist()]
            for axis in swept
        }
        return table.assign(**words)


def _where(row: Mapping[str, Any], axes: Iterable[str]) -> str:
    return ", ".join(f"{axis} = {in_words(row[axis])}" for axis in axes)
