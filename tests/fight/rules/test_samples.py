"""The stock Fighters' moves, against the Accuracy and damage that "Example Characters" prints."""

import pytest

from sim.games.fight import book
from sim.games.fight.elements import Guard
from tests.fight.rules.stage import Duel, defend, use

POINT_BLANK = 1  # the Accuracy for Range 0, where every Throw is made
ODD, EVEN = 1, 2  # faces of the roll for a Perfect Hit


def sample(name, at=1):
    return Duel(book.profiles()[name], at=at)


def made(duel, name, control, steps=0, checks=()):
    """Its Accuracy against Defense and its damage dice, with no Control to spare."""
    turn = duel.turn(use(name, steps=steps), control=(control, 4), checks=checks)
    return turn.accuracy, *turn.damage_dice


@pytest.mark.parametrize(
    ("who", "name", "level", "printed"),
    [
        ("Hideki", "Burning Sky Wind", 3, (0, "d10")),
        ("Hideki", "Cloudseeker Strike", 3, (0, "d8")),
        ("Hideki", "Final Blade", 4, (0, "d12")),
        ("Shine", "Azure Sky", 3, (0, "d6")),
        ("Shine", "Cyan Strike", 3, (0, "d4")),
        ("Shine", "Sapphire Flash", 3, (1, "d4")),
        ("Raspberry", "Mr. Atomic", 3, (1, "d8")),
        ("Raspberry", "Our Enzymatic Relationship", 3, (0, "d10")),
        ("The Wren", "Nerve Stab", 2, (-1, "d4")),
        ("The Wren", "Soulflaying", 4, (0, "d4")),
        ("Vinsfeld", "Ether Burst", 4, (1, "d4")),
        ("Lexi", "Rocket Grapple", 3, (0,)),
        ("Dio", "Straight", 2, (0, "d10")),
        ("Fenghuang", "Volcano Shotgun", 4, (0, "d4")),
    ],
)
def test_a_plain_move(who, name, level, printed):
    steps = int(name == "Straight")  # which must close in
    assert made(sample(who, 1 + steps), name, level, steps) == printed


@pytest.mark.parametrize(
    ("who", "name", "level", "accuracy", "die"),
    [
        ("Vinsfeld", "Thunderhand", 3, 1, "d12"),
        ("Lexi", "Whiplash Rodeo", 3, 2, "d6"),
        ("Dio", "Pummel", 2, 1, "d8"),
    ],
)
def test_a_throw(who, name, level, accuracy, die):
    assert made(sample(who, 0), name, level) == (accuracy + POINT_BLANK, die)


@pytest.mark.parametrize(
    ("who", "name", "level", "plain", "perfect"),
    [
        ("Lexi", "Rocket Punch", 3, "d6", "d8"),
        ("Shal", "Fool's Strike", 2, "d6", "d10"),
        ("Fenghuang", "Jet Blast Slide", 2, "d8", "d10"),
    ],
)
def test_a_perfect_hit(who, name, level, plain, perfect):
    for face, die in [(ODD, plain), (EVEN, perfect)]:
        assert made(sample(who, 2), name, level, 1, [face]) == (0, die)


@pytest.mark.parametrize(
    ("checks", "printed"),
    [
        ([1], (1, "d6")),
        ([2, ODD], (0, "d6")),
        ([3, ODD, ODD], (0, "d6")),
        ([3, EVEN, EVEN], (0, "d12")),
    ],
)
def test_four_seasons_assault(checks, printed):
    assert made(sample("Shal", 2), "Four Seasons Assault", 4, 1, checks) == printed


def test_the_dashes():
    assert made(sample("Fenghuang", 1), "Jet Blast Gun", 3, -2) == (
        0,
        "d4",
    )  # too far for Very Fast
    uncharged = 2 + 2
    assert made(sample("Kai", 3), "Nuclear Drop Kick", uncharged, 2) == (0, "d8")


@pytest.mark.parametrize(("name", "die"), [("Kuma Suplex", "d12"), ("Power Cloverleaf", "d10")])
def test_kais_throws_follow_her_tackle(name, die):
    duel = sample("Kai")
    assert made(duel, "Rushing Tackle", 2 + 2) == (0,)
    duel.place(0)
    assert made(duel, name, 3) == (1 + POINT_BLANK, die)


def test_horsepower_once_it_is_set_up():
    duel, name = sample("Lexi"), "100,000 Horsepower"
    duel.turn(use(name), checks=[10])
    duel.turn()
    assert made(duel, name, 3, checks=[10]) == (2, "d12")


@pytest.mark.parametrize(
    ("who", "name", "guard", "level", "die"),
    [
        ("Dio", "Uppercut", Guard.COUNTER, 4, "d10"),
        ("Shal", "Drunken Stagger", Guard.SIDESTEP_COUNTER, 3, "d6"),
    ],
)
def test_a_response(who, name, guard, level, die):
    duel = Duel(b=book.profiles()[who])
    turn = duel.turn(use(), defend(guard, name), control=(1, level), hit=[1])
    assert (turn.accuracies[1], turn.damage_die) == (0, die)
