"""Transfix: 1 Chi, an action and a contest of Q leave a model in sight within Medium helpless.

It lasts until the victim spends two actions, or the caster falls. Ruling: a tied contest fails.
"""

from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.chi import chi_price
from sim.games.kungfu.board.conditions import set_free, transfix
from sim.games.kungfu.board.journal import note
from sim.games.kungfu.board.odds import worth
from sim.games.kungfu.board.rolls import q_contest, quality
from sim.games.kungfu.board.sight import has_line_of_sight, seen_enemies
from sim.games.kungfu.board.status import among, helpless, is_protagonist, is_within, near
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.log_terms import Note
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Stick, Trait


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    target = battle.models[order.target]
    if among(target, battle.now.transfixed | battle.now.swords):
        return False
    in_range = is_within(battle, model, target, battle.rules.sticks[Stick.MEDIUM])
    return in_range and has_line_of_sight(battle, model, target)


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    fighters = 1 << order.target | battle.models[order.target].touching
    for i in members(fighters & ~battle.now.transfixed & ~battle.now.swords):
        target = battle.models[i]
        if q_contest(battle, model, target, Trait.TRANSFIX) > 0:
            transfix(battle, target)
            model.gifts.spellbound |= target.bit
            note(battle, target, Note.TRANSFIXED)


@rare_rule
def on_fall(battle: Battle, model: Model) -> None:
    for i in members(model.gifts.spellbound & ~battle.now.hanging):
        set_free(battle, battle.models[i])
    model.gifts.spellbound = 0


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    best = Wish()
    targets = seen_enemies(battle, model) & ~helpless(battle) & ~battle.now.swords
    for i in members(near(battle, model, targets, battle.rules.sticks[Stick.MEDIUM])):
        target = battle.models[i]
        contest = 0.27 + 0.21 * (quality(target) - quality(model))
        prize = worth(battle, model, target) * (0.25 if is_protagonist(target) else 0.7)
        gain = contest * prize - usual - chi_price(battle, model)
        if gain > best.gain:
            best = Wish(gain, i)
    return best


POWER = Power(
    Trait.TRANSFIX,
    _may_use,
    _use,
    _advice,
    actions=1,
    chi=True,
    spell=True,
    unengaged=True,
    targeted=True,
)
