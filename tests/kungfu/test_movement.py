"""Movement and terrain: "Movement", "Linear Obstacles", "Leaping and the Chi Leap"."""

import pytest

from sim.games.kungfu.terms import Effect, Terrain
from tests.kungfu.stage import (
    BASE,
    DONE,
    LONG,
    MEDIUM,
    NO,
    SHORT,
    YES,
    Is,
    Table,
    alone,
    at,
    extra,
    face_off,
    hero,
    leap,
    move,
    onlooker,
    piece,
    prop,
    refused,
    strike,
    wall,
)

FULL, REDUCED = MEDIUM + BASE, SHORT + BASE


def test_a_move_is_a_stick_and_a_base_at_most():
    runner = alone(extra())
    runner.act(move(40))
    assert runner.place == at(FULL)
    runner.act(move(FULL, 3))
    assert runner.place == at(FULL, 3)


def test_the_edge_of_the_table_stops_a_move():
    runner = alone(extra(x=40))
    runner.act(move(60))
    assert runner.place == at(45 - BASE / 2)


@pytest.mark.parametrize("kind", [Terrain.BROKEN_GROUND, Terrain.HILL, Terrain.WOODS])
@pytest.mark.parametrize("span", [(-5, 1), (4, 6), (8, 30)], ids=["from", "through", "into"])
def test_difficult_ground_shortens_a_single_move(kind, span):
    runner = alone(extra(), terrain=[piece(kind, span)])
    runner.act(move(40))
    assert runner.place == at(REDUCED)


def test_broken_ground_shortens_the_last_stick_even_if_that_is_in_the_open():
    runner = alone(extra(), terrain=[piece(Terrain.BROKEN_GROUND, (2, 5))])
    runner.act(move(40), move(40), actions=2)
    assert runner.place == at(FULL + REDUCED)
    runner.act(move(-40, 0), DONE, actions=2)
    assert runner.place == at(REDUCED)


def test_the_last_stick_before_an_attack_is_shortened_too():
    ground = [piece(Terrain.BROKEN_GROUND, (-5, 5))]
    charger, target = face_off(hero(), extra(), gap=REDUCED - 0.1, terrain=ground)
    charger.act(move(40), strike(target), actions=2, dice=[3, 3], picks=[Effect.KILL])
    assert target.state == Is.KILLED

    charger, target = face_off(hero(), extra(), gap=REDUCED + 0.1, terrain=ground)
    with refused():
        charger.act(move(40), strike(target), actions=2)


def test_a_short_mover_pays_two_actions_for_difficult_ground():
    runner = alone(extra("Short Move"), terrain=[piece(Terrain.BROKEN_GROUND, (-5, 30))])
    runner.act(move(40))
    assert runner.place == at(0)
    runner.act(move(40), actions=2)
    assert runner.place == at(REDUCED)


@pytest.mark.parametrize("kind", [Terrain.BUILDING, Terrain.PROP])
def test_moves_are_straight_so_a_corner_takes_two(kind):
    terrain = [piece(kind, (4, 7), (-2, 2))]
    blocked, clever = alone(extra(), terrain=terrain), alone(extra(), terrain=terrain)
    blocked.act(move(12))
    clever.act(move(5.5, 7), move(12), actions=2)
    assert (blocked.place, clever.place) == (at(4 - BASE / 2), at(12))


@pytest.mark.parametrize(("friend_x", "reached"), [(6, FULL), (FULL - 1, FULL - 1 - BASE)])
def test_friends_are_passed_through_if_their_bases_are_cleared(friend_x, reached):
    runner = extra()
    Table([runner, extra(x=friend_x)], [onlooker()])
    runner.act(move(40))
    assert runner.place == at(reached)


@pytest.mark.parametrize("trait", ["", "Free Disengage"])
@pytest.mark.parametrize("state", [Is.FINE, Is.KNOCKED_DOWN])
def test_brushing_an_enemy_stops_a_move(trait, state):
    runner, enemy = hero(trait), extra(x=6, y=2.4, state=state)
    Table([runner], [enemy])
    runner.act(move(40))
    assert runner.place == at(6 - 0.7)
    assert runner.touches(enemy)
    assert runner.table.attacks == []


@pytest.mark.parametrize("state", [Is.TRANSFIXED, Is.KNOCKED_OUT])
def test_the_transfixed_and_the_unconscious_stop_nobody(state):
    runner, _ = face_off(extra(), extra(state=state), gap=3, foes=[onlooker()])
    runner.act(move(40))
    assert runner.place == at(FULL)


def test_a_climber_first_stops_at_the_obstacle():
    climber = alone(extra(), terrain=[wall(5)])
    climber.act(move(40))
    assert climber.place == at(5 - BASE / 2)


@pytest.mark.parametrize(
    ("face", "picks", "x", "state"),
    [
        (4, [], FULL, Is.FINE),
        (3, [NO], 5 - BASE / 2, Is.FINE),
        (3, [YES], 6 + BASE / 2, Is.KNOCKED_DOWN),
    ],
    ids=["clears it", "stops short", "falls beyond"],
)
def test_jumping_an_obstacle(face, picks, x, state):
    jumper = alone(extra(), terrain=[wall(5)])
    jumper.act(move(40, jump=True), dice=[face], picks=picks)
    assert (jumper.place, jumper.state) == (at(x), state)


@pytest.mark.parametrize(("dice", "place"), [([2, 5], (0, 10)), ([4, 4], (0, 0))])
def test_a_random_move_goes_nowhere_on_a_double(dice, place):
    blind = alone(extra(state=Is.BLINDED))
    blind.act(move(10), dice=dice, towards=(0.0, 1.0))
    assert blind.place == at(*place)


def test_a_chi_leap_clears_enemies_and_terrain_and_draws_no_free_hack():
    terrain = [wall(6), piece(Terrain.WOODS, (8, 30))]
    leaper, _ = face_off(hero(), extra(), terrain=terrain, chi=(2, 0))
    leaper.act(leap(LONG + BASE))
    assert (leaper.place, leaper.chi) == (at(LONG + BASE), 1)


def test_a_chi_leap_may_be_a_reaction():
    thug, leaper = face_off(extra(), hero(), chi=(0, 1))
    thug.activate([1], leap(20), dice=[2], picks=[YES])
    assert (leaper.place, leaper.chi) == (at(20), 0)


@pytest.mark.parametrize(
    ("figure", "state", "chi", "x"),
    [
        (hero, Is.FINE, 0, 10),
        (extra, Is.FINE, 1, 10),
        (hero, Is.LIMPING, 1, 10),
        (hero, Is.KNOCKED_DOWN, 1, 10),
        (hero, Is.FINE, 1, LONG + BASE + 0.1),
        (hero, Is.FINE, 1, -9),
    ],
    ids=["no Chi", "an Extra", "Limping", "Knocked Down", "too far", "onto a Prop"],
)
def test_leaps_that_are_refused(figure, state, chi, x):
    leaper = alone(figure(state=state), chi=(chi, 0), terrain=[prop(-10)])
    with refused():
        leaper.act(leap(x))
