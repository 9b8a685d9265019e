"""What a location's Props do when they activate, are broken or are caught in a blast.

Rulings: a Prop acts by its own rule only on a model that touches it. Otherwise, and for a Prop with
no rule of its own, it makes the usual attack. An idol makes that attack on a mortal too.
A hive needs no touch: it is the Prop that activates within Short, for a model who touches no other.
"""

from sim.engine.bitsets import holds, lowest, members
from sim.engine.jit import rare_rule
from sim.engine.plane import distance
from sim.engine.scenery import in_reach
from sim.games.kungfu.board.breaking import remove_piece
from sim.games.kungfu.board.conditions import wound
from sim.games.kungfu.board.happenings import tell_of_piece
from sim.games.kungfu.board.journal import used
from sim.games.kungfu.board.status import has
from sim.games.kungfu.board.surroundings import at_hand, close_to
from sim.games.kungfu.locations import (
    bees,
    chains,
    hot_spots,
    hydrants,
    machinery,
    shelters,
    vehicles,
)
from sim.games.kungfu.scenario_terms import FEATURE, Feature, Happening
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Stick, Terrain, Trait


@rare_rule
def activate(battle: Battle, model: Model, by: int) -> bool:
    """Whether a Prop has acted on the model in place of the usual attack."""
    scene = battle.scene
    hives = scene.pieces[Feature.ANGRY_BEES] & ~scene.spent
    touched = model.beside & battle.terrain[Terrain.PROP]
    hives &= touched if touched else -1
    hive = lowest(close_to(battle, model, hives, battle.rules.sticks[Stick.SHORT]))
    if machinery.running(battle, model):
        machinery.catch(battle, model, by)
    elif at_hand(battle, model, Feature.HOT_SPOT):
        hot_spots.ignite(battle, model, by)
    elif at_hand(battle, model, Feature.HANGING_CHAINS):
        chains.catch(battle, model)
    elif at_hand(battle, model, Feature.IDOL) and has(battle, model, Trait.SUPERNATURAL):
        used(battle, model, FEATURE + Feature.IDOL)
        wound(battle, model, by)
    elif hive >= 0:
        bees.rouse(battle, hive)
    else:
        return False
    battle.now.attacked = True
    return True


@rare_rule
def on_break(battle: Battle, breaker: Model, piece: int) -> None:
    pieces = battle.scene.pieces
    if holds(pieces[Feature.FIRE_HYDRANT], piece):
        hydrants.burst(battle, breaker, piece)
    elif holds(pieces[Feature.VEHICLES], piece):
        vehicles.wreck(battle, piece)
    else:
        if holds(pieces[Feature.ANGRY_BEES], piece):
            bees.rouse(battle, piece)
        if holds(pieces[Feature.HANGING_CHAINS], piece):
            chains.on_break(battle, piece)
        remove_piece(battle, piece)


@rare_rule
def on_blast(battle: Battle, by: Model, trait: int, x: float, y: float) -> None:
    scene, radius = battle.scene, battle.rules.sticks[Stick.MEDIUM]
    pieces = scene.pieces
    hit = in_reach(battle.scenery, (1 << battle.scenery.length) - 1, x, y, radius)
    bees.on_blast(battle, x, y, radius)
    for piece in members(hit & (pieces[Feature.TABLES] | pieces[Feature.ICE_BLOCKS])):
        shelters.smash(battle, piece)
    for car in members(hit & pieces[Feature.VEHICLES]):
        vehicles.wreck(battle, car)
    for hive in members(hit & pieces[Feature.ANGRY_BEES]):
        shelters.smash(battle, hive)
    if trait != Trait.GRENADE:
        return
    scene.gunfire = True
    for hydrant in members(hit & pieces[Feature.FIRE_HYDRANT] & ~scene.spent):
        hydrants.on_grenade(battle, by, hydrant)
    for i in members(hit & scene.burning):
        at = battle.scenery.pieces[i]
        if distance(0.0, 0.0, abs(at.x - x) + at.half_x, abs(at.y - y) + at.half_y) <= radius:
            scene.burning &= ~(1 << i)
            tell_of_piece(battle, Happening.FIRE_IS_DOUSED, i)
