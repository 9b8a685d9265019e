"""Putting a base on the table or lifting it off, and keeping track of what it touches."""

from sim.engine import bases
from sim.engine.bitsets import lowest, members, only_if
from sim.engine.jit import rule
from sim.engine.plane import ray_to
from sim.engine.scenery import crossed, overlapping
from sim.games.kungfu.board.status import CONTACT_CM, enemies, near, raised
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import MAX_IDS, Terrain

BESIDE_CM = 0.3  # a base this close to a piece is adjacent to it
ACROSS_CM = 1.8  # the gap over which two models fight when both touch the obstacle between them


@rule
def pieces_beside(battle: Battle, x: float, y: float) -> int:
    reach = battle.rules.base_cm * 0.5 + BESIDE_CM
    return overlapping(battle.scenery, (1 << battle.scenery.length) - 1, x, y, reach, reach)


@rule
def has_room(battle: Battle, model: Model, x: float, y: float) -> bool:
    """Whether the model's base fits at a point."""
    radius = battle.rules.base_cm * 0.5
    if min(x, y) < radius or max(x, y) > battle.rules.table_cm - radius:
        return False
    others = battle.now.in_play & ~model.bit
    if bases.within(battle.bases, others, x, y, battle.rules.base_cm + 0.001):
        return False
    return overlapping(battle.scenery, raised(battle), x, y, radius + 0.001, radius + 0.001) == 0


@rule
def across_obstacle(battle: Battle, one: Model, other: Model) -> bool:
    shared = one.beside & other.beside & battle.terrain[Terrain.OBSTACLE]
    if shared == 0:
        return False
    return crossed(battle.scenery, shared, ray_to(one.x, one.y, other.x, other.y), 0.0) != 0


@rule
def place(battle: Battle, model: Model, x: float, y: float) -> None:
    model.x, model.y = x, y
    bases.put(battle.bases, model.id, x, y)
    _forget_sight(battle, model)
    model.beside = pieces_beside(battle, x, y)
    hills = model.beside & battle.terrain[Terrain.HILL]
    model.height = 1 if overlapping(battle.scenery, hills, x, y, 0.0, 0.0) else 0
    scenic = model.beside & (raised(battle) | battle.terrain[Terrain.WOODS])
    battle.now.by_scenery = battle.now.by_scenery & ~model.bit | only_if(scenic != 0, model.bit)
    contact = near(battle, model, battle.now.in_play, CONTACT_CM)
    touching = contact & enemies(battle, model)
    for i in members(contact & ~touching ^ model.shoulders):
        battle.models[i].shoulders ^= model.bit
    model.shoulders = contact & ~touching
    if model.beside & battle.terrain[Terrain.OBSTACLE]:
        for i in members(near(battle, model, enemies(battle, model), ACROSS_CM)):
            touching |= only_if(across_obstacle(battle, model, battle.models[i]), 1 << i)
    set_touching(battle, model, touching)


@rule
def _forget_sight(battle: Battle, model: Model) -> None:
    sight, others = battle.sight, ~model.bit
    sight.stale |= model.bit
    sight.last_aim.shooter = 0
    for i in range(MAX_IDS):
        sight.cover_known[i] &= others
    sight.cover_known[model.id] = 0


@rule
def set_touching(battle: Battle, model: Model, touching: int) -> None:
    if touching == model.touching:
        return
    for i in members(touching ^ model.touching):
        other = battle.models[i]
        other.touching ^= model.bit
        _note_engagement(battle, other)
    model.touching = touching
    _note_engagement(battle, model)
    if model.holding & ~touching:
        let_go(battle, model)
    if model.held_by & ~touching:
        let_go(battle, battle.models[lowest(model.held_by)])


@rule
def _note_engagement(battle: Battle, model: Model) -> None:
    battle.now.engaged = battle.now.engaged & ~model.bit | only_if(model.touching != 0, model.bit)


@rule
def let_go(battle: Battle, grappler: Model) -> None:
    if grappler.holding:
        battle.models[lowest(grappler.holding)].held_by = 0
        grappler.holding = 0
