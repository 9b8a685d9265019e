"""Scenario files: a list of studies, played in order and reported together."""

import functools
import os
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any, Unpack

from pydantic import Field

from sim import names
from sim.documents import as_path, read_toml, validate
from sim.errors import InputError
from sim.publishing import claim, publish
from sim.publishing.bands import check_kind, read_band
from sim.publishing.outline import Outline, Part, Results
from sim.reporting.formats import Formats, chosen
from sim.results.result import Result
from sim.results.sheets import find_row
from sim.running.folder import note_scenario
from sim.scenario.keys import Common
from sim.scenario.kinds import KINDS
from sim.settings import flatten
from sim.studies.plan import thread_count, whole_number
from sim.studies.replay import Replay
from sim.studies.study import Running, Study, check_running, conduct_all

_Titled = tuple[Part, Study[Result]]


class _File(Common):
    studies: list[dict[str, Any]] = Field(min_length=1)


def run(
    scenario: str | os.PathLike[str],
    *,
    jobs: int | None = None,
    formats: Formats = None,
    **running: Unpack[Running],
) -> Results:
    """Play a scenario file's studies, and return the list of their results.

    The list's `passed` and `bands` say whether they kept to the file's bands. With `out`, they
    are stored in that folder, beside their report in `formats` and any file that they make.
    `jobs` overrides the file's. The whole file is checked before any match is played.
    """
    path, out = as_path("scenario", scenario), running.get("out")
    check_running(running)
    wanted, overwrite = chosen(formats), running.get("overwrite", False)
    if wanted and formats is not None and out is None:
        raise InputError("formats is given, but no folder: give `out` too")
    title, studies = _read(path, None if jobs is None else thread_count(jobs))
    outline = Outline(title=title, command=_command(path), studies=[part for part, _ in studies])
    if folder := None if out is None else as_path("out", out):
        claim(folder, wanted, overwrite)
    results = Results(conduct_all([study for _, study in studies], **running), outline)
    if folder:
        note_scenario(folder, outline.model_dump())
        publish(results, folder, wanted, overwrite)
    return results


def _command(path: Path) -> str:
    """A report is for others to read, so it never says where this machine keeps its files."""
    if path.is_absolute():
        here = Path.cwd()
        path = path.relative_to(here) if path.is_relative_to(here) else Path(path.name)
    name = path.as_posix()
    return shlex.join(["sim", "run", f"./{name}" if name.startswith("-") else name])


def plan_replay(
    scenario: str | os.PathLike[str], study: int | None, row: int
) -> Callable[[bool], Replay]:
    """What replays that row of a study's `matches` alone, given whether to show progress."""
    path = as_path("scenario", scenario)
    studies = _read(path, 1)[1]
    if study is None and len(studies) > 1:
        raise InputError(f"{path} has {len(studies)} studies. Choose one with --study.")
    number = whole_number("study", 1 if study is None else study, 1, len(studies))
    picked, place = studies[number - 1][1], f"{path}: study {number}"
    instead = f"sim.run({str(path)!r}, out=...)[{number - 1}].replay({row}) in Python"
    if not picked.rows:
        raise InputError(
            f"{place} keeps no matches that can be found without playing it. "
            f"If its result has `matches`, use {instead}."
        )
    if picked.plan.precision is not None:
        raise InputError(
            f"{place} has a precision, so its rows are known only once it is played. Use {instead}."
        )
    stretch, offset = find_row(row, [(each, each.n) for each in picked.rows])
    return functools.partial(stretch.replay, stretch.first + offset)


def _read(path: Path, jobs: int | None) -> tuple[str, list[_Titled]]:
    """The title and the studies."""
    try:
        written = validate(_File, read_toml(path))
        read_band(written.band)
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
    kind = names.find(table["kind"], KINDS, "kind")
    inherited = written.model_dump(
        include={"game", "n", "precision", "seed", "jobs", "band", "brief"}, exclude_unset=True
    )
    study = validate(KINDS[kind], inherited | table)
    if band := read_band(study.band):
        check_kind(kind)
    own = dict(flatten(study.settings))
    shared = {k: v for k, v in flatten(written.settings) if names.lookup(k, own) is None}
    whole = {"settings": shared | own, "jobs": study.jobs if jobs is None else jobs}
    study = study.model_copy(update=whole)
    return Part(title=study.title, band=band, brief=study.brief), study.study(folder)
