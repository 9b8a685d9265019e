"""Activations a second beside the peer's moves, and what more threads add."""

import functools
import math
import statistics
from collections.abc import Callable

import joblib

from sim.bench import workloads, yardsticks
from sim.bench.job import Job, median_ratio
from sim.bench.signature import signature
from sim.games.protocol import Row

# So that each yardstick takes about two seconds, or less beside few matches.
_MATCHES_A_PEER_GAME, _MATCHES_A_PIECE, _MOST_MATCHES = 2, 2_000, 50_000


def of_stock_gangs(job: Job) -> Row:
    return _speed(job, workloads.stock_gangs)


def of_random_gangs(job: Job) -> Row:
    return _speed(job, workloads.random_gangs)


def _speed(job: Job, workload: workloads.Workload) -> Row:
    threads = sorted({1, 2, joblib.cpu_count()})
    job.say("Warming up")
    tables = workload(job, threads[-1])()
    matches, activations = len(tables["matches"]), workloads.activations(tables)
    size = min(job.n, _MOST_MATCHES)
    machine = yardsticks.compressing(math.lcm(*threads) * math.ceil(size / _MATCHES_A_PIECE))
    games = math.ceil(size / _MATCHES_A_PEER_GAME)
    works: dict[tuple[str, int], Callable[[], object]] = {}
    if yardsticks.has_peer():
        works["peer", 1] = functools.partial(yardsticks.peer_moves, games)
    else:
        job.say("The peer, OpenSpiel, is not installed. The `bench` extra brings it.")
    works |= {("ours", x): functools.partial(workload, job, x) for x in threads}
    works |= {("machine", x): functools.partial(machine, x) for x in threads}
    seconds = job.time(works)
    alone = seconds["ours", 1]
    row: Row = {
        "matches": matches,
        "matches_per_second": matches / statistics.median(alone),
        "activations_per_second": activations / statistics.median(alone),
        "activations_per_match": activations / matches,
    }
    if peer := seconds.get(("peer", 1)):
        moves = yardsticks.peer_moves(games)
        row["peer_moves_per_second"] = moves / statistics.median(peer)
        row["ratio_to_peer"] = activations / moves * median_ratio(peer, alone)
    for count in threads[1:]:
        for who, prefix in (("ours", ""), ("machine", "machine_")):
            gain = median_ratio(seconds[who, 1], seconds[who, count])
            row[f"{prefix}speed_up_on_{count}_threads"] = gain
    return row | {"results_signature": signature(tables)}
