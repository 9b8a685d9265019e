"""The charts of a tuning run."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator, PercentFormatter

from sim.reporting.charts import BLUE, GREY, new_figure, tidy
from sim.reporting.figures import label, with_fonts

_MOST_BARS, _MOST_PATHS = 15, 6
_COLOURS = (BLUE, "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9")  # Okabe and Ito's
_LONGEST_ON_A_LINE = 26
_DASHES = ("-", "--", ":")


def _weight(name: str) -> str:
    """A long one has its group above its own name, so that neither is cut."""
    if len(name) <= _LONGEST_ON_A_LINE:
        return label(name, _LONGEST_ON_A_LINE)
    group, dot, own = name.rpartition(".")
    return "\n".join(label(part, 40) for part in (group + dot, own) if part)


def gain_chart(summary: pd.DataFrame, weights: pd.DataFrame) -> Figure:
    """`weights` has the longest moves first."""
    moved = weights[:_MOST_BARS]
    heights = (len(summary) + 1, len(moved) + 1)
    figure = new_figure(1.8 + 0.36 * sum(heights))
    top, bottom = figure.subplots(2, height_ratios=heights)
    rows, score = np.arange(len(summary)), summary["score"]
    errors = np.array([score - summary["low"], summary["high"] - score]).clip(0)
    top.errorbar(score, rows, xerr=errors, fmt="o", color=BLUE, capsize=3)
    top.axvline(0.5, color="black", lw=0.8, ls="--")
    top.set_yticks(rows, list(summary["field"]))
    top.set(ylim=(len(rows) - 0.4, -0.6), xlabel="Score against the starting policy")
    top.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    top.xaxis.set_major_formatter(PercentFormatter(1))
    rows, luck = np.arange(len(moved)), moved["luck"]
    bottom.barh(rows, 2 * luck, 0.9, left=-luck, color="#e5e5e5", label="The reach of luck")
    bottom.barh(rows, moved["move"], 0.5, color=BLUE)
    bottom.axvline(0, color="black", lw=0.8)
    bottom.set_yticks(rows, [_weight(name) for name in moved["name"]], size=9)
    bottom.set(ylim=(len(rows) - 0.4, -0.6), xlabel="Move, in steps")
    bottom.set_title("The longest moves", loc="left")
    bottom.legend(loc="lower right", bbox_to_anchor=(1, 1), frameon=False, borderaxespad=0)
    for axes in (top, bottom):
        tidy(axes)
    return with_fonts(figure)


def path_chart(matches: pd.Series, paths: pd.DataFrame) -> Figure:
    """`paths` has a column for each weight, in steps from its start, the longest moves first."""
    figure = new_figure(5.2)
    axes = figure.subplots()
    for number, (name, path) in enumerate(paths.items()):
        if number < _MOST_PATHS:
            style: dict[str, Any] = {
                "color": _COLOURS[number],
                "ls": _DASHES[number % len(_DASHES)],
            }
            axes.plot([0, *matches], [0, *path], label=_weight(str(name)), **style)
        else:
            axes.plot([0, *matches], [0, *path], color=GREY, lw=0.5, alpha=0.5, zorder=1)
    axes.set(xlabel="Matches played", ylabel="Steps from the start")
    axes.xaxis.set_major_formatter(EngFormatter())
    figure.legend(loc="outside lower center", frameon=False, ncols=2, fontsize=9)
    tidy(axes)
    return with_fonts(figure)
