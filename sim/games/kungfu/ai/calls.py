"""Who is activated next, and on how many dice.

Unrolled actions come first, since they risk nothing. Then comes the Protagonist, on every die. Then
the Extras that have something worth doing: on one die, which cannot end the turn, unless more dice
gain more than a turnover would lose.
"""

from typing import NamedTuple

from sim.engine.bitsets import count, holds, lowest, members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.ai import errands, objectives
from sim.games.kungfu.ai.fights import is_impatient
from sim.games.kungfu.ai.intents import Aim, Intent
from sim.games.kungfu.ai.plans import best_intent
from sim.games.kungfu.ai.travel import move_order
from sim.games.kungfu.board.chi import chi_of, spare_chi
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import (
    among,
    enemies,
    helpless,
    is_protagonist,
    near,
    ready_guns,
    side_of,
)
from sim.games.kungfu.board.wishes import Budget
from sim.games.kungfu.hooks import turn as turn_hooks
from sim.games.kungfu.player_terms import Mechanic
from sim.games.kungfu.referee.activations import (
    ACTIVATION_DICE,
    able_to_react,
    beyond_motivation,
    is_free_action,
    may_be_rolled_for,
    may_motivate,
    may_move_freely,
    most_dice,
    weapon_at_hand,
)
from sim.games.kungfu.referee.orders import friends_to_revive
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action, Stick

# Of three dice at Q4: the chances of exactly one action and of more, and then the same at Q3.
_ONE, _MORE = 81 / 216, 108 / 216
_ONE_MOTIVATED, _MORE_MOTIVATED = 48 / 216, 160 / 216
_TURNOVER, _TURNOVER_MOTIVATED = 108 / 216, 56 / 216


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
        mind.appraised |= 1 << i
        model = battle.models[i]
        mind.keen |= 1 << i
        if not among(model, battle.now.cuffed_for_good & ~battle.now.knocked_down):
            staggering = among(model, battle.now.staggering)
            return roll_for(
                model.bit, 1 if staggering and model.touching else most_dice(battle, model, False)
            )
    for i in members(waiting & ~mind.appraised):
        _note(
            battle, battle.models[i], best_intent(battle, battle.models[i], Budget(1, foresee=True))
        )
    call = _call_extras(battle, side, waiting & mind.keen & ~battle.now.protagonists)
    one = holds(battle.sides[side].forbidden, Mechanic.EXTRA_DICE)
    return Call(call.group, 1 if one else call.dice, call.motivated, call.order)


@rule
def _note(battle: Battle, model: Model, intent: Intent) -> None:
    mind = battle.mind
    mind.appraised |= model.bit
    mind.one_action[model.id], mind.two_actions[model.id] = intent.worth, intent.with_another
    if intent.with_another > 0.0:
        mind.keen |= model.bit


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
    if among(model, battle.now.protagonists):
        return _focus(battle, model)
    if not may_move_freely(battle, model):
        return Order(Action.DONE)
    intent = best_intent(battle, model, Budget(1, foresee=True))
    if intent.action != Action.MOVE or intent.means == Aim.CHARGE:
        _note(battle, model, intent)
        return Order(Action.DONE)
    if battle.now.knocked_out and not seen_enemies(battle, model) and not is_impatient(battle):
        fallen = lowest(friends_to_revive(battle, model) & ~battle.now.protagonists)
        if fallen >= 0:
            return Order(Action.REVIVE, fallen)
    order = move_order(battle, model, intent, Action.FREE_MOVE, 0)
    if order.action == Action.DONE:  # the way on is a stunt, which is worth a die however dull
        stuck = 2 * side_of(battle, model).policy.reaction_risk + intent.worth
        _note(battle, model, Intent(Action.MOVE, stuck, 2 * stuck))
    return order


@rare_rule
def _weapon_upkeep(battle: Battle, model: Model) -> Order:
    if ready_guns(model):
        return Order(Action.DONE)
    # A Protagonist clears a jam with one of his many actions instead.
    broken = model.faulty if is_protagonist(model) else model.faulty | model.jammed
    if broken:
        return Order(Action.REPAIR, NOBODY, lowest(broken))
    weapon = lowest(model.dropped)
    if weapon_at_hand(battle, model, weapon):
        return Order(Action.PICK_UP, NOBODY, weapon)
    return Order(Action.DONE)


@rule
def _focus(battle: Battle, model: Model) -> Order:
    """Recover Chi when it is low, out of sight and out of reach of a charge."""
    enough = chi_of(battle, model) > side_of(battle, model).policy.focus_at_chi
    if (
        enough
        or not is_free_action(battle, model, Order(Action.RECOVER_CHI))
        or (battle.scene.plot and objectives.is_pressed(battle, model))
    ):
        return Order(Action.DONE)
    reach = 2 * battle.rules.sticks[Stick.MEDIUM]
    watched = seen_enemies(battle, model) & battle.now.gunmen
    if watched or near(battle, model, enemies(battle, model), reach) or is_impatient(battle):
        return Order(Action.DONE)
    return Order(Action.RECOVER_CHI)


@rule
def _call_extras(battle: Battle, side: int, keen: int) -> Call:
    if keen == 0:
        return roll_for(0, 0)
    mind = battle.mind
    risk = _cost_of_a_failure(battle, side)
    # `at_stake` is what the keen would get from one die each, and a turnover would forfeit.
    urgent, hungry, at_stake, most_gain = NOBODY, NOBODY, 0.0, -1e9
    for i in members(keen):
        at_stake += 0.5 * max(0.0, mind.one_action[i] - risk)
        gain = _gain_from_three_dice(battle, i, risk)
        hungry, most_gain = (i, gain) if gain > most_gain else (hungry, most_gain)
    flush = battle.players[battle.acting_player].chi > battle.sides[side].policy.chi_reserve
    if flush and count(keen) >= 2 and may_motivate(battle):
        group = _worth_motivating(battle, side, keen & ~beyond_motivation(battle), at_stake, risk)
        if group:
            return Call(group, ACTIVATION_DICE, True, Order(Action.DONE))
    most_urgent = risk
    for i in members(keen & ~(1 << hungry) if most_gain > 0.0 else keen):
        if mind.one_action[i] > most_urgent:
            urgent, most_urgent = i, mind.one_action[i]
    if urgent != NOBODY:
        # The hungriest goes last, unless he is not the only one who wants three dice.
        others = at_stake - 0.5 * (most_urgent - risk) + max(most_gain, 0.0)
        bold = _gain_from_three_dice(battle, urgent, risk) > _TURNOVER * others
        return roll_for(1 << urgent, ACTIVATION_DICE if bold else 1)
    return roll_for(1 << hungry, ACTIVATION_DICE) if most_gain > 0.0 else roll_for(0, 0)


@rule
def _cost_of_a_failure(battle: Battle, side: int) -> float:
    """What a failed die is worth to the enemy, as a Reaction."""
    reactors = able_to_react(battle, 1 - side)
    if reactors == 0 or is_impatient(battle):
        return 0.0
    return battle.sides[side].policy.reaction_risk * (2.0 if reactors & battle.now.engaged else 1.0)


@rule
def _gain_from_three_dice(battle: Battle, i: int, risk: float) -> float:
    """Over the better of rolling one die and not rolling at all."""
    one, two = battle.mind.one_action[i], battle.mind.two_actions[i]
    return _ONE * one + _MORE * two - 1.5 * risk - 0.5 * max(0.0, one - risk)


@rule
def _worth_motivating(battle: Battle, side: int, keen: int, at_stake: float, risk: float) -> int:
    """The group that gains most from Motivation, if that is worth a point of Chi; or nobody."""
    if keen == 0 or spare_chi(battle, battle.models[lowest(keen)]) == 0:
        return 0
    mind, group, gain = battle.mind, 0, -risk
    for _ in range(min(battle.rules.motivated_extras, count(keen))):
        best, best_gain = NOBODY, -1e9
        for i in members(keen & ~group):
            motivated = _ONE_MOTIVATED * mind.one_action[i] + _MORE_MOTIVATED * mind.two_actions[i]
            if motivated - 0.5 * max(0.0, mind.one_action[i] - risk) > best_gain:
                best, best_gain = i, motivated - 0.5 * max(0.0, mind.one_action[i] - risk)
        group |= 1 << best
        gain += best_gain
        at_stake -= 0.5 * max(0.0, mind.one_action[best] - risk)
    gain -= _TURNOVER_MOTIVATED * at_stake
    return group if gain > battle.sides[side].policy.chi_worth else 0
