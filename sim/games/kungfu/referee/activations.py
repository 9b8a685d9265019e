"""Who may be activated, and how ("Activation", "Free Actions", "Reactions", "Motivation")."""

from sim.engine.bitsets import bits, count, holds, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import distance
from sim.games.kungfu.board.chi import has_full_chi
from sim.games.kungfu.board.sight import has_line_of_sight, seen_enemies
from sim.games.kungfu.board.status import (
    CONTACT_CM,
    acting_models,
    among,
    helpless,
    is_forbidden,
    near,
    protagonists_of,
)
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.hooks import turn as turn_hooks
from sim.games.kungfu.player_terms import Mechanic
from sim.games.kungfu.referee.deeds import is_free_deed
from sim.games.kungfu.referee.orders import friends_to_revive, move_cost
from sim.games.kungfu.referee.strides import crawls, may_walk
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action, Stick

ACTIVATION_DICE = 3
MOST_BANKED_DICE = 3
_FOR_MOTIVATION = bits(Mechanic.CHI, Mechanic.MOTIVATION)


@rule
def may_move_freely(battle: Battle, model: Model) -> bool:
    """No active enemy is in sight within two Medium sticks ("Free Moves")."""
    if model.touching or not may_walk(battle, model) or crawls(model):
        return False
    if is_forbidden(battle, model, Mechanic.FREE_MOVES):
        return False
    active = seen_enemies(battle, model) & ~(battle.now.handcuffed | battle.scene.civilians)
    return near(battle, model, active, 2 * battle.rules.sticks[Stick.MEDIUM]) == 0


@rule
def weapon_at_hand(battle: Battle, model: Model, weapon: int) -> bool:
    if weapon < 0 or not holds(model.dropped, weapon) or among(model, helpless(battle)):
        return False
    drops = battle.drops[model.id]
    away = distance(model.x, model.y, drops.x[weapon], drops.y[weapon])
    return away <= battle.rules.base_cm * 0.5 + CONTACT_CM


@rule
def is_free_action(battle: Battle, model: Model, order: Order) -> bool:
    """Whether the order may be given in place of rolling for activation."""
    action = order.action
    if not among(model, battle.now.waiting & battle.now.in_play & ~battle.now.transfixed):
        return False
    if among(model, battle.now.groggy):
        return action == Action.GET_UP
    if among(model, battle.now.greedy):
        return False
    if action == Action.HEAL:
        return turn_hooks.may_heal(battle, model, order)
    if action == Action.FREE_MOVE:
        return may_move_freely(battle, model) and move_cost(battle, model, order) != ILLEGAL
    if battle.scene.on and action == Action.FREE_DEED:
        return is_free_deed(battle, model, order)
    may_focus = among(model, battle.now.protagonists) and model.touching == 0
    may_focus = may_focus and not is_forbidden(battle, model, Mechanic.FOCUSING)
    if action == Action.BANK_DIE:
        return may_focus and model.banked_dice < MOST_BANKED_DICE
    if action == Action.RECOVER_CHI:
        return may_focus and not has_full_chi(battle, model)
    if action == Action.REPAIR:
        return order.means >= 0 and holds(model.jammed | model.faulty, order.means)
    if action == Action.PICK_UP:
        return weapon_at_hand(battle, model, order.means)
    if action == Action.REVIVE:
        return order.target != NOBODY and holds(friends_to_revive(battle, model), order.target)
    return False


@rule
def may_motivate(battle: Battle) -> bool:
    """It takes Chi, and a Protagonist who is conscious and not Humbled ("Motivation")."""
    if battle.sides[battle.acting].forbidden & _FOR_MOTIVATION:
        return False
    if battle.players[battle.acting_player].chi > 0 and battle.rules.motivated_extras > 0:
        for i in members(_leaders(battle)):
            if battle.models[i].humbled_by == 0:
                return True
    return False


@rule
def _leaders(battle: Battle) -> int:
    return acting_models(battle) & battle.now.in_play & battle.now.protagonists


@rule
def beyond_motivation(battle: Battle) -> int:
    now = battle.now
    unmoved = now.protagonists | now.swords | battle.scene.vips
    return (
        unmoved | _out_of_sight(battle, battle.scene.civilians & now.waiting)
        if battle.scene.civilians
        else unmoved
    )


@rare_rule
def _out_of_sight(battle: Battle, civilians: int) -> int:
    for i in members(civilians):
        for j in members(_leaders(battle)):
            seen = has_line_of_sight(battle, battle.models[j], battle.models[i])
            civilians &= ~only_if(seen, 1 << i)
    return civilians


@rule
def able_to_react(battle: Battle, side: int) -> int:
    if holds(battle.sides[side].forbidden, Mechanic.REACTIONS):
        return 0
    now = battle.now
    return protagonists_of(battle, side) & ~(
        now.done_reacting | now.transfixed | now.groggy | turn_hooks.too_slow_to_react(battle)
    )


@rule
def most_dice(battle: Battle, model: Model, motivated: bool) -> int:
    if is_forbidden(battle, model, Mechanic.EXTRA_DICE):
        return 1
    return ACTIVATION_DICE + (0 if motivated else model.banked_dice)


@rule
def may_be_rolled_for(battle: Battle) -> int:
    return battle.now.waiting & battle.now.in_play & ~battle.now.groggy & ~battle.now.slumped


@rule
def is_lawful_roll(battle: Battle, group: int, dice: int, motivated: bool) -> bool:
    if group == 0 or group & ~may_be_rolled_for(battle):
        return False
    if not 1 <= dice <= most_dice(battle, battle.models[lowest(group)], motivated):
        return False
    if not motivated:
        return count(group) == 1
    few_enough = count(group) <= battle.rules.motivated_extras
    return few_enough and group & beyond_motivation(battle) == 0 and may_motivate(battle)
