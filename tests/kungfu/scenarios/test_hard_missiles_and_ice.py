"""Hard Missiles and Ice Blocks. A model in the middle of the table has the pile at his back."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature
from sim.games.kungfu.terms import Effect, Trait
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    LONG,
    MEDIUM,
    REFUSED,
    SHORT,
    Is,
    at,
    by,
    extra,
    hero,
    move,
    onlooker,
    outcome_of,
    refused,
    shoot,
    use,
)

BRICKS, ICE = thing(Feature.HARD_MISSILES, -4.27), thing(Feature.ICE_BLOCKS, -4.27)


def brick(target, effort=0):
    return deed(Deed.THROW_A_HARD_MISSILE, target, effort=effort)


def skater_among(*things, model=None, foes=(), **table):
    skater = model or extra()
    Scene([skater], [*foes, onlooker()], [ICE, *things], **table)
    return skater


@pytest.mark.parametrize(
    ("x", "gap", "lead"), [(0, LONG - 0.1, 0), (0, LONG + 0.1, REFUSED), (0, 2, 0), (1, 5, REFUSED)]
)
def test_hard_missiles_fly_long_from_the_pile_with_no_point_blank_bonus(x, gap, lead):
    thrower, target = extra(x=x), extra(x=x + gap + BASE)
    Scene([thrower], [target], [BRICKS])
    assert outcome_of(thrower.lead, brick(target)) == lead


def test_hard_missiles_wound_as_a_shot_does():
    thrower, target = hero(), hero(x=10)
    Scene([thrower], [target], [BRICKS])
    thrower.act(brick(target), dice=by(3), picks=[Effect.WOUND])
    assert target.c == 3


def test_hard_missiles_can_be_aimed_and_meet_cover():
    thrower, target = extra(), extra(x=15)
    Scene([thrower], [target], [BRICKS, thing(None, 9)])
    assert thrower.lead(brick(target, effort=1), actions=2) == 1 - 2


def test_a_pile_holds_six_hard_missiles_for_both_gangs_together():
    one, other = extra(), extra(x=-5.54)
    targets = extra(y=8), extra(x=-5.54, y=-8)
    Scene([one, targets[1]], [other, targets[0]], [BRICKS])
    throws = [(one, targets[0]), (other, targets[1])] * 4
    leads = [outcome_of(thrower.lead, brick(target)) for thrower, target in throws]
    assert leads == [0] * 6 + [REFUSED] * 2


def test_each_pile_of_hard_missiles_has_its_own_count():
    thrower, target = extra(), extra(x=10, y=4)
    Scene([thrower], [target], [BRICKS, thing(Feature.HARD_MISSILES, -4.27, 8)])
    for _ in range(6):
        thrower.lead(brick(target))
    thrower.act(move(0, 8))
    assert thrower.lead(brick(target)) == 0


def test_an_extra_throws_one_hard_missile_an_activation():
    thrower, target = extra(), extra(x=10)
    Scene([thrower], [target], [BRICKS])
    with refused():
        thrower.act(brick(target), brick(target), actions=2, dice=by(0))


def test_hard_missiles_are_not_thrown_at_a_friend_or_from_hand_to_hand():
    thrower, friend, target, foe = hero(), extra(y=9), extra(x=10), extra(y=-8)
    Scene([thrower, friend], [target, foe], [BRICKS])
    with refused():
        thrower.act(brick(friend))
    foe.act(move(0, -1))
    with refused():
        thrower.act(brick(target))


@pytest.mark.parametrize(
    ("dice", "picks", "state"), [([4, *by(2)], [Effect.KILL], Is.KILLED), ([3], [], Is.FINE)]
)
def test_ice_is_a_hard_missile_after_a_q_test(dice, picks, state):
    target = extra(x=LONG + BASE - 0.1)
    skater_among(foes=[target]).act(deed(Deed.THROW_ICE, target), dice=dice, picks=picks)
    assert target.state == state


def test_ice_cannot_be_thrown_without_the_test():
    target = extra(x=10)
    with refused():
        skater_among(foes=[target]).act(brick(target))


@pytest.mark.parametrize(
    ("trait", "blast", "dice"), [("Fireball", Trait.FIREBALL, []), ("Grenade", Trait.GRENADE, [6])]
)
@pytest.mark.parametrize(("spare", "gone"), [(-0.1, True), (0.1, False)])
def test_a_blast_destroys_ice_but_not_bricks(trait, blast, dice, spare, gone):
    bricks = thing(Feature.HARD_MISSILES, 8, 6)
    thrower = skater_among(bricks, model=hero(trait, x=27), chi=(1, 0))
    thrower.act(use(blast, MEDIUM - 1.27 + spare), dice=dice)
    assert [thrower.table.piece_at(i) is None for i in range(2)] == [gone, False]


def test_ice_gives_cover_but_does_not_block_sight():
    gunman, target = extra("Pistol", x=-20), extra()
    Scene([gunman], [target], [thing(Feature.ICE_BLOCKS, -4.27, size=(3, 8))])
    assert gunman.lead(shoot(target)) == -2


@pytest.mark.parametrize(
    ("trait", "face", "stick", "state"),
    [
        ("", 4, MEDIUM + SHORT, Is.FINE),
        ("", 3, MEDIUM, Is.KNOCKED_DOWN),
        ("Long Move", 4, LONG + SHORT, Is.FINE),
    ],
)
def test_skating_on_ice_adds_short_or_ends_in_a_fall(trait, face, stick, state):
    skater = skater_among(model=extra(trait))
    skater.act(deed(Deed.SKATE, x=40), dice=[face])
    assert (skater.place, skater.state) == (at(stick + BASE), state)


def test_the_ice_block_is_left_behind_after_one_move():
    skater = skater_among()
    skater.act(deed(Deed.SKATE, x=5), move(40), actions=2, dice=[4])
    assert skater.place == at(5 + MEDIUM + BASE)
    with refused():
        skater.act(deed(Deed.SKATE, x=40))


def test_skating_on_ice_through_a_crowd_adds_short_to_short():
    skater = skater_among(traits=[Feature.CROWD])
    skater.table.begin()
    skater.act(deed(Deed.SKATE, x=40), dice=[4])
    assert skater.place == at(2 * SHORT + BASE)


def test_skating_on_ice_stops_at_an_enemy():
    foe = extra(x=18)
    skater = skater_among(foes=[foe])
    skater.act(deed(Deed.SKATE, x=40), dice=[4])
    assert skater.touches(foe)


@pytest.mark.parametrize(("face", "state"), [(4, Is.FINE), (3, Is.KNOCKED_DOWN)])
def test_skating_on_ice_over_slippery_ground_tests_for_both(face, state):
    skater = skater_among(thing(Feature.SLIPPERY_GROUND, 6))
    skater.act(deed(Deed.SKATE, x=15), dice=[4, face])
    assert skater.state == state


def test_skating_on_ice_into_water_hurts_waterbane():
    skater = skater_among(thing(Feature.WATER, 6), model=hero("Waterbane"))
    skater.act(deed(Deed.SKATE, x=15), dice=[4])
    assert skater.c == 3
