"""One gang against another."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Unpack

import pandas as pd

from sim.games import DEFAULT_GAME
from sim.results.match import MatchResult
from sim.rosters import GangSource
from sim.running.runner import Runner
from sim.studies.outcomes import peril_rows
from sim.studies.pairings import Contest, Pairing, pairings_of, study_of
from sim.studies.plan import Plan, make_plan
from sim.studies.study import Running, Study, conduct, noting_arguments


def match(
    a: GangSource,
    b: GangSource,
    *,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    **running: Unpack[Running],
) -> MatchResult:
    """Play `n` matches. The score is gang a's share of the wins, a draw counting as half.

    A list of gangs plays as one side.
    `jobs` is the number of threads, by default one for each core. It never changes the result.
    """
    study = plan_match(
        a, b, game=game, n=n, precision=precision, seed=seed, jobs=jobs, settings=settings
    )
    return conduct(study, **running)


@noting_arguments
def plan_match(
    a: GangSource,
    b: GangSource,
    *,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    folder: Path = Path(),
) -> Study[MatchResult]:
    plan = make_plan([a, b], game, n, seed, jobs, settings, folder=folder, precision=precision)
    return study_of("match", plan, pairings_of(plan, [(0, 1)]), _play)


def _play(plan: Plan, pairings: Sequence[Pairing], runner: Runner) -> MatchResult:
    contest = Contest(plan, pairings)
    contest.play(runner)
    lengths = contest.series[0].counts(plan.game.length, "winner")
    tables = {"summary": contest.pairs(), "lengths": lengths, **contest.courses()}
    if perils := peril_rows(plan.game, contest.series[0]):
        tables["perils"] = pd.DataFrame(perils)
    return contest.result(MatchResult, tables, facts={"perils": dict(plan.game.perils)})
