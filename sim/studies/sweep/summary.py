"""The tables of a sweep."""

import itertools
import math
from collections.abc import Iterator, Sequence

import pandas as pd

from sim.analysis import intervals
from sim.analysis.break_even import Curve, break_even
from sim.analysis.paired import Paired, flagged
from sim.games.protocol import SIDES, Row
from sim.running.series import Series
from sim.studies import variants
from sim.studies.outcomes import record_of
from sim.studies.sweep.grid import Axis, Cell

_CROSSING = ("value", "low", "high", "crossings", "verdict")


def summary_of(
    cells: Sequence[Cell], series: Sequence[Series], changes: Sequence[Paired]
) -> pd.DataFrame:
    rows = []
    for cell, each, pairs in zip(cells, series, changes, strict=True):
        gangs = zip(SIDES, cell.plan.gangs, strict=True)
        points = {f"{side}_points": gang.points for side, gang in gangs}
        change, p = (
            (intervals.Estimate(0.0, 0.0, 0.0), 1.0) if each is series[0] else pairs.change()
        )
        against = {"pairs": int(pairs.n[0]), **change.columns("change"), "p": p}
        rows.append({**cell.values, **points, **record_of(each), **against})
    clear = list(flagged(rows[1:])["clear"]) if rows[1:] else []
    table = pd.DataFrame(rows).assign(clear=[False, *clear])
    same = all(table[f"{side}_points"].nunique() == 1 for side in SIDES)
    return table.drop(columns=[f"{side}_points" for side in SIDES]) if same else table


def _crossings(
    along: Axis,
    summary: pd.DataFrame,
    axes: Sequence[Axis],
    series: Sequence[Series],
    target: float,
) -> Iterator[Row]:
    others = [axis.name for axis in axes if axis is not along]
    for _, group in summary.groupby(others, sort=False) if others else [((), summary)]:
        rows = group.sort_values(along.name)
        steps = Paired.joined(
            [variants.paired(series[i], series[j]) for i, j in itertools.pairwise(rows.index)]
        )
        curve = Curve(
            list(rows[along.name]),
            list(rows["score"]),
            list((rows["wins"] + rows["draws"] / 4) / rows["n"] - rows["score"] ** 2),
            list(rows["n"]),
            list((steps.variance_before + steps.variance_after - steps.variance) / 2),
        )
        held = {name: rows[name].iloc[0] for name in others}
        yield {"setting": along.name, along.name: math.nan, **held, **break_even(curve, target)}


def break_evens(
    summary: pd.DataFrame, axes: Sequence[Axis], series: Sequence[Series], target: float
) -> pd.DataFrame:
    """A row for each numeric axis and each combination of the others."""
    crossings = pd.DataFrame(
        [
            row
            for axis in axes
            if axis.numeric
            for row in _crossings(axis, summary, axes, series, target)
        ],
        columns=["setting", *(axis.name for axis in axes if len(axes) > 1), *_CROSSING],
    )
    for axis in axes if len(axes) > 1 else ():  # gaps would turn whole numbers into floats
        crossings[axis.name] = crossings[axis.name].astype(pd.array(list(axis.values)).dtype)
    return crossings
