"""Playing series of matches in batches."""

import contextlib
import functools
import itertools
from collections.abc import Iterator, Mapping
from typing import Any

from tqdm import tqdm

from sim import running
from sim.running.keeper import Keeper
from sim.running.pools import Pool
from sim.running.series import Series


class Runner:
    def __init__(
        self,
        seed: int,
        jobs: int,
        progress: bool,
        keeper: Keeper | None = None,
        pool: Pool | None = None,
    ) -> None:
        self.seed, self.jobs, self.progress = seed, jobs, progress
        self.keeper, self.pool = keeper or Keeper(), pool or Pool(jobs)

    def play(self, wanted: Mapping[Series, int], doing: str = "") -> None:
        """Play on until each series has so many matches. `doing` labels the progress bar."""
        total = sum(max(n - series.n, 0) for series, n in wanted.items())
        for series, n in wanted.items():
            self.keeper.restore(series, self.seed, n)
        missing = {series: range(series.n, n) for series, n in wanted.items() if series.n < n}
        if not missing:
            return
        for series in missing:
            self.pool.prepare(series.playable, self.progress)
        to_send, to_receive = itertools.tee(_batches(missing, self.pool.threads))
        tasks = (
            functools.partial(x.playable.play, self.seed, x.first + start, x.first + stop)
            for x, start, stop in to_send
        )
        kept = total - sum(map(len, missing.values()))
        with self.bar(total, doing, kept) as bar, contextlib.closing(self.pool.map(tasks)) as done:
            for (series, start, stop), batch in zip(to_receive, done, strict=True):
                self.keeper.add(series, batch, stop == wanted[series])
                bar.update(stop - start)

    def bar(self, total: int, doing: str = "", done: int = 0) -> "tqdm[Any]":
        quiet = not self.progress
        return tqdm(
            desc=doing, total=total, initial=done, unit=" matches", disable=quiet, leave=False
        )


def _batches(missing: Mapping[Series, range], threads: int) -> Iterator[tuple[Series, int, int]]:
    """Each is at most half of a thread's share of what is left, unless it is of the least size."""
    efforts = {series: series.playable.effort for series in missing}
    left = sum(len(rows) * efforts[series] for series, rows in missing.items())
    for series, rows in missing.items():
        start, effort = rows.start, efforts[series]
        while start < rows.stop:
            joined = min(max(left // (2 * threads * running.BATCH_SIZE), 1), running.MOST_JOINED)
            stop = min(start + max(joined * running.BATCH_SIZE // effort, 1), rows.stop)
            yield series, start, stop
            start, left = stop, left - (stop - start) * effort
