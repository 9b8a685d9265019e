"""The hit location chart, the chits, and living with a wound."""

import pytest

from sim.games.streetfight.terms import Action, Grip, Tally, Throw
from tests.streetfight.basics.helpers import (
    BELLY,
    CHEST,
    HEAD,
    LEFT_ARM,
    LEGS,
    RIGHT_ARM,
    duel,
    fire,
    hit,
    hurt,
    may,
    states,
)

# f: a flesh wound. s: a serious one. d: knocked down. k: knocked out. i: cannot move.
CHART = {
    HEAD: "- - f fk OUT DEAD",
    CHEST: "- f f fd sk OUT",
    RIGHT_ARM: "- f f f s sd",
    LEFT_ARM: "- f f f s sd",
    BELLY: "- fi fdi ski OUT DEAD",
    LEGS: "- f fd fd sdi ski",
}
CHITS = {
    **CHART,
    HEAD: "- - f fk DEAD DEAD",
    CHEST: "- f f fd sk DEAD",
    BELLY: "- fi fdi fki DEAD DEAD",
}


def cell_of(scene, victim):
    state = states(scene, victim)
    if scene.is_in(victim, "out"):
        return {"dead": "DEAD", "out_of_action": "OUT"}[" ".join(state)]
    wounds = "f" * victim.flesh_wounds + "s" * victim.serious_wounds
    assert ("must_recover" in state) == bool(wounds)
    fall = "k" if "knocked_out" in state else "d" if "knocked_down" in state else ""
    return wounds + fall + "i" * bool(victim.immobile) or "-"


@pytest.mark.parametrize("chits", [False, True])
@pytest.mark.parametrize("location", CHART)
def test_every_cell(location, chits):
    row = []
    for effect in range(1, 7):
        scene, firer, target = duel(settings={"chits": chits})
        hit(scene, firer, target, location, effect)
        row.append(cell_of(scene, target))
    assert " ".join(row) == (CHITS if chits else CHART)[location]


@pytest.mark.parametrize(
    ("ruling", "effect", "moves"), [(True, 2, False), (False, 2, True), (False, 4, False)]
)
def test_a_belly_wound_and_moving(ruling, effect, moves):
    scene, victim, _ = duel(settings={"rulings.belly_flesh_wounds_immobilise": ruling})
    hurt(scene, victim, BELLY, effect)
    for action in (Action.MOVE, Action.MOVE_AND_FIRE, Action.REPOSITION):
        assert may(scene, victim, action) == moves


def test_each_leg_wound_costs_a_movement_die():
    scene, victim, _ = duel()
    for dice in (2, 1):
        hurt(scene, victim, LEGS, 2)
        scene.turn(victim, Action.MOVE, dice=[3] * dice, x=30, y=2)
        assert may(scene, victim, Action.MOVE_AND_FIRE) == (dice == 2)
    assert victim.x == pytest.approx(19)
    hurt(scene, victim, LEGS, 2)
    assert not may(scene, victim, Action.MOVE)
    assert may(scene, victim, Action.REPOSITION)


def test_a_serious_wound_elsewhere_does_not_slow_him():
    scene, victim, _ = duel()
    hurt(scene, victim, CHEST, 5)
    scene.turn(victim, Action.MOVE, dice=(2, 2, 2), x=30, y=2)
    assert scene.thrown(Throw.MOVEMENT) == [3]


@pytest.mark.parametrize(("arm", "other"), [(RIGHT_ARM, LEFT_ARM), (LEFT_ARM, RIGHT_ARM)])
def test_a_maimed_arm_leaves_one_pistol_at_a_time_and_no_reloading(arm, other):
    scene, victim, target = duel(weapons=("Rifle", "2x Pistol"))
    hurt(scene, victim, arm, 5)
    assert not may(scene, victim, Action.FIRE, target, grip=Grip.TWO_HANDED)
    assert not may(scene, victim, Action.FIRE, target, grip=Grip.TWO_PISTOLS)
    victim.empty = 0b010
    assert not may(scene, victim, Action.RELOAD, gun=1)
    assert may(scene, victim, Action.FIRE, target, gun=2)
    victim.empty, victim.jammed = 0, 0b010
    assert may(scene, victim, Action.FIX_GUN, gun=1)
    hurt(scene, victim, other, 5)
    assert not may(scene, victim, Action.FIX_GUN, gun=1)
    assert not may(scene, victim, Action.FIRE, target, gun=2)


def test_he_recovers_from_all_his_wounds_at_once_and_then_gets_up():
    scene, firer, victim = duel()
    hit(scene, firer, victim, CHEST, 4)
    hit(scene, firer, victim, LEFT_ARM, 2)
    for only, left in ((Action.RECOVER, {"knocked_down"}), (Action.GET_UP, set())):
        assert [x for x in Action if may(scene, victim, x, firer)] == [only]
        scene.turn(victim)
        assert states(scene, victim) == left
    assert victim.flesh_wounds == 2


def test_he_comes_round_on_his_feet_and_must_still_recover():
    scene, firer, victim = duel()
    hit(scene, firer, victim, HEAD, 4)
    hit(scene, firer, victim, LEGS, 3)  # being knocked down does not wake him
    scene.turn(victim, dice=[5])
    assert "knocked_out" in states(scene, victim)
    scene.turn(victim, dice=[6])
    assert states(scene, victim) == {"must_recover"}


def test_a_1_puts_the_knocked_out_out_of_action():
    scene, firer, victim = duel()
    hit(scene, firer, victim, HEAD, 4)
    scene.turn(victim, dice=[1])
    assert scene.is_in(victim, "out_of_action")
    assert not may(scene, firer, Action.FIRE, victim)


def test_a_later_hit_of_the_same_shot_can_kill_and_is_counted_once():
    scene, firer, victim = duel()
    fire(scene, firer, victim, 6, 6, 6, CHEST, 6, HEAD, 6)  # nothing is thrown for the third
    assert states(scene, victim) == {"dead"}
    assert firer.tally[Tally.KILLS] == 1
    assert firer.tally[Tally.DAMAGE_DONE] == victim.tally[Tally.DAMAGE_TAKEN] == 4
