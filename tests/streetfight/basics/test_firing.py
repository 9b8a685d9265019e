"""The firing chart, its modifiers, aiming, and two pistols."""

import pytest

from sim.games.streetfight.terms import NOBODY, Action, Grip, Throw
from tests.streetfight.basics.helpers import (
    BELLY,
    CHEST,
    HEAD,
    LEFT_ARM,
    LEGS,
    RIGHT_ARM,
    duel,
    facing_of,
    fire,
    firing_dice,
    hit,
    hurt,
    may,
    screen,
    street,
)
from tests.streetfight.stage import man

PISTOL, RIFLE, PAIR = ("Pistol",), ("Rifle",), ("2x Pistol",)


@pytest.mark.parametrize(
    ("weapons", "near", "far", "dice"),
    [
        (PISTOL, 1.5, 2, 2),
        (PISTOL, 2.01, 6, 3),
        (PISTOL, 6.01, 9, 2),
        (PISTOL, 9.01, 12, 1),
        (PISTOL, 12.01, 24, -1),
        (RIFLE, 1.5, 2, 1),
        (RIFLE, 2.01, 6, 2),
        (RIFLE, 6.01, 12, 3),
        (RIFLE, 12.01, 24, 2),
        (RIFLE, 24.01, 33, 0),
    ],
)
def test_both_ends_of_each_range(weapons, near, far, dice):
    for inches in (near, far):  # a Street Legend's two dice keep it from being a lucky shot
        assert firing_dice(*duel(inches, "Street Legend", weapons)) == [dice + 2]


def test_a_pistol_stops_at_24_inches_and_a_rifle_reaches_across_the_largest_table():
    for inches in (24, 24.01):
        scene, firer, target = duel(inches)
        assert may(scene, firer, Action.FIRE, target) == (inches == 24)
    a, b = man("Killer", (0.5, 0.5), RIFLE), man(at=(47.5, 47.5))
    scene = street([a], [b], {"rules.table_inches": 48})
    assert firing_dice(scene, *scene.a, *scene.b) == [1]


@pytest.mark.parametrize(
    ("rank", "dice"), [("Plug", 2), ("Ganger", 3), ("Killer", 4), ("Street Legend", 5)]
)
def test_class(rank, dice):
    assert firing_dice(*duel(5, rank)) == [dice]


@pytest.mark.parametrize("kind", ["solid", "light", "soft"])
def test_any_cover_costs_a_die(kind):
    scene, firer, target = duel()
    screen(scene, target, kind)
    assert firing_dice(scene, firer, target) == [2]
    assert firing_dice(scene, target, firer) == [3]  # it is too far from him


@pytest.mark.parametrize(("weapons", "inches", "dice"), [(PISTOL, 5, 2), (RIFLE, 10, 1)])
def test_after_moving(weapons, inches, dice):
    assert firing_dice(*duel(inches, weapons=weapons), Action.MOVE_AND_FIRE) == [dice]


@pytest.mark.parametrize(
    ("weapons", "wounds", "change"),
    [
        (PISTOL, [(HEAD, 1)], 0),
        (PISTOL, [(HEAD, 3)], -1),
        (PISTOL, [(HEAD, 3), (HEAD, 3)], -1),
        (PISTOL, [(CHEST, 2), (BELLY, 2), (LEGS, 2)], 0),
        (PISTOL, [(RIGHT_ARM, 2)], -1),
        (PISTOL, [(LEFT_ARM, 2)], 0),
        (RIFLE, [(RIGHT_ARM, 2)], -1),
        (RIFLE, [(LEFT_ARM, 2)], -1),
        (RIFLE, [(LEFT_ARM, 2), (RIGHT_ARM, 2)], -1),
        (PISTOL, [(CHEST, 5)], -2),
        (PISTOL, [(LEGS, 5), (LEFT_ARM, 5)], -4),
        (PISTOL, [(RIGHT_ARM, 2), (RIGHT_ARM, 5)], -2),  # he has changed hands
        (PISTOL, [(LEFT_ARM, 2), (RIGHT_ARM, 5)], -3),
    ],
)
def test_wounds(weapons, wounds, change):
    scene, firer, target = duel(5 if weapons == PISTOL else 10, "Street Legend", weapons)
    for wound in wounds:
        hurt(scene, firer, *wound)
    assert firing_dice(scene, firer, target) == [5 + change]


@pytest.mark.parametrize("cell", [(CHEST, 4), (HEAD, 4)], ids=["down", "out"])
def test_a_fallen_target_gives_two_dice(cell):
    scene, firer, target = duel()
    hit(scene, firer, target, *cell)
    assert firing_dice(scene, firer, target) == [5]


@pytest.mark.parametrize(("inches", "dice"), [(9, 1), (10, 0)])
def test_the_books_example_holds_at_medium_range_but_not_at_its_10_inches(inches, dice):
    scene, ace, target = duel(inches, "Killer")
    screen(scene, target)
    hurt(scene, ace, RIGHT_ARM, 2)
    assert firing_dice(scene, ace, target) == [dice]


def test_each_6_is_a_hit_of_its_own():
    scene, firer, target = duel()
    fire(scene, firer, target, 6, 5, 6, CHEST, 2, LEGS, 2)
    assert (target.flesh_wounds, target.leg_wounds) == (2, 1)


def test_a_firer_turns_unless_his_wounds_stop_him():
    behind, edge, beyond = man(at=(10, 5)), man(at=(14, 14)), man(at=(5.9, 14))
    scene = street([man()], [man(at=(10, 15)), behind, edge, beyond])
    (firer,) = scene.a
    assert all(may(scene, firer, Action.FIRE, each) for each in scene.b)
    hurt(scene, firer, BELLY, 2)
    assert [may(scene, firer, Action.FIRE, each) for each in scene.b] == [True, False, True, False]
    fire(scene, firer, scene.b[2], 3, 3, 3)
    assert facing_of(firer) == (0, 1)


def aiming(weapons=PISTOL, settings=None, grip=None):
    scene = street([man(weapons=weapons)], [man(at=(10, 15)), man(at=(15, 10))], settings)
    grip = grip or (Grip.TWO_HANDED if weapons == RIFLE else Grip.ONE_HANDED)
    scene.turn(scene.a[0], Action.AIM, scene.b[0], grip=grip)
    return scene, scene.a[0], scene.b[0]


@pytest.mark.parametrize(("weapons", "plain", "aimed"), [(PISTOL, 3, 7), (RIFLE, 2, 8)])
def test_an_aim_serves_for_one_shot(weapons, plain, aimed):
    scene, firer, target = aiming(weapons)
    fire(scene, firer, target, *[3] * aimed)
    fire(scene, firer, target, *[3] * plain)
    assert scene.thrown(Throw.FIRING) == [plain]


@pytest.mark.parametrize(
    ("happening", "dice"),
    [
        (lambda s, a, b: s.turn(a, Action.AIM, b), 7),
        (lambda s, a, b: fire(s, b, a, 3, 3, 3), 7),
        (lambda s, a, b: hit(s, b, a, HEAD, 1), 7),
        (lambda s, a, b: s.turn(s.b[1], Action.REPOSITION, x=16, y=10), 7),
        (lambda s, a, b: s.turn(b, Action.MOVE, dice=(1, 1, 1), x=20, y=20), 9),
        (lambda s, a, b: s.turn(b, Action.MOVE, dice=(2, 2, 2), x=11, y=15), 3),
        (lambda s, a, b: s.turn(b, Action.REPOSITION, x=11, y=15), 3),
        (lambda s, a, b: hit(s, b, a, CHEST, 2), 3),
        (lambda s, a, b: s.turn(a, Action.UNSPENT), 3),
        (lambda s, a, b: s.turn(a, Action.AIM, s.b[1]), 3),
    ],
    ids=[
        "aims again",
        "target fires",
        "grazed in the open",
        "another moves",
        "target trips",
        "target moves",
        "target repositions",
        "wounded",
        "waits",
        "aims at another",
    ],
)
def test_what_keeps_an_aim_and_what_spoils_it(happening, dice):
    scene, firer, target = aiming()
    happening(scene, firer, target)
    assert firing_dice(scene, firer, target) == [dice]


def test_an_aim_is_no_help_after_moving():
    assert firing_dice(*aiming(), Action.MOVE_AND_FIRE) == [2]


def test_either_mans_duck_back_spoils_an_aim():
    scene, firer, target = aiming()
    screen(scene, target)
    scene.turn(target, Action.DUCK_BACK)
    assert firer.aim == NOBODY
    assert not may(scene, firer, Action.AIM, target)
    scene, firer, target = aiming()
    scene.piece("solid", 10, 10.75, 3, 0.25)
    hit(scene, target, firer, LEGS)
    assert firer.aim == NOBODY


@pytest.mark.parametrize(("penalty", "dice"), [(None, 2), (0, 3), (-2, 1)])
def test_two_pistols_throw_separately(penalty, dice):
    settings = {} if penalty is None else {"rulings.two_pistols": penalty}
    scene, firer, target = duel(weapons=PAIR, settings=settings)
    assert firing_dice(scene, firer, target, grip=Grip.TWO_PISTOLS) == [dice, dice]


@pytest.mark.parametrize(("may_aim", "dice"), [(False, 2), (True, 6)])
def test_two_pistols_and_aiming(may_aim, dice):
    staged = aiming(PAIR, {"rulings.two_pistols_may_aim": may_aim}, Grip.TWO_PISTOLS)
    assert firing_dice(*staged, grip=Grip.TWO_PISTOLS) == [dice, dice]


def test_a_wounded_arm_hinders_only_its_own_pistol():
    scene, firer, target = duel(weapons=PAIR)
    hurt(scene, firer, LEFT_ARM, 2)
    assert firing_dice(scene, firer, target, grip=Grip.TWO_PISTOLS) == [2, 1]


def test_two_pistols_fire_at_once_and_run_dry_apart():
    scene, firer, target = duel(weapons=PAIR)
    fire(scene, firer, target, 6, 3, 1, 3, CHEST, 4, grip=Grip.TWO_PISTOLS)
    assert scene.thrown(Throw.FIRING) == [2, 2]  # no bonus for the fall
    assert firer.empty == 0b10
    assert may(scene, firer, Action.FIRE, target, gun=0)
    assert not may(scene, firer, Action.FIRE, target, gun=1)
    assert not may(scene, firer, Action.FIRE, target, grip=Grip.TWO_PISTOLS)
