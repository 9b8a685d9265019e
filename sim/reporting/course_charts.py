"""The charts of how and when matches end, and of the score in each kind of scenario."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from sim.reporting.charts import BLUE, GRID, ORANGE, bars, new_figure, score_bars, tidy
from sim.reporting.figures import label, with_fonts


def ends_chart(ends: pd.DataFrame) -> Figure:
    figure, rows = new_figure(1.2 + 0.42 * len(ends)), np.arange(len(ends))
    how, when = figure.subplots(1, 2, sharey=True)
    bars(how, rows, ends["share"], ends["low"], ends["high"], BLUE)
    names = zip(ends["ending"], ends["n"], strict=True)
    how.set_yticks(rows, [f"{label(str(ending), 22)} ({n:,})" for ending, n in names])
    how.set(xlim=(0, 1), ylim=(len(rows) - 0.4, -0.6), xlabel="Share of matches")
    how.set_xticks([0, 0.5, 1])
    how.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    how.set_title("How matches end", loc="left")
    (median,) = (name for name in ends.columns if name.startswith("median_"))
    when.hlines(rows, ends["a_tenth_by"], ends["nine_tenths_by"], color=ORANGE, lw=3)
    when.plot(ends[median], rows, "o", color="black", ms=5)
    longest = 1.05 * ends["nine_tenths_by"].max() + 0.5
    when.set(xlim=(0, longest), xlabel=median.removeprefix("median_").capitalize())
    when.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    when.tick_params(axis="y", length=0)
    when.grid(axis="x", color=GRID)
    when.set_title("When", loc="left")
    tidy(when)
    return with_fonts(figure)


def groups_chart(groups: pd.DataFrame, part: str, who: str) -> Figure:
    ranked = groups.sort_values("score", ascending=False, kind="stable")
    figure = new_figure(1.1 + 0.42 * len(ranked))
    axes = figure.subplots()
    score_bars(axes, [str(name) for name in ranked[part]], ranked)
    axes.set_title(f"Score of {label(who, 24)}, by {part}", loc="left")
    return with_fonts(figure)
