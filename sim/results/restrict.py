"""The result of restricted play."""

from typing import TYPE_CHECKING

import pandas as pd

from sim.analysis import worth
from sim.reporting.contents import Chart, Table
from sim.results.pairings import PairingsResult

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_WORTH_COLUMNS = ("worth", "low", "high")


class RestrictResult(PairingsResult):
    """Also has `by_gang` and `behaviour_by_item`.

    `models`, `usage`, `behaviour` and `lessons` are side a's in the unrestricted matches.
    """

    kind = "restrict"
    by_gang: pd.DataFrame
    behaviour_by_item: pd.DataFrame
    _KEYS = ("gang", "forbidden")

    def _title(self) -> str:
        labels = self._labels
        return f"Restricted play: {labels[0] if len(labels) == 1 else f'{len(labels)} gangs'}"

    def _headlines(self) -> list[str]:
        return worth.findings(self.summary)

    def _main_charts(self) -> list[Chart]:
        def draw() -> "Figure":
            from sim.reporting.audit_charts import worth_chart

            return worth_chart(self.summary)

        return [
            Chart(
                "The score that a gang loses against itself when it is forbidden each item, with "
                "its 95% interval, averaged over the gangs that have the item. It is the worth to "
                "this AI, of all the models that have it. Other charts are of unrestricted play.",
                draw,
            )
        ]

    def _summary_table(self) -> Table:
        return Table("What each item is worth", self.summary.drop(columns="p"), _WORTH_COLUMNS)

    def _more_tables(self) -> list[Table]:
        shares = ("baseline", "score", *_WORTH_COLUMNS)
        return [Table("What each item is worth to each gang", self.by_gang, shares)]
