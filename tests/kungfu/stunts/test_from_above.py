"""Dropping on an enemy: "Attack From Above" and "Swinging"."""

import pytest

from sim.games.kungfu.terms import Effect
from tests.kungfu.stage import NO, TOUCH, YES, Is, at, by, extra, refused
from tests.kungfu.stunts.rooftops import (
    HIGH,
    LOW,
    MIDDLING,
    SWING_LINE,
    by_house,
    jump_down,
    stand,
    swing,
)

Y = SWING_LINE[HIGH][1]


def above(height=LOW):
    foe = extra(x=3 + TOUCH)
    return by_house(height, extra(x=-2), foes=[foe]), foe


def test_dropping_on_an_enemy_gives_a_free_hack_at_plus_1_in_the_same_action():
    model, foe = above()
    model.act(jump_down(3), dice=by(0), picks=[YES, Effect.KNOCK_OUT])
    assert (model.table.margins, model.state, foe.state) == ([1], Is.FINE, Is.KNOCKED_OUT)


@pytest.mark.parametrize("margin", [-1, -5])
def test_a_miss_leaves_him_knocked_down_beside_his_target_and_nothing_worse(margin):
    model, foe = above()
    model.act(jump_down(3), dice=by(margin), picks=[YES])
    assert (model.state, foe.state) == (Is.KNOCKED_DOWN, Is.FINE)
    assert model.touches(foe)


def test_the_attack_may_be_declined():
    model, _ = above()
    model.act(jump_down(3), picks=[NO])
    assert (model.state, model.table.attacks) == (Is.FINE, [])


def test_one_who_lands_badly_makes_no_attack():
    model, _ = above(HIGH)
    model.act(jump_down(3), dice=[4])
    assert (model.state, model.table.attacks) == (Is.KNOCKED_DOWN | Is.LIMPING, [])


def at_the_line(*traits, height=HIGH, **others):
    return by_house(height, stand(extra(*traits), *SWING_LINE[height]), **others)


@pytest.mark.parametrize("height", [MIDDLING, HIGH])
@pytest.mark.parametrize(
    ("trait", "face", "state"),
    [
        ("", 4, Is.FINE),
        ("", 3, Is.KNOCKED_DOWN),
        ("Acrobat", 3, Is.FINE),
        ("Acrobat", 2, Is.KNOCKED_DOWN),
    ],
)
def test_a_swing_goes_long_for_one_action_and_a_q_test(height, trait, face, state):
    model, y = at_the_line(trait, height=height), SWING_LINE[height][1]
    model.act(swing(18.5, y), dice=[face])
    assert (model.place, model.state) == (at(18.5, y), state)


@pytest.mark.parametrize(
    ("trait", "x"),
    [("Big", 10), ("Huge", 10), ("", 19), ("", -9)],
    ids=["big", "huge", "too far", "no lower"],
)
def test_swings_that_cannot_be_made(trait, x):
    with refused():
        at_the_line(trait).act(swing(x, Y))


def test_the_line_must_be_at_hand():
    with refused():
        by_house(HIGH, extra(x=-2, y=-2)).act(swing(10))


def test_a_swing_across_an_enemy_gives_a_free_hack_at_plus_1():
    model = at_the_line(foes=[foe := extra(x=8, y=Y + 2)])
    model.act(swing(16, Y), dice=[*by(0), 4], picks=[YES, Effect.KNOCK_OUT])
    assert (model.table.margins, foe.state) == ([1], Is.KNOCKED_OUT)
    assert (model.place, model.state) == (at(16, Y), Is.FINE)


def test_a_swing_wide_of_an_enemy_gives_none():
    model = at_the_line(foes=[extra(x=8, y=Y + 3)])
    model.act(swing(16, Y), dice=[4])
    assert model.table.attacks == []


def test_a_miss_from_a_swing_leaves_him_knocked_down_beside_his_target():
    model = at_the_line(foes=[foe := extra(x=8, y=Y)])
    model.act(swing(16, Y), dice=by(-3), picks=[YES])
    assert model.state == Is.KNOCKED_DOWN
    assert model.touches(foe)


@pytest.mark.parametrize(("face", "state"), [(4, Is.FINE), (3, Is.KNOCKED_DOWN)])
def test_a_friend_is_plucked_from_a_fight_and_lands_as_the_swinger_does(face, state):
    friend, foe = extra(x=8, y=Y + 1), extra(x=8, y=Y + 1 + TOUCH)
    model = at_the_line(friends=[friend], foes=[foe])
    model.act(swing(16, Y, carrying=friend), dice=[face])
    assert (model.state, friend.state) == (state, state)
    assert friend.gap_to(model) == pytest.approx(0, abs=0.05)
    assert not friend.touches(foe)


def test_a_friend_off_the_path_cannot_be_carried():
    model = at_the_line(friends=[friend := extra(x=8, y=Y + 3)])
    with refused():
        model.act(swing(16, Y, carrying=friend))
