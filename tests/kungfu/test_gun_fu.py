"""Sight, targets, modifiers, mishaps and the Hail of Fire ("Gun Fu")."""

import pytest

from sim.games.kungfu.terms import Action, Effect, Terrain, Weapon
from tests.kungfu.stage import (
    MEDIUM,
    SHORT,
    TOUCH,
    Is,
    Table,
    at,
    bruiser,
    by,
    extra,
    face_off,
    hail,
    hero,
    move,
    order,
    piece,
    prop,
    refused,
    shoot,
    wall,
)

UNJAM = order(Action.UNJAM, means=Weapon.PISTOL)


def at_range(gap=20, state=Is.FINE, **table):
    return face_off(hero("Pistol"), hero(state=state), gap=gap, **table)


def test_a_firearm_reaches_across_the_table():
    gunman, target = hero("Pistol", x=-43, y=-43), hero(x=43, y=43)
    Table([gunman], [target])
    assert gunman.lead(shoot(target)) == 0


@pytest.mark.parametrize(
    ("gap", "state", "lead"),
    [
        (SHORT, Is.FINE, 1),
        (SHORT + 0.1, Is.FINE, 0),
        (SHORT, Is.KNOCKED_DOWN, 3),
        (SHORT + 0.1, Is.KNOCKED_DOWN, 0),
        (20, Is.TRANSFIXED, 2),
        (20, Is.BLINDED, 2),
        (20, Is.HANDCUFFED, 0),
    ],
)
def test_modifiers_for_range_and_conditions(gap, state, lead):
    gunman, target = at_range(gap, state)
    assert gunman.lead(shoot(target)) == lead


@pytest.mark.parametrize(
    ("figure", "aim"), [(extra, 1), (bruiser, 1), *((hero, aim) for aim in range(1, 6))]
)
def test_aiming_adds_one_for_each_extra_action(figure, aim):
    gunman, target = face_off(figure("Pistol"), figure(), gap=20)
    gunman.act(shoot(target, aim=aim), actions=1 + aim, dice=[3, 3], picks=[Effect.NONE])
    assert gunman.table.margins == [aim]


@pytest.mark.parametrize(
    ("terrain", "lead"),
    [
        (wall(20.2), -2),
        (wall(10), 0),
        (wall(1.3), 0),
        (wall(23.8), 0),
        (prop(15), -2),
        (piece(Terrain.BUILDING, (10, 15), (0.5, 10)), -2),
        (piece(Terrain.BUILDING, (10, 15), (2, 10)), 0),
        (piece(Terrain.BROKEN_GROUND, (10, 30)), 0),
    ],
    ids=[
        "behind his wall",
        "a wall midway",
        "the shooter's wall",
        "in front of his wall",
        "behind a Prop",
        "half behind a building",
        "clear of a building",
        "on broken ground",
    ],
)
def test_cover(terrain, lead):
    gunman, target = at_range(terrain=[terrain])
    assert gunman.lead(shoot(target)) == lead


def test_woods_give_cover_and_limit_the_range_to_medium():
    woods = [piece(Terrain.WOODS, (4, 8))]
    gunman, target = at_range(MEDIUM - 0.1, terrain=woods)
    assert gunman.lead(shoot(target)) == -2
    gunman, target = at_range(MEDIUM + 0.1, terrain=woods)
    with refused():
        gunman.act(shoot(target))


def test_a_building_blocks_the_shot_both_ways_until_someone_moves():
    building = piece(Terrain.BUILDING, (10, 15), (-2, 2))
    one, other = face_off(hero("Pistol"), hero("Pistol"), gap=20, terrain=[building])
    for gunman, target in ((one, other), (other, one)):
        with refused():
            gunman.act(shoot(target))
    one.act(move(0, 14))
    assert one.lead(shoot(other)) == other.lead(shoot(one)) == 0


@pytest.mark.parametrize("side", ["friends", "foes"])
def test_a_model_in_the_way_blocks_the_shot(side):
    gunman, target = at_range(**{side: [extra(x=10, y=1)]})
    with refused():
        gunman.act(shoot(target))


def test_shooting_over_the_shoulder_of_a_friend():
    gunman, target = at_range(friends=[extra(x=TOUCH)])
    assert gunman.lead(shoot(target)) == 0


def test_shooting_past_a_hostage():
    hostage = extra(x=TOUCH)
    gunman, target = at_range(foes=[hostage])
    gunman.hold(hostage)
    assert gunman.lead(shoot(target)) == 0
    assert hostage.state == Is.GRAPPLED


@pytest.mark.parametrize("figure", [extra, bruiser])
def test_extras_must_shoot_at_the_closest_enemy(figure):
    closest = extra(y=15)
    gunman, further = face_off(figure("Pistol", c=2), extra(), gap=20, foes=[closest])
    with refused():
        gunman.act(shoot(further))
    assert gunman.lead(shoot(closest)) == 0


def test_protagonists_choose_their_targets():
    gunman, further = at_range(foes=[extra(y=15)])
    assert gunman.lead(shoot(further)) == 0


@pytest.mark.parametrize(
    ("state", "terrain"),
    [
        (Is.TRANSFIXED, []),
        (Is.KNOCKED_DOWN, []),
        (Is.KNOCKED_OUT, []),
        (Is.STAGGERING, []),
        (Is.FINE, [prop(-12)]),
        (Is.FINE, [piece(Terrain.BUILDING, (-12, -8))]),
    ],
)
def test_closer_enemies_whom_an_extra_may_ignore(state, terrain):
    closest = extra(x=-15, state=state)
    gunman, further = face_off(extra("Pistol"), extra(), gap=20, foes=[closest], terrain=terrain)
    assert gunman.lead(shoot(further)) == 0


@pytest.mark.parametrize("trait", ["Big", "Huge"])
def test_an_extra_may_prefer_a_large_target(trait):
    gunman, giant = face_off(extra("Pistol"), extra(trait), gap=20, foes=[extra(y=15)])
    assert gunman.lead(shoot(giant)) == 1


def test_no_shooting_from_hand_to_hand():
    attacker = extra(y=TOUCH)
    gunman, target = at_range(foes=[attacker])
    for victim in (attacker, target):
        with refused():
            gunman.act(shoot(victim))


def test_no_shooting_into_hand_to_hand():
    gunman, target = at_range(friends=[extra(x=22.5, y=TOUCH)])
    with refused():
        gunman.act(shoot(target))


@pytest.mark.parametrize("state", [Is.KNOCKED_DOWN, Is.TRANSFIXED])
def test_a_fallen_or_transfixed_opponent_may_be_shot_in_contact(state):
    gunman, target = at_range(0, state)
    assert gunman.lead(shoot(target)) == 3


@pytest.mark.parametrize("weapon", ["Automatic Weapon", "Shotgun"])
def test_a_captive_cannot_be_shot_with_a_long_gun(weapon):
    gunman, captive = face_off(hero(weapon), hero())
    gunman.hold(captive)
    with refused():
        gunman.act(shoot(captive, *gunman.weapons))


@pytest.mark.parametrize("margin", [0, -1, -2, -3])
def test_a_tie_or_a_near_miss_does_nothing(margin):
    gunman, target = face_off(extra("Pistol"), extra(), gap=20)
    gunman.act(shoot(target), dice=by(margin))
    assert gunman.state == target.state == Is.FINE


@pytest.mark.parametrize(
    ("margin", "mishaps"),
    [
        (4, {Effect.SITTING_DUCK, Effect.JAM}),
        (5, {Effect.SITTING_DUCK, Effect.JAM, Effect.MALFUNCTION}),
        (6, {Effect.SITTING_DUCK, Effect.JAM, Effect.MALFUNCTION, Effect.WEAPON_BREAKS}),
    ],
)
def test_what_a_target_who_wins_may_choose(margin, mishaps):
    gunman, target = face_off(extra("Pistol"), hero(), gap=20)
    assert gunman.effects_offered(shoot(target), by(2 - margin)) == mishaps


def test_a_loss_by_three_frees_a_hostage():
    hostage = extra(y=TOUCH)
    gunman, target = at_range(foes=[hostage])
    gunman.hold(hostage)
    gunman.act(shoot(target), dice=by(-3), picks=[Effect.HOSTAGE_ESCAPES])
    assert hostage.state == Is.FINE


def test_only_the_first_shot_at_a_sitting_duck_gains():
    one, other = face_off(hero("Pistol"), hero("Pistol"), gap=20)
    one.act(shoot(other), dice=by(-4), picks=[Effect.SITTING_DUCK])
    assert [other.lead(shoot(one)), other.lead(shoot(one))] == [1, 0]


def test_a_jam_takes_one_action_to_clear():
    gunman, target = at_range()
    gunman.act(shoot(target), dice=by(-4), picks=[Effect.JAM])
    with refused():
        gunman.act(shoot(target))
    gunman.act(UNJAM)
    assert gunman.lead(shoot(target)) == 0


def test_one_action_does_not_mend_a_malfunction():
    gunman, target = at_range()
    gunman.act(shoot(target), dice=by(-5), picks=[Effect.MALFUNCTION])
    for forbidden in (shoot(target), UNJAM):
        with refused():
            gunman.act(forbidden)


def test_a_weapon_that_breaks_stuns_the_shooter():
    gunman, target = face_off(extra("Pistol"), hero(), gap=20)
    gunman.act(shoot(target), dice=[*by(-4), 1, 2], picks=[Effect.WEAPON_BREAKS])
    assert (gunman.weapons, gunman.state, gunman.place) == (set(), Is.STUNNED, at(0, SHORT))
    assert gunman.dropped_at(Weapon.PISTOL) is None


def test_a_wild_shot_activates_a_prop_against_the_shooter():
    gunman, target = at_range(terrain=[prop(0, 5)])
    gunman.act(shoot(target), dice=[*by(-4), *by(3)], picks=[Effect.SHOT_HITS_PROP])
    assert gunman.c == 3


def test_a_hail_has_no_point_blank_bonus():
    gunman, target = face_off(extra("Automatic Weapon"), extra(), gap=5)
    gunman.act(hail(target), actions=2, dice=[3, 3] * 3)
    assert gunman.table.margins == [0, 0, 0]


def test_a_protagonist_aims_each_shot_of_a_hail_after_seeing_the_last():
    near, far = extra(y=10), extra(y=-30)
    gunman, first = face_off(hero("Two Guns"), extra(), gap=20, foes=[near, far])
    hit, miss = [3, 4], [1, 4]
    gunman.act(
        hail(first, Weapon.FIRST_GUN),
        actions=2,
        dice=[*hit, *miss, *miss, *hit],
        picks=[Effect.KNOCK_OUT, far, near, far, Effect.KNOCK_OUT],
    )
    assert [target for _, target in gunman.table.attacks] == [first, far, near, far]
    assert near.state == Is.FINE


def test_an_extra_hails_at_the_closest_enemy_each_time():
    second, third = extra(y=25), extra(y=-30)
    gunman, first = face_off(extra("Automatic Weapon"), extra(), gap=20, foes=[third, second])
    gunman.act(hail(first), actions=2, dice=by(1) + by(0) * 2, picks=[Effect.KNOCK_OUT])
    assert [target for _, target in gunman.table.attacks] == [first, second, second]


def test_a_jam_ends_a_hail():
    gunman, target = face_off(extra("Automatic Weapon"), extra(), gap=20)
    gunman.act(hail(target), actions=2, dice=by(-4), picks=[Effect.JAM])
    assert len(gunman.table.attacks) == 1
