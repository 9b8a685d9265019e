"""What a location has, what of it a model can reach, and how it acts on a model."""

from sim.engine.bases import put
from sim.engine.bitsets import holds, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, along, with_length
from sim.engine.scenery import in_reach
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.journal import count_use, log_place
from sim.games.kungfu.board.placing import place
from sim.games.kungfu.board.roofs import foot_of_wall, to_roof_edge
from sim.games.kungfu.board.sliding import clear_of_models, to_model, to_piece, to_table_edge
from sim.games.kungfu.board.status import among, enemies, has, raised
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import Blow, Trait

_AT_THE_EDGE_CM = 0.05


@rule
def location_has(battle: Battle, feature: int) -> bool:
    return holds(battle.scene.features, feature)


@rule
def at_hand(battle: Battle, model: Model, feature: int) -> int:
    """The pieces with a location trait that the model touches or stands on."""
    return 0 if model.roof else model.beside & battle.scene.pieces[feature]


@rule
def close_to(battle: Battle, model: Model, pieces: int, reach: float) -> int:
    """Those of `pieces` within `reach` of the model's base."""
    return in_reach(battle.scenery, pieces, model.x, model.y, reach + battle.rules.base_cm * 0.5)


@rare_rule
def models_near(battle: Battle, piece: int, reach: float) -> int:
    found = 0
    for i in members(battle.now.in_play):
        found |= only_if(close_to(battle, battle.models[i], 1 << piece, reach) != 0, 1 << i)
    return found


@rule
def use_one(battle: Battle, feature: int, piece: int) -> None:
    """Take from a pile. A stock that began at 0 never comes back to it."""
    battle.scene.stock[piece] -= 1
    if battle.scene.stock[piece] == 0:
        battle.scene.pieces[feature] &= ~(1 << piece)


@rule
def hazard(battle: Battle, model: Model, combat: int, cause: int) -> None:
    """An attack by no model, which Wounds on any win."""
    count_use(battle, model, cause)
    queue(battle, Attack(Blow.HAZARD, model.id, model.id, combat, cause))


@rule
def is_at_the_edge(battle: Battle, model: Model) -> bool:
    table = battle.rules.table_cm
    nearest_edge = min(model.x, model.y, table - model.x, table - model.y)
    return nearest_edge - battle.rules.base_cm * 0.5 <= _AT_THE_EDGE_CM


@rule
def closest_edge(battle: Battle, x: float, y: float) -> tuple[float, float]:
    table = battle.rules.table_cm
    if min(x, table - x) < min(y, table - y):
        return (0.0 if x < table - x else table), y
    return x, (0.0 if y < table - y else table)


@rare_rule
def set_pace(battle: Battle, model: Model) -> None:
    """A crowd or a heavy load holds a model to Short moves."""
    jostled = battle.scene.crowded and not has(battle, model, Trait.FLYING)
    model.slowed = jostled or (among(model, battle.scene.encumbered) and model.stature == 0)


@rare_rule
def glide(battle: Battle, model: Model, path: Ray) -> None:
    """Go straight over any ground, until scenery, an enemy or the table's edge is in the way."""
    length = to_table_edge(battle, path)
    if model.roof:
        length = min(length, to_roof_edge(battle, model, path))
    else:
        length = min(length, to_piece(battle, raised(battle), with_length(path, length))[1])
    foes = enemies(battle, model) & ~battle.now.transfixed
    length = min(length, to_model(battle, foes, with_length(path, length), 0.0)[1])
    length = clear_of_models(battle, model, with_length(path, length))
    if length > 0.0:
        x, y = along(path, length)
        place(battle, model, x, y)
        log_place(battle, Event.MOVE, model, x, y)


@rare_rule
def lay_body(battle: Battle, body: Model, x: float, y: float) -> None:
    """Put a model that is out of the fight on the ground at a point."""
    body.x, body.y, body.roof = x, y, 0
    battle.now.aloft &= ~body.bit
    put(battle.bases, body.id, x, y)


@rare_rule
def ground_by(battle: Battle, model: Model) -> tuple[float, float]:
    """Where what a model lets go of comes to rest."""
    if model.roof:
        return foot_of_wall(battle, lowest(model.roof), model.x, model.y)
    return model.x, model.y
