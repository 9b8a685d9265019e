"""Two gangs under every combination of some settings, on the same dice."""

import dataclasses
import functools
import itertools
import numbers
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Unpack, cast

import pandas as pd

from sim.analysis import behaviour
from sim.analysis.paired import Paired, saving
from sim.errors import InputError
from sim.games import DEFAULT_GAME, get_game
from sim.games.protocol import Matchup
from sim.patches import layers_of
from sim.results.sweep import SweepResult
from sim.rosters import GangSource
from sim.running.runner import Runner
from sim.running.series import Series
from sim.settings import Settings, in_words
from sim.studies import variants
from sim.studies.forbidding import check_forbidden
from sim.studies.outcomes import peril_rows, play_warnings
from sim.studies.plan import Plan, make_plan
from sim.studies.precision import play_out
from sim.studies.replay import replay_of
from sim.studies.study import Running, Stretch, Study, about, conduct, noting_arguments
from sim.studies.sweep.grid import Axis, Cell, read_axes, words_for
from sim.studies.sweep.summary import break_evens, summary_of


def sweep(
    a: GangSource,
    b: GangSource,
    over: Mapping[str, object],
    *,
    target: float = 0.5,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    **running: Unpack[Running],
) -> SweepResult:
    """Play `n` matches in each cell of a grid. `over` gives settings, each with a list of values.

    Along each setting that is a number, `break_even` has where gang a's score crosses `target`.
    `precision` applies to each cell's score, and to its change from the first cell.
    """
    common: dict[str, Any] = {"game": game, "n": n, "precision": precision, "seed": seed}
    study = plan_sweep(a, b, over, target=target, jobs=jobs, settings=settings, **common)
    return conduct(study, **running)


@noting_arguments
def plan_sweep(
    a: GangSource,
    b: GangSource,
    over: Mapping[str, object],
    *,
    target: float = 0.5,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    folder: Path = Path(),
) -> Study[SweepResult]:
    if not isinstance(target, numbers.Real) or not 0 < float(target) < 1:
        raise InputError(f"target must be a score between 0 and 1, such as 0.5, not {target!r}")
    patched, own = layers_of(get_game(game), settings, folder)
    fixed = patched.under(own)
    axes = read_axes(over, get_game(game), folder)
    make_plan([], game, n, seed, jobs, None, precision=precision)  # or a cell would be blamed
    cells = []
    for values, chosen in _grid(axes, patched, own):
        try:
            plan = make_plan([a, b], game, n, seed, jobs, chosen, precision=precision)
            told = check_forbidden(plan.game, chosen, plan.gangs[:1], plan.gangs[1:])
        except InputError as error:
            raise error.at(f"with {words_for(values)}") from None
        cells.append(Cell(values, dataclasses.replace(plan, warnings=(*plan.warnings, *told))))
    alike = {
        name: value
        for name, value in fixed.given.items()
        if all(cell.plan.settings.given.get(name) is value for cell in cells)
    }
    plan = dataclasses.replace(cells[0].plan, settings=Settings(alike, fixed.known))
    arguments = {
        "over": {axis.name: list(axis.values) for axis in axes},
        "target": float(target),
        "cells": [cell.plan.matchup(*cell.plan.gangs).fingerprint for cell in cells],
    }
    play = functools.partial(_play, plan, axes, cells, float(target))
    rows = [Stretch(0, plan.n, functools.partial(replay_of, x.plan, *x.plan.gangs)) for x in cells]
    return Study(SweepResult.kind, plan, arguments, play, rows)


def _grid(
    axes: Sequence[Axis], patched: Settings, own: Settings
) -> Iterator[tuple[dict[str, Any], Settings]]:
    """From the weakest: the fixed patch, a swept patch, the fixed settings, the swept ones."""
    for places in itertools.product(*(range(len(axis.values)) for axis in axes)):
        below, above, values = patched, own, {}
        for axis, place in zip(axes, places, strict=True):
            values[axis.name] = axis.values[place]
            if axis.is_patch:
                below = below.under(axis.settings[place])
            else:
                above = above.under(axis.settings[place])
        yield values, below.under(above)


def _play(
    plan: Plan, axes: Sequence[Axis], cells: Sequence[Cell], target: float, runner: Runner
) -> SweepResult:
    series = variants.series_for((cell.plan.matchup(*cell.plan.gangs), 0) for cell in cells)
    distinct = list(dict.fromkeys(series))
    short = play_out(runner, plan, distinct, lambda: _widths(distinct), doing="sweep")
    changes = [variants.paired(series[0], each) for each in series]
    summary = summary_of(cells, series, changes)
    facts = {
        "gangs": plan.labels,
        "axes": [axis.name for axis in axes],
        "numeric": [axis.name for axis in axes if axis.numeric],
        "target": target,
        "perils": dict(plan.game.perils),
        "saving": saving(Paired.joined(changes)),
    }
    where = {each: f"with {words_for(c.values)}" for c, each in zip(cells, series, strict=True)}
    warnings = [*_cell_warnings(cells), *_idle_warnings(cells, series)]
    warnings += [*play_warnings(plan.game, where, "cells"), *short]
    sheets = [
        variants.sheet(_keys(cell, each), each, cell.plan, *cell.plan.gangs)
        for cell, each in zip(cells, series, strict=True)
    ]
    over = {axis.name: ", ".join(map(in_words, axis.values)) for axis in axes}
    size = {"matches": f"{sum(each.n for each in distinct):,} in {len(cells):,} cells", **over}
    tables = {"summary": summary, "break_even": break_evens(summary, axes, series, target)}
    if plan.game.perils:
        tables["perils"] = pd.DataFrame(
            {**cell.values, **row}
            for cell, each in zip(cells, series, strict=True)
            for row in peril_rows(plan.game, each)
        )
    told = about(plan, size, played=[cell.plan.settings for cell in cells])
    return SweepResult(told, tables, facts, warnings, sheets)


def _keys(cell: Cell, series: Series) -> dict[str, Any]:
    """A match has its own column for a setting such as `plot`, which may have been drawn."""
    return {f"{k}_setting" if k in series.labels else k: v for k, v in cell.values.items()}


def _widths(series: Sequence[Series]) -> list[float]:
    needs = []
    for each in series:
        needs.append((each, each, variants.paired(each, each).scores()[0].half_width))
        if each is not series[0]:
            change, _ = variants.paired(series[0], each).change()
            needs.append((series[0], each, change.half_width))
    return variants.widths_for(series, needs)


def _cell_warnings(cells: Sequence[Cell]) -> list[str]:
    """One for each side, however many cells it has warnings in."""
    told = [warning for cell in cells for warning in cell.plan.warnings]
    for side, label in enumerate(cells[0].plan.labels):
        each = [cell.plan.gangs[side].warnings for cell in cells]
        warned = [(cell, "; ".join(own)) for cell, own in zip(cells, each, strict=True) if own]
        if warned and len(set(each)) == 1:
            told.append(f"{label}: {warned[0][1]}")
        elif warned:
            cell, first = warned[0]
            told.append(
                f"{label} has warnings in {len(warned):,} of {len(cells):,} cells. "
                f"With {words_for(cell.values)}: {first}"
            )
    return told


def _idle_warnings(cells: Sequence[Cell], series: Sequence[Series]) -> Iterator[str]:
    """Edits make gangs that the AI was never tuned for. Only a side's first such cell is told."""
    for side, label in enumerate(cells[0].plan.labels):
        for cell, each in zip(cells, series, strict=True):
            actions = cast(Matchup, each.playable).action_names
            rows = behaviour.line_rows(cell.plan.gangs[side], actions, each.tallies[side], each.n)
            if told := behaviour.idle_warnings(f"{label}, with {words_for(cell.values)}", rows):
                yield from told
                break
