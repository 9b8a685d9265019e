"""Every gang against every other."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Unpack

import pandas as pd

from sim.analysis import rating_findings, tables, tiers
from sim.analysis.counters import counter_table, cycle_table
from sim.analysis.crosstable import Crosstable
from sim.analysis.nash import nash_table
from sim.analysis.ratings import bradley_terry
from sim.errors import InputError
from sim.games import DEFAULT_GAME
from sim.results.round_robin import RoundRobinResult, both_ways
from sim.rosters import GangSource, is_no_list
from sim.running.runner import Runner
from sim.studies.pairings import Contest, Pairing, pairings_of, study_of
from sim.studies.plan import MOST_GANGS, Plan, make_plan, stock_field
from sim.studies.study import Running, Study, conduct, noting_arguments
from sim.studies.variants import order_warnings


def round_robin(
    gangs: Iterable[GangSource] | None = None,
    *,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    **running: Unpack[Running],
) -> RoundRobinResult:
    """Play `n` matches between each pair of `gangs`, which by default are the stock gangs.

    An entry that is itself a list of gangs plays as one side.
    """
    study = plan_round_robin(
        gangs, game=game, n=n, precision=precision, seed=seed, jobs=jobs, settings=settings
    )
    return conduct(study, **running)


@noting_arguments
def plan_round_robin(
    gangs: Iterable[GangSource] | None = None,
    *,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    folder: Path = Path(),
) -> Study[RoundRobinResult]:
    field = stock_field(game, settings, folder) if gangs is None else field_of(gangs)
    plan = make_plan(
        field, game, n, seed, jobs, settings, folder=folder, precision=precision, field=True
    )
    pairings = pairings_of(plan, itertools.combinations(range(len(field)), 2))
    return study_of("round_robin", plan, pairings, _play)


def field_of(gangs: Iterable[GangSource]) -> list[GangSource]:
    if is_no_list(gangs) or not isinstance(gangs, Iterable):
        raise InputError(f"gangs must be a list of gangs, not {repr(gangs)[:200]}")
    field = list(gangs)
    if not 2 <= len(field) <= MOST_GANGS:
        raise InputError(f"a round robin takes 2 to {MOST_GANGS} gangs, not {len(field)}")
    return field


def _play(plan: Plan, pairings: Sequence[Pairing], runner: Runner) -> RoundRobinResult:
    contest = Contest(plan, pairings)
    contest.play(runner)
    pairs = contest.pairs()
    both = both_ways(pairs)
    summary = pd.DataFrame(
        {"gang": label} | tables.stratified_record(both[both["a"] == label])
        for label in plan.labels
    ).sort_values("score", ascending=False, kind="stable", ignore_index=True)
    order = list(summary["gang"])
    matrix = both.pivot(index="a", columns="b", values="score").loc[order, order]
    matrix = matrix.rename_axis(index=None, columns=None)
    warnings = order_warnings(plan)
    analysis, facts = _analysis(Crosstable.of(order, pairs), plan.seed)
    ratings, shares = (analysis[name].set_index("gang") for name in ("ratings", "nash"))
    ratings = ratings.rename(columns={"low": "rating_low", "high": "rating_high"})
    summary = summary.join(ratings.assign(nash=shares["share"]), on="gang")
    summary = tiers.with_tiers(summary)
    warnings += rating_findings.unbounded_warnings(analysis["ratings"])
    own = {"summary": summary, "pairs": pairs, "matrix": matrix, **analysis, **contest.courses()}
    keys = [{"a": a, "b": b} for a, b in zip(pairs["a"], pairs["b"], strict=True)]
    return contest.result(RoundRobinResult, own, keys, facts=facts, warnings=warnings)


def _analysis(results: Crosstable, seed: int) -> tuple[dict[str, pd.DataFrame], dict[str, object]]:
    fit, (cycles, total) = bradley_terry(results), cycle_table(results)
    rankings = {
        "ratings": (fit.table, ["rating"]),
        "nash": (nash_table(results, seed), ["share", "score"]),
    }
    own = {
        name: table.sort_values(by, ascending=False, kind="stable", ignore_index=True)
        for name, (table, by) in rankings.items()
    }
    own |= {"counters": counter_table(results, seed), "cycles": cycles}
    p = None if math.isnan(fit.p) else fit.p
    return own, {"misfit": fit.misfit, "misfit_p": p, "cycles": total}
