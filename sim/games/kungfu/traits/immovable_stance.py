"""Immovable Stance: for one action the model ignores Recoils and a larger enemy's bonus.

It is easier to shoot meanwhile, and Entangle cannot miss it. Moving gives the stance up; a fall or
being Stunned breaks it. It cannot be taken in water or in a paddy.
Ruling: Slippery Ground need not be ice, so it is solid enough.
"""

from sim.engine.jit import rule
from sim.engine.scenery import overlapping
from sim.games.kungfu.board.status import among
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.scenario_terms import Feature
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Terrain, Trait


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    wet = battle.terrain[Terrain.WATER] | battle.scene.pieces[Feature.PADDY_FIELD]
    wading = overlapping(battle.scenery, wet, model.x, model.y, 0.0, 0.0)
    return wading == 0 and not among(model, battle.now.in_stance | battle.now.knocked_down)


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    battle.now.in_stance |= model.bit


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """With an action to spare in hand-to-hand, where nobody can shoot at him."""
    return Wish(0.1 if model.touching and usual <= 0.0 and not budget.foresee else 0.0)


POWER = Power(Trait.IMMOVABLE_STANCE, _may_use, _use, _advice, actions=1)
