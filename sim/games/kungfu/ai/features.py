"""The rest of what a location offers: ways out of trouble, ways forward, cars, incense, scrolls."""

from sim.engine.bases import within
from sim.engine.bitsets import count, holds, lowest, members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, along, distance, ray_to, with_length
from sim.engine.scenery import closest, crossed, first_met
from sim.games.kungfu.ai.fights import best_approach
from sim.games.kungfu.ai.intents import Aim, Intent, is_impatient
from sim.games.kungfu.ai.moves import STAND_OFF_CM, contact_spot
from sim.games.kungfu.ai.offers import deed, offer, plain_deed
from sim.games.kungfu.board.chi import chi_price
from sim.games.kungfu.board.odds import must_live, worth
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.sliding import to_piece
from sim.games.kungfu.board.status import (
    among,
    closest_to,
    enemies,
    friends,
    is_protagonist,
    near,
    raised,
    ready_guns,
)
from sim.games.kungfu.board.surroundings import at_hand, location_has
from sim.games.kungfu.board.wishes import Budget
from sim.games.kungfu.hooks import powers
from sim.games.kungfu.locations import driving, shelters, springboards, vehicles, water
from sim.games.kungfu.referee.strides import reach_of, stick_of
from sim.games.kungfu.scenario_terms import Deed, Feature
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY, Action, Stick, Trait

_PERIL = 0.6  # of a model's points: what getting out of a chain or a machine is worth
_BONNET_CM = 2.1  # how far a car's front may stick out beyond its girth
_RUN_DOWN = 0.45  # the chance that a car fells an Extra who is in its way


@rare_rule
def get_out_of_trouble(battle: Battle, model: Model, budget: Budget, best: Intent) -> Intent:
    gain = _PERIL * model.points
    if among(model, battle.scene.choking):
        return offer(battle, model, budget, best, plain_deed(Deed.BREAK_A_CHAIN), gain)
    if water.is_sinking(battle, model):
        return offer(battle, model, budget, Intent(Action.DONE), plain_deed(Deed.SHED_ARMOUR), gain)
    if battle.scene.trapped & friends(battle, model):
        best = offer(battle, model, budget, best, plain_deed(Deed.SWITCH_OFF), 0.5 * gain)
    if battle.scene.guest.rising:
        best = offer(battle, model, budget, best, plain_deed(Deed.LAY_TO_REST), 6.0)
    if (
        among(model, battle.scene.concealed)
        and ready_guns(model)
        and not among(model, battle.mind.marked)
    ):
        best = offer(battle, model, budget, best, plain_deed(Deed.POP_OUT), 3.0)
    return best


@rare_rule
def take_stock(battle: Battle, model: Model, budget: Budget, best: Intent) -> Intent:
    """Incense and scrolls."""
    if location_has(battle, Feature.INCENSE) and is_protagonist(model):
        gain = chi_price(battle, model)
        best = offer(battle, model, budget, best, plain_deed(Deed.MEDITATE), gain)
    if not among(model, battle.scene.with_scroll):
        return best
    spell = battle.scene.scroll[model.id]
    if spell == Trait.HEALING:
        gain = worth(battle, model, model) / (model.c + 2) - chi_price(battle, model)
        return offer(
            battle, model, budget, best, deed(Deed.READ_A_SCROLL, model.id, 0.0, 0.0), gain
        )
    wish = powers.advice_on(battle, model, spell, budget, 0.0)
    return offer(
        battle,
        model,
        budget,
        best,
        deed(Deed.READ_A_SCROLL, wish.target, wish.x, wish.y),
        wish.gain,
    )


@rare_rule
def speed_up(battle: Battle, model: Model, budget: Budget, best: Intent) -> Intent:
    """For a model that touches scenery: a better way to make the move that it has in mind."""
    if budget.foresee or model.touching:
        return best
    springs = springboards.may_spring(battle, model)
    going = best if best.action == Action.MOVE else best_approach(battle, model, Budget(1))
    if going.action != Action.MOVE or not (springs or best.action == Action.MOVE):
        return best
    x, y = going.x, going.y
    if going.target >= 0:
        x, y = contact_spot(battle, model, battle.models[going.target])
    path, step = ray_to(model.x, model.y, x, y), reach_of(battle, stick_of(model))
    each = going.worth / max(budget.actions, 1)
    if going.means == Aim.ADVANCE:
        path = with_length(path, path.length - STAND_OFF_CM)
    if path.length < battle.rules.sticks[Stick.SHORT]:
        return best
    x, y = along(
        path, min(path.length, battle.rules.sticks[Stick.LONG] + battle.rules.base_cm - 0.1)
    )
    open_way = to_piece(battle, raised(battle), with_length(path, min(path.length, step)))[0] < 0
    sure = (7 - model.q) / 6
    if springs and (best.action == Action.MOVE or not ready_guns(model)):
        best = offer(battle, model, budget, best, deed(Deed.SPRING, NOBODY, x, y), each)
        if open_way and sure > 0.6:
            best = offer(
                battle,
                model,
                budget,
                best,
                deed(Deed.SWING_ROUND_A_LAMPPOST, NOBODY, x, y),
                each * 0.5,
            )
    if best.action != Action.MOVE or path.length <= step:
        return best
    if open_way and sure > 0.6 and at_hand(battle, model, Feature.ICE_BLOCKS):
        x, y = along(path, path.length)
        best = offer(battle, model, budget, best, deed(Deed.SKATE, NOBODY, x, y), each * 1.3)
    guns = seen_enemies(battle, model) & battle.now.gunmen
    if going.means == Aim.ADVANCE and budget.actions == 1 and guns:
        best = _under_fire(battle, model, budget, best, guns, path)
    if best.action == Action.MOVE and at_hand(battle, model, Feature.MANHOLE):
        x, y = along(path, path.length)
        way_up = battle.scenery.pieces[
            closest(battle.scenery, battle.scene.pieces[Feature.MANHOLE], x, y)
        ]
        saved = (path.length - distance(way_up.x, way_up.y, x, y)) / step
        if saved > budget.actions + 1:
            best = offer(
                battle, model, budget, best, deed(Deed.ENTER_A_MANHOLE, NOBODY, x, y), each * saved
            )
            best = offer(
                battle, model, budget, best, plain_deed(Deed.LIFT_A_MANHOLE_COVER), each * 1.1
            )
    return best


@rule
def _under_fire(
    battle: Battle, model: Model, budget: Budget, best: Intent, guns: int, path: Ray
) -> Intent:
    """With his last action: bring his cover along, or duck behind it."""
    gunman = battle.models[closest_to(battle, model, guns)]
    line = ray_to(model.x, model.y, gunman.x, gunman.y)
    shielding = crossed(battle.scenery, model.beside & raised(battle), line, 0.0)
    if shielding & shelters.movable(battle, model):
        x, y = along(path, path.length)
        if shelters.push_length(battle, model, x, y) > battle.rules.sticks[Stick.SHORT] * 0.6:
            return offer(
                battle, model, budget, best, deed(Deed.PUSH, NOBODY, x, y), best.worth * 1.5
            )
    if shielding and model.footing.moved and not ready_guns(model) and not is_impatient(battle):
        gain = 0.08 * min(model.points, 60) * min(count(guns), 3)
        return offer(battle, model, budget, best, plain_deed(Deed.HIDE), gain)
    return best


@rule
def _best_run(battle: Battle, model: Model, car: int, length: float) -> tuple[float, float, float]:
    """The worth of the best straight run that hits nothing but models, and its end."""
    at, gain, x, y = battle.scenery.pieces[car], 0.0, 0.0, 0.0
    prey = enemies(battle, model) & ~(battle.now.aloft | battle.scene.aboard | must_live(battle))
    for i in members(within(battle.bases, prey, at.x, at.y, length)):
        path = ray_to(at.x, at.y, battle.models[i].x, battle.models[i].y)
        path = with_length(path, min(length, path.length + battle.rules.sticks[Stick.SHORT]))
        met, reach = first_met(
            battle.scenery, driving.hazards(battle, car), path, vehicles.girth(battle, car)
        )
        path = with_length(path, path.length if met < 0 else max(0.0, reach - _BONNET_CM))
        total = 0.0
        for j in members(driving.in_its_way(battle, car, path) & ~model.bit):
            victim = battle.models[j]
            loss = worth(battle, model, victim) * (0.05 if is_protagonist(victim) else _RUN_DOWN)
            total += loss if among(victim, prey) else -loss
        if total > gain:
            gain, (x, y) = total, along(path, path.length)
    return gain, x, y


@rare_rule
def take_a_car(battle: Battle, model: Model, budget: Budget, best: Intent) -> Intent:
    """For one with no gun, who is far from the fight and has a clear road to it."""
    car = lowest(vehicles.parked(battle, model) & ~battle.mind.tried_cars)
    far = near(battle, model, enemies(battle, model), 2 * reach_of(battle, stick_of(model))) == 0
    if car < 0 or ready_guns(model) or not far or is_protagonist(model) or is_impatient(battle):
        return best
    gain, _, _ = _best_run(battle, model, car, 3 * battle.rules.sticks[Stick.LONG])
    return offer(battle, model, budget, best, plain_deed(Deed.GET_IN), 0.4 * gain)


@rare_rule
def drive(battle: Battle, model: Model, budget: Budget, best: Intent) -> Intent:
    car, long = vehicles.car_of(battle, model), battle.rules.sticks[Stick.LONG]
    battle.mind.tried_cars |= 1 << car
    ahead, x, y = _best_run(battle, model, car, 3 * long)
    if ahead <= 0.0 and battle.scene.speed[car]:
        return offer(battle, model, budget, best, deed(Deed.DRIVE, NOBODY, model.x, model.y), 4.0)
    if ahead <= 0.0:
        return offer(battle, model, budget, best, plain_deed(Deed.GET_OUT), 4.0)
    if not holds(battle.scene.running, car):
        return offer(battle, model, budget, best, plain_deed(Deed.HOTWIRE), ahead)
    speed = min(battle.scene.speed[car] + 1, driving.TOP_SPEED)
    gain, to_x, to_y = _best_run(battle, model, car, speed * long)
    if gain > 0.0:
        x, y = to_x, to_y
    return offer(
        battle, model, budget, best, deed(Deed.DRIVE, NOBODY, x, y), max(gain, 0.6 * ahead)
    )
