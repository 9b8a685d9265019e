"""Who sees whom past the scenery, and who is in cover ("Line of Sight", "Cover")."""

from sim.engine.bases import astride, within
from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.engine.plane import Ray, ray_to
from sim.engine.scenery import crossed, shadows
from sim.games.kungfu.board.status import CONTACT_CM, enemies, friends, near, on_high_ground, solid
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Stick, Terrain

_OUTER_LINES = 0.45  # of a base's width from its centre, so that they clear a wall that it touches


@rule
def visible_from(battle: Battle, others: int, x: float, y: float) -> int:
    """Those of `others` who see, and are seen by, a base at a point."""
    buildings, woods = battle.terrain[Terrain.BUILDING], battle.terrain[Terrain.WOODS]
    aside = battle.rules.base_cm * _OUTER_LINES
    shut, wooded = shadows(battle.scenery, buildings, woods, battle.bases, others, x, y, aside)
    reach = battle.rules.sticks[Stick.MEDIUM] + battle.rules.base_cm
    return others & ~shut & ~(wooded & ~within(battle.bases, wooded, x, y, reach))


@rule
def seen_enemies(battle: Battle, model: Model) -> int:
    if battle.sight.stale:
        refresh_sight(battle)
    return battle.sight.now[model.id] & battle.now.in_play


@rule
def refresh_sight(battle: Battle) -> None:
    sight = battle.sight
    for i in members(sight.stale & battle.now.in_play):
        model = battle.models[i]
        seen = visible_from(battle, enemies(battle, model), model.x, model.y)
        for j in members(seen ^ sight.now[i]):
            sight.now[j] ^= model.bit
        sight.now[i] = seen
    sight.stale = 0


@rule
def line_is_clear(battle: Battle, shooter: Model, target: Model, line: Ray) -> bool:
    """Whether no standing model is in the way, other than one that the shooter fires past."""
    standing = battle.now.in_play & ~battle.now.knocked_down
    standing &= ~(shooter.bit | target.bit | shooter.holding)
    blockers = astride(battle.bases, standing, line, battle.rules.base_cm * 0.5)
    if blockers & friends(battle, shooter):
        blockers &= ~near(battle, shooter, friends(battle, shooter), CONTACT_CM)
    return blockers == 0


@rule
def line_between(one: Model, other: Model) -> Ray:
    return ray_to(one.x, one.y, other.x, other.y)


@rule
def in_cover(battle: Battle, shooter: Model, target: Model, line: Ray) -> bool:
    # A shooter fires round or over what he is touching; an obstacle shelters only those beside it.
    pieces = solid(battle) & (~shooter.beside | target.beside)
    pieces |= battle.terrain[Terrain.OBSTACLE] & target.beside | battle.terrain[Terrain.WOODS]
    looks_down = on_high_ground(battle, shooter) and not on_high_ground(battle, target)
    if looks_down or target.stature > 1:
        pieces &= ~(battle.terrain[Terrain.OBSTACLE] | battle.terrain[Terrain.PROP])
    aside, cut = battle.rules.base_cm * _OUTER_LINES, 0
    for offset in (-aside, 0.0, aside):
        x, y = line.x - line.dy * offset, line.y + line.dx * offset
        parallel = Ray(x, y, line.dx, line.dy, line.length)
        cut += 1 if crossed(battle.scenery, pieces, parallel, 0.0) else 0
    return cut >= battle.rulings.cover_lines
