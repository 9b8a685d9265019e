"""Immovable Stance: for one action the model ignores Recoils and a larger enemy's bonus.

It is easier to shoot meanwhile. Moving gives the stance up; a fall or being Stunned breaks it.
"""

from sim.engine.jit import rule
from sim.games.kungfu.board.journal import used
from sim.games.kungfu.board.status import among
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait


@rule
def may_use(battle: Battle, model: Model) -> bool:
    return not among(model, battle.now.in_stance | battle.now.knocked_down)


@rule
def use(battle: Battle, model: Model) -> None:
    battle.now.in_stance |= model.bit
    used(battle, model, Trait.IMMOVABLE_STANCE)


@rule
def is_advised(battle: Battle, model: Model) -> bool:
    """With an action to spare in hand-to-hand, where nobody can shoot at him."""
    return model.touching != 0 and may_use(battle, model)
