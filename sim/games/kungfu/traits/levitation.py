"""Levitation: one move of Medium that ignores difficult ground, and then no other that turn.

Being Knocked Down, Distracted, Stunned or Staggering grounds him until he spends an action.
Ruling: he starts the match levitating, and may always choose to walk instead.
"""

from sim.engine.jit import rule
from sim.games.kungfu.board.status import among, has
from sim.games.kungfu.board.wishes import Budget, Power, Wish, is_winding_down
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Trait


@rule
def may_levitate(battle: Battle, model: Model) -> bool:
    if not has(battle, model, Trait.LEVITATION) or among(
        model, battle.now.grounded | battle.scene.encumbered
    ):
        return False
    return not model.footing.moved and model.limps < 2


@rule
def _may_rise(battle: Battle, model: Model, order: Order) -> bool:
    return among(model, battle.now.grounded & ~battle.now.knocked_down)


@rule
def _rise(battle: Battle, model: Model, order: Order) -> None:
    battle.now.grounded &= ~model.bit


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    return Wish(0.1 if is_winding_down(budget, usual) else 0.0)


POWER = Power(Trait.LEVITATION, _may_rise, _rise, _advice, actions=1)
