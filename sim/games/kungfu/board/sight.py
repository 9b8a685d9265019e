"""Who sees whom past the scenery, and who is in cover ("Line of Sight", "Cover")."""

from sim.engine.bases import in_the_way, within
from sim.engine.bitsets import lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import ray_to
from sim.engine.scenery import crossed, cuts, shadows
from sim.games.kungfu.board.status import among, combatants, enemies, not_alive, raised, solid
from sim.games.kungfu.scenario_terms import Feature
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Stick, Terrain, Trait

_OUTER_LINES = 0.45  # of a base's width from its centre, so that they clear a wall that it touches


@rule
def visible_from(battle: Battle, others: int, x: float, y: float, overlooks: int) -> int:
    """Those of `others` who see, and are seen by, a base at a point, over `overlooks`."""
    buildings, woods = battle.terrain[Terrain.BUILDING] & ~overlooks, battle.terrain[Terrain.WOODS]
    aside = battle.rules.base_cm * _OUTER_LINES
    shut, wooded = shadows(battle.scenery, buildings, woods, battle.bases, others, x, y, aside)
    for i in members(shut & battle.now.aloft):
        other = battle.models[i]
        left, _, right = cuts(
            battle.scenery, buildings & ~other.overlooks, x, y, other.x, other.y, aside
        )
        shut &= ~only_if(left == 0 or right == 0, other.bit)
    reach = battle.rules.sticks[Stick.MEDIUM] + battle.rules.base_cm
    return others & ~shut & (~wooded | within(battle.bases, wooded & ~shut, x, y, reach))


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
        seen = visible_from(
            battle, enemies(battle, model) & ~done, model.x, model.y, model.overlooks
        )
        if battle.scene.concealed:
            seen = _unconcealed(battle, model, seen)
        changed = (seen ^ sight.now[i]) & ~done
        for j in members(changed):
            sight.now[j] ^= model.bit
        sight.now[i] ^= changed
        done |= model.bit
    sight.stale = 0


@rare_rule
def _unconcealed(battle: Battle, model: Model, seen: int) -> int:
    hiding = among(model, battle.scene.concealed)
    for i in members(seen if hiding else seen & battle.scene.concealed):
        other = battle.models[i]
        if _is_hidden(battle, other, model) or _is_hidden(battle, model, other):
            seen &= ~other.bit
    return seen


@rule
def _is_hidden(battle: Battle, model: Model, viewer: Model) -> bool:
    if not among(model, battle.scene.concealed):
        return False
    if model.roof:
        return viewer.roof != model.roof
    shelter = battle.scene.shelter[model.id]
    if shelter & battle.scene.pieces[Feature.GARBAGE_BINS]:
        return True
    return crossed(battle.scenery, shelter, ray_to(model.x, model.y, viewer.x, viewer.y), 0.0) != 0


@rule
def in_the_way_of(battle: Battle, shooter: Model) -> int:
    """Those who can block his shot: all who stand, but his captive and friends who touch him."""
    standing = battle.now.in_play & ~battle.now.knocked_down
    return standing & ~(shooter.bit | shooter.holding | shooter.shoulders)


@rule
def line_is_clear(battle: Battle, shooter: Model, target: Model, standing: int) -> bool:
    others, radius = standing & ~target.bit, battle.rules.base_cm * 0.5
    others &= battle.now.aloft if shooter.roof | target.roof else -1
    return in_the_way(battle.bases, others, shooter.x, shooter.y, target.x, target.y, radius) == 0


@rule
def in_cover_from(battle: Battle, shooter: Model, targets: int) -> int:
    """Those of `targets` who are in cover. Each answer is kept until one of the two moves."""
    sight = battle.sight
    for i in members(targets & ~sight.cover_known[shooter.id]):
        target = battle.models[i]
        # Scenery cuts the same lines both ways, so one look answers for each of the two.
        pieces, aside = (
            raised(battle) | battle.terrain[Terrain.WOODS],
            battle.rules.base_cm * _OUTER_LINES,
        )
        lines = cuts(battle.scenery, pieces, shooter.x, shooter.y, target.x, target.y, aside)
        _note_cover(battle, shooter, target, lines)
        _note_cover(battle, target, shooter, lines)
    return targets & sight.covered[shooter.id] & ~shooter.touching


@rule
def _note_cover(battle: Battle, shooter: Model, target: Model, lines: tuple[int, int, int]) -> None:
    # A shooter fires round or over what he is touching; an obstacle shelters only those beside it.
    pieces = solid(battle) & (~shooter.beside | target.beside)
    pieces |= battle.terrain[Terrain.OBSTACLE] & target.beside | battle.terrain[Terrain.WOODS]
    pieces &= ~(shooter.overlooks | target.overlooks)
    above = shooter.height > target.height and not among(shooter, battle.scene.inside)
    looks_down = above or target.stature > 1 or target.roof != 0
    pieces &= ~only_if(looks_down, battle.terrain[Terrain.OBSTACLE] | battle.terrain[Terrain.PROP])
    cut = min(lines[0] & pieces, 1) + min(lines[1] & pieces, 1) + min(lines[2] & pieces, 1)
    if among(target, battle.scene.inside | battle.scene.aboard):
        cut = 0 if target.roof & shooter.roof else 3
    sight, covered = battle.sight, only_if(cut >= battle.rulings.cover_lines, target.bit)
    sight.covered[shooter.id] = sight.covered[shooter.id] & ~target.bit | covered
    sight.cover_known[shooter.id] |= target.bit


@rare_rule
def has_line_of_sight(battle: Battle, model: Model, other: Model) -> bool:
    """As for a shot, but to a friend as well as to an enemy."""
    seen = visible_from(battle, other.bit, model.x, model.y, model.overlooks)
    if not _unconcealed(battle, model, seen):
        return False
    return line_is_clear(battle, model, other, in_the_way_of(battle, model))


@rare_rule
def onlookers(battle: Battle, x: float, y: float, overlooks: int) -> int:
    """The members of the gangs who can see a point."""
    watchers = combatants(battle) & battle.now.in_play & ~battle.now.blinded
    return visible_from(battle, watchers & ~battle.scene.concealed, x, y, overlooks)


@rule
def fit_to_witness_a_duel(battle: Battle) -> int:
    unfit = battle.holders[Trait.ANIMAL] | not_alive(battle)
    return combatants(battle) & ~unfit & ~battle.scene.aims.duellists


@rare_rule
def duel_is_witnessed(battle: Battle) -> bool:
    mark = battle.models[lowest(battle.scene.aims.mark)]
    return onlookers(battle, mark.x, mark.y, mark.overlooks) & fit_to_witness_a_duel(battle) != 0
