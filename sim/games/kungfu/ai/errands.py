"""All that a scenario adds to a model's choices."""

from sim.engine.bitsets import count, lowest, members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.ai import features, monsters, objectives, props, pursuits
from sim.games.kungfu.ai.fights import best_approach
from sim.games.kungfu.ai.intents import Aim, Intent, is_impatient
from sim.games.kungfu.ai.offers import can_set_off, charge, moves_to
from sim.games.kungfu.board.chi import chi_of
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import (
    among,
    closest_to,
    enemies,
    helpless,
    is_protagonist,
    near,
    out_of_bounds,
    ready_guns,
)
from sim.games.kungfu.board.surroundings import at_hand
from sim.games.kungfu.board.wishes import Budget
from sim.games.kungfu.referee.activations import is_free_action
from sim.games.kungfu.referee.strides import moves_at_random
from sim.games.kungfu.scenario_terms import FREE_DEEDS, Complication, Deed, Feature, Goal
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action, Stick
from sim.games.kungfu.twists import vips


@rare_rule
def weigh(battle: Battle, model: Model, budget: Budget, usual: Intent) -> Intent:
    """The better of `usual` and whatever the scenario offers."""
    now, scene = battle.now, battle.scene
    if monsters.is_hunting(battle, model):
        return Intent(Action.MOVE, 10.0, 30.0, NOBODY, Aim.CHARGE)  # worth rolling for
    best = features.get_out_of_trouble(battle, model, budget, usual)
    if among(model, now.knocked_down | now.swords | helpless(battle) | moves_at_random(battle)):
        return best
    if best.action == Action.DEED and best.means == Deed.SHED_ARMOUR:
        return best
    if among(model, scene.civilians):
        return pursuits.keep_safe(battle, model, budget, Intent(Action.DONE))
    if among(model, scene.aboard):
        return features.drive(battle, model, budget, best)
    if (
        best.action == Action.DONE
        and model.touching
        and model.touching & ~out_of_bounds(battle, model) == 0
    ):
        best = _step_away(battle, model, budget)
    if scene.features or scene.complication == Complication.NIGHT_FALLS:
        best = props.attack_with(battle, model, budget, best)
    if scene.features and not model.touching:
        best = features.take_stock(battle, model, budget, props.arm(battle, model, budget, best))
        if at_hand(battle, model, Feature.VEHICLES):
            best = features.take_a_car(battle, model, budget, best)
    if vips.may_grieve(battle) and among(model, scene.guest.ward) and not model.touching:
        body = vips.guest(battle)
        if moves_to(battle, model, body.x, body.y) == 1:
            best = charge(battle, model, budget, best, body.id, 0.15 * model.points)
    best = pursuits.pursue(battle, model, budget, best)
    return (
        features.speed_up(battle, model, budget, best) if model.beside and scene.features else best
    )


@rule
def _step_away(battle: Battle, model: Model, budget: Budget) -> Intent:
    """From a duellist, whom he may not fight."""
    if not can_set_off(battle, model, budget):
        return Intent(Action.DONE)
    return best_approach(battle, model, budget)


@rare_rule
def free_order(battle: Battle, model: Model) -> Order:
    """A deed that is worth the whole activation, or DONE."""
    for means in members(FREE_DEEDS):
        order = Order(Action.FREE_DEED, NOBODY, means)
        if _is_wanted(battle, model, means) and is_free_action(battle, model, order):
            return order
    captive = battle.scene.aims.prizes[Goal.PLOT].person & battle.now.knocked_out
    if captive and objectives.zeal(battle, model) > 0.0 and not seen_enemies(battle, model):
        order = Order(Action.REVIVE, lowest(captive))
        if is_free_action(battle, model, order):
            return order
    return Order(Action.DONE)


@rule
def _is_wanted(battle: Battle, model: Model, means: int) -> bool:
    if means == Deed.QUESTION:
        return model.holding != 0 and objectives.attacks(battle, model)
    if means == Deed.PERSUADE:
        return model.touching & ~battle.scene.guest.model == 0 and battle.scene.vips != 0
    if model.beside == 0 or among(model, battle.mind.marked) or is_impatient(battle):
        return False
    if means == Deed.BREACH_A_WALL:
        house = at_hand(battle, model, Feature.BUILDINGS)
        i = closest_to(battle, model, enemies(battle, model))
        return i >= 0 and battle.models[i].roof & house != 0
    if means == Deed.STUDY_THE_SCROLLS:
        suits = model.q <= 2 and chi_of(battle, model) > 1
    else:
        unarmed = not is_protagonist(model) and not ready_guns(model)
        suits = unarmed and battle.turn <= count(battle.playing)
    # These are for a quiet moment.
    if not suits or objectives.is_pressed(battle, model):
        return False
    return near(battle, model, enemies(battle, model), 2 * battle.rules.sticks[Stick.MEDIUM]) == 0
