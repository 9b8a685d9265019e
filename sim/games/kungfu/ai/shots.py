"""Whom to shoot at, and how."""

from sim.engine.bitsets import holds, lowest, members
from sim.engine.jit import rule
from sim.games.kungfu.ai.intents import Intent
from sim.games.kungfu.board.odds import chance, harm, urgency
from sim.games.kungfu.board.status import among, may_aim, most_effort, ready_guns, side_of
from sim.games.kungfu.board.wishes import Budget
from sim.games.kungfu.hooks import combat as hooks
from sim.games.kungfu.hooks import outcomes as outcome_hooks
from sim.games.kungfu.referee.gun_fu import Targets, shot_bonus, targets_of
from sim.games.kungfu.referee.orders import may_attack_again, may_hail
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import NO_RULE, NOBODY, Action, Blow, Effect
from sim.games.kungfu.traits.weapons import hail_shots


@rule
def best_shot(battle: Battle, model: Model, budget: Budget) -> Intent:
    weapon, actions, haste = lowest(ready_guns(model)), budget.actions, budget.haste
    if actions <= haste or not budget.may_attack:
        return Intent(Action.DONE)
    targets = targets_of(battle, model, weapon)
    if targets.lawful == 0:
        return Intent(Action.DONE)
    i, lead, single = _best_target(battle, model, weapon, targets, Blow.SHOT)
    target = battle.models[i]
    effort, worth = _aimed(battle, model, target, lead, single, actions, haste)
    more = (
        _aimed(battle, model, target, lead, single, actions + 1, haste)[1]
        if budget.foresee
        else 0.0
    )
    cost = battle.rules.hail_actions + haste
    if actions + (1 if budget.foresee else 0) >= cost and may_hail(battle, model, weapon):
        # A Hail that is only foreseen needs no more than a rough worth, so one target will do.
        considered = targets if actions >= cost else Targets(target.bit, targets.covered)
        first, hail = _hail(battle, model, weapon, considered)
        more = max(more, hail)
        if may_attack_again(battle, model) and actions >= cost:
            hail = hail * (actions // cost) + single * (actions % cost // (1 + haste))
        if actions >= cost and hail > max(worth, 0.0):
            return Intent(Action.HAIL, hail, max(more, hail), first, weapon)
    if worth <= 0.0:
        return Intent(Action.DONE, 0.0, more)
    return Intent(Action.SHOOT, worth, more, i, weapon, effort)


@rule
def _aimed(
    battle: Battle, model: Model, target: Model, lead: int, single: float, actions: int, haste: int
) -> tuple[int, float]:
    """The better of one well-aimed shot and as many snap shots as there are actions for."""
    snap = single * (actions // (1 + haste) if may_attack_again(battle, model) else 1)
    effort = min(actions - 1 - haste, most_effort(battle, model)) if may_aim(battle, model) else 0
    if effort == 0:
        return 0, snap
    aimed = (
        single + _worth(battle, model, target, lead + effort) - _worth(battle, model, target, lead)
    )
    return (effort, aimed) if aimed >= snap else (0, snap)


@rule
def _hail(battle: Battle, model: Model, weapon: int, targets: Targets) -> tuple[int, float]:
    first, _, each = _best_target(battle, model, weapon, targets, Blow.HAIL_SHOT)
    return first, each * hail_shots(battle, model, weapon) * side_of(
        battle, model
    ).policy.hail_share


@rule
def next_target(battle: Battle, model: Model, weapon: int, targets: Targets, blow: int) -> int:
    if targets.lawful & targets.lawful - 1 == 0:
        return lowest(targets.lawful)
    return _best_target(battle, model, weapon, targets, blow)[0]


@rule
def _best_target(
    battle: Battle, model: Model, weapon: int, targets: Targets, blow: int
) -> tuple[int, int, float]:
    """The target, the lead over it once its protection is taken off, and one shot's worth."""
    best, best_lead, best_worth = NOBODY, 0, -1e9
    for i in members(targets.lawful):
        target = battle.models[i]
        attack = Attack(blow, model.id, i, 0, NO_RULE, weapon)
        lead = model.c - target.c + shot_bonus(battle, attack, holds(targets.covered, i), False)
        lead -= outcome_hooks.protection(battle, blow, target, False)
        worth = _worth(battle, model, target, lead)
        for j in members(hooks.also_in_the_line(battle, model, target, weapon)):
            bystander = battle.models[j]
            loss = harm(battle, model, bystander, model.c - bystander.c, 0)
            worth += -loss if bystander.side == model.side else loss
        if worth > best_worth:
            best, best_lead, best_worth = i, lead, worth
    return best, best_lead, best_worth


@rule
def _worth(battle: Battle, model: Model, target: Model, lead: int) -> float:
    if among(target, battle.now.swords):
        return 0.1
    if battle.scene.on and among(target, battle.mind.wanted_alive):
        return -1.0
    jam = side_of(battle, model).policy.jam_share * model.points
    mishap = chance(-lead, battle.rules.effect_cost[Effect.JAM]) * jam
    return harm(battle, model, target, lead, 0) * urgency(battle, target) - mishap
