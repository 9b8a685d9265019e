"""Which stunts are possible, and how many actions they take ("Stunts")."""

from sim.engine.bases import astride
from sim.engine.bitsets import holds, lowest
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, distance, ray_to
from sim.engine.scenery import closest, in_reach
from sim.games.kungfu.board.breaking import breakable
from sim.games.kungfu.board.placing import has_footing, has_room, spot_against
from sim.games.kungfu.board.roofs import (
    building_at,
    foot_of_wall,
    stair_foot,
    stair_head,
    stick_of_building,
    swing_line,
)
from sim.games.kungfu.board.status import among, friends, helpless
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.locations import buildings
from sim.games.kungfu.referee.strides import (
    crawls,
    is_clear_of_buildings,
    may_walk,
    moves_at_random,
    reach_of,
    stick_of,
)
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Action, Stick, Terrain

_AT_HAND = 1.2  # bases from a stair or a swing-line
_LANDING = 3.1  # bases from the other end of a stair


@rare_rule
def stunt_cost(battle: Battle, model: Model, order: Order) -> int:
    action = order.action
    if action == Action.BREAK:
        able = not among(model, helpless(battle)) and order.means >= 0
        return 1 if able and holds(model.beside & breakable(battle), order.means) else ILLEGAL
    if (
        not may_walk(battle, model)
        or crawls(model)
        or among(model, moves_at_random(battle))
        or model.held_by
    ):
        return ILLEGAL
    if action == Action.WALL_WALK:
        return (
            2
            if order.target >= 0 and wall_walk(battle, model, battle.models[order.target])[0]
            else ILLEGAL
        )
    if not has_footing(battle, model, order.x, order.y) or movement_hooks.bars_landing(
        battle, model, order.x, order.y
    ):
        return ILLEGAL
    roof = building_at(battle, order.x, order.y)
    if battle.scene.on and _is_barred(battle, model, action, roof):
        return ILLEGAL
    if action == Action.CLIMB:
        return _climbing_cost(battle, model, roof, order.x, order.y)
    if model.roof == 0 or (roof and stick_of_building(lowest(roof)) >= model.height - 2):
        return ILLEGAL  # the rest all go down
    return 1 if _may_descend(battle, model, order, roof) else ILLEGAL


@rule
def _is_barred(battle: Battle, model: Model, action: int, roof: int) -> bool:
    if roof and buildings.keeps_out(battle, model, lowest(roof)):
        return True
    if among(model, battle.scene.inside):
        return action == Action.SLIDE
    return action != Action.CLIMB and among(model, battle.scene.encumbered)


@rule
def _may_descend(battle: Battle, model: Model, order: Order, roof: int) -> bool:
    flight = ray_to(model.x, model.y, order.x, order.y)
    if order.action == Action.SLIDE:
        return roof == 0 and _takes_stair(battle, model, lowest(model.roof), order.x, order.y)
    if order.action == Action.JUMP_DOWN:
        return flight.length <= reach_of(battle, Stick.SHORT) and is_clear_of_buildings(
            battle, model, flight
        )
    if not at_swing_line(battle, model) or flight.length > reach_of(battle, Stick.LONG):
        return False
    if order.target >= 0 and not holds(
        swept_by(battle, model, friends(battle, model), flight), order.target
    ):
        return False
    return is_clear_of_buildings(battle, model, flight)


@rule
def _climbing_cost(battle: Battle, model: Model, roof: int, x: float, y: float) -> int:
    """Anyone can jump up a Short wall. A stair takes an action, or two for a Long building."""
    if (roof == 0) == (model.roof == 0):
        return ILLEGAL
    building = lowest(roof | model.roof)
    low = stick_of_building(building) == Stick.SHORT and model.beside & roof != 0
    if low and distance(model.x, model.y, x, y) <= reach_of(battle, Stick.SHORT):
        return 1
    if not _takes_stair(battle, model, building, x, y):
        return ILLEGAL
    return 2 if stick_of_building(building) == Stick.LONG else 1


@rule
def stair_ends(battle: Battle, model: Model, building: int) -> tuple[float, float, float, float]:
    """The end on the model's own level, and then the other."""
    foot_x, foot_y = stair_foot(battle, building)
    head_x, head_y = stair_head(battle, building)
    return (head_x, head_y, foot_x, foot_y) if model.roof else (foot_x, foot_y, head_x, head_y)


@rule
def _takes_stair(battle: Battle, model: Model, building: int, x: float, y: float) -> bool:
    near_x, near_y, far_x, far_y = stair_ends(battle, model, building)
    base = battle.rules.base_cm
    return (
        distance(model.x, model.y, near_x, near_y) <= _AT_HAND * base
        and distance(x, y, far_x, far_y) <= _LANDING * base
    )


@rule
def at_swing_line(battle: Battle, model: Model) -> bool:
    if model.stature or model.height - 2 < Stick.MEDIUM:
        return False
    x, y = swing_line(battle, lowest(model.roof))
    return distance(model.x, model.y, x, y) <= _AT_HAND * battle.rules.base_cm


@rule
def swept_by(battle: Battle, model: Model, others: int, flight: Ray) -> int:
    """Those of `others`, on the ground, whose bases a swing would cross."""
    return astride(battle.bases, others & ~battle.now.aloft, flight, battle.rules.base_cm)


@rule
def jump_is_safe(model: Model) -> bool:
    """Where the book's text and its table differ, the text is followed: one's own move is safe."""
    return model.height - 2 <= stick_of(model)


@rare_rule
def wall_walk(battle: Battle, model: Model, foe: Model) -> tuple[bool, float, float, float, float]:
    """Whether it can be done, the foot of the wall, and the landing behind the foe."""
    x, y, short = model.x, model.y, battle.rules.sticks[Stick.SHORT]
    walls = in_reach(
        battle.scenery, battle.terrain[Terrain.BUILDING], x, y, short + battle.rules.base_cm * 0.5
    )
    if (
        not walls
        or model.roof
        or not movement_hooks.is_nimble(battle, model)
        or not among(foe, model.touching)
    ):
        return False, x, y, x, y
    wall_x, wall_y = foot_of_wall(battle, closest(battle.scenery, walls, x, y), x, y)
    found, to_x, to_y = spot_against(battle, model, foe, 2 * foe.x - x, 2 * foe.y - y)
    in_reach_of_wall = distance(wall_x, wall_y, to_x, to_y) <= reach_of(battle, Stick.MEDIUM)
    return (
        found and in_reach_of_wall and has_room(battle, model, wall_x, wall_y),
        wall_x,
        wall_y,
        to_x,
        to_y,
    )
