"""The result of an efficiency study."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import pandas as pd

from sim.analysis.findings import counted, roughly, rows_of
from sim.analysis.intervals import Estimate, matches_to_settle
from sim.analysis.worth import FALSE_DISCOVERY_RATE
from sim.reporting.contents import Chart, Table
from sim.results.result import Result, in_pages
from sim.text import listed

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SHARES = ("worth", "low", "high", "worth_per_100_points", "survival")
_MOST_NAMED = 5
_MOST_PANELS = 2  # beside the worth, in a report, whose table has every measure
_CAPTION = (
    "How far random gangs that are built round each profile score above a half, with 95% "
    "intervals. Grey cannot be told from zero. In brackets are the models and their cost. "
    "The other panels describe, and do not rank: doing damage is not winning."
)


class EfficiencyResult(Result):
    kind = "efficiency"

    @property
    def _measures(self) -> list[str]:
        """The columns to show beside the worth. One that is all zeros has nothing to say."""
        others = [f"{name}_per_point" for name in self._facts["measures"] if name != "survival"]
        return ["survival", *(name for name in others if self.summary[name].any())]

    def _title(self) -> str:
        return "What each profile is worth at equal points"

    def _findings(self) -> list[str]:
        told = [self._headline()]
        for kind, rows in self.summary.groupby("type", sort=False):
            best, worst = rows_of(rows)[0], rows_of(rows)[-1]
            if len(rows) == 1:
                told.append(f"{_worth(best)}.")
            else:
                told.append(f"The best {kind}: {_worth(best)}. The worst: {_worth(worst)}.")
                if not rows["clear"].any():
                    told[-1] += f" No {kind} can be told from an average buy."
        if unclear := rows_of(self.summary[~self.summary["clear"]]):
            told.append(_doubt(unclear))
        return told

    def _headline(self) -> str:
        clear, profiles = self.summary[self.summary["clear"]], counted(len(self.summary), "profile")
        if clear.empty:
            return f"Of {profiles}, none is shown to be a bargain or a trap."
        told = f"Of {profiles}, by what each adds to a gang's score at equal points:"
        for noun, sign in (("bargain", 1), ("trap", -1)):
            rows = rows_of(clear[sign * clear["worth"] > 0])[::sign]
            each = listed([f"{row.name} ({row.worth:+.0%})" for row in rows], _MOST_NAMED)
            clause = (
                f"{counted(len(rows), f'clear {noun}')}, {each}" if rows else f"no clear {noun}"
            )
            told += f" {clause}{';' if sign > 0 else '.'}"
        return told

    def _charts(self) -> list[Chart]:
        return [Chart(_CAPTION, functools.partial(_draw, self.summary, self._measures))]

    def _report_charts(self) -> list[Chart]:
        measures = self._measures[:_MOST_PANELS]
        return [
            Chart(f"{kind}{which}. {_CAPTION}", functools.partial(_draw, rows, measures))
            for kind, own in self.summary.groupby("type", sort=False)
            for which, rows in in_pages(own)
        ]

    def _tables(self) -> list[Table]:
        shown = ["rank", "name", "type", "count", "points", "n", "worth", "low", "high", "clear"]
        shown += ["worth_per_100_points", *self._measures]
        return [Table("Each profile", self.summary[shown], _SHARES)]


def _draw(rows: pd.DataFrame, measures: Sequence[str]) -> "Figure":
    from sim.reporting.profile_chart import profile_chart

    return profile_chart(rows, measures)


def _worth(row: Any) -> str:
    return (
        f"{row.count} x {row.name} changes a gang's score by {row.worth:+.1%} "
        f"(95% interval {row.low:+.1%} to {row.high:+.1%}, {counted(row.n, 'match')})"
    )


def _doubt(rows: Sequence[Any]) -> str:
    told = (
        f"{listed([row.name for row in rows], 6)} cannot be told from an average buy, at a false "
        f"discovery rate of {FALSE_DISCOVERY_RATE:.0%}."
    )
    largest = max(rows, key=lambda row: abs(row.worth))
    if largest.worth == 0:
        return told
    needed = matches_to_settle(Estimate(largest.worth, largest.low, largest.high), largest.n, 0)
    return f"{told} A worth of {largest.worth:+.1%} would take {roughly(needed)} matches to show."
