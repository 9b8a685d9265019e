"""The map of where models fall."""

from collections.abc import Sequence

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from sim.reporting.charts import BLUE, GRID, ORANGE, new_figure, tidy
from sim.reporting.figures import label, with_fonts


def fall_chart(
    models: pd.DataFrame, bands: pd.DataFrame, unit: str, size: Sequence[float] | None
) -> Figure:
    """A map for each gang, beside the share of its falls at each depth. `size` is the table's."""
    gangs = list(models.groupby("gang", sort=False))
    figure = new_figure(0.5 + 4.0 * len(gangs))
    panels = figure.subplots(len(gangs), 2, sharey=True, squeeze=False, width_ratios=(2, 1))
    for (ground, shares), (gang, own), colour in zip(panels, gangs, (BLUE, ORANGE), strict=False):
        ground.plot(own["start_x"], own["start_y"], "o", color="#c8c8c8", ms=3, label="Starts")
        ground.plot(own["x"], own["y"], "x", color=colour, ms=5, mew=1.3, label="Falls")
        fell = f"{own['fell'].sum():,} of {len(own):,} models fall"
        ground.set_title(f"{label(str(gang), 20)}: {fell}", loc="left", size=11)
        ground.set(xlabel=f"Across ({unit})", ylabel=f"Towards the enemy ({unit})")
        if size:
            ground.set(xlim=(0, size[0]), ylim=(0, size[1]))
        _shares(shares, bands[bands["gang"] == gang], colour)
    handles = panels[0, 0].get_legend_handles_labels()[0]
    figure.legend(handles=handles, frameon=False, loc="outside lower center", ncols=2)
    return with_fonts(figure)


def _shares(axes: Axes, bands: pd.DataFrame, colour: str) -> None:
    share, depth = bands["share"], bands["to"] - bands["from"]
    errors = [share - bands["low"], bands["high"] - share] if len(bands) else None
    style = {"capsize": 2, "lw": 1}
    axes.barh(
        bands["from"] + depth / 2, share, 0.9 * depth, xerr=errors, color=colour, error_kw=style
    )
    axes.set(xlabel="Share of its falls", xlim=(0, None))
    axes.xaxis.set_major_locator(MaxNLocator(3, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="x", color=GRID)
    tidy(axes)
