"""How fast the simulator is on this machine, beside a well-known peer."""

import importlib.util
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import joblib
import pandas as pd

from sim.errors import InputError
from sim.games import get_game
from sim.games.protocol import Row
from sim.running.fingerprints import digest
from sim.studies.match import match
from sim.studies.plan import MOST_MATCHES, whole_number

_PEER_GAMES_PER_MATCH = 2  # about as many moves as a match has activations
_COMPILE = """
import json, sys, time
from sim.games import get_game
from sim.studies.plan import make_plan
game, settings = sys.argv[1], json.loads(sys.argv[2])
plan = make_plan(get_game(game).benchmark, game, 1, 0, 1, settings)
matchup = plan.game.matchup(*plan.gangs, plan.settings)
start = time.perf_counter()
matchup.compile(lambda: None)
print(time.perf_counter() - start)
"""
_PLAY = """
import json, sys
import sim
from sim.bench import peak_megabytes
from sim.games import get_game
game, settings, n = sys.argv[1], json.loads(sys.argv[2]), int(sys.argv[3])
repr(sim.match(*get_game(game).benchmark, game=game, n=n, settings=settings))
print(peak_megabytes())
"""


def memory(game: str, n: int, settings: Mapping[str, object], say: Callable[[str], None]) -> Row:
    """The peaks of `n` and of ten times as many matches, each in a process of its own."""
    if importlib.util.find_spec("resource") is None:
        raise InputError("--memory cannot measure on this system")
    whole_number("n", n, 1, MOST_MATCHES // 10)
    a, b = get_game(game).benchmark
    match(a, b, game=game, n=1, settings=settings)  # so that neither peak is a compile's
    peaks = []
    for size in (n, 10 * n):
        say(f"Playing {size:,} matches")
        command = [sys.executable, "-c", _PLAY, game, json.dumps(settings), str(size)]
        peaks.append(float(subprocess.check_output(command, text=True)))
    return {
        "gangs": f"{a} against {b}",
        "n": n,
        "peak_mb_at_n": peaks[0],
        "peak_mb_at_10_n": peaks[1],
        "growth_percent": 100 * (peaks[1] / peaks[0] - 1),
    }


def peak_megabytes() -> float:
    """This process's greatest resident memory so far."""
    import resource

    status = Path("/proc/self/status")
    if status.exists():  # Linux starts a child's ru_maxrss at its parent's
        return int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def bench(
    game: str,
    n: int,
    rounds: int,
    cold: bool,
    settings: Mapping[str, object],
    say: Callable[[str], None],
) -> Row:
    """Medians over `rounds`. A ratio is taken within a round, so that the drift cancels."""
    a, b = get_game(game).benchmark
    whole_number("rounds", rounds, 1, 1000)
    played = match(a, b, game=game, n=n, settings=settings).matches
    activations = int(played["activations"].sum())
    threads = sorted({1, 2, joblib.cpu_count()})
    has_peer = importlib.util.find_spec("pyspiel") is not None
    seconds: dict[int, list[float]] = {jobs: [] for jobs in threads}
    peer = []
    for number in range(rounds):
        say(f"Round {number + 1} of {rounds}")
        for jobs in threads:
            start = time.perf_counter()
            match(a, b, game=game, n=n, jobs=jobs, settings=settings, progress=False)
            seconds[jobs].append(time.perf_counter() - start)
        if has_peer:
            peer.append(_peer_moves_per_second(n * _PEER_GAMES_PER_MATCH))
    alone = seconds[1]
    row: Row = {
        "gangs": f"{a} against {b}",
        "matches_per_second": n / statistics.median(alone),
        "activations_per_second": activations / statistics.median(alone),
        "activations_per_match": activations / n,
        "results_signature": signature(played),
    }
    for jobs in threads[1:]:
        row[f"speed_up_on_{jobs}_threads"] = _median_ratio(alone, seconds[jobs])
    if has_peer:
        row["peer_moves_per_second"] = statistics.median(peer)
        row["ratio_to_peer"] = _median_ratio([activations / took for took in alone], peer)
    else:
        say("The peer, OpenSpiel, is not installed. The `bench` extra brings it.")
    if cold:
        say("Timing a compile from nothing")
        row["compile_seconds"] = _cold_compile_seconds(game, settings)
    return row


def signature(matches: pd.DataFrame) -> str:
    """A digest of every match's row, in order: a change made for speed must leave it alone."""
    # As text, so that a narrower column or a reordered category is no change.
    return digest(matches.to_csv(index=False, lineterminator="\n"))


def _median_ratio(tops: list[float], bottoms: list[float]) -> float:
    return statistics.median(top / bottom for top, bottom in zip(tops, bottoms, strict=True))


def _peer_moves_per_second(games: int) -> float:
    """OpenSpiel's C++ loop, with uniform random bots, on breakthrough."""
    import pyspiel

    game = pyspiel.load_game("breakthrough")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in (0, 1)]
    moves, start = 0, time.perf_counter()
    for seed in range(games):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        moves += state.move_number()
    return moves / (time.perf_counter() - start)


def _cold_compile_seconds(game: str, settings: Mapping[str, object]) -> float:
    with tempfile.TemporaryDirectory() as empty_cache:
        environment = os.environ | {"NUMBA_CACHE_DIR": empty_cache}
        command = [sys.executable, "-c", _COMPILE, game, json.dumps(settings)]
        return float(subprocess.check_output(command, env=environment, text=True))
