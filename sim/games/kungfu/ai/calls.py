"""Who is activated next, and on how many dice.

Unrolled actions come first, since they risk nothing. Then comes the Protagonist, on every die. Then
the Extras that have something worth doing.
"""

from typing import NamedTuple

from sim.engine.bitsets import lowest, members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.ai import errands, objectives
from sim.games.kungfu.ai.appraisals import appraise, is_stale, note_worth
from sim.games.kungfu.ai.danger import danger_here
from sim.games.kungfu.ai.intents import is_impatient, patience_of
from sim.games.kungfu.ai.orders import order_for, prepare
from sim.games.kungfu.ai.plans import best_intent
from sim.games.kungfu.ai.rolling import extras_to_roll_for
from sim.games.kungfu.board.chi import chi_of, price_with
from sim.games.kungfu.board.odds import habits_of
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import (
    among,
    enemies,
    helpless,
    is_forbidden,
    is_protagonist,
    near,
    ready_guns,
    side_of,
)
from sim.games.kungfu.board.wishes import Budget
from sim.games.kungfu.hooks import turn as turn_hooks
from sim.games.kungfu.player_terms import Mechanic
from sim.games.kungfu.referee.activations import (
    is_free_action,
    may_be_rolled_for,
    may_move_freely,
    most_dice,
    weapon_at_hand,
)
from sim.games.kungfu.referee.orders import friends_to_revive
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action


class Call(NamedTuple):
    """Nobody, to pass; one model with a free action as its order; or a roll of so many dice."""

    group: int
    dice: int
    motivated: bool
    order: Order


@rule
def roll_for(group: int, dice: int) -> Call:
    return Call(group, dice, False, Order(Action.DONE))


@rule
def next_call(battle: Battle, side: int) -> Call:
    mind, waiting = battle.mind, battle.now.waiting & battle.now.in_play
    for i in members(waiting & ~mind.considered):
        mind.considered |= 1 << i
        order = _free_order(battle, battle.models[i])
        if order.action != Action.DONE:
            return Call(1 << i, 0, False, order)
    waiting = may_be_rolled_for(battle)
    for i in members(waiting & battle.now.protagonists & ~mind.appraised):
        call = _call_protagonist(battle, battle.models[i])
        note_worth(battle, battle.models[i], 0.0, 1.0 if call.group else 0.0)
        if call.group:
            return call
    for i in members(waiting & ~mind.appraised):
        appraise(battle, battle.models[i], False, True)
    keen = waiting & mind.keen & ~battle.now.protagonists
    while keen:
        group, dice, motivated = extras_to_roll_for(battle, side, keen)
        if motivated or group == 0 or not is_stale(battle, lowest(group)):
            return Call(group, dice, motivated, Order(Action.DONE))
        # What he meant to do may have been done, so he thinks again before he rolls.
        appraise(battle, battle.models[lowest(group)], False, False)
        keen &= mind.keen
    return roll_for(0, 0)


@rule
def _call_protagonist(battle: Battle, model: Model) -> Call:
    """He focuses if that is worth more than his actions, or if he has no use for any."""
    dice = most_dice(battle, model, False)
    dice = 1 if among(model, battle.now.staggering) and model.touching else dice
    intent = best_intent(battle, model, Budget(dice))
    busy = model.touching != 0 or among(model, helpless(battle) | battle.now.knocked_down)
    if not busy and _worth_of_focusing(battle, model) > max(intent.worth, 0.0):
        return Call(model.bit, 0, False, Order(Action.RECOVER_CHI))
    order = order_for(battle, model, intent, dice)
    if order.action != Action.DONE or among(model, battle.now.greedy):
        prepare(battle, model, dice, order)
        return roll_for(model.bit, dice)
    if dice > 1 and is_free_action(battle, model, Order(Action.BANK_DIE)):
        return Call(model.bit, 0, False, Order(Action.BANK_DIE))
    return roll_for(0, 0)


@rule
def _free_order(battle: Battle, model: Model) -> Order:
    if among(model, battle.now.groggy):
        return Order(Action.GET_UP)
    if battle.scene.on:
        order = errands.free_order(battle, model)
        if order.action != Action.DONE:
            return order
    if model.touching or among(
        model, helpless(battle) | battle.now.knocked_down | battle.now.greedy
    ):
        return Order(Action.DONE)
    order = turn_hooks.instead_of_rolling(battle, model)
    if order.action != Action.DONE:
        return order
    if model.jammed | model.faulty | model.dropped:
        order = _weapon_upkeep(battle, model)
        if order.action != Action.DONE:
            return order
    if among(model, battle.now.protagonists) or not may_move_freely(battle, model):
        return Order(Action.DONE)
    order = appraise(battle, model, True, False)
    if (
        order.action == Action.FREE_MOVE
        and battle.now.knocked_out
        and not seen_enemies(battle, model)
    ):
        fallen = lowest(friends_to_revive(battle, model) & ~battle.now.protagonists)
        if fallen >= 0 and not is_impatient(battle):
            return Order(Action.REVIVE, fallen)
    return order


@rare_rule
def _weapon_upkeep(battle: Battle, model: Model) -> Order:
    if ready_guns(model) or model.barred:
        return Order(Action.DONE)
    # A Protagonist clears a jam with one of his many actions instead.
    broken = model.faulty if is_protagonist(model) else model.faulty | model.jammed
    if broken:
        return Order(Action.REPAIR, NOBODY, lowest(broken))
    weapon = lowest(model.dropped)
    close = near(battle, model, enemies(battle, model), habits_of(battle, model).busy_within_cm)
    if weapon_at_hand(battle, model, weapon) and not close:
        return Order(Action.PICK_UP, NOBODY, weapon)
    return Order(Action.DONE)


@rule
def _worth_of_focusing(battle: Battle, model: Model) -> float:
    rivals = enemies(battle, model) & battle.now.protagonists
    if rivals == 0 or patience_of(battle) < 0.4 or is_forbidden(battle, model, Mechanic.CHI):
        return 0.0
    if not is_free_action(battle, model, Order(Action.RECOVER_CHI)):
        return 0.0
    habits = habits_of(battle, model)
    gain = habits.focus_share * price_with(battle, model, chi_of(battle, model) + 1)
    gain -= habits.focus_fear * danger_here(battle, model)
    if battle.scene.plot and objectives.is_pressed(battle, model):
        gain *= side_of(battle, model).policy.focus_in_a_race
    return gain
