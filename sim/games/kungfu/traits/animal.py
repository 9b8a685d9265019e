"""Animal: runs off when the gang has nobody else left. Gang building allows half at most.

Ruling: Knocked Out and fled handlers are gone too, as killed ones are.
"""

from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.games.kungfu.board.conditions import fall
from sim.games.kungfu.board.journal import used
from sim.games.kungfu.board.status import combatants
from sim.games.kungfu.state import Battle
from sim.games.kungfu.terms import NOBODY, Fate, Trait


@rule
def after_losses(battle: Battle, player: int) -> None:
    everyone, animals = battle.players[player].roster, battle.holders[Trait.ANIMAL]
    handlers = everyone & ~animals
    if handlers and not handlers & combatants(battle):
        for i in members(everyone & battle.now.in_play):
            used(battle, battle.models[i], Trait.ANIMAL)
            fall(battle, battle.models[i], Fate.FLED, NOBODY)
