"""Who sees whom, and what shields him ("Cover").

Two characters see each other unless buildings cut both the lines that join the sides of their
bases. A piece is cover if it is in the line of fire and close to the target.
"""

from typing import NamedTuple

from sim.engine import scenery
from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, along, distance, ray_to
from sim.games.streetfight.board.layout import characters_astride, pieces_within
from sim.games.streetfight.board.status import among, in_play, prone
from sim.games.streetfight.state import SLOTS, Battle, Character, Line
from sim.games.streetfight.terms import IDS, NOBODY, RADIUS, WHOLE_BODY, Cover

SHOULDER = 0.4  # a piece so near the middle of the line hides some of the target
_SIDE = RADIUS - 0.001  # or two at the table's edge would see along it, past any building
AHEAD = 0.7071067811865476 - 1e-9  # the least cosine within the Angle of Fire


class Exposure(NamedTuple):
    """A target as one firer sees him. `hidden` and `shielded` are sets of Locations."""

    cover: int
    hidden: int
    bystander: int
    shielded: int


@rule
def gap(one: Character, other: Character) -> float:
    """Head to head."""
    return distance(one.x, one.y, other.x, other.y)


@rule
def seen_from(battle: Battle, x: float, y: float, whom: int) -> int:
    shut, _ = scenery.shadows(battle.scenery, battle.buildings, 0, battle.bases, whom, x, y, _SIDE)
    return whom & ~shut


@rule
def pieces_near(battle: Battle, x: float, y: float) -> int:
    reach = battle.book.rulings.cover_inches + RADIUS + SHOULDER / 2
    return pieces_within(battle, x, y, reach)


@rule
def cover_by(battle: Battle, pieces: int) -> int:
    """The best of them."""
    slight = max(Cover.SOFT * (pieces != 0), Cover.LIGHT * (pieces & battle.light != 0))
    corner = Cover.CORNER * (pieces & battle.buildings != 0)
    return max(slight, corner, Cover.SOLID * (pieces & battle.solid != 0))  # with no branch to miss


@rule
def cover_reach(battle: Battle) -> float:
    """How much of a line of fire, from the target's centre, a piece must lie across."""
    return battle.book.rulings.cover_inches + RADIUS - SHOULDER


@rule
def cover_along(battle: Battle, near: int, ray: Ray) -> int:
    """The best that the pieces `near` give to the start of the ray, against its end.

    It is the test of `scenery.crossed`, which takes twice as long for one or two pieces.
    """
    if not near:
        return Cover.NONE
    half = 0.5 * min(ray.length, cover_reach(battle))
    (x, y), run, rise, between = along(ray, half), abs(ray.dx), abs(ray.dy), 0
    for i in members(near):
        piece = battle.scenery.pieces[i]
        dx, dy = piece.x - x, piece.y - y
        half_x, half_y = piece.half_x + SHOULDER, piece.half_y + SHOULDER
        if abs(dx) < half_x + run * half and abs(dy) < half_y + rise * half:
            crosses = abs(dx * ray.dy - dy * ray.dx) < half_x * rise + half_y * run
            between |= 1 << i if crosses else 0
    return cover_by(battle, between)


@rule
def line_on_record(battle: Battle, one: int, enemy: int) -> Line:
    """As `survey` left it. Only the lines between enemies are kept, since few others are used."""
    return battle.lines[one * IDS + enemy & SLOTS * SLOTS - 1]  # the mask spares a bounds check


@rule
def ray_between(battle: Battle, one: Character, other: Character) -> Ray:
    if one.side == other.side:
        return _ray_to_a_friend(one, other)
    line = line_on_record(battle, one.id, other.id)
    return Ray(one.x, one.y, line.dx, line.dy, line.length)


@rule
def range_to(battle: Battle, one: Character, other: Character) -> float:
    """Their `gap`, with no square root to wait for if they are enemies."""
    return ray_between(battle, other, one).length


@rule
def cover_from(battle: Battle, target: Character, firer: Character) -> int:
    if target.side == firer.side:
        return _cover_from_a_friend(battle, target, firer)
    return line_on_record(battle, target.id, firer.id).cover


@rare_rule
def _ray_to_a_friend(one: Character, other: Character) -> Ray:
    return ray_to(one.x, one.y, other.x, other.y)


@rare_rule
def _cover_from_a_friend(battle: Battle, target: Character, firer: Character) -> int:
    return cover_along(battle, target.near, _ray_to_a_friend(target, firer))


@rule
def upright(battle: Battle, target: Character, cover: int) -> Exposure:
    """Behind that cover, if he has not ducked back and nobody is in the way."""
    hidden = battle.book.charts.hidden[2 * cover + (1 if target.two_hands else 0)]
    return Exposure(cover, hidden, NOBODY, 0)


@rule
def exposure_of(battle: Battle, firer: Character, target: Character) -> Exposure:
    ray, charts = ray_between(battle, target, firer), battle.book.charts
    cover = cover_from(battle, target, firer)
    hidden = upright(battle, target, cover).hidden
    if cover != Cover.NONE and among(target, battle.ducked):
        hidden = WHOLE_BODY
    standing = in_play(battle) & ~(prone(battle) | battle.ducked | firer.bit | target.bit)
    bystander, least = NOBODY, RADIUS
    for i in members(characters_astride(battle, standing, ray, RADIUS)):
        other = battle.characters[i]
        aside = abs((other.x - ray.x) * ray.dy - (other.y - ray.y) * ray.dx)
        if aside < least:
            bystander, least = i, aside
    if bystander == NOBODY:
        return Exposure(cover, hidden, NOBODY, 0)
    shielded = charts.behind_a_character if least < RADIUS / 2 else charts.half_behind_a_character
    return Exposure(cover, hidden, bystander, shielded)


@rule
def bearing(battle: Battle, character: Character, other: Character) -> float:
    """The cosine of the angle between his facing and the other."""
    ray = ray_between(battle, character, other)
    return ray.dx * character.facing_x + ray.dy * character.facing_y


@rule
def is_ahead(cosine: float) -> bool:
    """Within the Angle of Fire."""
    return cosine >= AHEAD


@rule
def in_arc(battle: Battle, character: Character, other: Character) -> bool:
    return is_ahead(bearing(battle, character, other))
