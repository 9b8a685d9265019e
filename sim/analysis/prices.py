"""From what each item adds to the log-odds of winning, to what it should cost."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from sim.analysis.intervals import Z, discoveries, p_values
from sim.analysis.ratios import Ratios
from sim.analysis.regression import Fit
from sim.analysis.worth import FALSE_DISCOVERY_RATE
from sim.games.market import Currency, Item, Tariff

HELD_FIXED, NEVER_DRAWN, UNPRICED = "held fixed", "never drawn", "unpriced"
UNDERPRICED, OVERPRICED, UNCLEAR = "underpriced", "overpriced", "unclear"
_POWER = 0.8416  # the normal deviate of four times in five


def cost_column(costs: Iterable[float | None]) -> Any:
    """Of whole numbers if they all are."""
    listed = list(costs)
    return pd.array(listed, "Float64" if any((cost or 0) % 1 for cost in listed) else "Int64")


@dataclass(frozen=True)
class Valuation:
    """The fit has a coefficient for each item, and then for advantages that are not for sale.

    One of a currency is worth whatever lets the average gang of the trials keep its cost.
    """

    items: Sequence[Item]
    tariff: Tariff
    fit: Fit
    held: np.ndarray  # of each item, by the average gang
    varied: np.ndarray  # whether the two sides ever differed in it
    n: int
    spent: Mapping[str, float] = field(default_factory=dict)  # of each currency that `buys`

    @functools.cached_property
    def _costs(self) -> np.ndarray:
        return np.array([item.cost for item in self.items], float)

    @functools.cached_property
    def _baskets(self) -> dict[str, np.ndarray]:
        """For each currency, how much of each item one of it buys."""
        currencies = self.tariff.currencies
        own = {each.name: self._basket(each) for each in currencies if not each.pegged_to}
        return {each.name: own[each.pegged_to or each.name] for each in currencies}

    def _basket(self, currency: Currency) -> np.ndarray:
        held = self.held * self.varied
        if currency.buys:
            held = held * [item.type == currency.buys for item in self.items]
            return np.asarray(held / self.spent[currency.name])
        sold = np.array([x.currency == currency.name and x.kind != "placebo" for x in self.items])
        listed = sold & [item.setting is not None for item in self.items]
        held = held * (listed if listed.any() else sold)
        return np.asarray(held / (np.nansum(held * self._costs) or np.inf))

    def _ratios(self, above: Sequence[np.ndarray], below: Sequence[np.ndarray]) -> Ratios:
        """Each is so much of each item."""
        size = len(self.items)
        tops, bottoms = (np.reshape(each, (-1, size)) for each in (above, below))
        return Ratios.of(
            tops, bottoms, self.fit.coefficients[:size], self.fit.covariance[:size, :size]
        )

    @functools.cached_property
    def _fair(self) -> Ratios:
        units = [self._baskets[item.currency] for item in self.items]
        return self._ratios(list(np.eye(len(self.items))), units)

    @property
    def units(self) -> np.ndarray:
        """For each item, the log-odds that one of its currency is worth."""
        return self._fair.bottom

    @property
    def scaled(self) -> np.ndarray:
        """For each item, whether its currency is clearly worth more than nothing."""
        return self._fair.is_bounded

    @property
    def has_scale(self) -> bool:
        """Whether any cost of the price list can be trusted."""
        return bool(self.scaled[[item.setting is not None for item in self.items]].any())

    @functools.cached_property
    def table(self) -> pd.DataFrame:
        """A row an item. `error` is the standard error of `fair`."""
        ratios, (low, high) = self._fair, self._fair.interval()
        with np.errstate(divide="ignore", invalid="ignore"):
            fair = ratios.top / ratios.bottom
            error = ratios.error_at(fair) / abs(ratios.bottom)
            gap = (ratios.top - self._costs * ratios.bottom) / ratios.error_at(self._costs)
            settle_at = np.ceil(self.n * ((Z + _POWER) / gap) ** 2)
        tested = self.varied & ~np.isnan(self._costs)
        clear = np.zeros(len(fair), bool)
        clear[tested] = discoveries(p_values(gap[tested]), FALSE_DISCOVERY_RATE)
        verdict = np.select(
            [self.held == 0, ~self.varied, ~tested, ~(clear & self.scaled), gap > 0],
            [NEVER_DRAWN, HELD_FIXED, UNPRICED, UNCLEAR, UNDERPRICED],
            OVERPRICED,
        )
        estimates = {"fair": fair, "low": low, "high": high, "error": error}
        return pd.DataFrame(
            {
                "item": [item.name for item in self.items],
                "type": [item.type for item in self.items],
                "kind": [item.kind for item in self.items],
                "currency": [item.currency for item in self.items],
                "printed": cost_column(item.cost for item in self.items),
                **{name: np.where(self.varied, x, np.nan) for name, x in estimates.items()},
                "verdict": verdict,
                "n": self.n,
                "settle_at": np.where(verdict == UNCLEAR, settle_at, np.nan),
            }
        )

    def currencies(self) -> pd.DataFrame:
        """The score that one more of each adds to an even match."""
        baskets = list(self._baskets.values())
        ones = self._ratios(baskets, baskets)
        worth, half = ones.top / 4, Z * np.sqrt(ones.top_variance) / 4
        estimates = {"worth": worth, "low": worth - half, "high": worth + half}
        return pd.DataFrame({"currency": list(self._baskets), **estimates, "n": self.n})

    def exchanges(self) -> pd.DataFrame:
        """How many of `gained` are worth one of `given`."""
        names = (item.name for item in self.items)
        known = dict(zip(names, np.eye(len(self.items)), strict=True)) | self._baskets
        table = pd.DataFrame(list(self.tariff.exchanges), columns=["given", "gained", "printed"])
        rates = self._ratios(*([known[x] for x in table[end]] for end in ("given", "gained")))
        low, high = rates.interval()
        with np.errstate(divide="ignore", invalid="ignore"):
            estimates = {"fair": rates.top / rates.bottom, "low": low, "high": high}
        return table.astype({"given": str, "gained": str, "printed": float}).assign(
            **estimates, n=self.n
        )

    def backed_by(self, other: "Valuation") -> pd.DataFrame:
        """The table, with `other`'s worth for any currency that is not clearly worth anything."""
        ours, theirs = self._fair, other._fair
        with np.errstate(divide="ignore", invalid="ignore"):
            fair = np.where(self.varied, ours.top / theirs.bottom, np.nan)
            error = np.sqrt(ours.top_variance + fair**2 * theirs.bottom_variance)
            error /= abs(theirs.bottom)
        lent = {"fair": fair, "low": fair - Z * error, "high": fair + Z * error, "error": error}
        return self.table.assign(
            **{name: np.where(self.scaled, self.table[name], x) for name, x in lent.items()}
        )

    @property
    def harmful(self) -> np.ndarray:
        """Which items clearly lower the chance of winning. Only those that seem to are tested."""
        with np.errstate(divide="ignore", invalid="ignore"):
            z = np.minimum(self._fair.top / np.sqrt(self._fair.top_variance), 0)
        return discoveries(p_values(z), FALSE_DISCOVERY_RATE)

    @property
    def half_width(self) -> float:
        """The median, over the items of the price list."""
        rows = self.table[[item.setting is not None for item in self.items]]
        return float((rows["high"] - rows["low"]).median() / 2)
