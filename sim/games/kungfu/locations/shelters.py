"""Hiding behind Linear Obstacles and Tables or in a bin, and pushing a table or a bin along.

Rulings: every obstacle is solid. Hiding takes an action, and ends with any move. A Huge model is
too tall for it. A table counts as flipped whenever someone touches it, since that costs nothing. A
piece may be pushed or dragged, and stops where it would close the way round it.
"""

from sim.engine.bitsets import bits, holds, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import along, ray_to, with_length
from sim.engine.scenery import relocate
from sim.games.kungfu.board.breaking import piece_fits, remove_piece, survey
from sim.games.kungfu.board.happenings import tell_of_piece
from sim.games.kungfu.board.journal import count_use, log_place
from sim.games.kungfu.board.placing import place, take_bearings
from sim.games.kungfu.board.sliding import to_model, to_piece, to_table_edge
from sim.games.kungfu.board.status import among, hiding, raised
from sim.games.kungfu.board.surroundings import at_hand
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.locations import ground
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature, Happening
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Stick

DEEDS = bits(Deed.HIDE, Deed.POP_OUT, Deed.PUSH)


@rule
def movable(battle: Battle, model: Model) -> int:
    return at_hand(battle, model, Feature.TABLES) | at_hand(battle, model, Feature.GARBAGE_BINS)


@rule
def _hideouts(battle: Battle, model: Model) -> int:
    pieces = movable(battle, model) | at_hand(battle, model, Feature.LINEAR_OBSTACLES)
    for i in members(battle.scene.concealed & battle.now.in_play & ~battle.now.aloft):
        pieces &= ~(battle.scene.shelter[i] & battle.scene.pieces[Feature.GARBAGE_BINS])
    return only_if(model.stature < 2, pieces)


@rare_rule
def push_length(battle: Battle, model: Model, x: float, y: float) -> float:
    """How far the model and his piece can go together, towards a point."""
    i, path = lowest(movable(battle, model)), ray_to(model.x, model.y, x, y)
    if i < 0:
        return 0.0
    piece, others = battle.scenery.pieces[i], battle.now.in_play & ~model.bit
    gone = 0.0
    for quarters in range(1, 5):  # outwards, or the piece could pass through someone
        length = min(path.length, battle.rules.sticks[Stick.SHORT]) * quarters / 4
        step, (to_x, to_y) = with_length(path, length), along(path, length)
        if not (
            piece_fits(battle, i, piece.x + to_x - model.x, piece.y + to_y - model.y, model.bit)
            and to_piece(battle, raised(battle) & ~(1 << i), step)[0] < 0
            and to_table_edge(battle, step) >= length
            and to_model(battle, others, step, 0.1)[0] < 0
        ):
            break
        gone = length
    return gone


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    hidden = among(model, hiding(battle))
    if order.means == Deed.HIDE:
        return 1 if _hideouts(battle, model) and not hidden else ILLEGAL
    if order.means == Deed.POP_OUT:
        return 1 if hidden else ILLEGAL
    return 1 if push_length(battle, model, order.x, order.y) > 0.0 else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    if order.means == Deed.PUSH:
        _push(battle, model, order.x, order.y)
        return
    if order.means == Deed.HIDE:
        piece = lowest(_hideouts(battle, model))
        battle.scene.shelter[model.id] = 1 << piece
        _count(battle, model, piece)
    battle.scene.concealed ^= model.bit
    take_bearings(battle, model)


@rule
def _push(battle: Battle, model: Model, x: float, y: float) -> None:
    i = lowest(movable(battle, model))
    piece = battle.scenery.pieces[i]
    path = with_length(ray_to(model.x, model.y, x, y), push_length(battle, model, x, y))
    x, y = along(path, path.length)
    _count(battle, model, i)
    relocate(battle.scenery, i, piece.x + x - model.x, piece.y + y - model.y)
    place(battle, model, x, y)
    log_place(battle, Event.MOVE, model, x, y)
    tell_of_piece(battle, Happening.PIECE_MOVES, i)
    survey(battle, i)
    ground.after_walk(battle, model, path)


@rule
def _count(battle: Battle, model: Model, piece: int) -> None:
    for feature in (Feature.TABLES, Feature.GARBAGE_BINS, Feature.LINEAR_OBSTACLES):
        if holds(battle.scene.pieces[feature], piece):
            count_use(battle, model, FEATURE + feature)


@rare_rule
def smash(battle: Battle, piece: int) -> None:
    tell_of_piece(battle, Happening.PIECE_IS_DESTROYED, piece)
    remove_piece(battle, piece)
