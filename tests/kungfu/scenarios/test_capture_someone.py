"""Capture Someone, with one of the defender's Extras and with a hidden civilian."""

import pytest

from sim.games.kungfu.terms import NOBODY, Action, Effect, Ending, Terrain
from tests.kungfu.scenarios.plotting import (
    DROP,
    EDGE,
    FOILED,
    ON,
    SEARCH,
    TAKE,
    WON,
    beat,
    items,
    kill,
    knock_out,
    profile,
    standing,
)
from tests.kungfu.scenarios.scenes import Scene
from tests.kungfu.stage import (
    BASE,
    SHORT,
    TOUCH,
    Is,
    at,
    by,
    extra,
    hero,
    move,
    onlooker,
    order,
    piece,
    refused,
    strike,
)

CHOSEN_EXTRA = {"plot": "capture-someone", "captive": "extra"}
BOTH = pytest.mark.parametrize("variant", ["extra", "civilian"])


def abduction(variant, boss=None, **table):
    """The scene, a kidnapper in the middle, and the captive in contact with him."""
    thug, boss = extra(), boss or hero(x=-20, y=30)
    settings = {"plot": "capture-someone", "captive": variant}
    if variant == "extra":
        captive = extra(x=-TOUCH)
        return Scene([thug], [boss, captive], settings=settings, **table), thug, captive
    scene = Scene([thug], [boss], items(), settings=settings, **table)
    thug.act(SEARCH, actions=2, dice=[5])
    (captive,) = scene.newcomers
    thug.act(move(-3, captive.place[1]), move(*captive.place), actions=2)
    scene.next_turn(2)
    return scene, thug, captive


def carry_to(thug, x):
    while thug.place[0] > x + 0.05:
        thug.act(move(x, thug.place[1]))


@BOTH
def test_carrying_him_off_alive_wins(variant):
    scene, thug, captive = abduction(variant)
    knock_out(thug, captive)
    thug.act(TAKE)
    carry_to(thug, 0.5 - EDGE)
    assert standing(scene) == ON
    carry_to(thug, -EDGE)
    # The Extra's points make the win decisive, and a civilian has none.
    assert (standing(scene), scene.finish()) == (WON, [2 if variant == "extra" else 1, 0])


@BOTH
def test_the_defender_wins_if_he_is_still_on_the_table(variant):
    scene, thug, captive = abduction(variant)
    knock_out(thug, captive)
    thug.act(TAKE)
    scene.time_out()
    assert (standing(scene), scene.finish()) == ((Ending.ROUND_LIMIT, 1), [0, 1])


@BOTH
@pytest.mark.parametrize("at_once", [True, False])
def test_his_death_is_a_draw_in_which_nobody_gains_chi(variant, at_once):
    scene, thug, captive = abduction(variant)
    if at_once:
        kill(thug, captive)
    else:
        knock_out(thug, captive)
        thug.act(order(Action.FINISH_OFF, captive))
    assert (standing(scene), scene.finish()) == ((Ending.CAPTIVE_KILLED, NOBODY), [0, 0])


def test_not_even_a_fallen_protagonist_brings_chi_in_that_draw():
    thug, captive = extra(), extra(x=TOUCH)
    theirs = [hero(y=30, state=Is.KILLED), captive]
    scene = Scene([thug], theirs, settings=CHOSEN_EXTRA)
    kill(thug, captive)
    assert (standing(scene), scene.finish()) == ((Ending.CAPTIVE_KILLED, NOBODY), [0, 0])


@BOTH
def test_he_must_be_knocked_out_and_is_then_a_heavy_load(variant):
    _, thug, captive = abduction(variant)
    beat(thug, captive, 2, Effect.KNOCK_DOWN)
    with refused():
        thug.act(TAKE)
    thug.act(strike(captive), dice=[6, 1], picks=[Effect.KNOCK_OUT])
    x, y = thug.place
    thug.act(TAKE, move(-40, y), actions=2)
    assert thug.place == at(x - SHORT - BASE, y)


def test_he_lies_where_he_is_dropped_and_can_be_revived_there():
    scene, thug, captive = abduction("extra", boss := hero(x=-10, y=10))
    knock_out(thug, captive)
    thug.act(TAKE, move(-10), DROP, move(-10, -14), actions=3)
    assert (captive.state, captive.place) == (Is.KNOCKED_OUT, at(-10))
    scene.next_turn()
    boss.act(move(-10, TOUCH))
    boss.free(order(Action.REVIVE, captive), dice=[6, 6, 6])
    assert captive.state == Is.KNOCKED_DOWN | Is.GROGGY
    assert standing(scene) == ON


def test_only_the_captive_is_worth_carrying():
    thug, other = extra(), extra(x=TOUCH)
    theirs = [extra(c=3, y=30), other]
    Scene([thug], theirs, settings=CHOSEN_EXTRA)
    knock_out(thug, other)
    with refused():
        thug.act(TAKE)


def test_an_extra_who_flees_has_got_away():
    boss = hero(x=TOUCH, wounds=4)
    thug, captive = extra(), extra(y=30)
    scene = Scene([thug], [boss, captive, onlooker()], settings=CHOSEN_EXTRA)
    beat(thug, boss, 1, Effect.DISTRACT, dice=[1, 1, 1, 6, 6, 6])
    assert (captive.state, standing(scene)) == (Is.FLED, FOILED)


def test_a_defender_with_no_extras_hides_a_civilian():
    scene = Scene([thug := extra()], [hero(y=30)], items(), settings=CHOSEN_EXTRA)
    thug.act(SEARCH, actions=2, dice=[4])
    assert scene.newcomers == []
    thug.act(move(0, 10), SEARCH, actions=3)
    assert len(scene.newcomers) == 1


def test_the_civilian_is_q5_c1_and_the_defender_activates_him():
    scene, _, civilian = abduction("civilian")
    assert profile(civilian) == (5, 1)
    with refused():
        civilian.activate([5])
    scene.next_turn()
    assert civilian.actions_from(5, 5, 4) == 2


def test_he_fights_only_in_self_defence():
    scene, thug, civilian = abduction("civilian")
    with refused():
        civilian.act(strike(thug))
    thug.act(strike(civilian), dice=by(-2), picks=[Effect.KNOCK_OUT])
    assert (thug.state, standing(scene)) == (Is.KNOCKED_OUT, (Ending.WIPE_OUT, 1))


def test_he_takes_no_free_hack():
    scene, thug, _ = abduction("civilian")
    thug.act(move(0, -10))
    assert scene.attacks == []


def test_he_does_not_keep_the_defender_from_being_wiped_out():
    scene, thug, _ = abduction("civilian", boss := hero(y=-10, wounds=4))
    thug.act(move(*boss.place))
    beat(thug, boss, 1, Effect.DISTRACT)
    assert standing(scene) == (Ending.WIPE_OUT, 0)


@pytest.mark.parametrize("in_sight", [True, False])
def test_he_is_motivated_only_in_sight_of_the_protagonist(in_sight):
    house = [] if in_sight else [piece(Terrain.BUILDING, (-20, -15), (10, 35))]
    scene, _, civilian = abduction("civilian", hero(x=-30, y=35), terrain=house, chi=(0, 1))
    scene.next_turn()
    if in_sight:
        scene.motivate([civilian], [4], then_decline=True)
        assert scene.actions_left == 1
    else:
        with refused():
            scene.motivate([civilian], [4])
