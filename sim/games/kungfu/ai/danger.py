"""What a model stands to lose in the enemy's turn by where it ends its own, and where is safer."""

from typing import NamedTuple

from sim.engine.bases import nearest, within
from sim.engine.bitsets import count, lowest
from sim.engine.jit import rule
from sim.engine.plane import along, distance, ray_to
from sim.engine.scenery import closest, crossed, in_reach
from sim.games.kungfu.ai.intents import Aim, Intent, patience_of
from sim.games.kungfu.ai.moves import behind, shelter_near, towards
from sim.games.kungfu.board.odds import habits_of
from sim.games.kungfu.board.placing import has_room, pieces_beside
from sim.games.kungfu.board.sight import in_cover_from, seen_enemies, visible_from
from sim.games.kungfu.board.status import (
    among,
    closest_to,
    enemies,
    helpless,
    near,
    raised,
    side_of,
)
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.referee.strides import reach_of, stick_of
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action, Stick, Terrain

_MOST_GUNS = 4  # more than these add nothing, as some will find other targets


class Outlook(NamedTuple):
    """Of the place that a move ends at."""

    safer: float  # than where the model stands, in points
    sees: bool  # an enemy


@rule
def _fear(battle: Battle, model: Model) -> float:
    """It wears off with patience, so that two careful gangs still meet."""
    fear = patience_of(battle)
    if battle.scene.plot:
        policy = side_of(battle, model).policy
        fear *= policy.attackers_fear if model.side == battle.attacker else policy.defenders_fear
    return fear


@rule
def _shooters(battle: Battle) -> int:
    return battle.now.gunmen & ~(battle.now.engaged | helpless(battle))


@rule
def _danger(battle: Battle, model: Model, guns: int, cover: bool, x: float, y: float) -> float:
    habits, danger = habits_of(battle, model), 0.0
    if guns and not (cover and movement_hooks.hides_by_scenery(battle, model)):
        danger = habits.fear_of_guns + habits.fear_of_each_gun * min(count(guns), _MOST_GUNS)
        danger += habits.fear_of_armed_protagonists if guns & battle.now.protagonists else 0.0
        danger *= habits.fear_in_cover if cover else 1.0
    fists = enemies(battle, model) & ~(battle.now.gunmen | battle.now.engaged | helpless(battle))
    move = reach_of(battle, Stick.MEDIUM)
    if within(battle.bases, fists & battle.now.protagonists, x, y, 2 * move + battle.rules.base_cm):
        danger += habits.fear_of_unarmed_protagonists
    return danger * _fear(battle, model)


@rule
def danger_here(battle: Battle, model: Model) -> float:
    guns = seen_enemies(battle, model) & _shooters(battle)
    cover = guns != 0 and among(model, battle.now.by_scenery)
    if cover and not movement_hooks.hides_by_scenery(battle, model):
        gunman = battle.models[closest_to(battle, model, guns)]
        cover = in_cover_from(battle, gunman, model.bit) != 0
    return _danger(battle, model, guns, cover, model.x, model.y)


@rule
def outlook(battle: Battle, model: Model, order: Order) -> Outlook:
    """For a plain move on the ground. Anything else is taken to change nothing."""
    if (order.action != Action.MOVE and order.action != Action.FREE_MOVE) or model.roof:
        return Outlook(0.0, False)
    path = ray_to(model.x, model.y, order.x, order.y)
    x, y = along(path, min(path.length, reach_of(battle, stick_of(model))))
    seen = visible_from(battle, enemies(battle, model), x, y, 0)
    guns, cover = seen & _shooters(battle), False
    if guns:
        shelter = pieces_beside(battle, x, y) & (raised(battle) | battle.terrain[Terrain.WOODS])
        if shelter and not movement_hooks.hides_by_scenery(battle, model):
            gunman = battle.models[nearest(battle.bases, guns, x, y)]
            line = ray_to(x, y, gunman.x, gunman.y)
            shelter = crossed(battle.scenery, shelter, line, battle.rules.base_cm * 0.25)
        cover = shelter != 0
    safer = danger_here(battle, model) - _danger(battle, model, guns, cover, x, y)
    return Outlook(safer, seen != 0)


@rule
def best_refuge(battle: Battle, model: Model, floor: float) -> Intent:
    """One move into cover, out of sight or out of reach, if that is worth more than `floor`."""
    best, reach = Intent(Action.DONE, floor), reach_of(battle, stick_of(model))
    if model.roof or danger_here(battle, model) - habits_of(battle, model).inertia <= floor:
        return best
    guns = seen_enemies(battle, model) & _shooters(battle)
    if guns:
        found, x, y = shelter_near(battle, model, model.x, model.y, reach)
        if found:
            best = _better(battle, model, best, x, y)
        walls = in_reach(battle.scenery, battle.terrain[Terrain.BUILDING], model.x, model.y, reach)
        if walls:
            heroes = guns & battle.now.protagonists
            threat = battle.models[closest_to(battle, model, heroes if heroes else guns)]
            wall = battle.scenery.pieces[closest(battle.scenery, walls, model.x, model.y)]
            x, y = behind(battle, wall, model.x, model.y, threat.x, threat.y)
            best = _better(battle, model, best, x, y)
    fists = enemies(battle, model) & battle.now.protagonists & ~battle.now.gunmen
    fists = near(battle, model, fists, 2 * reach_of(battle, Stick.MEDIUM))
    if fists:
        foe = battle.models[lowest(fists)]
        away = ray_to(foe.x, foe.y, model.x, model.y)
        x, y = along(away, away.length + reach)
        if has_room(battle, model, x, y):
            best = _better(battle, model, best, x, y)
    return best


@rule
def _better(battle: Battle, model: Model, best: Intent, x: float, y: float) -> Intent:
    order = towards(battle, model, x, y, Action.MOVE)
    gain = outlook(battle, model, order).safer - habits_of(battle, model).inertia
    if (
        gain <= best.worth
        or distance(model.x, model.y, order.x, order.y) < battle.rules.base_cm / 4
    ):
        return best
    return Intent(Action.MOVE, gain, gain, NOBODY, Aim.REACH, 0, x, y)
