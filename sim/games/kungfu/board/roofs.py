"""The tops of buildings. Each is flat, and has an outside stair with a bannister.

Heights go Short, Medium, Long, Short and so on, by the order in which buildings are laid out.
Those above Short have a swing-line at one corner.
A building that can be entered counts as Short, and its floor takes the place of its roof.
"""

import numpy as np

from sim.engine.bitsets import bits, lowest
from sim.engine.jit import rule
from sim.engine.plane import NEVER, Ray
from sim.engine.scenery import CAPACITY, closest_point, overlapping, span
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Terrain

INSET_CM = (
    0.5  # a base keeps this far from the edge, so that nobody touches a model on another level
)
_LOWER_THAN = np.array(
    [bits(*(i for i in range(CAPACITY - 1) if i % 3 < stick)) for stick in range(3)]
)


@rule
def stick_of_building(building: int) -> int:
    return building % 3


@rule
def seen_over_from(building: int) -> int:
    return int(_LOWER_THAN[stick_of_building(building)]) | 1 << building


@rule
def building_at(battle: Battle, x: float, y: float) -> int:
    """The one that covers a point, as a set."""
    return overlapping(battle.scenery, battle.terrain[Terrain.BUILDING], x, y, 0.0, 0.0)


@rule
def margin_of_roof(battle: Battle) -> float:
    """How far inside the edge the centre of a base stays."""
    return battle.rules.base_cm * 0.5 + INSET_CM


@rule
def closest_on_roof(battle: Battle, building: int, x: float, y: float) -> tuple[float, float]:
    piece, margin = battle.scenery.pieces[building], margin_of_roof(battle) + 0.02
    half_x, half_y = piece.half_x - margin, piece.half_y - margin
    return (
        min(max(x, piece.x - half_x), piece.x + half_x),
        min(max(y, piece.y - half_y), piece.y + half_y),
    )


@rule
def stair_foot(battle: Battle, building: int) -> tuple[float, float]:
    """On the ground, at the middle of the south side, or the north for every other building."""
    piece = battle.scenery.pieces[building]
    out = piece.half_y + battle.rules.base_cm * 0.5 + 0.02
    return piece.x, piece.y + (out if building % 2 else -out)


@rule
def stair_head(battle: Battle, building: int) -> tuple[float, float]:
    x, y = stair_foot(battle, building)
    return closest_on_roof(battle, building, x, y)


@rule
def swing_line(battle: Battle, building: int) -> tuple[float, float]:
    """On the roof, at the east end of the side away from the stair."""
    return closest_on_roof(battle, building, 1e6, -1e6 if building % 2 else 1e6)


@rule
def to_roof_edge(battle: Battle, model: Model, ray: Ray) -> float:
    _, leaves = span(battle.scenery.pieces[lowest(model.roof)], ray, -margin_of_roof(battle))
    return 0.0 if leaves == NEVER else max(0.0, leaves - 0.01)


@rule
def overlooked_from(battle: Battle, x: float, y: float) -> int:
    roof = building_at(battle, x, y)
    return seen_over_from(lowest(roof)) if roof else 0


@rule
def foot_of_wall(battle: Battle, building: int, x: float, y: float) -> tuple[float, float]:
    """The spot on the ground, touching the building, that is closest to a point on or off it."""
    piece, off = battle.scenery.pieces[building], battle.rules.base_cm * 0.5 + 0.02
    wall_x, wall_y = closest_point(piece, x, y)
    if abs(x - piece.x) - piece.half_x > abs(y - piece.y) - piece.half_y:
        return piece.x + (piece.half_x + off) * (1.0 if x > piece.x else -1.0), wall_y
    return wall_x, piece.y + (piece.half_y + off) * (1.0 if y > piece.y else -1.0)
