"""Straight moves, detours, clambering, Plugs, Move & Fire and Reposition."""

import math
from unittest import mock

import pytest

from sim.games.streetfight.ai import orders as player
from sim.games.streetfight.terms import Action, Throw
from tests.streetfight.basics.helpers import (
    facing_of,
    fire,
    first_target,
    place_of,
    states,
    street,
)
from tests.streetfight.stage import man


def walker(rank="Ganger", at=(10, 10), enemy=(30, 10), settings=None):
    scene = street([man(rank, at)], [man(at=enemy)], settings)
    return scene, scene.a[0]


def near(x, y):
    return pytest.approx((x, y), abs=0.05)


def test_a_move_goes_any_way_up_to_the_throw_and_he_faces_that_way():
    scene, mover = walker()
    scene.turn(mover, Action.MOVE, dice=(1, 4, 6), x=10, y=30)
    assert (place_of(mover), facing_of(mover)) == (near(10, 21), near(0, 1))
    scene.turn(mover, Action.MOVE, dice=(6, 6, 6), x=7, y=17)
    assert (place_of(mover), facing_of(mover)) == (near(7, 17), near(-0.6, -0.8))


@pytest.mark.parametrize(
    ("goal", "end"),
    [((10, -9), (10, 0.5)), ((-9, 10), (0.5, 10)), ((-5, -5), (0.5, 0.5))],
)
def test_the_edge_of_the_table_stops_him(goal, end):
    scene, mover = walker()
    scene.turn(mover, Action.MOVE, dice=(6, 6, 6), x=goal[0], y=goal[1])
    assert place_of(mover) == near(*end)


@pytest.mark.parametrize(
    ("detour", "west_wall", "y"),
    [(1.0, 9.6, 22), (1.0, 9.4, 13.5), (0.5, 9.9, 13.5), (0.5, 10.1, 22)],
)
def test_he_swerves_round_a_corner_only_so_far(detour, west_wall, y):
    scene, mover = walker(settings={"rules.detour_inches": detour})
    scene.piece("building", west_wall + 2, 15, 4, 2)
    scene.turn(mover, Action.MOVE, dice=(4, 4, 4), x=10, y=30)
    assert place_of(mover) == near(10, y)


def test_no_detour_leads_off_the_table():
    scene, mover = walker(at=(0.5, 10))
    scene.piece("building", 2, 15, 4, 2)
    scene.turn(mover, Action.MOVE, dice=(4, 4, 4), x=0.5, y=30)
    assert place_of(mover) == near(0.5, 13.5)


def test_he_passes_other_characters_but_stops_clear_of_them():
    scene = street([man(), man(at=(10, 13))], [man(at=(10, 20))])
    mover = scene.a[0]
    scene.turn(mover, Action.MOVE, dice=(4, 4, 4), x=10, y=13)
    assert 11.7 <= mover.y <= 12
    scene.turn(mover, Action.MOVE, dice=(4, 4, 4), x=10, y=20)
    assert 18.3 <= mover.y < 18.6
    assert not mover.contacts


@pytest.mark.parametrize(
    ("depth", "dice", "y"),
    [(0.25, (6, 6, 6), 14.625), (0.25, (2, 1, 1), 13.375), (1.4, (6, 6, 6), 12.8)],
    ids=["lands and stops", "cannot reach the far side", "too deep"],
)
def test_clambering(depth, dice, y):
    scene, mover = walker()
    scene.piece("solid", 10, 14, 4, depth)
    scene.turn(mover, Action.MOVE, dice=dice, x=10, y=30)
    assert place_of(mover) == near(10, y)


def test_he_cannot_clamber_onto_somebody():
    scene = street([man(), man(at=(10, 14.7))], [man(at=(30, 10))])
    scene.piece("light", 10, 14, 4, 0.25)
    scene.turn(scene.a[0], Action.MOVE, dice=(6, 6, 6), x=10, y=30)
    assert place_of(scene.a[0]) == near(10, 13.375)


@pytest.mark.parametrize(
    ("enemy", "shots"),
    [((10, 20), [2]), ((13, 18), [2]), ((13.1, 18), []), ((10, 5), [])],
    ids=["ahead", "at 45 degrees", "beyond them", "behind"],
)
def test_move_and_fire_takes_two_dice_and_fires_only_ahead(enemy, shots):
    scene, mover = walker(enemy=enemy)
    with first_target():
        scene.turn(mover, Action.MOVE_AND_FIRE, dice=[2, 3] + [3] * sum(shots), x=10, y=30)
    assert scene.thrown(Throw.FIRING) == shots
    assert (place_of(mover), facing_of(mover)) == (near(10, 15), near(0, 1))


def test_there_is_no_shot_after_clambering_or_tripping():
    scene, mover = walker("Plug", enemy=(10, 20))
    scene.piece("light", 10, 14, 4, 0.25)
    with first_target():
        scene.turn(mover, Action.MOVE_AND_FIRE, dice=(6, 6), x=10, y=30)
        scene.turn(mover, Action.MOVE_AND_FIRE, dice=(1, 1), x=10, y=30)
    assert (place_of(mover), states(scene, mover)) == (near(10, 14.625), {"knocked_down"})


@pytest.mark.parametrize(("rank", "y"), [("Plug", 21), ("Ganger", 12)])
def test_after_the_first_shot_a_plug_goes_the_whole_throw(rank, y):
    scene, mover = walker(rank)
    scene.turn(mover, Action.MOVE, dice=(3, 3, 4), x=10, y=11)
    assert place_of(mover) == near(10, 11)
    fire(scene, scene.b[0], mover, 3, 3, 3)
    scene.turn(mover, Action.MOVE, dice=(3, 3, 4), x=10, y=12)
    assert place_of(mover) == near(10, y)


@pytest.mark.parametrize(
    ("wall_x", "dice", "y"),
    [(10.75, (6, 6, 6), 15), (10.75, (1, 2, 2), 15), (9.25, (3, 3, 4), 20)],
    ids=["halts", "just reaches it", "no cover from the enemy"],
)
def test_a_plug_may_name_a_place_behind_cover(wall_x, dice, y):
    scene, plug = walker("Plug", enemy=(30, 15))
    scene.piece("solid", wall_x, 15, 0.25, 3).battle.gunplay = True
    scene.turn(plug, Action.MOVE, dice=dice, x=10, y=15)
    assert place_of(plug) == near(10, y)


def test_a_plug_who_is_blocked_runs_another_way():
    scene, plug = walker("Plug", at=(18, 18))
    scene.piece("building", 18, 24, 30, 2).battle.gunplay = True
    scene.turn(plug, Action.MOVE, dice=(3, 3, 4), x=18, y=19)
    assert math.dist(place_of(plug), (18, 18)) == pytest.approx(10)
    assert 18 < plug.y <= 22.5


def test_a_plug_with_nowhere_to_run_freezes():
    scene, plug = walker("Plug", at=(2, 2))
    scene.piece("building", 4, 6, 8, 4).piece("building", 6, 2, 4, 4).battle.gunplay = True
    scene.turn(plug, Action.MOVE, dice=(3, 3, 4), x=1, y=1)
    assert place_of(plug) == (2, 2)


@pytest.mark.parametrize(
    ("piece", "y"),
    [(("solid", 10, 11, 4, 0.25), 12), (("building", 10, 13, 4, 4), 10.5)],
    ids=["over a wall", "not into a building"],
)
def test_reposition_goes_two_inches_and_he_faces_as_he_likes(piece, y):
    scene, plug = walker("Plug")
    scene.piece(*piece).battle.gunplay = True
    with mock.patch.object(player, "outlook", return_value=(10.0, 0.0)):
        scene.turn(plug, Action.REPOSITION, x=10, y=30)
    assert (place_of(plug), facing_of(plug)) == (near(10, y), near(0, -1))
