"""Valuing a market's items by trials: matches between fresh random gangs."""

import functools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from sim.analysis import tables
from sim.analysis.intervals import Z, discoveries, p_values
from sim.analysis.prices import Valuation
from sim.analysis.regression import fit_scores, further_terms, in_heats
from sim.analysis.worth import FALSE_DISCOVERY_RATE
from sim.games.market import Market
from sim.running.scratch import Scratch
from sim.running.series import Series

_BLOCK = 10_000
_POINTS = ["points_of_a", "points_of_b"]


class Appraisal:
    """Gangs are not kept as they are played, but drawn again from the seed and the index."""

    def __init__(self, market: Market, seed: int, first: int) -> None:
        self.market, self.trials, self._seed = market, market.trials(), seed
        self.series = Series(self.trials, first)
        self._scratch = Scratch()
        self._valuation: Valuation | None = None

    def _blocks(self) -> Iterator[tuple[tuple[int, int, int], np.ndarray, np.ndarray]]:
        """Which matches, what side a has more of than side b, and its scores.

        After the items come the advantages of being side a and of being the cheaper gang.
        """
        start, points = self.series.first, _POINTS if self.trials.favours_the_cheaper else []
        for block in self.series.blocks(["winner", *points]):
            for at in range(0, len(block), _BLOCK):
                rows = block[at : at + _BLOCK]
                which = self._seed, start, start + len(rows)
                ahead = functools.partial(self._ahead, which, rows)
                yield which, self._scratch.array(which, ahead), tables.scores(rows)
                start += len(rows)

    def _ahead(self, which: tuple[int, int, int], rows: pd.DataFrame) -> np.ndarray:
        bought = self.trials.purchases(*which)
        terms = [bought[:, 0] - bought[:, 1], np.ones(len(rows), bought.dtype)]
        if self.trials.favours_the_cheaper:
            of_a, of_b = rows[_POINTS].to_numpy(int).T
            terms.append(np.sign(of_b - of_a).astype(bought.dtype))
        return np.column_stack(terms)

    @property
    def valuation(self) -> Valuation:
        n = self.series.n
        if self._valuation is None or self._valuation.n != n:
            varied = np.zeros(len(self.market.items), bool)

            def rows() -> Iterator[tuple[np.ndarray, np.ndarray]]:
                for _, ahead, scores in self._blocks():
                    varied[ahead[:, : len(varied)].any(axis=0)] = True
                    yield ahead, scores

            fit, held = fit_scores(rows), self.series.tallies[0].usage[2] / (2 * n)
            if self.trials.heat > 1:
                fit = in_heats(fit, rows, self.trials.heat)
            items, tariff = self.market.items, self.market.tariff
            spent = {x.name: self._mean(x.spent) for x in tariff.currencies if x.buys}
            self._valuation = Valuation(items, tariff, fit, held, varied, n, spent)
        return self._valuation

    def _mean(self, columns: Sequence[str]) -> float:
        total = sum(block.to_numpy().sum() for block in self.series.blocks(columns))
        return float(total / (self.series.n * len(columns)))

    def usage(self) -> dict[str, np.ndarray]:
        """For each item: how often one takes effect in a match, and how many were fielded."""
        uses, counted, fielded = self.series.tallies[0].usage
        return {"uses": uses / np.where(counted > 0, counted, np.nan), "fielded": fielded}

    def synergies(self) -> pd.DataFrame:
        """What two items on one model are worth beyond their own costs, where that is clear."""
        from scipy.sparse import csr_array

        items, valuation = self.market.items, self.valuation
        called, types, currencies = np.array([(x.name, x.type, x.currency) for x in items]).T
        ones, others = np.nonzero(np.triu(types[:, None] == types, 1))
        column = np.zeros((len(items), len(items)), int)
        column[ones, others] = np.arange(len(ones))

        def blocks() -> Iterator[tuple[np.ndarray, np.ndarray, Any]]:
            for which, ahead, scores in self._blocks():
                match, side, one, other, models = self.trials.combinations(*which).T
                entries = (models * (1.0 - 2 * side), (match, column[one, other]))
                yield ahead, scores, csr_array(entries, shape=(len(scores), len(ones)))

        extra, error = np.array(further_terms(valuation.fit, blocks())) / valuation.units[ones]
        table: pd.DataFrame = pd.DataFrame(
            {
                "type": types[ones],
                "currency": currencies[ones],
                "item": called[ones],
                "beside": called[others],
                "extra": extra,
                "low": extra - Z * error,
                "high": extra + Z * error,
                "n": valuation.n,
            }
        ).dropna()
        clear = discoveries(p_values((extra / error)[table.index]), FALSE_DISCOVERY_RATE)
        # By the end of the interval that is nearer zero, or a rare pair's luck would lead.
        clear &= valuation.scaled[ones][table.index]
        least = (table["extra"].abs() - Z * error[table.index]).loc[clear]
        ranked: pd.DataFrame = table.loc[least.sort_values(ascending=False, kind="stable").index]
        return ranked.reset_index(drop=True)


def moves(usual: Valuation, other: Valuation) -> pd.DataFrame:
    """Each listed item's fair cost under other conditions, beside the usual one.

    Where a currency is not clearly worth anything, an item's worth is given at its usual rate.
    """
    ours, theirs = usual.table, other.backed_by(usual)
    change, error = theirs["fair"] - ours["fair"], np.hypot(ours["error"], theirs["error"])
    whole = theirs[["item", "type", "fair", "low", "high", "n"]].assign(
        usual=ours["fair"],
        change=change,
        change_low=change - Z * error,
        change_high=change + Z * error,
        own_scale=other.scaled,
    )
    listed = np.array([item.setting is not None for item in usual.items]) & change.notna()
    clear = discoveries(p_values((change / error)[listed].to_numpy()), FALSE_DISCOVERY_RATE)
    return pd.DataFrame(whole[listed]).assign(moved=clear & usual.scaled[listed])
