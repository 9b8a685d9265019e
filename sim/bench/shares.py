"""How much of a large study is spent inside the resolver."""

import contextlib
import functools
import math
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import Any

from sim.bench import workloads
from sim.bench.job import Job
from sim.bench.signature import signature
from sim.engine.jit import Entry
from sim.games.protocol import Row
from sim.results.result import Result
from sim.studies.match import match
from sim.studies.price import price
from sim.studies.sweep import sweep

_POLICIES = ("balanced", "aggressive", "cautious")


def of_a_sweep(job: Job) -> Row:
    """`n` matches in all, over the policies of both sides."""
    over = {"a.policy": _POLICIES, "b.policy": _POLICIES}
    match(*job.game.benchmark, n=1, **job.common)
    n = math.ceil(job.n / len(_POLICIES) ** 2)
    return _shares(job, functools.partial(sweep, *job.game.benchmark, over, n=n))


def of_pricing(job: Job) -> Row:
    """With every stage, of which the first fit plays `n` matches."""
    for extra in ({}, job.game.everything_random):  # a condition may need another resolver
        settings = {**job.settings, **extra}
        workloads.random_gangs(Job(job.game, settings, job.say, n=1), 1)
    return _shares(job, functools.partial(price, n=job.n))


def _shares(job: Job, study: Callable[..., Result]) -> Row:
    """On one thread, from checking the input to storing the result and telling it."""
    job.say("Playing")
    with (
        tempfile.TemporaryDirectory() as folder,
        _clocked("RESOLVER") as resolving,
        _clocked("RECRUITER") as drawing,
    ):
        start = time.perf_counter()
        repr(result := study(jobs=1, out=folder, **job.common))
        seconds = time.perf_counter() - start
        return {
            "seconds": seconds,
            "percent_in_resolver": 100 * sum(resolving) / seconds,
            "percent_in_compiled_recruiter": 100 * sum(drawing) / seconds,
            "results_signature": signature({**result.tables, "matches": result.matches}),
        }


class _Clock:
    """Stands in for a compiled function, and notes how long each call takes."""

    def __init__(self, function: Any, calls: list[float]) -> None:
        self._function, self._calls = function, calls

    def __getattr__(self, name: str) -> Any:
        return getattr(self._function, name)

    def __call__(self, *arguments: Any) -> None:
        start = time.perf_counter()
        self._function(*arguments)
        self._calls.append(time.perf_counter() - start)


@contextlib.contextmanager
def _clocked(name: str) -> Iterator[list[float]]:
    """The seconds of each call to the entry points of that name, in the games that are loaded."""
    modules = [x for key, x in list(sys.modules.items()) if key.startswith("sim.games.")]
    found = (getattr(module, name, None) for module in modules)
    functions, calls = {x: x.call for x in found if isinstance(x, Entry)}, list[float]()
    for entry, function in functions.items():
        entry.call = _Clock(function, calls)
    try:
        yield calls
    finally:
        for entry, function in functions.items():
            entry.call = function
