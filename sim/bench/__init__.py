"""How fast the simulator is on this machine. Each ratio is of two timings from one run."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from sim import names
from sim.bench import compiling, growth, memory, shares, speed, start_up
from sim.bench.job import Job
from sim.errors import InputError
from sim.games import get_game
from sim.games.protocol import Row
from sim.patches import settings_for
from sim.studies.plan import MOST_MATCHES, whole_number


class Measure(NamedTuple):
    take: Callable[[Job], Row]
    usual: Mapping[str, int]  # the options that it has, each with its default


MEASURES = {
    "speed": Measure(speed.of_stock_gangs, {"n": 56_000, "rounds": 5}),
    "random": Measure(speed.of_random_gangs, {"n": 20_000, "rounds": 5}),
    "sweep": Measure(shares.of_a_sweep, {"n": 120_000}),
    "price": Measure(shares.of_pricing, {"n": 400_000}),
    "matches": Measure(growth.with_matches, {"n": 10_000, "rounds": 3}),
    "points": Measure(growth.with_points, {"n": 5_000, "rounds": 5}),
    "start": Measure(start_up.warm_match, {"n": 1_000, "rounds": 7}),
    "compile": Measure(compiling.from_nothing, {"stock_seconds": 0}),
    "memory": Measure(memory.peaks, {"n": 1_000_000}),
}
_LIMITS = {"n": (1, MOST_MATCHES // 10), "rounds": (1, 1000), "stock_seconds": (1, 86_400)}


def measure(
    name: str,
    game: str,
    settings: Mapping[str, object],
    say: Callable[[str], None],
    **options: int | None,
) -> Row:
    name = names.find(name, MEASURES, "measure")
    take, usual = MEASURES[name]
    given = {key: value for key, value in options.items() if value is not None}
    for key, value in given.items():
        flag = "-n" if key == "n" else "--" + key.replace("_", "-")
        if key not in usual:
            raise InputError(f"`sim bench {name}` has no use for {flag}")
        whole_number(flag, value, *_LIMITS[key])
    chosen = get_game(game)
    settings_for(chosen, settings, Path())  # or another process would be the one to refuse them
    return take(Job(chosen, settings, say, **{**usual, **given}))
