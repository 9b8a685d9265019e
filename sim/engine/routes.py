"""Finding the way round solid pieces, one corner at a time.

The pieces must stand a base and `_CLEARANCE` apart. Strides much shorter than a piece can dither.
"""

from sim.engine.jit import rule
from sim.engine.plane import distance, ray_to
from sim.engine.scenery import Piece, Scenery, first_met

_CLEARANCE = 0.2
_DETOURS = 3  # the way to one piece's corner may itself be blocked by another piece


@rule
def waypoint(
    scenery: Scenery, solid: int, radius: float, x: float, y: float, goal_x: float, goal_y: float
) -> tuple[float, float]:
    """Where a base should head first: the goal if the way is clear, or else a corner."""
    for _ in range(_DETOURS):
        blocker, _reach = first_met(scenery, solid, ray_to(x, y, goal_x, goal_y), radius)
        if blocker < 0:
            break
        goal_x, goal_y = _better_corner(scenery.pieces[blocker], radius, x, y, goal_x, goal_y)
    return goal_x, goal_y


@rule
def _better_corner(
    piece: Piece, radius: float, x: float, y: float, goal_x: float, goal_y: float
) -> tuple[float, float]:
    """The first corner of the shorter way round. True lengths keep a walker from dithering."""
    best_x, best_y, shortest = x, y, 1e9
    for turn in (-1, 1):
        first_x, first_y = _outline_corner(piece, radius, x, y, turn)
        last_x, last_y = _outline_corner(piece, radius, goal_x, goal_y, -turn)
        length = distance(x, y, first_x, first_y) + distance(last_x, last_y, goal_x, goal_y)
        length += abs(last_x - first_x) + abs(last_y - first_y)
        if length < shortest:
            best_x, best_y, shortest = first_x, first_y, length
    return best_x, best_y


@rule
def _outline_corner(
    piece: Piece, radius: float, x: float, y: float, turn: int
) -> tuple[float, float]:
    """The corner on the piece's outline as seen from a point, anticlockwise if `turn` is 1."""
    half_x, half_y = piece.half_x + radius, piece.half_y + radius
    column, row = _side(x - piece.x, half_x), _side(y - piece.y, half_y)
    corner_x = -turn * row if row else column
    corner_y = turn * column if column else row
    return piece.x + corner_x * (half_x + _CLEARANCE), piece.y + corner_y * (half_y + _CLEARANCE)


@rule
def _side(offset: float, half: float) -> int:
    return (1 if offset >= half - 1e-9 else 0) - (1 if offset <= 1e-9 - half else 0)
