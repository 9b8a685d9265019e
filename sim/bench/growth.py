"""How the time grows with the number of matches, and with the size of the gangs."""

import dataclasses
import functools
import statistics
from pathlib import Path

from sim.bench import workloads
from sim.bench.job import Job, median_ratio
from sim.errors import InputError
from sim.games.protocol import Row
from sim.patches import settings_for
from sim.studies.match import match


def with_matches(job: Job) -> Row:
    """Of two gangs, since a round robin's analysis would flatter the larger run."""
    play = functools.partial(match, *job.game.benchmark, jobs=1, **job.common)
    play(n=1)
    few, many = job.time({n: functools.partial(play, n=n) for n in (job.n, 10 * job.n)}).values()
    return {
        "n": job.n,
        "seconds_at_n": statistics.median(few),
        "seconds_at_10_n": statistics.median(many),
        "ratio": median_ratio(many, few),
    }


def with_points(job: Job) -> Row:
    """Of random gangs, at the points in force and at twice as many."""
    settings = settings_for(job.game, job.settings, Path())
    if "points" not in settings.known:
        raise InputError(f"{job.game.title} has no `points` to double")
    budgets = settings["points"], 2 * settings["points"]
    jobs = [dataclasses.replace(job, settings={**settings.given, "points": x}) for x in budgets]
    job.say("Warming up")
    counts = [workloads.activations(workloads.random_gangs(each, 1)()) for each in jobs]
    seconds = job.time(
        dict(enumerate(functools.partial(workloads.random_gangs, x, 1) for x in jobs))
    )
    small, large = ([1e6 * x / count for x in seconds[at]] for at, count in enumerate(counts))
    return {
        f"microseconds_an_activation_at_{budgets[0]}": statistics.median(small),
        f"microseconds_an_activation_at_{budgets[1]}": statistics.median(large),
        "ratio": median_ratio(large, small),
    }
