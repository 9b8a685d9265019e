"""Moving by choice, in straight lines ("Movement", "Leaving Hand-to-Hand Combat")."""

from sim.engine.bases import within
from sim.engine.bitsets import holds, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, along, distance, ray_to, with_length
from sim.engine.scenery import span
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.chi import spend_chi
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.conditions import knock_down
from sim.games.kungfu.board.journal import count_use, log_place, used
from sim.games.kungfu.board.placing import ACROSS_CM, has_footing, has_room, let_go, place
from sim.games.kungfu.board.rolls import q_test, random_direction
from sim.games.kungfu.board.roofs import to_roof_edge
from sim.games.kungfu.board.sliding import (
    HAIR_CM,
    clear_of_models,
    to_model,
    to_piece,
    to_table_edge,
)
from sim.games.kungfu.board.status import among, enemies, in_play, raised, solid, upright
from sim.games.kungfu.board.surroundings import at_hand
from sim.games.kungfu.hooks import movement as hooks
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.locations import springboards
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.referee.strides import (
    NOWHERE_CM,
    Stride,
    may_walk,
    moves_at_random,
    reach_of,
    stick_of,
    stride_along,
)
from sim.games.kungfu.rules.attacks import settle
from sim.games.kungfu.scenario_terms import FEATURE, Feature
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action, Blow, Rule, Stick, Trait

_HOVER_CM = 0.25  # how finely a flyer looks for somewhere to land


@rule
def start_walking(model: Model) -> None:
    footing = model.footing
    footing.on_broken_ground = footing.in_woods = footing.strode = footing.owes_stick = False
    footing.floating = footing.on_water = footing.moved = False


@rule
def disengage(battle: Battle, model: Model, blow: int) -> bool:
    """Take the Free Hacks for leaving. Returns whether the model is still able to go."""
    let_go(battle, model)
    foes = hooks.hackers_of(battle, model, model.touching & upright(battle) & ~model.held_by)
    if foes:
        free_hacks(battle, model, foes, blow)
    return in_play(battle, model) and may_walk(battle, model)


@rare_rule
def free_hacks(battle: Battle, model: Model, foes: int, blow: int) -> None:
    for i in members(foes):
        queue(battle, Attack(blow, i, model.id))
    settle(battle)


@rule
def move(battle: Battle, model: Model, order: Order, spare: int) -> tuple[int, int]:
    """Carry out a MOVE or FREE_MOVE, with `spare` actions left once it is paid for.

    Returns the further actions that the ground cost, and the enemies newly reached.
    """
    if model.touching and not disengage(battle, model, Blow.FREE_HACK):
        return 0, 0
    ray, bend = ray_to(model.x, model.y, order.x, order.y), order.bend
    model.footing.floating = order.means == Trait.LEVITATION and hooks.may_float(battle, model)
    if among(model, moves_at_random(battle)):
        ray, bend = random_ray(battle, model, ray.length), False
    keep_off = ACROSS_CM + 0.1 if order.action == Action.FREE_MOVE else 0.0
    before = model.touching
    gone, toll = walk(battle, model, ray, 0.0, spare, order.jump, keep_off)
    baulked = gone < min(NOWHERE_CM, 0.5 * ray.length) and model.touching == 0
    battle.now.baulked = battle.now.baulked & ~model.bit | only_if(baulked, model.bit)
    arrived = distance(model.x, model.y, order.x, order.y) < HAIR_CM
    if battle.scene.on and at_hand(battle, model, Feature.DEEP_WATER) | at_hand(
        battle, model, Feature.SLIPPERY_GROUND
    ):
        bend = False  # there is nothing to turn on
    if (
        bend
        and arrived
        and not model.touching
        and in_play(battle, model)
        and may_walk(battle, model)
    ):
        hooks.on_bent_move(battle, model)
        onward = ray_to(model.x, model.y, order.then_x, order.then_y)
        toll = max(toll, walk(battle, model, onward, gone, spare, order.jump, keep_off)[1])
    hooks.after_moving(battle, model)
    return toll, model.touching & ~before


@rare_rule
def random_ray(battle: Battle, model: Model, length: float) -> Ray:
    dx, dy = random_direction(battle, model)
    if dx == 0.0 and dy == 0.0:
        return Ray(model.x, model.y, 1.0, 0.0, 0.0)
    return Ray(model.x, model.y, dx, dy, length)


@rule
def walk(
    battle: Battle, model: Model, ray: Ray, gone: float, spare: int, jump: bool, keep_off: float
) -> tuple[float, int]:
    """One straight leg. Returns its length, and the further actions that the ground cost."""
    ray = with_length(ray, min(ray.length, max(0.0, reach_of(battle, stick_of(model)) - gone)))
    ray = with_length(ray, hooks.unbarred_length(battle, model, ray))
    if hooks.flies(battle, model):
        return _fly(battle, model, ray, keep_off), 0
    if battle.scene.on:
        ray = with_length(ray, scene_hooks.how_far(battle, model, ray))
    if model.roof:
        return _cross_roof(battle, model, ray, keep_off), 0
    stride = stride_along(battle, model, ray, gone, spare)
    length = to_table_edge(battle, with_length(ray, stride.length))
    stoppers = enemies(battle, model) & ~battle.now.transfixed & ~model.held_by
    length = min(length, to_model(battle, stoppers, with_length(ray, length), keep_off)[1])
    piece, reach = to_piece(battle, raised(battle), with_length(ray, length))
    tripped = False
    if piece >= 0 and not holds(solid(battle), piece):
        path = with_length(ray, length)
        length, tripped = _cross(battle, model, path, piece, stride.reduced, jump)
    else:
        length = clear_of_models(battle, model, with_length(ray, min(length, reach)))
    if length > 0.0:
        _step(battle, model, ray, length)
        hooks.after_slide(battle, model, with_length(ray, length), NOBODY)
        if battle.scene.on:
            scene_hooks.after_walk(battle, model, with_length(ray, length))
    if tripped:
        knock_down(battle, model)
    return length, _note_ground(battle, model, stride, length)


@rare_rule
def _fly(battle: Battle, model: Model, ray: Ray, keep_off: float) -> float:
    """It comes down at the last place on its way that has room."""
    foes = enemies(battle, model) & ~model.held_by
    stoppers = hooks.stoppers_of_a_flyer(battle, foes & ~battle.now.transfixed)
    length = min(to_table_edge(battle, ray), to_model(battle, stoppers, ray, keep_off)[1])
    while length > 0.0:
        x, y = along(ray, length)
        too_close = (
            keep_off > 0.0
            and within(battle.bases, foes, x, y, battle.rules.base_cm + keep_off - HAIR_CM) != 0
        )
        if has_footing(battle, model, x, y) and not too_close:
            hooks.on_flight(battle, model)
            _step(battle, model, ray, length)
            return length
        clear = clear_of_models(battle, model, with_length(ray, length))
        length = clear if clear < length else length - _HOVER_CM
    return 0.0


@rare_rule
def _cross_roof(battle: Battle, model: Model, ray: Ray, keep_off: float) -> float:
    stoppers = enemies(battle, model) & battle.now.aloft & ~battle.now.transfixed & ~model.held_by
    length = min(
        ray.length, to_roof_edge(battle, model, ray), to_model(battle, stoppers, ray, keep_off)[1]
    )
    length = clear_of_models(battle, model, with_length(ray, length))
    if length > 0.0:
        _step(battle, model, ray, length)
    return length


@rare_rule
def _cross(
    battle: Battle, model: Model, path: Ray, obstacle: int, reduced: float, jump: bool
) -> tuple[float, bool]:
    """How far the model gets when a linear obstacle is in its way, and whether it falls."""
    enters, leaves = span(battle.scenery.pieces[obstacle], path, battle.rules.base_cm * 0.5)
    before = clear_of_models(battle, model, with_length(path, max(0.0, enters - HAIR_CM)))
    if not jump and not holds(model.beside, obstacle):
        return before, False
    length = min(path.length, to_piece(battle, raised(battle) & ~(1 << obstacle), path)[1])
    length = clear_of_models(
        battle, model, with_length(path, length if jump else min(length, reduced))
    )
    if length < leaves + HAIR_CM:
        return before, False
    if not jump:
        used(battle, model, Rule.CLIMBING_AN_OBSTACLE)
        return length, False
    count_use(battle, model, Rule.JUMPING_AN_OBSTACLE)
    if q_test(battle, model, Rule.JUMPING_AN_OBSTACLE, 1, hooks.footing_bonus(battle, model)):
        return length, False
    x, y = along(path, leaves + HAIR_CM)
    if has_room(battle, model, x, y) and agrees(battle, model, False):
        return leaves + HAIR_CM, True
    return before, False


@rule
def _step(battle: Battle, model: Model, ray: Ray, length: float) -> None:
    grappler = lowest(model.held_by)
    x, y = along(ray, length)
    hooks.on_move(battle, model)
    place(battle, model, x, y)
    log_place(battle, Event.MOVE, model, x, y)
    if grappler >= 0:
        _drag(battle, model, battle.models[grappler], ray)


@rare_rule
def _drag(battle: Battle, model: Model, grappler: Model, ray: Ray) -> None:
    """A smaller grappler is carried along behind, if there is room for him."""
    x, y = along(Ray(model.x, model.y, ray.dx, ray.dy, 0.0), -battle.rules.base_cm - HAIR_CM)
    if model.roof == 0 and has_room(battle, grappler, x, y):
        place(battle, grappler, x, y)
        log_place(battle, Event.PUSHED, grappler, x, y)
        grappler.holding, model.held_by = model.bit, grappler.bit


@rule
def _note_ground(battle: Battle, model: Model, stride: Stride, length: float) -> int:
    footing = model.footing
    footing.on_broken_ground = footing.on_broken_ground or length > stride.broken_at
    footing.in_woods = footing.in_woods or length > stride.woods_at
    difficult = length > min(stride.broken_at, stride.woods_at)
    if difficult:
        count_use(battle, model, Rule.DIFFICULT_GROUND)
    if stick_of(model) == Stick.SHORT:
        return 1 if difficult else 0
    full = length > stride.reduced + 1e-6
    footing.strode = footing.strode or full
    footing.owes_stick = full and footing.on_broken_ground
    return 0


@rule
def leap(battle: Battle, model: Model, x: float, y: float) -> int:
    """A Chi Leap, which leaves hand-to-hand freely. Returns the enemies newly reached."""
    if hooks.leaps_for_nothing(battle, model, True):
        count_use(battle, model, Rule.CHI_LEAP)
    else:
        spend_chi(battle, model, 1, Rule.CHI_LEAP)
    if battle.scene.on and springboards.leap_bonus(battle, model):
        count_use(battle, model, FEATURE + Feature.BAMBOO_GROVE)
    let_go(battle, model)
    before = model.touching
    place(battle, model, x, y)
    log_place(battle, Event.MOVE, model, x, y)
    hooks.after_moving(battle, model)
    return model.touching & ~before


@rare_rule
def lurch(battle: Battle, model: Model) -> int:
    """A Short move in a random direction. Returns the enemies newly reached."""
    ray = random_ray(battle, model, battle.rules.sticks[Stick.SHORT])
    if ray.length == 0.0 or not disengage(battle, model, Blow.FREE_HACK):
        return 0
    before = model.touching
    walk(battle, model, Ray(model.x, model.y, ray.dx, ray.dy, ray.length), 0.0, 0, False, 0.0)
    hooks.after_moving(battle, model)
    return model.touching & ~before
