"""The strongest gang against a field, and the gang that does best against that one."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Unpack

import pandas as pd

from sim import names
from sim.analysis.findings import MANY_TIMEOUTS
from sim.errors import InputError
from sim.games import DEFAULT_GAME
from sim.games.protocol import Gang, Row
from sim.games.workshop import Limits
from sim.results.exhibits import Exhibits
from sim.results.optimize import BEST, COUNTER, RIVAL, RUNNER_UP, OptimizeResult
from sim.running.runner import Runner
from sim.settings import Settings
from sim.studies.defaults import DEFAULT_SEARCH_MATCHES
from sim.studies.optimize.brief import (
    Brief,
    Gangs,
    Names,
    Owned,
    limits_of,
    ready,
    starters_of,
    with_field,
)
from sim.studies.optimize.evolution import Search, evolve
from sim.studies.optimize.finals import Final
from sim.studies.optimize.racing import Track
from sim.studies.plan import make_plan
from sim.studies.study import Running, Study, about, conduct, noting_arguments
from sim.studies.variants import gang_warnings

_FINALS, _COUNTER = 0.1, 0.3  # of the budget
_LEAST_BUDGET = 2000
_MOST_FINALS = 6  # the best, three runners-up, and the counter twice; and then any rivals
# Where each stage's matches are numbered from, far enough apart that none shares another's dice.
_DUEL_DICE, _SEARCH_DICE, _COUNTER_DICE = 1 << 40, 2 << 40, 3 << 40
_HISTORY = {
    "search": str,
    "generation": int,
    "matches": int,
    "n": int,
    "score": float,
    "margin": float,
}


def optimize(
    field: Gangs = None,
    *,
    theme: Names = None,
    require: Names = (),
    ban: Names = (),
    owned: Owned = None,
    start: Gangs = (),
    rivals: Gangs = (),
    counter: bool = True,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    **running: Unpack[Running],
) -> OptimizeResult:
    """Search for the strongest legal gang against `field`: the stock gangs, "random" or a list.

    Its models come from the book's lists in `theme`, and from those `owned`. Some model has each
    trait in `require`, and none has any in `ban`. The search also begins from the gangs in `start`,
    while `rivals` are only scored beside the winner. Of the limits, only `ban` binds the counter.
    `n` is the whole budget of matches, and `precision` applies to the final scores.
    """
    study = plan_optimize(
        field,
        theme=theme,
        require=require,
        ban=ban,
        owned=owned,
        start=start,
        rivals=rivals,
        counter=counter,
        game=game,
        n=n,
        precision=precision,
        seed=seed,
        jobs=jobs,
        settings=settings,
    )
    return conduct(study, **running)


@noting_arguments
def plan_optimize(
    field: Gangs = None,
    *,
    theme: Names = None,
    require: Names = (),
    ban: Names = (),
    owned: Owned = None,
    start: Gangs = (),
    rivals: Gangs = (),
    counter: bool = True,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | Settings | None = None,
    folder: Path = Path(),
) -> Study[OptimizeResult]:
    if not isinstance(counter, bool):
        raise InputError(f"counter must be true or false, not {counter!r}")
    usual = DEFAULT_SEARCH_MATCHES
    plan = make_plan(
        [], game, n, seed, jobs, settings, 0, folder, precision=precision, usual_n=usual
    )
    workshop = plan.game.workshop()
    asked = limits_of(plan.game, theme, require, ban, owned)
    builder = workshop.builder(plan.settings, asked)
    limits = builder.limits
    plan = with_field(plan, field)
    starters, changed = starters_of(plan, builder, start)
    others = ready(plan, "rivals", rivals)
    laps = 2 * len(plan.gangs) * (_MOST_FINALS + len(others))
    least = max(_LEAST_BUDGET + 100 * len(starters), round(laps / _FINALS))
    if n is not None and n < least:
        raise InputError(
            f"n is the whole budget of matches, and this search needs {least:,} or more, not {n:,}"
        )
    doubts = gang_warnings(replace(plan, gangs=(*plan.gangs, *others)))
    plan = replace(plan, warnings=(*plan.warnings, *doubts, *changed))
    free = workshop.builder(plan.settings, Limits(ban=limits.ban)) if counter else None
    budget = min(plan.n, usual) if n is None else plan.n
    brief = Brief(plan, budget, builder, free, starters, others)
    arguments = vars(limits) | {"start": starters, "rivals": others, "counter": counter}
    return Study("optimize", plan, arguments | {"budget": budget}, functools.partial(_play, brief))


def _play(brief: Brief, runner: Runner) -> OptimizeResult:
    plan, rng = brief.plan, Random(f"search {brief.plan.seed}")
    for_counter = int(brief.budget * _COUNTER) if brief.counter_builder else 0
    track = Track(runner, plan, plan.gangs, 0, _SEARCH_DICE, rng)
    budget = int(brief.budget * (1 - _FINALS)) - for_counter
    searches = {BEST: evolve(track, brief.builder, brief.start, budget, rng, "Searching")}
    found, played = searches[BEST].ranked, track.played
    best = replace(found[0], name="Best")
    finals = [Final(plan, BEST, best, plan.gangs, 0)]
    if free := brief.counter_builder:
        # The best gang keeps side a, so that settings for one side mean what they did.
        track = Track(runner, plan, [best], 1, _COUNTER_DICE, rng)
        start = [free.repair(gang, rng) for gang in found]
        searches[COUNTER] = evolve(track, free, start, for_counter, rng, "Countering")
        counter, played = (
            replace(searches[COUNTER].ranked[0], name="Counter"),
            played + track.played,
        )
        finals.append(Final(plan, COUNTER, counter, [best], 1, _DUEL_DICE))
        finals.append(Final(plan, COUNTER, counter, plan.gangs, 0))
    taken = ["Best", "Counter", *(f"Runner-up {place}" for place in range(1, len(found)))]
    labels = names.told_apart([*taken, *(gang.name for gang in brief.rivals)], "{} ({})")[2:]
    for number, (gang, label) in enumerate(
        zip([*found[1:], *brief.rivals], labels, strict=True), 1
    ):
        role = RUNNER_UP if number < len(found) else RIVAL
        finals.append(Final(plan, role, replace(gang, name=label), plan.gangs, 0))
    reached = True
    for done, final in enumerate(finals):
        reached &= final.play(runner, plan, (plan.n - played) // (len(finals) - done))
        played += final.series.n
    return _result(brief, searches, finals, played, reached, runner.progress)


def _result(
    brief: Brief,
    searches: Mapping[str, Search],
    finals: Sequence[Final],
    played: int,
    reached: bool,
    progress: bool,
) -> OptimizeResult:
    plan, limits, write = brief.plan, brief.builder.limits, brief.plan.game.workshop().write
    scores = pd.DataFrame(final.row() for final in finals)
    behind = scores["role"] == RUNNER_UP
    history = [{"search": role} | row for role, each in searches.items() for row in each.history]
    tables = {
        "summary": scores[~behind].reset_index(drop=True),
        "runners_up": scores[behind].reset_index(drop=True),
        "opponents": pd.DataFrame(row for final in finals for row in final.rows_by_opponent()),
        "history": pd.DataFrame(history, columns=list(_HISTORY)).astype(_HISTORY),
        "rosters": pd.DataFrame(row for gang in _found(finals) for row in _roster(gang)),
    }
    facts = {
        "gangs": {gang.name: write(gang) for gang in _found(finals)},
        "tried": searches[BEST].tried,
        "played": played,
    }
    warnings = [*plan.warnings, *_stalling(tables["summary"], plan.game.timeout_rule)]
    if not reached:
        warnings.append(
            f"The precision of {plan.precision:g} was not reached, since n = {plan.n:,} ran out."
        )
    owned = [f"{line.count} x {line.name}" for line in limits.owned or ()]
    asked = {key: ", ".join(value) for key, value in (vars(limits) | {"owned": owned}).items()}
    size = {"n": brief.budget, "matches played": played} | {k: v for k, v in asked.items() if v}
    told, exhibits = (
        about(plan, size, _found(finals)),
        functools.partial(_samples, finals, progress),
    )
    return OptimizeResult(told, tables, facts, warnings, (), exhibits)


def _samples(finals: Sequence[Final], progress: bool) -> Exhibits:
    """The best gang against the field, and the counter against the best gang."""
    best, duel = finals[0], [final for final in finals if final.role == COUNTER][:1]
    wanted = [(best, True), (best, False), *((final, True) for final in duel)]
    return Exhibits([kept for final, won in wanted for kept in final.typical(won, progress)])


def _found(finals: Sequence[Final]) -> list[Gang]:
    return list(dict.fromkeys(final.gang for final in finals if final.role != RIVAL))


def _roster(gang: Gang) -> list[Row]:
    return [
        {"gang": gang.name, "count": x.count, "name": x.name, "points": x.points}
        | {"model": x.description}
        for x in gang.lines
    ]


def _stalling(summary: pd.DataFrame, rule: str) -> list[str]:
    return [
        f"{row['timeouts'] / row['n']:.1%} of the matches of {row['gang']} against "
        f"{row['against']} timed out. {rule} Its score may come from stalling, not from fighting."
        for row in summary.to_dict("records")
        if row["timeouts"] > MANY_TIMEOUTS * row["n"]
    ]
