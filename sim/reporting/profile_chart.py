"""The chart of an efficiency study."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from sim.analysis.findings import rows_of
from sim.reporting.charts import BLUE, GREY, ORANGE, bars, new_figure, set_line_labels
from sim.reporting.figures import label, with_fonts

_DESCRIBED = "#88aabb"


def profile_chart(summary: pd.DataFrame, measures: Sequence[str]) -> Figure:
    """Each type's profiles under its name, the best first."""
    labels: list[str] = []
    places, headings, parts = [], [], []
    for kind, rows in summary.groupby("type", sort=False):
        headings.append(len(labels))
        labels.append(label(str(kind), 30))
        parts.append(rows)
        for row in rows_of(rows):
            places.append(len(labels))
            labels.append(f"{label(row.name, 32)} ({row.count} x {row.points})")
    table, at = pd.concat(parts), np.array(places)
    figure = new_figure(1.3 + 0.2 * len(labels), 4.6 + 1.2 * len(measures))
    ratios = [2.2] + [1] * len(measures)
    worth, *others = figure.subplots(1, len(ratios), sharey=True, width_ratios=ratios)
    colours = np.select([~table["clear"], table["worth"] > 0], [GREY, BLUE], ORANGE)
    for colour in set(colours):
        rows = table[colours == colour]
        bars(worth, at[colours == colour], rows["worth"], rows["low"], rows["high"], colour)
    worth.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    worth.axvline(0, color="black", lw=0.8)
    worth.set_title("Worth in score", loc="left", size=10)
    for axes, name in zip(others, measures, strict=True):
        bars(axes, at, table[name], table[f"{name}_low"], table[f"{name}_high"], _DESCRIBED)
        axes.set_title(label(name.replace("_", " ").capitalize(), 10, 3), loc="left", size=10)
        axes.xaxis.set_major_locator(MaxNLocator(2))
    for axes in (worth, others[0]):
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    set_line_labels(worth, labels, headings)
    for axes in figure.axes:
        axes.tick_params(labelsize=8.5, labeltop=len(labels) > 25)
    return with_fonts(figure)
