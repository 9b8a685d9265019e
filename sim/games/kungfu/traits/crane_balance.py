"""Crane Balance: once a match he stands up for nothing, even as an attack on him is declared.

Ruling: the chance comes before any attack on him, and before he spends actions.
"""

from sim.engine.jit import rare_rule
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.journal import used
from sim.games.kungfu.board.status import among
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait


@rare_rule
def offer(battle: Battle, model: Model) -> None:
    able = (
        battle.now.knocked_down
        & ~battle.now.has_risen
        & ~battle.now.groggy
        & ~battle.now.transfixed
    )
    if among(model, able) and model.limps < 2 and agrees(battle, model, True):
        battle.now.has_risen |= model.bit
        battle.now.knocked_down &= ~model.bit
        used(battle, model, Trait.CRANE_BALANCE)
