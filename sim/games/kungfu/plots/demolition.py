"""Destroy Property. Rulings: the defender chooses the two plain Props closest to the middle. Only
a Break Roll destroys one. Witnesses may come from both gangs, and the breaker is not one. An item
destroyed with too few ends the plot for the defender, and so does having too few left standing.
A crowd still sees it after gunfire has dispersed it.
"""

from sim.engine.bitsets import count
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.happenings import progress, tell
from sim.games.kungfu.board.sight import onlookers
from sim.games.kungfu.board.status import combatants
from sim.games.kungfu.board.surroundings import location_has
from sim.games.kungfu.scenario_terms import Feature, Happening
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY

ITEMS = 2


@rare_rule
def is_witnessed(battle: Battle, breaker: Model, item: int) -> bool:
    if location_has(battle, Feature.CROWD):
        return True
    piece = battle.scenery.pieces[item]
    return count(onlookers(battle, piece.x, piece.y, 0) & ~breaker.bit) >= battle.rules.witnesses


@rare_rule
def on_break(battle: Battle, breaker: Model, item: int) -> None:
    aims = battle.scene.aims
    aims.property &= ~(1 << item)
    tell(battle, Happening.DESTROYS_PROPERTY, breaker.id, count(aims.property))
    if is_witnessed(battle, breaker, item):
        progress(battle, breaker)
    else:
        aims.foiled = True
        tell(battle, Happening.UNWITNESSED, NOBODY, 0)


@rule
def judge(battle: Battle) -> None:
    aims = battle.scene.aims
    if aims.foiled:
        return
    aims.won = aims.property == 0
    few = count(combatants(battle)) <= battle.rules.witnesses
    if few and not aims.won and not location_has(battle, Feature.CROWD):
        aims.foiled = True
        tell(battle, Happening.UNWITNESSED, NOBODY, 0)
