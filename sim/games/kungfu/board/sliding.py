"""How far a base can go along a straight line before something is in the way."""

from sim.engine.bases import astride, within
from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.engine.plane import NEVER, Ray, along, enters_circle, leaves_square, with_length
from sim.engine.scenery import first_met
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY

HAIR_CM = 0.01  # a base stops this far short, so that rounding never leaves it inside anything


@rule
def to_table_edge(battle: Battle, ray: Ray) -> float:
    """The ray's length, or less if a base would leave the table."""
    low = battle.rules.base_cm * 0.5 + HAIR_CM
    high = battle.rules.table_cm - low
    x, y = along(ray, ray.length)
    if low <= min(x, y) and max(x, y) <= high:
        return ray.length
    return min(ray.length, leaves_square(ray, low, high))


@rule
def to_piece(battle: Battle, pieces: int, ray: Ray) -> tuple[int, float]:
    """The first of `pieces` that a base meets, and how far it gets; or -1 and about NEVER."""
    piece, reach = first_met(battle.scenery, pieces, ray, battle.rules.base_cm * 0.5)
    return piece, max(0.0, reach - HAIR_CM)


@rule
def to_model(battle: Battle, others: int, ray: Ray, margin: float) -> tuple[int, float]:
    """The first of `others` that a base comes within `margin` of, and how far it gets."""
    radius = battle.rules.base_cm + margin
    first, reach = NOBODY, NEVER
    swept = with_length(ray, ray.length + radius)
    for i in members(astride(battle.bases, others, swept, radius + 0.001)):
        other = battle.models[i]
        meets = enters_circle(ray, other.x, other.y, radius)
        if meets < reach and meets <= ray.length:
            first, reach = i, meets
    return first, max(0.0, reach - HAIR_CM)


@rule
def clear_of_models(battle: Battle, model: Model, ray: Ray) -> float:
    """The ray's length, shortened until the model would end on nobody's base."""
    length = ray.length
    others = battle.now.in_play & ~model.bit
    while length > 0.0:
        x, y = along(ray, length)
        wanted = length
        for i in members(within(battle.bases, others, x, y, battle.rules.base_cm + 0.001)):
            other = battle.models[i]
            meets = enters_circle(ray, other.x, other.y, battle.rules.base_cm)
            length = min(length, max(0.0, meets - HAIR_CM))
        if length == wanted:
            break
    return length
