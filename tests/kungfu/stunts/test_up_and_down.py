"""Ways on to a roof and off it: "Leaping and the Chi Leap", "Sliding Down Bannisters"."""

import pytest

from sim.games.kungfu.terms import Stick
from tests.kungfu.stage import (
    TOUCH,
    Is,
    Table,
    at,
    by,
    extra,
    hero,
    leap,
    move,
    onlooker,
    refused,
)
from tests.kungfu.stunts.rooftops import (
    AT_EDGE,
    AT_WALL,
    HIGH,
    LOW,
    MIDDLING,
    STAIR_FOOT,
    STAIR_HEAD,
    building,
    by_house,
    climb,
    jump_down,
    slide,
    stand,
)


@pytest.mark.parametrize("height", Stick)
@pytest.mark.parametrize(("start", "end"), [(10, -4), (-4, 10)])
def test_a_chi_leap_reaches_or_leaves_any_roof_with_no_test(height, start, end):
    model = by_house(height, hero(x=start), chi=(1, 0))
    model.act(leap(end))
    assert (model.place, model.state, model.chi) == (at(end), Is.FINE, 0)


def test_a_chi_leap_crosses_from_roof_to_roof():
    model = by_house(LOW, hero(x=-3), terrain=[building((8, 20))], chi=(1, 0))
    model.act(leap(12))
    assert model.place == at(12)


@pytest.mark.parametrize(
    ("start", "end", "state"),
    [(17, -4, Is.FINE), (10, -4, Is.LIMPING), (10, -0.5, Is.FINE), (2, -14, Is.FINE)],
    ids=["too far", "limping", "over the edge", "clean over the building"],
)
def test_chi_leaps_that_cannot_be_made(start, end, state):
    model = by_house(LOW, hero(x=start, state=state), chi=(1, 0))
    with refused():
        model.act(leap(end))


def test_anyone_jumps_up_short_in_one_action():
    model = by_house(LOW, extra(x=AT_WALL))
    model.act(climb(-2))
    assert (model.place, model.state) == (at(-2), Is.FINE)


@pytest.mark.parametrize(("height", "x"), [(MIDDLING, AT_WALL), (HIGH, AT_WALL), (LOW, 5)])
def test_nobody_jumps_up_more_than_short_or_from_a_distance(height, x):
    with refused():
        by_house(height, hero("Acrobat", x=x)).act(climb(-2), actions=3)


@pytest.mark.parametrize(("height", "actions"), [(LOW, 1), (MIDDLING, 1), (HIGH, 2)])
@pytest.mark.parametrize(("start", "end"), [(STAIR_FOOT, STAIR_HEAD), (STAIR_HEAD, STAIR_FOOT)])
def test_a_stair_is_safe_both_ways(height, actions, start, end):
    model = by_house(height, stand(extra(), *start[height]))
    model.act(climb(*end[height]), actions=actions)
    assert (model.place, model.state) == (at(*end[height]), Is.FINE)


def test_a_stair_must_be_at_hand():
    with refused():
        by_house(MIDDLING, extra(x=-6, y=14)).act(climb(*STAIR_HEAD[MIDDLING]), actions=3)


def test_a_stair_cannot_end_on_another_model():
    guard = stand(extra(), *STAIR_HEAD[MIDDLING])
    model = by_house(MIDDLING, stand(extra(), *STAIR_FOOT[MIDDLING]), foes=[guard])
    with refused():
        model.act(climb(*STAIR_HEAD[MIDDLING]))


def test_climbing_out_of_a_fight_draws_a_free_hack():
    foe = extra(x=AT_WALL + TOUCH)
    model = by_house(LOW, extra(x=AT_WALL), foes=[foe])
    model.act(climb(-2), dice=by(-1))
    assert (model.table.attacks, model.place) == ([(foe, model)], at(-2))


@pytest.mark.parametrize(("start", "towards", "end"), [(-6, 10, AT_EDGE), (6, -6, AT_WALL)])
def test_walking_never_changes_level(start, towards, end):
    model = by_house(LOW, extra(x=start))
    model.act(move(towards))
    assert model.place == at(end)


def test_an_enemy_on_the_roof_stops_a_walk_across_it():
    foe = extra(x=-4)
    model = by_house(LOW, extra(x=-10), foes=[foe])
    model.act(move(-2))
    assert model.place == at(-4 - TOUCH)
    assert model.touches(foe)


def test_models_on_different_levels_are_never_in_contact():
    foe = extra(x=AT_WALL)
    model = by_house(LOW, extra(x=-6), foes=[foe])
    model.act(move(AT_WALL))
    assert model.place == at(AT_EDGE)
    assert not model.touches(foe)


def test_one_may_jump_to_a_lower_roof_but_not_to_a_higher():
    upper, lower = extra(x=6), extra(x=-2, y=3)
    Table([upper, lower], [onlooker()], terrain=[building((-12, 0)), building((4, 16))])
    with refused():
        lower.act(jump_down(6, 3))
    upper.act(jump_down(-2))
    assert (upper.place, upper.state) == (at(-2), Is.FINE)


@pytest.mark.parametrize("height", Stick)
@pytest.mark.parametrize(
    ("trait", "face", "state"),
    [
        ("", 4, Is.FINE),
        ("", 3, Is.KNOCKED_DOWN),
        ("Acrobat", 3, Is.FINE),
        ("Acrobat", 2, Is.KNOCKED_DOWN),
    ],
)
def test_a_bannister_takes_one_action_and_a_q_test(height, trait, face, state):
    model = by_house(height, stand(extra(trait), *STAIR_HEAD[height]))
    model.act(slide(*STAIR_FOOT[height]), dice=[face])
    assert (model.place, model.state) == (at(*STAIR_FOOT[height]), state)


@pytest.mark.parametrize(
    ("start", "end"),
    [((-6, 3), STAIR_FOOT[HIGH]), (STAIR_FOOT[HIGH], STAIR_HEAD[HIGH]), (STAIR_HEAD[HIGH], (5, 0))],
    ids=["not at the bannister", "upwards", "not to its end"],
)
def test_slides_that_cannot_be_made(start, end):
    with refused():
        by_house(HIGH, stand(extra(), *start)).act(slide(*end))
