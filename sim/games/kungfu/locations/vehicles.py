"""Vehicles: cars as cover and as bombs. `driving.py` has them on the move.

Rulings: a car is a hard object. One that is broken, overturned, stalled or crashed is a wreck that
still gives cover. Nobody can counter a gas tank's Fireball.
"""

from sim.engine.bitsets import bits, holds, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.scenery import closest, in_reach
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.breaking import break_roll
from sim.games.kungfu.board.choices import pick
from sim.games.kungfu.board.happenings import tell_of_piece
from sim.games.kungfu.board.journal import count_use, log_place
from sim.games.kungfu.board.placing import open_ground_near, place
from sim.games.kungfu.board.status import in_play
from sim.games.kungfu.board.surroundings import at_hand, lay_body, models_near
from sim.games.kungfu.board.table_dice import table_die
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.locations import bees, shelters
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature, Happening
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import NO_RULE, Blow, Stick, Trait
from sim.games.kungfu.traits import blasts

DEEDS = bits(Deed.OVERTURN_A_CAR)
_VEHICLES = FEATURE + Feature.VEHICLES
_STALLS, _BLOWS_UP = 4, 3  # the least face for each


@rule
def car_of(battle: Battle, driver: Model) -> int:
    cars = driver.beside & battle.scene.pieces[Feature.VEHICLES]
    return closest(battle.scenery, cars, driver.x, driver.y)


@rare_rule
def occupied(battle: Battle) -> int:
    cars = 0
    for i in members(battle.scene.aboard):
        cars |= 1 << car_of(battle, battle.models[i])
    return cars


@rule
def driver_of(battle: Battle, car: int) -> int:
    """As a set."""
    for i in members(battle.scene.aboard):
        if car_of(battle, battle.models[i]) == car:
            return 1 << i
    return 0


@rare_rule
def moving(battle: Battle) -> int:
    cars = battle.scene.rolling
    for car in members(occupied(battle)):
        cars |= only_if(battle.scene.speed[car] > 0, 1 << car)
    return cars & battle.scene.pieces[Feature.VEHICLES]


@rare_rule
def speeding_drivers(battle: Battle) -> int:
    drivers = 0
    for car in members(moving(battle)):
        drivers |= driver_of(battle, car)
    return drivers


@rule
def parked(battle: Battle, model: Model) -> int:
    """The sound, empty cars that the model touches."""
    return at_hand(battle, model, Feature.VEHICLES) & ~(battle.scene.spent | occupied(battle))


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    sound = at_hand(battle, model, Feature.VEHICLES) & ~battle.scene.spent
    return 1 if model.stature and sound else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    count_use(battle, model, _VEHICLES)
    if break_roll(battle, model, battle.rules.hard_object, 0)[0]:
        wreck(battle, lowest(at_hand(battle, model, Feature.VEHICLES) & ~battle.scene.spent))


@rare_rule
def get_out(battle: Battle, model: Model) -> None:
    """Also for a driver who has fallen."""
    battle.scene.speed[car_of(battle, model)] = 0
    battle.scene.aboard &= ~model.bit
    x, y = open_ground_near(battle, model, model.x, model.y)
    if in_play(battle, model):
        place(battle, model, x, y)
        log_place(battle, Event.MOVE, model, x, y)
    else:
        lay_body(battle, model, x, y)


@rare_rule
def wreck(battle: Battle, car: int) -> None:
    scene = battle.scene
    if holds(scene.spent, car):
        return
    scene.spent |= 1 << car
    scene.rolling &= ~(1 << car)
    tell_of_piece(battle, Happening.CAR_IS_WRECKED, car)
    for i in members(driver_of(battle, car)):
        get_out(battle, battle.models[i])


@rule
def girth(battle: Battle, car: int) -> float:
    return min(battle.scenery.pieces[car].half_x, battle.scenery.pieces[car].half_y)


@rule
def blast_of(battle: Battle, car: int) -> int:
    piece = battle.scenery.pieces[car]
    close = models_near(battle, car, battle.rules.sticks[Stick.SHORT])
    return close & blasts.caught(battle, piece.x, piece.y)


@rare_rule
def blow_up(battle: Battle, by: Model, car: int) -> None:
    x, y = battle.scenery.pieces[car].x, battle.scenery.pieces[car].y
    wreck(battle, car)
    count_use(battle, by, _VEHICLES)
    log_place(battle, Event.BLAST, by, x, y)
    combat = battle.rules.trait_amount[Trait.FIREBALL]
    for i in members(blast_of(battle, car)):
        queue(battle, Attack(Blow.BLAST, by.id, i, combat, Trait.FIREBALL, -1, x, y))
    pieces, at = battle.scene.pieces, battle.scenery.pieces[car]
    reach = girth(battle, car) + battle.rules.sticks[Stick.SHORT]
    bees.on_blast(battle, at.x, at.y, reach)
    flimsy = pieces[Feature.TABLES] | pieces[Feature.ICE_BLOCKS]
    for piece in members(in_reach(battle.scenery, flimsy, at.x, at.y, reach)):
        shelters.smash(battle, piece)
    for other in members(in_reach(battle.scenery, pieces[Feature.VEHICLES], at.x, at.y, reach)):
        wreck(battle, other)


@rare_rule
def on_bullet(battle: Battle, shooter: Model, car: int, margin: int, weapon: int) -> None:
    """A hit on a moving car buys one result: the driver, the engine or the gas tank."""
    driver = lowest(driver_of(battle, car))
    options = 1 << 2 | only_if(driver >= 0, 1 << 1) | 1 << 3
    options &= (2 << min(margin, 3)) - 1
    if options == 0:
        return
    result = pick(battle, shooter, options, 3 if holds(options, 3) else lowest(options))
    if result == 1:
        queue(battle, Attack(Blow.STRAY_SHOT, shooter.id, driver, 0, NO_RULE, weapon))
    elif result == 2 and table_die(battle, _VEHICLES) >= _STALLS:
        wreck(battle, car)
    elif result == 3 and table_die(battle, _VEHICLES) >= _BLOWS_UP:
        blow_up(battle, shooter, car)
