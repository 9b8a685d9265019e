"""Tanks of Dangerous Stuff.

Rulings: a shot that misses or ties rolls for one tank, that in the shooter's sight which is closest
to his target. A tank is gone once it has exploded. As with a grenade, a building shelters from the
blast and cover does not. The blast harms no scenery.
"""

from sim.engine.bitsets import bits, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import ray_to
from sim.engine.scenery import closest, crossed, shadows
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.breaking import remove_piece
from sim.games.kungfu.board.journal import count_use, log_place
from sim.games.kungfu.board.surroundings import models_near
from sim.games.kungfu.board.table_dice import table_die
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.scenario_terms import FEATURE, Feature
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import Blow, Effect, Stick, Terrain

TANKS = FEATURE + Feature.TANKS_OF_DANGEROUS_STUFF
EFFECTS = bits(Effect.DISTRACT, Effect.WOUND, Effect.KNOCK_DOWN)
_EXPLODES = 5


@rare_rule
def blast_of(battle: Battle, tank: int) -> int:
    at, buildings = battle.scenery.pieces[tank], battle.terrain[Terrain.BUILDING]
    close = models_near(battle, tank, battle.rules.sticks[Stick.MEDIUM])
    return close & ~shadows(battle.scenery, buildings, 0, battle.bases, close, at.x, at.y, 0.0)[0]


@rare_rule
def on_bullet(battle: Battle, shooter: Model, tank: int) -> None:
    if table_die(battle, TANKS) < _EXPLODES:
        return
    x, y = battle.scenery.pieces[tank].x, battle.scenery.pieces[tank].y
    count_use(battle, shooter, TANKS)
    log_place(battle, Event.BLAST, shooter, x, y)
    victims = blast_of(battle, tank)
    remove_piece(battle, tank)
    for i in members(victims):
        queue(battle, Attack(Blow.BLAST, shooter.id, i, battle.rules.tank_combat, TANKS, -1, x, y))


@rare_rule
def on_miss(battle: Battle, shooter: Model, target: Model) -> None:
    seen, buildings = 0, battle.terrain[Terrain.BUILDING] & ~shooter.overlooks
    for i in members(battle.scene.pieces[Feature.TANKS_OF_DANGEROUS_STUFF]):
        line = ray_to(shooter.x, shooter.y, battle.scenery.pieces[i].x, battle.scenery.pieces[i].y)
        seen |= only_if(crossed(battle.scenery, buildings, line, 0.0) == 0, 1 << i)
    if seen:
        on_bullet(battle, shooter, closest(battle.scenery, seen, target.x, target.y))


@rule
def on_escape(battle: Battle, blast: Attack) -> None:
    queue(battle, Attack(Blow.SHOVE, blast.by, blast.on, Stick.MEDIUM, TANKS, -1, blast.x, blast.y))
