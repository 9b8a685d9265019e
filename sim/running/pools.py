"""Where tasks are run: on this machine's threads, unless there is a cluster."""

import itertools
import warnings
from collections.abc import Callable, Generator, Iterable
from typing import Any, TypeVar

import joblib

from sim.games.protocol import Playable
from sim.running import get_ready

T = TypeVar("T")
_WINDOW = 64  # tasks for each thread, so that waiting for the last of them costs under 1%


class Pool:
    def __init__(self, threads: int) -> None:
        self.threads = threads

    def prepare(self, playable: Playable, progress: bool) -> None:
        get_ready(playable, progress)

    def map(self, tasks: Iterable[Callable[[], T]]) -> Generator[T, None, None]:
        """In order. joblib alone would run ahead of a slow reader without limit."""
        waiting = iter(tasks)
        while window := list(itertools.islice(waiting, _WINDOW * self.threads)):
            outcomes = self._start(window)
            try:
                for outcome in outcomes:  # noqa: UP028, since `yield from` would close it first
                    yield outcome
            finally:
                with warnings.catch_warnings(action="ignore"):  # of tasks dropped at Ctrl-C
                    outcomes.close()

    def _start(self, tasks: list[Callable[[], Any]]) -> Any:
        # The resolver releases the GIL, so threads run in parallel and share one compile.
        pool = joblib.Parallel(self.threads, "threading", batch_size=1, return_as="generator")
        return pool(joblib.delayed(task)() for task in tasks)
