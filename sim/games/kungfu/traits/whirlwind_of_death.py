"""Whirlwind of Death: 1 Chi and one action attack everyone adjacent, friends too, with a bonus."""

from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.chi import chi_price
from sim.games.kungfu.board.odds import harm_to_all
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import Blow, Trait


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    return model.touching != 0


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    bonus = battle.rules.trait_amount[Trait.WHIRLWIND_OF_DEATH]
    for i in members(model.touching | model.shoulders & battle.now.in_play):
        queue(battle, Attack(Blow.STRIKE, model.id, i, bonus, Trait.WHIRLWIND_OF_DEATH))


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    if not model.touching or budget.dash:
        return Wish()
    victims = model.touching | model.shoulders & battle.now.in_play
    gain = harm_to_all(battle, model, victims, battle.rules.trait_amount[Trait.WHIRLWIND_OF_DEATH])
    return Wish(gain - usual - chi_price(battle, model))


POWER = Power(Trait.WHIRLWIND_OF_DEATH, _may_use, _use, _advice, actions=1, chi=True, attack=True)
