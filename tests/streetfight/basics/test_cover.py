"""Sight, cover by body part, bystanders and duck backs."""

import pytest

from sim.games.streetfight.terms import Action, Grip
from tests.streetfight.basics.helpers import (
    BELLY,
    CHEST,
    HEAD,
    LEFT_ARM,
    LEGS,
    RIGHT_ARM,
    duel,
    fire,
    firing_dice,
    hit,
    may,
    screen,
    states,
    street,
)
from tests.streetfight.stage import man

PINNED = {"ducked", "must_recover"}


def shelter(kind, theirs="Pistol", settings=None):
    """A firer, and 5 inches off a target behind a corner or a low piece."""
    scene, firer, target = duel(theirs=(theirs,), settings=settings)
    if kind == "corner":
        scene.piece("building", 12, 5.4, 4, 2)
    else:
        screen(scene, target, kind)
    return scene, firer, target


@pytest.mark.parametrize(
    ("kind", "gun", "showing"),
    [
        ("corner", "Pistol", {HEAD, CHEST, RIGHT_ARM}),
        ("corner", "Rifle", {HEAD, CHEST, RIGHT_ARM, LEFT_ARM}),
        ("solid", "Pistol", {HEAD, RIGHT_ARM}),
        ("solid", "Rifle", {HEAD, RIGHT_ARM, LEFT_ARM}),
    ],
)
def test_what_shows(kind, gun, showing):
    for location in range(1, 7):
        scene, firer, target = shelter(kind, gun)
        hit(scene, firer, target, location, *[3] * (location in showing))
        assert target.flesh_wounds == (location in showing)
        assert states(scene, target) == PINNED


def test_firing_two_pistols_shows_both_arms():
    scene, firer, target = shelter("solid", "2x Pistol")
    fire(scene, target, firer, 3, 3, 3, 3, grip=Grip.TWO_PISTOLS)
    hit(scene, firer, target, LEFT_ARM, 2)
    assert target.flesh_wounds == 1


@pytest.mark.parametrize("face", range(1, 7))
def test_light_cover_is_pierced_on_1_or_2_with_one_less_for_effect(face):
    scene, firer, target = shelter("light")
    hit(scene, firer, target, CHEST, face, *[5] * (face <= 2))
    assert states(scene, target) == PINNED | ({"knocked_down"} if face <= 2 else set())
    assert (target.flesh_wounds, target.serious_wounds) == (face <= 2, 0)


def test_light_cover_does_nothing_for_the_head():
    scene, firer, target = shelter("light")
    hit(scene, firer, target, HEAD, 6)
    assert states(scene, target) == {"dead"}


@pytest.mark.parametrize("ruling", [True, False])
def test_an_effect_lowered_to_nothing(ruling):
    scene, firer, target = shelter("light", settings={"rulings.least_effect_is_one": ruling})
    hit(scene, firer, target, CHEST, 1, 1)
    assert states(scene, target) == (PINNED if ruling else set())


def test_soft_cover_stops_nothing_even_when_he_has_ducked():
    scene, firer, target = shelter("soft")
    hit(scene, firer, target, CHEST, 1)
    assert states(scene, target) == PINNED
    hit(scene, firer, target, BELLY, 6)
    assert scene.is_in(target, "dead")


@pytest.mark.parametrize(
    ("only_stopped", "dice", "ducks"),
    [
        (False, (HEAD, 1), True),
        (True, (HEAD, 1), False),
        (True, (HEAD, 3), False),
        (True, (LEGS,), True),
    ],
)
def test_what_makes_him_duck(only_stopped, dice, ducks):
    settings = {"rulings.only_stopped_hits_pin": only_stopped}
    scene, firer, target = shelter("solid", settings=settings)
    hit(scene, firer, target, *dice)
    assert scene.is_in(target, "ducked") == ducks


def test_a_miss_pins_nobody():
    scene, firer, target = shelter("solid")
    fire(scene, firer, target, 5, 5)
    assert not states(scene, target)


def test_the_hits_of_one_shot_land_before_he_ducks():
    scene, firer, target = shelter("solid")
    fire(scene, firer, target, 6, 6, LEGS, HEAD, 6)
    assert scene.is_in(target, "dead")


@pytest.mark.parametrize("kind", ["solid", "corner"])
def test_one_who_has_ducked_cannot_be_hurt_but_can_be_kept_down(kind):
    scene, firer, target = shelter(kind)
    scene.turn(target, Action.DUCK_BACK)
    assert states(scene, target) == PINNED
    scene.turn(target)
    fire(scene, firer, target, 6, 6, HEAD, RIGHT_ARM)
    assert (states(scene, target), target.flesh_wounds) == (PINNED, 0)


def test_ducking_is_no_help_against_the_flank():
    scene = street([man(at=(10, 2)), man(at=(15, 7))], [man(at=(10, 7))])
    (target,), flanker = scene.b, scene.a[1]
    screen(scene, target)
    scene.turn(target, Action.DUCK_BACK)
    assert may(scene, flanker, Action.AIM, target)
    fire(scene, flanker, target, 6, 3, 3, BELLY, 6)
    assert scene.is_in(target, "dead")


@pytest.mark.parametrize("stays", [True, False])
def test_whether_he_stays_hidden_after_recovering(stays):
    scene, _, target = shelter("solid", settings={"rulings.stays_ducked": stays})
    scene.turn(target, Action.DUCK_BACK)
    scene.turn(target)
    assert states(scene, target) == ({"ducked"} if stays else set())


@pytest.mark.parametrize(
    ("action", "dice", "hidden"),
    [
        (Action.FIRE, (3, 3, 3), False),
        (Action.AIM, (), False),
        (Action.REPOSITION, (), False),
        (Action.RELOAD, (), True),
    ],
)
def test_what_brings_him_out(action, dice, hidden):
    scene, firer, target = shelter("solid")
    scene.battle.ducked, target.empty = target.bit, int(action == Action.RELOAD)
    scene.turn(target, action, firer, dice=dice, x=10.5, y=7)
    assert scene.is_in(target, "ducked") == hidden


def test_nobody_ducks_in_the_open():
    scene, firer, _ = shelter("solid")
    assert not may(scene, firer, Action.DUCK_BACK)


@pytest.mark.parametrize(("reach", "inches"), [(None, 2), (1.0, 1), (4.0, 4)])
def test_how_near_cover_must_be(reach, inches):
    for beyond, dice in ((-0.01, 1), (0.01, 2)):
        scene, firer, target = duel(8, settings={"rulings.cover_inches": reach} if reach else {})
        scene.piece("solid", 10, target.y - 0.5 - inches - beyond - 0.125, 3, 0.25)
        assert firing_dice(scene, firer, target) == [dice]


@pytest.mark.parametrize(("x", "y"), [(10, 7.75), (12.1, 6.25)], ids=["behind", "beside"])
def test_a_piece_out_of_the_line_of_fire_is_no_cover(x, y):
    scene, firer, target = duel()
    scene.piece("solid", x, y, 3, 0.25)
    assert firing_dice(scene, firer, target) == [3]


@pytest.mark.parametrize(("west_wall", "seen"), [(9.4, False), (9.6, True)])
def test_a_building_must_hide_the_whole_base(west_wall, seen):
    scene, one, other = duel(10)
    scene.piece("building", west_wall + 2, 7, 4, 2)
    assert may(scene, one, Action.FIRE, other) == may(scene, other, Action.FIRE, one) == seen


@pytest.mark.parametrize("edge", [0.5, 35.5])
def test_nobody_sees_past_a_building_along_the_edge_of_the_table(edge):
    scene = street([man(at=(edge, 5))], [man(at=(edge, 15))])
    scene.piece("building", 2 if edge < 18 else 34, 10, 4, 4)
    assert not may(scene, *scene.a, Action.FIRE, *scene.b)


def crowd(x=10, y=5):
    scene = street([man(at=(10, 2))], [man(at=(10, 7)), man(at=(x, y))])
    return scene, *scene.a, *scene.b


@pytest.mark.parametrize(
    ("x", "shielded"),
    [
        (10, {CHEST, RIGHT_ARM, LEFT_ARM, BELLY, LEGS}),
        (10.4, {LEFT_ARM, BELLY, LEGS}),
        (10.6, set()),
    ],
)
def test_a_bystander_takes_the_hits_on_what_he_hides_at_a_fresh_location(x, shielded):
    for location in range(1, 7):
        scene, firer, target, bystander = crowd(x)
        assert firing_dice(scene, firer, target) == [2 if shielded else 3]
        passed = location in shielded
        hit(scene, firer, target, location, *[HEAD] * passed, 3)
        assert (bystander.fleshed, target.flesh_wounds) == (passed, not passed)
        assert not scene.battle.ducked


def test_nobody_is_in_the_way_who_is_down_or_beyond_the_target():
    scene, firer, target, _ = crowd(y=9)
    assert firing_dice(scene, firer, target) == [3]
    scene, firer, target, bystander = crowd()
    scene.battle.knocked_down = bystander.bit
    assert firing_dice(scene, firer, target) == [3]


def test_a_bystander_keeps_his_own_cover():
    scene, firer, target, bystander = crowd()
    screen(scene, bystander)
    fire(scene, firer, target, 6, 6, CHEST, BELLY, CHEST, HEAD, 3)
    assert (states(scene, bystander), bystander.fleshed) == (PINNED, 1 << HEAD - 1)
    assert not states(scene, target)
