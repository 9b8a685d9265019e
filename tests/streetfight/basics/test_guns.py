"""Discarding, reloading, fixing and fumbling."""

import pytest

from sim.games.streetfight.terms import Action, Grip
from tests.streetfight.basics.helpers import (
    CHEST,
    LEFT_ARM,
    duel,
    fire,
    may,
    states,
    street,
)
from tests.streetfight.stage import man


def test_a_pistol_costs_him_his_rifle():
    scene, firer, target = duel(weapons=("Rifle", "Pistol"))
    assert not may(scene, firer, Action.FIRE, target, grip=Grip.ONE_HANDED, gun=0)
    assert not may(scene, firer, Action.FIRE, target, grip=Grip.TWO_HANDED, gun=1)
    fire(scene, firer, target, 3, 3)
    fire(scene, firer, target, 3, 3, 3, grip=Grip.ONE_HANDED, gun=1)
    assert not may(scene, firer, Action.FIRE, target, grip=Grip.TWO_HANDED, gun=0)


@pytest.mark.parametrize(
    ("dice", "chore", "other", "throw"),
    [
        ((1, 3, 3), Action.RELOAD, Action.FIX_GUN, ()),
        ((1, 1, 3), Action.FIX_GUN, Action.RELOAD, (5,)),
    ],
)
def test_a_stopped_gun_needs_its_own_chore(dice, chore, other, throw):
    scene, firer, target = duel()
    assert not may(scene, firer, chore)
    fire(scene, firer, target, *dice)
    for barred in (Action.FIRE, Action.AIM, Action.MOVE_AND_FIRE, other):
        assert not may(scene, firer, barred, target)
    scene.turn(firer, chore, dice=throw)
    assert may(scene, firer, Action.FIRE, target)


@pytest.mark.parametrize("face", range(1, 7))
def test_fix_gun(face):
    scene, firer, target = duel()
    firer.jammed = 1
    scene.turn(firer, Action.FIX_GUN, dice=[face])
    assert may(scene, firer, Action.FIRE, target) == (face >= 5)
    assert may(scene, firer, Action.FIX_GUN) == (face in (3, 4))


@pytest.mark.parametrize(
    ("fumbles", "dice", "state", "carried"),
    [
        (False, (1, 1, 1, 1), set(), 1),
        (True, (1, 1, 1, 3), set(), 1),
        (True, (1, 1, 1, 1, 2), {"knocked_down"}, 1),
        (True, (1, 1, 1, 1, 3), set(), 0),
        (True, (1, 1, 1, 1, 4), set(), 0),
        (True, (1, 1, 1, 1, 5, CHEST, 2), {"must_recover"}, 1),
    ],
)
def test_fumbles(fumbles, dice, state, carried):
    scene, firer, target = duel(rank="Killer", settings={"fumbles": fumbles})
    fire(scene, firer, target, *dice)
    assert (states(scene, firer), firer.carried) == (state, carried)


def test_a_marksman_does_not_place_his_fumbled_shot():
    scene = street([man("Killer", skills=["Marksman"])], [man(at=(10, 15))], {"fumbles": True})
    fire(scene, *scene.a, *scene.b, 1, 1, 1, 1, 6, LEFT_ARM, 6)
    assert states(scene, *scene.a) == {"must_recover", "knocked_down"}
    assert scene.a[0].maimed == 1 << LEFT_ARM - 1
