"""The matches that are timed. Each is played from its names and settings, as a user's would be."""

import math
from collections.abc import Callable
from pathlib import Path

import pandas as pd

from sim.bench.job import Job
from sim.patches import settings_for
from sim.running.runner import Runner
from sim.running.series import Series
from sim.studies.plan import stock_field
from sim.studies.round_robin import round_robin

# Reading the tables is left for later, as a study leaves its `matches`.
Tables = Callable[[], dict[str, pd.DataFrame]]
Workload = Callable[[Job, int], Tables]  # given the number of threads


def stock_gangs(job: Job, threads: int) -> Tables:
    """A whole round robin, its analysis too, of at least `n` matches in all."""
    pairs = math.comb(len(stock_field(job.game.name, job.settings, Path())), 2)
    result = round_robin(n=math.ceil(job.n / pairs), jobs=threads, **job.common)
    return lambda: {**result.tables, "matches": result.matches}


def random_gangs(job: Job, threads: int) -> Tables:
    """The trials of a price study, whose gangs are drawn as they are played."""
    series = Series(job.game.market(settings_for(job.game, job.settings, Path())).trials())
    Runner(0, threads, progress=False).play({series: job.n})
    return lambda: {"matches": series.read(), "usage": pd.DataFrame(series.tallies[0].usage)}


def activations(tables: dict[str, pd.DataFrame]) -> int:
    return int(tables["matches"]["activations"].sum())
