"""From fair costs to a list that can be printed."""

from collections.abc import Collection

import numpy as np

from sim.analysis.prices import Valuation
from sim.games.market import Item

_FEWEST_TO_POOL = 5


def steadied(valuation: Valuation) -> np.ndarray:
    """The fair costs, with each doubtful trait drawn towards what its type's other traits suggest.

    This is the empirical Bayes estimate about a line through the present costs, with the variance
    of DerSimonian and Laird. It keeps a rare trait's luck out of a price list.
    """
    table = valuation.table
    costs = table["fair"].to_numpy(copy=True)
    listed = np.array([item.setting is not None for item in valuation.items])
    traits = table[listed & (table["kind"] == "trait") & (table["error"] > 0) & valuation.scaled]
    for _, rows in traits.groupby(["type", "currency"]):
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


def rounded_costs(valuation: Valuation, charged: Collection[str | None]) -> dict[Item, float]:
    """A cost for each listed item, on a smaller scale if any would be above its currency's dearest.

    An item whose setting is among the `charged` keeps a cost, unless it does clear harm that a
    player cannot avoid. Otherwise it would be taken only for its refund. Costs stay as they are in
    a currency that is not clearly worth anything.
    """
    fair, harmful = np.where(valuation.scaled, steadied(valuation), np.nan), valuation.harmful
    costs = {}
    for currency in valuation.tariff.currencies:
        name, step, dearest, *_ = currency
        listed = [at for at, x in enumerate(valuation.items) if x.setting and x.currency == name]
        scale = min(1, dearest / np.nanmax([step, *fair[listed]]))
        for at in listed:
            item = valuation.items[at]
            cost = item.cost or 0
            if not np.isnan(fair[at]):
                aim = currency.stride * scale * fair[at] + (1 - currency.stride) * cost
                cost = step * round(aim / step)
            is_flaw = item.setting not in charged or (harmful[at] and not item.optional)
            costs[item] = cost if is_flaw else max(cost, step)
    return costs
