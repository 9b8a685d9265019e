"""A gang breaks ("Morale") and the match is over ("End of the Game")."""

import pytest

from sim.games.kungfu.terms import NOBODY, Effect, Ending, Terrain
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    SHORT,
    TOUCH,
    Is,
    Table,
    alone,
    at,
    bruiser,
    by,
    extra,
    face_off,
    hero,
    onlooker,
    piece,
    strike,
)

HOLDS, ONE_FAILURE, TWO_FAILURES = [4, 4, 4], [4, 4, 3], [4, 3, 3]
FULL = MEDIUM + BASE


@pytest.mark.parametrize(("wounds", "state"), [(1, Is.KNOCKED_OUT), (2, Is.KILLED)])
def test_extras_and_bruisers_test_once_when_their_protagonist_falls(wounds, state):
    gang = [extra(y=10), bruiser(y=-10), hero(x=-10)]
    killer, leader = face_off(hero(c=3 * wounds), hero(wounds=4), foes=gang, friends=[onlooker()])
    dice = [3, 3, *ONE_FAILURE, 1, 1, 1]
    killer.act(strike(leader), dice=dice, picks=[Effect.WOUND] * wounds)
    assert leader.state == state
    assert (gang[0].place, gang[1].state, gang[2].place) == (at(0, 10 + FULL), Is.FLED, at(-10))


def test_nobody_tests_when_a_bruiser_falls():
    witness = extra(y=10)
    killer, victim = face_off(bruiser(), bruiser(), foes=[witness])
    killer.act(strike(victim), dice=by(2), picks=[Effect.KILL])
    assert (witness.state, witness.place) == (Is.FINE, at(0, 10))


@pytest.mark.parametrize(("dice", "moves"), [(HOLDS, 0), (ONE_FAILURE, 1), (TWO_FAILURES, 2)])
@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_each_failure_is_a_move_towards_the_closest_edge(dice, moves, dx, dy):
    model = alone(extra(x=5 * dx, y=5 * dy))
    model.check_morale(dice=dice)
    away = 5 + moves * FULL
    assert (model.state, model.place) == (Is.FINE, at(away * dx, away * dy))


@pytest.mark.parametrize(
    ("state", "x", "dice"),
    [
        (Is.FINE, 0, [3, 3, 3]),
        (Is.FINE, 35, ONE_FAILURE),
        (Is.KNOCKED_DOWN, 0, ONE_FAILURE),
        (Is.TRANSFIXED, 0, ONE_FAILURE),
    ],
    ids=["three failures", "off the table", "Knocked Down", "Transfixed"],
)
def test_who_is_removed(state, x, dice):
    model = alone(extra(x=x, state=state))
    model.check_morale(dice=dice)
    assert model.state == Is.FLED
    assert model.table.result.destroyed == [0, 20]


@pytest.mark.parametrize(
    ("q", "modifier", "face", "state"), [(2, 1, 1, Is.FLED), (6, -1, 6, Is.FINE)]
)
def test_ones_and_sixes_decide_whatever_the_modifier(q, modifier, face, state):
    model = alone(extra(q=q), settings={"rules.morale": modifier})
    model.check_morale(dice=[face] * 3)
    assert (model.state, model.place) == (state, at(0))


@pytest.mark.parametrize(
    ("kind", "fled"),
    [(Terrain.BROKEN_GROUND, FULL + SHORT + BASE), (Terrain.WOODS, 2 * (SHORT + BASE))],
)
def test_terrain_slows_a_flight(kind, fled):
    model = alone(extra(x=5), terrain=[piece(kind, (0, 45))])
    model.check_morale(dice=TWO_FAILURES)
    assert model.place == at(5 + fled)


def test_a_flight_goes_round_a_building():
    model = alone(extra(x=5), terrain=[piece(Terrain.BUILDING, (10, 15), (-2, 8))])
    model.check_morale(dice=TWO_FAILURES)
    x, y = model.place
    assert x > 15
    assert y < -2


@pytest.mark.parametrize(("margin", "state", "x"), [(1, Is.KILLED, 5), (0, Is.FINE, 5 + FULL)])
def test_losing_the_free_hack_for_fleeing_is_fatal(margin, state, x):
    model = extra(x=5)
    Table([model], [extra(x=5 - TOUCH)])
    model.check_morale(dice=[*ONE_FAILURE, *by(margin)])
    assert (model.state, model.place) == (state, at(x))


@pytest.mark.parametrize(
    ("enemy", "dice", "state"),
    [(Is.FINE, by(1), Is.KILLED), (Is.KNOCKED_DOWN, [], Is.FINE), (Is.TRANSFIXED, [], Is.FINE)],
)
def test_a_standing_enemy_in_the_way_of_a_flight_gets_a_free_hack(enemy, dice, state):
    model = extra(x=5)
    Table([model], [extra(x=12, state=enemy)])
    model.check_morale(dice=[*ONE_FAILURE, *dice])
    assert model.state == state


def test_play_goes_on_while_each_side_has_someone_standing():
    winner, loser = face_off(extra(), extra(), foes=[onlooker()])
    winner.act(strike(loser), dice=by(2), picks=[Effect.KILL])
    assert winner.table.result.ending == Ending.PLAYING


@pytest.mark.parametrize(("margin", "side"), [(1, 0), (-1, 1)])
def test_a_side_with_nobody_standing_has_lost(margin, side):
    one, other = face_off(extra(), extra())
    one.act(strike(other), actions=3, dice=by(margin), picks=[Effect.KNOCK_OUT])
    assert (one.table.result.ending, one.table.result.winner) == (Ending.WIPE_OUT, side)


def test_a_rout_can_end_the_match():
    killer, leader = face_off(hero(), hero(state=Is.STAGGERING), foes=[onlooker()])
    killer.act(strike(leader), dice=[*by(1), 1, 1, 1], picks=[Effect.DISTRACT])
    assert (killer.table.result.winner, killer.table.result.destroyed) == (0, [40, 0])


def test_two_sides_wiped_out_together_draw():
    one, other = face_off(extra(), extra())
    one.act(strike(other), dice=by(0), picks=[Effect.KNOCK_OUT] * 2)
    result = one.table.result
    assert (result.ending, result.winner, result.decisive) == (Ending.WIPE_OUT, NOBODY, False)


@pytest.mark.parametrize(("lost", "decisive"), [(80, True), (81, False), (130, False)])
def test_a_lead_of_a_fifth_is_decisive(lost, decisive):
    gone = [extra(y=10, state=Is.KILLED, points=30), extra(y=20, state=Is.FLED, points=30)]
    casualty = extra(y=-10, state=Is.KNOCKED_OUT, points=lost)
    winner, loser = face_off(extra(), extra(points=40), friends=[casualty], foes=gone)
    winner.act(strike(loser), dice=by(1), picks=[Effect.KNOCK_OUT])
    result = winner.table.result
    assert (result.winner, result.destroyed, result.decisive) == (0, [100, lost], decisive)
