"""Reinforcements. The second gang defends."""

import math

import pytest

from sim.games.kungfu.scenario_terms import Feature
from sim.games.kungfu.terms import Effect, Ending, Weapon
from tests.kungfu.scenarios.scenes import Scene
from tests.kungfu.stage import NO, YES, Is, bruiser, by, extra, hero, move, shoot

CORNERS = [(-45, -45), (45, -45), (-45, 45), (45, 45)]


def raid(*defenders, chi=1, attacker=0, traits=(Feature.REINFORCEMENTS,)):
    gunman = hero("Pistol", c=2)
    return gunman, Scene([gunman], defenders, traits=traits, chi=(0, chi), attacker=attacker)


def fell(gunman, victim, *picks, chi=1):
    declined = [0, 0] if chi else []  # Chi on the roll, and against the effect
    gunman.act(shoot(victim), dice=by(1), picks=[*declined, Effect.KNOCK_OUT, *picks])


@pytest.mark.parametrize("corner", range(4))
def test_four_extras_come_to_a_chosen_corner_for_one_chi(corner):
    victim, survivor = extra("Pistol", "Steadfast", x=20), extra(y=20)
    gunman, scene = raid(victim, survivor)
    fell(gunman, victim, YES, corner)
    assert (len(scene.newcomers), survivor.chi) == (4, 0)
    for copy in scene.newcomers:
        assert math.dist(copy.place, CORNERS[corner]) < 9
        assert (scene.side_of(copy), copy.state, copy.c) == (1, Is.FINE, 2)
        assert copy.weapons == {Weapon.PISTOL}


def test_reinforcements_have_the_traits_of_the_lost_and_can_act():
    victim = extra("Long Move", x=20)
    gunman, scene = raid(victim, extra(y=20))
    fell(gunman, victim, YES, 0)
    scene.next_turn()
    runner = max(scene.newcomers, key=lambda copy: copy.place)
    start = runner.place
    runner.activate([4], move(40, start[1]))
    assert math.dist(start, runner.place) == pytest.approx(20.5)


@pytest.mark.parametrize(
    ("survivor_points", "table"),
    [(21, {}), (20, {"chi": 0}), (20, {"attacker": 1}), (20, {"traits": [Feature.INCENSE]})],
)
def test_none_without_half_lost_or_chi_or_for_the_attacker(survivor_points, table):
    victim = extra(x=20)
    gunman, scene = raid(victim, extra(y=20, points=survivor_points), **table)
    fell(gunman, victim, chi=table.get("chi", 1))
    assert (victim.state, scene.newcomers) == (Is.KNOCKED_OUT, [])


def test_the_defender_may_decline():
    victim = extra(x=20)
    gunman, scene = raid(victim, extra(y=20))
    fell(gunman, victim, NO)
    assert (scene.newcomers, victim.chi) == ([], 1)


def test_they_come_only_once():
    first, second = extra(x=20), extra(y=20)
    gunman, scene = raid(first, second, chi=2)
    fell(gunman, first, YES, 0)
    fell(gunman, second)
    assert (len(scene.newcomers), first.chi, scene.result.ending) == (4, 1, Ending.PLAYING)
    assert scene.result.destroyed[0] == 40


def test_each_may_copy_any_extra_who_was_lost():
    gunner, victim = extra("Pistol", y=-20, state=Is.KILLED), extra(x=20)
    gunman, scene = raid(gunner, victim, extra("Shotgun", y=20, points=40))
    fell(gunman, victim, YES, 0, gunner, victim, victim, gunner)
    assert [len(copy.weapons) for copy in scene.newcomers] == [1, 0, 0, 1]


def test_a_bruiser_is_not_copied():
    victim = bruiser(x=20, c=2)
    gunman, scene = raid(victim, extra(y=20))
    fell(gunman, victim)
    assert scene.newcomers == []


def test_they_come_before_the_morale_rolls_and_take_part_in_them():
    boss, survivor = hero(x=20, c=2, wounds=2), extra(y=20, points=30)
    gunman, scene = raid(boss, extra(y=-20, state=Is.KILLED), survivor)
    picks = [0, 0, Effect.RECOIL_SHORT, YES, 0]
    gunman.act(shoot(boss), dice=[*by(-1), *[6] * 12, 1, 1, 1], picks=picks)
    assert [one.state for one in (survivor, *scene.newcomers)].count(Is.FLED) == 1
