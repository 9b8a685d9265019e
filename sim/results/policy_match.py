"""The result of one policy against another."""

from typing import TYPE_CHECKING

import pandas as pd

from sim.analysis import findings
from sim.reporting.contents import SCORE_COLUMNS, Chart, Table
from sim.results.pairings import PairingsResult

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class PolicyMatchResult(PairingsResult):
    """Also has `by_gang`. `models`, `behaviour` and `lessons` have rows for each `policy`."""

    kind = "policy_match"
    by_gang: pd.DataFrame

    def _title(self) -> str:
        return "The policy {} against {}".format(*self._facts["policies"])

    def _headlines(self) -> list[str]:
        a, b = self._facts["policies"]
        told = [findings.verdict(f"The policy {a}", b, next(self.summary.itertuples()))]
        if len(self.by_gang) > 1:
            worst, *_, best = self.by_gang.sort_values("score", kind="stable").itertuples()
            told.append(
                f"Its score runs from {findings.percent(worst)} with {worst.gang} "
                f"to {findings.percent(best)} with {best.gang}."
            )
        return told

    def _main_charts(self) -> list[Chart]:
        def draw() -> "Figure":
            from sim.reporting.charts import policy_chart

            return policy_chart(self.summary, self.by_gang)

        told = "The first policy's score with each gang against itself, with its 95% interval."
        return [Chart(told, draw)]

    def _featured_tables(self) -> list[Table]:
        title = f"The score of {self._facts['policies'][0]} with each gang"
        by_gang = [Table(title, self.by_gang, SCORE_COLUMNS, featured=True)]
        return (by_gang if len(self.by_gang) > 1 else []) + super()._featured_tables()
