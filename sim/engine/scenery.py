"""Terrain pieces as upright rectangles. Queries take and give bit sets of piece ids."""

from typing import Annotated

import numpy as np

from sim.engine.bases import Bases
from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.engine.lanes import Lanes, blocks, least, lift, load, root
from sim.engine.plane import NEVER, Ray, along
from sim.engine.records import Array, Record

CAPACITY = 48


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
    piece.x, piece.y, piece.half_x, piece.half_y = x, y, half_x, half_y
    scenery.x[i], scenery.y[i] = np.float32(x), np.float32(y)
    scenery.half_x[i], scenery.half_y[i] = np.float32(half_x), np.float32(half_y)
    scenery.length += 1
    return i


@rule
def overlapping(
    scenery: Scenery, among: int, x: float, y: float, half_x: float, half_y: float
) -> int:
    """Those of `among` that overlap a rectangle."""
    found = 0
    for start in members(blocks(among)):
        across = abs(load(scenery.x, start) - x) < load(scenery.half_x, start) + half_x
        up = abs(load(scenery.y, start) - y) < load(scenery.half_y, start) + half_y
        found |= lift(across & up, among, start)
    return found


@rule
def closest(scenery: Scenery, among: int, x: float, y: float) -> int:
    """The one of `among` whose outline is closest to a point, or -1 of the empty set."""
    best, best_square = -1, NEVER
    for start in members(blocks(among)):
        dx = abs(load(scenery.x, start) - x) - load(scenery.half_x, start)
        dy = abs(load(scenery.y, start) - y) - load(scenery.half_y, start)
        dx, dy = dx + abs(dx), dy + abs(dy)  # twice the gap, or nothing on an axis that overlaps
        lane, square = least(dx * dx + dy * dy, among >> start)
        if square < best_square:
            best, best_square = start + lane, square
    return best


@rule
def crossed(scenery: Scenery, among: int, ray: Ray, pad: float) -> int:
    """Those of `among` that the ray crosses, each grown by `pad` on every side."""
    x, y = along(ray, ray.length * 0.5)
    run, rise = abs(ray.dx), abs(ray.dy)
    found = 0
    for start in members(blocks(among)):
        dx, dy = load(scenery.x, start) - x, load(scenery.y, start) - y
        half_x, half_y = load(scenery.half_x, start) + pad, load(scenery.half_y, start) + pad
        hit = abs(dx) < half_x + run * ray.length * 0.5
        hit &= abs(dy) < half_y + rise * ray.length * 0.5
        hit &= abs(dx * ray.dy - dy * ray.dx) < half_x * rise + half_y * run
        found |= lift(hit, among, start)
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

    Three parallel lines join the point to each model: the middle one and one `half_width` to each
    side. The pieces `walls` must cut all three. The pieces `screens` need cut only the middle one.
    """
    shut, screened = 0, 0
    for start in members(blocks(among)):
        hx, hy = (load(bases.x, start) - x) * 0.5, (load(bases.y, start) - y) * 0.5
        length = root(hx * hx + hy * hy)
        ox, oy = hy / length * half_width, hx / length * -half_width
        left, middle, right, screen = 0, 0, 0, 0
        for i in members(walls):
            piece = scenery.pieces[i]
            dx, dy = hx + (x - piece.x), hy + (y - piece.y)
            left |= _cut(piece, dx + ox, dy + oy, hx, hy)
            middle |= _cut(piece, dx, dy, hx, hy)
            right |= _cut(piece, dx - ox, dy - oy, hx, hy)
        for i in members(screens):
            piece = scenery.pieces[i]
            screen |= _cut(piece, hx + (x - piece.x), hy + (y - piece.y), hx, hy)
        shut |= lift(left & middle & right, among, start)
        screened |= lift(screen, among, start)
    return shut, screened


@rule
def _cut(piece: Piece, dx: Lanes, dy: Lanes, hx: Lanes, hy: Lanes) -> int:
    """The segments that cross the piece, each given by its middle's offset and half its vector."""
    run, rise = abs(hx), abs(hy)
    hit = (abs(dx) < run + piece.half_x) & (abs(dy) < rise + piece.half_y)
    return hit & (abs(dx * hy - dy * hx) < rise * piece.half_x + run * piece.half_y)
