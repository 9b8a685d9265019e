"""Plans for the studies in which each gang plays against itself."""

import dataclasses
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, cast

from sim import names
from sim.errors import InputError
from sim.rosters import GangSource, is_no_list
from sim.settings import flatten
from sim.studies.forbidding import check_forbidden
from sim.studies.plan import MOST_GANGS, Plan, make_plan, stock_field

Field = GangSource | Iterable[GangSource] | None


def mirror_field(gangs: GangSource | Iterable[GangSource]) -> list[GangSource]:
    """One gang or a list. A list inside the list is one side."""
    if is_no_list(gangs):
        return [cast("GangSource", gangs)]
    if not isinstance(gangs, Iterable):
        raise InputError(f"gangs must be a gang or a list of gangs, not {gangs!r}")
    field: list[Any] = list(gangs)
    if not 1 <= len(field) <= MOST_GANGS:
        raise InputError(f"this study takes 1 to {MOST_GANGS} gangs, not {len(field)}")
    return field


def without_clashes(
    settings: Mapping[str, object] | None, reserved: Iterable[str], why: str
) -> dict[str, object]:
    """The settings, unless they hold one that the study sets for itself."""
    if settings is not None and not isinstance(settings, Mapping):
        raise InputError(f"settings must be a dictionary of names and values, not {settings!r}")
    given = [name for name, _ in flatten(settings or {})]
    if clashes := [name for name in reserved if names.lookup(name, given)]:
        raise InputError(*(f"setting {name!r} cannot be given here: {why}" for name in clashes))
    return dict(settings or {})


def mirror_plan(
    gangs: Field,
    game: str,
    n: int | None,
    precision: float | None,
    seed: int,
    jobs: int | None,
    settings: Mapping[str, object],
    folder: Path,
) -> Plan:
    field = stock_field(game, settings, folder) if gangs is None else mirror_field(gangs)
    plan = make_plan(
        field, game, n, seed, jobs, settings, folder=folder, precision=precision, field=True
    )
    sizes = sorted({2 * len(gang.gangs) for gang in plan.gangs})
    warnings = [told for size in sizes for told in plan.game.check_settings(plan.settings, size)]
    warnings += check_forbidden(plan.game, plan.settings, plan.gangs, plan.gangs)
    return dataclasses.replace(plan, warnings=tuple(dict.fromkeys(warnings)))
