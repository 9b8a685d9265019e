"""Where a straight move can go ("Move", "Clambering Over Obstacles")."""

from sim.engine import scenery
from sim.engine.bitsets import holds, members
from sim.engine.jit import rule
from sim.engine.plane import NEVER, Ray, along, leaves_square, ray_to, with_length
from sim.games.streetfight.board.layout import characters_within, pieces_across, pieces_over
from sim.games.streetfight.board.sight import cover_along, pieces_near
from sim.games.streetfight.board.status import enemies, in_play
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import CONTACT, RADIUS, Cover

HAIR = 0.02
_STEP_BACK = 0.25
_COS, _SIN = 0.9238795325112867, 0.3826834323650898  # of a sixteenth of a turn


@rule
def is_free(battle: Battle, character: Character, x: float, y: float, attacking: bool) -> bool:
    """Whether he could stand there. Only an attacker may touch an enemy."""
    edge = battle.book.rules.table_inches - RADIUS
    others = in_play(battle) & ~character.bit
    shunned = 0 if attacking else others & enemies(battle, character)
    in_the_way = (
        pieces_over(battle, battle.pieces, x, y, RADIUS, RADIUS)
        | characters_within(battle, others & ~shunned, x, y, 2 * RADIUS)
        | characters_within(battle, shunned, x, y, CONTACT + HAIR)
    )
    return (in_the_way == 0) & (min(x, y) >= RADIUS) & (max(x, y) <= edge)


@rule
def obstacle(battle: Battle, pieces: int, ray: Ray) -> tuple[int, float]:
    """The first of `pieces` that no small detour avoids, and how far off he meets it."""
    first, reach = -1, NEVER
    leeway = battle.book.rules.detour_inches - RADIUS - 1e-6
    for i in members(pieces_across(battle, pieces, ray, max(0.0, -leeway))):
        piece = battle.scenery.pieces[i]
        aside = abs((piece.x - ray.x) * ray.dy - (piece.y - ray.y) * ray.dx)
        if piece.half_x * abs(ray.dy) + piece.half_y * abs(ray.dx) - aside > leeway:
            enters, _ = scenery.span(piece, ray, RADIUS)
            if enters < reach:
                first, reach = i, enters
    return first, reach


@rule
def to_the_edge(battle: Battle, ray: Ray) -> float:
    return leaves_square(ray, RADIUS, battle.book.rules.table_inches - RADIUS)


@rule
def last_free(battle: Battle, character: Character, ray: Ray, attacking: bool) -> float:
    """How far along the ray lies the last place where he could stand."""
    length = ray.length
    while length > HAIR:
        x, y = along(ray, length)
        if is_free(battle, character, x, y, attacking):
            return length
        length -= _STEP_BACK
    return 0.0


@rule
def course(
    battle: Battle, character: Character, ray: Ray, attacking: bool, may_clamber: bool
) -> tuple[float, bool]:
    """How far he gets along the ray, and whether he ends by clambering."""
    length = min(ray.length, to_the_edge(battle, ray) - 1e-9)
    piece, enters = obstacle(battle, battle.pieces, with_length(ray, length))
    if piece >= 0:
        if may_clamber and holds(battle.fences, piece):
            landing = scenery.span(battle.scenery.pieces[piece], ray, RADIUS)[1] + HAIR
            x, y = along(ray, landing)
            if landing <= length + 2 * HAIR and is_free(battle, character, x, y, attacking):
                return landing, True
        length = min(length, enters - HAIR)
    return last_free(battle, character, with_length(ray, length), attacking), False


@rule
def swerved(ray: Ray, attempt: int) -> Ray:
    """The sixteen ways, in order of how little they differ from the ray's."""
    dx, dy, sin = ray.dx, ray.dy, _SIN if attempt % 2 else -_SIN
    for _ in range((attempt + 1) // 2):
        dx, dy = dx * _COS - dy * sin, dx * sin + dy * _COS
    return Ray(ray.x, ray.y, dx, dy, ray.length)


@rule
def is_behind_cover(battle: Battle, character: Character, x: float, y: float) -> bool:
    """From some enemy, as the place that a Plug names must be."""
    near = pieces_near(battle, x, y)
    for i in members(enemies(battle, character) & in_play(battle) if near else 0):
        enemy = battle.characters[i]
        if cover_along(battle, near, ray_to(x, y, enemy.x, enemy.y)) != Cover.NONE:
            return True
    return False
