"""Who sees whom, and what shields him ("Cover").

Two characters see each other unless buildings cut both the lines that join the sides of their
bases. A piece is cover if it is in the line of fire and close to the target.
"""

from typing import NamedTuple

from sim.engine import bases, scenery
from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.engine.plane import Ray, along, distance, ray_to
from sim.games.streetfight.board.status import among, in_play, prone
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import NOBODY, RADIUS, WHOLE_BODY, Cover

_SHOULDER = 0.4  # a piece so near the middle of the line hides some of the target
_SIDE = RADIUS - 0.001  # or two at the table's edge would see along it, past any building
_COS_45 = 0.7071067811865476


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
    reach = battle.book.rulings.cover_inches + RADIUS + _SHOULDER / 2
    return scenery.in_reach(battle.scenery, battle.pieces, x, y, reach)


@rule
def cover_by(battle: Battle, pieces: int) -> int:
    """The best of them."""
    if not pieces:
        return Cover.NONE
    if pieces & battle.solid:
        return Cover.SOLID
    if pieces & battle.buildings:
        return Cover.CORNER
    return Cover.LIGHT if pieces & battle.light else Cover.SOFT


@rule
def cover_along(battle: Battle, near: int, ray: Ray) -> int:
    """The best that the pieces `near` give to the start of the ray, against its end.

    It is the test of `scenery.crossed`, which takes twice as long for one or two pieces.
    """
    if not near:
        return Cover.NONE
    half = 0.5 * min(ray.length, battle.book.rulings.cover_inches + RADIUS - _SHOULDER)
    (x, y), run, rise, between = along(ray, half), abs(ray.dx), abs(ray.dy), 0
    for i in members(near):
        piece = battle.scenery.pieces[i]
        dx, dy = piece.x - x, piece.y - y
        half_x, half_y = piece.half_x + _SHOULDER, piece.half_y + _SHOULDER
        if abs(dx) < half_x + run * half and abs(dy) < half_y + rise * half:
            crosses = abs(dx * ray.dy - dy * ray.dx) < half_x * rise + half_y * run
            between |= 1 << i if crosses else 0
    return cover_by(battle, between)


@rule
def cover_from(battle: Battle, target: Character, x: float, y: float) -> int:
    return cover_along(battle, target.near, ray_to(target.x, target.y, x, y))


@rule
def upright(battle: Battle, target: Character, cover: int) -> Exposure:
    """Behind that cover, if he has not ducked back and nobody is in the way."""
    hidden = battle.book.charts.hidden[2 * cover + (1 if target.two_hands else 0)]
    return Exposure(cover, hidden, NOBODY, 0)


@rule
def exposure_of(battle: Battle, firer: Character, target: Character) -> Exposure:
    ray, charts = ray_to(target.x, target.y, firer.x, firer.y), battle.book.charts
    cover = cover_along(battle, target.near, ray)
    hidden = upright(battle, target, cover).hidden
    if cover != Cover.NONE and among(target, battle.ducked):
        hidden = WHOLE_BODY
    standing = in_play(battle) & ~(prone(battle) | battle.ducked | firer.bit | target.bit)
    bystander, least = NOBODY, RADIUS
    for i in members(bases.astride(battle.bases, standing, ray, RADIUS)):
        other = battle.characters[i]
        aside = abs((other.x - ray.x) * ray.dy - (other.y - ray.y) * ray.dx)
        if aside < least:
            bystander, least = i, aside
    if bystander == NOBODY:
        return Exposure(cover, hidden, NOBODY, 0)
    shielded = charts.behind_a_character if least < RADIUS / 2 else charts.half_behind_a_character
    return Exposure(cover, hidden, bystander, shielded)


@rule
def bearing(character: Character, other: Character) -> float:
    """The cosine of the angle between his facing and the other."""
    ray = ray_to(character.x, character.y, other.x, other.y)
    return ray.dx * character.facing_x + ray.dy * character.facing_y


@rule
def is_ahead(cosine: float) -> bool:
    """Within the Angle of Fire."""
    return cosine >= _COS_45 - 1e-9


@rule
def in_arc(character: Character, other: Character) -> bool:
    return is_ahead(bearing(character, other))
