"""Soft Missiles, the Weapons Rack and Hand-to-Hand Weapons."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature
from sim.games.kungfu.terms import Effect, Weapon
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    LONG,
    REFUSED,
    TOUCH,
    Is,
    by,
    extra,
    hail,
    hero,
    move,
    onlooker,
    outcome_of,
    refused,
    strike,
)

TAKE_A_GUN, TAKE_A_WEAPON = deed(Deed.TAKE_A_GUN), deed(Deed.TAKE_A_WEAPON)
ARMOURIES = [(Feature.WEAPONS_RACK, TAKE_A_GUN), (Feature.HAND_TO_HAND_WEAPONS, TAKE_A_WEAPON)]


def beside(feature, model, *foes, x=-4.3):
    return Scene([model], [*foes, onlooker()], [thing(feature, x)])


def pelt(target):
    return deed(Deed.THROW_A_SOFT_MISSILE, target)


@pytest.mark.parametrize(
    ("pile_x", "gap", "outcome"),
    [(-4.3, 3, 1), (-4.3, LONG - 0.1, 1), (-4.3, LONG + 0.1, REFUSED), (-5, 3, REFUSED)],
)
def test_a_soft_missile_is_at_plus_one_from_the_pile_up_to_long(pile_x, gap, outcome):
    model, foe = extra(), extra(x=BASE + gap)
    beside(Feature.SOFT_MISSILES, model, foe, x=pile_x)
    assert outcome_of(model.lead, pelt(foe)) == outcome


AT_TWO = {Effect.RECOIL_MEDIUM, Effect.HUMBLE, Effect.KNOCK_DOWN}


@pytest.mark.parametrize("figure", [extra, hero])
@pytest.mark.parametrize(
    ("margin", "more"),
    [(1, set()), (2, AT_TWO), (3, AT_TWO | {Effect.STUN}), (6, AT_TWO | {Effect.STUN})],
)
def test_a_soft_missile_does_no_lasting_harm(figure, margin, more):
    model, foe = extra(), figure("Pistol", c=2, x=15)
    beside(Feature.SOFT_MISSILES, model, foe)
    offered = model.effects_offered(pelt(foe), by(margin - 1))
    assert offered == {Effect.RECOIL_SHORT, Effect.DISTRACT} | more


def test_soft_missiles_never_run_out():
    model, foe = hero(c=2), extra(x=15)
    scene = beside(Feature.SOFT_MISSILES, model, foe)
    model.act(*[pelt(foe)] * 8, actions=8, dice=by(-1) * 8)
    assert scene.margins == [0] * 8


def test_a_soft_missile_is_an_extras_one_attack():
    model, foe = extra(), extra(x=15)
    beside(Feature.SOFT_MISSILES, model, foe)
    with refused():
        model.act(pelt(foe), pelt(foe), actions=2, dice=by(-1))


def test_a_weapons_rack_gives_a_loaded_automatic_weapon_for_an_action():
    model, foe = extra(), extra(x=20)
    scene = beside(Feature.WEAPONS_RACK, model, foe)
    model.act(TAKE_A_GUN, hail(foe), actions=3, dice=by(0) * 3)
    assert (model.weapons, len(scene.margins)) == ({Weapon.AUTOMATIC_WEAPON}, 3)


def test_a_weapons_rack_holds_six_for_either_gang():
    crowd = [extra(y=4 * i) for i in range(-3, 4)]
    Scene(crowd[:3], crowd[3:], [thing(Feature.WEAPONS_RACK, -3.3, size=(2, 30))])
    for model in crowd[:6]:
        model.act(TAKE_A_GUN)
    with refused():
        crowd[6].act(TAKE_A_GUN)


@pytest.mark.parametrize(("feature", "order"), ARMOURIES)
@pytest.mark.parametrize(
    ("trait", "state", "x", "foe_x"),
    [
        ("", Is.FINE, -5, 20),
        ("Animal", Is.FINE, -4.3, 20),
        ("", Is.HANDCUFFED, -4.3, 20),
        ("", Is.FINE, -4.3, TOUCH),
    ],
)
def test_who_cannot_take_a_weapon(feature, order, trait, state, x, foe_x):
    model = extra(trait, state=state)
    beside(feature, model, extra(x=foe_x), x=x)
    with refused():
        model.act(order)


@pytest.mark.parametrize(("feature", "order"), ARMOURIES)
def test_nobody_takes_a_second_weapon_of_a_kind(feature, order):
    model = extra()
    beside(feature, model)
    model.act(order)
    with refused():
        model.act(order)


def test_a_hand_to_hand_weapon_adds_one_to_one_attack():
    model, foe = extra(), extra(x=10)
    beside(Feature.HAND_TO_HAND_WEAPONS, model, foe)
    model.act(TAKE_A_WEAPON, move(10), actions=2)
    assert [model.lead(strike(foe)) for _ in range(2)] == [1, 0]
