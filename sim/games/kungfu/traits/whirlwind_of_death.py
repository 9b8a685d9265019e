"""Whirlwind of Death: 1 Chi and one action attack everyone adjacent, friends too, with a bonus."""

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
    bonus = battle.rules.trait_amount[Trait.WHIRLWIND_OF_DEATH]
    for i in members(model.touching | model.shoulders & battle.now.in_play):
        queue(battle, Attack(Blow.STRIKE, model.id, i, bonus, Trait.WHIRLWIND_OF_DEATH))


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """Against several enemies, or to put a last action's weight behind a blow at a Protagonist."""
    if not model.touching or model.shoulders & battle.now.in_play or budget.dash:
        return Wish()
    duel = model.touching & battle.now.protagonists != 0 and budget.actions == 1
    worthwhile = count(model.touching) >= 2 or duel
    return Wish(1.0 if worthwhile and spare_chi(battle, model) else 0.0)


POWER = Power(Trait.WHIRLWIND_OF_DEATH, _may_use, _use, _advice, actions=1, chi=True, attack=True)
