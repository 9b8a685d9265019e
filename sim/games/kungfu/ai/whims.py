"""The random player, who can make any legal choice."""

from sim.engine.bitsets import bits, count, holds, lowest, only_if
from sim.engine.dice import any_of, below, between, direction
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.ai.calls import Call, roll_for
from sim.games.kungfu.board.choices import whim
from sim.games.kungfu.board.status import closest_to, enemies, most_effort, near, ready_guns
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.hooks import powers
from sim.games.kungfu.referee import orders
from sim.games.kungfu.referee.activations import (
    ACTIVATION_DICE,
    beyond_motivation,
    is_free_action,
    may_be_rolled_for,
    may_motivate,
    most_dice,
)
from sim.games.kungfu.referee.gun_fu import targets_of
from sim.games.kungfu.referee.strides import reach_of
from sim.games.kungfu.scenario_terms import FREE_DEEDS, ROLLED_DEEDS
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import (
    FREE_ACTIONS,
    NOBODY,
    ROLLED_ACTIONS,
    STUNTS,
    Action,
    Stick,
    Trait,
)
from sim.games.kungfu.traits import flying_sword, healing

_SHOTS = bits(Action.SHOOT, Action.HAIL)
_DEEDS = bits(Action.DEED, Action.FREE_DEED)
_CURES = bits(*healing.Cure)


@rare_rule
def next_call(battle: Battle, side: int) -> Call:
    waiting = battle.now.waiting & battle.now.in_play
    dice, stream = battle.dice, whim(battle.models[lowest(waiting)])
    if below(dice, stream, count(waiting) + 1) == 0:
        return roll_for(0, 0)
    model = battle.models[any_of(dice, stream, waiting)]
    rollable = may_be_rolled_for(battle)
    if below(dice, stream, 3) == 0 or not rollable & model.bit:
        order = _legal_order(battle, model, FREE_ACTIONS, True)
        if order.action != Action.DONE:
            return Call(model.bit, 0, False, order)
    if not rollable & model.bit:
        return roll_for(0, 0)
    rolled = 1 + below(dice, stream, most_dice(battle, model, False))
    extras = rollable & ~beyond_motivation(battle)
    if extras & model.bit and may_motivate(battle) and below(dice, stream, 8) == 0:
        group = model.bit
        for _ in range(below(dice, stream, battle.rules.motivated_extras)):
            group |= 1 << any_of(dice, stream, extras)
        return Call(group, min(rolled, ACTIVATION_DICE), True, Order(Action.DONE))
    return roll_for(model.bit, rolled)


@rare_rule
def next_order(battle: Battle, model: Model) -> Order:
    return _legal_order(battle, model, ROLLED_ACTIONS, False)


@rule
def _legal_order(battle: Battle, model: Model, actions: int, free: bool) -> Order:
    """Try the kinds of action in a random order, each with random particulars."""
    actions &= ~only_if(not battle.scene.on, _DEEDS)
    while actions:
        action = any_of(battle.dice, whim(model), actions)
        actions &= ~(1 << action)
        order = _particulars(battle, model, action)
        if battle.scene.on and holds(_DEEDS, action):
            order = _any_deed(battle, model, order)
        if free and is_free_action(battle, model, order):
            return order
        if action == Action.DONE and battle.act.actions == 0:
            break
        if action == Action.DONE and below(battle.dice, whim(model), 4) == 0:
            break
        if not free and orders.actions_needed(battle, model, order) <= battle.act.actions:
            return order
    return Order(Action.DONE)


@rare_rule
def _any_deed(battle: Battle, model: Model, order: Order) -> Order:
    """Few deeds are possible at any one spot, so each is tried."""
    free = order.action == Action.FREE_DEED
    deeds = FREE_DEEDS if free else ROLLED_DEEDS
    while deeds:
        deed = any_of(battle.dice, whim(model), deeds)
        deeds &= ~(1 << deed)
        order = Order(order.action, order.target, deed, 0, order.x, order.y)
        if free and is_free_action(battle, model, order):
            break
        if not free and orders.actions_needed(battle, model, order) <= battle.act.actions:
            break
    return order


@rule
def _particulars(battle: Battle, model: Model, action: int) -> Order:
    dice, stream = battle.dice, whim(model)
    means = any_of(dice, stream, _means_for(battle, model, action))
    if action == Action.USE_TRAIT:
        means = _any_power(battle, model)
    target = any_of(dice, stream, _targets_for(battle, model, action, means))
    most = min(battle.act.actions, most_effort(battle, model) + 1)
    effortful = (
        action == Action.STRIKE
        or action == Action.SHOOT
        or (action == Action.USE_TRAIT and below(dice, stream, 3) == 0)
    )
    effort = below(dice, stream, most) if effortful else 0
    reach = reach_of(battle, Stick.LONG) * (3 if action == Action.USE_TRAIT else 1)
    x, y = _point_near(battle, model, model.x, model.y, reach)
    if holds(STUNTS, action):
        x, y = _point_near(
            battle,
            model,
            model.x,
            model.y,
            reach * 0.5 if action == Action.SWING else 3 * battle.rules.base_cm,
        )
    if (
        action == Action.MOVE
        and below(dice, stream, 4) == 0
        and movement_hooks.may_float(battle, model)
    ):
        means = Trait.LEVITATION
    if means == Trait.SACRIFICE and action == Action.USE_TRAIT:
        y = float(below(dice, stream, 2))
    then_x, then_y = _point_near(battle, model, x, y, reach)
    jump, bend = below(dice, stream, 2) == 0, below(dice, stream, 8) == 0
    return Order(action, target, means, effort, x, y, jump, bend, then_x, then_y)


@rule
def _point_near(
    battle: Battle, model: Model, x: float, y: float, reach: float
) -> tuple[float, float]:
    """Anywhere within reach, or as often the closest enemy, whom chance would seldom find."""
    if below(battle.dice, whim(model), 2) == 0:
        foe = battle.models[closest_to(battle, model, enemies(battle, model))]
        return foe.x, foe.y
    dx, dy = direction(battle.dice, whim(model))
    length, table = between(battle.dice, whim(model), 0.0, reach), battle.rules.table_cm
    return min(max(x + dx * length, 0.0), table), min(max(y + dy * length, 0.0), table)


@rule
def _means_for(battle: Battle, model: Model, action: int) -> int:
    if holds(_SHOTS, action) or action == Action.MOVE_AND_FIRE:
        return ready_guns(model)
    if action == Action.BREAK:
        return model.beside
    if action == Action.HEAL:
        return _CURES
    if action == Action.UNJAM or action == Action.REPAIR:
        return model.jammed | model.faulty
    return model.dropped if action == Action.PICK_UP else 0


@rule
def _targets_for(battle: Battle, model: Model, action: int, means: int) -> int:
    if holds(_SHOTS, action):
        return targets_of(battle, model, means).lawful
    if action == Action.FINISH_OFF:
        return orders.foes_to_finish(battle, model)
    if action == Action.REVIVE:
        return orders.friends_to_revive(battle, model)
    if action == Action.BREAK_CUFFS:
        return orders.cuffs_at_hand(battle, model)
    if action == Action.THROW:
        return model.holding | flying_sword.lying_at_hand(battle, model)
    if action == Action.HELP:
        return orders.friends_to_help(battle, model)
    if action == Action.HEAL:
        return healing.patients(battle, model)
    if action == Action.USE_TRAIT or action == Action.SWING or action == Action.DEED:
        # Most traits reach only a little way, and a few want a friend or nobody.
        close = near(battle, model, battle.now.in_play, battle.rules.sticks[Stick.MEDIUM])
        return (model.touching, close, battle.now.in_play, 0)[below(battle.dice, whim(model), 4)]
    return model.touching if action == Action.STRIKE or action == Action.WALL_WALK else 0


@rule
def _any_power(battle: Battle, model: Model) -> int:
    row = any_of(battle.dice, whim(model), model.powers)
    return int(powers.TRAITS[row]) if row >= 0 else NOBODY
