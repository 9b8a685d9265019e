"""The arguments of `optimize`, checked before any match is played."""

import dataclasses
import os
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from sim import names, rosters
from sim.errors import InputError
from sim.games.protocol import Game, Gang, Line
from sim.games.workshop import Builder, Limits
from sim.rosters import GangSource, OneGang
from sim.studies.forbidding import check_forbidden
from sim.studies.plan import Plan

Gangs = GangSource | Iterable[GangSource] | None
Names = str | Iterable[str] | None
Owned = OneGang | None

MOST_OPPONENTS, MOST_OTHERS, RANDOM_OPPONENTS = 1000, 50, 200


@dataclasses.dataclass(frozen=True)
class Brief:
    plan: Plan  # its gangs are the field
    budget: int  # which is the plan's `n`, unless only a precision was given
    builder: Builder
    counter_builder: Builder | None
    start: tuple[Gang, ...]
    rivals: tuple[Gang, ...]


def is_random(field: object) -> bool:
    return isinstance(field, str) and names.key(field) == "random"


def with_field(plan: Plan, field: Gangs) -> Plan:
    if field is None:
        field = plan.game.field(plan.settings) or "random"
    if is_random(field):
        field = plan.game.market(plan.settings).gangs(plan.seed, 1, 1 + RANDOM_OPPONENTS)
    gangs = ready(plan, "field", field, MOST_OPPONENTS)
    if not gangs:
        raise InputError("field: it needs at least one gang")
    sizes = sorted({1 + len(gang.gangs) for gang in gangs})
    warnings = [told for size in sizes for told in plan.game.check_settings(plan.settings, size)]
    # For its errors alone, since the gangs of side a are yet to be found.
    check_forbidden(plan.game, plan.settings, gangs, gangs)
    return dataclasses.replace(plan, gangs=gangs, warnings=tuple(dict.fromkeys(warnings)))


def ready(plan: Plan, place: str, given: Gangs, most: int = MOST_OTHERS) -> tuple[Gang, ...]:
    sources: list[Any] = [given] if rosters.is_no_list(given) else _listed(place, given, "gang")
    if len(sources) > most:
        raise InputError(f"{place}: it takes {most:,} gangs at most, not {len(sources):,}")
    gangs, problems = [], list[str]()
    for source in sources:
        try:
            gangs.append(rosters.ready_gang(source, plan.game, plan.settings))
        except InputError as error:
            problems += error.at(place).problems
    if problems:
        raise InputError(*dict.fromkeys(problems))
    return tuple(gangs)


def starters_of(plan: Plan, builder: Builder, given: Gangs) -> tuple[tuple[Gang, ...], list[str]]:
    """Within the limits, with a warning for each that had to be changed."""
    gangs, warnings = [], []
    for gang in ready(plan, "start", given):
        try:
            gangs.append(builder.repair(gang, Random(plan.seed)))
        except InputError as error:
            raise error.at(f"start: {gang.name}") from None
        if not builder.admits(gang):
            warnings.append(f"{gang.name} was changed to meet the limits before the search began.")
    return tuple(gangs), warnings


def limits_of(game: Game, theme: Names, require: Names, ban: Names, owned: Owned) -> Limits:
    try:
        models = None if owned is None else _collection(game, owned)
    except InputError as error:
        raise error.at("owned") from None
    given = {"theme": theme, "require": require, "ban": ban}
    themes, required, banned = (tuple(_listed(key, value, "name")) for key, value in given.items())
    return Limits(themes, required, banned, models)


def _listed(place: str, given: object, what: str) -> list[Any]:
    if isinstance(given, str | os.PathLike | Gang):
        return [given]
    if given is not None and (not isinstance(given, Iterable) or isinstance(given, Mapping)):
        raise InputError(f"{place} must be a {what} or a list of {what}s, not {given!r}")
    if isinstance(given, set | frozenset):  # whose order differs from one process to the next
        return sorted(given, key=repr)
    return list(given or ())


def _collection(game: Game, owned: Owned) -> tuple[Line, ...]:
    """Unlike a gang, it may be of any size and cost."""
    listed = isinstance(owned, list | tuple) and len(owned) > 0
    if owned is None or not (listed or rosters.is_no_list(owned)):
        raise InputError(
            f"give a gang file, profiles with their counts, or a list of models, not {owned!r}"
        )
    return rosters.as_written(owned, game).lines
