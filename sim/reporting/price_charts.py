"""The charts of a price study."""

import itertools
import math
from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import EngFormatter, MaxNLocator, PercentFormatter

from sim.analysis.findings import rows_of
from sim.analysis.price_findings import amount, shelves
from sim.analysis.prices import OVERPRICED, UNDERPRICED
from sim.reporting.charts import BLUE, GREY, ORANGE, WIDTH, new_figure, tidy
from sim.reporting.figures import label, with_fonts

_STYLES = {UNDERPRICED: (BLUE, ">"), OVERPRICED: (ORANGE, "<")}
_NEITHER = ("#666666", "o")
_LINEAR = 10  # points, beyond which an axis is logarithmic
_MOST_TICKS = 7
_MARGIN = 7  # rows, for the title and the axes of a panel
_MOST_COLUMNS = 4
_MOST_NAMED = 4  # in each panel of conditions


def _cost_axis(axes: Axes, values: np.ndarray, directions: str) -> None:
    """One dear item would otherwise press all the others flat."""
    least, most = min(np.nanmin(values), 0), max(np.nanmax(values), 1)
    if most - least > 8 * _LINEAR:
        limits = (min(1.4 * least, -3), 1.4 * most)
        ticks = _decades(*limits)
        for direction in directions:
            getattr(axes, f"set_{direction}scale")("symlog", linthresh=_LINEAR, linscale=0.9)
            axis = getattr(axes, f"{direction}axis")
            axis.set_ticks(ticks, [EngFormatter(sep="")(tick) for tick in ticks])
            axis.set_ticks([], minor=True)
    else:
        limits = (least - 0.05 * (most - least), most + 0.05 * (most - least))
    axes.set(**{f"{direction}lim": limits for direction in directions})


def _decades(least: float, most: float) -> list[float]:
    """Zero and powers of ten, which the axis spaces evenly, thinned until their labels fit."""
    below, above = (int(math.log10(max(end, 1))) for end in (-least, most))
    step = math.ceil((below + above + 1) / _MOST_TICKS)
    powers = (power for power in range(-below, above + 1) if power % step == 0)
    return [float(np.sign(power)) * 10.0 ** abs(power) for power in powers]


def cost_chart(summary: pd.DataFrame) -> Figure:
    """A panel for each type or currency, the dearest item first. Short ones share a column."""
    priced = summary[summary["fair"].notna()]
    columns = _stacked([rows for _, rows in priced.groupby(shelves(summary), sort=False)])
    tallest = max(map(_height, columns))
    figure = new_figure(0.6 + 0.17 * tallest, max(WIDTH, 4.4 * len(columns)))
    grid = figure.add_gridspec(1, len(columns))
    for place, column in enumerate(columns):
        heights = [*(len(rows) for rows in column), tallest - _height(column) + 0.01]
        cells = grid[place].subgridspec(len(heights), 1, height_ratios=heights)
        for number, rows in enumerate(column):
            axes = figure.add_subplot(cells[number])
            _costs(axes, rows.sort_values("fair", ascending=False, ignore_index=True))
            axes.set_title(label(" and ".join(rows["type"].unique()), 30), loc="left")
    keys = {**_STYLES, "unclear, or not on the list": _NEITHER}
    handles = [
        Line2D([], [], color="black", marker="|", ls="", ms=9, mew=1.6, label="Printed"),
        *(
            Line2D([], [], color=c, marker=m, label=f"Fair: {name}")
            for name, (c, m) in keys.items()
        ),
    ]
    figure.legend(
        handles=handles, frameon=False, loc="outside upper center", ncols=4 if columns[1:] else 2
    )
    return with_fonts(figure)


def _height(column: Sequence[pd.DataFrame]) -> int:
    return sum(len(rows) + _MARGIN for rows in column)


def _stacked(panels: Sequence[pd.DataFrame]) -> list[list[pd.DataFrame]]:
    """Columns as tall as the tallest panel, or taller if a page would shrink so many to nothing."""
    heights = itertools.count(max(map(len, panels)) + _MARGIN)
    return next(x for most in heights if len(x := _in_columns(panels, most)) <= _MOST_COLUMNS)


def _in_columns(panels: Sequence[pd.DataFrame], most: int) -> list[list[pd.DataFrame]]:
    columns = [list[pd.DataFrame]()]
    for rows in panels:
        if _height([*columns[-1], rows]) > most:
            columns.append([])
        columns[-1].append(rows)
    return columns


def _costs(axes: Axes, rows: pd.DataFrame) -> None:
    printed = rows["printed"].astype(float).to_numpy()
    ends = rows[["low", "high"]].to_numpy().ravel()
    _cost_axis(axes, np.concatenate([printed, rows["fair"], ends[np.isfinite(ends)]]), "x")
    for verdict, some in rows.groupby("verdict"):
        colour, marker = _STYLES.get(str(verdict), _NEITHER)
        low, high = (some[end].clip(*axes.get_xlim()) for end in ("low", "high"))
        axes.hlines(some.index, low, high, color=colour, lw=1.2)
        axes.plot(some["fair"], some.index, marker, color=colour, ms=4)
    axes.plot(printed, rows.index, "|", color="black", ms=7, mew=1.6)
    axes.axvline(0, color=GREY, lw=0.8)
    told_apart = len({label(name, 28) for name in rows["item"]}) == len(rows)
    names = [label(name, 28 if told_apart else 42) for name in rows["item"]]
    axes.set_yticks(rows.index, names, size=9)
    bent = f", logarithmic beyond {_LINEAR}" if axes.get_xscale() == "symlog" else ""
    unit = label(rows["currency"][0], 30)
    axes.set(ylim=(len(rows) - 0.4, -0.6), xlabel=f"{unit[0].upper()}{unit[1:]}s{bent}")
    axes.tick_params(axis="x", labeltop=True, labelsize=9)
    axes.tick_params(axis="y", length=0)
    axes.grid(color="#eeeeee")
    tidy(axes)


def replay_chart(replays: pd.DataFrame, gangs: pd.DataFrame) -> Figure:
    figure = new_figure(5.0)
    panels = figure.subplots(2, sharex=True, sharey=True)
    for axes, at, name, colour in zip(
        panels, (0, -1), ("Printed", "Proposed"), (ORANGE, BLUE), strict=True
    ):
        row = replays.iloc[at]
        scores = gangs.loc[gangs["pass"] == row["pass"], "score"]
        axes.hist(scores, np.linspace(0, 1, 41).tolist(), color=colour, edgecolor="white", lw=0.5)
        axes.axvline(0.5, color="black", lw=0.8, ls="--")
        interval = f"{row.spread_low:.1%} to {row.spread_high:.1%}"
        axes.set_title(
            f"{name} costs: a true spread of {row.spread:.1%} ({interval})", loc="left", size=11
        )
        axes.set(ylabel="Gangs", xlim=(0, 1))
        axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
        tidy(axes)
    panels[1].set_xlabel("Score against the other random gangs")
    panels[1].xaxis.set_major_formatter(PercentFormatter(1))
    return figure


def condition_chart(by_condition: pd.DataFrame) -> Figure:
    groups = list(by_condition.groupby(["setting", "value"], sort=False))
    columns = min(len(groups), 2)
    lines = math.ceil(len(groups) / columns)
    figure = new_figure(0.6 + 3.2 * lines)
    for number, ((setting, value), rows) in enumerate(groups, 1):
        axes = figure.add_subplot(lines, columns, number)
        _cost_axis(axes, by_condition[["usual", "fair"]].to_numpy(), "xy")
        axes.plot(axes.get_xlim(), axes.get_ylim(), color="black", lw=0.8, ls="--")
        for moved, colour, name in ((False, "#bbbbbb", "No clear move"), (True, BLUE, "Moved")):
            some = rows[rows["moved"] == moved]
            axes.plot(
                some["usual"],
                some["fair"],
                "o",
                ms=3,
                color=colour,
                label=name if number == 1 else None,
            )
            if moved:
                axes.vlines(some["usual"], some["low"], some["high"], color=colour, lw=0.8)
        named = rows[rows["moved"]].sort_values("change", key=lambda x: -x.abs())[:_MOST_NAMED]
        told = [
            f"{label(x.item, 20)} ({label(x.type, 11)}) {'+' * (x.change > 0)}{amount(x.change)}"
            for x in rows_of(named)
        ]
        axes.text(0.03, 0.98, "\n".join(told), size=7.5, va="top", transform=axes.transAxes)
        axes.set_title(label(f"{setting} = {value}", 28), loc="left")
        here = "Fair cost here" if rows["own_scale"].any() else "Worth here, in usual points"
        axes.set(xlabel="Usual fair cost", ylabel=here)
        axes.tick_params(labelsize=8)
        tidy(axes)
    figure.legend(frameon=False, loc="outside lower center", ncols=2)
    return with_fonts(figure)
