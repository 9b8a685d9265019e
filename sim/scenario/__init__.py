"""Scenario files: a list of studies, played in order and reported together."""

import functools
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import Field

from sim import names
from sim.documents import as_path, read_toml, validate
from sim.errors import InputError
from sim.reporting.page import claim_report, write_report
from sim.scenario.keys import Common
from sim.scenario.kinds import KINDS, Step
from sim.settings import flatten
from sim.studies.pairings import Result
from sim.studies.plan import thread_count, whole_number
from sim.studies.replay import Replay, replay_of
from sim.studies.study import conduct
from sim.studies.tune import TuneResult


class _File(Common):
    studies: list[dict[str, Any]] = Field(min_length=1)


def run(
    scenario: str | os.PathLike[str],
    *,
    out: str | os.PathLike[str] | None = None,
    jobs: int | None = None,
    progress: bool = True,
) -> list[Result | TuneResult]:
    """Play a scenario file's studies, and return their results in order.

    With `out`, also write `report.html` in that folder, and any tuned policy. `jobs` overrides the
    file's. The whole file is checked before any match is played.
    """
    path = as_path("scenario", scenario)
    folder = None if out is None else as_path("out", out)
    title, steps = _read(path, None if jobs is None else thread_count(jobs))
    report = None if folder is None else claim_report(folder)
    results = []
    for step in steps:
        results.append(result := step.play(progress))
        if folder and isinstance(result, TuneResult):  # at once, in case a later study is stopped
            result._keep_in(folder)
    if report:
        sections = [
            result._section(step.title) for result, step in zip(results, steps, strict=True)
        ]
        write_report(report, title, sections)
    return results


def plan_replay(
    scenario: str | os.PathLike[str], study: int | None, row: int
) -> Callable[[bool], Replay]:
    """What replays that row of a study's `matches` alone, given whether to show progress."""
    path = as_path("scenario", scenario)
    steps = _read(path, 1)[1]
    if study is None and len(steps) > 1:
        raise InputError(f"{path} has {len(steps)} studies. Choose one with --study.")
    number = whole_number("study", 1 if study is None else study, 1, len(steps))
    pairings = steps[number - 1].pairings
    if not pairings:
        raise InputError(f"{path}: study {number} keeps no matches to replay")
    each = pairings[0].plan.matches
    pairing, offset = divmod(whole_number("row", row, 0, len(pairings) * each - 1), each)
    plan, a, b, start = pairings[pairing]
    return functools.partial(replay_of, plan, plan.gangs[a], plan.gangs[b], start + offset)


def _read(path: Path, jobs: int | None) -> tuple[str, list[Step]]:
    """The title and the studies."""
    try:
        written = validate(_File, read_toml(path))
    except InputError as error:
        raise error.at(str(path)) from None
    steps, problems = [], list[str]()
    for number, table in enumerate(written.studies, 1):
        try:
            steps.append(_step(written, table, path.parent, jobs))
        except InputError as error:
            problems += error.at(f"{path}: study {number}").problems
    if problems:
        raise InputError(*problems)
    return written.title or path.stem, steps


def _step(written: _File, table: dict[str, Any], folder: Path, jobs: int | None) -> Step:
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
    if hasattr(study, "step"):
        return study.step(folder)  # type: ignore[no-any-return]
    checked = study.study(folder)
    return Step(study.title, lambda progress: conduct(checked, progress=progress), ())
