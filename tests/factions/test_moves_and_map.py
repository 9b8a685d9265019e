""" "Move Actions", and the map and set-up, which are ours."""

from itertools import combinations

import numpy as np
import pytest

from sim.engine.dice import start_match
from sim.games.factions.board.sight import gap, sight_of
from sim.games.factions.rules.invariants import audit
from sim.games.factions.rules.setting_up import muster
from sim.games.factions.terms import NOTHING, Action, Posture
from tests.factions.stage import BOTH_WAYS, Scene, does, duel, man


def test_the_move_chart():
    least = [6, 8, 15, 20, 25, 30, 32, 35, 38, 40, 42, 45, 48, 50, 52, 55, 58, 60, 62, 65, 68, 70]
    chart = dict(zip([*least, 72, 75], [*range(1, 12), *range(13, 26)], strict=True))
    scene, a, _ = duel()
    for roll in range(80):
        a.x, a.used, a.haste = 0, 0, roll - 11
        scene.do(does(a, Action.MOVE, x=99, y=0), 1)
        assert a.x == pytest.approx(max([0, *(chart[x] for x in chart if x <= roll)])), roll


@BOTH_WAYS
def test_moves_include_a_step(ruled):
    scene, a, _ = duel(settings={"rulings.moves_include_a_step": ruled})
    scene.do(does(a, Action.MOVE, x=99, y=0), 5)
    assert a.x == pytest.approx(3 + ruled)


def test_he_goes_round_a_wall_and_stops_within_reach():
    scene, a, b = duel(man(advantages={"move": 20}), apart=6)
    scene.piece("low_wall", 0, 3, 4, 0.5)
    scene.do(does(a, Action.MOVE, b), 1)  # 6 metres, which would do but for the wall
    assert abs(a.x) > 0.5 and gap(a, b) > 1.5
    scene.do(does(a, Action.MOVE, b), 1)
    assert gap(a, b) == pytest.approx(1.5, abs=0.02)


def test_getting_to_his_feet_takes_two_actions():
    scene, a, b = duel()
    scene.do(does(a, Action.GO_PRONE))
    for posture in (Posture.RISING, Posture.STANDING):
        assert not scene.allows(does(a, Action.MOVE, b)) and not scene.allows(does(a, Action.STAND))
        scene.do(does(a, Action.GET_TO_FEET))
        assert a.posture == posture
    assert a.used == 2 and not scene.allows(does(a, Action.GET_TO_FEET))


@pytest.mark.parametrize(("roll", "posture"), [(2, Posture.STANDING), (1, Posture.ON_THE_GROUND)])
def test_kippup(roll, posture):
    scene, a, _ = duel()
    scene.do(does(a, Action.GO_PRONE), does(a, Action.KIPPUP), roll)
    assert (a.posture, a.used) == (posture, 1)


@pytest.mark.parametrize(("drawn", "held"), [(True, 0), (False, NOTHING)])
def test_drawn(drawn, held):
    _, a, _ = duel(man("Shield", "Uzi"), settings={"drawn": drawn})
    assert (a.held, a.loaded[0], a.spare[0]) == (held, 30, 90)


def maps(size, **given):
    scene = Scene([man()] * size, [man()] * size, given)
    for index in range(6):
        with np.errstate(over="ignore"):
            start_match(scene.battle.dice, 1, index)
            muster(scene.battle)
        yield scene, scene.battle.scenery.pieces[: scene.battle.scenery.length]


@pytest.mark.parametrize(("size", "metres"), [(1, 2), (4, 6), (4, 20), (16, 15), (8, 400)])
def test_the_lines_are_the_range_apart_and_there_is_a_way_between_any_two_pieces(size, metres):
    for scene, pieces in maps(size, terrain="dense", range=metres):
        audit(scene.battle)
        assert (max(x.y for x in scene.a), min(x.y for x in scene.b)) == (0, metres)
        assert min(gap(x, y) for x, y in combinations(scene.a + scene.b, 2)) >= 0.99
        assert (len(pieces) > 0) == (metres >= 6)
        for one, other in combinations(pieces, 2):
            across = abs(one.x - other.x) - one.half_x - other.half_x
            assert max(across, abs(one.y - other.y) - one.half_y - other.half_y) > 0.99


def test_the_ambushed_begin_in_the_open():
    covered = np.zeros(2)
    for scene, _ in maps(3, terrain="dense", ambushed="b", range=200):
        for side, (own, other) in enumerate(((scene.a, scene.b), (scene.b, scene.a))):
            covered[side] += sum(sight_of(scene.battle, other[0], x).cover > 0 for x in own)
    assert covered[0] > 12 and covered[1] == 0
