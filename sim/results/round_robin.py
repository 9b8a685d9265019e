"""The result of every gang against every other."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from sim.analysis import findings, rating_findings, tables, tiers
from sim.analysis.agreement import Scores, rank_agreement
from sim.analysis.intervals import Estimate
from sim.errors import InputError
from sim.games.protocol import SIDES
from sim.reporting.contents import SCORE_COLUMNS, Chart, Table
from sim.results.pairings import PairingsResult
from sim.text import listed

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_NAMED = 6


class RoundRobinResult(PairingsResult):
    """Also has `pairs`, a row a pairing, and `matrix`, each row's score against each column.

    `ratings`, `nash` and `counters` have a row a gang, and `cycles` one for each of the clearest.
    """

    kind = "round_robin"
    pairs: pd.DataFrame
    matrix: pd.DataFrame
    ratings: pd.DataFrame
    nash: pd.DataFrame
    counters: pd.DataFrame
    cycles: pd.DataFrame
    _KEYS = SIDES  # a and b are other gangs in each pairing

    @property
    def misfit(self) -> float:
        """By how much the ratings miss a pairing's true score, as a root mean square."""
        return float(self._facts["misfit"])

    @property
    def misfit_p(self) -> float | None:
        """The p-value of the ratings' being the whole truth. Two gangs cannot test it."""
        p: float | None = self._facts["misfit_p"]
        return p

    def _categories(self) -> Mapping[str, Sequence[str]]:
        return dict.fromkeys(SIDES, self._labels)

    def agreement(self, other: "RoundRobinResult", seed: int = 0) -> Estimate:
        """Spearman's rank correlation of the gangs' scores here and in `other`.

        It has a `value`, and the `low` and `high` of a 95% bootstrap interval drawn from `seed`.
        All are missing if either round robin gives every gang the same score.
        """
        if not isinstance(other, RoundRobinResult):
            raise InputError(
                f"agreement takes a round robin's result, not a {type(other).__name__}"
            )
        if isinstance(seed, bool) or not isinstance(seed, int | np.integer) or seed < 0:
            raise InputError(f"seed must be a whole number from 0 up, not {seed!r}")
        if odd := sorted(set(self._labels) ^ set(other._labels)):
            raise InputError(f"the gangs must be the same, but only one result has {listed(odd)}")
        ours, theirs = (
            (each._facts["seed"], list(each.pairs["n"]), each._labels) for each in (self, other)
        )
        one, another = (each._scores(self._labels) for each in (self, other))
        return rank_agreement(one, another, ours == theirs, seed)

    def _scores(self, order: list[str]) -> Scores:
        return {
            (order.index(keys["a"]), order.index(keys["b"])): map(
                tables.scores, series.blocks(["winner"])
            )
            for keys, series, _ in self._sheets
        }

    def _title(self) -> str:
        return f"Round robin of {len(self._labels)} gangs"

    def _headlines(self) -> list[str]:
        best, *_, worst = self.summary.itertuples()
        ranked = list(both_ways(self.pairs).sort_values("score", kind="stable").itertuples())
        widest, closest = ranked[-1], ranked[len(ranked) // 2]
        told = [
            f"{best.gang} has the highest score against the field: {findings.percent(best)}."
            f"{self._rivals()} {worst.gang} has the lowest: {findings.percent(worst)}.",
            self._standing(),
        ]
        if self.misfit_p is None:  # there is one pairing
            return [findings.verdict(str(widest.a), str(widest.b), widest)]
        return [
            *told,
            *tiers.findings(self.summary),
            f"The most one-sided pairing: {findings.verdict(str(widest.a), str(widest.b), widest)}",
            f"The closest: {findings.verdict(str(closest.a), str(closest.b), closest)}",
            *rating_findings.of_ratings(self.ratings, self.misfit, self.misfit_p),
            *rating_findings.of_mixture(self.nash),
            *rating_findings.of_counters(self.counters),
            *rating_findings.of_cycles(self.cycles, self._facts["cycles"]),
        ]

    def _rivals(self) -> str:
        """Those who may well be the true leader."""
        best, *others = findings.rows_of(self.summary)
        close = [row.gang for row in others if row.high >= best.low]
        return f" Its interval overlaps that of {listed(close, _MOST_NAMED)}." if close else ""

    def _standing(self) -> str:
        rows = findings.rows_of(self.summary)
        groups = {
            "Clearly above an even score": [row for row in rows if row.low > 0.5],
            "Clearly below an even score": [row for row in rows[::-1] if row.high < 0.5],
            "Not told from even": [row for row in rows if row.low <= 0.5 <= row.high],
        }
        return " ".join(
            f"{name}: {listed([f'{x.gang} ({x.score:.0%})' for x in some], _MOST_NAMED)}."
            for name, some in groups.items()
            if some
        )

    def _main_charts(self) -> list[Chart]:
        def draw_matrix() -> "Figure":
            from sim.reporting.charts import heat_map

            return heat_map(list(self.summary["gang"]), both_ways(self.pairs))

        def draw_standings() -> "Figure":
            from sim.reporting.charts import standings_chart

            return standings_chart(self.summary)

        def draw_ratings() -> "Figure":
            from sim.reporting.rating_charts import ratings_chart

            return ratings_chart(self.ratings)

        def draw_mixture() -> "Figure":
            from sim.reporting.rating_charts import nash_chart

            return nash_chart(self.nash)

        return [
            Chart("Each row's score against each column, with its 95% interval.", draw_matrix),
            Chart(
                "The tier list: each gang's score against the others, with its 95% interval.",
                draw_standings,
            ),
            Chart("Each gang's rating on the Elo scale, with its 95% interval.", draw_ratings),
            Chart("The mix of gangs that no gang beats, with 95% intervals.", draw_mixture),
        ]

    def _more_tables(self) -> list[Table]:
        shares = ("share", "share_low", "share_high", "in_mixture", "confidence", *SCORE_COLUMNS)
        more = [
            Table("Each pairing, for gang a", self.pairs, SCORE_COLUMNS),
            Table("The Nash mixture, and each gang's score against it", self.nash, shares),
            Table("Each gang's best counter, and that counter's score", self.counters, shares),
            Table("Cycles, with the score of the weakest link", self.cycles, SCORE_COLUMNS),
        ]
        return [table for table in more if len(table.frame)]

    def _summary_table(self) -> Table:
        whole = {
            name: self.summary[name].round().replace([np.inf, -np.inf], np.nan).astype("Int64")
            for name in ("rating", "rating_low", "rating_high")
        }
        return Table("Scores", self.summary.assign(**whole), (*SCORE_COLUMNS, "nash"))


def both_ways(pairs: pd.DataFrame) -> pd.DataFrame:
    swapped = {"a": "b", "b": "a", "wins": "losses", "losses": "wins", "low": "high", "high": "low"}
    mirrored = pairs.rename(columns=swapped)
    mirrored[list(SCORE_COLUMNS)] = 1 - mirrored[list(SCORE_COLUMNS)]
    return pd.concat([pairs, mirrored], ignore_index=True)
