"""Where to go: behind Cover, towards the enemy, or out of gas."""

from sim.engine import scenery
from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import along, distance, ray_to
from sim.games.factions.ai.appraisal import arm_of, spared_by
from sim.games.factions.ai.plans import sprint_of
from sim.games.factions.board.sight import cloud_at, furniture_of, sight_of
from sim.games.factions.board.status import policy_of
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import NOTHING, RADIUS, Kind

_BEHIND, _ELBOW_ROOM = RADIUS + 0.2, 0.9
_POINT_BLANK, _PROGRESS = 2.5, 0.6


@rule
def _note_shelter(battle: Battle, character: Character, piece: int, enemy: Character) -> bool:
    """The place behind the piece goes into his notes, unless somebody has it."""
    cover = battle.scenery.pieces[piece]
    dx, dy = enemy.x - cover.x, enemy.y - cover.y
    if abs(dy) - cover.half_y >= abs(dx) - cover.half_x:
        room = max(0.0, cover.half_x - 2 * RADIUS)
        x = min(max(character.x, cover.x - room), cover.x + room)
        y = cover.y + (cover.half_y + _BEHIND) * (-1.0 if dy > 0.0 else 1.0)
    else:
        room = max(0.0, cover.half_y - 2 * RADIUS)
        x = cover.x + (cover.half_x + _BEHIND) * (-1.0 if dx > 0.0 else 1.0)
        y = min(max(character.y, cover.y - room), cover.y + room)
    for i in members(battle.up & ~character.bit):
        if distance(battle.characters[i].x, battle.characters[i].y, x, y) < _ELBOW_ROOM:
            return False
    character.notes.x, character.notes.y = x, y
    return True


@rule
def metres_to_go(character: Character) -> float:
    return distance(character.x, character.y, character.notes.x, character.notes.y)


@rule
def worth_of_shelter(battle: Battle, character: Character, enemy: Character) -> float:
    """Of the nearest Cover within a sprint, whose place goes into his notes."""
    shoots = enemy.figures.arms[arm_of(enemy)].kind != Kind.HAND_TO_HAND
    if not (shoots and battle.pieces) or sight_of(battle, enemy, character).cover:
        return 0.0
    piece = scenery.closest(battle.scenery, battle.pieces, character.x, character.y)
    if not _note_shelter(battle, character, piece, enemy):
        return 0.0
    if not RADIUS < metres_to_go(character) <= sprint_of(battle, character):
        return 0.0
    change = battle.book.charts.cover_to_hit[furniture_of(battle, piece).cover]
    spared = spared_by(battle, enemy, character, change)
    return policy_of(battle, character).sheltering * spared


@rule
def note_advance(battle: Battle, character: Character, enemy: Character, metres: float) -> None:
    """A shooter's next place: behind Cover, if there is some about so many metres on."""
    ray = ray_to(character.x, character.y, enemy.x, enemy.y)
    closest = max(_POINT_BLANK, character.figures.arms[character.notes.arm].least_range + 1.0)
    x, y = along(ray, max(0.0, min(metres, ray.length - closest)))
    if battle.pieces and policy_of(battle, character).sheltering and ray.length - closest > metres:
        piece = scenery.closest(battle.scenery, battle.pieces, x, y)
        if _note_shelter(battle, character, piece, enemy):
            gained = ray.length - distance(character.notes.x, character.notes.y, enemy.x, enemy.y)
            if gained >= _PROGRESS * metres and metres_to_go(character) <= metres:
                return
    # A good roll should not be wasted.
    character.notes.x, character.notes.y = along(ray, max(0.0, ray.length - closest))


@rare_rule
def note_way_out(battle: Battle, character: Character) -> bool:
    """Whether he is in gas. If so, the nearest fresh air goes into his notes."""
    cloud = cloud_at(battle, battle.gas, character.x, character.y)
    if cloud == NOTHING:
        return False
    plume = battle.plumes[cloud]
    ray = ray_to(plume.x, plume.y, character.x, character.y)
    character.notes.x, character.notes.y = along(ray, battle.book.rulings.cloud_metres + 2.0)
    return True
