"""Vehicles on the move. The car is 8 cm by 4, and starts with its middle at x = -35."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature, Happening
from sim.games.kungfu.terms import Effect, Terrain, Trait
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    LONG,
    SHORT,
    YES,
    Is,
    at,
    by,
    extra,
    hero,
    move,
    onlooker,
    piece,
    refused,
    shoot,
    strike,
    use,
)

START, BONNET, KERB = -35, 4, 3.3
GET_IN, GET_OUT, HOTWIRE = deed(Deed.GET_IN), deed(Deed.GET_OUT), deed(Deed.HOTWIRE)
AT_THE_CAR = deed(Deed.SHOOT_A_MOVING_CAR)
DRIVER, ENGINE, GAS_TANK = 1, 2, 3


def by_a_car(driver, *foes, things=(), **scene):
    driver.start = START, KERB
    car = thing(Feature.VEHICLES, START - BONNET, size=(8, 4))
    return Scene([driver, onlooker(-40)], [*foes, onlooker()], [car, *things], **scene)


def at_the_wheel(driver, *foes, **scene):
    staged = by_a_car(driver, *foes, **scene)
    driver.act(GET_IN, HOTWIRE, actions=3)
    return staged


def drive(driver, x=45, y=0, **script):
    driver.act(deed(Deed.DRIVE, x=x, y=y), then_decline=True, **script)


def brake(driver):
    drive(driver, *driver.place)


def next_round(scene):
    for _ in range(2):
        scene.end_turn()
        scene.next_turn()


def work_up_to(speed, driver):
    """The car's next run will be at that speed, from where it started."""
    for turn in range(1, speed):
        drive(driver, START, 0 if turn == speed - 1 and speed == 3 else 0.1)
        next_round(driver.table)


def wrecks(scene):
    return scene.happened(Happening.CAR_IS_WRECKED)


def test_getting_in_takes_an_action_and_hotwiring_two():
    driver = extra()
    by_a_car(driver)
    with refused():
        driver.act(HOTWIRE, actions=2)
    driver.act(GET_IN)
    for order in (HOTWIRE, deed(Deed.DRIVE), move(0)):
        with refused():
            driver.act(order)
    driver.act(HOTWIRE, actions=2)
    drive(driver)
    assert driver.place == at(START + LONG)


@pytest.mark.parametrize("trait", ["Huge", "Animal"])
def test_who_cannot_get_in(trait):
    driver = extra(trait)
    by_a_car(driver)
    with refused():
        driver.act(GET_IN)


def test_a_car_holds_one_who_is_in_cover_and_out_of_reach():
    driver, foe = extra(), extra("Pistol", x=START, y=-KERB)
    at_the_wheel(driver, foe)
    for order in (GET_IN, strike(driver)):
        with refused():
            foe.act(order)
    assert foe.lead(shoot(driver)) == -2 + 1  # point blank


def test_a_car_goes_one_long_then_two_then_three():
    driver = extra()
    scene = at_the_wheel(driver)
    for heading, x in [(45, LONG), (45, 3 * LONG), (-45, 0), (45, 3 * LONG)]:
        drive(driver, heading)
        assert driver.place == scene.piece_at(0) == at(START + x)
        next_round(scene)


def test_a_car_runs_once_a_turn():
    driver = extra()
    at_the_wheel(driver)
    drive(driver)
    with refused():
        drive(driver)


def test_a_car_does_not_run_in_a_reaction():
    driver, thug = hero(), extra(y=20)
    at_the_wheel(driver, thug).next_turn()
    with refused():
        thug.activate([1], deed(Deed.DRIVE), dice=[6], picks=[YES])


def test_the_cars_actions_are_its_own_and_the_driver_shoots_at_minus_two():
    driver, target = extra("Pistol"), extra(y=20)
    scene = at_the_wheel(driver, target)
    assert driver.lead(shoot(target)) == 0
    driver.act(deed(Deed.DRIVE), shoot(target), dice=[3, 3])
    assert scene.margins[-1] == -2


def test_the_driver_shoots_at_things_at_minus_two():
    driver = extra("Pistol")
    at_the_wheel(driver, things=[thing(Feature.VEHICLES, 0, 20, size=(8, 4))])
    standing = driver.lead(deed(Deed.SHOOT_A_BRAKE, y=20), actions=2)
    drive(driver)
    assert driver.lead(deed(Deed.SHOOT_A_BRAKE, y=20), actions=2) == standing - 2


def test_he_must_brake_before_he_gets_out():
    driver = extra()
    at_the_wheel(driver)
    drive(driver)
    with refused():
        driver.act(GET_OUT)
    brake(driver)
    driver.act(GET_OUT, move(START + LONG, 10), actions=2)
    assert driver.place == at(START + LONG, 10)


def test_top_speed_leaves_no_action_to_brake_until_the_next_turn():
    driver = extra()
    scene = at_the_wheel(driver)
    work_up_to(3, driver)
    drive(driver)
    with refused():
        brake(driver)
    next_round(scene)
    brake(driver)
    next_round(scene)
    drive(driver, -45)
    assert driver.place == at(START + 2 * LONG)


def test_a_turn_with_no_run_stops_the_car():
    driver = extra()
    scene = at_the_wheel(driver)
    drive(driver)
    next_round(scene)
    next_round(scene)
    drive(driver)
    assert driver.place == at(START + 2 * LONG)


def under_fire():
    driver, gunman = extra(), extra("Pistol", c=3, x=START + LONG, y=20)
    scene = at_the_wheel(driver, gunman)
    drive(driver)
    return scene, driver, gunman


def test_a_speeding_driver_is_shot_at_only_through_his_car():
    scene, driver, gunman = under_fire()
    with refused():
        gunman.act(shoot(driver))
    gunman.act(AT_THE_CAR, dice=[*by(1), *by(2)], picks=[Effect.KNOCK_OUT])
    assert (scene.margins, driver.state) == ([1, 1], Is.KNOCKED_OUT)


@pytest.mark.parametrize(("face", "stopped"), [(3, 0), (4, 1)])
def test_a_hit_on_the_engine_stops_it_half_the_time(face, stopped):
    scene, driver, gunman = under_fire()
    gunman.act(AT_THE_CAR, dice=[*by(2), face], picks=[ENGINE])
    assert (wrecks(scene), driver.state) == (stopped, Is.FINE)


@pytest.mark.parametrize(("dice", "state"), [([2], Is.FINE), ([3, 3, 3], Is.KILLED)])
def test_a_hit_on_the_gas_tank_explodes_two_times_in_three(dice, state):
    _, driver, gunman = under_fire()
    picks = [GAS_TANK, Effect.KILL] if state == Is.KILLED else [GAS_TANK]
    gunman.act(AT_THE_CAR, dice=[*by(3), *dice], picks=picks)
    assert driver.state == state


def test_two_points_do_not_reach_the_gas_tank():
    _, _, gunman = under_fire()
    with refused():
        gunman.act(AT_THE_CAR, dice=by(2), picks=[GAS_TANK])


@pytest.mark.parametrize(
    ("state", "dice", "after"),
    [
        (Is.FINE, [4], Is.FINE),
        (Is.FINE, [3], Is.KILLED),
        (Is.STUNNED, [5], Is.STUNNED),
        (Is.STUNNED, [4], Is.KILLED),
        (Is.TRANSFIXED, [], Is.KILLED),
    ],
)
def test_an_extra_dodges_short_or_dies(state, dice, after):
    driver, victim = extra(), extra(x=-25, y=1, state=state)
    at_the_wheel(driver, victim)
    drive(driver, dice=dice)
    assert (victim.state, victim.place) == (after, at(-25, 1 if after == Is.KILLED else 1 + SHORT))


@pytest.mark.parametrize(("gap", "dice"), [(LONG - 0.1, [1]), (LONG + 0.1, [])])
def test_the_run_is_measured_from_the_front(gap, dice):
    driver, victim = extra(), extra(x=START + BONNET + gap + 1.25)
    at_the_wheel(driver, victim)
    drive(driver, dice=dice)
    assert victim.state == (Is.KILLED if dice else Is.FINE)


@pytest.mark.parametrize(
    ("walls", "dice", "state", "y"),
    [
        ([(5, 9)], [4], Is.FINE, -SHORT),
        ([(5, 9), (-9, -5)], [], Is.KILLED, 0),
        ([(3, 5), (-5, -3)], [], Is.KILLED, 0),
    ],
)
def test_a_dodge_needs_space(walls, dice, state, y):
    driver, victim = extra(), extra(x=-25)
    at_the_wheel(driver, victim, terrain=[piece(Terrain.BUILDING, (-27, -23), y) for y in walls])
    drive(driver, dice=dice)
    assert (victim.state, victim.place) == (state, at(-25, y))


@pytest.mark.parametrize("speed", [1, 2, 3])
def test_a_protagonist_takes_a_wound_for_each_stick_of_speed(speed):
    driver, victim = extra(), hero(x=-25)
    at_the_wheel(driver, victim)
    work_up_to(speed, driver)
    drive(driver, dice=[1])
    assert victim.c == 4 - speed


@pytest.mark.parametrize(
    "kind", [Terrain.PROP, Terrain.OBSTACLE, Terrain.WOODS, Terrain.WATER, Terrain.BROKEN_GROUND]
)
@pytest.mark.parametrize(("face", "state"), [(2, Is.FINE), (3, Is.KILLED)])
def test_scenery_crashes_a_car_four_times_in_six(kind, face, state):
    driver = extra()
    scene = at_the_wheel(driver, terrain=[piece(kind, (-27, -26))])
    drive(driver, dice=[face])
    assert (driver.state, wrecks(scene)) == (state, face - 2)
    assert (scene.piece_at(0) == at(START + LONG)) == (state == Is.FINE)


@pytest.mark.parametrize(("gap", "state"), [(LONG - 0.1, Is.KILLED), (LONG + 0.1, Is.FINE)])
def test_a_building_within_the_run_always_crashes_it(gap, state):
    driver, front = extra(), START + BONNET
    at_the_wheel(driver, terrain=[piece(Terrain.BUILDING, (front + gap, 0))])
    drive(driver)
    assert driver.state == state


def test_a_protagonist_is_thrown_clear_of_a_crash():
    driver = hero()
    scene = at_the_wheel(driver, terrain=[piece(Terrain.PROP, (-15, -12))])
    drive(driver, dice=[3])
    assert (driver.c, driver.state) == (3, Is.KNOCKED_DOWN)
    assert abs(driver.place[1]) - 2 - 1.25 == pytest.approx(SHORT, abs=1)
    assert scene.piece_at(0)[1] == 0


def test_a_wreck_cannot_be_driven():
    driver, thrower = hero(c=6), extra("Grenade", x=START, y=-25)
    at_the_wheel(driver, thrower)
    thrower.act(use(Trait.GRENADE, START, -10), dice=[6, 1, 6, 6], then_decline=True)
    for order in (deed(Deed.DRIVE), GET_IN):
        with refused():
            driver.act(order)


def test_a_driver_who_fails_morale_leaves_the_car_behind():
    driver = extra()
    scene = at_the_wheel(driver)
    drive(driver)
    driver.check_morale(dice=[6, 6, 1])
    assert scene.piece_at(0) == at(START + LONG) != driver.place
