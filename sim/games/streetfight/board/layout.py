"""The engine's questions about pieces and bases, put in the quickest way for a usual table.

The engine loops over the blocks of ids that a set touches. Given a constant set, that loop
compiles to straight code. So the usual ids are always tested, and the rest only if there are any.
"""

from sim.engine import bases, scenery
from sim.engine.bitsets import bits
from sim.engine.branches import seldom
from sim.engine.jit import rule
from sim.engine.plane import Ray
from sim.games.streetfight.state import Battle
from sim.games.streetfight.terms import MAX_CHARACTERS

_USUAL_PIECES = bits(*range(24))
_USUAL_CHARACTERS = bits(*range(8), *range(MAX_CHARACTERS, MAX_CHARACTERS + 8))


@rule
def pieces_over(
    battle: Battle, among: int, x: float, y: float, half_x: float, half_y: float
) -> int:
    found = scenery.overlapping(battle.scenery, _USUAL_PIECES, x, y, half_x, half_y) & among
    rest = among & ~_USUAL_PIECES
    if seldom(rest):
        found |= scenery.overlapping(battle.scenery, rest, x, y, half_x, half_y)
    return found


@rule
def pieces_within(battle: Battle, x: float, y: float, reach: float) -> int:
    found = scenery.in_reach(battle.scenery, _USUAL_PIECES, x, y, reach) & battle.pieces
    rest = battle.pieces & ~_USUAL_PIECES
    if seldom(rest):
        found |= scenery.in_reach(battle.scenery, rest, x, y, reach)
    return found


@rule
def pieces_across(battle: Battle, among: int, ray: Ray, pad: float) -> int:
    found = scenery.crossed(battle.scenery, _USUAL_PIECES, ray, pad) & among
    rest = among & ~_USUAL_PIECES
    if seldom(rest):
        found |= scenery.crossed(battle.scenery, rest, ray, pad)
    return found


@rule
def characters_within(battle: Battle, among: int, x: float, y: float, radius: float) -> int:
    found = bases.within(battle.bases, _USUAL_CHARACTERS, x, y, radius) & among
    rest = among & ~_USUAL_CHARACTERS
    if seldom(rest):
        found |= bases.within(battle.bases, rest, x, y, radius)
    return found


@rule
def characters_astride(battle: Battle, among: int, ray: Ray, radius: float) -> int:
    found = bases.astride(battle.bases, _USUAL_CHARACTERS, ray, radius) & among
    rest = among & ~_USUAL_CHARACTERS
    if seldom(rest):
        found |= bases.astride(battle.bases, rest, ray, radius)
    return found
