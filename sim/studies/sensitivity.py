"""The rulings, ranked by how far another reading of each moves a round robin."""

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Unpack

import numpy as np
import pandas as pd

from sim import names
from sim.analysis.paired import Paired, flagged
from sim.analysis.shifts import shift
from sim.errors import InputError
from sim.games import DEFAULT_GAME
from sim.games.protocol import Row
from sim.results.result import Sheet
from sim.results.sensitivity import SensitivityResult
from sim.rosters import GangSource
from sim.running.runner import Runner
from sim.running.series import Series
from sim.settings import Settings, in_words
from sim.studies import variants
from sim.studies.outcomes import play_warnings
from sim.studies.plan import Plan, make_plan, stock_field
from sim.studies.precision import play_out
from sim.studies.replay import Replay, replay_of
from sim.studies.round_robin import field_of
from sim.studies.study import Running, Study, about, conduct, noting_arguments

USUAL_N = 1_500
_PREFIX = "rulings."
_COURSE = ("winner", "ending", "rounds", "activations")  # a match that keeps these is unchanged


class Reading(NamedTuple):
    ruling: str
    value: str
    plan: Plan

    @property
    def keys(self) -> Row:
        return {"ruling": self.ruling, "reading": self.value}


def sensitivity(
    gangs: Iterable[GangSource] | None = None,
    rulings: Iterable[str] | None = None,
    *,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    **running: Unpack[Running],
) -> SensitivityResult:
    """Play `n` matches between each pair of `gangs`, and again under each reading of a ruling.

    By default these are the stock gangs and every ruling. A reading's `shift` is the root mean
    square of the true changes in the pairings' scores, and `precision` applies to it.
    """
    common: dict[str, Any] = {"game": game, "n": n, "precision": precision, "seed": seed}
    study = plan_sensitivity(gangs, rulings, jobs=jobs, settings=settings, **common)
    return conduct(study, **running)


@noting_arguments
def plan_sensitivity(
    gangs: Iterable[GangSource] | None = None,
    rulings: Iterable[str] | None = None,
    *,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    folder: Path = Path(),
) -> Study[SensitivityResult]:
    sizes: dict[str, Any] = {"precision": precision, "usual_n": USUAL_N}
    field = stock_field(game, settings, folder) if gangs is None else field_of(gangs)
    plan = make_plan(field, game, n, seed, jobs, settings, folder=folder, field=True, **sizes)
    warnings = [*variants.field_warnings(plan), *variants.gang_warnings(plan)]
    readings = [each for name in _chosen(rulings, plan) for each in _readings(name, plan)]
    arguments = {"readings": [f"{each.ruling}={each.value}" for each in readings]}
    play = functools.partial(_play, plan, readings, warnings)
    return Study(SensitivityResult.kind, plan, arguments, play)


def _chosen(rulings: object, plan: Plan) -> list[str]:
    known = [name.removeprefix(_PREFIX) for name in plan.settings.known if name.startswith(_PREFIX)]
    if not known:
        raise InputError(f"{plan.game.title} has no rulings")
    if rulings is None:
        return [_PREFIX + name for name in known]
    given = [rulings] if isinstance(rulings, str) else rulings
    if not isinstance(given, Iterable) or isinstance(given, Mapping) or not (given := list(given)):
        raise InputError(f"rulings must be a list of one or more names, not {rulings!r}")
    short = (str(name).lower().removeprefix(_PREFIX) for name in given)
    return list(dict.fromkeys(_PREFIX + names.find(name, known, "ruling") for name in short))


def _readings(name: str, plan: Plan) -> Iterator[Reading]:
    setting = plan.settings.known[name]
    switch = (True, False) if isinstance(setting.default, bool) else ()
    if not (others := setting.readings or setting.choices or switch):
        raise InputError(f"{plan.game.title} declares no other reading of {name}")
    for value in dict.fromkeys((setting.default, *others)):
        if value != plan.settings[name]:
            try:
                changed = variants.changed(plan, Settings({name: value}, {}))
            except InputError as error:
                raise error.at(f"with {name} = {in_words(value)}") from None
            yield Reading(name, in_words(value), changed)


def _play(
    plan: Plan, readings: Sequence[Reading], warnings: Sequence[str], runner: Runner
) -> SensitivityResult:
    draw, versions = variants.draw_of(plan), [Reading("none", "usual", plan), *readings]
    series = variants.series_for(
        (plan.game.tournament(each.plan.gangs, draw, each.plan.settings), 0) for each in versions
    )
    usual, distinct = series[0], list(dict.fromkeys(series))

    def scores(other: Series) -> Paired:
        return variants.paired(usual, other, pairings=len(draw))

    def widths() -> list[float]:
        needs = [(usual, other, shift(scores(other))[0].half_width) for other in distinct[1:]]
        return variants.widths_for(distinct, needs)

    short = play_out(runner, plan, distinct, widths, unit=len(draw), doing="sensitivity")
    rows, by_gang = [], list[Row]()
    for reading, other in zip(readings, series[1:], strict=True):
        pairs = scores(other)
        gangs = list(_gang_rows(pairs, plan.labels, draw))
        by_gang += [reading.keys | row for row in gangs]
        was = {"ruling": reading.ruling, "usual": in_words(plan.settings[reading.ruling])}
        rows.append(was | reading.keys | _row(pairs, gangs, _matches_changed(usual, other)))
    order = ["shift", "results_changed", "matches_changed"]
    summary = flagged(rows).sort_values(order, ascending=False, kind="stable", ignore_index=True)
    where = {s: f"with {x.ruling} = {x.value}" for x, s in zip(readings, series[1:], strict=True)}
    slow = play_warnings(plan.game, where | {usual: "as usually ruled"}, "readings")
    sheets = [
        Sheet(each.keys, played, functools.partial(_replay, each.plan, draw))
        for each, played in zip(versions, series, strict=True)
    ]
    pairings = pd.DataFrame(
        {"pairing": row, "a": plan.labels[a], "b": plan.labels[b]}
        for row, (a, b, _) in enumerate(draw)
    )
    tables = {"summary": summary, "gangs": flagged(by_gang), "pairings": pairings}
    size = {"matches": f"{sum(each.n for each in distinct):,} in {len(draw):,} pairings"}
    told = about(plan, size, played=[each.plan.settings for each in versions])
    return SensitivityResult(told, tables, {}, [*warnings, *slow, *short], sheets)


def _gang_rows(pairs: Paired, labels: Sequence[str], draw: np.ndarray) -> Iterator[Row]:
    for number, label in enumerate(labels):
        own = pairs.seen_by(number, draw[:, :2])
        (change, low, high), p = own.change()
        yield {
            "gang": label,
            "n": int(own.n.sum()),
            "change": change,
            "low": low,
            "high": high,
            "p": p,
        }


def _row(pairs: Paired, gangs: Sequence[Row], changed: int) -> Row:
    (value, low, high), p = shift(pairs)
    n, (worst, *_, best) = int(pairs.n.sum()), sorted(gangs, key=lambda row: row["change"])
    moved = best["change"] > 1e-12
    return {
        **{"n": n, "shift": value, "low": low, "high": high, "p": p},
        **{"matches_changed": changed / n, "results_changed": int(pairs.differing.sum()) / n},
        **{"gains": best["gang"] if moved else "", "gain": best["change"]},
        **{"loses": worst["gang"] if moved else "", "loss": worst["change"]},
    }


def _matches_changed(usual: Series, other: Series) -> int:
    blocks = variants.side_by_side(usual, other, _COURSE)
    return sum(int((x != y).any(axis=1).sum()) for x, y in blocks)


def _replay(plan: Plan, draw: np.ndarray, index: int) -> Replay:
    lap, row = divmod(index, len(draw))
    a, b, first = draw[row].tolist()
    return replay_of(plan, plan.gangs[a], plan.gangs[b], first + lap, progress=False)
