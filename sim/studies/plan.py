"""The arguments that every study takes, checked before any match is played."""

import itertools
import numbers
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import joblib

from sim import names
from sim.edits import refuse_edits
from sim.errors import InputError
from sim.games import get_game
from sim.games.protocol import SIDES, Game, Gang, Matchup
from sim.patches import settings_for
from sim.rosters import GangSource, ready_side
from sim.settings import Settings
from sim.studies.defaults import DEFAULT_BATTLES as DEFAULT_BATTLES
from sim.studies.defaults import DEFAULT_MATCHES as DEFAULT_MATCHES

MOST_MATCHES = 100_000_000
LARGEST_SEED = 2**63 - 1
MOST_JOBS = 1024
MOST_BATTLES = 100
MOST_GANGS = 100


@dataclass(frozen=True)
class Plan:
    game: Game
    gangs: tuple[Gang, ...]
    settings: Settings
    n: int
    seed: int
    jobs: int
    warnings: tuple[str, ...]  # about the settings
    battles: int  # in each campaign, which `n` then counts; 0 for single matches
    precision: float | None  # the half-width to play on to, which makes `n` the most to play

    @property
    def matches(self) -> int:
        """For each pair of gangs."""
        return self.n * (self.battles or 1)

    @property
    def labels(self) -> list[str]:
        """The gangs' names, numbered where they would otherwise be the same."""
        return names.told_apart((gang.name for gang in self.gangs), "{} ({})")

    def as_input(self) -> dict[str, object]:
        """All that can change a result, for its fingerprint."""
        return {k: v for k, v in vars(self).items() if k != "jobs"} | {"game": self.game.name}

    def matchup(self, a: Gang, b: Gang) -> Matchup:
        return self.game.matchup(a, b, self.settings, self.battles)


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise InputError(f"{name} must be a whole number, not {value!r}")
    if not least <= int(value) <= most:
        raise InputError(f"{name} must be from {least} to {most:,}, not {value}")
    return int(value)


def half_width(precision: object, widest: float) -> float:
    if isinstance(precision, bool) or not isinstance(precision, numbers.Real):
        raise InputError(f"precision must be a number, not {precision!r}")
    narrowest = widest / 2500
    if not narrowest <= float(precision) <= widest:
        hint = ". For +/- 1%, give 0.01" if widest < 1 else ""
        raise InputError(
            f"precision must be from {narrowest:g} to {widest:g}, not {precision}{hint}"
        )
    return float(precision)


def thread_count(jobs: int | None) -> int:
    if jobs is None or jobs == -1:  # -1 is joblib's way to say every core
        return int(joblib.cpu_count())
    return whole_number("jobs", jobs, 1, MOST_JOBS)


def campaign_length(battles: object) -> int:
    return whole_number("battles", battles, 2, MOST_BATTLES)


def stock_field(game: str, settings: Mapping[str, object] | None, folder: Path) -> list[GangSource]:
    chosen = get_game(game)
    if len(field := chosen.field(settings_for(chosen, settings, folder))) < len(SIDES):
        raise InputError(
            f"{chosen.title} has no field of stock gangs at these settings. Name some."
        )
    return list(field)


def make_plan(
    sources: Sequence[GangSource],
    game: str,
    n: int | None,
    seed: int,
    jobs: int | None,
    settings: Mapping[str, object] | Settings | None,
    battles: int = 0,
    folder: Path = Path(),
    *,
    precision: float | None = None,
    usual_n: int = DEFAULT_MATCHES,
    widest: float = 0.25,
    field: bool = False,
) -> Plan:
    """A file that a setting names is looked for from `folder`. `widest` limits `precision`.

    Two gangs are sides a and b, which settings may edit, unless they are a `field`.
    """
    chosen = get_game(game)
    if battles and chosen.carried is None:
        raise InputError(f"{chosen.title} has no campaigns")
    most = MOST_MATCHES // (battles or 1)
    if precision is not None:
        precision, usual_n = half_width(precision, widest), most
    n = whole_number("n", usual_n if n is None else n, 1, most)
    seed = whole_number("seed", seed, 0, LARGEST_SEED)
    jobs = thread_count(jobs)
    checked = settings if isinstance(settings, Settings) else settings_for(chosen, settings, folder)
    if field or len(sources) != len(SIDES):
        refuse_edits(checked, "ab", "and this study has no one gang a or b. Edit a gang's file.")
    gangs, problems = [], list[str]()
    for source, side in zip(sources, itertools.cycle(SIDES)):
        try:
            gangs.append(ready_side(source, chosen, checked, side))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*dict.fromkeys(problems))
    at_once = {len(a.gangs) + len(b.gangs) for a, b in itertools.combinations(gangs, 2)}
    warnings = [told for size in sorted(at_once) for told in chosen.check_settings(checked, size)]
    told = tuple(dict.fromkeys(warnings))
    return Plan(chosen, tuple(gangs), checked, n, seed, jobs, told, battles, precision)
