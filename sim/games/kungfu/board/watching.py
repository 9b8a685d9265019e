"""Showing the log all that a replay draws. The log keeps only what has changed."""

from sim.engine.bitsets import members
from sim.engine.eventlog import forget, watch, watch_at
from sim.engine.jit import rare_rule
from sim.games.kungfu.log_terms import Aspect, Site, Status
from sim.games.kungfu.scenario_terms import GOALS, Goal
from sim.games.kungfu.state import Battle
from sim.games.kungfu.terms import ALL_SIDES, Terrain


@rare_rule
def take_stock(battle: Battle) -> None:
    log, now = battle.log, battle.now
    if log.length == 0:
        forget(log)
    for side in range(ALL_SIDES):
        for i in members(battle.sides[side].everyone):
            model = battle.models[i]
            watch_at(log, Aspect.FATE, i, model.fate, model.x, model.y)
            watch(log, Aspect.SIDE, i, model.side)
            watch(log, Aspect.COMBAT, i, model.c)
            watch(log, Aspect.WEAPONS, i, model.weapons)
            watch(log, Aspect.JAMMED, i, model.jammed | model.faulty)
            watch(log, Aspect.DROPPED, i, model.dropped)
            watch(log, Aspect.LIMPS, i, model.limps)
            watch(log, Aspect.HELD_BY, i, model.held_by)
            watch(log, Aspect.HUMBLED_BY, i, model.humbled_by)
            for weapon in members(model.dropped):
                drops = battle.drops[i]
                watch_at(log, Aspect.DROP + weapon, i, 0, drops.x[weapon], drops.y[weapon])
    for number in members(battle.playing):
        watch(log, Aspect.CHI, number, battle.players[number].chi)
    for kind in range(len(battle.terrain)):
        watch(log, Aspect.TERRAIN, kind, battle.terrain[kind])
    for movable in members(battle.terrain[Terrain.PROP] | battle.terrain[Terrain.OBSTACLE]):
        piece = battle.scenery.pieces[movable]
        watch_at(log, Aspect.PIECE, movable, 1, piece.x, piece.y)
    watch(log, Aspect.STATUS, Status.IN_PLAY, now.in_play)
    watch(log, Aspect.STATUS, Status.KNOCKED_DOWN, now.knocked_down)
    watch(log, Aspect.STATUS, Status.STAGGERING, now.staggering)
    watch(log, Aspect.STATUS, Status.STUNNED, now.stunned)
    watch(log, Aspect.STATUS, Status.DISTRACTED, now.distracted)
    watch(log, Aspect.STATUS, Status.BLINDED, now.blinded)
    watch(log, Aspect.STATUS, Status.TRANSFIXED, now.transfixed)
    watch(log, Aspect.STATUS, Status.HANGING, now.hanging)
    watch(log, Aspect.STATUS, Status.ENTANGLED, now.entangled)
    watch(log, Aspect.STATUS, Status.SLUMPED, now.slumped)
    watch(log, Aspect.STATUS, Status.HANDCUFFED, now.handcuffed)
    watch(log, Aspect.STATUS, Status.SITTING_DUCK, now.sitting_ducks)
    watch(log, Aspect.STATUS, Status.IN_STANCE, now.in_stance)
    watch(log, Aspect.STATUS, Status.WARDED, now.in_sanctuary | now.warding | now.walled)
    watch(log, Aspect.STATUS, Status.BURNING, now.burning | battle.scene.ablaze)
    watch(log, Aspect.STATUS, Status.ALOFT, now.aloft)
    watch(log, Aspect.SITE, Site.RAINING, 1 if now.raining else 0)
    if battle.scene.on:
        _take_stock_of_the_scene(battle)


@rare_rule
def _take_stock_of_the_scene(battle: Battle) -> None:
    log, scene = battle.log, battle.scene
    watch(log, Aspect.STATUS, Status.INSIDE, scene.inside)
    watch(log, Aspect.STATUS, Status.CONCEALED, scene.concealed)
    watch(log, Aspect.STATUS, Status.ABOARD, scene.aboard)
    watch(log, Aspect.STATUS, Status.TRAPPED, scene.trapped)
    watch(log, Aspect.STATUS, Status.CHOKING, scene.choking)
    watch(log, Aspect.STATUS, Status.MARKED, scene.aims.mark)
    watch(log, Aspect.STATUS, Status.TRAITOR, scene.traitor)
    watch(log, Aspect.STATUS, Status.GONE, scene.gone)
    watch(log, Aspect.SITE, Site.PROPERTY, scene.aims.property)
    watch(log, Aspect.SITE, Site.SAFE, scene.aims.prizes[Goal.PLOT].safe)
    watch(log, Aspect.SITE, Site.BURNING, scene.burning)
    watch(log, Aspect.SITE, Site.SPENT, scene.spent)
    watch(log, Aspect.SITE, Site.SWARMING, scene.swarming)
    watch(log, Aspect.SITE, Site.DARK, 1 if scene.dark else 0)
    watch(log, Aspect.SITE, Site.CROWDED, 1 if scene.crowded else 0)
    for hive in members(scene.swarming):
        watch_at(log, Aspect.SWARM, hive, 0, scene.swarms[hive].x, scene.swarms[hive].y)
    for goal in range(GOALS):
        prize = scene.aims.prizes[goal]
        watch_at(log, Aspect.LYING, goal, 1 if prize.lying else 0, prize.x, prize.y)
        watch(log, Aspect.BEARER, goal, prize.bearer)
        watch(log, Aspect.PERSON, goal, prize.person)
        watch(log, Aspect.UNSEARCHED, goal, prize.unsearched)
