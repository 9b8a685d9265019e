"""Putting a base on the table or lifting it off, and keeping track of what it touches."""

import numpy as np

from sim.engine import bases
from sim.engine.bitsets import lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import ray_to
from sim.engine.scenery import crossed, overlapping
from sim.games.kungfu.board.roofs import (
    building_at,
    margin_of_roof,
    seen_over_from,
    stick_of_building,
)
from sim.games.kungfu.board.status import CONTACT_CM, enemies, near, raised
from sim.games.kungfu.scenario_terms import Feature
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import MAX_IDS, Terrain

LANE_CM = 1.0  # what the narrowest way between pieces has to spare over a base
BESIDE_CM = 0.3  # a base this close to a piece is adjacent to it
ACROSS_CM = 1.8  # the gap over which two models fight when both touch the obstacle between them
# Cosines and sines of the twelve hours of a clock, by their distance from the first.
_C, _S = 0.75**0.5, 0.5
_COMPASS = np.array(
    [
        (1, 0),
        (_C, _S),
        (_C, -_S),
        (_S, _C),
        (_S, -_C),
        (0, 1),
        (0, -1),
        (-_S, _C),
        (-_S, -_C),
        (-_C, _S),
        (-_C, -_S),
        (-1, 0),
    ]
)


@rule
def pieces_beside(battle: Battle, x: float, y: float) -> int:
    reach = battle.rules.base_cm * 0.5 + BESIDE_CM
    return overlapping(battle.scenery, (1 << battle.scenery.length) - 1, x, y, reach, reach)


@rule
def has_room(battle: Battle, model: Model, x: float, y: float) -> bool:
    """Whether the model's base fits on the ground at a point."""
    radius = battle.rules.base_cm * 0.5
    if min(x, y) < radius or max(x, y) > battle.rules.table_cm - radius:
        return False
    others = battle.now.in_play & ~model.bit
    if bases.within(battle.bases, others, x, y, battle.rules.base_cm + 0.001):
        return False
    return overlapping(battle.scenery, raised(battle), x, y, radius + 0.001, radius + 0.001) == 0


@rule
def has_footing(battle: Battle, model: Model, x: float, y: float) -> bool:
    """Whether its base fits at a point, on the ground or on a roof."""
    roof = building_at(battle, x, y)
    if roof == 0:
        return has_room(battle, model, x, y)
    piece, margin = battle.scenery.pieces[lowest(roof)], margin_of_roof(battle)
    if abs(x - piece.x) >= piece.half_x - margin or abs(y - piece.y) >= piece.half_y - margin:
        return False
    others = battle.now.aloft & battle.now.in_play & ~model.bit
    return bases.within(battle.bases, others, x, y, battle.rules.base_cm + 0.001) == 0


@rare_rule
def spot_near(
    battle: Battle, model: Model, x: float, y: float, roof: int
) -> tuple[bool, float, float]:
    """Whether there is room within three bases of a point, on `roof` or the ground, and where."""
    for ring in range(7):
        for turn in range(len(_COMPASS) if ring else 1):
            reach = ring * battle.rules.base_cm * 0.5
            at_x, at_y = x + _COMPASS[turn, 0] * reach, y + _COMPASS[turn, 1] * reach
            if building_at(battle, at_x, at_y) == roof and has_footing(battle, model, at_x, at_y):
                return True, at_x, at_y
    return False, x, y


@rare_rule
def spot_against(
    battle: Battle, model: Model, other: Model, x: float, y: float
) -> tuple[bool, float, float]:
    """Whether the model fits in contact with `other`, and the spot closest to (x, y)."""
    towards, apart = ray_to(other.x, other.y, x, y), battle.rules.base_cm + 0.02
    for turn in range(len(_COMPASS)):
        cos, sin = _COMPASS[turn, 0], _COMPASS[turn, 1]
        at_x = other.x + (towards.dx * cos - towards.dy * sin) * apart
        at_y = other.y + (towards.dx * sin + towards.dy * cos) * apart
        if has_footing(battle, model, at_x, at_y):
            return True, at_x, at_y
    return False, x, y


@rare_rule
def open_ground_near(battle: Battle, model: Model, x: float, y: float) -> tuple[float, float]:
    """As `spot_near`, for a model that must go somewhere, however far."""
    step = battle.rules.base_cm * 0.5
    for ring in range(int(1.5 * battle.rules.table_cm / step)):
        for turn in range(len(_COMPASS) if ring else 1):
            at_x, at_y = x + _COMPASS[turn, 0] * ring * step, y + _COMPASS[turn, 1] * ring * step
            if has_room(battle, model, at_x, at_y):
                return at_x, at_y
    across = int(battle.rules.table_cm / step)
    for cell in range(across * across):
        if has_room(battle, model, cell % across * step, cell // across * step):
            return cell % across * step, cell // across * step
    raise ValueError("there is no room on the table for every model")


@rule
def across_obstacle(battle: Battle, one: Model, other: Model) -> bool:
    shared = one.beside & other.beside & battle.terrain[Terrain.OBSTACLE]
    if shared == 0:
        return False
    return crossed(battle.scenery, shared, ray_to(one.x, one.y, other.x, other.y), 0.0) != 0


@rule
def place(battle: Battle, model: Model, x: float, y: float) -> None:
    """Move the model, which ends whatever it kept up by standing still."""
    now, others = battle.now, ~model.bit
    now.in_stance &= others
    now.in_sanctuary &= others
    now.warding &= others
    now.walled &= others
    if battle.scene.on:
        battle.scene.concealed &= others
        battle.scene.aboard &= others
        battle.scene.trapped &= others
    model.x, model.y = x, y
    take_bearings(battle, model)


@rule
def take_bearings(battle: Battle, model: Model) -> None:
    x, y = model.x, model.y
    bases.put(battle.bases, model.id, x, y)
    _forget_sight(battle, model)
    model.beside = pieces_beside(battle, x, y)
    under = model.beside & (battle.terrain[Terrain.HILL] | battle.terrain[Terrain.BUILDING])
    under = overlapping(battle.scenery, under, x, y, 0.0, 0.0)
    model.height = 1 if under else 0
    if model.roof | under & battle.terrain[Terrain.BUILDING]:
        _set_roof(battle, model, under & battle.terrain[Terrain.BUILDING])
    scenic = model.beside & (raised(battle) | battle.terrain[Terrain.WOODS])
    battle.now.by_scenery = battle.now.by_scenery & ~model.bit | only_if(scenic != 0, model.bit)
    contact = near(battle, model, battle.now.in_play, CONTACT_CM)
    touching = contact & enemies(battle, model)
    for i in members(contact & ~touching ^ model.shoulders):
        battle.models[i].shoulders ^= model.bit
    model.shoulders = contact & ~touching
    if model.beside & battle.terrain[Terrain.OBSTACLE]:
        for i in members(near(battle, model, enemies(battle, model), ACROSS_CM)):
            touching |= only_if(across_obstacle(battle, model, battle.models[i]), 1 << i)
    set_touching(battle, model, touching)


@rare_rule
def _set_roof(battle: Battle, model: Model, roof: int) -> None:
    model.roof, model.overlooks = roof, 0
    battle.now.aloft &= ~model.bit
    battle.scene.inside &= ~model.bit
    if roof:
        battle.now.aloft |= model.bit
        model.height = 2 + stick_of_building(lowest(roof))
        model.overlooks = seen_over_from(lowest(roof)) & battle.terrain[Terrain.BUILDING]
    if roof & battle.scene.pieces[Feature.BUILDINGS]:
        house = battle.scenery.pieces[lowest(roof)]
        depth = min(house.half_x - abs(model.x - house.x), house.half_y - abs(model.y - house.y))
        battle.scene.inside |= model.bit
        battle.scene.concealed |= only_if(depth > margin_of_roof(battle) + BESIDE_CM, model.bit)
        model.overlooks = roof


@rule
def _forget_sight(battle: Battle, model: Model) -> None:
    sight, others = battle.sight, ~model.bit
    sight.stale |= model.bit
    sight.last_aim.shooter = 0
    for i in range(MAX_IDS):
        sight.cover_known[i] &= others
    sight.cover_known[model.id] = 0


@rule
def set_touching(battle: Battle, model: Model, touching: int) -> None:
    if touching == model.touching:
        return
    for i in members(touching ^ model.touching):
        other = battle.models[i]
        other.touching ^= model.bit
        _note_engagement(battle, other)
    model.touching = touching
    _note_engagement(battle, model)
    if model.holding & ~touching:
        let_go(battle, model)
    if model.held_by & ~touching:
        let_go(battle, battle.models[lowest(model.held_by)])


@rule
def _note_engagement(battle: Battle, model: Model) -> None:
    battle.now.engaged = battle.now.engaged & ~model.bit | only_if(model.touching != 0, model.bit)


@rule
def let_go(battle: Battle, grappler: Model) -> None:
    if grappler.holding:
        battle.models[lowest(grappler.holding)].held_by = 0
        grappler.holding = 0
