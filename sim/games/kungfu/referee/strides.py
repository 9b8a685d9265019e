"""How far a model may go in one move ("Movement", "Broken Ground").

The book shortens the last stick of a run over broken ground, and every stick of one through woods.
Models choose an action at a time, so the same runs are allowed in another way: a full stick over
broken ground leaves a shorter one owing, and woods are closed after a full stick.
"""

from typing import NamedTuple

from sim.engine.jit import rule
from sim.engine.plane import NEVER, Ray, along, ray_to, with_length
from sim.engine.scenery import crossed
from sim.games.kungfu.board.chi import chi_of
from sim.games.kungfu.board.placing import has_footing
from sim.games.kungfu.board.roofs import building_at
from sim.games.kungfu.board.sliding import to_piece
from sim.games.kungfu.board.status import among, is_held
from sim.games.kungfu.hooks import movement as hooks
from sim.games.kungfu.locations import springboards, water
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Stick, Terrain

NOWHERE_CM = 0.6  # a move that gets no further is wasted


class Stride(NamedTuple):
    length: float  # as far as the stick and the ground allow
    reduced: float  # what the next shorter stick would allow
    broken_at: float  # where the path first counts as broken ground
    woods_at: float


@rule
def crawls(model: Model) -> bool:
    return model.limps >= 2


@rule
def stick_of(model: Model) -> int:
    if model.footing.floating:
        return Stick.MEDIUM
    return Stick.SHORT if crawls(model) or model.slowed else max(model.stick - model.limps, 0)


@rule
def reach_of(battle: Battle, stick: int) -> float:
    """A move is measured from the front of the base to its back."""
    return battle.rules.sticks[max(stick, 0)] + battle.rules.base_cm


@rule
def may_walk(battle: Battle, model: Model) -> bool:
    if (
        among(model, battle.now.transfixed)
        or is_held(battle, model)
        or hooks.is_kept_in_place(battle, model)
    ):
        return False
    return crawls(model) or not among(model, battle.now.knocked_down)


@rule
def moves_at_random(battle: Battle) -> int:
    return battle.now.blinded | battle.now.burning


@rule
def difficult_ground(battle: Battle) -> int:
    terrain = battle.terrain
    return (
        terrain[Terrain.BROKEN_GROUND]
        | terrain[Terrain.HILL]
        | terrain[Terrain.WOODS]
        | terrain[Terrain.WATER]
    )


@rule
def stride_along(battle: Battle, model: Model, ray: Ray, gone: float, spare: int) -> Stride:
    """`gone` is what an earlier leg of the move used, and `spare` the actions left after it."""
    stick, footing = stick_of(model), model.footing
    length = max(0.0, min(ray.length, reach_of(battle, stick) - gone))
    reduced = max(0.0, reach_of(battle, stick - 1) - gone)
    broken_at = 0.0 if footing.on_broken_ground else NEVER
    woods_at = 0.0 if footing.in_woods else NEVER
    path = with_length(ray, length)
    met = crossed(battle.scenery, difficult_ground(battle), path, battle.rules.base_cm * 0.5)
    if met:
        met = hooks.slowing_ground(battle, model, met)
        woods = battle.terrain[Terrain.WOODS]
        broken_at = min(broken_at, to_piece(battle, met & ~woods, path)[1])
        woods_at = min(woods_at, to_piece(battle, met & woods, path)[1])
    if crawls(model):
        return Stride(length, reduced, NEVER, NEVER)
    if stick == Stick.SHORT:  # there is no shorter stick, so the ground costs a second action
        length = length if spare > 0 else min(length, broken_at, woods_at)
    else:
        length = min(length, woods_at if footing.strode else max(woods_at, reduced))
        length = length if spare > 0 else min(length, max(broken_at, reduced))
    return Stride(length, reduced, broken_at, woods_at)


@rule
def can_leap(battle: Battle, model: Model) -> bool:
    """The Chi Leap of "Leaping and the Chi Leap"."""
    hero = among(model, battle.now.protagonists & ~battle.scene.encumbered)
    if not hero or model.limps or not may_walk(battle, model):
        return False
    if among(model, moves_at_random(battle)):
        return False
    if battle.scene.on and water.must_swim(battle, model):
        return False
    return chi_of(battle, model) > 0 or hooks.leaps_for_nothing(battle, model, False)


@rule
def leap_reach(battle: Battle, model: Model) -> float:
    bonus = springboards.leap_bonus(battle, model) if battle.scene.on else 0.0
    return reach_of(battle, Stick.LONG) + bonus


@rule
def may_land(battle: Battle, model: Model, x: float, y: float) -> bool:
    """A leap clears models and low scenery, and may start or end on a roof, but not cross one."""
    flight = ray_to(model.x, model.y, x, y)
    if flight.length > leap_reach(battle, model) or not has_footing(battle, model, x, y):
        return False
    return is_clear_of_buildings(battle, model, flight) and not hooks.bars_landing(
        battle, model, x, y
    )


@rule
def is_clear_of_buildings(battle: Battle, model: Model, flight: Ray) -> bool:
    x, y = along(flight, flight.length)
    buildings = battle.terrain[Terrain.BUILDING] & ~model.overlooks & ~building_at(battle, x, y)
    return crossed(battle.scenery, buildings, flight, 0.0) == 0
