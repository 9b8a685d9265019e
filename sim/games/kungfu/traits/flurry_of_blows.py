"""Flurry of Blows: 1 Chi and one action attack every adjacent enemy, without being outnumbered."""

from sim.engine.bitsets import count, members
from sim.engine.jit import rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.chi import pay_for_chi_power, spare_chi
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import Blow, Trait


@rule
def use(battle: Battle, model: Model) -> None:
    pay_for_chi_power(battle, model, Trait.FLURRY_OF_BLOWS)
    for i in members(model.touching):
        queue(battle, Attack(Blow.STRIKE, model.id, i, 0, Trait.FLURRY_OF_BLOWS))


@rule
def is_advised(battle: Battle, model: Model, actions: int) -> bool:
    """When there are more enemies at hand than actions to spend on them."""
    foes = count(model.touching)
    return foes >= 2 and foes >= actions and spare_chi(battle, model.side) > 0
