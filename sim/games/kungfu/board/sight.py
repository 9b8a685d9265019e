"""Who sees whom past the scenery, and who is in cover ("Line of Sight", "Cover")."""

from sim.engine.bases import in_the_way, within
from sim.engine.bitsets import members, only_if
from sim.engine.jit import rule
from sim.engine.scenery import cuts, shadows
from sim.games.kungfu.board.status import enemies, solid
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
    return others & ~shut & (~wooded | within(battle.bases, others, x, y, reach))


@rule
def seen_enemies(battle: Battle, model: Model) -> int:
    if battle.sight.stale:
        refresh_sight(battle)
    return battle.sight.now[model.id] & battle.now.in_play


@rule
def refresh_sight(battle: Battle) -> None:
    sight, done = battle.sight, 0
    for i in members(sight.stale & battle.now.in_play):
        model = battle.models[i]
        seen = visible_from(battle, enemies(battle, model) & ~done, model.x, model.y)
        changed = (seen ^ sight.now[i]) & ~done
        for j in members(changed):
            sight.now[j] ^= model.bit
        sight.now[i] ^= changed
        done |= model.bit
    sight.stale = 0


@rule
def in_the_way_of(battle: Battle, shooter: Model) -> int:
    """Those who can block his shot: all who stand, but his captive and friends who touch him."""
    standing = battle.now.in_play & ~battle.now.knocked_down
    return standing & ~(shooter.bit | shooter.holding | shooter.shoulders)


@rule
def line_is_clear(battle: Battle, shooter: Model, target: Model, standing: int) -> bool:
    others, radius = standing & ~target.bit, battle.rules.base_cm * 0.5
    return in_the_way(battle.bases, others, shooter.x, shooter.y, target.x, target.y, radius) == 0


@rule
def in_cover_from(battle: Battle, shooter: Model, targets: int) -> int:
    """Those of `targets` who are in cover. Each answer is kept until one of the two moves."""
    sight = battle.sight
    for i in members(targets & ~sight.cover_known[shooter.id]):
        covered = _in_cover(battle, shooter, battle.models[i])
        sight.covered[shooter.id] = sight.covered[shooter.id] & ~(1 << i) | only_if(covered, 1 << i)
    sight.cover_known[shooter.id] |= targets
    return targets & sight.covered[shooter.id] & ~shooter.touching


@rule
def _in_cover(battle: Battle, shooter: Model, target: Model) -> bool:
    # A shooter fires round or over what he is touching; an obstacle shelters only those beside it.
    pieces = solid(battle) & (~shooter.beside | target.beside)
    pieces |= battle.terrain[Terrain.OBSTACLE] & target.beside | battle.terrain[Terrain.WOODS]
    looks_down = shooter.height > target.height or target.stature > 1
    pieces &= ~only_if(looks_down, battle.terrain[Terrain.OBSTACLE] | battle.terrain[Terrain.PROP])
    aside = battle.rules.base_cm * _OUTER_LINES
    left, middle, right = cuts(
        battle.scenery, pieces, shooter.x, shooter.y, target.x, target.y, aside
    )
    return min(left, 1) + min(middle, 1) + min(right, 1) >= battle.rulings.cover_lines
