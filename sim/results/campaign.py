"""The result of campaigns between two gangs."""

import dataclasses
from typing import TYPE_CHECKING

import pandas as pd

from sim.analysis import findings, snowball
from sim.reporting.contents import SCORE_COLUMNS, Chart, Table
from sim.results.pairings import PairingsResult

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class CampaignResult(PairingsResult):
    """Also has `by_battle`: the effect of the first battle on each later one.

    The campaign is the sample of every interval. Those of `models` err on the wide side.
    """

    kind = "campaign"
    by_battle: pd.DataFrame
    score_by_battle: pd.DataFrame

    def _title(self) -> str:
        return f"{' against '.join(self._labels)}, in campaigns of {self._facts['battles']}"

    def _headlines(self) -> list[str]:
        (a, b), row = self._labels, next(self.summary.itertuples())
        return [
            *snowball.findings(a, self._facts["carried"], row, self.by_battle),
            f"Over all battles, {a} scores {findings.percent(row, 'campaign')} against {b}.",
        ]

    def _main_charts(self) -> list[Chart]:
        def draw() -> "Figure":
            from sim.reporting.charts import campaign_chart

            a = self._labels[0]
            return campaign_chart(a, self._facts["carried"], self.by_battle, self.summary)

        return [
            Chart(
                "Each later battle, by the result of the first, with 95% intervals. "
                "The legend counts the campaigns, which are the samples.",
                draw,
            )
        ]

    def _efficiency_chart(self) -> Chart:
        chart = super()._efficiency_chart()
        told = "The intervals count a whole campaign as one match, so they err on the wide side."
        return dataclasses.replace(chart, caption=f"{chart.caption} {told}")

    def _summary_table(self) -> Table:
        each = self.by_battle.astype({"battle": str})
        rows = pd.concat([each, self.summary.assign(battle="all later")], ignore_index=True)
        shares = ["after_win", "after_loss", "difference", "low", "high"]
        leads = {
            "lead_after_win": f"{self._facts['carried']} lead after win",
            "lead_after_loss": "lead after loss",
        }
        rows = rows.assign(low=rows["difference_low"], high=rows["difference_high"])
        return Table(
            f"The score of {self._labels[0]}, by the result of the first battle",
            rows[["battle", *shares, *leads]].rename(columns=leads),
            shares,
        )

    def _more_tables(self) -> list[Table]:
        title = f"The score of {self._labels[0]} in each battle"
        return [Table(title, self.score_by_battle, SCORE_COLUMNS)]
