"""Terrain pieces as upright rectangles. Queries take and give bit sets of piece ids."""

import math
from typing import Annotated

import numpy as np

from sim.engine.bases import Bases
from sim.engine.bitsets import blocks, members
from sim.engine.jit import rule
from sim.engine.lanes import FARTHEST, Lanes, found_by, greater, lesser, lift, load, nearer, root
from sim.engine.plane import NEVER, Ray, along
from sim.engine.records import Array, Record

CAPACITY = 64  # one more than a set can name, which spares the lanes a bounds check


class Piece(Record):
    """A rectangle by its centre and its half sizes."""

    x: float
    y: float
    half_x: float
    half_y: float


class Scenery(Record):
    length: int
    pieces: Annotated[Array[Piece], CAPACITY]
    # The same rectangles again, as columns for the lanes.
    x: Annotated[Array[np.float32], CAPACITY]
    y: Annotated[Array[np.float32], CAPACITY]
    half_x: Annotated[Array[np.float32], CAPACITY]
    half_y: Annotated[Array[np.float32], CAPACITY]


@rule
def add(scenery: Scenery, x: float, y: float, half_x: float, half_y: float) -> int:
    """Add a piece and return its id."""
    i = scenery.length
    piece = scenery.pieces[i]
    piece.half_x, piece.half_y = half_x, half_y
    relocate(scenery, i, x, y)
    scenery.half_x[i], scenery.half_y[i] = np.float32(half_x), np.float32(half_y)
    scenery.length += 1
    return i


@rule
def relocate(scenery: Scenery, i: int, x: float, y: float) -> None:
    scenery.pieces[i].x, scenery.pieces[i].y = x, y
    scenery.x[i], scenery.y[i] = np.float32(x), np.float32(y)


@rule
def overlapping(
    scenery: Scenery, among: int, x: float, y: float, half_x: float, half_y: float
) -> int:
    """Those of `among` that overlap a rectangle."""
    found = 0
    for start in blocks(among):
        across = abs(load(scenery.x, start) - x) - load(scenery.half_x, start) - half_x
        up = abs(load(scenery.y, start) - y) - load(scenery.half_y, start) - half_y
        found |= lift(greater(across, up) < 0.0, among, start)
    return found


@rule
def closest(scenery: Scenery, among: int, x: float, y: float) -> int:
    """The one of `among` whose outline is closest to a point, or -1 of the empty set."""
    best = FARTHEST
    for start in blocks(among):
        best = nearer(best, _gaps(scenery, start, x, y), among, start)
    return found_by(best)


@rule
def in_reach(scenery: Scenery, among: int, x: float, y: float, reach: float) -> int:
    """Those of `among` whose outlines are within `reach` of a point."""
    found = 0
    for start in blocks(among):
        found |= lift(_gaps(scenery, start, x, y) < 4 * reach * reach, among, start)
    return found


@rule
def _gaps(scenery: Scenery, start: int, x: float, y: float) -> Lanes:
    """The square of twice the distance from a point to each piece of a block."""
    dx = abs(load(scenery.x, start) - x) - load(scenery.half_x, start)
    dy = abs(load(scenery.y, start) - y) - load(scenery.half_y, start)
    dx, dy = dx + abs(dx), dy + abs(dy)
    return dx * dx + dy * dy


@rule
def crossed(scenery: Scenery, among: int, ray: Ray, pad: float) -> int:
    """Those of `among` that the ray crosses, each grown by `pad` on every side."""
    half = ray.length * 0.5
    x, y = along(ray, half)
    run, rise = abs(ray.dx), abs(ray.dy)
    found = 0
    for start in blocks(among):
        dx, dy = load(scenery.x, start) - x, load(scenery.y, start) - y
        half_x, half_y = load(scenery.half_x, start) + pad, load(scenery.half_y, start) + pad
        beyond = greater(abs(dx) - half_x - run * half, abs(dy) - half_y - rise * half)
        aside = abs(dx * ray.dy - dy * ray.dx) - (half_x * rise + half_y * run)
        found |= lift(greater(beyond, aside) < 0.0, among, start)
    return found


@rule
def span(piece: Piece, ray: Ray, pad: float) -> tuple[float, float]:
    """Exactly where the ray's line enters and leaves the piece grown by `pad`, or NEVER."""
    x_in, x_out = _slab(piece.x - ray.x, piece.half_x + pad, ray.dx)
    y_in, y_out = _slab(piece.y - ray.y, piece.half_y + pad, ray.dy)
    enters, leaves = max(x_in, y_in), min(x_out, y_out)
    if enters >= leaves or leaves <= 0.0:
        return NEVER, NEVER
    return max(0.0, enters), leaves


@rule
def _slab(offset: float, half: float, step: float) -> tuple[float, float]:
    scale = 1.0 / step if abs(step) > 1e-12 else 1e12
    return offset * scale - half * abs(scale), offset * scale + half * abs(scale)


@rule
def first_met(scenery: Scenery, among: int, ray: Ray, pad: float) -> tuple[int, float]:
    """The first of `among`, grown by `pad`, that the ray meets, and how far off; or -1, NEVER."""
    first, reach = -1, NEVER
    for i in members(crossed(scenery, among, ray, pad + 0.001)):
        enters, _ = span(scenery.pieces[i], ray, pad)
        if enters < reach and enters <= ray.length:
            first, reach = i, enters
    return first, reach


@rule
def closest_point(piece: Piece, x: float, y: float) -> tuple[float, float]:
    return (
        min(max(x, piece.x - piece.half_x), piece.x + piece.half_x),
        min(max(y, piece.y - piece.half_y), piece.y + piece.half_y),
    )


@rule
def cuts(
    scenery: Scenery, among: int, x0: float, y0: float, x1: float, y1: float, half_width: float
) -> tuple[int, int, int]:
    """Those of `among` that cut each of the three sight lines between two points.

    The lines are the middle one and one `half_width` to each side. The pieces must be further than
    that from both points along one axis, as they are from the centre of any base.
    """
    hx, hy = (x1 - x0) * 0.5, (y1 - y0) * 0.5
    run, rise, shift = abs(hx), abs(hy), half_width * math.sqrt(hx * hx + hy * hy)
    left, middle, right = 0, 0, 0
    for start in blocks(among):
        dx, dy = load(scenery.x, start) - (x0 + hx), load(scenery.y, start) - (y0 + hy)
        half_x, half_y = load(scenery.half_x, start), load(scenery.half_y, start)
        beyond = greater(abs(dx) - half_x - run, abs(dy) - half_y - rise) - half_width
        aside, girth = dx * hy - dy * hx, half_x * rise + half_y * run
        left |= lift(greater(beyond, abs(aside + shift) - girth) < 0.0, among, start)
        middle |= lift(greater(beyond, abs(aside) - girth) < 0.0, among, start)
        right |= lift(greater(beyond, abs(aside - shift) - girth) < 0.0, among, start)
    return left, middle, right


@rule
def shadows(
    scenery: Scenery,
    walls: int,
    screens: int,
    bases: Bases,
    among: int,
    x: float,
    y: float,
    half_width: float,
) -> tuple[int, int]:
    """Which of the models `among` are shut off from a point, and which are behind a screen.

    The pieces `walls` must cut both outer lines of `cuts`, as a slit is no view. The pieces
    `screens`, in which a base may stand, need cut only the middle one.
    """
    shut, screened = 0, 0
    for start in blocks(among):
        hx, hy = (load(bases.x, start) - x) * 0.5, (load(bases.y, start) - y) * 0.5
        middle_x, middle_y = hx + x, hy + y
        shift = root(hx * hx + hy * hy) * half_width
        left = right = screen = shift  # clearances, which go below 0 when a line is cut
        for i in members(walls):
            beyond, aside, girth = _bearing(scenery, i, middle_x, middle_y, hx, hy)
            beyond = beyond - half_width
            left = lesser(left, greater(beyond, abs(aside + shift) - girth))
            right = lesser(right, greater(beyond, abs(aside - shift) - girth))
        for i in members(screens):
            beyond, aside, girth = _bearing(scenery, i, middle_x, middle_y, hx, hy)
            screen = lesser(screen, greater(beyond, abs(aside) - girth))
        shut |= lift(greater(left, right) < 0.0, among, start)
        screened |= lift(screen < 0.0, among, start)
    return shut, screened


@rule
def _bearing(
    scenery: Scenery, i: int, x: Lanes, y: Lanes, hx: Lanes, hy: Lanes
) -> tuple[Lanes, Lanes, Lanes]:
    """The separating-axis test of a piece against segments, given by their middles and halves.

    Returns how far it lies beyond their bounds, and its offset and half width across their lines.
    """
    dx, dy, run, rise = x - scenery.x[i], y - scenery.y[i], abs(hx), abs(hy)
    half_x, half_y = scenery.half_x[i], scenery.half_y[i]
    beyond = greater(abs(dx) - run - half_x, abs(dy) - rise - half_y)
    return beyond, dx * hy - dy * hx, rise * half_x + run * half_y
