"""The charts, in one style, with colours that readers with colour blindness can tell apart."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from sim.analysis import intervals
from sim.reporting.figures import Picture, label, with_fonts

# From the palette of Okabe and Ito.
BLUE, ORANGE, GREY = "#0072B2", "#E69F00", "#999999"
GRID = "#e5e5e5"
WIDTH = 6.5  # inches. A phone shows all of it, so the wider it is, the smaller its text.
_MOST_LABELLED_CELLS = 12  # in a row of the heat map


def new_figure(height: float, width: float = WIDTH) -> Figure:
    return Picture(figsize=(width, height), layout="constrained")


def tidy(axes: Axes) -> None:
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_axisbelow(True)


def bars(axes: Axes, rows: Any, value: Any, low: Any, high: Any, colour: str) -> None:
    errors = np.nan_to_num(np.array([value - low, high - value], float)).clip(0)
    axes.barh(rows, value, 0.7, xerr=errors, color=colour, error_kw={"capsize": 2, "lw": 1})
    axes.grid(axis="x", color="#e5e5e5")
    axes.tick_params(axis="y", length=0)
    tidy(axes)


def score_bars(axes: Axes, names: Sequence[str], table: pd.DataFrame) -> None:
    rows = np.arange(len(names))
    bars(axes, rows, table["score"], table["low"], table["high"], BLUE)
    for row, score, high in zip(rows, table["score"], table["high"], strict=True):
        box = {"facecolor": "white", "edgecolor": "none", "pad": 1}
        axes.text(high + 0.012, float(row), f"{score:.1%}", va="center", bbox=box)
    axes.set_yticks(rows, [label(name, 24, lines=2) for name in names])
    axes.axvline(0.5, color="black", lw=0.8, ls="--")
    axes.set(xlim=(0, 1), ylim=(len(names) - 0.4, -0.6), xlabel="Score (a draw is half a win)")
    axes.xaxis.set_major_formatter(PercentFormatter(1))


def standings_chart(summary: pd.DataFrame) -> Figure:
    figure = new_figure(1.1 + 0.42 * len(summary))
    axes = figure.subplots()
    score_bars(axes, list(summary["gang"]), summary)
    for number, (tier, rows) in enumerate(summary.reset_index().groupby("tier", sort=False)):
        top, bottom = rows.index.min() - 0.5, rows.index.max() + 0.5
        axes.axhspan(top, bottom, color="white" if number % 2 else "#f0f0f0", zorder=0)
        axes.text(1.04, (top + bottom) / 2, str(tier), size=14, weight="bold", va="center")
    axes.set_title("Tiers, by score against the field", loc="left")
    return with_fonts(figure)


def policy_chart(summary: pd.DataFrame, by_gang: pd.DataFrame) -> Figure:
    row, table = summary.iloc[0], by_gang.sort_values("score", ascending=False, kind="stable")
    if len(by_gang) > 1:
        table = pd.concat([table, summary.assign(gang="All gangs")], ignore_index=True)
    figure = new_figure(1.1 + 0.42 * len(table))
    axes = figure.subplots()
    score_bars(axes, list(table["gang"]), table)
    if len(by_gang) > 1:
        axes.patches[-1].set_facecolor(ORANGE)
    figure.suptitle(label(f"{row.a} against {row.b}", 56, lines=2))
    return with_fonts(figure)


def match_chart(summary: pd.DataFrame, matches: pd.DataFrame, length: str = "rounds") -> Figure:
    """A row of `matches` is one match, unless it has a `count` of them."""
    figure, row = new_figure(5.4), summary.iloc[0]
    top, bottom = figure.subplots(2, height_ratios=(1, 2.6))
    both = {"score": [row.score, 1 - row.score], "low": [row.low, 1 - row.high]}
    score_bars(top, [row.a, row.b], pd.DataFrame(both | {"high": [row.high, 1 - row.low]}))
    top.patches[1].set_facecolor(ORANGE)
    top.set_title("1 match" if row.n == 1 else f"{row.n:,} matches", loc="left")
    counted = matches if "count" in matches else matches.assign(count=1)
    counts = counted.groupby([length, "winner"], observed=False)["count"].sum().unstack()
    shares = counts / counted["count"].sum()
    below = np.zeros(len(shares))
    outcomes = {
        "a": (f"Won by {row.a}", BLUE),
        "b": (f"Won by {row.b}", ORANGE),
        "draw": ("Drawn", GREY),
    }
    for winner, (name, colour) in outcomes.items():
        bottom.bar(
            shares.index, shares[winner], bottom=below, color=colour, label=label(name, 22, 2)
        )
        below = below + shares[winner].to_numpy()
    ends = np.array([intervals.score(x, 0, counts.sum().sum()) for x in counts.sum(axis=1)])
    bottom.vlines(shares.index, ends[:, 1], ends[:, 2], color="black", lw=1)
    last, later = _last_to_show(shares.sum(axis=1))
    note = f" ({100 * later:.2g}% end later, by {shares.index.max()})" if later else ""
    bottom.set(
        xlabel=f"{length.capitalize().removesuffix('s')} in which the match ends{note}",
        ylabel="Share of matches",
    )
    bottom.set_xlim(0.4, last + 0.6)
    bottom.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    bottom.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.legend(frameon=False, loc="outside lower center", ncols=len(outcomes))
    tidy(bottom)
    return with_fonts(figure)


def _last_to_show(shares: pd.Series) -> tuple[int, float]:
    """And the share beyond it. A few very long matches would squeeze the rest into a corner."""
    usual = int(shares.index[shares.cumsum() >= 0.99][0])
    last = usual if shares.index.max() > 2 * usual else int(shares.index.max())
    return last, float(shares[shares.index > last].sum())


def campaign_chart(a: str, carried: str, by_battle: pd.DataFrame, overall: pd.DataFrame) -> Figure:
    """Later battles by the result of the first. `overall` is one row, for all of them together."""
    figure, row = new_figure(6.6), overall.iloc[0]
    panels = figure.subplot_mosaic([["gap", "gap"], ["score", "lead"]])
    gap, score, lead = panels["gap"], panels["score"], panels["lead"]
    if np.isnan(row.difference):
        told = "No comparison: the first battle was never " + ("lost" if row.first_won else "won")
        gap.text(0.5, 0.7, told, ha="center", transform=gap.transAxes)
        gap.set_ylim(-1, 1)
    else:
        gap.axhspan(
            row.difference_low, row.difference_high, color="#e5e5e5", label="All later battles"
        )
        gap.axhline(row.difference, color=GREY, lw=1)
        _points(gap, by_battle, "difference", "black", "o", None)
    for group, result, count, colour, marker in (
        ("after_win", "won", row.first_won, BLUE, "o"),
        ("after_loss", "lost", row.first_lost, ORANGE, "s"),
    ):
        _points(score, by_battle, group, colour, marker, f"First battle {result} ({count:,})")
        _points(lead, by_battle, f"lead_{group}", colour, marker, None)
    for axes in (gap, lead):
        axes.axhline(0, color="black", lw=0.8, ls="--")
    for axes in (gap, score):
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    for axes in panels.values():
        axes.set(xlabel="Battle", xlim=(1.5, by_battle["battle"].max() + 0.5))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        tidy(axes)
    gap.set_title(label(f"What winning the first battle is worth to {a}", 52, 2), loc="left")
    gap.set_ylabel("Score after a win, less after a loss")
    score.set_title("Its score", loc="left")
    lead.set_title(f"Its lead in {label(carried, 24)}", loc="left")
    figure.legend(frameon=False, loc="outside lower center", ncols=3)
    return with_fonts(figure)


def _points(
    axes: Axes, table: pd.DataFrame, name: str, colour: str, marker: str, legend: str | None
) -> None:
    value, low, high = table[name], table[f"{name}_low"], table[f"{name}_high"]
    errors = np.nan_to_num(np.array([value - low, high - value], float)).clip(0)
    style: dict[str, Any] = {"color": colour, "marker": marker, "ms": 5, "lw": 1, "capsize": 3}
    axes.errorbar(table["battle"], value, errors, label=legend, **style)


def heat_map(order: Sequence[str], pairs: pd.DataFrame) -> Figure:
    """`pairs` has a row for each ordered pair of gangs: a, b, score, low and high."""
    labelled = len(order) <= _MOST_LABELLED_CELLS
    side = max(4.6, 1.2 + len(order) * (0.64 if labelled else 0.24))
    figure = new_figure(side + 0.4, max(WIDTH, side + (0.2 if labelled else 1.6)))
    axes = figure.subplots()
    scores = np.full((len(order), len(order)), np.nan)
    for pair in pairs.to_dict("records"):
        row, column = order.index(pair["a"]), order.index(pair["b"])
        scores[row, column] = pair["score"]
        if labelled:
            ink = "white" if abs(pair["score"] - 0.5) > 0.3 else "black"
            style: dict[str, Any] = {"ha": "center", "va": "center", "color": ink}
            axes.text(column, row - 0.1, f"{pair['score']:.1%}", size=10, weight="bold", **style)
            low, high = math.floor(100 * pair["low"]), math.ceil(100 * pair["high"])
            interval = f"{low}\N{EN DASH}{high}"
            axes.text(column, row + 0.2, interval, size=9, **style)
    image = axes.imshow(scores, cmap="RdBu", vmin=0, vmax=1, aspect="auto")
    axes.set_facecolor("#dddddd")
    slant: dict[str, Any] = {"rotation": 45, "ha": "left", "rotation_mode": "anchor"}
    upright = len(order) <= 5
    labels = [label(name, 11, lines=3) if upright else label(name, 20) for name in order]
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.set_xticks(range(len(order)), labels, **({} if upright else slant))
    axes.set_yticks(range(len(order)), labels)
    axes.spines[:].set_visible(False)
    axes.set_title("Score of the row against the column", loc="left", pad=12)
    if not labelled:
        figure.colorbar(image, format=PercentFormatter(1), shrink=0.8)
        axes.set_xlabel(widest_interval(pairs))
    return with_fonts(figure)


def widest_interval(cells: pd.DataFrame) -> str:
    """For a map whose cells have no room for their own."""
    reach = max((cells["high"] - cells["score"]).max(), (cells["score"] - cells["low"]).max())
    return (
        f"Every 95% interval is within \N{PLUS-MINUS SIGN}{math.ceil(1000 * reach) / 10:g} points"
    )


def line_label(name: str) -> str:
    return label(name, 40 if name.endswith(")") else 26)  # an ally's name ends in its gang's


def set_line_labels(axes: Axes, labels: Sequence[str], headings: Sequence[int]) -> None:
    axes.set_yticks(range(len(labels)), labels)
    for row in headings:
        axes.get_yticklabels()[row].set_fontweight("bold")
    axes.set_ylim(len(labels) - 0.4, -0.6)


def efficiency_chart(models: pd.DataFrame) -> Figure:
    """Each gang's lines under its name, the most damaging first."""
    labels: list[str] = []
    rows, headings, parts = [], [], []
    for gang, lines in models.groupby("gang", sort=False):
        headings.append(len(labels))
        labels.append(label(str(gang), 30))
        parts.append(lines.sort_values("damage_done_per_point", ascending=False))
        for name, points in zip(parts[-1]["name"], parts[-1]["points"], strict=True):
            rows.append(len(labels))
            labels.append(f"{line_label(name)} ({points})")
    table = pd.concat(parts)
    figure = new_figure(1.0 + 0.25 * len(labels), 7.2)
    damage, survival = figure.subplots(1, 2, sharey=True, width_ratios=(3, 2))
    for axes, name, colour in (
        (damage, "damage_done_per_point", BLUE),
        (survival, "survival", ORANGE),
    ):
        bars(axes, rows, table[name], table[f"{name}_low"], table[f"{name}_high"], colour)
    set_line_labels(damage, labels, headings)
    damage.set_title("Damage per point", loc="left")
    survival.set_title("Survival", loc="left")
    survival.set(xlim=(0, 1), xticks=[0, 0.5, 1])
    damage.xaxis.set_major_locator(MaxNLocator(4))
    survival.xaxis.set_major_formatter(PercentFormatter(1))
    return with_fonts(figure)
