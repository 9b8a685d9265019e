"""The result of one gang against another."""

from typing import TYPE_CHECKING

import pandas as pd

from sim.analysis import findings
from sim.reporting.contents import Chart
from sim.results.pairings import PairingsResult

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class MatchResult(PairingsResult):
    kind = "match"
    lengths: pd.DataFrame  # the `count` of matches by their length, such as `rounds`, and `winner`

    def _title(self) -> str:
        return " against ".join(self._labels)

    def _headlines(self) -> list[str]:
        a, b = self._labels
        return [findings.verdict(a, b, next(self.summary.itertuples()))]

    def _main_charts(self) -> list[Chart]:
        def draw() -> "Figure":
            from sim.reporting.charts import match_chart

            return match_chart(self.summary, self.lengths, self.lengths.columns[0])

        return [Chart("The score with its 95% interval, and when the matches end.", draw)]
