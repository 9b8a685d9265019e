"""Entangle: a ranged attack within Short, even from hand-to-hand, with one effect of its own list.

For 1 point it trips or disarms; for 2 it snatches a weapon, strangles an Extra or ties the target
up; for 3 it pulls him into a Free Hack. A target who wins by 4 may haul the entangler in.
Rulings: our copy has lost the costs of tying and pulling, so those are ours. The tied are as
helpless as the Transfixed. Cast into hand-to-hand, it also attacks everyone else who touches the
target. One who is held in a Grapple cannot use it.
"""

from sim.engine.bitsets import members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.conditions import transfix
from sim.games.kungfu.board.journal import log_place
from sim.games.kungfu.board.odds import chance, worth
from sim.games.kungfu.board.placing import place, spot_against
from sim.games.kungfu.board.sight import has_line_of_sight, seen_enemies
from sim.games.kungfu.board.status import (
    among,
    has,
    helpless,
    is_held,
    is_protagonist,
    is_within,
    near,
)
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import NO_RULE, Blow, Effect, Rule, Stick, Trait, Weapon

_COSTS = (
    (int(Effect.KNOCK_DOWN), 1),
    (int(Effect.DISARM_SHORT), 1),
    (int(Effect.GRAB_WEAPON), 2),
    (int(Effect.KNOCK_OUT), 2),
)


@rule
def in_range(battle: Battle, model: Model, order: Order) -> bool:
    target = battle.models[order.target]
    close = is_within(battle, model, target, battle.rules.sticks[Stick.SHORT])
    if not close or among(target, battle.now.in_sanctuary) or is_held(battle, model):
        return False
    return has_line_of_sight(battle, model, target)


@rule
def lash(battle: Battle, model: Model, order: Order) -> None:
    for i in members(battle.models[order.target].touching & ~model.bit):
        queue(battle, Attack(Blow.STRAY_SHOT, model.id, i, 0, NO_RULE, Weapon.LASH))
    queue(
        battle,
        Attack(Blow.SHOT, model.id, order.target, order.effort, Rule.AIMED_SHOT, Weapon.LASH),
    )


@rare_rule
def allowed(battle: Battle, winner: Model, loser: Model, margin: int, affordable: int) -> int:
    effects = affordable & only_if(not among(loser, battle.now.transfixed), 1 << Effect.TIE_UP)
    if loser.stature <= winner.stature and can_be_pulled(battle, loser, winner):
        effects |= affordable & 1 << Effect.PULL_IN
    for effect, cost in _COSTS:
        effects |= only_if(cost <= margin, 1 << effect)
    return effects


@rare_rule
def can_be_pulled(battle: Battle, model: Model, puller: Model) -> bool:
    fixed = battle.now.in_stance | battle.now.hanging | battle.scene.trapped | battle.scene.choking
    if among(model, puller.touching | fixed) or model.held_by:
        return False
    return model.roof == puller.roof and spot_against(battle, model, puller, model.x, model.y)[0]


@rare_rule
def inflict(battle: Battle, winner: Model, loser: Model, effect: int) -> None:
    if effect == Effect.TIE_UP:
        transfix(battle, loser)
        battle.now.entangled |= loser.bit
        return
    _, x, y = spot_against(battle, loser, winner, loser.x, loser.y)
    place(battle, loser, x, y)
    log_place(battle, Event.PUSHED, loser, x, y)
    if effect == Effect.PULL_IN:
        queue(battle, Attack(Blow.FREE_HACK, winner.id, loser.id))


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """It risks nothing, unlike an exchange, and tying a Protagonist up is worth a Wound."""
    best = Wish()
    actions = budget.actions - budget.haste
    effort = (
        0 if is_protagonist(model) or among(model, battle.now.distracted) else min(actions - 1, 1)
    )
    targets = seen_enemies(battle, model) & ~helpless(battle) & ~battle.now.swords
    for i in members(near(battle, model, targets, battle.rules.sticks[Stick.SHORT])):
        target = battle.models[i]
        lead = model.c + effort - target.c - (2 if has(battle, target, Trait.SUPERNATURAL) else 0)
        prize = worth(battle, model, target) / (target.c + 2 if is_protagonist(target) else 1)
        gain = chance(lead, 2) * prize - usual * (1 + effort + budget.haste)
        if gain > best.gain:
            best = Wish(gain, i, effort=max(effort, 0))
    return best


POWER = Power(
    Trait.ENTANGLE,
    in_range,
    lash,
    _advice,
    actions=1,
    ranged=True,
    attack=True,
    targeted=True,
    aimed=True,
)
