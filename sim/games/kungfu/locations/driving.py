"""Vehicles on the move, driven or running away.

Rulings: a car holds only its driver, who is in cover and out of reach of hand-to-hand. The Huge,
Animals, V.I.P.s and those on whom the plot turns do not get in. The car's own actions cost the
driver none, though he must have one in hand. They make one straight run a turn, in any direction,
which ends at the last point where there is a way round the car. An order to drive to where it
stands brakes it, unless a run at top speed has used all three. A turn with no run brakes it too. It
always crashes into a building, and never on a hill or a flat patch. The helpless and the held
cannot dodge it, and it misses duellists.

A runaway rolls at the end of each player's turn, and crashes when it meets anything raised or can
get no further.
"""

from sim.engine.bases import astride
from sim.engine.bitsets import bits, holds, lowest, members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, along, distance, leaves_square, ray_to, with_length
from sim.engine.scenery import crossed, first_met, relocate
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.breaking import piece_fits, survey
from sim.games.kungfu.board.conditions import knock_down, wound
from sim.games.kungfu.board.happenings import tell, tell_of_piece
from sim.games.kungfu.board.journal import count_use, log_place
from sim.games.kungfu.board.placing import has_room, place
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.sliding import to_table_edge
from sim.games.kungfu.board.status import (
    CONTACT_CM,
    acting_models,
    among,
    bearers,
    helpless,
    is_held,
    raised,
    solid,
)
from sim.games.kungfu.board.table_dice import table_die
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.locations import manholes, shelters
from sim.games.kungfu.locations.vehicles import (
    car_of,
    driver_of,
    get_out,
    girth,
    moving,
    parked,
    wreck,
)
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature, Goal, Happening
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Blow, Fate, Stick, Terrain, Trait

DEEDS = bits(Deed.GET_IN, Deed.GET_OUT, Deed.HOTWIRE, Deed.DRIVE)
_VEHICLES = FEATURE + Feature.VEHICLES
TOP_SPEED = 3
_CRASHES = 3  # the least face


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    deed, scene = order.means, battle.scene
    if deed == Deed.GET_IN:
        barred = battle.holders[Trait.ANIMAL] | scene.strangers | bearers(battle)
        barred |= scene.aims.mark | scene.aims.duellists | scene.aims.prizes[Goal.PLOT].person
        fits = model.stature < 2 and not among(model, barred)
        return 1 if fits and _has_a_seat(battle, model) else ILLEGAL
    if not among(model, scene.aboard):
        return ILLEGAL
    car = car_of(battle, model)
    if deed == Deed.GET_OUT:
        return 1 if scene.speed[car] == 0 else ILLEGAL
    if deed == Deed.HOTWIRE:
        return ILLEGAL if holds(scene.running, car) else 2
    if battle.act.reacting:
        return ILLEGAL
    if _is_braking(model, order):
        flat_out = holds(scene.driven, car) and scene.speed[car] == TOP_SPEED
        return 0 if holds(moving(battle), car) and not flat_out else ILLEGAL
    return 0 if holds(scene.running & ~scene.driven, car) else ILLEGAL


@rule
def _is_braking(driver: Model, order: Order) -> bool:
    return distance(driver.x, driver.y, order.x, order.y) < CONTACT_CM


@rule
def _has_a_seat(battle: Battle, model: Model) -> bool:
    """With very wide bases, a driver would overlap someone who stands by the car."""
    car = lowest(parked(battle, model))
    if car < 0:
        return False
    piece = battle.scenery.pieces[car]
    return min(piece.half_x, piece.half_y) > battle.rules.base_cm * 0.5 + CONTACT_CM


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    deed, scene = order.means, battle.scene
    count_use(battle, model, _VEHICLES)
    if deed == Deed.GET_IN:
        car = lowest(parked(battle, model))
        _halt(battle, car)
        _seat(battle, model, car)
    elif deed == Deed.GET_OUT:
        get_out(battle, model)
    elif deed == Deed.HOTWIRE:
        scene.running |= 1 << car_of(battle, model)
    elif _is_braking(model, order):
        scene.driven |= 1 << car_of(battle, model)
        _halt(battle, car_of(battle, model))
    else:
        _drive(battle, model, order.x, order.y)


@rule
def _halt(battle: Battle, car: int) -> None:
    battle.scene.rolling &= ~(1 << car)
    battle.scene.speed[car] = 0


@rule
def _seat(battle: Battle, model: Model, car: int) -> None:
    place(battle, model, battle.scenery.pieces[car].x, battle.scenery.pieces[car].y)
    battle.scene.aboard |= model.bit
    log_place(battle, Event.MOVE, model, model.x, model.y)


@rule
def _bonnet(battle: Battle, car: int, path: Ray) -> float:
    """From the middle of the car to whichever side leads."""
    piece = battle.scenery.pieces[car]
    return 1.0 / max(abs(path.dx) / piece.half_x, abs(path.dy) / piece.half_y)


@rule
def hazards(battle: Battle, car: int) -> int:
    """The pieces that the car could crash on."""
    terrain = battle.terrain
    rough = terrain[Terrain.WOODS] | terrain[Terrain.WATER] | terrain[Terrain.BROKEN_GROUND]
    return (raised(battle) | rough) & ~(1 << car)


@rule
def _first_hit(battle: Battle, car: int, pieces: int, path: Ray) -> tuple[int, float]:
    """The first of `pieces` that its front meets, or -1, and how far the car gets."""
    nose = _bonnet(battle, car, path) - girth(battle, car)
    swept = with_length(path, path.length + nose)
    met, reach = first_met(battle.scenery, pieces, swept, girth(battle, car))
    return met, min(path.length, max(0.0, reach - nose))


@rule
def _drive(battle: Battle, driver: Model, x: float, y: float) -> None:
    scene, car = battle.scene, car_of(battle, driver)
    scene.driven |= 1 << car
    scene.rolling &= ~(1 << car)
    speed = scene.speed[car] = min(scene.speed[car] + 1, TOP_SPEED)
    path = ray_to(driver.x, driver.y, x, y)
    length = min(path.length, speed * battle.rules.sticks[Stick.LONG], to_table_edge(battle, path))
    ahead, crashed = hazards(battle, car), False
    while not crashed:
        met, reach = _first_hit(battle, car, ahead, with_length(path, length))
        if met < 0:
            break
        ahead &= ~(1 << met)
        if holds(battle.terrain[Terrain.BUILDING], met) or table_die(battle, _VEHICLES) >= _CRASHES:
            length, crashed = reach, True
    _run(battle, car, with_length(path, length), speed, driver.id)
    if crashed:
        _crash(battle, car)


@rare_rule
def roll_on(battle: Battle, car: int) -> None:
    """A runaway's Short move, along its length."""
    piece, way = battle.scenery.pieces[car], 1.0 if car % 2 else -1.0
    dx, dy = (way, 0.0) if piece.half_x >= piece.half_y else (0.0, way)
    path = Ray(piece.x, piece.y, dx, dy, battle.rules.sticks[Stick.SHORT])
    met, reach = _first_hit(battle, car, raised(battle) & ~(1 << car), path)
    to_edge = leaves_square(path, 0.0, battle.rules.table_cm) - _bonnet(battle, car, path)
    _run(battle, car, with_length(path, reach), 1, NOBODY)
    if met < 0 and to_edge < path.length:
        wreck(battle, car)
        shelters.smash(battle, car)
    elif met >= 0 or (piece.x == path.x and piece.y == path.y):
        _crash(battle, car)


@rule
def in_its_way(battle: Battle, car: int, path: Ray) -> int:
    now, radius = battle.now, battle.rules.base_cm * 0.5
    safe = now.aloft | battle.scene.aboard | now.swords | battle.holders[Trait.FLYING]
    on_foot = now.in_play & ~safe & ~battle.scene.aims.duellists
    swept = with_length(path, path.length + _bonnet(battle, car, path) + radius)
    return astride(battle.bases, on_foot, swept, girth(battle, car) + radius)


@rare_rule
def _run(battle: Battle, car: int, path: Ray, speed: int, by: int) -> None:
    driver = driver_of(battle, car)
    for i in members(in_its_way(battle, car, path)):
        _run_down(battle, battle.models[i], car, path, speed, by)
    length = path.length
    while length > 0.0:
        x, y = along(path, length)
        if piece_fits(battle, car, x, y, driver):
            relocate(battle.scenery, car, x, y)
            tell_of_piece(battle, Happening.PIECE_MOVES, car)
            for i in members(driver):
                _seat(battle, battle.models[i], car)
            survey(battle, car)
            return
        length -= 1.0


@rule
def _is_open(battle: Battle, model: Model, x: float, y: float) -> bool:
    way = ray_to(model.x, model.y, x, y)
    return has_room(battle, model, x, y) and crossed(battle.scenery, solid(battle), way, 0.0) == 0


@rule
def _run_down(battle: Battle, model: Model, car: int, path: Ray, speed: int, by: int) -> None:
    battle.now.attacked = True
    if manholes.ducks(battle, model, True):
        return
    stuck = among(model, helpless(battle) | battle.scene.trapped) or is_held(battle, model)
    short = battle.rules.sticks[Stick.SHORT]
    aside = short if (model.x - path.x) * path.dy >= (model.y - path.y) * path.dx else -short
    if not _is_open(battle, model, model.x + path.dy * aside, model.y - path.dx * aside):
        aside = -aside
    x, y = model.x + path.dy * aside, model.y - path.dx * aside
    bonus = -1 if among(model, battle.now.stunned) else 0  # as on any Reaction
    if not stuck and _is_open(battle, model, x, y) and q_test(battle, model, _VEHICLES, 1, bonus):
        place(battle, model, x, y)
        log_place(battle, Event.PUSHED, model, x, y)
        return
    tell(battle, Happening.IS_RUN_DOWN, model.id, 0)
    for _ in range(speed):
        if model.fate != Fate.KILLED:
            wound(battle, model, by)


@rare_rule
def _crash(battle: Battle, car: int) -> None:
    driver = driver_of(battle, car)
    wreck(battle, car)
    for i in members(driver):
        model, piece = battle.models[i], battle.scenery.pieces[car]
        wound(battle, model, NOBODY)
        knock_down(battle, model)
        queue(battle, Attack(Blow.SHOVE, i, i, Stick.SHORT, _VEHICLES, -1, piece.x, piece.y))


@rule
def at_turn_end(battle: Battle) -> None:
    scene = battle.scene
    for i in members(scene.aboard & acting_models(battle)):
        car = car_of(battle, battle.models[i])
        scene.speed[car] = scene.speed[car] if holds(scene.driven, car) else 0
    scene.driven = 0
    for car in members(scene.rolling & scene.pieces[Feature.VEHICLES]):
        roll_on(battle, car)
