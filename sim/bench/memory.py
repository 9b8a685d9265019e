"""How peak memory grows with the number of matches."""

import importlib.util
import json
import subprocess
import sys
from pathlib import Path

from sim.bench.job import Job
from sim.errors import InputError
from sim.games.protocol import Row
from sim.studies.match import match

_PLAY = """
import json, sys
import sim
from sim.bench.memory import peak_megabytes
from sim.games import get_game
game, settings, n = sys.argv[1], json.loads(sys.argv[2]), int(sys.argv[3])
repr(sim.match(*get_game(game).benchmark, game=game, n=n, settings=settings))
print(peak_megabytes())
"""


def peaks(job: Job) -> Row:
    """Of `n` and of ten times as many matches, each in a process of its own."""
    if importlib.util.find_spec("resource") is None:
        raise InputError("memory cannot be measured on this system")
    match(*job.game.benchmark, n=1, **job.common)  # so that neither peak is a compile's
    found = []
    for size in (job.n, 10 * job.n):
        job.say(f"Playing {size:,} matches")
        command = [sys.executable, "-c", _PLAY, job.game.name, json.dumps(job.settings), str(size)]
        found.append(float(subprocess.check_output(command, text=True)))
    return {
        "n": job.n,
        "peak_mb_at_n": found[0],
        "peak_mb_at_10_n": found[1],
        "growth_percent": 100 * (found[1] / found[0] - 1),
    }


def peak_megabytes() -> float:
    """This process's greatest resident memory so far."""
    import resource

    status = Path("/proc/self/status")
    if status.exists():  # Linux starts a child's ru_maxrss at its parent's
        return int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
