"""Fireball: 1 Chi and an action make a blast anywhere in sight. It can set clothes alight.

A model with Fireball or Water-wall that it would catch may try to counter it, by a contest of Q,
and a Water-wall that is standing stops it outright. The burning move at random and are attacked by
the fire at the end of each of their turns, until they spend two actions on it.
Rulings: it needs sight of the point. A tied contest does not counter. See also `blasts.py`.
"""

from sim.engine.bitsets import bits, members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.chi import chi_price
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.journal import count_use, note
from sim.games.kungfu.board.rolls import q_contest
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import among, enemies, has, helpless
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.log_terms import Note
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import FELLING, NOBODY, RECOILS, Blow, Effect, Trait
from sim.games.kungfu.traits import blasts

EFFECTS = FELLING | RECOILS | bits(Effect.KNOCK_DOWN, Effect.SET_ALIGHT)
_FLAMES, _SINGEING = 3, 2  # the C of the fire, on its victim and on anyone whom he holds


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    return blasts.may_aim_at(battle, model, order.x, order.y, True)


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    for i in members(blasts.caught(battle, order.x, order.y) & enemies(battle, model)):
        if _counters(battle, battle.models[i], model):
            note(battle, battle.models[i], Note.COUNTERS)
            return
    blasts.explode(battle, model, Trait.FIREBALL, order.x, order.y)


@rule
def _counters(battle: Battle, model: Model, caster: Model) -> bool:
    if among(model, battle.now.walled):
        battle.now.walled &= ~model.bit
        count_use(battle, model, Trait.WATER_WALL)
        return True
    trait = Trait.WATER_WALL if has(battle, model, Trait.WATER_WALL) else Trait.FIREBALL
    if (
        not has(battle, model, trait)
        or among(model, helpless(battle))
        or not agrees(battle, model, True)
    ):
        return False
    count_use(battle, model, trait)
    return q_contest(battle, model, caster, Trait.FIREBALL) > 0


@rare_rule
def at_turn_end(battle: Battle, model: Model) -> None:
    for i in members(model.holding):
        queue(battle, Attack(Blow.FIRE, model.id, i, _SINGEING))
    queue(battle, Attack(Blow.FIRE, model.gifts.lit_by, model.id, _FLAMES))


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    if model.touching:
        return Wish()
    best = blasts.best_point(battle, model, Trait.FIREBALL, seen_enemies(battle, model), True)
    return Wish(
        best.gain - usual * (1 + budget.haste) - chi_price(battle, model), NOBODY, best.x, best.y
    )


POWER = Power(
    Trait.FIREBALL,
    _may_use,
    _use,
    _advice,
    actions=1,
    chi=True,
    spell=True,
    unengaged=True,
    ranged=True,
    attack=True,
)
