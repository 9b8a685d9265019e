"""How long a resolver takes to compile from nothing, by our pipeline and by numba's own."""

import json
import os
import subprocess
import sys
import tempfile

from sim.bench.job import Job
from sim.games.protocol import Row
from sim.studies.plan import make_plan

_COMPILE = """
import json, sys, time
from sim.games import get_game
from sim.studies.plan import make_plan
game, settings = sys.argv[1], json.loads(sys.argv[2])
plan = make_plan(get_game(game).benchmark, game, 1, 0, 1, settings)
matchup = plan.matchup(*plan.gangs)
print("begun", flush=True)
start = time.perf_counter()
matchup.compile(lambda: None)
print(time.perf_counter() - start)
"""


def from_nothing(job: Job) -> Row:
    make_plan(job.game.benchmark, job.game.name, 1, 0, 1, job.settings)
    job.say("Compiling")
    ours = _seconds(job, stock=False)
    assert ours is not None
    row: Row = {"compile_seconds": ours}
    if not job.stock_seconds:
        return row
    job.say(f"Compiling by numba's stock pipeline, for up to {job.stock_seconds:,} seconds")
    if (stock := _seconds(job, stock=True)) is not None:
        return row | {"stock_seconds": stock, "ratio": ours / stock}
    return row | {
        "stock_seconds_at_least": job.stock_seconds,
        "ratio_at_most": ours / job.stock_seconds,
    }


def _seconds(job: Job, stock: bool) -> float | None:
    """None if the stock pipeline runs out of time."""
    command = [sys.executable, "-c", _COMPILE, job.game.name, json.dumps(job.settings)]
    with tempfile.TemporaryDirectory() as empty:
        variables = os.environ | {"NUMBA_CACHE_DIR": empty, "SIM_STOCK_PIPELINE": "1" * stock}
        with subprocess.Popen(command, bufsize=0, stdout=subprocess.PIPE, env=variables) as child:
            assert child.stdout
            try:
                child.stdout.readline()  # the imports are no part of the limit
                printed, _ = child.communicate(timeout=job.stock_seconds if stock else None)
            except subprocess.TimeoutExpired:
                return None
            finally:
                child.kill()
    if child.returncode:
        raise ChildProcessError(f"the compile failed with status {child.returncode}")
    return float(printed)
