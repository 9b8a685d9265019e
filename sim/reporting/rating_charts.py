"""The charts of a round robin's ratings and of its Nash mixture."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from sim.reporting.charts import BLUE, GREY, ORANGE, bars, new_figure, tidy
from sim.reporting.figures import label, with_fonts

_MOST_IN_MIXTURE_CHART = 30


def ratings_chart(ratings: pd.DataFrame) -> Figure:
    """An interval with no end runs to the edge, where it has an arrow."""
    figure, rows = _figure_for(ratings), np.arange(len(ratings))
    axes, values = figure.subplots(), ratings[["rating", "low", "high"]].to_numpy(float)
    finite = values[np.isfinite(values)]
    room = 0.08 * max(float(np.ptp(finite)), 10.0)
    left, right = finite.min() - room, finite.max() + room
    rating, low, high = values.clip(left, right).T
    axes.hlines(rows, low, high, color="black", lw=1)
    axes.plot(rating, rows, "o", color=BLUE, ms=4)
    for ends, edge, arrow in ((low, left, "<"), (high, right, ">")):
        axes.plot(ends[ends == edge], rows[ends == edge], arrow, color="black", ms=5)
    axes.axvline(0, color="black", lw=0.8, ls="--")
    axes.grid(color="#e5e5e5")
    axes.set_xlabel("Rating (a lead of 100 predicts a score of 64%)")
    axes.set_title("Bradley-Terry ratings", loc="left")
    _name_rows(axes, ratings)
    tidy(axes)
    return with_fonts(figure)


def nash_chart(nash: pd.DataFrame) -> Figure:
    """`nash` has the gangs of the mixture first, and then those that do best against it."""
    shown = nash.head(_MOST_IN_MIXTURE_CHART)
    figure, rows = _figure_for(shown), np.arange(len(shown))
    share, score = figure.subplots(1, 2, sharey=True)
    bars(share, rows, shown["share"], shown["share_low"], shown["share_high"], ORANGE)
    bars(score, rows, shown["score"], shown["low"], shown["high"], GREY)
    score.axvline(0.5, color="black", lw=0.8, ls="--")
    share.set_title("Share of the Nash mixture", loc="left")
    score.set_title("Score against it", loc="left")
    if len(shown) < len(nash):
        share.set_xlabel(f"The first {len(shown)} of {len(nash)} gangs")
    for axes in (share, score):
        axes.set_xlim(left=0)
        axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 2.5, 5, 10]))
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    _name_rows(share, shown)
    return with_fonts(figure)


def _figure_for(table: pd.DataFrame) -> Figure:
    return new_figure(1.2 + (0.3 if len(table) <= 20 else 0.2) * len(table))


def _name_rows(axes: Axes, table: pd.DataFrame) -> None:
    axes.set_yticks(range(len(table)), [label(name, 26) for name in table["gang"]])
    axes.set_ylim(len(table) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
