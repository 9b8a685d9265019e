"""From an intent to an order, which may be prepared before the dice are rolled."""

from sim.engine.jit import rule
from sim.games.kungfu.ai.danger import outlook
from sim.games.kungfu.ai.intents import Aim, Intent
from sim.games.kungfu.ai.travel import move_order
from sim.games.kungfu.referee.orders import actions_needed
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Action


@rule
def order_for(battle: Battle, model: Model, intent: Intent, actions: int) -> Order:
    if intent.action != Action.MOVE:
        if model.footing.on_water:
            return Order(Action.DONE)
        return Order(intent.action, intent.target, intent.means, intent.effort, intent.x, intent.y)
    order = move_order(battle, model, intent, Action.MOVE, actions)
    last = actions == 1 and intent.means == Aim.ADVANCE and not model.footing.on_water
    if last and intent.worth + outlook(battle, model, order).safer <= 0.0:
        return Order(Action.DONE)
    return order


@rule
def prepare(battle: Battle, model: Model, actions: int, order: Order) -> None:
    """Keep the order that he rolls in hope of, since working it out is most of an AI's time."""
    kept = battle.mind.prepared
    kept.model, kept.actions, kept.activation = model.bit, actions, battle.activations + 1
    kept.action = Action.MOVE if order.action == Action.FREE_MOVE else order.action
    kept.target, kept.means, kept.effort = order.target, order.means, order.effort
    kept.x, kept.y, kept.then_x, kept.then_y = order.x, order.y, order.then_x, order.then_y
    kept.jump, kept.bend = order.jump, order.bend


@rule
def prepared_order(battle: Battle, model: Model) -> Order:
    """DONE unless the roll went as hoped, and nobody has acted since."""
    kept = battle.mind.prepared
    as_hoped = kept.model == model.bit and kept.actions == battle.act.actions
    kept.model = 0
    if not as_hoped or kept.activation != battle.activations:
        return Order(Action.DONE)
    order = Order(
        kept.action,
        kept.target,
        kept.means,
        kept.effort,
        kept.x,
        kept.y,
        kept.jump,
        kept.bend,
        kept.then_x,
        kept.then_y,
    )
    return order if actions_needed(battle, model, order) <= kept.actions else Order(Action.DONE)
