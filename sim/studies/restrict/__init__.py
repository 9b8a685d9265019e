"""Restricted play: what a side loses when it is forbidden a mechanic or a trait."""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Unpack

from sim import names
from sim.errors import InputError
from sim.games import DEFAULT_GAME
from sim.results.restrict import RestrictResult
from sim.running.runner import Runner
from sim.settings import resolve
from sim.studies.forbidding import items_of, traits_of_the_book
from sim.studies.mirrors import Field, mirror_plan, without_clashes
from sim.studies.pairings import Pairing, pairings_of, study_of
from sim.studies.plan import Plan
from sim.studies.restrict.trials import Trials
from sim.studies.study import Running, Study, conduct, noting_arguments

_SETTING = "a.forbid"
_NOTHING = "none"  # what is forbidden in the baseline


def restrict(
    gangs: Field = None,
    *,
    forbid: str | Sequence[str] | None = None,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    **running: Unpack[Running],
) -> RestrictResult:
    """Play each of `gangs` against itself, with side a forbidden each item of `forbid` in turn.

    By default these are the stock gangs, and every mechanic and trait that they have. An item's
    worth is the score lost over `n` matches, beside the same `n` with nothing forbidden.
    """
    study = plan_restrict(
        gangs,
        forbid=forbid,
        game=game,
        n=n,
        precision=precision,
        seed=seed,
        jobs=jobs,
        settings=settings,
    )
    return conduct(study, **running)


@noting_arguments
def plan_restrict(
    gangs: Field = None,
    *,
    forbid: str | Sequence[str] | None = None,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    folder: Path = Path(),
) -> Study[RestrictResult]:
    given = without_clashes(settings, [_SETTING], "the study sets it, from its own `forbid`")
    plan = mirror_plan(gangs, game, n, precision, seed, jobs, given, folder)
    items = _chosen_items(plan, forbid) if _SETTING in plan.settings.known else {}
    if not items:
        raise InputError("there is nothing to forbid. Name a mechanic or a trait in `forbid`.")
    baselines = pairings_of(plan, [(number, number) for number in range(len(plan.gangs))])
    held = [items_of(plan.game, [gang]) for gang in plan.gangs]
    trials = [(x, item) for x in baselines for item in items if names.lookup(item, held[x.a])]
    restricted = [x._replace(plan=with_forbidden(plan, item)) for x, item in trials]
    forbidden = [_NOTHING] * len(baselines) + [item for _, item in trials]
    play = functools.partial(_play, items, forbidden)
    return study_of("restrict", plan, baselines + restricted, play, forbid=items)


def with_forbidden(plan: Plan, item: str) -> Plan:
    given = {**plan.settings.given, **resolve(plan.settings.known, {_SETTING: [item]}).given}
    return dataclasses.replace(plan, settings=dataclasses.replace(plan.settings, given=given))


def _chosen_items(plan: Plan, forbid: object) -> dict[str, str]:
    held = items_of(plan.game, plan.gangs)
    # Mechanics first. Gangs may spell a designer's trait differently, and it is still one item.
    first = {names.lookup(name, held) or name: held[name] for name in held}
    kinds = dict(sorted(first.items(), key=lambda item: item[1] != "mechanic"))
    already = plan.settings["forbid"] if "forbid" in plan.settings.given else ()
    if forbid is None:
        return {name: kind for name, kind in kinds.items() if not names.lookup(name, already)}
    try:
        spellings = plan.settings.known[_SETTING].parse(forbid)
    except InputError as error:
        raise error.at("forbid") from None
    assert isinstance(spellings, Sequence)
    chosen, problems = {}, list[str]()
    for spelled in spellings:
        try:
            name = names.find(
                spelled, [*kinds, *traits_of_the_book(plan.game)], "mechanic or trait"
            )
            if name not in kinds:
                raise InputError(f"none of the gangs has {name}")
            if names.lookup(name, already):
                raise InputError(f"the setting 'forbid' already bars {name} to both sides")
            chosen[name] = kinds[name]
        except InputError as error:
            problems += error.at("forbid").problems
    if problems:
        raise InputError(*problems)
    return chosen


def _play(
    items: Mapping[str, str],
    forbidden: Sequence[str],
    plan: Plan,
    pairings: Sequence[Pairing],
    runner: Runner,
) -> RestrictResult:
    contest = Trials(plan, pairings, forbidden)
    contest.play(runner)
    keys = [
        {"gang": plan.labels[pairing.a], "forbidden": item}
        for pairing, item in zip(pairings, forbidden, strict=True)
    ]
    own = contest.tables(items)
    return contest.result(RestrictResult, own, keys, size="matches for each gang and item")
