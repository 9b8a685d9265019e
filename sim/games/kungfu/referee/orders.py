"""Whether an order is legal, and how many actions it takes ("Actions", "Free Actions")."""

from sim.engine.bitsets import count, holds, lowest, members
from sim.engine.jit import rule
from sim.engine.plane import distance
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import (
    CONTACT_CM,
    among,
    friends,
    helpless,
    in_play,
    is_held,
    is_protagonist,
    near,
    protagonists_of,
)
from sim.games.kungfu.hooks import combat as combat_hooks
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.hooks import powers
from sim.games.kungfu.referee.gun_fu import targets_of
from sim.games.kungfu.referee.strides import can_leap, crawls, may_land, may_walk
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action, Stick
from sim.games.kungfu.traits.weapons import hail_shots

ILLEGAL = 99
ACTIVATION_DICE = 3
MOST_BANKED_DICE = 3
_MOST_EFFORT = 5  # where the book's tables end
_RECOVERY_ACTIONS = 2
_CRAWLING_ACTIONS = 2


@rule
def actions_needed(battle: Battle, model: Model, order: Order) -> int:
    """For an order in a rolled activation or a Reaction. ILLEGAL if it cannot be given."""
    if not in_play(battle, model):
        return ILLEGAL
    if among(model, battle.now.transfixed) and order.action != Action.RECOVER:
        return ILLEGAL
    if order.action == Action.MOVE:
        return _move_cost(battle, model, order)
    if order.action == Action.STRIKE:
        cost = _strike_cost(battle, model, order)
    elif order.action == Action.SHOOT or order.action == Action.HAIL:
        cost = _shot_cost(battle, model, order)
    elif order.action == Action.USE_TRAIT:
        cost = _trait_cost(battle, model, order)
        if cost == 0:
            return 0
    elif order.action == Action.RECOVER:
        dazed = among(model, battle.now.transfixed | battle.now.blinded)
        cost = _RECOVERY_ACTIONS if dazed else ILLEGAL
    else:
        cost = 1 if _may_do(battle, model, order) else ILLEGAL
    return cost + (1 if model.footing.owes_stick else 0)


@rule
def _move_cost(battle: Battle, model: Model, order: Order) -> int:
    if not may_walk(battle, model):
        return ILLEGAL
    if order.bend and not movement_hooks.may_bend_move(battle, model):
        return ILLEGAL
    return _CRAWLING_ACTIONS if crawls(model) else 1


@rule
def may_attack(battle: Battle, model: Model) -> bool:
    if among(model, helpless(battle)):
        return False
    return battle.act.attacks == 0 or may_attack_again(battle, model)


@rule
def may_attack_again(battle: Battle, model: Model) -> bool:
    return is_protagonist(model) and battle.rulings.repeat_attacks


@rule
def most_effort(battle: Battle, model: Model) -> int:
    """The most extra actions that may go into one attack."""
    return _MOST_EFFORT if is_protagonist(model) else battle.rules.extra_effort


@rule
def may_aim(battle: Battle, model: Model) -> bool:
    return not among(model, battle.now.distracted)


@rule
def may_hail(battle: Battle, model: Model, weapon: int) -> bool:
    allowed = is_protagonist(model) or battle.rulings.extras_may_hail
    return allowed and hail_shots(battle, model, weapon) > 0


@rule
def foes_at_hand(battle: Battle, model: Model) -> int:
    return model.touching & ~combat_hooks.untouchable(battle, model)


@rule
def _strike_cost(battle: Battle, model: Model, order: Order) -> int:
    if order.target < 0 or not holds(foes_at_hand(battle, model), order.target):
        return ILLEGAL
    if not may_attack(battle, model) or not 0 <= order.effort <= most_effort(battle, model):
        return ILLEGAL
    return order.effort + (0 if holds(battle.act.dash, order.target) else 1)


@rule
def _shot_cost(battle: Battle, model: Model, order: Order) -> int:
    if order.target < 0 or not may_attack(battle, model):
        return ILLEGAL
    if not holds(targets_of(battle, model, order.means).lawful, order.target):
        return ILLEGAL
    haste = 1 if battle.act.reacting else 0
    if order.action == Action.HAIL:
        fine = order.effort == 0 and may_hail(battle, model, order.means)
        return battle.rules.hail_actions + haste if fine else ILLEGAL
    most = most_effort(battle, model) if may_aim(battle, model) else 0
    return 1 + haste + order.effort if 0 <= order.effort <= most else ILLEGAL


@rule
def _trait_cost(battle: Battle, model: Model, order: Order) -> int:
    trait = order.means
    if not powers.may_use(battle, model, order):
        return ILLEGAL
    if powers.is_attack(battle, trait) and not may_attack(battle, model):
        return ILLEGAL
    if not powers.is_ranged(trait):
        return powers.actions_for(trait)
    if among(model, helpless(battle) | battle.now.blinded):
        return ILLEGAL
    return powers.actions_for(trait) + (1 if battle.act.reacting else 0)


@rule
def _may_do(battle: Battle, model: Model, order: Order) -> bool:
    """The remaining orders, which take one action each."""
    action = order.action
    if action == Action.LEAP:
        return can_leap(battle, model) and may_land(battle, model, order.x, order.y)
    if action == Action.STAND_UP:
        return among(model, battle.now.knocked_down & ~battle.now.groggy) and not crawls(model)
    if action == Action.THROW:
        return model.holding != 0 and is_held(battle, battle.models[lowest(model.holding)])
    if action == Action.UNJAM:
        return order.means >= 0 and holds(model.jammed, order.means)
    if action == Action.FINISH_OFF:
        return order.target >= 0 and holds(foes_to_finish(battle, model), order.target)
    if action == Action.BREAK_CUFFS:
        return order.target >= 0 and holds(cuffs_at_hand(battle, model), order.target)
    return False


@rule
def _bodies_at_hand(battle: Battle, model: Model, side: int) -> int:
    if among(model, helpless(battle)):
        return 0
    return near(battle, model, battle.now.knocked_out & battle.sides[side].everyone, CONTACT_CM)


@rule
def foes_to_finish(battle: Battle, model: Model) -> int:
    return _bodies_at_hand(battle, model, 1 - model.side)


@rule
def friends_to_revive(battle: Battle, model: Model) -> int:
    return 0 if model.touching else _bodies_at_hand(battle, model, model.side)


@rule
def cuffs_at_hand(battle: Battle, model: Model) -> int:
    """Whose handcuffs the model may try to break."""
    if among(model, battle.now.handcuffed):
        return model.bit & battle.now.protagonists & ~battle.now.cuffed_for_good
    return near(battle, model, friends(battle, model) & battle.now.handcuffed, CONTACT_CM)


@rule
def may_move_freely(battle: Battle, model: Model) -> bool:
    """No active enemy is in sight within two Medium sticks ("Free Moves")."""
    if model.touching or not may_walk(battle, model) or crawls(model):
        return False
    active = seen_enemies(battle, model) & ~battle.now.handcuffed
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
    if action == Action.FREE_MOVE:
        return may_move_freely(battle, model) and _move_cost(battle, model, order) != ILLEGAL
    may_focus = is_protagonist(model) and model.touching == 0
    if action == Action.BANK_DIE:
        return may_focus and model.banked_dice < MOST_BANKED_DICE
    if action == Action.RECOVER_CHI:
        return may_focus and battle.sides[model.side].chi < battle.rules.chi_level
    if action == Action.REPAIR:
        return order.means >= 0 and holds(model.jammed | model.faulty, order.means)
    if action == Action.PICK_UP:
        return weapon_at_hand(battle, model, order.means)
    if action == Action.REVIVE:
        return order.target != NOBODY and holds(friends_to_revive(battle, model), order.target)
    return False


@rule
def may_motivate(battle: Battle, side: int) -> bool:
    """It takes Chi, and a Protagonist who is conscious and not Humbled ("Motivation")."""
    if battle.sides[side].chi > 0 and battle.rules.motivated_extras > 0:
        for i in members(protagonists_of(battle, side)):
            if battle.models[i].humbled_by == 0:
                return True
    return False


@rule
def able_to_react(battle: Battle, side: int) -> int:
    now = battle.now
    return protagonists_of(battle, side) & ~(now.done_reacting | now.transfixed | now.groggy)


@rule
def most_dice(model: Model) -> int:
    return ACTIVATION_DICE + model.banked_dice


@rule
def may_be_rolled_for(battle: Battle) -> int:
    return battle.now.waiting & battle.now.in_play & ~battle.now.groggy


@rule
def is_lawful_roll(battle: Battle, group: int, dice: int, motivated: bool) -> bool:
    if group == 0 or group & ~may_be_rolled_for(battle):
        return False
    if not 1 <= dice <= most_dice(battle.models[lowest(group)]):
        return False
    if not motivated:
        return count(group) == 1
    few_enough = count(group) <= battle.rules.motivated_extras
    return (
        few_enough and group & battle.now.protagonists == 0 and may_motivate(battle, battle.acting)
    )
