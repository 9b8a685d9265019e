"""The Break Roll of "Breaking Stuff". A Prop is an ordinary object, and an obstacle a hard one."""

import pytest

from sim.games.kungfu.terms import Action, Weapon
from tests.kungfu.stage import Table, alone, at, extra, move, order, prop, refused, shoot, wall
from tests.kungfu.stunts.rooftops import AT_WALL, LOW, by_house

BREAK = order(Action.BREAK, means=0)


@pytest.mark.parametrize(
    ("thing", "trait", "chi", "needed"),
    [
        (prop, "", 0, 4),
        (prop, "Big", 0, 3),
        (prop, "Huge", 0, 2),
        (prop, "", 1, 3),
        (wall, "", 0, 5),
        (wall, "Big", 0, 4),
        (wall, "Huge", 0, 3),
        (wall, "Big", 1, 3),
    ],
)
@pytest.mark.parametrize("breaks", [True, False])
def test_the_roll_that_clears_the_way(thing, trait, chi, needed, breaks):
    model = alone(extra(trait), terrain=[thing(AT_WALL)], chi=(chi, 0))
    model.act(BREAK, dice=[needed if breaks else needed - 1], picks=[1] * chi)
    model.act(move(14))
    assert (model.place == at(14), model.chi) == (breaks, 0)


@pytest.mark.parametrize(
    ("thing", "face", "weapons"),
    [(prop, 4, {Weapon.PROP_WEAPON}), (prop, 3, set()), (wall, 6, set())],
)
def test_a_broken_prop_makes_a_weapon(thing, face, weapons):
    model = alone(extra(), terrain=[thing(AT_WALL)])
    model.act(BREAK, dice=[face])
    assert model.weapons == weapons


def test_a_broken_wall_gives_no_more_cover():
    gunman, target = extra("Pistol", x=15), extra(c=6)
    Table([gunman], [target], terrain=[wall(AT_WALL)])
    sheltered = gunman.lead(shoot(target))
    target.act(BREAK, dice=[5])
    assert gunman.lead(shoot(target)) == sheltered + 2


def test_a_thing_must_be_at_hand():
    with refused():
        alone(extra(), terrain=[prop(3)]).act(BREAK)


def test_a_thing_breaks_only_once():
    with refused():
        alone(extra(), terrain=[prop(AT_WALL)]).act(BREAK, BREAK, actions=2, dice=[6])


def test_a_building_cannot_be_broken():
    with refused():
        by_house(LOW, extra("Huge", x=AT_WALL)).act(BREAK)
