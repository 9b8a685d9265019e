"""The finer points of Acrobat, Jumper, Free Disengage and Animal."""

import pytest

from sim.games.kungfu.terms import Effect
from tests.kungfu.stage import (
    BASE,
    LONG,
    MEDIUM,
    NO,
    SHORT,
    TOUCH,
    YES,
    Is,
    Table,
    alone,
    at,
    by,
    extra,
    face_off,
    hero,
    leap,
    move,
    onlooker,
    refused,
    strike,
)

BENT = move(6, then=(6, 40))


def test_an_acrobat_bends_one_move_a_turn():
    acrobat = alone(hero("Acrobat"))
    acrobat.act(BENT)
    assert acrobat.place == at(6, MEDIUM + BASE - 6)
    with refused():
        acrobat.act(BENT)
    acrobat.table.next_turn(2)
    acrobat.act(move(6, 0, then=(10, 0)))
    assert acrobat.place == at(10)


@pytest.mark.parametrize(
    ("trait", "state"), [("", Is.FINE), ("Acrobat", Is.LIMPING), ("Acrobat", Is.IN_STANCE)]
)
def test_who_cannot_bend_a_move(trait, state):
    with refused():
        alone(hero(trait, state=state)).act(BENT)


@pytest.mark.parametrize(("answer", "stick"), [(YES, MEDIUM), (NO, SHORT)])
def test_an_acrobat_may_recoil_medium(answer, stick):
    winner, acrobat = face_off(hero(), hero("Acrobat"))
    winner.act(strike(acrobat), dice=by(1), picks=[Effect.RECOIL_SHORT, answer])
    assert acrobat.place == at(TOUCH + stick)


def test_an_acrobat_may_recoil_medium_when_stunned():
    winner, acrobat = face_off(hero(), hero("Acrobat"))
    winner.act(strike(acrobat), dice=[*by(3), 1, 2], picks=[Effect.STUN, YES])
    assert acrobat.place == at(TOUCH, MEDIUM)


def test_an_acrobat_who_is_bumped_tests_at_plus_one():
    acrobat = extra("Acrobat", x=8)
    winner, loser = face_off(extra(), extra(), foes=[acrobat])
    winner.act(strike(loser), dice=[*by(1), 3, 3], picks=[Effect.RECOIL_SHORT])
    assert (loser.state, acrobat.state) == (Is.KNOCKED_DOWN, Is.FINE)


def test_a_jumper_leaps_with_no_chi():
    jumper = alone(hero("Jumper"))
    jumper.act(leap(LONG), leap(2 * LONG), actions=2)
    assert jumper.place == at(2 * LONG)


def test_a_limping_jumper_cannot_leap():
    with refused():
        alone(hero("Jumper", state=Is.LIMPING)).act(leap(5))


def test_free_disengage_also_covers_a_flight():
    model = extra("Free Disengage", x=5)
    Table([model], [extra(x=5 - TOUCH)])
    model.check_morale(dice=[4, 4, 3])
    assert model.place == at(5 + MEDIUM + BASE)


def test_animals_stay_while_any_handler_does():
    dog = extra("Animal", y=20)
    killer, handler = face_off(extra(), extra(), foes=[dog, onlooker()])
    killer.act(strike(handler), dice=by(2), picks=[Effect.KILL])
    assert dog.state == Is.FINE


def test_the_rout_of_the_animals_ends_the_match():
    killer, handler = face_off(extra(), extra(), foes=[extra("Animal", y=20)])
    killer.act(strike(handler), dice=by(1), picks=[Effect.KNOCK_OUT])
    assert (killer.table.result.winner, killer.table.result.destroyed) == (0, [40, 0])
