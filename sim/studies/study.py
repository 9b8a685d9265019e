"""A study that has been checked, and how it is then played."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypedDict, TypeVar, Unpack

from sim.games.protocol import Gang
from sim.results.result import About, Result
from sim.running.runner import Runner
from sim.studies.plan import Plan

R = TypeVar("R", bound=Result, covariant=True)


class Running(TypedDict, total=False):
    """The arguments of every study that say how it is run, and never change its result."""

    progress: bool
    out: str | os.PathLike[str] | None
    overwrite: bool
    cluster: str | None


class Stretch(NamedTuple):
    """So many rows of `matches`, from the match with the index `first` on."""

    first: int
    n: int
    replay: Callable[[int, bool], Any]  # given an index, and whether to show progress


@dataclass(frozen=True)
class Study(Generic[R]):
    """`play` must depend on the plan and the arguments alone, since that is how a run resumes."""

    kind: str
    plan: Plan
    arguments: Mapping[str, object]  # its own, as they were understood, with files read in
    play: Callable[[Runner], R]
    rows: Sequence[Stretch] = ()  # of `matches` at a fixed `n`, if they are known beforehand


def conduct(study: Study[R], **running: Unpack[Running]) -> R:
    return study.play(Runner(study.plan.seed, study.plan.jobs, running.get("progress", True)))


def about(plan: Plan, size: Mapping[str, object], gangs: Iterable[Gang] | None = None) -> About:
    """`size` says how many matches were played, and anything else that it takes to play them."""
    method = {"game": plan.game.title, "seed": plan.seed, **size}
    method |= {} if plan.precision is None else {"precision": plan.precision}
    return About(
        game=plan.game.name,
        method={name: str(value) for name, value in (method | dict(plan.settings.given)).items()},
        gangs=[str(gang) for gang in (plan.gangs if gangs is None else gangs)],
        notes=[*plan.game.caveats, plan.game.credit],
    )
