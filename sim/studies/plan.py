"""The arguments that every study takes, checked before any match is played."""

import numbers
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import joblib

from sim.errors import InputError
from sim.games import get_game
from sim.games.protocol import Game, Gang
from sim.rosters import GangSource, ready_gang
from sim.settings import Settings, resolve

DEFAULT_MATCHES = 10_000
MOST_MATCHES = 100_000_000
LARGEST_SEED = 2**63 - 1
MOST_JOBS = 1024


@dataclass(frozen=True)
class Plan:
    game: Game
    gangs: tuple[Gang, ...]
    settings: Settings
    n: int
    seed: int
    jobs: int

    @property
    def labels(self) -> list[str]:
        """The gangs' names, numbered where they would otherwise be the same."""
        labels: list[str] = []
        for gang in self.gangs:
            label, copy = gang.name, 1
            while label in labels:
                copy += 1
                label = f"{gang.name} ({copy})"
            labels.append(label)
        return labels


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise InputError(f"{name} must be a whole number, not {value!r}")
    if not least <= int(value) <= most:
        raise InputError(f"{name} must be from {least} to {most:,}, not {value}")
    return int(value)


def thread_count(jobs: int | None) -> int:
    if jobs is None or jobs == -1:  # -1 is joblib's way to say every core
        return int(joblib.cpu_count())
    return whole_number("jobs", jobs, 1, MOST_JOBS)


def make_plan(
    sources: Sequence[GangSource],
    game: str,
    n: int,
    seed: int,
    jobs: int | None,
    settings: Mapping[str, object] | None,
) -> Plan:
    chosen = get_game(game)
    n, seed = whole_number("n", n, 1, MOST_MATCHES), whole_number("seed", seed, 0, LARGEST_SEED)
    jobs = thread_count(jobs)
    checked = resolve(chosen.settings(), settings)
    gangs, problems = [], list[str]()
    for source in sources:
        try:
            gangs.append(ready_gang(source, chosen, checked))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*dict.fromkeys(problems))
    return Plan(chosen, tuple(gangs), checked, n, seed, jobs)
