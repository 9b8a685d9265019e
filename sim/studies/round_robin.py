"""Every gang against every other."""

import itertools
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import pandas as pd

from sim.analysis import findings, tables
from sim.analysis.agreement import Scores, rank_agreement
from sim.analysis.intervals import Estimate
from sim.errors import InputError
from sim.games import DEFAULT_GAME, get_game
from sim.games.protocol import SIDES
from sim.reporting.contents import SCORE_COLUMNS, Chart, Table
from sim.rosters import GangSource
from sim.studies.pairings import Result, pairings_of
from sim.studies.plan import DEFAULT_MATCHES, LARGEST_SEED, Plan, make_plan, whole_number

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_GANGS = 100


class RoundRobinResult(Result):
    """Also has `pairs`, a row a pairing, and `matrix`, each row's score against each column."""

    _KEYS = SIDES  # a and b are other gangs in each pairing

    def __init__(self, plan: Plan, progress: bool) -> None:
        pairings = pairings_of(plan, itertools.combinations(range(len(plan.gangs)), 2))
        super().__init__(plan, pairings, progress)
        self.pairs = self._pairs
        self.warnings += [
            f"{name} applies to gang {name[0]} of each pairing, so the order of the gangs matters."
            for name in plan.settings.given
            if name.partition(".")[0] in SIDES
        ]
        labels = plan.labels
        self.matches = self._all_matches(
            labels, a=[labels[each.a] for each in pairings], b=[labels[each.b] for each in pairings]
        )
        self._both_ways = _both_ways(self.pairs)
        standings = pd.DataFrame(
            {"gang": label}
            | tables.stratified_record(self._both_ways[self._both_ways["a"] == label])
            for label in labels
        )
        self.summary = standings.sort_values(
            "score", ascending=False, kind="stable", ignore_index=True
        )
        order = list(self.summary["gang"])
        self.matrix = self._both_ways.pivot(index="a", columns="b", values="score").loc[
            order, order
        ]
        self.matrix = self.matrix.rename_axis(index=None, columns=None)

    def agreement(self, other: "RoundRobinResult", seed: int = 0) -> Estimate:
        """Spearman's rank correlation of the gangs' scores here and in `other`.

        It has a `value`, and the `low` and `high` of a 95% bootstrap interval drawn from `seed`.
        All are missing if either round robin gives every gang the same score.
        """
        if not isinstance(other, RoundRobinResult):
            raise InputError(
                f"agreement takes a round robin's result, not a {type(other).__name__}"
            )
        seed = whole_number("seed", seed, 0, LARGEST_SEED)
        ours, theirs = self._plan, other._plan
        if odd := sorted(set(ours.labels) ^ set(theirs.labels)):
            raise InputError(
                f"the gangs must be the same, but only one result has {findings.listed(odd)}"
            )
        paired = (ours.seed, ours.n, ours.labels) == (theirs.seed, theirs.n, theirs.labels)
        one, another = (result._scores(ours.labels) for result in (self, other))
        return rank_agreement(one, another, paired, seed)

    def _scores(self, order: list[str]) -> Scores:
        number = [order.index(label) for label in self._plan.labels]
        return {
            (number[pairing.a], number[pairing.b]): tables.scores(table)
            for pairing, table in zip(self._pairings, self._tables, strict=True)
        }

    def _title(self) -> str:
        return f"Round robin of {len(self._plan.gangs)} gangs"

    def _findings(self) -> list[str]:
        best, *_, worst = self.summary.itertuples()
        ranked = list(self._both_ways.sort_values("score", kind="stable").itertuples())
        widest, closest = ranked[-1], ranked[len(ranked) // 2]
        told = [
            f"{best.gang} has the highest score against the field: {findings.percent(best)}.",
            f"{worst.gang} has the lowest: {findings.percent(worst)}.",
        ]
        if len(self.pairs) == 1:
            return [findings.verdict(str(widest.a), str(widest.b), widest)]
        return [
            *told,
            f"The most one-sided pairing: {findings.verdict(str(widest.a), str(widest.b), widest)}",
            f"The closest: {findings.verdict(str(closest.a), str(closest.b), closest)}",
        ]

    def _charts(self) -> list[Chart]:
        def draw_matrix() -> "Figure":
            from sim.reporting.charts import heat_map

            return heat_map(list(self.summary["gang"]), self._both_ways)

        def draw_standings() -> "Figure":
            from sim.reporting.charts import standings_chart

            return standings_chart(self.summary)

        return [
            Chart("Each row's score against each column, with its 95% interval.", draw_matrix),
            Chart(
                "Each gang's score against all of the others, with its 95% interval.",
                draw_standings,
            ),
        ]

    def _more_tables(self) -> list[Table]:
        return [Table("Each pairing, for gang a", self.pairs, SCORE_COLUMNS)]


def _both_ways(pairs: pd.DataFrame) -> pd.DataFrame:
    swapped = {"a": "b", "b": "a", "wins": "losses", "losses": "wins", "low": "high", "high": "low"}
    mirrored = pairs.rename(columns=swapped)
    mirrored[list(SCORE_COLUMNS)] = 1 - mirrored[list(SCORE_COLUMNS)]
    return pd.concat([pairs, mirrored], ignore_index=True)


def field_of(gangs: Iterable[GangSource] | None, game: str) -> list[GangSource]:
    if gangs is None:
        return list(get_game(game).stock_gangs())
    if isinstance(gangs, str | os.PathLike) or not isinstance(gangs, Iterable):
        raise InputError(f"gangs must be a list of gangs, not {gangs!r}")
    field = list(gangs)
    if not 2 <= len(field) <= MOST_GANGS:
        raise InputError(f"a round robin takes 2 to {MOST_GANGS} gangs, not {len(field)}")
    return field


def round_robin(
    gangs: Iterable[GangSource] | None = None,
    *,
    game: str = DEFAULT_GAME,
    n: int = DEFAULT_MATCHES,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    progress: bool = True,
) -> RoundRobinResult:
    """Play `n` matches between each pair of `gangs`, which by default are the stock gangs.

    An entry that is itself a list of gangs plays as one side.
    """
    return RoundRobinResult(
        make_plan(field_of(gangs, game), game, n, seed, jobs, settings), progress
    )
