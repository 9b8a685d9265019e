"""How long a small match takes from the shell, beside the imports that it cannot avoid."""

import functools
import statistics
import subprocess
import sys

from sim.bench.job import Job, median_ratio
from sim.games.protocol import Row
from sim.studies.match import match


def warm_match(job: Job) -> Row:
    match(*job.game.benchmark, n=1, **job.common)  # fills the compile cache
    ours = ["-m", "sim", "match", *job.game.benchmark, "--game", job.game.name, "-n", str(job.n)]
    ours += [f"--set={name}={value}" for name, value in job.settings.items()]
    commands = {"match": ours, "imports": ["-c", "import numba, pandas"]}
    run = functools.partial(subprocess.run, check=True, capture_output=True)
    seconds = job.time(
        {k: functools.partial(run, [sys.executable, *x]) for k, x in commands.items()}
    )
    return {
        "match_seconds": statistics.median(seconds["match"]),
        "import_seconds": statistics.median(seconds["imports"]),
        "ratio": median_ratio(seconds["match"], seconds["imports"]),
    }
