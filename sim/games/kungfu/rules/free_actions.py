"""What a model may do in place of rolling ("Free Actions", "Focusing", "Knocked Out")."""

from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.chi import recover_chi
from sim.games.kungfu.board.conditions import bring_round
from sim.games.kungfu.board.conduct import count_actions, count_conduct
from sim.games.kungfu.board.journal import count_use, log
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.status import in_play, upright
from sim.games.kungfu.hooks import deeds as deed_hooks
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.hooks import turn as hooks
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.player_terms import Conduct
from sim.games.kungfu.referee.activations import is_free_action
from sim.games.kungfu.rules.actions import begin_actions
from sim.games.kungfu.rules.disarming import pick_up
from sim.games.kungfu.rules.invariants import audit
from sim.games.kungfu.rules.morale import aftermath
from sim.games.kungfu.rules.movement import free_hacks, move
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Action, Blow, Rule

_REVIVAL_DICE = 3


@rule
def free_action(battle: Battle, model: Model, order: Order) -> None:
    if not is_free_action(battle, model, order):
        raise ValueError("a player gave an illegal order")
    action = order.action
    battle.activations += 1
    battle.now.waiting &= ~model.bit
    hooks.on_activation(battle, model)
    begin_actions(battle, model, 0, False)
    count_actions(battle, model, action, 1)
    count_conduct(battle, model, Conduct.ACTED, 1)
    log(battle, Event.ORDER, model.id, order.target, action, order.means)
    kept = model.banked_dice - model.gifts.offered_dice  # a Sacrifice's die was for this turn
    model.banked_dice = kept + 1 if action == Action.BANK_DIE else 0
    model.gifts.offered_dice = 0
    if action == Action.FREE_MOVE:
        count_use(battle, model, Rule.FREE_MOVE)
        move(battle, model, order, 0)
    elif action == Action.BANK_DIE or action == Action.RECOVER_CHI:
        count_use(battle, model, Rule.FOCUSING)
        if action == Action.RECOVER_CHI:
            recover_chi(battle, model, Rule.FOCUSING)
    elif action == Action.REPAIR:
        model.jammed &= ~(1 << order.means)
        model.faulty &= ~(1 << order.means)
    elif action == Action.GET_UP:
        battle.now.groggy &= ~model.bit
        battle.now.knocked_down &= ~model.bit if model.limps < 2 else -1
    elif action == Action.HEAL:
        hooks.heal(battle, model, order)
    elif battle.scene.on and action == Action.FREE_DEED:
        deed_hooks.do(battle, model, order)
    elif action == Action.REVIVE:
        _revive(battle, model, battle.models[order.target])
    elif _undisturbed(battle, model):
        pick_up(battle, model, order.means)
    aftermath(battle)
    if battle.scene.on:
        scene_hooks.after_order(battle, model)
    audit(battle)


@rare_rule
def _undisturbed(battle: Battle, model: Model) -> bool:
    """Adjacent enemies take Free Hacks at a miscellaneous action, and any hit spoils it."""
    battle.now.hit &= ~model.bit
    free_hacks(battle, model, model.touching & upright(battle), Blow.FREE_HACK)
    return in_play(battle, model) and not battle.now.hit & model.bit


@rare_rule
def _revive(battle: Battle, helper: Model, model: Model) -> None:
    if q_test(battle, helper, Rule.REVIVAL, _REVIVAL_DICE, 0) < _REVIVAL_DICE:
        return
    count_use(battle, helper, Rule.REVIVAL)
    if bring_round(battle, model):
        battle.now.groggy |= model.bit
