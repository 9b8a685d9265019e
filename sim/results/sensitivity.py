"""The result of trying other readings of the rulings."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import pandas as pd

from sim.analysis.findings import counted, roughly
from sim.reporting.contents import Chart, Table
from sim.results.changes import MOST_TOLD, rows_in, signed
from sim.results.result import Result
from sim.text import listed

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SHARES = ("shift", "low", "high", "matches_changed", "results_changed", "gain", "loss", "change")


class SensitivityResult(Result):
    """`summary` has a row a reading, the greatest shift first, and `gangs` each gang's change.

    `pairings` names the gangs of each `pairing` in `matches`.
    """

    kind = "sensitivity"
    gangs: pd.DataFrame
    pairings: pd.DataFrame

    def _title(self) -> str:
        return "Which rulings matter"

    def _findings(self) -> list[str]:
        rows = rows_in(self.summary)
        clear = [row for row in rows if row["clear"]]
        told = [self._headline(clear), *map(self._shift, clear[:MOST_TOLD])]
        if lesser := clear[MOST_TOLD:]:
            told.append(f"These move the scores less, but clearly: {_named(lesser)}.")
        if unclear := [row for row in rows if row["matches_changed"] and not row["clear"]]:
            told.append(self._doubt(unclear))
        if idle := [row for row in rows if not row["matches_changed"]]:
            told.append(
                f"No match at all was changed by {_named(idle)}. What they rule on never came up, "
                "or the AI never used it. With other gangs, plots or policies they may matter."
            )
        return told

    def _headline(self, clear: Sequence[Mapping[str, Any]]) -> str:
        tried = counted(self.summary["ruling"].nunique(), "ruling")
        if not clear:
            return f"Of {tried}, none is shown to move the scores, so none is shown to need errata."
        shifts: dict[str, float] = {}
        for row in clear:
            shifts.setdefault(row["ruling"].removeprefix("rulings."), row["shift"])
        each = listed([f"{name} ({shift:.1%})" for name, shift in shifts.items()], MOST_TOLD + 1)
        return (
            f"Another reading clearly moves the scores for {len(shifts)} of {tried}. By the "
            f"typical change in a pairing's score, errata would matter most for {each}."
        )

    def _shift(self, row: Mapping[str, Any]) -> str:
        told = (
            f"{_named([row])}, in place of {row['usual']}, moves a pairing's score by "
            f"{row['shift']:.1%} (95% interval {row['low']:.1%} to {row['high']:.1%})."
        )
        own = (self.gangs["ruling"] == row["ruling"]) & (self.gangs["reading"] == row["reading"])
        clear = {gang["gang"]: gang for gang in rows_in(self.gangs[own & self.gangs["clear"]])}
        for verb in ("gains", "loses"):
            if gang := clear.get(row[verb]):
                change = signed(gang["change"], gang["low"], gang["high"])
                told += f" {row[verb]} {verb} most, {change}."
        return told

    def _doubt(self, rows: Sequence[Mapping[str, Any]]) -> str:
        widest = max(rows, key=lambda row: row["high"])
        n = 4 * widest["n"] / len(self.pairings)
        return (
            f"Allowing for how many readings were tried, no shift can be told from zero for "
            f"{_named(rows, 8)}, though they change some matches. None is likely to be over "
            f"{widest['high']:.1%}, and an n of {roughly(n)} would halve the intervals."
        )

    def _charts(self) -> list[Chart]:
        def draw() -> "Figure":
            from sim.reporting.variant_charts import sensitivity_chart

            return sensitivity_chart(self.summary, [_named([x]) for x in rows_in(self.summary)])

        return [Chart("How far each reading moves a pairing's score, with a 95% interval.", draw)]

    def _tables(self) -> list[Table]:
        clear = self.gangs[self.gangs["clear"]].drop(columns=["p", "clear"])
        summary = self.summary.assign(ruling=self.summary["ruling"].str.removeprefix("rulings."))
        summary = summary.drop(columns="p")
        return [
            Table("Readings", summary, _SHARES),
            Table("Gangs that clearly gain or lose", clear, _SHARES),
        ]


def _named(rows: Sequence[Mapping[str, Any]], most: int | None = None) -> str:
    return listed([f"{x['ruling'].removeprefix('rulings.')} = {x['reading']}" for x in rows], most)
