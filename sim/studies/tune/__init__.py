"""Tuning a policy's weights by self-play."""

import dataclasses
import functools
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Unpack

import pandas as pd

from sim.analysis import findings, tuning
from sim.analysis.climbing import Space
from sim.errors import InputError
from sim.games import DEFAULT_GAME
from sim.games.policies import PolicySource
from sim.results.tune import TuneResult
from sim.rosters import GangSource
from sim.running.runner import Runner
from sim.studies.defaults import DEFAULT_POLICY, DEFAULT_TUNING_MATCHES
from sim.studies.study import Running, Study, about, conduct, noting_arguments
from sim.studies.tune.plan import TuningPlan, plan_tuning
from sim.studies.tune.self_play import SelfPlay

_AT_LIMIT = 0.5  # steps away, since a mean of points inside a range never quite reaches its end
_LONGEST_STEM = 90  # of a policy's name, to leave room for "-tuned"


def tune(
    policy: PolicySource = DEFAULT_POLICY,
    *,
    gangs: Iterable[GangSource] | None = None,
    weights: Iterable[str] | None = None,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    **running: Unpack[Running],
) -> TuneResult:
    """Improve a policy by self-play, in `n` matches at most, and score it against its start.

    By default half the matches have stock gangs and half random ones; `gangs` replaces both. Half
    are plain, and half draw whatever `settings` leaves open of the scenario. `weights` holds the
    names, or the prefixes, of those to tune.
    """
    study = plan_tune(
        policy,
        gangs=gangs,
        weights=weights,
        game=game,
        n=n,
        precision=precision,
        seed=seed,
        jobs=jobs,
        settings=settings,
    )
    return conduct(study, **running)


@noting_arguments
def plan_tune(
    policy: PolicySource = DEFAULT_POLICY,
    *,
    gangs: Iterable[GangSource] | None = None,
    weights: Iterable[str] | None = None,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    folder: Path = Path(),
) -> Study[TuneResult]:
    if precision is not None:
        raise InputError("tune takes no precision, since it plans its steps from n. Give n alone.")
    n = DEFAULT_TUNING_MATCHES if n is None else n
    asked = plan_tuning(policy, gangs, weights, game, n, seed, jobs, settings, folder)
    arguments = {"policy": asked.start, "weights": list(asked.weights)}
    return Study("tune", asked.plan, arguments, functools.partial(_play, asked))


def _play(asked: TuningPlan, runner: Runner) -> TuneResult:
    plan, start, field = asked.plan, asked.start, asked.field
    space = Space(asked.weights, start.weights)
    play = SelfPlay(plan, field, start, space)
    tuned, history, checks = play.run(runner)
    policy = dataclasses.asdict(tuned) | {
        "name": f"{start.name.removesuffix('-tuned')[:_LONGEST_STEM]}-tuned",
        "about": f"`{start.name}`, tuned by self-play with n = {plan.n} and seed {plan.seed}.",
    }
    before, after = ([each.weights[name] for name in space.names] for each in (start, tuned))
    weights = pd.DataFrame({"name": space.names, "before": before, "after": after})
    weights["move"] = (weights["after"] - weights["before"]) / space.steps
    weights["luck"] = play.climb.luck()
    weights = weights.sort_values("move", key=lambda x: -x.abs(), kind="stable", ignore_index=True)
    summary, paths = tuning.summary(checks), pd.DataFrame(play.climb.path, columns=space.names)
    history = pd.concat([history, paths * space.steps + before], axis=1)
    size = {
        "starting policy": start,
        "n": plan.n,
        "matches to tune": play.budget.training,
        "matches to check": play.budget.checking,
        "field": ", ".join(" in ".join(field.labels(part)) for part in field.parts),
    }
    policies = {"start": str(start), "tuned": policy["name"]}
    return TuneResult(
        dataclasses.replace(about(plan, size, field.gangs), policies=policies),
        {"summary": summary, "weights": weights, "history": history, "paths": paths},
        {"policy": policy, "start": str(start), "start_name": start.name},
        [*field.warnings, *tuning.warnings(checks, summary), *_limit_warnings(asked, weights)],
    )


def _limit_warnings(asked: TuningPlan, weights: pd.DataFrame) -> list[str]:
    """Of the weights that went to a limit, and not those that merely stayed near one."""
    reached = []
    for row in findings.rows_of(weights):
        weight = asked.weights[row.name]
        assert weight.limits  # or it would not be tuned
        limit = weight.limits[int(row.move > 0)]
        if abs(row.move) > _AT_LIMIT >= abs(row.after - limit) / weight.step:
            reached.append(f"{row.name} ({limit})")
    told = f"At a limit of its range, so that the best may lie beyond: {', '.join(reached)}."
    return [told] if reached else []
