"""The table of "Jumping Down and Falling Damage", and "Cliffhanging"."""

import pytest

from sim.games.kungfu.terms import Action, Effect, Stick
from tests.kungfu.stage import (
    NO,
    TOUCH,
    Is,
    at,
    bruiser,
    by,
    extra,
    hero,
    move,
    order,
    refused,
    shoot,
    strike,
)
from tests.kungfu.stunts.rooftops import AT_EDGE, AT_WALL, HIGH, LOW, MIDDLING, by_house, jump_down

HANGING = Is.HANGING | Is.TRANSFIXED
LAMED = Is.KNOCKED_DOWN | Is.LIMPING


@pytest.mark.parametrize("kind", [extra, hero])
@pytest.mark.parametrize(
    ("trait", "height"), [("Short Move", LOW), ("", LOW), ("", MIDDLING), ("Long Move", HIGH)]
)
def test_a_jump_no_deeper_than_ones_move_is_safe(kind, trait, height):
    model = by_house(height, kind(trait, x=-2))
    model.act(jump_down(3))
    assert (model.place, model.state) == (at(3), Is.FINE)


@pytest.mark.parametrize(
    ("kind", "trait", "height", "face", "state"),
    [
        (extra, "Short Move", MIDDLING, 4, Is.FINE),
        (extra, "Short Move", MIDDLING, 3, Is.KNOCKED_DOWN),
        (hero, "Short Move", MIDDLING, 2, Is.FINE),
        (hero, "Short Move", MIDDLING, 1, Is.KNOCKED_DOWN),
        (extra, "", HIGH, 4, LAMED),
        (extra, "", HIGH, 3, Is.KILLED),
        (bruiser, "", HIGH, 3, Is.KILLED),
        (extra, "Acrobat", HIGH, 3, LAMED),
        (extra, "Acrobat", HIGH, 2, Is.KILLED),
        (hero, "", HIGH, 2, Is.FINE),
        (hero, "", HIGH, 1, LAMED),
    ],
)
def test_a_deeper_jump_takes_a_q_test(kind, trait, height, face, state):
    model = by_house(height, kind(trait, x=-2))
    model.act(jump_down(3), dice=[face])
    assert (model.place, model.state) == (at(3), state)


def test_a_limp_shortens_the_safe_jump():
    model = by_house(MIDDLING, extra(x=-2, state=Is.LIMPING))
    model.act(jump_down(3), dice=[3])
    assert model.state == LAMED


def on_the_brink(height, victim, friends=()):
    """Returns an enemy of the same C, who is in contact on the side away from the edge."""
    victim.start = (-3, 0)
    pusher = hero("Pistol", x=-3 - TOUCH, c=victim.line.profile.c)
    return by_house(height, pusher, foes=[victim, *friends])


def push_off(height, victim, dice, picks=()):
    pusher = on_the_brink(height, victim)
    pusher.act(strike(victim), dice=[*by(1), *dice], picks=[Effect.RECOIL_SHORT, *picks])


def throw_off(height, victim, face, friends=()):
    pusher = on_the_brink(height, victim, friends)
    pusher.hold(victim)
    pusher.act(order(Action.THROW), dice=[face])
    return pusher


@pytest.mark.parametrize(
    ("height", "dice", "state"),
    [
        (LOW, [4], Is.FINE),
        (LOW, [3], Is.KNOCKED_DOWN),
        (MIDDLING, [4], Is.KNOCKED_OUT),
        (MIDDLING, [3], Is.KILLED),
        (HIGH, [], Is.KILLED),
    ],
)
def test_an_extra_is_pushed_off(height, dice, state):
    push_off(height, victim := extra(), dice)
    assert (victim.place, victim.state) == (at(AT_WALL), state)


@pytest.mark.parametrize(
    ("height", "state", "c"), [(LOW, Is.KNOCKED_DOWN, 4), (MIDDLING, LAMED, 4), (HIGH, LAMED, 3)]
)
def test_a_protagonist_who_is_pushed_off_misses_the_ledge(height, state, c):
    push_off(height, victim := hero(), [1])
    assert (victim.place, victim.state, victim.c) == (at(AT_WALL), state, c)


@pytest.mark.parametrize("height", Stick)
def test_a_protagonist_who_is_pushed_off_catches_the_ledge(height):
    push_off(height, victim := hero(), [2])
    assert (victim.place, victim.state, victim.c) == (at(AT_EDGE), HANGING, 4)


@pytest.mark.parametrize(
    ("kind", "height", "dice", "state"),
    [
        (extra, LOW, [], Is.FINE),
        (hero, LOW, [], Is.FINE),
        (extra, MIDDLING, [3], Is.KNOCKED_OUT),
        (extra, MIDDLING, [2], Is.KILLED),
    ],
)
def test_an_acrobat_lands_well_from_short_and_tests_at_plus_1(kind, height, dice, state):
    push_off(height, victim := kind("Acrobat"), dice, picks=[NO])
    assert (victim.place, victim.state) == (at(AT_WALL), state)


def test_a_recoil_that_ends_short_of_the_edge_is_no_fall():
    victim = extra(x=-10, y=-1)
    pusher = by_house(HIGH, extra(x=-10, y=-1 + TOUCH), foes=[victim])
    pusher.act(strike(victim), dice=by(1), picks=[Effect.RECOIL_SHORT], towards=(1.0, 0.0))
    assert (victim.place, victim.state) == (at(-2.5, -1), Is.FINE)


def test_it_takes_two_actions_to_pull_oneself_up():
    throw_off(HIGH, victim := hero(), 2)
    assert victim.state == HANGING
    for too_soon in (order(Action.RECOVER), move(-6, 4), jump_down(3)):
        with refused():
            victim.act(too_soon)
    victim.act(order(Action.RECOVER), actions=2)
    assert (victim.place, victim.state) == (at(AT_EDGE), Is.FINE)


@pytest.mark.parametrize(("trait", "x", "y"), [("", AT_EDGE, TOUCH), ("Entangle", -10, 4)])
def test_a_friend_pulls_him_up_in_one_action(trait, x, y):
    friend = bruiser(trait, x=x - 0.01, y=y)
    throw_off(HIGH, victim := hero(), 2, [friend])
    friend.act(order(Action.HELP, victim))
    assert (victim.place, victim.state) == (at(AT_EDGE), Is.FINE)


@pytest.mark.parametrize(
    ("trait", "x", "y"),
    [("", -10, 4), ("Entangle", -3 - TOUCH, TOUCH)],
    ids=["out of reach", "in hand-to-hand"],
)
def test_friends_who_cannot_pull_him_up(trait, x, y):
    friend = bruiser(trait, x=x, y=y)
    throw_off(HIGH, victim := hero(), 2, [friend])
    with refused():
        friend.act(order(Action.HELP, victim))


def hanging_at_his_feet(height):
    pusher = throw_off(height, victim := hero(), 2)
    pusher.act(move(0))
    return pusher, victim


def test_a_blow_at_one_who_hangs_is_a_free_hack_at_plus_2():
    pusher, victim = hanging_at_his_feet(HIGH)
    pusher.act(strike(victim), dice=by(-5))
    assert (pusher.table.margins, pusher.state, victim.state) == ([-3], Is.FINE, HANGING)


def test_a_shot_at_one_who_hangs_is_at_plus_2():
    standing = hero(x=AT_EDGE - 0.01)
    plain = by_house(HIGH, hero("Pistol", x=-3 - TOUCH), foes=[standing]).lead(shoot(standing))
    pusher = throw_off(HIGH, victim := hero(), 2)
    assert pusher.lead(shoot(victim)) == plain + 2


@pytest.mark.parametrize(
    ("height", "state", "c"), [(LOW, Is.KNOCKED_DOWN, 3), (MIDDLING, LAMED, 3), (HIGH, LAMED, 2)]
)
def test_a_hit_makes_him_fall_on_top_of_its_own_effect(height, state, c):
    pusher, victim = hanging_at_his_feet(height)
    pusher.act(strike(victim), dice=by(1), picks=[Effect.WOUND])
    assert (victim.place, victim.state, victim.c) == (at(AT_WALL), state, c)


def test_a_hit_that_knocks_him_out_makes_him_fall_too():
    pusher = throw_off(MIDDLING, victim := hero(c=2, wounds=1), 2)
    pusher.act(move(0))
    morale = [6, 6, 6]
    pusher.act(strike(victim), dice=[*by(3), *morale], picks=[Effect.WOUND] * 2)
    assert (victim.state, victim.place) == (Is.KNOCKED_OUT, at(AT_WALL))
