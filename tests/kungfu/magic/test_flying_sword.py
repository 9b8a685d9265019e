"""The Flying Sword, in the air and on the ground."""

import pytest

from sim.games.kungfu.terms import Effect, Terrain, Trait, Weapon
from tests.kungfu.magic.casting import (
    LOSES,
    SORCERER,
    TIES,
    WINS,
    give_chi,
    is_sheathed,
    lead,
    offered,
    side_of,
    spend,
    sword_at_the_feet_of,
    sword_at_the_throat_of,
    sword_of,
    throw,
)
from tests.kungfu.stage import (
    LONG,
    Is,
    at,
    by,
    extra,
    face_off,
    hero,
    move,
    piece,
    refused,
    shoot,
    strike,
    use,
    wall,
)

REVIVE, SEIZE = use(Trait.FLYING_SWORD), use(Trait.SEIZE_A_SWORD)


@pytest.mark.parametrize(("reacting", "actions"), [(False, 1), (True, 2)])
def test_the_first_attack_is_an_ordinary_shot_which_leaves_the_sword_by_its_target(
    reacting, actions
):
    owner, target = face_off(hero("Flying Sword"), hero(), gap=20)
    assert is_sheathed(sword_of(owner))
    shot = shoot(target, Weapon.FLYING_SWORD)
    spend(owner, shot, actions=actions, reacting=reacting, dice=by(3), picks=[Effect.WOUND])
    assert target.c == 3
    assert sword_of(owner).touches(target)


def test_a_sword_drawn_as_a_reaction_is_not_ambushed_by_its_target():
    target, owner = face_off(hero(), hero("Flying Sword"), gap=20)
    spend(owner, shoot(target, Weapon.FLYING_SWORD), actions=2, reacting=True, dice=by(-1))
    assert lead(target, strike(sword_of(owner))) == 1  # C4 against C3


def test_the_sword_needs_an_eligible_target():
    screen = piece(Terrain.BUILDING, (5, 10))
    owner, target = face_off(hero("Flying Sword"), hero(), gap=20, terrain=[screen])
    with refused():
        spend(owner, shoot(target, Weapon.FLYING_SWORD))


def test_a_sword_in_the_air_cannot_be_drawn_again():
    other = hero(y=20)
    owner, _ = sword_at_the_throat_of(hero(), foes=[other])
    with refused():
        spend(owner, shoot(other, Weapon.FLYING_SWORD))


def test_the_sword_acts_by_itself_at_q3_and_c3():
    enemy = extra(c=4)
    _, sword = sword_at_the_throat_of(enemy)
    sword.table.next_turn(2)
    assert sword.actions_from(2, 3, 3) == 2
    assert lead(sword, strike(enemy)) == -1


def test_the_sword_leaves_a_fight_freely_and_flies_over_scenery():
    _, sword = sword_at_the_throat_of(hero(), terrain=[wall(26)])
    spend(sword, move(32))
    assert (sword.place, len(sword.table.attacks)) == (at(32), 1)


def test_the_sword_cannot_grapple():
    enemy = hero()
    _, sword = sword_at_the_throat_of(enemy)
    sword.table.next_turn(2)
    assert offered(sword, strike(enemy), by(2)) == {Effect.RECOIL_SHORT, Effect.DISTRACT}


def test_only_a_disarm_affects_the_sword_and_that_knocks_it_out():
    enemy = hero()
    _, sword = sword_at_the_throat_of(enemy)
    assert offered(enemy, strike(sword), by(5)) == {
        Effect.DISARM,
        Effect.DISARM_SHORT,
        Effect.DISARM_FAR,
    }
    spend(enemy, strike(sword), dice=[3, 3], picks=[Effect.DISARM])
    assert sword.state == Is.KNOCKED_OUT


def test_the_owner_revives_the_sword_for_one_chi():
    owner, sword = sword_at_the_feet_of(hero())
    with refused():
        spend(owner, REVIVE, actions=0)
    give_chi(owner, 1)
    spend(owner, REVIVE, actions=0)
    assert (sword.state, side_of(sword), owner.chi) == (Is.FINE, 0, 0)


def test_the_sword_is_sheathed_when_its_owner_dies_and_tests_no_morale():
    gunman = hero("Pistol", c=9, y=20)
    owner, sword = sword_at_the_throat_of(hero(), foes=[gunman])
    spend(gunman, shoot(owner), dice=by(4), picks=[Effect.WOUND] * 3)
    assert not is_sheathed(sword)
    spend(gunman, shoot(owner), dice=[*by(1), 6, 6, 6], picks=[Effect.WOUND] * 3)
    assert (owner.state, is_sheathed(sword)) == (Is.KILLED, True)


def grasp(contest):
    sorcerer = hero(SORCERER)
    owner, sword = sword_at_the_feet_of(sorcerer)
    give_chi(sorcerer, 1)
    spend(sorcerer, SEIZE, actions=0, dice=contest)
    return owner, sword, sorcerer


def test_a_seized_sword_serves_the_sorcerer_until_it_is_knocked_out_again():
    owner, sword, sorcerer = grasp(WINS)
    assert (side_of(sword), sorcerer.chi) == (1, 0)
    sword.table.next_turn(2)
    spend(sword, move(0), move(0), strike(owner), actions=3, dice=[3, 3], picks=[Effect.DISARM])
    give_chi(owner, 1)
    spend(owner, REVIVE, actions=0)
    assert (sword.state, side_of(sword)) == (Is.FINE, 0)


@pytest.mark.parametrize("contest", [TIES, LOSES])
def test_there_is_one_attempt_to_seize_a_sword(contest):
    _, sword, sorcerer = grasp(contest)
    assert (sword.state, side_of(sword)) == (Is.KNOCKED_OUT, 0)
    sorcerer.table.next_turn(2)
    give_chi(sorcerer, 1)
    with refused():
        spend(sorcerer, SEIZE, actions=0, dice=WINS)


def test_a_failed_attempt_revives_nothing_and_so_costs_no_chi():
    *_, sorcerer = grasp(LOSES)
    assert sorcerer.chi == 1


def test_a_sword_in_the_air_can_be_neither_seized_nor_thrown():
    sorcerer = hero(SORCERER)
    _, sword = sword_at_the_throat_of(sorcerer)
    give_chi(sorcerer, 1)
    for given in (SEIZE, throw(sword, 40)):
        with refused():
            spend(sorcerer, given)


@pytest.mark.parametrize(("aim", "lands"), [(25, 25), (44, 20 + LONG)])
def test_anyone_may_throw_a_fallen_sword_up_to_long(aim, lands):
    enemy = extra()
    _, sword = sword_at_the_feet_of(enemy)
    spend(enemy, throw(sword, aim))
    assert (sword.place, sword.state) == (at(lands), Is.KNOCKED_OUT)
