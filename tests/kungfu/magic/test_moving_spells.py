"""Levitation, Shape-shift, Teleportation and Waterwalk."""

import pytest

from sim.games.kungfu.terms import Action, Effect, Terrain, Trait
from tests.kungfu.magic.casting import (
    SORCERER,
    float_to,
    lead,
    spend,
    with_other_form,
)
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    SHORT,
    TOUCH,
    Is,
    alone,
    at,
    by,
    face_off,
    hero,
    move,
    order,
    piece,
    refused,
    shoot,
    strike,
    use,
    wall,
)

FULL_MOVE, SLOWED = MEDIUM + BASE, SHORT + BASE

# Levitation.


@pytest.mark.parametrize("ground", [Terrain.BROKEN_GROUND, Terrain.WATER, Terrain.WOODS])
def test_levitation_ignores_difficult_ground_for_no_chi(ground):
    for step, end in ((move(40), SLOWED), (float_to(40), FULL_MOVE)):
        sorcerer = alone(hero("Levitation"), terrain=[piece(ground, (2, 30))])
        spend(sorcerer, step)
        assert sorcerer.place == at(end)


def test_nobody_else_levitates():
    with refused():
        spend(alone(hero(SORCERER)), float_to(40))


def test_levitation_does_not_clear_an_obstacle():
    sorcerer = alone(hero("Levitation"), terrain=[wall(5)])
    spend(sorcerer, float_to(40))
    assert sorcerer.place == at(5 - BASE / 2)


def test_levitation_keeps_waterbane_dry():
    for step, c in ((move(40), 3), (float_to(40), 4)):
        sorcerer = alone(hero("Levitation", "Waterbane"), terrain=[piece(Terrain.WATER, (2, 6))])
        spend(sorcerer, step)
        assert sorcerer.c == c


def test_levitation_is_one_medium_move_a_turn():
    sorcerer = alone(hero("Levitation", "Long Move"))
    with refused():
        spend(sorcerer, float_to(40), float_to(40), actions=2)
    assert sorcerer.place == at(FULL_MOVE)
    sorcerer.table.next_turn(2)
    spend(sorcerer, float_to(40))
    assert sorcerer.place == at(2 * FULL_MOVE)


@pytest.mark.parametrize(
    ("effect", "dice", "wounds", "first"),
    [
        (Effect.KNOCK_DOWN, by(2), 0, [order(Action.STAND_UP)]),
        (Effect.DISTRACT, by(1), 0, []),
        (Effect.STUN, [*by(3), 2, 2], 0, []),
        (Effect.WOUND, [3, 3], 3, []),
    ],
    ids=["Knocked Down", "Distracted", "Stunned", "Staggering"],
)
def test_a_sorcerer_who_is_brought_down_needs_an_action_to_levitate_again(
    effect, dice, wounds, first
):
    brawler, sorcerer = face_off(hero(), hero("Levitation", "Free Disengage", wounds=wounds))
    spend(brawler, strike(sorcerer), dice=dice, picks=[effect])
    sorcerer.table.next_turn()
    spend(sorcerer, *first, actions=len(first))
    with refused():
        spend(sorcerer, float_to(40))
    spend(sorcerer, use(Trait.LEVITATION), float_to(40), actions=2)
    assert sorcerer.place == at(TOUCH + FULL_MOVE)


def test_a_lesser_wound_leaves_him_levitating():
    brawler, sorcerer = face_off(hero(), hero("Levitation", "Free Disengage"))
    spend(brawler, strike(sorcerer), dice=by(3), picks=[Effect.WOUND])
    spend(sorcerer, float_to(40))
    assert sorcerer.place == at(TOUCH + FULL_MOVE)


def test_a_free_hack_that_distracts_him_brings_him_down_before_he_moves():
    sorcerer, _ = face_off(hero("Levitation"), hero(), terrain=[piece(Terrain.WOODS, (-30, -2))])
    spend(sorcerer, float_to(-40), dice=by(1), picks=[Effect.DISTRACT])
    assert sorcerer.place == at(-SLOWED)


# Shape-shift.

SHIFT = use(Trait.SHAPE_SHIFT)


def test_a_shifter_has_only_the_traits_of_his_present_form():
    shifter = with_other_form(hero("Shape-shift", "Signature Weapon"), "Armour")
    _, foe = face_off(shifter, hero())
    assert lead(shifter, strike(foe)) == 1
    assert lead(shifter, SHIFT, strike(foe), actions=2) == 0
    spend(foe, strike(shifter), dice=by(1))
    assert shifter.state == Is.FINE
    assert lead(shifter, SHIFT, strike(foe), actions=2) == 1
    spend(foe, strike(shifter), dice=by(1), picks=[Effect.DISTRACT])
    assert shifter.state == Is.DISTRACTED


def test_a_shifter_takes_on_the_size_of_his_other_form():
    shifter, foe = face_off(with_other_form(hero("Shape-shift"), "Big"), hero())
    assert [lead(shifter, strike(foe)), lead(shifter, SHIFT, strike(foe), actions=2)] == [0, 1]


def test_a_shifter_leaves_his_gun_and_his_spells_with_his_first_form():
    shifter = with_other_form(hero("Shape-shift", "Pistol", "Magic Gong"), "Big")
    _, foe = face_off(shifter, hero(), gap=20)
    spend(shifter, SHIFT)
    for given in (shoot(foe), use(Trait.MAGIC_GONG)):
        with refused():
            spend(shifter, given)
    assert lead(shifter, SHIFT, shoot(foe), actions=2) == 0


# Teleportation.


def test_teleportation_costs_one_chi_and_needs_no_sight():
    sorcerer = alone(hero("Teleportation"), terrain=[piece(Terrain.BUILDING, (5, 15))], chi=(1, 0))
    spend(sorcerer, use(Trait.TELEPORTATION, 40))
    assert (sorcerer.place, sorcerer.chi) == (at(40), 0)
    with refused():
        spend(sorcerer, use(Trait.TELEPORTATION, 0))


@pytest.mark.parametrize("x", [12.5, 50], ids=["another base", "off the table"])
def test_teleportation_needs_room(x):
    sorcerer, _ = face_off(hero("Teleportation"), hero(), gap=10, chi=(1, 0))
    with refused():
        spend(sorcerer, use(Trait.TELEPORTATION, x))


@pytest.mark.parametrize(
    ("trait", "dice", "margins"), [("", by(-2), [-2]), ("Free Disengage", [], [])]
)
def test_teleporting_out_of_a_fight_draws_a_free_hack(trait, dice, margins):
    sorcerer, foe = face_off(hero("Teleportation", trait), hero(), chi=(1, 0))
    spend(sorcerer, use(Trait.TELEPORTATION, -30), dice=dice)
    assert (sorcerer.table.margins, sorcerer.place, foe.state) == (margins, at(-30), Is.FINE)


def test_only_the_first_attack_on_arrival_is_an_ambush():
    sorcerer, foe = face_off(hero("Teleportation"), hero(), gap=27.5, chi=(1, 0))
    arrive = use(Trait.TELEPORTATION, 30 - TOUCH)
    lead(sorcerer, arrive, strike(foe), strike(foe), actions=3, rolls=2)
    assert sorcerer.table.margins == [1, 0]


def test_an_attack_that_waits_is_no_ambush():
    sorcerer, foe = face_off(hero("Teleportation"), hero(), gap=27.5, chi=(1, 0))
    assert lead(sorcerer, use(Trait.TELEPORTATION, 25), move(30), strike(foe), actions=3) == 0


# Waterwalk.

WATERWALK = use(Trait.WATERWALK)


def by_a_lake(ground=Terrain.WATER):
    lake = piece(ground, (2, 40))
    return face_off(hero("Waterwalk", "Pistol"), hero(), gap=35, terrain=[lake], chi=(1, 0))


def test_waterwalk_covers_every_move_of_the_turn_for_one_chi():
    sorcerer, _ = by_a_lake()
    spend(sorcerer, WATERWALK, move(40), move(40), actions=2)
    assert (sorcerer.place, sorcerer.chi) == (at(2 * FULL_MOVE), 0)


def test_waterwalk_lasts_for_one_turn():
    sorcerer, _ = by_a_lake()
    spend(sorcerer, WATERWALK, move(40))
    sorcerer.table.next_turn(2)
    spend(sorcerer, move(40))
    assert sorcerer.place == at(FULL_MOVE + SLOWED)


def test_waterwalk_is_no_help_on_broken_ground():
    sorcerer, _ = by_a_lake(Terrain.BROKEN_GROUND)
    spend(sorcerer, WATERWALK, move(40))
    assert sorcerer.place == at(SLOWED)


def test_a_waterwalker_spends_every_action_on_moving():
    sorcerer, foe = by_a_lake()
    with refused():
        spend(sorcerer, WATERWALK, move(40), shoot(foe), actions=2)
    sorcerer, foe = by_a_lake()
    with refused():
        spend(sorcerer, shoot(foe), WATERWALK, move(40), actions=2, dice=[3, 3], picks=[0])
