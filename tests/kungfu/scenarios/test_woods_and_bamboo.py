"""Dense Woods, and the Bamboo Grove that counts as them."""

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
    leap,
    move,
    onlooker,
    outcome_of,
    refused,
    shoot,
    use,
)

either = pytest.mark.parametrize("woods", [Feature.DENSE_WOODS, Feature.BAMBOO_GROVE])
WIDE = (40, 20)


def grove_ending_at(x):
    return thing(Feature.BAMBOO_GROVE, x - 10, size=(10, 10))


@either
@pytest.mark.parametrize(("trait", "stick"), [("", SHORT), ("One With the Land", MEDIUM)])
def test_woods_shorten_a_move(woods, trait, stick):
    walker = extra(trait)
    Scene([walker], [onlooker()], [thing(woods, -5, size=WIDE)])
    walker.act(move(30))
    assert walker.place == at(stick + BASE)


@either
@pytest.mark.parametrize(("y", "stick"), [(11.2, SHORT), (11.3, MEDIUM)])
def test_a_base_that_is_partly_in_the_woods_is_in_them(woods, y, stick):
    walker = extra(y=y)
    Scene([walker], [onlooker()], [thing(woods, -5, size=WIDE)])
    walker.act(move(30, y))
    assert walker.place == at(stick + BASE, y)


@either
@pytest.mark.parametrize(("gap", "lead"), [(MEDIUM - 0.1, -2), (MEDIUM + 0.1, REFUSED)])
def test_a_shot_through_woods_reaches_medium_and_meets_cover(woods, gap, lead):
    gunman, target = extra("Pistol"), extra(x=gap + BASE)
    Scene([gunman], [target], [thing(woods, 4, size=(5, 10))])
    assert outcome_of(gunman.lead, shoot(target)) == lead


@either
def test_a_shot_past_woods_is_unhindered(woods):
    gunman, target = extra("Pistol"), extra(x=30)
    Scene([gunman], [target], [thing(woods, 4, 7, size=(5, 10))])
    assert gunman.lead(shoot(target)) == 0


@either
@pytest.mark.parametrize(("gap", "result"), [(MEDIUM - 0.1, None), (MEDIUM + 0.1, REFUSED)])
def test_a_shot_at_a_thing_through_woods_reaches_medium(woods, gap, result):
    gunman, hive = extra("Pistol"), thing(Feature.ANGRY_BEES, gap + BASE / 2)
    scene = Scene([gunman], [onlooker()], [thing(woods, 4, size=(5, 10)), hive])
    assert outcome_of(gunman.act, deed(Deed.SHOOT_A_BEEHIVE)) == result
    assert scene.happened(Happening.BEES_SWARM) == (result is None)


@either
def test_a_fireball_through_woods_reaches_medium(woods):
    sorcerer = hero("Fireball")
    scene = Scene([sorcerer], [onlooker()], [thing(woods, 4, size=(5, 10))], chi=(1, 0))
    with refused():
        sorcerer.act(use(Trait.FIREBALL, MEDIUM + BASE + 0.1))
    sorcerer.act(use(Trait.FIREBALL, MEDIUM + BASE - 0.1))
    assert len(scene.blasts) == 1


@pytest.mark.parametrize(
    ("edge", "lead"), [(2, -2), (-1.27, 0), (-2, REFUSED)], ids=["inside", "adjacent", "apart"]
)
def test_bamboo_gives_spears(edge, lead):
    thrower, target = extra(), extra(x=10)
    Scene([thrower], [target], [grove_ending_at(edge)])
    assert outcome_of(thrower.lead, deed(Deed.THROW_A_SPEAR, target)) == lead


def test_a_bamboo_spear_reaches_long_and_can_kill():
    thrower, target, far = hero(c=2), extra(x=LONG + BASE - 0.1), extra(x=LONG + BASE, y=3)
    Scene([thrower], [target, far], [grove_ending_at(-1.27)])
    thrower.act(deed(Deed.THROW_A_SPEAR, target), dice=by(2), picks=[Effect.KILL])
    assert target.state == Is.KILLED
    with refused():
        thrower.act(deed(Deed.THROW_A_SPEAR, far))


def test_bamboo_never_runs_out():
    thrower, target = extra(), extra(x=10)
    Scene([thrower], [target], [grove_ending_at(-1.27)])
    assert [thrower.lead(deed(Deed.THROW_A_SPEAR, target)) for _ in range(8)] == [0] * 8


def test_other_woods_give_neither_spears_nor_a_longer_leap():
    leaper, target = hero(), extra(x=10, y=5)
    Scene([leaper], [target], [thing(Feature.DENSE_WOODS, -5, size=(7, 7))], chi=(1, 0))
    for attempt in (deed(Deed.THROW_A_SPEAR, target), leap(LONG + BASE + 0.1)):
        with refused():
            leaper.act(attempt)


@pytest.mark.parametrize(("edge", "reach"), [(2, LONG + SHORT), (-1.2, LONG + SHORT), (-1.3, LONG)])
def test_a_chi_leap_from_bamboo_goes_short_further(edge, reach):
    leaper = hero()
    Scene([leaper], [onlooker()], [grove_ending_at(edge)], chi=(1, 0))
    with refused():
        leaper.act(leap(reach + BASE + 0.1))
    leaper.act(leap(reach + BASE - 0.1))
    assert leaper.place == at(reach + BASE - 0.1)


def test_a_leap_may_land_on_bamboo_but_gains_nothing_on_the_way_there():
    leaper = hero()
    Scene([leaper], [onlooker()], [grove_ending_at(25)], chi=(1, 0))
    with refused():
        leaper.act(leap(LONG + BASE + 0.1))
    leaper.act(leap(20))
    assert leaper.place == at(20)
