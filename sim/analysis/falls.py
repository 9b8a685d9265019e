"""Where models start and where they fall, read from the stories of matches."""

import itertools

import numpy as np
import pandas as pd

from sim.analysis import intervals
from sim.games.protocol import SIDES, Row
from sim.games.stories import Axis, Figure, Story, Table

COLUMNS = ["replay", "match", "gang", "side", "model", "start_x", "start_y", "fell", "x", "y"]
_BANDS = 5


def model_rows(story: Story) -> list[Row]:
    """A row for each of the gangs' models, with its first fall, as its own side sees the table.

    Seats swap and some games deploy anywhere, so places as they are would average to a blur.
    """
    table = story.table
    assert isinstance(table, Table)
    first, fallen = dict[str, Figure](), dict[str, Figure]()
    for step in story.steps:
        for key, thing in step.changes.items():
            if isinstance(thing, Figure) and story.parties.get(thing.party) in SIDES:
                if thing.presence == "standing":
                    first.setdefault(key, thing)
                elif thing.presence == "fallen" and key in first:
                    fallen.setdefault(key, thing)
    starts = {key: _place(figure, table) for key, figure in first.items()}
    sides = {key: story.parties[figure.party] for key, figure in first.items()}
    if len(set(sides.values())) < len(SIDES):
        return []
    homes = {x: complex(np.mean([starts[k] for k in first if sides[k] == x])) for x in SIDES}
    rows = []
    for key, figure in first.items():
        home, away = homes[sides[key]], homes["b" if sides[key] == "a" else "a"]
        start = _seen(starts[key], home, away, table)
        end = complex(np.nan, np.nan)
        if key in fallen:
            end = _seen(_place(fallen[key], table), home, away, table)
        rows.append(
            {"side": sides[key], "model": figure.name.removesuffix(f" [{sides[key]}]")}
            | {"start_x": start.real, "start_y": start.imag}
            | {"fell": key in fallen, "x": end.real, "y": end.imag}
        )
    return rows


def _place(figure: Figure, table: Table) -> complex:
    """As x + iy, which a product turns."""
    if table.axes is None:
        return complex(figure.x, figure.y)
    return complex(_unfolded(figure.x, table.axes[0]), _unfolded(figure.y, table.axes[1]))


def _unfolded(drawn: float, axis: Axis) -> float:
    return drawn + sum(
        float(np.interp(drawn, (fold.start, fold.end), (0, fold.length - fold.end + fold.start)))
        for fold in axis.folds
    )


def _seen(place: complex, home: complex, away: complex, table: Table) -> complex:
    """After the quarter turns that put `away` most nearly above `home`."""
    square = table.width == table.depth
    turns = (1, -1, 1j, -1j) if square else (1, -1)
    turn = max(turns, key=lambda each: ((away - home) * each).imag)
    if table.axes is not None:
        return complex((place - home) * turn)
    centre = complex(table.width, table.depth) / 2
    return complex(centre + (place - centre) * turn)


def bands(models: pd.DataFrame, depth: float | None) -> pd.DataFrame:
    """Each gang's share of its falls in each of some equal bands, from its own edge on.

    With no `depth`, the bands span every start and fall.
    """
    places = models[["start_y", "y"]].to_numpy(float)
    least, most = (0, depth) if depth else (np.nanmin(places) // 1, np.nanmax(places) // 1 + 1)
    edges, rows = np.linspace(least, most, _BANDS + 1), []
    for gang, own in models[models["fell"]].groupby("gang", sort=False):
        band = np.digitize(own["y"], edges[1:-1])
        for number, (near, far) in enumerate(itertools.pairwise(edges)):
            inside = (band == number).astype(float)
            share, low, high = intervals.clustered_mean(inside, own["replay"].to_numpy())
            where = {"gang": gang, "from": near, "to": far, "falls": int(inside.sum())}
            rows.append(where | {"share": share, "low": low, "high": high})
    return pd.DataFrame(rows)
