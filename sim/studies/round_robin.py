"""Every gang against every other."""

import itertools
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from sim.analysis import findings, intervals
from sim.errors import InputError
from sim.games import DEFAULT_GAME, get_game
from sim.games.protocol import SIDES, Row
from sim.reporting.contents import SCORE_COLUMNS, Chart, Table
from sim.rosters import GangSource
from sim.studies.plan import DEFAULT_MATCHES, Plan, make_plan
from sim.studies.result import Result

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_GANGS = 100


class RoundRobinResult(Result):
    """Also has `pairs`, a row a pairing, and `matrix`, each row's score against each column."""

    def __init__(self, plan: Plan, progress: bool) -> None:
        pairings = list(itertools.combinations(range(len(plan.gangs)), 2))
        super().__init__(plan, pairings, progress)
        self.pairs = self._pairs
        self.warnings += [
            f"{name} applies to gang {name[0]} of each pairing, so the order of the gangs matters."
            for name in plan.settings.given
            if name.partition(".")[0] in SIDES
        ]
        self.matches = pd.concat(self._tables, ignore_index=True)
        self.matches.insert(0, "match", np.add.outer(self._starts(), np.arange(plan.n)).ravel())
        for column, side in enumerate("ab"):
            codes = np.repeat([pairing[column] for pairing in pairings], plan.n)
            self.matches.insert(
                column, side, pd.Series(pd.Categorical.from_codes(codes, pd.Index(plan.labels)))
            )
        self._both_ways = _both_ways(self.pairs)
        standings = pd.DataFrame(self._standing(label) for label in plan.labels)
        self.summary = standings.sort_values(
            "score", ascending=False, kind="stable", ignore_index=True
        )
        order = list(self.summary["gang"])
        self.matrix = self._both_ways.pivot(index="a", columns="b", values="score").loc[
            order, order
        ]
        self.matrix = self.matrix.rename_axis(index=None, columns=None)

    def _standing(self, label: str) -> Row:
        """Opponents are fixed, not drawn, so only the variance within each pairing counts."""
        own = self._both_ways[self._both_ways["a"] == label]
        totals = {
            name: int(own[name].sum()) for name in ("n", "wins", "draws", "losses", "timeouts")
        }
        variance = ((own["wins"] + own["draws"] / 4) / own["n"] - own["score"] ** 2).mean()
        score = intervals.bounded_mean(own["score"].mean(), variance, totals["n"])
        return {"gang": label, **totals, **dict(zip(SCORE_COLUMNS, score, strict=True))}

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
