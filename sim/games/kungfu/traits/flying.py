"""Flying: the model passes over terrain and over enemies who cannot fly, and leaves those freely.

It may land on a roof, takes no harm from a fall, and neither gains nor concedes a bonus for height.
In Cramped Quarters every enemy stops it.
"""

from sim.engine.jit import rule
from sim.games.kungfu.board.status import among
from sim.games.kungfu.board.surroundings import location_has
from sim.games.kungfu.scenario_terms import Feature
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait


@rule
def outflies(battle: Battle, model: Model, foes: int) -> int:
    """Those of `foes` whom a flyer leaves with no Free Hack. A heavy load costs him that."""
    flyers = battle.holders[Trait.FLYING]
    return foes & ~flyers if among(model, flyers & ~battle.scene.encumbered) else 0


@rule
def stoppers(battle: Battle, foes: int) -> int:
    """Those of `foes` whom a flyer cannot pass over."""
    cramped = battle.scene.on and location_has(battle, Feature.CRAMPED_QUARTERS)
    return foes if cramped else foes & battle.holders[Trait.FLYING]
