"""The charts of a search for the strongest gang."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter

from sim.analysis.intervals import bounded_mean
from sim.reporting.charts import BLUE, GREY, ORANGE, bars, new_figure, tidy
from sim.reporting.figures import label, with_fonts

_COLOURS = {"best": BLUE, "counter": ORANGE}
_MOST_OPPONENTS = 12


def scores_chart(summary: pd.DataFrame, opponents: pd.DataFrame) -> Figure:
    """`opponents` has the best gang's score against each."""
    hardest = opponents.sort_values("score", kind="stable").head(_MOST_OPPONENTS)
    sizes = [len(summary), len(hardest)] if len(hardest) > 1 else [len(summary)]
    figure = new_figure(0.5 + sum(0.7 + 0.3 * size for size in sizes))
    panels = figure.subplots(len(sizes), squeeze=False, height_ratios=sizes)[:, 0]
    usual = summary["against"][0]
    names = [
        gang if against == usual else f"{gang}, against {against}"
        for gang, against in zip(summary["gang"], summary["against"], strict=True)
    ]
    _scores(panels[0], names, summary, f"Against {label(usual, 40)}")
    if len(sizes) > 1:
        some = f"the hardest {len(hardest)} of {len(opponents):,} opponents"
        which = some if len(hardest) < len(opponents) else "each opponent"
        _scores(panels[1], list(hardest["opponent"]), hardest, f"The best gang against {which}")
    panels[-1].set_xlabel("Score (a draw is half a win)")
    return with_fonts(figure)


def _scores(axes: Axes, names: Sequence[str], table: pd.DataFrame, title: str) -> None:
    rows = np.arange(len(table))
    bars(axes, rows, table["score"], table["low"], table["high"], GREY)
    for bar, role in zip(axes.patches, table["role"], strict=True):
        bar.set_facecolor(_COLOURS.get(role, GREY))
    axes.set_yticks(rows, [label(name, 28) for name in names])
    # The figures stand outside, since the bars of strong gangs leave no room for them.
    figures = axes.secondary_yaxis("right")
    figures.set_ticks(rows, [f"{score:.1%}" for score in table["score"]])
    figures.tick_params(length=0)
    figures.spines[:].set_visible(False)
    axes.axvline(0.5, color="black", lw=0.8, ls="--")
    axes.set(xlim=(0, 1), ylim=(len(table) - 0.4, -0.6))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set_title(title, loc="left")


def history_chart(history: pd.DataFrame) -> Figure:
    figure = new_figure(5.2)
    score, margin = figure.subplots(2, sharex=True)
    names = {"best": "The search, against the field", "counter": "The counter, against the best"}
    for search, rows in history.groupby("search", sort=False):
        colour, style = _COLOURS[str(search)], ".-" if search == "best" else ".--"
        score.plot(rows["matches"], rows["score"], style, color=colour, label=names[str(search)])
        ends = np.array(
            [bounded_mean(x, x * (1 - x), n) for x, n in rows[["score", "n"]].to_numpy()]
        )
        score.fill_between(rows["matches"], ends[:, 1], ends[:, 2], color=colour, alpha=0.2, lw=0)
        margin.plot(rows["matches"], rows["margin"], style, color=colour)
    score.set(ylabel="Score", ylim=(0, 1.03))
    score.yaxis.set_major_formatter(PercentFormatter(1))
    score.set_title("The leader of each generation", loc="left")
    margin.set(ylabel="Margin of victory", xlabel="Matches played", xlim=(0, None))
    margin.xaxis.set_major_formatter(EngFormatter(sep=""))
    for axes, even in ((score, 0.5), (margin, 0.0)):
        axes.axhline(even, color="black", lw=0.8, ls="--")
        tidy(axes)
    figure.legend(frameon=False, loc="outside lower center", ncols=2)
    return figure
