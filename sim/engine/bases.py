"""Where the models stand, laid out so that one query tests eight of them at a time.

Answers are bit sets of model ids, good to about a micron: rules that place a model follow up with
exact arithmetic on the few that are found.
"""

from typing import Annotated

import numpy as np

from sim.engine.bitsets import blocks
from sim.engine.jit import rule
from sim.engine.lanes import FARTHEST, found_by, greater, lift, load, nearer
from sim.engine.plane import Ray
from sim.engine.records import Array, Record

CAPACITY = 64


class Bases(Record):
    x: Annotated[Array[np.float32], CAPACITY]
    y: Annotated[Array[np.float32], CAPACITY]


@rule
def put(bases: Bases, model_id: int, x: float, y: float) -> None:
    bases.x[model_id], bases.y[model_id] = np.float32(x), np.float32(y)


@rule
def within(bases: Bases, among: int, x: float, y: float, radius: float) -> int:
    """Those of `among` whose centres are within `radius` of a point."""
    found = 0
    for start in blocks(among):
        dx, dy = load(bases.x, start) - x, load(bases.y, start) - y
        found |= lift(dx * dx + dy * dy < radius * radius, among, start)
    return found


@rule
def nearest(bases: Bases, among: int, x: float, y: float) -> int:
    """The one of `among` that is closest to a point, or -1 of the empty set."""
    best = FARTHEST
    for start in blocks(among):
        dx, dy = load(bases.x, start) - x, load(bases.y, start) - y
        best = nearer(best, dx * dx + dy * dy, among, start)
    return found_by(best)


@rule
def astride(bases: Bases, among: int, ray: Ray, radius: float) -> int:
    """Those of `among` whose centres lie beside the ray's length, within `radius` of its line."""
    found = 0
    half = ray.length * 0.5
    for start in blocks(among):
        dx, dy = load(bases.x, start) - ray.x, load(bases.y, start) - ray.y
        aside = abs(dx * ray.dy - dy * ray.dx) - radius
        beyond = abs(dx * ray.dx + dy * ray.dy - half) - half
        found |= lift(greater(aside, beyond) < 0.0, among, start)
    return found


@rule
def in_the_way(
    bases: Bases, among: int, x0: float, y0: float, x1: float, y1: float, radius: float
) -> int:
    """As `astride`, for the line between two points, and with no square root to wait for."""
    found, run, rise = 0, x1 - x0, y1 - y0
    square = run * run + rise * rise
    for start in blocks(among):
        dx, dy = load(bases.x, start) - (x0 + run * 0.5), load(bases.y, start) - (y0 + rise * 0.5)
        aside, beyond = dx * rise - dy * run, abs(dx * run + dy * rise) - square * 0.5
        found |= lift(greater(aside * aside - radius * radius * square, beyond) < 0.0, among, start)
    return found
