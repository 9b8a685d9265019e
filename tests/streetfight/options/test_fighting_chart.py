"""Each cell and modifier of "The Fighting Chart"."""

import pytest

from sim.games.streetfight.ai import fights
from sim.games.streetfight.terms import Location, Weapon, Wound
from tests.streetfight.options.aids import (
    BELLY,
    BLANK,
    CHEST,
    HEAD,
    LEFT_ARM,
    LEGS,
    armed,
    brawl,
    fights_with,
    harm,
    hurt,
    put_in,
    strike,
)

# For each kind of cell: the dice that follow it, and what they come to.
RESULTS = {
    "D": ([], "down"),
    "O": ([], "out"),
    "F": ([LEFT_ARM], "flesh left_arm"),
    "H": ([3], "flesh head"),
    "B": ([3], "flesh head, out"),
    "S": ([LEGS, 3], "flesh legs, down"),  # shot or knifed
    "T": ([LEFT_ARM, 1], "serious left_arm"),
    "X": ([], "dead"),
}
CHART = {
    Weapon.FIST: ((), 3, 4, "DDDFOO"),
    Weapon.PISTOL: (("Pistol",), 2, 2, "DDFSSS"),
    Weapon.CLUBBED_PISTOL: (("Pistol",), 3, 3, "DDHOOO"),
    Weapon.RIFLE: (("Rifle",), 2, 2, "DDDFSS"),
    Weapon.CLUBBED_RIFLE: (("Rifle",), 5, 3, "FFHHOO"),
    Weapon.LONG_DAGGER: (("Long Dagger",), 5, 5, "DFFTTT"),
    Weapon.CLEAVER: (("Machete",), 4, 3, "DFFTTT"),
    Weapon.KNIFE: (("Knife",), 4, 4, "DSSSSS"),
    Weapon.CLUB: (("Axe",), 5, 3, "DDHOBX"),
}


def one_blow(scene, row, *dice):
    """Against a fist's four dice."""
    strike(scene, [6, *[BLANK] * (CHART[row][1] - 1 + 4), *dice], row)
    return harm(scene)


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize("row", Weapon)
def test_each_cell(row, face):
    weapons, _, _, cells = CHART[row]
    further, result = RESULTS[cells[face - 1]]
    assert one_blow(brawl(armed(*weapons)), row, face, *further) == result


@pytest.mark.parametrize("row", Weapon)
def test_each_rows_dice(row, decide):
    weapons, attack, defend, _ = CHART[row]
    decide(fights, "clubs_in_defence", row.name.startswith("CLUBBED"))
    decide(fights, "defending_row", row)
    assert fights_with(brawl(armed(*weapons), armed(*weapons)), attack, defend, row=row)


@pytest.mark.parametrize(
    ("location", "effect", "kills", "result"),
    [
        (HEAD, 1, True, "serious head"),
        (CHEST, 4, True, "serious chest, down"),
        (HEAD, 5, True, "out of action"),
        (LEFT_ARM, 5, True, "dead"),
        (LEFT_ARM, 5, False, "out of action"),
        (LEGS, 6, False, "out of action"),
        (CHEST, 5, False, "dead"),
        (BELLY, 4, False, "dead"),
    ],
)
def test_a_terrible_wound_is_a_grade_worse(location, effect, kills, result):
    scene = brawl(armed("Cleaver"), settings={"rulings.severed_limbs_kill": kills})
    assert one_blow(scene, Weapon.CLEAVER, 4, location, effect) == result


@pytest.mark.parametrize(("effect", "result"), [(1, ""), (6, "dead")])
def test_a_head_wound_may_graze_or_kill(effect, result):
    assert one_blow(brawl(armed("Club")), Weapon.CLUB, 3, effect) == result


@pytest.mark.parametrize("stoppage", ["empty", "jammed"])
def test_a_gun_that_will_not_fire_shoots_nobody(stoppage):
    scene = brawl(armed("Pistol"))
    scene.a[0][stoppage] = 1
    assert one_blow(scene, Weapon.PISTOL, 6) == ""
    assert one_blow(scene, Weapon.PISTOL, 1) == "down"


@pytest.mark.parametrize(("face", "result"), [(1, ""), (2, "down")])
def test_a_shield_stops_a_1(face, result):
    assert one_blow(brawl(b=armed("Shield")), Weapon.FIST, face) == result


@pytest.mark.parametrize(("rank", "dice"), [("Plug", -1), ("Killer", 1), ("Street Legend", 2)])
def test_class_counts_for_both(rank, dice):
    assert fights_with(brawl({"rank": rank}, {"rank": rank}), 3 + dice, 4 + dice)


@pytest.mark.parametrize(
    ("wounds", "dice"),
    [
        ([(Wound.FLESH_WOUND, Location.LEFT_ARM)], -1),
        ([(Wound.FLESH_WOUND, Location.CHEST)] * 2, -2),
        ([(Wound.SERIOUS_WOUND, Location.CHEST)], -2),
        ([(Wound.FLESH_WOUND, Location.RIGHT_ARM)], -2),
        ([(Wound.SERIOUS_WOUND, Location.RIGHT_ARM)], -3),
        ([(Wound.SERIOUS_WOUND, Location.CHEST)] * 2, -4),
    ],
)
def test_wounds_count_for_both(wounds, dice):
    scene = brawl()
    for wound in wounds:
        hurt(scene, scene.a[0], *wound)
        hurt(scene, scene.b[0], *wound)
    assert fights_with(scene, max(0, 3 + dice), 4 + dice)


def test_cover_costs_the_attacker_a_die():
    assert fights_with(brawl(inches=1.3).piece("light", 10, 10.65, 4, 0.2), 2, 4)


@pytest.mark.parametrize(("inches", "dice"), [(9.9, 3), (10.2, 5)])
def test_a_move_of_over_nine_inches_adds_two(inches, dice):
    """The bases take up an inch of the gap."""
    assert fights_with(brawl(inches=inches), dice, 4, first=[6, 6, 6])


def test_a_move_of_just_nine_inches_adds_nothing():
    assert fights_with(brawl(inches=10.2), 3, 4, first=[3, 3, 3])


def test_a_man_on_the_ground_gives_two_dice_and_has_none():
    scene = brawl()
    put_in(scene, scene.b[0], "knocked_down")
    assert fights_with(scene, 5)


@pytest.mark.parametrize(
    ("facing", "dice"),
    [((0.6, -0.8), 5), ((0.8, -0.6), 3), ((-1, 0), 3), ((0.8, 0.6), 3), ((0.6, 0.8), 1)],
)
def test_side_and_rear_are_quarters_of_the_circle(facing, dice):
    scene = brawl(b=armed("Long Dagger"))
    scene.b[0].facing_x, scene.b[0].facing_y = facing
    assert fights_with(scene, 3, dice)


@pytest.mark.parametrize(
    ("row", "needs_a_gun", "dice"),
    [
        (Weapon.PISTOL, True, 4),
        (Weapon.RIFLE, True, 4),
        (Weapon.CLUBBED_PISTOL, True, 3),
        (Weapon.FIST, True, 3),
        (Weapon.FIST, False, 5),
    ],
)
def test_backshooting(row, needs_a_gun, dice):
    scene = brawl(armed(*CHART[row][0]), settings={"rulings.backshooting_needs_a_gun": needs_a_gun})
    scene.b[0].facing_y = 1.0
    assert fights_with(scene, dice, 0, row=row)
