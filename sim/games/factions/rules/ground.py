"""The map, which is ours: two lines that face each other, with Cover before and between them.

It is a grid of cells with at most one piece in each, so there is always a way between pieces.
"""

from sim.engine import scenery
from sim.engine.dice import below, between, stream_of
from sim.engine.jit import rule
from sim.games.factions.board.journal import note
from sim.games.factions.log_terms import Event
from sim.games.factions.numbers import SHARES
from sim.games.factions.state import GROUND, Battle
from sim.games.factions.terms import NOBODY

CELL = 5.0
STAND_OFF = 0.5  # from a piece, of one who shelters behind it
_LEAST_COLUMNS, _MOST_COLUMNS, _MOST_MIDDLE_ROWS = 2, 8, 5
_LEAST_RANGE = 6.0  # that leaves room for a piece before each line
_TURNED = 4  # one in so many of the middle pieces lies along the line of fire


@rule
def column_x(place: int) -> float:
    """The middle of a column, counting from the centre outwards."""
    return CELL * ((place + 1) // 2) * (1.0 if place % 2 else -1.0)


@rule
def line_y(battle: Battle, side: int) -> float:
    return side * battle.book.options.range


@rule
def lay_out(battle: Battle, largest: int) -> None:
    """`largest` is the size of the larger squad."""
    depth = battle.book.options.range
    battle.scenery.length, battle.pieces = 0, 0
    battle.columns = max(_LEAST_COLUMNS, min(largest + 1, _MOST_COLUMNS))
    for side in range(2):
        before = battle.pieces
        for place in range(battle.columns if depth >= _LEAST_RANGE else 0):
            _furnish(battle, place, line_y(battle, side), 1.0 - 2 * side, 0.0)
        battle.lines[side] = battle.pieces & ~before
    rows = min(int((depth - 2 * CELL) / CELL), _MOST_MIDDLE_ROWS)
    for row in range(rows):
        height = (depth - 2 * CELL) / rows
        for place in range(battle.columns):
            _furnish(battle, place, CELL + (row + 0.5) * height, 0.0, height)


@rule
def _furnish(battle: Battle, place: int, y: float, ahead: float, height: float) -> None:
    """A cell that lies `ahead` of a line, or else one of that height about y."""
    dice, stream, ground = battle.dice, stream_of(GROUND, 0), battle.book.ground
    if between(dice, stream, 0.0, 1.0) >= ground.density:
        return
    row = ground.shares[below(dice, stream, SHARES)]
    half_x, half_y = 0.5 * ground.furniture[row].length, 0.5 * ground.furniture[row].width
    if ahead:
        y += ahead * (STAND_OFF + half_y)
    else:
        if below(dice, stream, _TURNED) == 0:
            half_x, half_y = half_y, half_x
        y += between(dice, stream, -1.0, 1.0) * (0.5 * height - STAND_OFF - half_y)
    x = column_x(place) + between(dice, stream, -1.0, 1.0) * (0.5 * CELL - STAND_OFF - half_x)
    piece = scenery.add(battle.scenery, x, y, half_x, half_y)
    battle.pieces |= 1 << piece
    battle.furniture[piece] = row
    note(battle, Event.PIECE, NOBODY, NOBODY, row, piece)
