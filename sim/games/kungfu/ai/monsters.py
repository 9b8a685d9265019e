"""The orders of those whose own rules say what they do."""

from sim.engine.bitsets import lowest
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.ai.intents import Aim, Intent
from sim.games.kungfu.ai.travel import move_order
from sim.games.kungfu.board.status import (
    among,
    closest_to,
    enemies,
    most_effort,
    not_alive,
    out_of_bounds,
)
from sim.games.kungfu.referee.orders import (
    actions_needed,
    cuffs_at_hand,
    foes_at_hand,
    may_attack_again,
)
from sim.games.kungfu.referee.strides import crawls, may_walk, moves_at_random
from sim.games.kungfu.scenario_terms import Deed, Vip
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action


@rule
def is_hunting(battle: Battle, model: Model) -> bool:
    return battle.scene.vip == Vip.HOPPING_VAMPIRE and among(model, battle.scene.guest.model)


@rule
def roams(battle: Battle, model: Model) -> bool:
    """Whether it moves at random when it has nobody to attack."""
    return battle.scene.vip == Vip.DINOSAUR or battle.scene.guest.berserk


@rare_rule
def next_order(battle: Battle, model: Model) -> Order:
    order = _wanted(battle, model)
    legal = (
        order.action != Action.DONE and actions_needed(battle, model, order) <= battle.act.actions
    )
    return order if legal else Order(Action.DONE)


@rule
def _wanted(battle: Battle, model: Model) -> Order:
    now, act = battle.now, battle.act
    if among(model, battle.scene.choking):
        return Order(Action.DEED, NOBODY, Deed.BREAK_A_CHAIN)
    if among(model, now.transfixed | moves_at_random(battle)):
        return Order(Action.RECOVER)
    if among(model, now.knocked_down) and not crawls(model):
        return Order(Action.STAND_UP)
    if cuffs_at_hand(battle, model) & model.bit:
        return Order(Action.BREAK_CUFFS, model.id)
    prey = _prey(battle, model)
    at_hand_now = foes_at_hand(battle, model)
    if battle.scene.vip == Vip.ZOMBIE:
        at_hand_now &= prey
    elif battle.scene.vip == Vip.DINOSAUR and act.attacks and may_walk(battle, model):
        at_hand_now &= act.dash
    if at_hand_now:
        liked = at_hand_now & (act.dash if act.dash & at_hand_now else prey)
        spare = (
            0
            if may_attack_again(battle, model)
            else act.actions - (2 if model.footing.owes_stick else 1)
        )
        effort = max(0, min(spare, most_effort(battle, model)))
        return Order(Action.STRIKE, lowest(liked if liked else at_hand_now), -1, effort)
    if roams(battle, model) or prey == 0 or act.actions == 0 or not may_walk(battle, model):
        return Order(Action.DONE)
    intent = Intent(Action.MOVE, 1.0, 1.0, closest_to(battle, model, prey), Aim.CHARGE)
    return move_order(battle, model, intent, Action.MOVE, act.actions)


@rule
def _prey(battle: Battle, model: Model) -> int:
    if is_hunting(battle, model):
        return battle.scene.guest.quarry & battle.now.in_play
    foes = enemies(battle, model) & ~out_of_bounds(battle, model)
    return foes & ~not_alive(battle) if battle.scene.vip == Vip.ZOMBIE else foes
