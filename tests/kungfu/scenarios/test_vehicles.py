"""Vehicles that nobody drives. A car is 8 cm by 4, and lies along the x axis."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature, Happening
from sim.games.kungfu.terms import Effect, Trait
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    LONG,
    MEDIUM,
    REFUSED,
    SHORT,
    Is,
    at,
    by,
    extra,
    hero,
    onlooker,
    outcome_of,
    refused,
    shoot,
    use,
)

GAS_TANK, BRAKE = deed(Deed.SHOOT_A_GAS_TANK), deed(Deed.SHOOT_A_BRAKE)
OVERTURN = deed(Deed.OVERTURN_A_CAR)
KERB = 3.3  # the y of a base that touches the car
HIT, MISS = by(1), by(0)  # for C2 and aiming, against the car's C3


def car(x=0, y=0):
    return thing(Feature.VEHICLES, x - 4, y, size=(8, 4))


def car_park(model, *foes, things=(), x=0, **scene):
    return Scene([model], [*foes, onlooker()], [car(x), *things], **scene)


def wrecks(scene):
    return scene.happened(Happening.CAR_IS_WRECKED)


def gunman():
    return extra("Pistol", y=-20)


def test_a_car_is_cover():
    shooter, target = gunman(), extra(y=KERB)
    car_park(shooter, target)
    assert shooter.lead(shoot(target)) == -2


@pytest.mark.parametrize("order", [GAS_TANK, BRAKE])
@pytest.mark.parametrize(
    ("trait", "state", "actions"),
    [("Pistol", Is.FINE, 1), ("Pistol", Is.DISTRACTED, 2), ("Throwing Stars", Is.FINE, 2)],
)
def test_the_gas_tank_and_the_brake_take_an_aimed_shot(order, trait, state, actions):
    shooter = extra(trait, state=state, y=-15)
    car_park(shooter)
    with refused():
        shooter.act(order, actions=actions)


@pytest.mark.parametrize(("dice", "blasts"), [(HIT, [at(0)]), (MISS, [])])
def test_a_hit_on_the_gas_tank_blows_the_car_up(dice, blasts):
    shooter = gunman()
    scene = car_park(shooter)
    shooter.act(GAS_TANK, actions=2, dice=dice)
    assert (scene.blasts, wrecks(scene)) == (blasts, len(blasts))


def test_a_car_blows_up_only_once():
    shooter = gunman()
    car_park(shooter)
    shooter.act(GAS_TANK, actions=2, dice=HIT)
    with refused():
        shooter.act(GAS_TANK, actions=2)


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize(("gap", "margins"), [(SHORT - 0.1, [2]), (SHORT + 0.1, [])])
def test_the_explosion_is_c4_within_short(axis, gap, margins):
    shooter, side = gunman(), 4 if axis == "x" else 2
    scene = car_park(shooter, extra(**{axis: side + gap + BASE / 2}))
    shooter.act(GAS_TANK, actions=2, dice=[*HIT, *[3, 3] * len(margins)], then_decline=True)
    assert scene.margins[1:] == margins


def test_the_explosion_has_a_fireballs_effects():
    shooter, victim = gunman(), hero(y=5)
    car_park(shooter, victim)
    with refused():
        shooter.act(GAS_TANK, actions=2, dice=[*HIT, *by(3)], picks=[Effect.WOUND])
    shooter, victim = gunman(), hero(y=5)
    car_park(shooter, victim)
    shooter.act(GAS_TANK, actions=2, dice=[*HIT, *by(3)], picks=[Effect.SET_ALIGHT])
    assert victim.state == Is.BURNING


@pytest.mark.parametrize(("gap", "caught"), [(SHORT - 0.1, True), (SHORT + 0.1, False)])
def test_the_explosion_destroys_tables_and_cars(gap, caught):
    shooter = extra("Pistol", x=-25)
    scene = car_park(
        shooter, things=[thing(Feature.TABLES, -4, 2.5 + gap, (8, 1)), car(0, -4 - gap)]
    )
    shooter.act(GAS_TANK, actions=2, dice=HIT)
    assert (scene.piece_at(1) is None, wrecks(scene)) == (caught, 2 if caught else 1)


def runaway(*foes, **scene):
    """The first piece faces west."""
    shooter = gunman()
    staged = car_park(shooter, *foes, **scene)
    shooter.act(BRAKE, actions=2, dice=HIT)
    return staged


def test_a_car_with_no_brake_rolls_short_every_turn():
    scene = runaway()
    for turn in (1, 2):
        scene.end_turn()
        assert scene.piece_at(0) == at(-SHORT * turn)
        scene.next_turn()


def test_a_miss_leaves_the_brake_on():
    shooter = gunman()
    scene = car_park(shooter)
    shooter.act(BRAKE, actions=2, dice=MISS)
    scene.end_turn()
    assert scene.piece_at(0) == at(0)


@pytest.mark.parametrize("y", [0, 5])
def test_a_runaway_ends_against_whatever_stops_it(y):
    scene = runaway(things=[thing(None, -30, y, size=(14, 3))])
    for _ in range(4):
        scene.end_turn()
    assert wrecks(scene) == 1
    assert scene.piece_at(0)[0] > -12


def test_a_runaway_leaves_the_table():
    scene = runaway(x=-28)
    scene.end_turn()
    assert scene.piece_at(0) == at(-28 - SHORT)
    scene.end_turn()
    assert scene.piece_at(0) is None


def test_a_runaway_runs_people_down():
    victim = extra(x=-11)
    scene = runaway(victim)
    scene.end_turn(dice=[3])
    assert victim.state == Is.KILLED


@pytest.mark.parametrize("order", [GAS_TANK, BRAKE])
def test_a_moving_car_offers_no_aimed_shot(order):
    shooter = runaway().figures[0]
    with refused():
        shooter.act(order, actions=2)


@pytest.mark.parametrize(("trait", "needed"), [("Big", 4), ("Huge", 3)])
@pytest.mark.parametrize("short_by", [0, 1])
def test_the_large_overturn_a_car_as_a_hard_object(trait, needed, short_by):
    model = extra(trait, y=KERB)
    scene = car_park(model)
    model.act(OVERTURN, dice=[needed - short_by])
    assert wrecks(scene) == 1 - short_by


@pytest.mark.parametrize(("trait", "y"), [("", KERB), ("Huge", KERB + 1)])
def test_who_cannot_overturn_a_car(trait, y):
    model = extra(trait, y=y)
    car_park(model)
    with refused():
        model.act(OVERTURN)


@pytest.mark.parametrize(
    ("trait", "gap", "dice", "outcome"),
    [
        ("Huge", LONG - 0.1, [3, 3, 3], ([2], None)),
        ("Huge", LONG - 0.1, [2], ([], at(0))),
        ("Huge", LONG + 0.1, [], REFUSED),
        ("Big", 5, [], REFUSED),
    ],
)
def test_the_huge_lift_a_car_and_throw_it_at_plus_two(trait, gap, dice, outcome):
    def throw():
        model, foe = extra(trait, y=KERB), extra(y=KERB + BASE + gap)
        scene = car_park(model, foe)
        model.act(deed(Deed.THROW_A_CAR, foe), actions=2, dice=dice, then_decline=True)
        return scene.margins, scene.piece_at(0)

    assert outcome_of(throw) == outcome


@pytest.mark.parametrize("trait", [Trait.GRENADE, Trait.FIREBALL])
@pytest.mark.parametrize(("gap", "wrecked"), [(MEDIUM - 0.1, 1), (MEDIUM + 0.1, 0)])
def test_a_blast_wrecks_a_car_which_still_gives_cover(trait, gap, wrecked):
    thrower, target = hero("Pistol", trait.name.title(), c=2, y=-30), extra(y=KERB)
    scene = car_park(thrower, target, chi=(1, 0))
    thrower.act(use(trait, 0, -2 - gap), dice=[6] if trait == Trait.GRENADE else [])
    assert (wrecks(scene), thrower.lead(shoot(target))) == (wrecked, -2)
