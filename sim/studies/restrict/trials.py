"""Restricted matches, each beside the unrestricted one on the same dice."""

from collections.abc import Mapping, Sequence

import pandas as pd

from sim.analysis import tables, worth
from sim.analysis.intervals import Moments
from sim.results.exhibits import Exhibits
from sim.running.series import Series
from sim.studies.entrants import Entrant
from sim.studies.pairings import Contest, Pairing
from sim.studies.plan import Plan


class Trials(Contest):
    """The first pairings are each gang's baseline. `forbidden` has every pairing's item."""

    def __init__(self, plan: Plan, pairings: Sequence[Pairing], forbidden: Sequence[str]) -> None:
        super().__init__(plan, pairings)
        self._forbidden, self._trials = forbidden, range(len(plan.gangs), len(pairings))
        self._losses: dict[int, Moments] = {}

    def exhibits(self) -> Exhibits:
        """None, since one match cannot show what an item is worth."""
        return Exhibits()

    def loss(self, at: int) -> Moments:
        """The score lost in a pair of matches. The baseline may have played more."""
        series, baseline = self.series[at], self.series[self.pairings[at].a]
        if at not in self._losses or self._losses[at].n != series.n:
            total = squares = 0.0
            blocks = (each.blocks(["winner"], series.n) for each in (baseline, series))
            for free, barred in zip(*blocks, strict=True):
                lost = tables.scores(free) - tables.scores(barred)
                total, squares = total + lost.sum(), squares + (lost * lost).sum()
            mean = total / series.n
            self._losses[at] = Moments(series.n, mean, squares / series.n - mean * mean)
        return self._losses[at]

    def half_widths(self) -> list[float]:
        """A baseline's is the widest of its trials', so that it is never the shorter."""
        widths = [0.0] * len(self.series)
        for at in self._trials:
            row, gang = worth.worth_of([self.loss(at)]), self.pairings[at].a
            widths[at] = (row["high"] - row["low"]) / 2
            widths[gang] = max(widths[gang], widths[at])
        return widths

    def tables(self, items: Mapping[str, str]) -> dict[str, pd.DataFrame]:
        """`items` has the kind of each."""
        losses: dict[str, list[Moments]] = {item: [] for item in items}
        rows, conduct = [], []
        for at in self._trials:
            item, loss, record = self._forbidden[at], self.loss(at), self.record(at)
            losses[item].append(loss)
            rows.append(
                {"gang": self.plan.labels[self.pairings[at].a], "item": item, "kind": items[item]}
                | {"baseline": self._baseline(at), "score": record["score"]}
                | worth.worth_of([loss])
                | {"timeouts": record["timeouts"]}
            )
            conduct += self._entrant(at, forbidden=item).behaviour_rows()
        summary = [
            {"item": item, "kind": items[item], "gangs": len(each)} | worth.worth_of(each)
            for item, each in losses.items()
        ]
        return {
            "summary": worth.ranked(summary),
            "by_gang": pd.DataFrame(rows).drop(columns="p"),
            "behaviour_by_item": pd.DataFrame(conduct),
        }

    def _baseline(self, at: int) -> float:
        n, baseline = self.series[at].n, self.series[self.pairings[at].a]
        return float(sum(tables.scores(x).sum() for x in baseline.blocks(["winner"], n))) / n

    def _entrant(self, at: int, **keys: str) -> Entrant:
        plan, number = self.plan, self.pairings[at].a
        label = plan.labels[number]
        return Entrant(plan, plan.gangs[number], label, {"gang": label} | keys, [self.seat(at, 0)])

    def entrants(self) -> list[Entrant]:
        return [self._entrant(at) for at in range(len(self.plan.gangs))]

    def opponents(self, number: int) -> tuple[str, str]:
        label = self.plan.labels[self.pairings[number].a]
        if number in self._trials:
            return f"{label} without {self._forbidden[number]}", label
        return f"{label} [a]", f"{label} [b]"

    def typical(self) -> Sequence[Series]:
        return self.series[: len(self.plan.gangs)]

    def side_a(self) -> str | None:
        return None
