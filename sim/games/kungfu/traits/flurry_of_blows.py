"""Flurry of Blows: 1 Chi and one action attack every adjacent enemy, without being outnumbered."""

from sim.engine.bitsets import count, members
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
    for i in members(model.touching):
        queue(battle, Attack(Blow.STRIKE, model.id, i, 0, Trait.FLURRY_OF_BLOWS))


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    if count(model.touching) < 2 or budget.dash:
        return Wish()
    return Wish(harm_to_all(battle, model, model.touching, 0) - usual - chi_price(battle, model))


POWER = Power(Trait.FLURRY_OF_BLOWS, _may_use, _use, _advice, actions=1, chi=True, attack=True)
