"""Playing series of matches in batches, on as many threads as are wanted."""

from collections.abc import Mapping

import joblib
from tqdm.auto import tqdm

from sim import running
from sim.running import get_ready
from sim.running.series import Series


class Runner:
    def __init__(self, seed: int, jobs: int, progress: bool) -> None:
        self.seed, self.jobs, self.progress = seed, jobs, progress

    def play(self, wanted: Mapping[Series, int], doing: str = "") -> None:
        """Play on until each series has so many matches. `doing` labels the progress bar."""
        tasks = []
        for series, n in wanted.items():
            get_ready(series.playable, self.progress)
            size = max(1, running.BATCH_SIZE // series.playable.effort)
            tasks += [(series, at, min(at + size, n)) for at in range(series.n, n, size)]
        pool = joblib.Parallel(self.jobs, backend="threading", batch_size=1, return_as="generator")
        batches = pool(
            joblib.delayed(series.playable.play)(self.seed, series.first + a, series.first + b)
            for series, a, b in tasks
        )
        total = sum(stop - start for _, start, stop in tasks)
        with tqdm(
            desc=doing, total=total, unit=" matches", disable=not self.progress, leave=False
        ) as bar:
            for (series, start, stop), batch in zip(tasks, batches, strict=True):
                series.add(batch)
                bar.update(stop - start)
