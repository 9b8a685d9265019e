"""How long a small match takes from the shell, beside the imports that it cannot avoid."""

import functools
import os
import statistics
import subprocess
import sys
import tempfile

from sim.bench.job import Job, median_ratio
from sim.games.protocol import Row
from sim.studies.match import match


def warm_match(job: Job) -> Row:
    match(*job.game.benchmark, n=1, **job.common)  # fills the compile cache
    ours = ["-m", "sim", "match", *job.game.benchmark, "--game", job.game.name, "-n", str(job.n)]
    ours += [f"--set={name}={value}" for name, value in job.settings.items()]
    commands = {"match": ours, "imports": ["-c", "import numba, pandas"]}
    with tempfile.TemporaryDirectory() as bytecode:
        # Both get the bytecode that an install gives, whatever this environment says of it.
        variables = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        run = functools.partial(subprocess.run, env=variables, check=True, capture_output=True)
        works = {k: functools.partial(run, [sys.executable, *x]) for k, x in commands.items()}
        job.say("Warming up")
        for work in works.values():
            work()
        seconds = job.time(works)
    return {
        "match_seconds": statistics.median(seconds["match"]),
        "import_seconds": statistics.median(seconds["imports"]),
        "ratio": median_ratio(seconds["match"], seconds["imports"]),
    }
