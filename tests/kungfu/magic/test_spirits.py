"""Exorcise and Possession."""

import pytest

from sim.games.kungfu.terms import Action, Effect, Terrain, Trait
from tests.kungfu.magic.casting import (
    LOSES,
    RECOVER,
    SORCERER,
    TIES,
    WINS,
    cast,
    lead,
    possess,
    side_of,
    spend,
)
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    NO,
    REFUSED,
    TOUCH,
    YES,
    Is,
    at,
    by,
    extra,
    face_off,
    hero,
    move,
    onlooker,
    order,
    outcome_of,
    piece,
    refused,
    shoot,
)

EMPTY = Is.TRANSFIXED | Is.SLUMPED

# Exorcise.


def exorcise(priest, target, dice, **script):
    spend(priest, cast(Trait.EXORCISE, target), actions=2, dice=dice, **script)


def test_an_exorcism_has_no_other_effect_however_well_it_goes():
    priest, vampire = face_off(hero("Exorcise"), hero("Undead"))
    exorcise(priest, vampire, by(5))
    assert (vampire.state, vampire.c, priest.table.margins) == (Is.TRANSFIXED, 4, [5])


def test_the_one_point_effect_of_a_tie_is_enough_to_exorcise():
    priest, vampire = face_off(hero("Exorcise"), hero("Undead"))
    exorcise(priest, vampire, [3, 3], picks=[Effect.DISTRACT])
    assert (priest.state, vampire.state) == (Is.DISTRACTED, Is.TRANSFIXED)


def test_a_vampire_who_wins_strikes_back_as_usual():
    priest, vampire = face_off(hero("Exorcise"), hero("Undead"))
    exorcise(priest, vampire, by(-3), picks=[Effect.WOUND])
    assert (priest.c, vampire.state) == (3, Is.FINE)


@pytest.mark.parametrize(("trait", "gap"), [("", 0), ("Undead", 1)])
def test_an_exorcism_needs_a_spirit_in_contact(trait, gap):
    priest, target = face_off(hero("Exorcise"), hero(trait), gap=gap)
    with refused():
        exorcise(priest, target, by(1))


def test_an_exorcism_casts_a_spirit_out():
    priest = hero("Exorcise", x=12.5 + TOUCH)
    spirit, host = haunting(foes=[priest])
    possess(spirit, host)
    exorcise(priest, host, by(1))
    assert (side_of(host), host.state, spirit.state) == (1, Is.FINE, Is.FINE)


# Possession.


def haunting(host=None, gap=10, foes=(), **table):
    return face_off(
        hero("Possession"), host or hero("Pistol"), gap=gap, foes=[*foes, onlooker()], **table
    )


def test_the_host_fights_for_the_spirit_while_its_body_lies_helpless():
    former_friend = hero(x=12.5, y=20)
    spirit, host = haunting(foes=[former_friend])
    with refused():
        spend(host, shoot(former_friend))
    possess(spirit, host)
    assert (spirit.state, spirit.place, host.c) == (EMPTY, at(0), 4)
    assert lead(host, shoot(former_friend)) == 0
    for given in (move(-10), RECOVER):
        with refused():
            spend(spirit, given, actions=2)


def test_the_host_is_activated_in_the_spirits_turns():
    spirit, host = haunting()
    possess(spirit, host)
    host.table.next_turn(picks=[NO])
    with refused():
        host.activate([6])
    host.table.next_turn(picks=[NO])
    host.activate([6], move(20))
    assert host.place == at(20)


@pytest.mark.parametrize(
    ("gap", "outcome"), [(MEDIUM + BASE, None), (MEDIUM + BASE + 0.1, REFUSED)]
)
def test_a_spirit_flies_one_medium_move_over_anything(gap, outcome):
    spirit, host = haunting(gap=gap, terrain=[piece(Terrain.BUILDING, (4, 8))])
    assert outcome_of(possess, spirit, host) == outcome


@pytest.mark.parametrize("trait", ["Undead", "Artificial", "Possession"])
def test_some_cannot_be_possessed(trait):
    with refused():
        possess(*haunting(hero(trait)))


def test_a_spirit_that_loses_the_fight_may_never_try_that_enemy_again():
    other = hero(y=10)
    spirit, host = haunting(foes=[other])
    spend(spirit, cast(Trait.POSSESSION, host), actions=2, dice=by(-1))
    spirit.table.next_turn(2)
    with refused():
        possess(spirit, host)
    possess(spirit, other)
    assert (side_of(host), side_of(other)) == (1, 0)


@pytest.mark.parametrize("contest", [LOSES, TIES])
def test_a_spirit_that_fails_in_the_contest_may_try_again_in_a_later_turn(contest):
    spirit, host = haunting()
    possess(spirit, host, contest)
    assert (side_of(host), spirit.state) == (1, Is.FINE)
    spirit.table.next_turn(2)
    possess(spirit, host)
    assert side_of(host) == 0


def test_a_spirit_that_fails_in_the_contest_may_not_try_again_at_once():
    spirit, host = haunting()
    attempt = cast(Trait.POSSESSION, host)
    with refused():
        spend(spirit, attempt, attempt, actions=4, dice=by(1) + LOSES + by(1) + WINS)


@pytest.mark.parametrize(
    ("trait", "state", "margin"), [("", Is.KNOCKED_DOWN, 2), ("Big", Is.FINE, -1)]
)
def test_a_spirits_attack_has_the_modifiers_of_hand_to_hand(trait, state, margin):
    spirit, host = haunting(hero(trait, state=state))
    spend(spirit, cast(Trait.POSSESSION, host), actions=2, dice=by(-3))
    assert spirit.table.margins == [margin - 3]


def test_killing_the_host_sends_the_spirit_home():
    gunman = hero("Pistol", x=12.5, y=20)
    spirit, host = haunting(extra(), foes=[gunman])
    possess(spirit, host)
    spend(gunman, shoot(host), dice=[3, 3], picks=[Effect.KILL])
    assert (host.state, spirit.state) == (Is.KILLED, Is.FINE)


def test_the_spirit_may_go_home_in_the_enemys_turn():
    spirit, host = haunting()
    possess(spirit, host)
    spirit.table.next_turn(picks=[YES])
    assert (side_of(host), spirit.state) == (1, Is.FINE)


@pytest.mark.parametrize(
    ("trait", "end"),
    [
        *((trait, (Is.KILLED, 1)) for trait in (SORCERER, "Exorcise", "Signature Weapon")),
        ("", REFUSED),
    ],
)
def test_a_sorcerer_or_a_signature_weapon_destroys_the_empty_body(trait, end):
    slayer = hero(trait, x=-5)
    spirit, host = haunting(foes=[slayer])
    possess(spirit, host)

    def destroy():
        spend(slayer, move(0), order(Action.FINISH_OFF, spirit), actions=2)
        return spirit.state, side_of(host)

    assert outcome_of(destroy) == end
