"""From what each item adds to the log-odds of winning, to what it should cost."""

import functools
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from sim.analysis.intervals import Z, discoveries, p_values
from sim.analysis.regression import Fit
from sim.analysis.worth import FALSE_DISCOVERY_RATE
from sim.games.market import Item

HELD_FIXED, NEVER_DRAWN, UNPRICED = "held fixed", "never drawn", "unpriced"
UNDERPRICED, OVERPRICED, UNCLEAR = "underpriced", "overpriced", "unclear"
_FEWEST_TO_POOL = 5
_POWER = 0.8416  # the normal deviate of four times in five


@dataclass(frozen=True)
class Valuation:
    """The fit has a coefficient for each item, and then for advantages that are not for sale.

    A point is worth whatever lets the average gang of the trials keep its cost.
    """

    items: Sequence[Item]
    fit: Fit
    held: np.ndarray  # of each item, by the average gang
    varied: np.ndarray  # whether the two sides ever differed in it
    n: int

    @functools.cached_property
    def _costs(self) -> np.ndarray:
        return np.array([item.cost for item in self.items], float)

    @property
    def _worths(self) -> np.ndarray:
        """In log-odds."""
        return self.fit.coefficients[: len(self.items)]

    @functools.cached_property
    def _weights(self) -> np.ndarray:
        """What makes the worth of a point out of the coefficients."""
        held = self.held * self.varied * [item.setting is not None for item in self.items]
        return np.asarray(held / np.nansum(held * self._costs))

    @property
    def point(self) -> float:
        """In log-odds."""
        return float(self._weights @ self._worths)

    @property
    def has_scale(self) -> bool:
        """Whether a point is clearly worth more than nothing."""
        return self.point > Z * math.sqrt(self._moments[2])

    @functools.cached_property
    def _moments(self) -> tuple[np.ndarray, np.ndarray, float]:
        """Each coefficient's variance, its covariance with the point, and the point's variance."""
        covariance = self.fit.covariance[: len(self.items), : len(self.items)]
        shared = covariance @ self._weights
        return np.diag(covariance), shared, float(self._weights @ shared)

    def _error_at(self, costs: np.ndarray) -> np.ndarray:
        """In log-odds, of each item's worth less that many points."""
        own, shared, of_point = self._moments
        return np.asarray(np.sqrt((own - 2 * costs * shared + costs**2 * of_point).clip(0)))

    def _interval(self) -> tuple[np.ndarray, np.ndarray]:
        """Fieller's, for a ratio: the costs that a test would not reject."""
        if not self.has_scale:
            return np.full(len(self.items), -np.inf), np.full(len(self.items), np.inf)
        (own, shared, of_point), worth = self._moments, self._worths
        a, b = self.point**2 - Z**2 * of_point, worth * self.point - Z**2 * shared
        reach = np.sqrt((b**2 - a * (worth**2 - Z**2 * own)).clip(0))
        return (b - reach) / a, (b + reach) / a

    @functools.cached_property
    def table(self) -> pd.DataFrame:
        """A row an item. `error` is the standard error of `fair`."""
        worth, (low, high) = self._worths, self._interval()
        with np.errstate(divide="ignore", invalid="ignore"):
            fair = worth / self.point
            error = self._error_at(fair) / abs(self.point)
            gap = (worth - self._costs * self.point) / self._error_at(self._costs)
            settle_at = np.ceil(self.n * ((Z + _POWER) / gap) ** 2)
        tested = self.varied & ~np.isnan(self._costs)
        clear = np.zeros(len(fair), bool)
        clear[tested] = discoveries(p_values(gap[tested]), FALSE_DISCOVERY_RATE) & self.has_scale
        verdict = np.select(
            [self.held == 0, ~self.varied, ~tested, ~clear, gap > 0],
            [NEVER_DRAWN, HELD_FIXED, UNPRICED, UNCLEAR, UNDERPRICED],
            OVERPRICED,
        )
        estimates = {"fair": fair, "low": low, "high": high, "error": error}
        return pd.DataFrame(
            {
                "item": [item.name for item in self.items],
                "type": [item.type for item in self.items],
                "kind": [item.kind for item in self.items],
                "printed": pd.array([item.cost for item in self.items], "Int64"),
                **{name: np.where(self.varied, x, np.nan) for name, x in estimates.items()},
                "verdict": verdict,
                "n": self.n,
                "settle_at": np.where(verdict == UNCLEAR, settle_at, np.nan),
            }
        )

    def in_points_of(self, other: "Valuation") -> pd.DataFrame:
        """The table with `other`'s worth of a point, which comes from other matches."""
        with np.errstate(divide="ignore", invalid="ignore"):
            fair = np.where(self.varied, self._worths / other.point, np.nan)
            error = np.sqrt(self._moments[0] + fair**2 * other._moments[2]) / abs(other.point)
        low, high = fair - Z * error, fair + Z * error
        return self.table.assign(fair=fair, low=low, high=high, error=error)

    @property
    def harmful(self) -> np.ndarray:
        """Which items clearly lower the chance of winning. Only those that seem to are tested."""
        z = np.minimum(self._worths / np.sqrt(self._moments[0]), 0)
        return discoveries(p_values(z), FALSE_DISCOVERY_RATE)

    @property
    def half_width(self) -> float:
        """The median, over the items of the price list."""
        rows = self.table[[item.setting is not None for item in self.items]]
        return float((rows["high"] - rows["low"]).median() / 2)


def steadied(valuation: Valuation) -> np.ndarray:
    """The fair costs, with each doubtful trait drawn towards what its type's other traits suggest.

    This is the empirical Bayes estimate about a line through the present costs, with the variance
    of DerSimonian and Laird. It keeps a rare trait's luck out of a price list.
    """
    table = valuation.table
    costs = table["fair"].to_numpy(copy=True)
    listed = np.array([item.setting is not None for item in valuation.items])
    traits = table[listed & (table["kind"] == "trait") & (table["error"] > 0)]
    for _, rows in traits.groupby("type"):
        if len(rows) > _FEWEST_TO_POOL:
            present, fair, error = rows[["printed", "fair", "error"]].to_numpy(float).T
            size = np.abs(present) + np.abs(present).mean() + 1  # a dear trait can be further out
            line = np.column_stack([1 / size, present / size])
            costs[rows.index] = size * _shrunk(fair / size, (error / size) ** 2, line)
    return costs


def _shrunk(values: np.ndarray, noise: np.ndarray, line: np.ndarray) -> np.ndarray:
    def hat(variances: np.ndarray) -> np.ndarray:
        return np.asarray(line @ np.linalg.pinv(line.T / variances @ line) @ (line.T / variances))

    plain = hat(noise)
    excess = ((values - plain @ values) ** 2 / noise).sum() - len(values) + np.trace(plain)
    real = max(0.0, excess / ((1 - np.diag(plain)) / noise).sum())
    expected = hat(noise + real) @ values
    return np.asarray(expected + real / (real + noise) * (values - expected))


def whole_costs(
    valuation: Valuation, charged: Collection[str | None], dearest: float
) -> dict[Item, int]:
    """A cost for each listed item, on a smaller scale if any would be above `dearest`.

    An item whose setting is among the `charged` keeps a cost of at least 1, unless it does clear
    harm that a player cannot avoid. Otherwise it would be taken only for its refund.
    """
    fair, harmful = steadied(valuation), valuation.harmful
    listed = [at for at, item in enumerate(valuation.items) if item.setting]
    scale = dearest / np.nanmax([dearest, *fair[listed]])
    costs = {}
    for at in listed:
        item = valuation.items[at]
        cost = (item.cost or 0) if np.isnan(fair[at]) else round(scale * fair[at])
        is_flaw = item.setting not in charged or (harmful[at] and not item.optional)
        costs[item] = cost if is_flaw else max(cost, 1)
    return costs
