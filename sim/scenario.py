"""Scenario files: a list of studies, played in order and reported together."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field

from sim import names
from sim.documents import Schema, read_toml, validate
from sim.errors import InputError
from sim.games import DEFAULT_GAME, get_game
from sim.games.protocol import Game
from sim.reporting.page import claim_report, write_report
from sim.rosters import GangSource, OneGang, is_stock, members
from sim.settings import flatten
from sim.studies.campaign import CampaignResult
from sim.studies.match import MatchResult
from sim.studies.plan import (
    DEFAULT_BATTLES,
    DEFAULT_MATCHES,
    Plan,
    campaign_length,
    make_plan,
    thread_count,
)
from sim.studies.result import Result
from sim.studies.round_robin import RoundRobinResult, field_of


class _Common(Schema):
    """Keys that may stand at the top of the file, for every study, or in one study."""

    title: str | None = None
    game: str = DEFAULT_GAME
    n: int = DEFAULT_MATCHES
    seed: int = 0
    jobs: int | None = None
    settings: dict[str, Any] = Field(default_factory=dict)


class _File(_Common):
    studies: list[dict[str, Any]] = Field(min_length=1)


class _Study(_Common):
    kind: str

    def sources(self) -> list[Any] | None:
        raise NotImplementedError

    def length(self) -> int:
        """Of a campaign."""
        return 0


class _Match(_Study):
    a: Any  # a gang or a list of them, which `members` checks
    b: Any

    def sources(self) -> list[Any]:
        return [self.a, self.b]


class _Campaign(_Match):
    battles: int = DEFAULT_BATTLES

    def length(self) -> int:
        return campaign_length(self.battles)


class _RoundRobin(_Study):
    gangs: list[Any] | None = None

    def sources(self) -> list[Any] | None:
        return self.gangs


_KINDS: Mapping[str, tuple[type[_Study], Callable[[Plan, bool], Result]]] = {
    "match": (_Match, MatchResult),
    "round_robin": (_RoundRobin, RoundRobinResult),
    "campaign": (_Campaign, CampaignResult),
}


@dataclass(frozen=True)
class _Step:
    title: str | None
    plan: Plan
    play: Callable[[Plan, bool], Result]


def run(
    scenario: str | os.PathLike[str],
    *,
    out: str | os.PathLike[str] | None = None,
    jobs: int | None = None,
    progress: bool = True,
) -> list[Result]:
    """Play a scenario file's studies, and return their results in order.

    With `out`, also write `report.html` in that folder. `jobs` overrides the file's.
    The whole file is checked before any match is played.
    """
    path = _path("scenario", scenario)
    folder = None if out is None else _path("out", out)
    jobs = None if jobs is None else thread_count(jobs)
    try:
        written = validate(_File, read_toml(path))
        steps = _steps(written, path.parent, jobs)
    except InputError as error:
        raise error.at(str(path)) from None
    report = None if folder is None else claim_report(folder)
    results = [step.play(step.plan, progress) for step in steps]
    if report:
        sections = [
            result._section(step.title) for result, step in zip(results, steps, strict=True)
        ]
        write_report(report, written.title or path.stem, sections)
    return results


def _path(name: str, given: object) -> Path:
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"{name} must be a path, not {given!r}")
    return Path(os.path.expanduser(given))


def _steps(written: _File, folder: Path, jobs: int | None) -> list[_Step]:
    steps, problems = [], list[str]()
    for number, table in enumerate(written.studies, 1):
        try:
            steps.append(_step(written, table, folder, jobs))
        except InputError as error:
            problems += error.at(f"study {number}").problems
    if problems:
        raise InputError(*problems)
    return steps


def _step(written: _File, table: dict[str, Any], folder: Path, jobs: int | None) -> _Step:
    if "kind" not in table:
        raise InputError(f"the key 'kind' is missing. Choose from: {', '.join(_KINDS)}.")
    schema, play = _KINDS[names.find(table["kind"], _KINDS, "kind")]
    study = validate(schema, written.model_dump(include={"game", "n", "seed", "jobs"}) | table)
    own = dict(flatten(study.settings))
    shared = {k: v for k, v in flatten(written.settings) if names.lookup(k, own) is None}
    game = get_game(study.game)
    gangs: list[GangSource] = [
        [_beside(folder, gang, game) for gang in members(side, game, folder)]
        for side in field_of(study.sources(), study.game)
    ]
    jobs = study.jobs if jobs is None else jobs
    plan = make_plan(
        gangs, study.game, study.n, study.seed, jobs, shared | own, study.length(), folder
    )
    return _Step(study.title, plan, play)


def _beside(folder: Path, source: OneGang, game: Game) -> OneGang:
    """A gang's file is looked for from the scenario's own folder."""
    if not isinstance(source, str) or is_stock(source, game):
        return source
    path = folder / os.path.expanduser(source)
    return path if Path(source).suffix or os.path.exists(f"{path}.toml") else source
