"""A study that has been checked, and how it is then played."""

import contextlib
import dataclasses
import functools
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, ParamSpec, TypedDict, TypeVar, Unpack

from sim import names
from sim.documents import as_path
from sim.errors import InputError
from sim.games.protocol import Gang
from sim.results.result import About, Result
from sim.running.folder import check_room, locked, move_in
from sim.running.pools import Pool
from sim.running.runner import Runner
from sim.settings import Settings
from sim.studies import provenance
from sim.studies.commands import arguments_of, command_for
from sim.studies.plan import Plan
from sim.studies.shelf import Shelf

R = TypeVar("R", bound=Result, covariant=True)
P = ParamSpec("P")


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
    given: Mapping[str, Any] | None = None  # the arguments as they were written

    def player(self) -> Callable[[Runner], R]:
        """`play`, with the command that plays it again noted in its result."""
        command = "" if self.given is None else command_for(self.kind, self.given, self.plan)

        def play(runner: Runner) -> R:
            result = self.play(runner)
            result._about = dataclasses.replace(result._about, command=command)
            return result

        return play


def noting_arguments(planner: Callable[P, Study[R]]) -> Callable[P, Study[R]]:
    """For each `plan_<kind>`, whose arguments must be those of `sim.<kind>`, and a `folder`."""

    @functools.wraps(planner)
    def plan(*args: P.args, **options: P.kwargs) -> Study[R]:
        given = arguments_of(planner, *args, **options)
        by_name: Callable[..., Study[R]] = planner
        return dataclasses.replace(by_name(**given), given=given)

    return plan


def conduct(study: Study[R], **running: Unpack[Running]) -> R:
    (result,) = conduct_all([study], **running)
    return result


def conduct_all(studies: Sequence[Study[R]], **running: Unpack[Running]) -> list[R]:
    """In order, and into one folder."""
    check_running(running)
    progress, cluster = running.get("progress", True), running.get("cluster")
    if (out := running.get("out")) is None:
        with _pool(cluster) as pool:
            return [
                x.player()(Runner(x.plan.seed, x.plan.jobs, progress, None, pool)) for x in studies
            ]
    folder = as_path("out", out).absolute()
    shelves = [Shelf(folder, x.kind, x.plan, x.arguments, x.player()) for x in studies]
    entries = [shelf.entry for shelf in shelves]
    with locked(folder), contextlib.ExitStack() as stack:
        check_room(folder, entries, running.get("overwrite", False))
        found = [shelf.finished() for shelf in shelves]
        # Before anything is deleted, in case the cluster cannot be used.
        pool = stack.enter_context(_pool(None if all(found) else cluster))
        try:
            move_in(folder, entries)
            each = zip(shelves, found, strict=True)
            return [shelf.hand_over(x or shelf.play(progress, pool)) for shelf, x in each]
        except (KeyboardInterrupt, OSError) as error:
            error.add_note(f"What was played is kept in {out}. Run the same command to resume.")
            raise


def check_running(running: Running) -> None:
    known = list(Running.__annotations__)
    if odd := [name for name in running if name not in known]:
        hints = (
            names.suggestion(x, [*known, "precision", "seed", "jobs", "settings"]) for x in odd
        )
        raise InputError(*map("unknown argument {!r}. {}".format, odd, hints))
    if not isinstance(overwrite := running.get("overwrite", False), bool):
        raise InputError(f"overwrite must be True or False, not {overwrite!r}")
    if overwrite and running.get("out") is None:
        raise InputError("overwrite is given, but no folder: give `out` too")
    cluster = running.get("cluster")
    if cluster is not None and not (isinstance(cluster, str) and cluster.strip()):
        raise InputError(f"cluster must be an address such as 'tcp://host:8786', not {cluster!r}")


def _pool(address: str | None) -> contextlib.AbstractContextManager[Pool | None]:
    if address is None:
        return contextlib.nullcontext()
    try:
        from sim.running.cluster import connected
    except ImportError:
        raise InputError("a cluster needs Dask: in a clone, run pip install '.[cluster]'") from None
    return connected(address)


def about(
    plan: Plan,
    size: Mapping[str, object],
    gangs: Iterable[Gang] | None = None,
    *,
    played: Sequence[Settings] = (),
) -> About:
    """`size` says how many matches were played, and anything else that it takes to play them.

    `played` has the settings of each variant, the usual one first, if they are not just the plan's.
    """
    played = played or [plan.settings]
    method = {"game": plan.game.title, "seed": plan.seed, **size}
    method |= {} if plan.precision is None else {"precision": plan.precision}
    return About(
        game=plan.game.name,
        method={name: str(value) for name, value in (method | dict(plan.settings.given)).items()},
        gangs=[str(gang) for gang in (plan.gangs if gangs is None else gangs)],
        notes=[*plan.game.caveats, plan.game.credit],
        rulings=provenance.rulings(played),
        policies=provenance.policies(plan.game, played),
        versions=provenance.versions(),
    )
