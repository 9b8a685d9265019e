"""The nine "Grapple Maneuvers". A `man` rolls 10 and his dice, against a Passive 13."""

import pytest

from sim.games.factions.log_terms import Roll
from sim.games.factions.referee.scores import after_losses
from sim.games.factions.terms import (
    NOBODY,
    Accuracy,
    Action,
    Location,
    Posture,
    Special,
)
from tests.factions.stage import BOTH_WAYS, Scene, attacks, does, duel, man

TO_HIT = {Special.CHOKE: -6, Special.GRIP: 0, Special.HOLD: -3, Special.LOCK: -3}


def seizes(holder, victim, special, successes, difficulty=13):
    return attacks(holder, victim, special), difficulty + successes - 10 - TO_HIT[special]


def test_a_grip_helps_the_other_maneuvers_and_roots_him():
    scene, a, b = duel()
    scene.do(*seizes(a, b, Special.GRIP, 0), attacks(a, b, Special.HOLD), 2, attacks(a, b), 1)
    assert scene.totals(Roll.ATTACK) == [13, 12 - 3 + 3, 11]
    assert not scene.allows(does(b, Action.MOVE, x=9, y=9))


def test_a_hold_is_a_pen_to_his_attacks_and_defenses():
    scene, a, b = duel()
    scene.do(*seizes(a, b, Special.HOLD, 3), attacks(b, a), 5, attacks(a, b), 1, ...)
    assert scene.totals(Roll.ATTACK)[1] == 15 - 3
    assert (scene.difficulties()[2], scene.totals(Roll.ABSORB)) == (13 - 3, [6])


@pytest.mark.parametrize(("toughness", "totals"), [(8, [15 - 3]), (7, [])])
def test_a_lock_is_a_pen_and_takes_toughness_to_act_in(toughness, totals):
    scene, a, b = duel()
    scene.do(*seizes(a, b, Special.LOCK, 3))
    scene.do(attacks(b, a), toughness, *[5] * len(totals))
    assert (scene.totals(Roll.ATTACK), b.used) == (totals, 1)


@pytest.mark.parametrize("ruled", [False, True])
def test_grapples_cost_actions(ruled):
    scene, a, b = duel(settings={"rulings.grapples_cost_actions": ruled})
    scene.do(*seizes(a, b, Special.HOLD, 5))
    assert after_losses(scene.battle, b, 3) == (2 if ruled else 3)


def test_the_choke_example():
    scene, a, b = duel()
    scene.do(*seizes(a, b, Special.CHOKE, 5))
    for choked, pen in ((5, 0), (10, -3), (15, -6)):
        scene.wait()
        assert (b.choked, b.pen, scene.state(b)) == (choked, pen, "up")
    scene.wait(dice=[1])
    assert (scene.state(b), b.health, a.victim) == ("knocked_out", 60, NOBODY)


def test_two_who_choke_each_other_pass_out_together():
    scene, a, b = duel()
    scene.do(*seizes(a, b, Special.CHOKE, 9), *seizes(b, a, Special.CHOKE, 9))
    scene.wait(2, dice=[1, 1])
    assert (scene.state(a), scene.state(b)) == ("knocked_out", "knocked_out")


def test_each_success_of_an_escape_takes_one_away():
    scene, a, b = duel()
    scene.do(*seizes(a, b, Special.CHOKE, 2), *seizes(a, b, Special.HOLD, 3))
    scene.do(attacks(b, a, Special.ESCAPE_GRAPPLE), 9)
    assert (scene.totals(Roll.ATTACK), b.choke, b.hold) == ([19 - 3], 0, 2)
    scene.do(attacks(b, a, Special.ESCAPE_GRAPPLE), 7)
    assert (b.hold, b.holder, a.victim) == (0, NOBODY, NOBODY)


@pytest.mark.parametrize(("roll", "gripped"), [(4, False), (3, True)])
def test_any_success_escapes_a_grip(roll, gripped):
    scene, a, b = duel(man("Katana"))  # with which he cannot Parry an escape
    scene.do(*seizes(a, b, Special.GRIP, 5), attacks(b, a, Special.ESCAPE_GRAPPLE), roll)
    assert b.gripped == gripped


def test_break_grapple_defeats_one_maneuver_by_strength():
    scene, a, b = duel()
    scene.do(*seizes(a, b, Special.CHOKE, 7), attacks(a, b, Special.GRIP), 3)
    scene.wait()
    breaks = attacks(b, a, Special.BREAK_GRAPPLE)
    scene.do(breaks, 7, 5)
    assert (scene.totals(Roll.CONTEST), b.choke) == ([6 + 7 - 3, 6 + 5], 7)
    scene.do(breaks, 8, 5)
    assert (b.choke, b.pen, b.gripped) == (0, 0, True)
    scene.do(breaks, 6, 5)
    assert b.holder == NOBODY


@pytest.mark.parametrize(("damage", "pen"), [(19, -5), (18, 0)])
def test_a_limb_break_needs_a_moderate_wound_and_ignores_armor(damage, pen):
    scene, a, b = duel(b=man(armor=["Forearm Shield"]))
    scene.do(attacks(a, b, Special.LIMB_BREAK, location=Location.ELBOW), 11, damage, 1, 1, 9)
    assert (scene.totals(Roll.ATTACK), b.health, b.arm_pen) == ([16], 66 - damage, pen)
    assert not scene.allows(attacks(a, b, Special.LIMB_BREAK, location=Location.X_TORSO))


@BOTH_WAYS
def test_neck_breaks(ruled):
    scene, a, b = duel(settings={"rulings.neck_breaks": ruled})
    wrench = attacks(a, b, Special.LIMB_BREAK, location=Location.HEAD)
    assert scene.allows(wrench) == ruled
    if ruled:
        scene.do(wrench, 11, 19, 1)
        assert scene.state(b) == "dead"


@pytest.mark.parametrize(
    ("special", "best", "own", "kept"),
    [
        (Special.TAKEDOWN, Accuracy.SOLID_HIT, Posture.ON_THE_GROUND, True),
        (Special.THROW, Accuracy.MINOR_HIT, Posture.STANDING, False),
    ],
)
def test_takedown_and_throw(special, best, own, kept):
    scene, a, b = duel()
    scene.do(*seizes(a, b, Special.GRIP, 0), attacks(a, b, special), 20, ...)
    assert (scene.totals(Roll.ATTACK)[1], scene.accuracies()) == (30 - 3 + 3, [best])
    assert (a.posture, b.posture, b.gripped) == (own, Posture.ON_THE_GROUND, kept)


def test_a_holder_lets_go_when_he_is_stunned_or_moves_off():
    scene, a, b = duel()
    scene.do(*seizes(a, b, Special.HOLD, 3))
    scene.wound(a, 7, 1, 1)
    assert (scene.state(a), b.hold) == ("stunned", 0)
    scene, a, b = duel()
    scene.do(*seizes(a, b, Special.HOLD, 3), does(a, Action.MOVE, x=9, y=0), 1)
    assert b.hold == 0


def test_a_victim_has_one_holder_and_a_holder_one_victim():
    scene = Scene([man(), man()], [man(), man()], apart=1)
    (a, friend), (b, other) = scene.a, scene.b
    scene.do(attacks(a, b, Special.GRIP), 9)
    assert not scene.allows(attacks(friend, b, Special.GRIP))
    scene.do(attacks(a, other, Special.GRIP), 9)
    assert (b.holder, other.holder) == (NOBODY, a.id)
