"""Buildings. The house is 12 cm square, and its east wall runs along x = 0."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature, Happening
from sim.games.kungfu.terms import Trait
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    REFUSED,
    SHORT,
    Is,
    at,
    extra,
    hero,
    move,
    onlooker,
    outcome_of,
    refused,
    shoot,
    use,
)
from tests.kungfu.stunts.rooftops import AT_EDGE, AT_WALL, climb, jump_down

HOUSE = thing(Feature.BUILDINGS, -12, size=(12, 12))
BREACH = deed(Deed.BREACH_A_WALL)
AT_WINDOW, DEEP_INSIDE = AT_EDGE, -6
WALLS = [(AT_WALL, 0), (-6, 7.27), (-6, -7.27), (-13.27, 0)]
BREAKS, STANDS = 4, 3  # +2 for Huge, and -2 for a very hard object


def in_town(ours, theirs=(), **table):
    return Scene(ours, [*theirs, onlooker(-40)], [HOUSE], **table)


def breached(walls, *inside):
    giants = [extra("Huge", x=x, y=y) for x, y in WALLS[:walls]]
    scene = in_town([*giants, *inside])
    for giant in giants:
        giant.free(BREACH, dice=[BREAKS])
    return scene


def test_a_model_goes_in_and_out_for_an_action_each():
    visitor = extra(x=AT_WALL)
    in_town([visitor])
    visitor.act(climb(-3))
    assert visitor.place == at(-3)
    visitor.act(jump_down(3))
    assert (visitor.place, visitor.state) == (at(3), Is.FINE)


def test_a_plain_move_stops_at_the_wall_from_either_side():
    outside, inside = extra(x=5, y=3), extra(x=DEEP_INSIDE)
    in_town([outside, inside])
    outside.act(move(-5, 3))
    inside.act(move(5))
    assert (outside.place, inside.place) == (at(AT_WALL, 3), at(AT_EDGE))


def test_going_in_starts_at_the_wall():
    visitor = extra(x=3)
    in_town([visitor])
    with refused():
        visitor.act(climb(-2))


@pytest.mark.parametrize(("x", "lead"), [(AT_WINDOW, 0), (AT_WINDOW - 1, REFUSED)])
def test_shooting_out_takes_a_window(x, lead):
    gunman, target = extra("Pistol", x=x), extra(x=15)
    in_town([gunman], [target])
    assert outcome_of(gunman.lead, shoot(target)) == lead


@pytest.mark.parametrize(("x", "lead"), [(AT_WINDOW, -2), (AT_WINDOW - 1, REFUSED)])
def test_only_a_model_at_a_window_can_be_shot_from_outside(x, lead):
    gunman, target = extra("Pistol", x=15), extra(x=x)
    in_town([gunman], [target])
    assert outcome_of(gunman.lead, shoot(target)) == lead


def test_two_models_inside_shoot_at_each_other_freely():
    gunman, target = extra("Pistol", x=-8), extra(x=-4)
    in_town([gunman], [target])
    assert gunman.lead(shoot(target)) == 1  # point blank


@pytest.mark.parametrize(("x", "result"), [(AT_WINDOW, None), (DEEP_INSIDE, REFUSED)])
def test_a_fireball_from_inside_takes_a_window_too(x, result):
    sorcerer = hero("Fireball", x=x)
    in_town([sorcerer], chi=(1, 0))
    assert outcome_of(sorcerer.act, use(Trait.FIREBALL, 20)) == result


@pytest.mark.parametrize(
    ("face", "chi", "result"), [(BREAKS, 0, None), (STANDS, 0, REFUSED), (STANDS, 1, None)]
)
def test_a_huge_model_gets_in_by_breaking_a_very_hard_wall(face, chi, result):
    giant = extra("Huge", x=AT_WALL)
    in_town([giant], chi=(chi, 0))
    giant.free(BREACH, dice=[face], picks=[1] * chi)
    assert outcome_of(giant.act, climb(-3)) == result


def test_an_attempt_to_breach_takes_the_whole_turn():
    giant = extra("Huge", x=AT_WALL)
    in_town([giant])
    giant.free(BREACH, dice=[STANDS])
    with refused():
        giant.free(BREACH)


@pytest.mark.parametrize(
    ("trait", "x"), [("", AT_WALL), ("Big", AT_WALL), ("Huge", 2), ("Huge", -6)]
)
def test_only_a_huge_model_at_the_wall_can_breach_it(trait, x):
    model = extra(trait, x=x)
    in_town([model])
    with refused():
        model.free(BREACH)


def test_a_breach_is_in_one_wall_which_cannot_be_breached_again():
    same_wall, other_wall = extra("Huge", x=AT_WALL, y=3), extra("Huge", x=-13.27)
    breached(1, same_wall, other_wall)
    with refused():
        same_wall.free(BREACH)
    with refused():
        other_wall.act(climb(-10))
    same_wall.act(climb(-3, 3))
    assert same_wall.place == at(-3, 3)


@pytest.mark.parametrize(("spare", "result"), [(-0.1, None), (0.1, REFUSED)])
def test_a_move_through_a_breach_is_short(spare, result):
    follower = extra(x=AT_WALL, y=3)
    breached(1, follower)
    assert outcome_of(follower.act, climb(AT_WALL - SHORT - BASE - spare, 3)) == result


@pytest.mark.parametrize(
    ("breaker", "thrower", "lead"),
    [
        ((AT_WALL, -3), (AT_WINDOW, 2), 0),
        ((AT_WALL, -3), (AT_WALL, 2), REFUSED),
        ((AT_WINDOW, -3), (AT_WALL, 2), 0),
        ((AT_WINDOW, -3), (AT_WINDOW, 2), REFUSED),
        ((-13.27, 0), (AT_WINDOW, 2), REFUSED),
    ],
)
def test_rubble_to_throw_falls_on_the_far_side_of_the_wall(breaker, thrower, lead):
    giant, thug = extra("Huge", x=breaker[0], y=breaker[1]), extra(x=thrower[0], y=thrower[1])
    target = extra(x=12, y=2)
    in_town([giant, thug], [target])
    giant.free(BREACH, dice=[BREAKS])
    assert outcome_of(thug.lead, deed(Deed.THROW_A_HARD_MISSILE, target)) == lead


def test_the_rubble_holds_six_missiles():
    giant, thug, target = extra("Huge", x=AT_WALL, y=-3), extra(x=AT_WINDOW, y=2), extra(x=12, y=2)
    in_town([giant, thug], [target])
    giant.free(BREACH, dice=[BREAKS])
    throw = deed(Deed.THROW_A_HARD_MISSILE, target)
    assert [outcome_of(thug.lead, throw) for _ in range(7)] == [0] * 6 + [REFUSED]


def test_two_breached_walls_call_for_no_roll():
    scene = breached(2)
    scene.next_turn(2)
    assert scene.happened(Happening.ROLLS) == 0


@pytest.mark.parametrize("walls", [3, 4])
@pytest.mark.parametrize("face", [5, 6])
def test_with_most_walls_breached_each_turn_may_bring_it_down(walls, face):
    scene = breached(walls)
    scene.next_turn(2, dice=[4])
    assert scene.happened(Happening.BUILDING_COLLAPSES) == 0
    scene.next_turn(dice=[face])
    scene.next_turn()
    assert scene.happened(Happening.BUILDING_COLLAPSES) == 1


@pytest.mark.parametrize(("test", "state"), [([4, 4, 3], Is.KNOCKED_DOWN), ([4, 3, 3], Is.KILLED)])
def test_a_model_inside_tests_q_on_three_dice_in_a_collapse(test, state):
    lodger = extra(x=-2.5, y=3)
    scene = breached(3, lodger)
    scene.next_turn(dice=[5, *test])
    assert (lodger.state, lodger.place) == (state, at(AT_WALL, 3))
    assert scene.figures[0].state == Is.FINE


@pytest.mark.parametrize("state", [Is.KNOCKED_OUT, Is.KILLED])
def test_the_fallen_get_no_test_and_end_on_the_ground(state):
    lodger = extra(x=-2.5, y=3, state=state)
    breached(3, lodger).next_turn(dice=[5])
    assert (lodger.state, lodger.place) == (Is.KILLED, at(AT_WALL, 3))


def test_a_survivor_finds_room_when_his_spot_is_taken():
    lodger = extra(x=-3)
    scene = breached(3, lodger)
    scene.next_turn(dice=[5, 6, 6, 6])
    assert lodger.state == Is.KNOCKED_DOWN
    assert 0 <= lodger.gap_to(scene.figures[0]) < BASE


def test_the_ruin_is_broken_ground_and_hides_nobody():
    walker = extra(x=3, y=3.5)
    scene = breached(3, walker)
    lurker = scene.figures[max(scene.figures)]
    assert not scene.sees(walker, lurker)
    scene.next_turn(dice=[5])
    assert scene.sees(walker, lurker)
    walker.act(move(-20, 3.5))
    assert walker.place == at(3 - SHORT - BASE, 3.5)
