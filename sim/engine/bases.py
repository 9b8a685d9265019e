"""Where the models stand, laid out so that one query tests sixteen of them at a time.

Answers are bit sets of model ids, good to about a micron: rules that place a model follow up with
exact arithmetic on the few that are found.
"""

from typing import Annotated

import numpy as np

from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.engine.lanes import blocks, least, lift, load
from sim.engine.plane import NEVER, Ray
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
    for start in members(blocks(among)):
        dx, dy = load(bases.x, start) - x, load(bases.y, start) - y
        found |= lift(dx * dx + dy * dy < radius * radius, among, start)
    return found


@rule
def nearest(bases: Bases, among: int, x: float, y: float) -> int:
    """The one of `among` that is closest to a point, or -1 of the empty set."""
    best, best_square = -1, NEVER
    for start in members(blocks(among)):
        dx, dy = load(bases.x, start) - x, load(bases.y, start) - y
        lane, square = least(dx * dx + dy * dy, among >> start)
        if square < best_square:
            best, best_square = start + lane, square
    return best


@rule
def astride(bases: Bases, among: int, ray: Ray, radius: float) -> int:
    """Those of `among` whose centres lie beside the ray's length, within `radius` of its line."""
    found = 0
    half = ray.length * 0.5
    for start in members(blocks(among)):
        dx, dy = load(bases.x, start) - ray.x, load(bases.y, start) - ray.y
        close = abs(dx * ray.dy - dy * ray.dx) < radius
        found |= lift(close & (abs(dx * ray.dx + dy * ray.dy - half) < half), among, start)
    return found
