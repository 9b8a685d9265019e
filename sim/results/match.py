"""The result of one gang against another."""

from typing import TYPE_CHECKING

import pandas as pd

from sim.analysis import findings
from sim.reporting.contents import Chart, Table
from sim.results.pairings import PairingsResult
from sim.results.perils import peril_table, perils_told

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class MatchResult(PairingsResult):
    kind = "match"
    lengths: pd.DataFrame  # the `count` of matches by their length, such as `rounds`, and `winner`
    perils: pd.DataFrame  # in a game that has any, the chance of each for each `side`

    def _title(self) -> str:
        return " against ".join(self._labels)

    def _headlines(self) -> list[str]:
        a, b = self._labels
        told = [findings.verdict(a, b, next(self.summary.itertuples()))]
        if perils := self._facts.get("perils"):
            told += perils_told(self.perils, perils, a, lambda _: "")
        return told

    def _featured_tables(self) -> list[Table]:
        perils = self._facts.get("perils")
        return [
            *([peril_table(self.perils, perils)] if perils else []),
            *super()._featured_tables(),
        ]

    def _main_charts(self) -> list[Chart]:
        def draw() -> "Figure":
            from sim.reporting.charts import match_chart

            return match_chart(self.summary, self.lengths, self.lengths.columns[0])

        return [Chart("The score, and when the matches end, with 95% intervals.", draw)]
