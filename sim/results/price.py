"""The result of a price study."""

import functools
from collections.abc import Mapping
from typing import TYPE_CHECKING

import pandas as pd

from sim.analysis import price_findings, price_verdict
from sim.patches import Patch
from sim.reporting.contents import SCORE_COLUMNS, Chart, Table
from sim.results.result import Result, in_pages

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PATCH_FILE = "prices.toml"
_MOST_SYNERGIES = 15
_WORTHS = ("worth", "low", "high")


class PriceResult(Result):
    """`summary` has a row for each item and type of model, and `patch` is the proposed list."""

    kind = "price"
    currencies: pd.DataFrame
    exchanges: pd.DataFrame
    unpriced: pd.DataFrame
    synergies: pd.DataFrame
    by_condition: pd.DataFrame
    replays: pd.DataFrame
    replay_gangs: pd.DataFrame
    best_gangs: pd.DataFrame
    profiles: pd.DataFrame

    @property
    def patch(self) -> Patch:
        """The proposed list. It changes nothing if no list could be made."""
        return Patch(self._about.game, self._facts["patch"], self._facts["patch_about"])

    def _files(self) -> Mapping[str, str]:
        return {PATCH_FILE: self.patch.as_toml()} if self._facts["patch"] else {}

    def _title(self) -> str:
        return "Printed and fair costs"

    def _findings(self) -> list[str]:
        played = f"The study played {self._facts['matches']:,} matches in all."
        if not self._facts["has_scale"]:
            return [
                "No cost can be trusted: the matches do not show that a point is worth anything. "
                "Either they were too few, or more points do not help under these settings.",
                played,
            ]
        return [
            price_verdict.headline(self.summary, self.replays),
            *price_findings.of_replays(self.replays, self.summary, self.profiles),
            *price_verdict.of_proposal(self.summary),
            *self._facts.get("notes", ()),
            *price_findings.of_best_gangs(self.best_gangs),
            *price_findings.of_costs(self.summary),
            *price_verdict.of_shelves(self.summary),
            *price_findings.of_currencies(self.currencies, self.exchanges),
            *price_findings.of_synergies(self.synergies, self.summary),
            *price_findings.of_conditions(self.by_condition),
            played,
        ]

    def _charts(self) -> list[Chart]:
        def costs() -> "Figure":
            from sim.reporting.price_charts import cost_chart

            return cost_chart(self.summary)

        def replays() -> "Figure":
            from sim.reporting.price_charts import replay_chart

            return replay_chart(self.replays, self.replay_gangs)

        def conditions() -> "Figure":
            from sim.reporting.price_charts import condition_chart

            return condition_chart(self.by_condition)

        charts = [Chart("Each item's printed cost, and its fair cost with a 95% interval.", costs)]
        if len(self.replays) > 1:
            told = (
                "The scores of fresh random gangs against their own field. The bars still hold the "
                "luck of the matches, and the stated spread does not."
            )
            charts.append(Chart(told, replays))
        if len(self.by_condition):
            told = "Fair costs under other conditions. One on the diagonal is as usual."
            charts.append(Chart(told, conditions))
        return charts

    def _report_charts(self) -> list[Chart]:
        _, *others = charts = self._charts()
        priced = self.summary[self.summary["fair"].notna()]
        priced = priced.sort_values("fair", ascending=False, kind="stable")
        shelves = price_findings.shelves(self.summary)
        each = [
            Chart(
                f"Printed costs, and fair costs with 95% intervals: {shelf}{which}.",
                functools.partial(_draw_costs, rows),
            )
            for shelf in shelves.unique()
            for which, rows in in_pages(priced[shelves[priced.index] == shelf])
        ]
        return [*each, *others] if each else charts

    def _tables(self) -> list[Table]:
        shares = list(self.replays.select_dtypes(float).columns)
        summary = self.summary.drop(columns=["kind", "n"]).astype({"settle_at": "Float64"})
        summary["settle_at"] = summary["settle_at"].clip(upper=1e15).astype("Int64")
        moved = self.by_condition[self.by_condition["moved"]].drop(columns="moved")
        tables = [
            Table(
                "The spread of true win rates at each list. Pass 0 is the printed one",
                self.replays,
                shares,
                True,
            ),
            Table("What one of each currency adds to an even score", self.currencies, _WORTHS),
            Table("The rates of exchange: so many gained for one given", self.exchanges),
            Table("The strongest synergies", self.synergies[:_MOST_SYNERGIES], (), True),
            Table(
                "The best gang found at each list, against its random gangs",
                self.best_gangs,
                SCORE_COLUMNS,
            ),
            Table("The costs that move under other conditions", moved),
            Table("The sample profiles at each list", self.profiles),
            Table("What is not priced", self.unpriced),
        ]
        return [Table("Each item's cost", summary), *(x for x in tables if len(x.frame))]


def _draw_costs(rows: pd.DataFrame) -> "Figure":
    from sim.reporting.price_charts import cost_chart

    return cost_chart(rows)
