"""Campaigns between two gangs: does an early win snowball?"""

import dataclasses
from collections.abc import Mapping
from typing import TYPE_CHECKING

import pandas as pd

from sim.analysis import findings, snowball, tables
from sim.games import DEFAULT_GAME
from sim.reporting.contents import SCORE_COLUMNS, Chart, Table
from sim.rosters import GangSource
from sim.studies.pairings import Result, pairings_of
from sim.studies.plan import DEFAULT_BATTLES, DEFAULT_MATCHES, Plan, campaign_length, make_plan

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class CampaignResult(Result):
    """Also has `by_battle`: the effect of the first battle on each later one.

    The campaign is the sample of every interval. Those of `models` err on the wide side.
    """

    def __init__(self, plan: Plan, progress: bool) -> None:
        super().__init__(plan, pairings_of(plan, [(0, 1)]), progress)
        assert plan.game.carried  # or there would be no plan
        self.matches, self._carried = self._tables[0], plan.game.carried
        of_a, of_b = (self.matches[column].to_numpy() for column in self._carried.columns)
        shape = (plan.n, plan.battles)
        overall, self.by_battle = snowball.effects(
            tables.scores(self.matches).reshape(shape), (of_a - of_b).reshape(shape)
        )
        self.summary = self._pairs.assign(n=plan.n, **overall)
        self.summary.insert(3, "battles", plan.battles)

    def _title(self) -> str:
        return f"{' against '.join(self._plan.labels)}, in campaigns of {self._plan.battles}"

    def _size(self) -> dict[str, object]:
        return {"campaigns": self._plan.n, "battles in each": self._plan.battles}

    def _findings(self) -> list[str]:
        (a, b), row = self._plan.labels, next(self.summary.itertuples())
        return [
            *snowball.findings(a, self._carried.name, row, self.by_battle),
            f"Over all battles, {a} scores {findings.percent(row, 'campaign')} against {b}.",
        ]

    def _charts(self) -> list[Chart]:
        def draw() -> "Figure":
            from sim.reporting.charts import campaign_chart

            a = self._plan.labels[0]
            return campaign_chart(a, self._carried.name, self.by_battle, self.summary)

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
            "lead_after_win": f"{self._carried.name} lead after win",
            "lead_after_loss": "lead after loss",
        }
        rows = rows.assign(low=rows["difference_low"], high=rows["difference_high"])
        return Table(
            f"The score of {self._plan.labels[0]}, by the result of the first battle",
            rows[["battle", *shares, *leads]].rename(columns=leads),
            shares,
        )

    def _more_tables(self) -> list[Table]:
        title = f"The score of {self._plan.labels[0]} in each battle"
        return [Table(title, self.by("battle"), SCORE_COLUMNS)]


def campaign(
    a: GangSource,
    b: GangSource,
    *,
    battles: int = DEFAULT_BATTLES,
    game: str = DEFAULT_GAME,
    n: int = DEFAULT_MATCHES,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    progress: bool = True,
) -> CampaignResult:
    """Play `n` campaigns of so many `battles`, each side carrying over what the game lets it.

    The result's `difference` is gang a's score in the later battles after it won the first, less
    its score in them after it lost the first.
    """
    plan = make_plan([a, b], game, n, seed, jobs, settings, campaign_length(battles))
    return CampaignResult(plan, progress)
