"""The charts of a comparison and of the rulings' sensitivity."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, PercentFormatter

from sim.reporting.charts import BLUE, ORANGE, bars, new_figure, tidy
from sim.reporting.figures import label, with_fonts


def compare_chart(summary: pd.DataFrame) -> Figure:
    figure, rows = new_figure(1.7 + 0.4 * len(summary)), np.arange(len(summary))
    scores, changes = figure.subplots(1, 2, sharey=True)
    for when, shift, colour, marker in (
        ("before", -0.15, "black", "o"),
        ("after", 0.15, ORANGE, "s"),
    ):
        ends = summary[f"{when}_low"], summary[f"{when}_high"]
        scores.hlines(rows + shift, *ends, color=colour, lw=1)
        scores.plot(summary[when], rows + shift, marker, color=colour, ms=4, label=when.title())
    scores.axvline(0.5, color="black", lw=0.8, ls="--")
    scores.set_yticks(rows, [label(name, 24, lines=2) for name in summary["gang"]])
    scores.set(xlim=(0, 1), xticks=[0, 0.25, 0.5, 0.75], ylim=(len(rows) - 0.4, -0.6))
    scores.tick_params(axis="y", length=0)
    scores.xaxis.set_major_formatter(PercentFormatter(1))
    scores.grid(color="#e5e5e5")
    scores.set_title("Score against the field", loc="left", size=11)
    tidy(scores)
    key = _flagged_bars(changes, summary, "change")
    changes.axvline(0, color="black", lw=0.8)
    changes.set_title("Change with the patch", loc="left", size=11)
    handles = [*scores.get_legend_handles_labels()[0], *key]
    figure.legend(handles=handles, frameon=False, loc="outside lower center", ncols=4)
    return with_fonts(figure)


def sensitivity_chart(summary: pd.DataFrame, readings: Sequence[str]) -> Figure:
    figure = new_figure(1.7 + 0.24 * len(summary))
    axes, idle = figure.subplots(), summary["matches_changed"] == 0
    key = _flagged_bars(
        axes,
        summary.assign(high=summary["high"].mask(idle), low=summary["low"].mask(idle)),
        "shift",
    )
    for row in np.flatnonzero(idle):
        axes.text(0, float(row), "  changed no match", va="center", color="#555555", size=8)
    axes.set_yticks(range(len(summary)), [label(name, 40) for name in readings])
    axes.set(ylim=(len(summary) - 0.4, -0.6), xlim=(0, 1.05 * summary["high"].max()))
    axes.set_xlabel("Change in a pairing's score\n(root mean square)")
    figure.suptitle("How far another reading moves the results")
    figure.legend(handles=key, frameon=False, loc="outside lower center", ncols=2)
    return with_fonts(figure)


def _flagged_bars(axes: Axes, table: pd.DataFrame, column: str) -> list[Patch]:
    """Returns the entries for the legend."""
    key = []
    for clear, colour, name in (
        (True, BLUE, "Clear"),
        (False, "#c8c8c8", "Cannot be told from zero"),
    ):
        rows = np.flatnonzero(table["clear"] == clear)
        if len(rows):
            part = table.iloc[rows]
            bars(axes, rows, part[column], part["low"], part["high"], colour)
            key.append(Patch(color=colour, label=name))
    axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    return key
