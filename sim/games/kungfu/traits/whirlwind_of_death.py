"""Whirlwind of Death: 1 Chi and one action attack everyone adjacent, friends too, with a bonus."""

from sim.engine.bitsets import count, members
from sim.engine.jit import rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.chi import pay_for_chi_power, spare_chi
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import Blow, Trait


@rule
def use(battle: Battle, model: Model) -> None:
    pay_for_chi_power(battle, model, Trait.WHIRLWIND_OF_DEATH)
    bonus = battle.rules.trait_amount[Trait.WHIRLWIND_OF_DEATH]
    for i in members(model.touching | model.shoulders & battle.now.in_play):
        queue(battle, Attack(Blow.STRIKE, model.id, i, bonus, Trait.WHIRLWIND_OF_DEATH))


@rule
def is_advised(battle: Battle, model: Model, actions: int) -> bool:
    """Against several enemies, or to put a last action's weight behind a blow at a Protagonist."""
    if model.shoulders & battle.now.in_play:
        return False
    duel = model.touching & battle.now.protagonists != 0 and actions == 1
    return (count(model.touching) >= 2 or duel) and spare_chi(battle, model.side) > 0
