"""Carrying out a plan that `search` has chosen. Whatever it leaves open goes by the weights."""

from sim.engine.bitsets import bits, holds, lowest
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import NEVER
from sim.games.kungfu.ai.calls import Call, roll_for
from sim.games.kungfu.ai.danger import best_refuge
from sim.games.kungfu.ai.intents import Aim, Intent
from sim.games.kungfu.ai.travel import move_order
from sim.games.kungfu.board.status import (
    among,
    enemies,
    is_protagonist,
    most_effort,
    ready_guns,
    upright,
)
from sim.games.kungfu.mind import Plan
from sim.games.kungfu.player_terms import Tactic
from sim.games.kungfu.referee.activations import is_free_action
from sim.games.kungfu.referee.orders import actions_needed, may_hail
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action

_MOVES = bits(Tactic.TAKE_COVER, Tactic.FALL_BACK, Tactic.MOVE_ELSEWHERE)


@rule
def adopt(battle: Battle, plan: Plan) -> None:
    mind = battle.mind
    mind.plan = plan
    if plan.tactic == Tactic.HOLD:
        mind.considered |= plan.group
        mind.appraised |= plan.group
        mind.keen &= ~plan.group
        mind.plan.tactic = Tactic.AS_ADVISED


@rare_rule
def planned_call(battle: Battle) -> Call:
    plan = battle.mind.plan
    model, order = battle.models[plan.model], Order(Action.DONE)
    if plan.tactic == Tactic.RECOVER_CHI:
        order = Order(Action.RECOVER_CHI)
    elif plan.tactic == Tactic.BANK_A_DIE:
        order = Order(Action.BANK_DIE)
    elif plan.dice == 0:
        order = move_order(battle, model, _to_the_spot(plan), Action.FREE_MOVE, 0)
    if plan.dice == 0 and not is_free_action(battle, model, order):
        return roll_for(plan.group, 1)
    return Call(plan.group, plan.dice, plan.tactic == Tactic.MOTIVATE, order)


@rule
def _to_the_spot(plan: Plan) -> Intent:
    return Intent(Action.MOVE, 1.0, 1.0, NOBODY, Aim.REACH, 0, plan.x, plan.y)


@rare_rule
def planned_order(battle: Battle, model: Model, advised: Order) -> Order:
    plan, actions, order = battle.mind.plan, battle.act.actions, advised
    target = battle.models[max(plan.target, 0)]
    if not among(model, upright(battle)) or actions == 0:
        return advised
    if holds(_MOVES, plan.tactic) and not plan.has_moved:
        order, plan.has_moved = (
            move_order(battle, model, _to_the_spot(plan), Action.MOVE, actions),
            True,
        )
    elif holds(_MOVES, plan.tactic) and advised.action == Action.MOVE and actions == 1:
        return Order(Action.DONE)
    elif plan.tactic == Tactic.END_IN_COVER and actions == 1 and not model.touching:
        refuge = best_refuge(battle, model, -NEVER)
        if refuge.action == Action.MOVE:
            order = move_order(battle, model, refuge, Action.MOVE, actions)
        elif advised.action == Action.MOVE:
            return Order(Action.DONE)
    elif plan.target != NOBODY and among(target, enemies(battle, model)):
        order = _attack(battle, model, target, plan.tactic >= Tactic.SHOOT_AN_EXTRA, advised)
    return order if actions_needed(battle, model, order) <= actions else advised


@rule
def _attack(battle: Battle, model: Model, target: Model, shooting: bool, advised: Order) -> Order:
    actions, weapon = battle.act.actions, lowest(ready_guns(model))
    pooled = is_protagonist(target) or not is_protagonist(model)
    effort = min(actions - 1, most_effort(battle, model)) if pooled else 0
    if shooting:
        if actions >= battle.rules.hail_actions and may_hail(battle, model, weapon):
            return Order(Action.HAIL, target.id, weapon)
        return Order(Action.SHOOT, target.id, weapon, effort)
    if model.touching:
        already = advised.target == target.id or advised.action == Action.USE_TRAIT
        return advised if already else Order(Action.STRIKE, target.id, -1, effort)
    charge = Intent(Action.MOVE, 1.0, 1.0, target.id, Aim.CHARGE)
    return move_order(battle, model, charge, Action.MOVE, actions)
