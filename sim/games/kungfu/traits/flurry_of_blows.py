"""Flurry of Blows: 1 Chi and one action attack every adjacent enemy, without being outnumbered."""

from sim.engine.bitsets import count, members
from sim.engine.jit import rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.chi import spare_chi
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
    """When there are more enemies at hand than actions to spend on them."""
    foes = count(model.touching)
    crowded = foes >= max(2, budget.actions) and not budget.dash
    return Wish(1.0 if crowded and spare_chi(battle, model) else 0.0)


POWER = Power(Trait.FLURRY_OF_BLOWS, _may_use, _use, _advice, actions=1, chi=True, attack=True)
