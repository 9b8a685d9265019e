"""Spending Chi ("Using Chi", "Motivation")."""

import pytest

from sim.games.kungfu.terms import Effect, Terrain
from tests.kungfu.stage import (
    DONE,
    NO,
    TOUCH,
    YES,
    Is,
    Table,
    at,
    by,
    extra,
    face_off,
    hail,
    hero,
    move,
    onlooker,
    piece,
    refused,
    shoot,
    strike,
)


@pytest.mark.parametrize("points", [0, 1, 3])
@pytest.mark.parametrize(("attack", "gap"), [(strike, 0), (shoot, 20)])
def test_each_point_adds_one_to_an_attack(attack, gap, points):
    attacker, target = face_off(extra("Pistol"), extra(), gap=gap, chi=(4, 0))
    assert attacker.lead(attack(target), picks=[points]) == points
    assert attacker.chi == 4 - points


def test_the_attacker_declares_his_chi_first():
    attacker, target = face_off(hero(), hero(), chi=(4, 4))
    assert attacker.lead(strike(target), picks=[3, 1]) == 2
    assert (attacker.chi, target.chi) == (1, 3)


def test_chi_lifts_one_shot_of_a_hail():
    gunman, target = face_off(extra("Automatic Weapon"), extra(), gap=20, chi=(1, 0))
    gunman.act(hail(target), actions=2, dice=by(-1) * 3, picks=[1])
    assert gunman.table.margins == [0, -1, -1]


@pytest.mark.parametrize(("attack", "gap"), [(strike, 0), (shoot, 20)])
def test_one_point_cancels_a_one_point_effect(attack, gap):
    attacker, target = face_off(hero("Pistol"), hero(state=Is.STAGGERING), gap=gap, chi=(0, 2))
    attacker.act(attack(target), dice=by(1), picks=[0, 1])
    assert (target.state, target.chi) == (Is.STAGGERING, 1)


def test_one_point_cancels_the_effect_of_a_tie():
    attacker, target = face_off(hero(), hero(), chi=(1, 0))
    attacker.act(strike(target), dice=by(0), picks=[0, 1, Effect.DISTRACT])
    assert (attacker.state, attacker.chi, target.state) == (Is.FINE, 0, Is.DISTRACTED)


def test_one_point_averts_a_jam():
    gunman, target = face_off(hero("Pistol"), hero(), gap=20, chi=(1, 0))
    gunman.act(shoot(target), dice=by(-4), picks=[0, 1])
    assert gunman.lead(shoot(target)) == 0


@pytest.mark.parametrize("picks", [[2], [0, 2]], ids=["on a roll", "on an effect"])
def test_no_more_chi_is_spent_than_the_gang_has(picks):
    attacker, target = face_off(hero(), hero(), chi=(0, 1))
    with refused():
        attacker.act(strike(target), dice=by(3), picks=picks)


@pytest.mark.parametrize("answer", [YES, NO])
def test_one_point_ignores_a_turnover_but_not_the_reaction(answer):
    thug, rival = face_off(extra(), hero(), gap=20, friends=[onlooker()], chi=(2, 0))
    goes_on = thug.activate([1, 1], move(30), DONE, dice=[2, 2], picks=[YES, answer])
    assert (goes_on, thug.chi, rival.place) == (answer == YES, 2 - answer, at(30))


def gang(state=Is.FINE, chi=2, enemy=None, **table):
    """A leader, and three Extras out of his sight."""
    extras = [extra(x=20, y=10 * i) for i in range(3)]
    building = piece(Terrain.BUILDING, (5, 10), (-30, 30))
    leader = hero(state=state)
    table = Table([leader, *extras], [enemy or onlooker()], [building], (chi, 0), **table)
    return table, leader, extras


def test_the_motivated_share_one_roll_at_plus_one_and_act_in_turn():
    table, leader, (first, second, _) = gang()
    orders = [move(25), move(30), move(25, 10), move(35, 10)]
    assert table.motivate([first, second], [3, 3, 2], *orders)
    assert (first.place, second.place, leader.chi) == (at(30), at(35, 10), 1)
    assert leader.actions_from(2, 2, 2) == 3


def test_a_motivated_group_gives_one_reaction_and_one_turnover():
    rival = hero(x=-30)
    table, _, extras = gang(chi=1, enemy=rival)
    assert not table.motivate(extras, [2, 2], move(-31), move(-32), dice=[2, 2], picks=[YES])
    assert rival.place == at(-32)


def test_several_groups_may_be_motivated_but_nobody_twice():
    table, leader, (first, second, third) = gang()
    table.motivate([first], [3], DONE)
    with refused():
        table.motivate([first, second], [3])
    with refused():
        first.actions_from(6)
    table.motivate([second, third], [3], DONE, DONE)
    assert leader.chi == 0


@pytest.mark.parametrize(("state", "chi"), [(Is.KNOCKED_OUT, 1), (Is.KILLED, 1), (Is.FINE, 0)])
def test_motivation_takes_a_conscious_protagonist_and_chi(state, chi):
    table, _, extras = gang(state, chi)
    with refused():
        table.motivate(extras, [3])


def test_a_protagonist_cannot_be_motivated():
    table, leader, _ = gang()
    with refused():
        table.motivate([leader], [3])


def test_a_humbled_extra_does_not_prevent_motivation():
    bully = extra(x=20 + TOUCH)
    table, _, (victim, other, _) = gang(chi=1, enemy=bully)
    bully.act(strike(victim), dice=by(2), picks=[0, 0, Effect.HUMBLE])
    table.motivate([other], [3], move(25, 10))
    assert (victim.state, other.place) == (Is.HUMBLED, at(25, 10))
