"""The Manhole: its cover as a missile, and its shaft as a way out."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature, Happening
from sim.games.kungfu.terms import Effect, Ending
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    LONG,
    MEDIUM,
    NO,
    REFUSED,
    SHORT,
    TOUCH,
    YES,
    Is,
    at,
    by,
    extra,
    hero,
    move,
    onlooker,
    outcome_of,
    refused,
    shoot,
    strike,
)

LIFT = deed(Deed.LIFT_A_MANHOLE_COVER)
TO_THE_FAR_ONE = deed(Deed.ENTER_A_MANHOLE, x=-30)
BESIDE_THE_FAR_ONE = at(-30 + 1.5 + BASE / 2)


def street(model, *foes, friends=(), hole=(-4.3, 0)):
    holes = [thing(Feature.MANHOLE, *hole), thing(Feature.MANHOLE, -31.5)]
    return Scene([model, *friends], [*foes, onlooker()], holes)


def is_below(scene):
    return scene.happened(Happening.GOES_UNDERGROUND) > scene.happened(Happening.RESURFACES)


@pytest.mark.parametrize(("trait", "reach"), [("", SHORT), ("Big", MEDIUM), ("Huge", LONG)])
@pytest.mark.parametrize(("beyond", "outcome"), [(-0.1, 1), (0.1, REFUSED)])
def test_a_cover_flies_at_plus_one_and_further_for_the_large(trait, reach, beyond, outcome):
    model, foe = extra(trait), extra(x=BASE + reach + beyond)
    street(model, foe)
    model.act(LIFT)
    assert outcome_of(model.lead, deed(Deed.THROW_A_MANHOLE_COVER, foe)) == outcome


def test_a_cover_is_lifted_first_and_thrown_once():
    model, foe = hero(), hero(x=8)
    street(model, foe)
    throw = deed(Deed.THROW_A_MANHOLE_COVER, foe)
    with refused():
        model.act(throw)
    model.act(LIFT, throw, actions=2, dice=by(2), picks=[Effect.WOUND])
    assert foe.c == 3
    for order in (throw, LIFT):
        with refused():
            model.act(order)


@pytest.mark.parametrize(("trait", "hole"), [("", (-5, 0)), ("Animal", (-4.3, 0))])
def test_a_cover_takes_contact_and_hands(trait, hole):
    model = extra(trait)
    street(model, hole=hole)
    with refused():
        model.act(LIFT)


def test_a_closed_manhole_cannot_be_entered():
    model = extra()
    street(model)
    with refused():
        model.act(TO_THE_FAR_ONE)


@pytest.mark.parametrize("trait", ["", "Big"])
def test_he_comes_up_beside_another_manhole_a_turn_later(trait):
    model, gunman = extra(trait), extra("Pistol", x=20)
    scene = street(model, gunman)
    model.act(LIFT, TO_THE_FAR_ONE, actions=2)
    scene.next_turn()
    with refused():
        gunman.act(shoot(model))
    assert (is_below(scene), scene.result.ending) == (True, Ending.PLAYING)
    assert scene.result.destroyed == [0, 0]
    scene.next_turn()
    assert (is_below(scene), model.place) == (False, BESIDE_THE_FAR_ONE)


def test_he_comes_up_on_a_free_side():
    model, guard = extra(), extra(x=-27)
    scene = street(model, guard)
    model.act(LIFT, TO_THE_FAR_ONE, actions=2)
    scene.next_turn(2)
    assert model.place == at(-30 - 1.5 - BASE / 2)


@pytest.mark.parametrize("pick", [YES, NO])
def test_a_charged_model_may_slip_in(pick):
    model, foe = extra(), extra(x=10)
    scene = street(model, foe)
    model.act(LIFT)
    foe.act(move(0), picks=[pick])
    assert (is_below(scene), foe.touches(model)) == (pick == YES, pick == NO)


def test_a_closed_manhole_is_no_escape_from_a_charge():
    model, foe = extra(), extra(x=10)
    street(model, foe)
    foe.act(move(0))
    assert foe.touches(model)


def test_nobody_climbs_down_from_hand_to_hand():
    model, foe = extra(), extra(x=10)
    street(model, foe)
    model.act(LIFT)
    foe.act(move(0), picks=[NO])
    with refused():
        model.act(TO_THE_FAR_ONE)


def pushed_onto_a_manhole(victim, picks, morale=()):
    lifter, foe = extra(x=-SHORT, y=2.7), hero(x=TOUCH, c=victim.line.profile.c)
    scene = street(victim, foe, friends=[lifter], hole=(-SHORT - 1.5, 0))
    lifter.act(LIFT)
    margin = 1 - (foe.c - victim.c)
    foe.act(strike(victim), dice=[*by(margin), *morale], picks=[Effect.RECOIL_SHORT, *picks])
    return scene


@pytest.mark.parametrize("pick", [YES, NO])
def test_a_recoil_may_end_down_a_manhole(pick):
    assert is_below(pushed_onto_a_manhole(hero(), [pick])) == (pick == YES)


def test_a_manhole_does_not_save_the_staggering():
    victim = hero(c=2, wounds=2)
    pushed_onto_a_manhole(victim, [], morale=[6, 6, 6])
    assert victim.state == Is.KNOCKED_OUT


def test_a_manhole_is_a_way_to_dodge_a_car():
    model, driver = extra(), extra(x=15, y=3.3)
    pieces = [thing(Feature.MANHOLE, -4.3), thing(Feature.VEHICLES, 11, size=(8, 4))]
    scene = Scene([model], [driver], pieces)
    model.act(LIFT)
    orders = deed(Deed.GET_IN), deed(Deed.HOTWIRE), deed(Deed.DRIVE, x=-30)
    driver.act(*orders, actions=4, picks=[YES], then_decline=True)
    assert is_below(scene)
    scene.next_turn(2)
    assert (is_below(scene), model.state) == (False, Is.FINE)
