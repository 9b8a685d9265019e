"""Where a character may be placed ("Placing Characters", "Ending the Game")."""

from typing import NamedTuple

from sim.engine import bases
from sim.engine.jit import rule
from sim.engine.plane import NEVER, distance
from sim.games.streetfight.board.paths import is_free
from sim.games.streetfight.board.status import enemies, friends, in_play
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import RADIUS

_WIDTH, _DEPTH = 18.0, 3.0  # of a fixed set-up's zone
_GROWTH = 0.5


class Zone(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float


@rule
def zone_of(battle: Battle, character: Character, widening: int) -> Zone:
    """The whole table, or in a fixed set-up a strip behind his side's line."""
    low, high = RADIUS, battle.book.rules.table_inches - RADIUS
    if battle.book.streets.random_setup:
        return Zone(low, high, low, high)
    middle, more = (low + high) / 2, _GROWTH * widening
    left, right = max(low, middle - _WIDTH / 2 - more), min(high, middle + _WIDTH / 2 + more)
    front = min(battle.book.rules.apart_inches / 2, middle - low - 1.0)
    back = min(front + _DEPTH + more / 2, middle - low)
    if character.side == battle.south:
        return Zone(left, right, middle - back, middle - front)
    return Zone(left, right, middle + front, middle + back)


@rule
def _to_nearest(battle: Battle, whom: int, x: float, y: float) -> float:
    i = bases.nearest(battle.bases, whom & in_play(battle), x, y)
    return NEVER if i < 0 else distance(x, y, battle.characters[i].x, battle.characters[i].y)


@rule
def may_place(battle: Battle, character: Character, zone: Zone, x: float, y: float) -> bool:
    inside = zone.left <= x <= zone.right and zone.bottom <= y <= zone.top
    if not inside or not is_free(battle, character, x, y, False):
        return False
    if not battle.book.streets.random_setup:
        return True
    enemy = _to_nearest(battle, enemies(battle, character), x, y)
    friend = _to_nearest(battle, friends(battle, character), x, y)
    apart = enemy >= battle.book.rules.placing_inches
    if battle.book.rulings.placing_needs_both:
        return apart and (friend < enemy or friend == NEVER)
    return apart or friend < enemy
