"""Range and Cover between two places ("Target Range", "Target Cover"). Nothing blocks sight."""

from sim.engine import scenery
from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, distance, enters_circle, ray_to
from sim.games.factions.board.status import enemies
from sim.games.factions.numbers import Furniture
from sim.games.factions.state import STALE, Battle, Character, Sight
from sim.games.factions.terms import NOTHING, Cover


@rule
def gap(one: Character, other: Character) -> float:
    return distance(one.x, one.y, other.x, other.y)


@rule
def put(battle: Battle, character: Character, x: float, y: float) -> None:
    character.x, character.y = x, y
    reach = battle.book.rulings.cover_metres
    character.near = scenery.in_reach(battle.scenery, battle.pieces, x, y, reach)
    for i in members(enemies(battle, character)):
        character.sights[i].arm = battle.characters[i].sights[character.id].arm = STALE


@rule
def furniture_of(battle: Battle, piece: int) -> Furniture:
    return battle.book.ground.furniture[battle.furniture[piece]]


@rule
def screen(battle: Battle, target: Character, ray: Ray) -> int:
    """The piece that best covers him from the far end of a ray from him, or NOTHING."""
    found, best = NOTHING, 0
    for piece in members(scenery.crossed(battle.scenery, target.near, ray, 0.0)):
        kind = furniture_of(battle, piece)
        if kind.cover * 1000 + kind.protection > best:
            found, best = piece, kind.cover * 1000 + kind.protection
    return found


@rare_rule
def cloud_at(battle: Battle, clouds: int, x: float, y: float) -> int:
    """One of `clouds` that covers the place, or NOTHING."""
    for i in members(clouds):
        if (
            distance(x, y, battle.plumes[i].x, battle.plumes[i].y)
            <= battle.book.rulings.cloud_metres
        ):
            return i
    return NOTHING


@rare_rule
def _is_smoky(battle: Battle, ray: Ray) -> bool:
    for i in members(battle.smoke):
        plume = battle.plumes[i]
        if enters_circle(ray, plume.x, plume.y, battle.book.rulings.cloud_metres) <= ray.length:
            return True
    return cloud_at(battle, battle.smoke, ray.x, ray.y) != NOTHING


@rule
def survey(battle: Battle, viewer: Character, target: Character) -> Sight:
    """Of anyone, and afresh."""
    sight, ray = viewer.sights[target.id], ray_to(target.x, target.y, viewer.x, viewer.y)
    sight.metres, sight.piece, sight.arm = ray.length, screen(battle, target, ray), NOTHING
    sight.cover = Cover.NONE if sight.piece == NOTHING else furniture_of(battle, sight.piece).cover
    if battle.smoke and _is_smoky(battle, ray):
        sight.cover = Cover.TOTAL
    return sight


@rule
def sight_of(battle: Battle, viewer: Character, enemy: Character) -> Sight:
    """It is kept until either moves, or the smoke changes."""
    sight = viewer.sights[enemy.id]
    if sight.arm == STALE:
        survey(battle, viewer, enemy)
    return sight


@rare_rule
def forget_sights(battle: Battle) -> None:
    for i in members(battle.sides[0].roster | battle.sides[1].roster):
        viewer = battle.characters[i]
        for j in members(enemies(battle, viewer)):
            viewer.sights[j].arm = STALE
