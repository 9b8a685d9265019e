"""Laying out the table: blocks with streets between, and small pieces ("The Tabletop")."""

from sim.engine import scenery
from sim.engine.bitsets import members
from sim.engine.dice import below, between, stream_of
from sim.engine.jit import rule
from sim.games.streetfight.board.journal import note
from sim.games.streetfight.board.layout import pieces_over
from sim.games.streetfight.board.sight import cover_by
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.state import TOWN, Battle
from sim.games.streetfight.terms import NOBODY, Cover, Terrain

_MOST_PIECES, _KINDS = 62, len(Terrain)
_LEAST_BLOCK = 2.0  # and the narrowest alley along the table's edge
_CLEARANCE = 1.3  # which lets a base between any two pieces
_THIN = 1.0  # a piece must be no wider, to be clambered over
_TRIES = 8


@rule
def _roll(battle: Battle, low: float, high: float) -> float:
    return between(battle.dice, stream_of(TOWN, 0), low, high)


@rule
def _block(battle: Battle) -> float:
    return _roll(battle, battle.book.streets.least_block, battle.book.streets.most_block)


@rule
def _clipped(battle: Battle, start: float, length: float) -> tuple[float, float]:
    """A block's middle and half length on the table. It closes a gap too narrow to walk in."""
    table, end = battle.book.rules.table_inches, start + length
    start, end = (
        0.0 if start < _LEAST_BLOCK else start,
        table if end > table - _LEAST_BLOCK else end,
    )
    return (start + end) / 2, (end - start) / 2


@rule
def _add(battle: Battle, kind: int, x: float, y: float, half_x: float, half_y: float) -> int:
    """As a set of one."""
    i = scenery.add(battle.scenery, x, y, half_x, half_y)
    battle.pieces |= 1 << i
    note(battle, Event.PIECE, NOBODY, NOBODY, kind, i)
    return 1 << i


@rule
def lay_out(battle: Battle) -> None:
    battle.scenery.length = battle.pieces = battle.buildings = 0
    battle.solid = battle.light = battle.fences = 0
    if battle.book.streets.built_share > 0.0:
        _build(battle)
    for kind in range(Terrain.CAR, _KINDS):
        for _ in range(battle.book.streets.furniture[kind].pieces):
            _scatter(battle, kind)
    grade_pieces(battle)


@rule
def grade_pieces(battle: Battle) -> None:
    for i in members(battle.pieces):
        battle.covers[i] = cover_by(battle, 1 << i)


@rule
def _build(battle: Battle) -> None:
    """Streets run from south to north, and each row of blocks has its own crossings."""
    streets, table = battle.book.streets, battle.book.rules.table_inches
    street = battle.book.rules.street_inches
    left = _roll(battle, -streets.most_block, street)
    while left < table:
        width, bottom = _block(battle), _roll(battle, -streets.most_block, street)
        x, half_x = _clipped(battle, left, width)
        while bottom < table:
            depth = _block(battle)
            y, half_y = _clipped(battle, bottom, depth)
            built = _roll(battle, 0.0, 1.0) < streets.built_share
            if built and 2 * min(half_x, half_y) >= _LEAST_BLOCK and battle.scenery.length < 36:
                battle.buildings |= _add(battle, Terrain.BUILDING, x, y, half_x, half_y)
            bottom += depth + street
        left += width + street


@rule
def _scatter(battle: Battle, kind: int) -> None:
    """One piece, unless it finds no room."""
    furniture, table = battle.book.streets.furniture[kind], battle.book.rules.table_inches
    half_x, half_y = furniture.length / 2, furniture.width / 2
    if below(battle.dice, stream_of(TOWN, 0), 2):
        half_x, half_y = half_y, half_x
    room_x, room_y = half_x + _CLEARANCE, half_y + _CLEARANCE
    for _ in range(_TRIES if battle.scenery.length < _MOST_PIECES else 0):
        x, y = _roll(battle, room_x, table - room_x), _roll(battle, room_y, table - room_y)
        if not pieces_over(battle, battle.pieces, x, y, room_x, room_y):
            piece = _add(battle, kind, x, y, half_x, half_y)
            battle.solid |= piece if furniture.cover == Cover.SOLID else 0
            battle.light |= piece if furniture.cover == Cover.LIGHT else 0
            battle.fences |= piece if furniture.width <= _THIN else 0
            return
