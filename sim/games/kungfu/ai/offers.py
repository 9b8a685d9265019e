"""Weighing a deed or a walk against the best that a model has found so far."""

from sim.engine.bases import within
from sim.engine.bitsets import count, holds
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import NEVER, distance
from sim.engine.scenery import closest_point
from sim.games.kungfu.ai.intents import Aim, Intent
from sim.games.kungfu.board.placing import has_room
from sim.games.kungfu.board.roofs import foot_of_wall
from sim.games.kungfu.board.status import among, friends, is_protagonist, is_within, raised, upright
from sim.games.kungfu.board.wishes import Budget
from sim.games.kungfu.referee.deeds import ATTACKS, deed_cost
from sim.games.kungfu.referee.strides import crawls, may_walk, moves_at_random, reach_of, stick_of
from sim.games.kungfu.referee.stunts import stunt_cost
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action

_AROUND = ((1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0))


@rare_rule
def offer(
    battle: Battle, model: Model, budget: Budget, best: Intent, order: Order, gain: float
) -> Intent:
    """`gain` is what the order itself is worth. Actions that it leaves go on as they would have."""
    if gain <= 0.0:
        return best
    if order.action == Action.DEED:
        cost = deed_cost(battle, model, order, budget.haste, budget.may_attack)
        cost -= 1 if model.footing.owes_stick and cost > 0 else 0  # the budget has paid that
    else:
        cost = stunt_cost(battle, model, order)
    if cost > budget.actions:
        foreseen = budget.foresee and cost <= budget.actions + (2 if cost == 3 else 1)
        more = max(best.with_another, gain / (cost - budget.actions) if foreseen else 0.0)
        return Intent(
            best.action, best.worth, more, best.target, best.means, best.effort, best.x, best.y
        )
    spent = (
        order.action == Action.DEED and holds(ATTACKS, order.means) and not is_protagonist(model)
    )
    left = 0.0 if spent else best.worth * (budget.actions - cost) / max(budget.actions, 1)
    if gain + left <= best.worth:
        return best
    more = max(best.with_another, (gain + left) * (1.0 if spent else 1.5))
    return Intent(
        order.action, gain + left, more, order.target, order.means, order.effort, order.x, order.y
    )


@rule
def deed(means: int, target: int, x: float, y: float) -> Order:
    return Order(Action.DEED, target, means, 0, x, y)


@rule
def plain_deed(means: int) -> Order:
    return Order(Action.DEED, NOBODY, means)


@rule
def can_set_off(battle: Battle, model: Model, budget: Budget) -> bool:
    if budget.actions < (2 if crawls(model) else 1) or among(model, moves_at_random(battle)):
        return False
    return may_walk(battle, model)


@rule
def moves_to(battle: Battle, model: Model, x: float, y: float) -> int:
    return int(distance(model.x, model.y, x, y) / reach_of(battle, stick_of(model))) + 1


@rare_rule
def go_to(
    battle: Battle, model: Model, budget: Budget, best: Intent, x: float, y: float, gain: float
) -> Intent:
    """`gain` is for each action spent on the way."""
    there = model.roof == 0 and distance(model.x, model.y, x, y) < 0.05
    if there or not can_set_off(battle, model, budget):
        return best
    more = max(best.with_another, gain * (budget.actions + 1))
    if gain * budget.actions <= best.worth:
        return best
    return Intent(Action.MOVE, gain * budget.actions, more, NOBODY, Aim.GO_TO, 0, x, y)


@rare_rule
def charge(
    battle: Battle, model: Model, budget: Budget, best: Intent, foe: int, gain: float
) -> Intent:
    """Into contact with a model, standing or fallen. `gain` is for each action."""
    if gain * budget.actions <= best.worth or not can_set_off(battle, model, budget):
        return best
    reach = budget.actions * reach_of(battle, stick_of(model))
    close = is_within(battle, model, battle.models[foe], reach) or not holds(
        battle.now.in_play, foe
    )
    more = max(best.with_another, gain * (budget.actions + 1))
    return Intent(
        Action.MOVE, gain * budget.actions, more, foe, Aim.CHARGE if close else Aim.ADVANCE
    )


@rare_rule
def spot_by(battle: Battle, model: Model, i: int) -> tuple[bool, float, float]:
    """The closest free spot that touches a piece, or that is on it if it is flat."""
    piece = battle.scenery.pieces[i]
    if not holds(raised(battle), i):
        x, y = closest_point(piece, model.x, model.y)
        return has_room(battle, model, x, y), x, y
    x, y = foot_of_wall(battle, i, model.x, model.y)
    if has_room(battle, model, x, y):
        return True, x, y
    found, least = False, NEVER
    for dx, dy in _AROUND:
        at_x, at_y = foot_of_wall(
            battle, i, piece.x + dx * (piece.half_x + 1.0), piece.y + dy * (piece.half_y + 1.0)
        )
        away = distance(model.x, model.y, at_x, at_y)
        if away < least and has_room(battle, model, at_x, at_y):
            found, x, y, least = True, at_x, at_y, away
    return found, x, y


@rare_rule
def walk_to_piece(
    battle: Battle, model: Model, budget: Budget, best: Intent, piece: int, gain: float
) -> Intent:
    """`gain` is for getting there, and is shared between the moves that it takes."""
    found, x, y = spot_by(battle, model, piece)
    if not found:
        return best
    return go_to(battle, model, budget, best, x, y, gain / moves_to(battle, model, x, y))


@rule
def friends_closer(battle: Battle, model: Model, x: float, y: float) -> int:
    """How many who could go in his place are closer to a point."""
    now = battle.now
    free = friends(battle, model) & upright(battle) & ~(now.engaged | now.swords | now.aloft)
    return count(within(battle.bases, free, x, y, distance(model.x, model.y, x, y) - 0.01))
