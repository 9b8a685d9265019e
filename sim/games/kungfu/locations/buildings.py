"""Buildings that can be entered. `board/placing.py` and `board/sight.py` know who is indoors.

Rulings: each is one room with a door and with windows all round, and no roof to stand on. Going in
or out is a Short move of its own, anywhere along a wall, so a breach slows nobody further. A leap
or a flight may go in by a window. Whoever touches a wall from inside is at a window: he sees and is
seen, in cover. A Huge model walks in only through a breach. Rubble lies along the whole wall.
Whoever fails the test in a collapse dies (see `successes_to_pass`), and the ruin is broken ground.
"""

from sim.engine.bitsets import bits, count, holds, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.breaking import break_roll, remove_piece
from sim.games.kungfu.board.conditions import fall, knock_down
from sim.games.kungfu.board.happenings import count_event, tell_of_piece
from sim.games.kungfu.board.journal import count_use, log_place
from sim.games.kungfu.board.placing import open_ground_near, place
from sim.games.kungfu.board.rolls import passes_on_three_dice
from sim.games.kungfu.board.roofs import foot_of_wall
from sim.games.kungfu.board.status import among, in_play
from sim.games.kungfu.board.surroundings import at_hand, lay_body
from sim.games.kungfu.board.table_dice import table_die
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature, Happening
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Fate, Terrain

DEEDS = bits(Deed.BREACH_A_WALL)
_BUILDINGS = FEATURE + Feature.BUILDINGS
_RUBBLE, _SHAKY_WALLS, _COLLAPSES = 6, 3, 5
# `scene.breaches` has a bit for each wall, then for the rubble inside each, and then outside.
_WALLS, _INSIDE, _OUTSIDE = 0b1111, 4, 8


@rule
def _wall_at(battle: Battle, house: int, model: Model) -> int:
    piece = battle.scenery.pieces[house]
    if abs(model.x - piece.x) - piece.half_x > abs(model.y - piece.y) - piece.half_y:
        return 0 if model.x < piece.x else 1
    return 2 if model.y < piece.y else 3


@rule
def keeps_out(battle: Battle, model: Model, building: int) -> bool:
    if model.stature < 2 or not holds(battle.scene.pieces[Feature.BUILDINGS], building):
        return False
    return not holds(battle.scene.breaches[building], _wall_at(battle, building, model))


@rule
def _touched(battle: Battle, model: Model) -> int:
    """The building whose wall the model is against, on either side, or -1."""
    at_a_window = among(model, battle.scene.inside & ~battle.scene.concealed)
    return lowest(model.roof if at_a_window else at_hand(battle, model, Feature.BUILDINGS))


@rule
def rubble_at_hand(battle: Battle, model: Model) -> int:
    house = _touched(battle, model)
    if house < 0:
        return 0
    heap = _wall_at(battle, house, model) + (_INSIDE if model.roof else _OUTSIDE)
    stocked = battle.scene.pieces[Feature.HARD_MISSILES] & 1 << house
    return only_if(holds(battle.scene.breaches[house], heap), stocked)


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    house = _touched(battle, model)
    return 0 if house >= 0 and keeps_out(battle, model, house) else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    scene, house = battle.scene, _touched(battle, model)
    if break_roll(battle, model, battle.rules.very_hard_object, 0)[0]:
        count_use(battle, model, _BUILDINGS)
        tell_of_piece(battle, Happening.WALL_IS_BREACHED, house)
        wall = _wall_at(battle, house, model)
        scene.breaches[house] |= 1 << wall | 1 << wall + (_OUTSIDE if model.roof else _INSIDE)
        scene.pieces[Feature.HARD_MISSILES] |= 1 << house
        scene.stock[house] += _RUBBLE


@rare_rule
def on_turn_start(battle: Battle) -> None:
    for house in members(battle.scene.pieces[Feature.BUILDINGS]):
        shaky = count(battle.scene.breaches[house] & _WALLS) >= _SHAKY_WALLS
        if shaky and table_die(battle, _BUILDINGS) >= _COLLAPSES:
            _collapse(battle, house)


@rule
def _collapse(battle: Battle, house: int) -> None:
    now = battle.now
    count_event(battle, _BUILDINGS)
    tell_of_piece(battle, Happening.BUILDING_COLLAPSES, house)
    for i in members(battle.scene.inside):
        model = battle.models[i]
        if model.roof != 1 << house:
            continue
        x, y = foot_of_wall(battle, house, model.x, model.y)
        if in_play(battle, model) and passes_on_three_dice(battle, model, _BUILDINGS):
            x, y = open_ground_near(battle, model, x, y)
            place(battle, model, x, y)
            log_place(battle, Event.PUSHED, model, x, y)
            knock_down(battle, model)
        else:
            if among(model, now.in_play | now.knocked_out):
                fall(battle, model, Fate.KILLED, NOBODY)
            lay_body(battle, model, x, y)  # the dead too, since they may rise
            battle.scene.inside &= ~model.bit
    remove_piece(battle, house)
    battle.terrain[Terrain.BROKEN_GROUND] |= 1 << house
