"""The arguments of a tuning run, checked before any match is played."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from sim import names
from sim.errors import InputError
from sim.games.policies import Policy, Weight
from sim.games.protocol import SIDES
from sim.rosters import GangSource
from sim.studies.plan import MOST_MATCHES, Plan, make_plan, whole_number
from sim.studies.tune.field import Field

FEWEST_MATCHES = 100


@dataclass(frozen=True)
class TuningPlan:
    plan: Plan
    field: Field
    start: Policy
    weights: Mapping[str, Weight]  # those to tune


def plan_tuning(
    policy: object,
    gangs: Iterable[GangSource] | None,
    weights: object,
    game: str,
    n: int,
    seed: int,
    jobs: int | None,
    settings: Mapping[str, object] | None,
    folder: Path = Path(),
) -> TuningPlan:
    """Files are looked for from `folder`."""
    whole_number("n", n, FEWEST_MATCHES, MOST_MATCHES)
    plan = make_plan(_listed(gangs), game, n, seed, jobs, settings, folder=folder, field=True)
    taken = ("policy", *(f"{side}.{name}" for side in SIDES for name in ("policy", "weights.")))
    if clashes := [name for name in plan.settings.given if name.startswith(taken)]:
        advice = "Give the one to start from as the study's own `policy`."
        raise InputError(
            *(f"setting {name!r}: tuning sets both sides' policies. {advice}" for name in clashes)
        )
    book, field = plan.game.policies(), Field(plan)
    start = book.adjusted(book.load(policy, folder), plan.settings)
    in_scenario = any(part.in_scenario for part in field.parts)
    return TuningPlan(plan, field, start, _chosen(book.weights, weights, in_scenario))


def _listed(gangs: Iterable[GangSource] | None) -> list[GangSource]:
    if gangs is None:
        return []
    if isinstance(gangs, str | os.PathLike) or not isinstance(gangs, Iterable):
        raise InputError(f"gangs must be a list of gangs, not {gangs!r}")
    if not (listed := list(gangs)):
        raise InputError("gangs is empty. Leave it out for stock and random gangs.")
    return listed


def _chosen(known: Mapping[str, Weight], wanted: object, in_scenario: bool) -> dict[str, Weight]:
    stepped = [name for name, weight in known.items() if weight.limits and weight.step > 0]
    open_ = [name for name in stepped if in_scenario or not known[name].plots_only]
    if wanted is None:
        if not open_:
            raise InputError("the game has no weight that these matches could tune")
        return {name: known[name] for name in open_}
    entries = [wanted] if isinstance(wanted, str) else wanted
    listing = isinstance(entries, Iterable) and not isinstance(entries, Mapping)
    if not listing or not (entries := list(cast("Iterable[object]", entries))):
        raise InputError(f"weights must be a list of names or prefixes, not {wanted!r}")
    chosen, problems = set[str](), list[str]()
    for entry in entries:
        meant = _meant(entry, known) if isinstance(entry, str) else []
        chosen |= set(meant)
        if not meant:
            groups = [name.partition(".")[0] for name in known]
            hint = names.suggestion(str(entry), [*groups, *known])
            problems.append(f"unknown weight {entry!r}. {hint}")
        elif not set(meant) & set(stepped):
            problems.append(f"{entry!r} cannot be tuned: it is a switch, or its step is 0")
        elif not set(meant) & set(open_):
            problems.append(f"{entry!r} cannot be tuned on plain fights: it acts only in plots")
    if problems:
        raise InputError(*problems)
    return {name: known[name] for name in open_ if name in chosen}


def _meant(entry: str, known: Mapping[str, Weight]) -> list[str]:
    """The weight of that name, or else the group, or else all whose names begin so."""
    if exact := names.lookup(entry, known):
        return [exact]
    start = names.key(entry)
    begun = [name for name in known if start and names.key(name).startswith(start)]
    return [name for name in begun if names.key(name).startswith(f"{start}.")] or begun
