"""Turning a wish to be somewhere into an order: on foot, by a leap, on the wing or by a stunt."""

from sim.engine.bitsets import lowest, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, along, ray_to, with_length
from sim.engine.scenery import crossed
from sim.games.kungfu.ai.intents import Aim, Intent
from sim.games.kungfu.ai.moves import (
    STAND_OFF_CM,
    advance,
    contact_spot,
    leap_if_further,
    should_leap,
    towards,
)
from sim.games.kungfu.board.chi import spare_chi
from sim.games.kungfu.board.placing import has_footing, spot_against, spot_near
from sim.games.kungfu.board.roofs import (
    building_at,
    closest_on_roof,
    foot_of_wall,
    stick_of_building,
)
from sim.games.kungfu.board.sliding import (
    HAIR_CM,
    clear_of_models,
    to_model,
    to_piece,
    to_table_edge,
)
from sim.games.kungfu.board.status import (
    among,
    enemies,
    is_protagonist,
    is_within,
    near,
    raised,
    ready_guns,
    solid,
)
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.locations import ground
from sim.games.kungfu.referee.orders import actions_needed
from sim.games.kungfu.referee.strides import (
    NOWHERE_CM,
    difficult_ground,
    leap_reach,
    reach_of,
    stick_of,
    stride_along,
)
from sim.games.kungfu.referee.stunts import at_swing_line, jump_is_safe, stair_ends, stunt_cost
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action, Stick, Trait
from sim.games.kungfu.traits import move_and_fire

# Cosines and sines. The first goes on through a friend who stands where he meant to stop.
_VEERS = (
    (1.0, 0.0),
    (0.8, 0.6),
    (0.8, -0.6),
    (0.28, 0.96),
    (0.28, -0.96),
    (-0.28, 0.96),
    (-0.28, -0.96),
)


@rule
def move_order(battle: Battle, model: Model, intent: Intent, action: int, actions: int) -> Order:
    """`action` is MOVE or FREE_MOVE. The order is DONE if the way takes more than `actions`."""
    order = _route(battle, model, intent, action, actions)
    if order.action != action or model.roof or movement_hooks.flies(battle, model):
        return order
    path = ray_to(model.x, model.y, order.x, order.y)
    if not order.bend and path.length < (NOWHERE_CM if intent.means == Aim.ADVANCE else HAIR_CM):
        return Order(Action.DONE)
    step = with_length(path, min(path.length, reach_of(battle, stick_of(model))))
    crowded = near(battle, model, battle.now.in_play, 2 * battle.rules.base_cm) | model.beside
    # What stopped him last time, such as a friend beyond an obstacle, is not always foreseen.
    baulked = among(model, battle.now.baulked) and path.length > NOWHERE_CM
    least = min(NOWHERE_CM, 0.5 * path.length)
    if baulked or (crowded and not order.bend and _headway(battle, model, step, actions) < least):
        closing = intent.means == Aim.CHARGE and not model.touching
        foes = only_if(closing, enemies(battle, model))
        if to_model(battle, foes, with_length(path, NOWHERE_CM), 0.0)[0] < 0:
            return _veer(battle, model, order, step, actions)
    return order


@rule
def _headway(battle: Battle, model: Model, step: Ray, actions: int) -> float:
    """About how far a move would get, if any obstacle can be crossed."""
    if stick_of(model) == Stick.SHORT or model.footing.strode:
        step = with_length(step, stride_along(battle, model, step, 0.0, actions - 1).length)
    blockers = enemies(battle, model) & ~battle.now.transfixed & ~model.held_by
    if battle.scene.on:
        blockers |= ground.in_the_press(battle, model)
    length = min(to_table_edge(battle, step), to_piece(battle, solid(battle), step)[1])
    length = min(length, to_model(battle, blockers, step, 0.0)[1])
    return clear_of_models(battle, model, with_length(step, length))


@rare_rule
def _veer(battle: Battle, model: Model, order: Order, blocked: Ray, actions: int) -> Order:
    """By as little as gets him clear of what is in the way. If he is hemmed in, he waits."""
    base = battle.rules.base_cm
    for cos, sin in _VEERS:
        if sin == 0.0 and among(model, battle.now.baulked):
            continue
        dx, dy = blocked.dx * cos - blocked.dy * sin, blocked.dx * sin + blocked.dy * cos
        length = max(2.2 * base, min(blocked.length * cos, battle.rules.sticks[Stick.SHORT]))
        step = Ray(model.x, model.y, dx, dy, length)
        if (
            _headway(battle, model, step, actions) > base
            and to_piece(battle, raised(battle), step)[1] > base
        ):
            x, y = along(step, length)
            return Order(order.action, x=x, y=y)
    free = _headway(battle, model, blocked, actions) > base and among(model, battle.now.baulked)
    return order if free else Order(Action.DONE)


@rare_rule
def _go_to(battle: Battle, model: Model, x: float, y: float, action: int, actions: int) -> Order:
    if movement_hooks.flies(battle, model):
        return Order(action, x=x, y=y)
    if model.roof:
        stunt, x, y = _way_down(battle, model, x, y, False, x, y, actions)
        return _by_stunt(battle, model, stunt, x, y, action, actions)
    order = towards(battle, model, x, y, action)
    may_leap = action == Action.MOVE and not model.footing.owes_stick and not model.footing.on_water
    if may_leap and movement_hooks.leaps_for_nothing(battle, model, False):
        return leap_if_further(battle, model, order)
    return order


@rule
def _route(battle: Battle, model: Model, intent: Intent, action: int, actions: int) -> Order:
    if intent.means == Aim.GO_TO:
        return _go_to(battle, model, intent.x, intent.y, action, actions)
    if intent.means == Aim.REACH:
        if model.roof:
            return Order(action, x=intent.x, y=intent.y)
        return towards(battle, model, intent.x, intent.y, action)
    foe = battle.models[intent.target]
    charging = intent.means == Aim.CHARGE and action == Action.MOVE
    if model.roof | foe.roof or movement_hooks.flies(battle, model):
        return _off_the_ground(battle, model, foe, charging, action, actions)
    may_leap = action == Action.MOVE and not model.footing.owes_stick and not model.footing.on_water
    if charging:
        x, y = contact_spot(battle, model, foe)
        if may_leap and should_leap(battle, model, x, y, actions):
            return Order(Action.LEAP, x=x, y=y)
        order = towards(battle, model, x, y, action)
    else:
        order = advance(battle, model, foe, action, actions <= 1)
    if may_leap and movement_hooks.leaps_for_nothing(battle, model, False):
        # A leap need not go round low scenery.
        straight = leap_if_further(battle, model, Order(Action.MOVE, x=foe.x, y=foe.y))
        if straight.action == Action.LEAP and not is_within(
            battle, model, foe, leap_reach(battle, model)
        ):
            return straight
        return leap_if_further(battle, model, order)
    if movement_hooks.may_float(battle, model) or movement_hooks.fires_on_the_move(battle, model):
        return _with_a_flourish(battle, model, order, charging, actions)
    return order


@rare_rule
def _with_a_flourish(
    battle: Battle, model: Model, order: Order, charging: bool, actions: int
) -> Order:
    if order.bend:
        return order
    if not charging and order.action == Action.MOVE and ready_guns(model):
        fires, x, y = move_and_fire.advice(battle, model, order.x, order.y)
        on_the_run = Order(
            Action.MOVE_AND_FIRE,
            NOBODY,
            lowest(ready_guns(model)),
            0,
            x,
            y,
            then_x=order.x,
            then_y=order.y,
        )
        if fires and actions_needed(battle, model, on_the_run) <= actions:
            return on_the_run
    path = ray_to(model.x, model.y, order.x, order.y)
    step = with_length(path, min(path.length, reach_of(battle, Stick.MEDIUM)))
    only_move = actions <= 1 or (charging and path.length <= step.length)
    if (
        only_move
        and movement_hooks.may_float(battle, model)
        and crossed(battle.scenery, difficult_ground(battle), step, 0.0)
    ):
        return Order(order.action, NOBODY, Trait.LEVITATION, 0, order.x, order.y, order.jump)
    return order


@rare_rule
def _off_the_ground(
    battle: Battle, model: Model, foe: Model, charging: bool, action: int, actions: int
) -> Order:
    found, x, y = spot_against(battle, model, foe, model.x, model.y)
    if not found:
        return Order(Action.DONE)
    if among(model, battle.now.baulked) and movement_hooks.flies(battle, model):
        x, y = _way_round(battle, model, foe, x, y)
        return Order(action, x=x, y=y)
    if movement_hooks.flies(battle, model) or model.roof == foe.roof:
        path = ray_to(model.x, model.y, x, y)
        stand_off = STAND_OFF_CM if not charging and path.length > 2 * STAND_OFF_CM else 0.0
        x, y = along(path, path.length - stand_off)
        return Order(action, x=x, y=y)
    if action == Action.MOVE and (
        movement_hooks.leaps_for_nothing(battle, model, False)
        or (spare_chi(battle, model) and charging)
    ):
        leap = Order(Action.LEAP, x=x, y=y)
        if actions_needed(battle, model, leap) <= actions:
            return leap
    if model.roof:
        stunt, x, y = _way_down(battle, model, foe.x, foe.y, foe.roof != 0, x, y, actions)
    else:
        stunt, x, y = _way_up(battle, model, foe)
    return _by_stunt(battle, model, stunt, x, y, action, actions)


@rule
def _way_round(battle: Battle, flyer: Model, foe: Model, x: float, y: float) -> tuple[float, float]:
    """A spot on the foe's level, when a flyer on another level bars the way but cannot be met."""
    line, reach = ray_to(flyer.x, flyer.y, foe.x, foe.y), reach_of(battle, stick_of(flyer))
    blockers = enemies(battle, flyer) & battle.holders[Trait.FLYING]
    for level in (foe.roof, flyer.roof):
        for share in (0.3, 0.6, 0.95):
            for cos, sin in _VEERS:
                dx, dy = line.dx * cos - line.dy * sin, line.dx * sin + line.dy * cos
                path = Ray(flyer.x, flyer.y, dx, dy, share * reach)
                to_x, to_y = along(path, path.length)
                lands = building_at(battle, to_x, to_y) == level
                if (
                    lands
                    and has_footing(battle, flyer, to_x, to_y)
                    and to_model(battle, blockers, path, 0.0)[0] < 0
                ):
                    return to_x, to_y
    return x, y


@rare_rule
def _by_stunt(
    battle: Battle, model: Model, stunt: Order, x: float, y: float, action: int, actions: int
) -> Order:
    """The stunt, or else a move to the point that it starts from."""
    if stunt_cost(battle, model, stunt) == ILLEGAL:  # he is not there yet
        return Order(action, x=x, y=y) if model.roof else towards(battle, model, x, y, action)
    affordable = action == Action.MOVE and actions_needed(battle, model, stunt) <= actions
    return stunt if affordable else Order(Action.DONE)


@rule
def _way_up(battle: Battle, model: Model, foe: Model) -> tuple[Order, float, float]:
    """The stunt, and where it starts from."""
    building = lowest(foe.roof)
    from_x, from_y, to_x, to_y = stair_ends(battle, model, building)
    if stick_of_building(building) == Stick.SHORT:
        from_x, from_y = foot_of_wall(battle, building, model.x, model.y)
        to_x, to_y = closest_on_roof(battle, building, model.x, model.y)
    _, to_x, to_y = spot_near(battle, model, to_x, to_y, foe.roof)
    _, from_x, from_y = spot_near(battle, model, from_x, from_y, 0)
    return Order(Action.CLIMB, x=to_x, y=to_y), from_x, from_y


@rule
def _way_down(
    battle: Battle,
    model: Model,
    to_x: float,
    to_y: float,
    aloft: bool,
    contact_x: float,
    contact_y: float,
    actions: int,
) -> tuple[Order, float, float]:
    building = lowest(model.roof)
    flight = ray_to(model.x, model.y, to_x, to_y)
    laden = among(model, battle.scene.encumbered & ~battle.scene.inside)
    if at_swing_line(battle, model) and not aloft:
        x, y = along(
            flight, min(flight.length + battle.rules.base_cm * 1.5, battle.rules.sticks[Stick.LONG])
        )
        _, x, y = spot_near(battle, model, x, y, 0)
        if stunt_cost(battle, model, Order(Action.SWING, x=x, y=y)) != ILLEGAL:
            return Order(Action.SWING, x=x, y=y), x, y
    if jump_is_safe(model) and not laden:
        pounce = Order(Action.JUMP_DOWN, x=contact_x, y=contact_y)
        if stunt_cost(battle, model, pounce) != ILLEGAL:
            return pounce, contact_x, contact_y
        edge_x, edge_y = closest_on_roof(battle, building, to_x, to_y)
        x, y = foot_of_wall(battle, building, to_x, to_y)
        _, x, y = spot_near(battle, model, x, y, 0)
        return Order(Action.JUMP_DOWN, x=x, y=y), edge_x, edge_y
    from_x, from_y, x, y = stair_ends(battle, model, building)
    _, x, y = spot_near(battle, model, x, y, 0)
    sure_footed = is_protagonist(model) or movement_hooks.is_nimble(battle, model)
    hurried = stick_of_building(building) == Stick.LONG and (sure_footed or actions == 1)
    return Order(Action.SLIDE if hurried and not laden else Action.CLIMB, x=x, y=y), from_x, from_y
