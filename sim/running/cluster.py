"""Running tasks on a Dask cluster, through joblib. Importing this needs the `cluster` extra."""

import contextlib
import functools
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from typing import Any

import joblib
from distributed import Client
from joblib._dask import DaskDistributedBackend

from sim.errors import InputError
from sim.games.protocol import Playable
from sim.running import fingerprints
from sim.running.pools import Pool

CONNECT_SECONDS, WORKER_SECONDS = 10.0, 60.0
_ADVICE = "Install the same balance-sim on every machine, and start the workers again."


class _Backend(DaskDistributedBackend):  # type: ignore[misc]
    def effective_n_jobs(self, n_jobs: int) -> int:
        """Given a cluster of one thread, joblib would play here instead."""
        return max(2, n_jobs)

    def submit(self, func: Any, callback: Any = None) -> Any:
        """joblib would wait for ever for a task that the scheduler gave up."""

        def report(done: Any) -> None:
            if error := done.exception():
                callback(ConnectionError(f"the cluster failed: {error}"))

        future = super().submit(func, callback)
        future.add_done_callback(report)
        return future

    def retrieve_result_callback(self, out: Any) -> Any:
        if isinstance(out, CancelledError):
            raise ConnectionError(f"the cluster failed: {out}")
        return super().retrieve_result_callback(out)


class _Cluster(Pool):
    def __init__(self, client: Any) -> None:
        super().__init__(1)
        self._client = client
        self._count_threads()

    def _count_threads(self) -> None:
        self.threads = max(1, sum(self._client.nthreads().values()))

    def prepare(self, playable: Playable, progress: bool) -> None:
        """Each worker compiles for itself, in its first task."""

    def _start(self, tasks: list[Callable[[], Any]]) -> Any:
        if self._client.status != "running":
            raise ConnectionError("the cluster failed: its scheduler has gone")
        self._count_threads()  # workers come and go
        backend = _Backend(client=self._client)
        pool = joblib.Parallel(2 * self.threads, backend, batch_size=1, return_as="generator")
        # Not as arguments, which joblib would scatter to one worker, and lose along with it.
        whole = (functools.partial(_run, fingerprints.LOADED, pickle.dumps(x)) for x in tasks)
        return pool(joblib.delayed(task)() for task in whole)


@contextlib.contextmanager
def connected(address: str) -> Iterator[Pool]:
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cluster {address}: no scheduler can be reached: {error}") from None
    with contextlib.closing(client):
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise InputError(f"cluster {address}: the scheduler has no workers") from None
        try:
            client.run(_check, fingerprints.LOADED)
        except InputError as error:
            raise error.at(f"cluster {address}") from None
        except (ImportError, AttributeError) as error:
            raise InputError(f"cluster {address}: a worker says {error}. {_ADVICE}") from None
        yield _Cluster(client)


def _check(expected: dict[str, str]) -> None:
    if odd := [name for name in expected if fingerprints.LOADED[name] != expected[name]]:
        raise InputError(f"a worker has other {' and '.join(odd)} than this machine. {_ADVICE}")


def _run(expected: dict[str, str], task: bytes) -> Any:
    _check(expected)  # again, since a worker may join at any time
    return pickle.loads(task)()
