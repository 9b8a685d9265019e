"""The charts of the behaviour audit and of restricted play."""

import itertools
from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter

from sim.reporting.charts import BLUE, GREY, ORANGE, bars, line_label, new_figure, set_line_labels
from sim.reporting.figures import label, with_fonts

# Okabe and Ito's colours, light beside dark. Any further kinds repeat them with a hatching.
_ACTION_COLOURS = ("#56B4E9", "#D55E00", "#F0E442", BLUE, "#CC79A7", "#009E73", ORANGE, "#000000")
_HATCHES = ("", "////", "....")
_WASTED = ("#dddddd", "")
_TURN_STYLES = (("#004466", ""), ("#9ecae1", ""), ("#9ecae1", "////"), (GREY, ""), (ORANGE, ""))
_WORTH_STYLES = {"mechanic": BLUE, "trait": ORANGE}


def behaviour_chart(
    lines: pd.DataFrame, action_names: Sequence[str], turn_kinds: Sequence[str]
) -> Figure:
    """Each gang's lines under its name. The last of `action_names` is for those not spent."""
    labels: list[str] = []
    rows, headings, parts = [], [], []
    for gang, own in lines.groupby("gang", sort=False):
        headings.append(len(labels))
        labels.append(label(str(gang), 36))
        parts.append(own)
        for name, actions in zip(own["name"], own["actions"], strict=True):
            rows.append(len(labels))
            labels.append(f"{line_label(name)} ({actions:.1f})")
    table = pd.concat(parts)
    figure = new_figure(2.0 + 0.25 * len(labels), max(7.5, 4.4 + 0.13 * max(map(len, labels))))
    spent, turns = figure.subplots(1, 2, sharey=True, width_ratios=(3, 2))
    styles = itertools.cycle([(c, hatch) for hatch in _HATCHES for c in _ACTION_COLOURS])
    action_styles = [*itertools.islice(styles, len(action_names) - 1), _WASTED]
    _stack(spent, "Actions", rows, table, dict(zip(action_names, action_styles, strict=True)), 3)
    _stack(turns, "Turns", rows, table, dict(zip(turn_kinds, _TURN_STYLES, strict=True)), 2)
    set_line_labels(spent, labels, headings)
    return with_fonts(figure)


def _stack(
    axes: Axes,
    title: str,
    rows: Sequence[int],
    table: pd.DataFrame,
    styles: dict[str, tuple[str, str]],
    legend_columns: int,
) -> None:
    left = np.zeros(len(rows))
    for kind, (colour, hatch) in styles.items():
        shares = table[kind].fillna(0).to_numpy()
        if shares.any():
            name = kind.replace("_", " ")
            axes.barh(
                rows, shares, 0.8, left, color=colour, hatch=hatch, ec="white", lw=0.4, label=name
            )
            left = left + shares
    axes.set_xlim(0, 1)
    axes.set_xticks([0.25, 0.5, 0.75])
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.tick_params(axis="y", length=0)
    axes.spines[["top", "right", "left"]].set_visible(False)
    # Above the bars, since a round robin's chart is taller than a screen.
    axes.legend(
        handles=list(axes.containers),
        title=title,
        title_fontproperties={"size": 12},
        alignment="left",
        loc="lower left",
        bbox_to_anchor=(0, 1),
        ncols=legend_columns,
        frameon=False,
        fontsize=9,
        borderaxespad=0,
        columnspacing=1,
        handlelength=1.2,
    )


def worth_chart(summary: pd.DataFrame) -> Figure:
    figure = new_figure(1.6 + 0.27 * len(summary))
    axes, rows = figure.subplots(), np.arange(len(summary))
    bars(axes, rows, summary["worth"], summary["low"], summary["high"], BLUE)
    for bar, kind, clear in zip(axes.patches, summary["kind"], summary["clear"], strict=True):
        colour = _WORTH_STYLES.get(kind, GREY)
        bar.set(facecolor=colour if clear else "white", edgecolor=colour)
    axes.set_yticks(rows, [label(item, 30) for item in summary["item"]])
    axes.axvline(0, color="black", lw=0.8)
    axes.set(ylim=(len(summary) - 0.4, -0.6), xlabel="Score lost when it is forbidden")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set_title("What each is worth", loc="left")
    kinds = sorted(set(summary["kind"]))
    legend = [Patch(color=_WORTH_STYLES.get(kind, GREY), label=f"A {kind}") for kind in kinds]
    if not summary["clear"].all():
        legend.append(Patch(fc="white", ec="black", label="Hollow: cannot be told from zero"))
    figure.legend(handles=legend, frameon=False, loc="outside lower center", ncols=3)
    return with_fonts(figure)
