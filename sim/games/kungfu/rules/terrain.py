"""Laying out a table at random. The book leaves the amount and shape of terrain to the players."""

import numpy as np

from sim.engine.dice import below, between, stream_of
from sim.engine.jit import rule
from sim.engine.scenery import add, overlapping
from sim.games.kungfu.board.placing import LANE_CM
from sim.games.kungfu.state import Battle
from sim.games.kungfu.terms import TABLE, Purpose, Terrain

# In cm: the least and greatest length of a piece, then the least and greatest width.
_SIZES_CM = {
    Terrain.BUILDING: (10, 18, 8, 13),
    Terrain.WOODS: (12, 18, 10, 14),
    Terrain.OBSTACLE: (18, 22, 1, 1),
    Terrain.HILL: (10, 16, 9, 12),
    Terrain.BROKEN_GROUND: (10, 16, 8, 12),
    Terrain.WATER: (12, 18, 4, 6),
    Terrain.PROP: (3, 7, 3, 4),
}
_SIZES = np.array([_SIZES_CM[kind] for kind in Terrain], dtype=float)
_KINDS = len(Terrain)
_TRIES = 200  # a piece that finds no room in so many is left off the table


@rule
def lay_out(battle: Battle) -> None:
    battle.scenery.length = 0
    for kind in range(_KINDS):
        battle.terrain[kind] = 0
        for _ in range(battle.rules.pieces[kind]):
            _scatter(battle, kind)


@rule
def put_piece(battle: Battle, kind: int, x: float, y: float, half_x: float, half_y: float) -> None:
    battle.terrain[kind] |= 1 << add(battle.scenery, x, y, half_x, half_y)


@rule
def _scatter(battle: Battle, kind: int) -> None:
    dice, stream = battle.dice, stream_of(TABLE, Purpose.TEST)
    lane, table = battle.rules.base_cm + LANE_CM, battle.rules.table_cm
    half_x = between(dice, stream, _SIZES[kind, 0], _SIZES[kind, 1]) * 0.5
    half_y = between(dice, stream, _SIZES[kind, 2], _SIZES[kind, 3]) * 0.5
    placed = (1 << battle.scenery.length) - 1
    if below(dice, stream, 2):
        half_x, half_y = half_y, half_x
    for _ in range(_TRIES):
        half_x, half_y = half_y, half_x
        x = between(dice, stream, half_x + lane, table - half_x - lane)
        y = between(dice, stream, half_y + lane, table - half_y - lane)
        if not overlapping(battle.scenery, placed, x, y, half_x + lane, half_y + lane):
            put_piece(battle, kind, x, y, half_x, half_y)
            return
