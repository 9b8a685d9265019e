"""The place beside a piece from which to face an enemy."""

from sim.engine.jit import rule
from sim.engine.scenery import Piece
from sim.games.streetfight.terms import RADIUS

_OUT = RADIUS + 0.05
_DEEPEST = 1.2  # behind a corner


@rule
def _side(offset: float, half: float) -> int:
    return (1 if offset > half else 0) - (1 if offset < -half else 0)


@rule
def at_a_corner(piece: Piece, x: float, y: float, turn: int) -> tuple[float, float]:
    """Half hidden from a point, at one of the two corners on the building's outline."""
    column, row = _side(x - piece.x, piece.half_x), _side(y - piece.y, piece.half_y)
    east, north = -turn * row if row else column, turn * column if column else row
    corner_x, corner_y = piece.x + east * piece.half_x, piece.y + north * piece.half_y
    run, rise = abs(corner_x - x) + 1e-6, abs(corner_y - y) + 1e-6
    if column == east:  # its east or west face is in view, so he stands along the other
        return corner_x - east * min(_DEEPEST, _OUT * run / rise), corner_y + north * _OUT
    return corner_x + east * _OUT, corner_y - north * min(_DEEPEST, _OUT * rise / run)


@rule
def _behind(half: float, half_across: float, along: float, across: float, own: float) -> float:
    """How far along the far face to stand, as near to `own` as keeps the piece between."""
    shift = max(-1.0, min(-along / abs(across) * (_OUT + half_across), 1.0))
    room = max(0.0, half - RADIUS)
    return shift + max(-room, min(own - shift, room))


@rule
def behind(piece: Piece, x: float, y: float, own_x: float, own_y: float) -> tuple[float, float]:
    """On the far side of a low piece from a point, for one who comes from another."""
    dx, dy = x - piece.x, y - piece.y
    if abs(dy) * (piece.half_x + 1.0) > abs(dx) * (piece.half_y + 1.0):
        along = _behind(piece.half_x, piece.half_y, dx, dy, own_x - piece.x)
        return piece.x + along, piece.y + (piece.half_y + _OUT) * (-1.0 if dy > 0 else 1.0)
    along = _behind(piece.half_y, piece.half_x, dy, dx + 1e-9, own_y - piece.y)
    return piece.x + (piece.half_x + _OUT) * (-1.0 if dx > 0 else 1.0), piece.y + along
