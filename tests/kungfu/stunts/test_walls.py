"""An Acrobat's use of a wall: "Wall Walk and Back Flip" and "Wall-Bounce"."""

import pytest

from sim.games.kungfu.terms import Action, Effect
from tests.kungfu.stage import (
    NO,
    TOUCH,
    YES,
    Is,
    at,
    by,
    extra,
    hero,
    order,
    refused,
    shoot,
    strike,
)
from tests.kungfu.stunts.rooftops import AT_WALL, LOW, by_house


def back_to_the_wall(model, x=5, foe=None):
    foe = foe or extra()
    model.start, foe.start = (x, 0), (x + TOUCH, 0)
    return by_house(LOW, model, foes=[foe]), foe


def wall_walk(foe):
    return order(Action.WALL_WALK, foe)


@pytest.mark.parametrize("x", [AT_WALL, 5, 8.7])
def test_a_wall_walk_lands_behind_the_foe_and_strikes_at_plus_1(x):
    model, foe = back_to_the_wall(extra("Acrobat"), x)
    model.act(wall_walk(foe), actions=2, dice=[3, *by(0)], picks=[Effect.KNOCK_OUT])
    assert (model.table.attacks, model.table.margins) == ([(model, foe)], [1])
    assert (model.place, model.state) == (at(x + 2 * TOUCH), Is.FINE)


def test_a_failed_wall_walk_ends_knocked_down_at_the_wall_with_no_free_hack():
    model, foe = back_to_the_wall(extra("Acrobat"))
    model.act(wall_walk(foe), actions=2, dice=[2])
    assert (model.place, model.state, model.table.attacks) == (at(AT_WALL), Is.KNOCKED_DOWN, [])


def test_the_blow_after_a_wall_walk_can_be_lost():
    model, foe = back_to_the_wall(extra("Acrobat"))
    model.act(wall_walk(foe), actions=2, dice=[3, *by(-2)], picks=[Effect.KNOCK_OUT])
    assert model.state == Is.KNOCKED_OUT


@pytest.mark.parametrize(
    ("trait", "state", "x", "actions"),
    [
        ("", Is.FINE, 5, 2),
        ("Acrobat", Is.LIMPING, 5, 2),
        ("Acrobat", Is.KNOCKED_DOWN, 5, 2),
        ("Acrobat", Is.FINE, 9, 2),
        ("Acrobat", Is.FINE, 5, 1),
    ],
    ids=["no acrobat", "limping", "knocked down", "wall beyond short", "one action"],
)
def test_wall_walks_that_cannot_be_made(trait, state, x, actions):
    model, foe = back_to_the_wall(extra(trait, state=state), x)
    with refused():
        model.act(wall_walk(foe), actions=actions)


def test_a_wall_walk_is_an_extras_one_attack():
    model, foe = back_to_the_wall(extra("Acrobat"), foe=hero(c=2))
    with refused():
        model.act(wall_walk(foe), strike(foe), actions=3, dice=[3, *by(0)], picks=[Effect.NONE])


def drive_into_the_wall(model, dice=(), picks=()):
    model, foe = back_to_the_wall(model)
    foe.act(strike(model), dice=[*by(1), *dice], picks=[Effect.RECOIL_SHORT, *picks])
    return model, foe


def test_an_acrobat_bounces_back_into_a_free_hack():
    model, foe = drive_into_the_wall(extra("Acrobat"), [3, *by(1)], [NO, YES, Effect.KNOCK_OUT])
    assert (model.table.margins, model.place) == ([1, 1], at(5))
    assert (model.state, foe.state) == (Is.FINE, Is.KNOCKED_OUT)


def test_losing_that_free_hack_costs_him_nothing():
    model, foe = drive_into_the_wall(extra("Acrobat"), [3, *by(-5)], [NO, YES])
    assert model.state == Is.FINE
    assert model.touches(foe)


@pytest.mark.parametrize(
    ("dice", "tries", "state"), [([2], YES, Is.KNOCKED_DOWN), ([], NO, Is.FINE)]
)
def test_a_bounce_that_fails_or_is_declined_ends_at_the_wall(dice, tries, state):
    model, _ = drive_into_the_wall(extra("Acrobat"), dice, [NO, tries])
    assert (model.place, model.state) == (at(AT_WALL), state)


@pytest.mark.parametrize(("trait", "state"), [("", Is.FINE), ("Acrobat", Is.LIMPING)])
def test_others_just_stop_at_the_wall(trait, state):
    model, _ = drive_into_the_wall(extra(trait, state=state))
    assert (model.place, model.state) == (at(AT_WALL), state)


def test_a_shot_gives_no_bounce():
    gunman = extra("Pistol", x=16)
    model = by_house(LOW, extra("Acrobat", x=5), foes=[gunman])
    gunman.act(shoot(model), dice=by(1), picks=[Effect.RECOIL_SHORT, NO])
    assert (model.place, model.state) == (at(AT_WALL), Is.FINE)
