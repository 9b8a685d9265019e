"""Playing many matches in batches, on as many threads as are wanted."""

import functools
import operator
import sys
from collections.abc import Sequence

import joblib
import numpy as np
from tqdm.auto import tqdm

from sim.games.protocol import Batch, Matchup, Playable

BATCH_SIZE = 500  # long enough to hide Python's share, short enough for Ctrl-C and an even load


def get_ready(matchup: Playable, progress: bool) -> None:
    def announce() -> None:
        if progress:
            message = "Compiling the rules. This takes a few minutes, and only the first time."
            print(message, file=sys.stderr, flush=True)

    matchup.compile(announce)


def play_all(
    matchups: Sequence[Matchup], n: int, firsts: Sequence[int], seed: int, jobs: int, progress: bool
) -> list[Batch]:
    """One batch of `n` matches for each matchup, from its own first index on."""
    get_ready(matchups[0], progress)
    size = max(1, BATCH_SIZE // max(matchup.effort for matchup in matchups))
    starts = range(0, n, size)
    tasks = (
        joblib.delayed(matchup.play)(seed, first + start, first + min(start + size, n))
        for matchup, first in zip(matchups, firsts, strict=True)
        for start in starts
    )
    # The resolver releases the GIL, so threads run in parallel and share one compile.
    pool = joblib.Parallel(jobs, backend="threading", batch_size=1, return_as="generator")
    batches = []
    with tqdm(total=n * len(matchups), unit=" matches", disable=not progress, leave=False) as bar:
        for batch in pool(tasks):
            batches.append(batch)
            bar.update(len(batch.columns["winner"]))
    return [_joined(batches[at : at + len(starts)]) for at in range(0, len(batches), len(starts))]


def _joined(batches: Sequence[Batch]) -> Batch:
    columns = {
        name: np.concatenate([batch.columns[name] for batch in batches])
        for name in batches[0].columns
    }
    a, b = (functools.reduce(operator.add, (x.tallies[side] for x in batches)) for side in (0, 1))
    return Batch(columns, (a, b))
