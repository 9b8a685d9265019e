"""The chart of a sweep: curves along a number, a map of two numbers, or dots for words."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import TwoSlopeNorm
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from sim.reporting.charts import BLUE, ORANGE, WIDTH, new_figure, tidy, widest_interval
from sim.reporting.figures import label, with_fonts
from sim.settings import in_words
from sim.text import shortened

_COLOURS, _MARKERS = (BLUE, ORANGE, "#009E73", "#CC79A7", "#56B4E9", "#D55E00"), "os^Dvp"
_MOST_PANELS, _MOST_TICKS = 24, 12


def sweep_chart(
    summary: pd.DataFrame,
    break_even: pd.DataFrame,
    gangs: Sequence[str],
    axes: Sequence[str],
    numeric: Sequence[str],
    target: float,
) -> Figure:
    title = label(f"Score of {shortened(gangs[0], 40)} against {shortened(gangs[1], 40)}", 56, 2)
    return _chart(summary, break_even, title, axes, numeric, target)


def peril_chart(
    cells: pd.DataFrame, peril: str, title: str, axes: Sequence[str], numeric: Sequence[str]
) -> Figure:
    drawn = cells.assign(score=cells[peril], low=cells[f"{peril}_low"], high=cells[f"{peril}_high"])
    return _chart(drawn, None, label(title, 56, lines=2), axes, numeric, None)


def _chart(
    summary: pd.DataFrame,
    break_even: pd.DataFrame | None,
    title: str,
    axes: Sequence[str],
    numeric: Sequence[str],
    target: float | None,
) -> Figure:
    """With no `target`, the `score` is a chance, of which no value is special."""
    sizes = summary[list(axes)].nunique()
    x, *rest = sorted(axes, key=lambda name: (name not in numeric, -sizes[name]))
    rest = [name for name in rest if sizes[name] > 1]
    is_map = len(numeric) > 1
    second = rest.pop(0) if is_map else next((a for a in rest if sizes[a] <= len(_COLOURS)), None)
    groups = list(_groups(summary, [name for name in rest if name != second]))
    shown, lines = groups[:_MOST_PANELS], sizes[second] if second else 1
    height = (3.0 if groups[1:] else 4.0) if numeric else 0.8 + sizes[x] * max(0.36, 0.13 * lines)
    figure, panels = _panels(len(shown), height)
    for panel, (heading, cells) in zip(panels, shown, strict=True):
        panel.set_title(heading, loc="left", size=9)
        if is_map:
            image = _map(panel, cells, x, str(second), target, len(shown) > 1)
        else:
            _lines(panel, cells, x, second, target, bool(numeric), break_even)
    if is_map:
        figure.colorbar(image, ax=panels, format=PercentFormatter(1), shrink=0.8)
        figure.supxlabel(widest_interval(summary), size=10)
        figure.supylabel(label(str(second), 45), size=10)
    elif second:
        handles, names = panels[0].get_legend_handles_labels()
        style: dict[str, Any] = {"frameon": False, "loc": "outside lower center", "ncols": 3}
        figure.legend(handles, names, title=label(second, 60), **style)
    for panel in panels[-_columns(len(shown)) :]:
        panel.set_xlabel(label(x, 32, lines=2) if numeric else "Score" if target else "Chance")
    title += "" if numeric else f"\nby {label(x, 52)}"
    title += f"\nThe first {len(shown)} of {len(groups)} panels" if groups[len(shown) :] else ""
    figure.suptitle(title)
    return with_fonts(figure)


def _groups(cells: pd.DataFrame, by: Sequence[str]) -> Iterator[tuple[str, pd.DataFrame]]:
    for _, group in cells.groupby(list(by), sort=False) if by else [((), cells)]:
        each = (f"{name} = {in_words(group[name].tolist()[0])}" for name in by)
        yield "\n".join(label(words, 32) for words in each), group


def _columns(panels: int) -> int:
    return min(panels, 2 if panels <= 8 else 3)


def _panels(count: int, height: float) -> tuple[Figure, list[Axes]]:
    columns = _columns(count)
    rows = math.ceil(count / columns)
    figure = new_figure(1.2 + rows * height, max(WIDTH, 3.2 * columns))
    panels = list(figure.subplots(rows, columns, sharey=True, squeeze=False).flat)
    for spare in panels[count:]:
        spare.remove()
    return figure, panels[:count]


def _lines(
    panel: Axes,
    cells: pd.DataFrame,
    x: str,
    second: str | None,
    target: float | None,
    curves: bool,
    break_even: pd.DataFrame | None,
) -> None:
    """Curves, or else a row of dots for each value."""
    lines = [group for _, group in _groups(cells, [second] if second else [])]
    for number, line in enumerate(lines):
        name = label(in_words(line[second].tolist()[0]), 26) if second else None
        style: dict[str, Any] = {"color": _COLOURS[number], "marker": _MARKERS[number], "ms": 4}
        if not curves:
            rows = np.arange(len(line)) + 0.7 * ((number + 0.5) / len(lines) - 0.5)
            errors = [line["score"] - line["low"], line["high"] - line["score"]]
            panel.errorbar(line["score"], rows, xerr=errors, ls="", capsize=2, label=name, **style)
        else:
            _curve(panel, line.sort_values(x), x, style | {"label": name})
            if target and break_even is not None:
                _mark(panel, break_even, line, x, target, len(lines) == 1)
    if not curves:
        values = [label(in_words(value), 26, lines=2) for value in lines[0][x].tolist()]
        panel.set_yticks(range(len(values)), values)
        panel.set(xlim=(-0.02, 1.02), ylim=(len(values) - 0.5, -0.5))
    scores = panel.yaxis if curves else panel.xaxis
    scores.set_major_formatter(PercentFormatter(1))
    if target:
        (panel.axhline if curves else panel.axvline)(target, color="black", lw=0.8, ls="--")
    panel.grid(color="#e5e5e5")
    tidy(panel)


def _curve(panel: Axes, line: pd.DataFrame, x: str, style: dict[str, Any]) -> None:
    panel.plot(line[x], line["score"], **style)
    panel.fill_between(line[x], line["low"], line["high"], color=style["color"], alpha=0.2, lw=0)
    panel.set_ylim(-0.02, 1.02)
    panel.xaxis.set_major_locator(MaxNLocator("auto", integer=line[x].dtype.kind == "i"))


def _mark(
    panel: Axes, break_even: pd.DataFrame, line: pd.DataFrame, x: str, target: float, named: bool
) -> None:
    rows = break_even[break_even["crossings"] == 1]
    for other in rows.columns[1 : list(rows.columns).index("value")].drop(x, errors="ignore"):
        rows = rows[rows[other] == line[other].iloc[0]]
    for value, low, high in rows[["value", "low", "high"]].to_numpy():
        ends = np.where(np.isnan([low, high]), [line[x].min(), line[x].max()], [low, high])
        panel.plot(ends, [target, target], color="black", lw=2.5, marker="|")
        if named:
            above: dict[str, Any] = {"xytext": (0, 9), "textcoords": "offset points"}
            box = {"facecolor": "white", "edgecolor": "none", "pad": 1, "alpha": 0.8}
            panel.annotate(f"{value:.3g}", (value, target), ha="center", bbox=box, **above)


def _map(
    panel: Axes, cells: pd.DataFrame, x: str, y: str, target: float | None, small: bool
) -> Any:
    grid = cells.pivot(index=y, columns=x, values="score")
    scores, norm = grid.to_numpy(), TwoSlopeNorm(target or 0.5, 0, 1)
    image = panel.imshow(
        scores, cmap="RdBu" if target else "Reds", norm=norm, origin="lower", aspect="auto"
    )
    most = _MOST_TICKS // 2 if small else _MOST_TICKS
    for axis, values in ((panel.xaxis, grid.columns), (panel.yaxis, grid.index)):
        step = math.ceil(len(values) / most)
        axis.set_ticks(range(0, len(values), step), [in_words(v) for v in values.tolist()[::step]])
    if len(grid.columns) <= most and len(grid) <= _MOST_TICKS:
        for (row, column), score in np.ndenumerate(scores):
            dark = abs(norm(score) - 0.5) > 0.3 if target else score > 0.6
            ink = "white" if dark else "black"
            panel.text(column, row, f"{score:.0%}", ha="center", va="center", color=ink, size=9)
    if target and scores.min() < target < scores.max():
        panel.contour(scores, [target], colors="black", linewidths=0.8, linestyles="--")
    panel.spines[:].set_visible(False)
    return image
