"""Scenario files: a list of studies, played in order and reported together."""

import functools
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Unpack

from pydantic import Field

from sim import names
from sim.documents import as_path, read_toml, validate
from sim.errors import InputError
from sim.reporting.page import claim_report, write_report
from sim.results.result import Result
from sim.results.sheets import find_row
from sim.scenario.keys import Common
from sim.scenario.kinds import KINDS
from sim.settings import flatten
from sim.studies.plan import thread_count, whole_number
from sim.studies.replay import Replay
from sim.studies.study import Running, Study, check_running, conduct_all

_Titled = tuple[str | None, Study[Result]]


class _File(Common):
    studies: list[dict[str, Any]] = Field(min_length=1)


def run(
    scenario: str | os.PathLike[str],
    *,
    jobs: int | None = None,
    **running: Unpack[Running],
) -> list[Result]:
    """Play a scenario file's studies, and return their results in order.

    With `out`, they are stored in that folder, beside `report.html` and any file that they make.
    `jobs` overrides the file's. The whole file is checked before any match is played.
    """
    path, out = as_path("scenario", scenario), running.get("out")
    check_running(running)
    title, studies = _read(path, None if jobs is None else thread_count(jobs))
    report = None if out is None else claim_report(as_path("out", out))
    results = conduct_all([study for _, study in studies], **running)
    if report:
        sections = [x._section(name) for x, (name, _) in zip(results, studies, strict=True)]
        write_report(report, title, sections)
    return results


def plan_replay(
    scenario: str | os.PathLike[str], study: int | None, row: int
) -> Callable[[bool], Replay]:
    """What replays that row of a study's `matches` alone, given whether to show progress."""
    path = as_path("scenario", scenario)
    studies = _read(path, 1)[1]
    if study is None and len(studies) > 1:
        raise InputError(f"{path} has {len(studies)} studies. Choose one with --study.")
    number = whole_number("study", 1 if study is None else study, 1, len(studies))
    chosen, place = studies[number - 1][1], f"{path}: study {number}"
    instead = f"sim.run({str(path)!r}, out=...)[{number - 1}].replay({row}) in Python"
    if not chosen.rows:
        raise InputError(
            f"{place} keeps no matches that can be found without playing it. "
            f"If its result has `matches`, use {instead}."
        )
    if chosen.plan.precision is not None:
        raise InputError(
            f"{place} has a precision, so its rows are known only once it is played. Use {instead}."
        )
    stretch, offset = find_row(row, [(each, each.n) for each in chosen.rows])
    return functools.partial(stretch.replay, stretch.first + offset)


def _read(path: Path, jobs: int | None) -> tuple[str, list[_Titled]]:
    """The title and the studies."""
    try:
        written = validate(_File, read_toml(path))
    except InputError as error:
        raise error.at(str(path)) from None
    studies, problems = [], list[str]()
    for number, table in enumerate(written.studies, 1):
        try:
            studies.append(_study(written, table, path.parent, jobs))
        except InputError as error:
            problems += error.at(f"{path}: study {number}").problems
    if problems:
        raise InputError(*problems)
    return written.title or path.stem, studies


def _study(written: _File, table: dict[str, Any], folder: Path, jobs: int | None) -> _Titled:
    if "kind" not in table:
        raise InputError(f"the key 'kind' is missing. Choose from: {', '.join(KINDS)}.")
    schema = KINDS[names.find(table["kind"], KINDS, "kind")]
    inherited = written.model_dump(
        include={"game", "n", "precision", "seed", "jobs"}, exclude_unset=True
    )
    study = validate(schema, inherited | table)
    own = dict(flatten(study.settings))
    shared = {k: v for k, v in flatten(written.settings) if names.lookup(k, own) is None}
    whole = {"settings": shared | own, "jobs": study.jobs if jobs is None else jobs}
    study = study.model_copy(update=whole)
    return study.title, study.study(folder)
