"""When nerve is tested, on how many dice, and what failing does ("Nerve")."""

from fractions import Fraction
from itertools import product

import pytest

from sim.games.streetfight.ai import orders as player
from sim.games.streetfight.rules import ending, nerve
from sim.games.streetfight.terms import Action, Ending, Throw, Wound
from tests.streetfight.options.aids import (
    GRAZE,
    NERVE,
    ONE_HIT,
    behind,
    duel,
    holds_nerve_on,
    hurt,
    idle,
    knock_out,
    put_in,
    shoot,
)
from tests.streetfight.stage import Scene, man

WOUNDS = {"g": Wound.GRAZE, "f": Wound.FLESH_WOUND, "s": Wound.SERIOUS_WOUND}


def gangs(own, others=1, settings=NERVE):
    a = [man(at=(3 + 3 * i, 10)) for i in range(own)]
    return Scene(a, [man(at=(3 + 3 * i, 20)) for i in range(others)], settings)


def counted(scene, dice=()):
    """The dice of each test that the fallen cause."""
    scene.run(ending.take_count, dice=dice)
    return scene.thrown(Throw.NERVE)


@pytest.mark.parametrize(
    ("rank", "wounds", "tests"),
    [
        ("Plug", "ggf", [3, 3, 2]),
        ("Plug", "s", [1]),
        ("Ganger", "gfgfgf", [None, None, None, 2, None, 1]),
        ("Ganger", "sf", [None, 1]),
        ("Killer", "ffff", [None, None, 2, 1]),
        ("Street Legend", "fffs", [None, None, None, 1]),
        ("Street Legend", "sfff", [None, None, 2, 1]),
    ],
)
def test_each_class_is_busted_up_in_its_own_time(rank, wounds, tests):
    scene = duel({"rank": rank}, settings=NERVE)
    for wound, dice in zip(wounds, tests, strict=True):
        hurt(scene, scene.a[0], WOUNDS[wound], dice=[6] * (dice or 0))
        assert scene.thrown(Throw.NERVE) == ([dice] if dice else [])


@pytest.mark.parametrize("on", [True, False])
def test_the_setting_nerve(on):
    scene = duel(b={"rank": "Plug"}, settings={"nerve": on})
    shoot(scene, [*ONE_HIT, *GRAZE, *[5] * 3 * on])
    assert scene.is_in(scene.b[0], "lost_nerve") == on
    scene = gangs(2, settings={"nerve": on})
    put_in(scene, scene.a[1], "out")
    assert counted(scene, [6] * 4 * on) == [4] * on


@pytest.mark.parametrize(
    ("rank", "dice"), [("Plug", 3), ("Ganger", 4), ("Killer", 5), ("Street Legend", 6)]
)
def test_each_class_has_its_dice(rank, dice):
    assert holds_nerve_on(duel({"rank": rank}), dice)


@pytest.mark.parametrize("dice", range(5))
def test_one_six_holds_his_nerve(dice):
    scene, held = duel(settings={"classes.ganger.nerve": dice}), 0
    scene.battle.log.on = False
    for faces in product(range(1, 7), repeat=dice):
        scene.battle.lost_nerve = 0
        scene.run(nerve.test, scene.a[0], dice=faces)
        held += not scene.battle.lost_nerve
    assert Fraction(held, 6**dice) == 1 - Fraction(5, 6) ** dice


@pytest.mark.parametrize(("own", "theirs", "dice"), [(0, 1, 5), (1, 1, 4), (1, 2, 5), (2, 1, 4)])
def test_the_side_that_is_ahead_adds_a_die(own, theirs, dice):
    scene = gangs(3, 3)
    for character in scene.a[1 : 1 + own] + scene.b[:theirs]:
        put_in(scene, character, "out")
    assert holds_nerve_on(scene, dice)


@pytest.mark.parametrize(
    ("way", "counts"),
    [
        (Wound.DEAD, True),
        (Wound.OUT_OF_ACTION, True),
        (Wound.SERIOUS_WOUND, True),
        (Wound.FLESH_WOUND, False),
        ("knocked_out", True),
        ("lost_nerve", True),
        ("knocked_down", False),
    ],
)
def test_the_ways_for_a_friend_to_go_down(way, counts):
    scene = gangs(2)
    (put_in if isinstance(way, str) else hurt)(scene, scene.a[1], way)
    assert counted(scene, [6] * 4 * counts) == [4] * counts


def test_he_tests_once_at_half_his_friends():
    scene = gangs(5)
    for fallen, tests in ((4, []), (3, [4, 4, 4]), (2, [])):
        put_in(scene, scene.a[fallen], "out")
        assert counted(scene, [6] * sum(tests)) == tests


def test_a_failure_can_spread():
    """At first the two who are badly hurt each have only one friend in three down."""
    scene = gangs(4)
    put_in(scene, scene.a[0], "badly_hurt")
    put_in(scene, scene.a[1], "badly_hurt")
    assert len(counted(scene, [6] * 8)) == 2
    scene.battle.tested_for_friends = 0
    assert len(counted(scene, [5] * 4 + [6] * 12)) == 4


def test_the_senseless_test_for_their_friends_on_waking():
    scene = gangs(2)
    knock_out(scene, scene.a[0])
    put_in(scene, scene.a[1], "out")
    assert idle(scene, [6, 5, 5, 5, 5]) == Action.COME_ROUND
    assert scene.is_in(scene.a[0], "lost_nerve")


def broken(decide, action, scene):
    decide(player, "way_out", action)
    put_in(scene, scene.a[0], "lost_nerve")
    return scene


def test_a_broken_man_may_surrender_which_shakes_his_friend(decide):
    scene = broken(decide, Action.SURRENDER, gangs(2))
    assert idle(scene, [6] * 4) == Action.SURRENDER
    assert scene.is_in(scene.a[0], "surrendered") and scene.is_in(scene.a[0], "out")


@pytest.mark.parametrize(("dice", "stays"), [([2, 2, 2], True), ([4, 4, 4], False)])
def test_a_broken_man_may_run_and_so_leave_the_table(decide, dice, stays):
    scene = broken(decide, Action.RUN, duel(settings=NERVE))
    assert idle(scene, dice) == Action.RUN
    assert scene.is_in(scene.a[0], "on_table") == stays != scene.is_in(scene.a[0], "out")
    assert scene.a[0].y == pytest.approx(4 if stays else 0.5)


def test_a_broken_man_may_hide(decide):
    decide(player, "way_out", Action.HIDE)
    scene = behind("solid", duel(settings=NERVE))
    put_in(scene, scene.b[0], "lost_nerve")
    assert idle(scene, character=scene.b[0]) == Action.HIDE
    assert scene.is_in(scene.b[0], "ducked")


@pytest.mark.parametrize(
    ("ruling", "broken_men", "result"),
    [(True, 2, Ending.PLAYING), (True, 4, Ending.NOBODY_WILLING), (False, 2, Ending.HALF_DOWN)],
)
def test_the_ending(monkeypatch, ruling, broken_men, result):
    monkeypatch.undo()
    scene = gangs(4, settings=NERVE | {"rulings.nerve_changes_the_ending": ruling})
    for character in scene.a[:broken_men]:
        put_in(scene, character, "lost_nerve")
    counted(scene, [6] * 4 * (4 - broken_men))
    assert scene.battle.ending == result
