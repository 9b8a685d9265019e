"""Yin-Yang Imbalance: 1 Chi trades Q for C, until he is Knocked Down, Staggering or out.

Rulings: it does not stack, and cannot be given up. The gain is a modifier, so it adds no shots to a
Hail of Fire, and does not put off Staggering.
"""

from sim.engine.jit import rule
from sim.games.kungfu.board.status import among
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Trait


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    return model.gifts.imbalance == 0 and not among(
        model, battle.now.knocked_down | battle.now.staggering
    )


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    model.gifts.imbalance = battle.rules.trait_amount[Trait.YIN_YANG_IMBALANCE]


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """The Q is lost for good, so only for a duel with a Protagonist."""
    duel = model.touching & battle.now.protagonists != 0
    return Wish(1.0 if duel and budget.actions > 0 and not budget.foresee else 0.0)


POWER = Power(Trait.YIN_YANG_IMBALANCE, _may_use, _use, _advice, chi=True)
