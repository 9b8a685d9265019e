"""Shots to and from roofs ("Line of Sight", "Cover")."""

import pytest

from sim.games.kungfu.terms import Stick, Terrain
from tests.kungfu.stage import REFUSED, Table, extra, hero, outcome_of, piece, prop, shoot, wall
from tests.kungfu.stunts.rooftops import HIGH, LOW, MIDDLING, building, by_house, house

CLEAR, COVER = 0, -2


def modifier(shooter_x, target_x, terrain, bystanders=()):
    """How the shot compares with the same one on a bare table."""

    def lead(terrain, friends):
        shooter, target = hero("Pistol", x=shooter_x), hero(x=target_x)
        Table([shooter, *friends], [target], terrain=terrain)
        return outcome_of(shooter.lead, shoot(target))

    found = lead(terrain, bystanders)
    return found if found == REFUSED else found - lead([], [])


@pytest.mark.parametrize("height", Stick)
@pytest.mark.parametrize(("shooter", "target"), [(-3, 12), (12, -3)])
def test_roof_and_street_see_each_other(height, shooter, target):
    assert modifier(shooter, target, house(height)) == CLEAR


@pytest.mark.parametrize("thing", [wall(17.7), prop(15.7)], ids=["wall", "prop"])
@pytest.mark.parametrize(("shooter", "expected"), [(-3, CLEAR), (3, COVER)])
def test_low_scenery_is_no_cover_from_a_roof(thing, shooter, expected):
    assert modifier(shooter, 20, [*house(LOW), thing]) == expected


def test_woods_are_cover_from_a_roof():
    assert modifier(-2, 11, [*house(HIGH), piece(Terrain.WOODS, (8, 20))]) == COVER


@pytest.mark.parametrize(
    ("shooter", "target", "expected"),
    [(-3, -30, CLEAR), (-30, -3, CLEAR), (-3, 22, REFUSED), (22, -3, REFUSED)],
)
def test_sight_passes_over_a_lower_building_but_not_a_higher(shooter, target, expected):
    low_middling_high = [building((-24, -16)), building((-12, 0)), building((6, 16))]
    assert modifier(shooter, target, low_middling_high) == expected


def test_roofs_of_different_heights_see_each_other():
    street = [building((-12, 0)), building((8, 20))]
    assert (modifier(-3, 12, street), modifier(12, -3, street)) == (CLEAR, CLEAR)


@pytest.mark.parametrize(("x", "expected"), [(8, CLEAR), (-3, REFUSED)])
def test_only_a_model_on_the_roof_blocks_a_shot_from_it(x, expected):
    assert modifier(-9, 20, house(MIDDLING), [extra(x=x)]) == expected


def test_a_model_on_the_roof_is_no_way_to_see_through_the_building():
    target = extra(x=-20)
    shooter = by_house(LOW, hero("Pistol", x=8), friends=[extra(x=-6, y=4)], foes=[target])
    assert outcome_of(shooter.lead, shoot(target)) == REFUSED
