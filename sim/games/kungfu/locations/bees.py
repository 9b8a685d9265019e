"""Angry Bees. Rulings: their attack Wounds on any win, as a Prop's does, and reaches everyone
whom the swarm passes over. A model is safe in water when the centre of its base is in it. The
table's edge stops them. Other weapons do nothing to them, and only a shot or a blow hits a hive. A
blast destroys a hive along with any bees still in it.
"""

from sim.engine.bases import astride, within
from sim.engine.bitsets import holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, along, distance, leaves_square, with_length
from sim.engine.scenery import overlapping
from sim.games.kungfu.board.happenings import count_event, tell, tell_at, tell_of_piece
from sim.games.kungfu.board.journal import modifier
from sim.games.kungfu.board.status import not_alive
from sim.games.kungfu.board.surroundings import hazard
from sim.games.kungfu.board.table_dice import table_die, table_direction
from sim.games.kungfu.scenario_terms import FEATURE, Feature, Happening
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY, Stick, Terrain

_BEES = FEATURE + Feature.ANGRY_BEES


@rare_rule
def rouse(battle: Battle, hive: int) -> None:
    if holds(battle.scene.spent, hive):
        return
    swarm, piece = battle.scene.swarms[hive], battle.scenery.pieces[hive]
    battle.scene.spent |= 1 << hive
    battle.scene.swarming |= 1 << hive
    swarm.x, swarm.y = piece.x, piece.y
    count_event(battle, _BEES)
    tell_of_piece(battle, Happening.BEES_SWARM, hive)


@rule
def _radius(battle: Battle) -> float:
    """From the middle of the swarm to the centre of a base that touches it."""
    return (battle.rules.sticks[Stick.SHORT] + battle.rules.base_cm) * 0.5


@rule
def _exposed(battle: Battle, models: int) -> int:
    now = battle.now
    models &= now.in_play & ~(not_alive(battle) | now.walled | now.swords)
    for i in members(models):
        model = battle.models[i]
        wet = overlapping(battle.scenery, battle.terrain[Terrain.WATER], model.x, model.y, 0.0, 0.0)
        models &= ~only_if(wet != 0, model.bit)
    return models


@rare_rule
def fly(battle: Battle, hive: int) -> None:
    swarm, radius = battle.scene.swarms[hive], _radius(battle)
    path = Ray(swarm.x, swarm.y, 1.0, 0.0, 0.0)
    if table_die(battle, _BEES) != table_die(battle, _BEES):
        dx, dy = table_direction(battle)
        path = Ray(swarm.x, swarm.y, dx, dy, battle.rules.sticks[Stick.MEDIUM])
        path = with_length(path, min(path.length, leaves_square(path, 0.0, battle.rules.table_cm)))
    swarm.x, swarm.y = along(path, path.length)
    tell_at(battle, Happening.BEES_MOVE, NOBODY, swarm.x, swarm.y)
    everyone = battle.now.in_play
    covered = within(battle.bases, everyone, swarm.x, swarm.y, radius)
    covered |= astride(battle.bases, everyone, path, radius)
    for i in members(_exposed(battle, covered)):
        hazard(battle, battle.models[i], battle.rules.bees_combat, _BEES)
        battle.morale_due |= 1 << i


@rare_rule
def shooting_modifier(battle: Battle, shooter: Model, live: bool) -> int:
    for hive in members(battle.scene.swarming):
        swarm = battle.scene.swarms[hive]
        if _exposed(battle, within(battle.bases, shooter.bit, swarm.x, swarm.y, _radius(battle))):
            return modifier(battle, live, shooter, _BEES, -1)
    return 0


@rule
def on_blast(battle: Battle, x: float, y: float, radius: float) -> None:
    for hive in members(battle.scene.swarming):
        swarm = battle.scene.swarms[hive]
        if distance(x, y, swarm.x, swarm.y) <= radius + battle.rules.sticks[Stick.SHORT] * 0.5:
            battle.scene.swarming &= ~(1 << hive)
            tell(battle, Happening.BEES_DISPERSE, NOBODY, 0)
