"""Differences between matches that were played twice on the same dice. The pair is the sample."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.analysis import intervals
from sim.analysis.intervals import Estimate, Z
from sim.analysis.worth import FALSE_DISCOVERY_RATE
from sim.games.protocol import Row


class Paired(NamedTuple):
    """A measure before and after a change. Each array has an entry for each stratum.

    The strata, such as a field's pairings, are fixed and count alike, whatever their sizes.
    """

    n: np.ndarray
    before: np.ndarray  # the mean
    after: np.ndarray
    variance_before: np.ndarray
    variance_after: np.ndarray
    variance: np.ndarray  # of the difference
    differing: np.ndarray  # pairs whose two values are not the same

    @classmethod
    def of(
        cls, blocks: Iterable[tuple[np.ndarray, np.ndarray, np.ndarray]], strata: int = 1
    ) -> "Paired":
        """Each block has, for some pairs, the value before, the value after and the stratum."""
        sums = np.zeros((7, strata))
        for x, y, stratum in blocks:
            terms = (None, x, y, x * x, y * y, (y - x) ** 2, x != y)
            sums += [np.bincount(stratum, term, strata) for term in terms]
        n, differing = sums[0].astype(int), sums[6].astype(int)
        x, y, xx, yy, dd = sums[1:6] / n
        variances = np.maximum(0, [xx - x * x, yy - y * y, dd - (y - x) ** 2])
        return cls(n, x, y, variances[0], variances[1], variances[2], differing)

    @classmethod
    def joined(cls, parts: Sequence["Paired"]) -> "Paired":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def seen_by(self, gang: int, pairs: np.ndarray) -> "Paired":
        """A gang's own scores in its own pairings. A row of `pairs` has a stratum's two gangs."""
        as_b = pairs[:, 1] == gang
        before, after = (np.where(as_b, 1 - score, score) for score in (self.before, self.after))
        own = as_b | (pairs[:, 0] == gang)
        return Paired(*(values[own] for values in self._replace(before=before, after=after)))

    @property
    def effective_n(self) -> int:
        """Strata of one size with so many pairs in all would be as precise."""
        return round(len(self.n) ** 2 / float((1 / self.n).sum()))

    def pooled(self, variances: np.ndarray) -> float:
        return float(np.average(variances, weights=1 / self.n))

    def scores(self) -> tuple[Estimate, Estimate]:
        """Before and after, for a measure between 0 and 1."""
        before, after = (
            intervals.bounded_mean(float(mean.mean()), self.pooled(variance), self.effective_n)
            for mean, variance in (
                (self.before, self.variance_before),
                (self.after, self.variance_after),
            )
        )
        return before, after

    def change(self) -> tuple[Estimate, float]:
        """With its p-value, for a measure between 0 and 1."""
        strata = map(intervals.Moments, self.n, self.after - self.before, self.variance)
        return intervals.pooled_difference(list(strata))

    def unbounded_change(self) -> tuple[Estimate, float]:
        error = math.sqrt(self.pooled(self.variance) / self.effective_n)
        return normal(float((self.after - self.before).mean()), error, self.effective_n)


def normal(mean: float, error: float, n: int) -> tuple[Estimate, float]:
    """The interval and the p-value of a mean with that standard error."""
    if n < intervals.FEWEST_FOR_NORMAL:
        return Estimate(mean, math.nan, math.nan), 1.0
    p = math.erfc(abs(mean) / error / math.sqrt(2)) if error else float(mean == 0)
    return Estimate(mean, mean - Z * error, mean + Z * error), p


def saving(pairs: Paired) -> float | None:
    """How many times as many matches the changes would take on separate dice, if any changed."""
    moved = pairs.variance > 0
    apart = (pairs.variance_before + pairs.variance_after)[moved].sum()
    return float(apart / pairs.variance[moved].sum()) if moved.any() else None


def change_row(pairs: Paired) -> Row:
    """`to_settle` is the number of pairs in each stratum that would show a change of this size."""
    (before, after), (change, p) = pairs.scores(), pairs.change()
    needed = intervals.matches_to_settle(change, pairs.effective_n, 0) / len(pairs.n)
    unsettled = change.low <= 0 <= change.high and abs(change.value) > 1e-12
    return {
        "n": int(pairs.n.sum()),
        **before.columns("before"),
        **after.columns("after"),
        **{"change": change.value, "low": change.low, "high": change.high, "p": p},
        "to_settle": float(math.ceil(needed)) if unsettled else math.nan,
    }


def flagged(rows: Iterable[Row]) -> pd.DataFrame:
    """`clear` marks the rows whose `p` tells them from zero, allowing for how many there are."""
    table = pd.DataFrame(rows)
    return table.assign(clear=intervals.discoveries(table["p"].to_numpy(), FALSE_DISCOVERY_RATE))
