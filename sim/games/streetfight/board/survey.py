"""The lines from one place to four characters at once, with the cover at both their ends.

Every figure is, to the last bit, what `ray_to` and `cover_along` give for one line.
"""

from typing import NamedTuple

from sim.engine.bitsets import QUAD, members, quads
from sim.engine.doubles import (
    Doubles,
    greater,
    holding,
    lane,
    lesser,
    load,
    pick,
    root,
    spread,
    union,
)
from sim.engine.jit import rule
from sim.engine.scenery import Piece
from sim.games.streetfight.board.sight import SHOULDER, cover_reach, line_on_record
from sim.games.streetfight.board.status import enemies
from sim.games.streetfight.state import Battle, Character


class Fan(NamedTuple):
    dx: Doubles
    dy: Doubles
    length: Doubles
    own: Doubles  # the Cover of the place, against each
    theirs: Doubles


@rule
def fan_from(battle: Battle, x: float, y: float, near: int, whom: int, start: int) -> Fan:
    """To those of `whom` in the quad at `start`, from a place that is `near` those pieces."""
    columns = battle.columns
    their_x, their_y = load(columns.x, start), load(columns.y, start)
    dx, dy = their_x - x, their_y - y
    length = root(dx * dx + dy * dy)
    scale, same = spread(1.0) / greater(length, 1e-9), length < 1e-9
    dx, dy, length = (
        pick(same, 1.0, dx * scale),
        pick(same, 0.0, dy * scale),
        pick(same, 0.0, length),
    )
    half, own, theirs = lesser(length, cover_reach(battle)) * 0.5, spread(0.0), spread(0.0)
    for i in members(near):
        cut = _cut(battle.scenery.pieces[i], dx * half + x, dy * half + y, dx, dy, half)
        own = pick(cut, greater(own, battle.covers[i]), own)
    for i in members(union(columns.near, start, whom >> start)):
        cut = _cut(battle.scenery.pieces[i], their_x - dx * half, their_y - dy * half, dx, dy, half)
        cut &= holding(columns.near, start, i)
        theirs = pick(cut, greater(theirs, battle.covers[i]), theirs)
    return Fan(dx, dy, length, own, theirs)


@rule
def _cut(piece: Piece, x: Doubles, y: Doubles, dx: Doubles, dy: Doubles, half: Doubles) -> int:
    """The stretches of line, by their middles, directions and half lengths, that it is across."""
    x, y, run, rise = x - piece.x, y - piece.y, abs(dx), abs(dy)
    half_x, half_y = piece.half_x + SHOULDER, piece.half_y + SHOULDER
    beside = (abs(x) < run * half + half_x) & (abs(y) < rise * half + half_y)
    return beside & (abs(x * dy - y * dx) < rise * half_x + run * half_y)


@rule
def survey(battle: Battle, character: Character) -> None:
    """Put on record the lines between him and each enemy who has been placed."""
    columns, me = battle.columns, character.id
    whom = enemies(battle, character) & (battle.on_table | battle.out)
    for start in quads(whom):
        fan = fan_from(battle, character.x, character.y, character.near, whom, start)
        for i in members(whom & (1 << QUAD) - 1 << start):
            out, back = line_on_record(battle, me, i), line_on_record(battle, i, me)
            dx, dy, length = lane(fan.dx, i), lane(fan.dy, i), lane(fan.length, i)
            out.dx, out.dy, out.length, out.cover = dx, dy, length, int(lane(fan.own, i))
            # As `ray_to` has it: no -0.0, and eastwards both ways between two in one place.
            back.dx, back.dy = 0.0 - dx if length else dx, 0.0 - dy
            back.length, back.cover = length, int(lane(fan.theirs, i))
    columns.x[me], columns.y[me], columns.near[me] = character.x, character.y, character.near
