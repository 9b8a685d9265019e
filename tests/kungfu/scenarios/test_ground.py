"""Paddy Field, Pile of Gravel and Slippery Ground."""

import pytest

from sim.games.kungfu.rules import verdict
from sim.games.kungfu.scenario_terms import Deed, Feature
from sim.games.kungfu.terms import Effect, Trait, Weapon
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    REFUSED,
    SHORT,
    TOUCH,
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
    strike,
    use,
)
from tests.kungfu.stunts.rooftops import AT_EDGE, building, jump_down

FULL, REDUCED = MEDIUM + BASE, SHORT + BASE


def on(feature, model, *foes, x=-5, length=30, **scene):
    return Scene([model], [*foes, onlooker()], [thing(feature, x, size=(length, 10))], **scene)


@pytest.mark.parametrize(
    ("feature", "trait", "x"),
    [
        (Feature.PADDY_FIELD, "", REDUCED),
        (Feature.PADDY_FIELD, "Amphibious", FULL),
        (Feature.PADDY_FIELD, "One with the Land", FULL),
        (Feature.PILE_OF_GRAVEL, "", REDUCED),
        (Feature.PILE_OF_GRAVEL, "Amphibious", REDUCED),
    ],
)
def test_a_paddy_and_gravel_are_broken_ground(feature, trait, x):
    model = extra(trait)
    on(feature, model)
    model.act(move(30))
    assert model.place == at(x)


def test_waterwalk_crosses_a_paddy():
    model = hero("Waterwalk")
    on(Feature.PADDY_FIELD, model, chi=(1, 0))
    model.act(use(Trait.WATERWALK), move(30))
    assert model.place == at(FULL)


@pytest.mark.parametrize(
    ("effect", "margin", "paddy", "lies"),
    [
        (Effect.DISARM, 1, (2, 3), None),
        (Effect.DISARM, 1, (3, 3), at(TOUCH)),
        (Effect.DISARM_SHORT, 2, (8, 5), None),
        (Effect.DISARM_SHORT, 2, (2, 3), at(TOUCH + SHORT)),
    ],
)
def test_a_weapon_that_lands_in_a_paddy_is_lost(effect, margin, paddy, lies):
    model, foe = hero(), hero("Pistol", x=TOUCH)
    on(Feature.PADDY_FIELD, model, foe, x=paddy[0], length=paddy[1])
    model.act(strike(foe), dice=by(margin), picks=[effect])
    assert (foe.weapons, foe.dropped_at(Weapon.PISTOL)) == (set(), lies)


@pytest.mark.parametrize(("wins", "kept"), [(True, {Weapon.SIGNATURE_WEAPON}), (False, set())])
def test_a_signature_weapon_comes_out_of_a_paddy_for_a_winner(wins, kept):
    def cast():
        return hero("Signature Weapon"), extra(x=TOUCH, c=4)

    owner, foe = cast()
    scene = Scene([owner], [foe], [thing(Feature.PADDY_FIELD, -1.5)])
    foe.act(strike(owner), dice=by(1), picks=[Effect.DISARM])
    if wins:
        owner.act(strike(foe), dice=by(1), picks=[Effect.KNOCK_OUT])
    verdict.bequeath(scene.battle)
    owner, foe = cast()
    sequel = Scene([owner], [foe])
    sequel.battle.legacies[:] = scene.battle.legacies
    verdict.inherit(sequel.battle, True)
    assert owner.weapons == kept


def test_gravel_is_no_high_ground():
    model, foe = extra(), extra(x=TOUCH)
    on(Feature.PILE_OF_GRAVEL, model, foe, x=-5, length=6)
    assert model.lead(strike(foe)) == 0


@pytest.mark.parametrize(
    ("pile_x", "gap", "outcome"),
    [(-3, SHORT - 0.1, 0), (-3, SHORT + 0.1, REFUSED), (-8, 5, REFUSED)],
)
def test_gravel_is_kicked_from_the_pile_up_to_short(pile_x, gap, outcome):
    model, foe = extra(), extra(x=BASE + gap)
    on(Feature.PILE_OF_GRAVEL, model, foe, x=pile_x, length=6)
    assert outcome_of(model.lead, deed(Deed.KICK_GRAVEL, foe)) == outcome


@pytest.mark.parametrize(
    ("margin", "effects"),
    [
        (1, {Effect.DISTRACT}),
        (2, {Effect.DISTRACT, Effect.BLIND}),
        (5, {Effect.DISTRACT, Effect.BLIND}),
    ],
)
def test_gravel_only_distracts_or_blinds(margin, effects):
    model, foe = extra(), extra("Pistol", x=8)
    on(Feature.PILE_OF_GRAVEL, model, foe, length=6)
    assert model.effects_offered(deed(Deed.KICK_GRAVEL, foe), by(margin)) == effects


def test_gravel_in_the_eyes():
    model, foe = extra(), extra(x=8)
    on(Feature.PILE_OF_GRAVEL, model, foe, length=6)
    model.act(deed(Deed.KICK_GRAVEL, foe), dice=by(2), picks=[Effect.BLIND])
    assert foe.state == Is.BLINDED


@pytest.mark.parametrize(("margin", "state"), [(-3, Is.FINE), (-4, Is.KNOCKED_DOWN)])
def test_a_gravel_kicker_who_loses_by_four_falls(margin, state):
    model, foe = extra(), extra(x=8)
    on(Feature.PILE_OF_GRAVEL, model, foe, length=6)
    model.act(deed(Deed.KICK_GRAVEL, foe), dice=by(margin), then_decline=True)
    assert model.state == state


def test_nobody_kicks_gravel_while_down():
    model, foe = extra(state=Is.KNOCKED_DOWN), extra(x=8)
    on(Feature.PILE_OF_GRAVEL, model, foe, length=6)
    with refused():
        model.act(deed(Deed.KICK_GRAVEL, foe))


@pytest.mark.parametrize(("trait", "needed"), [("", 4), ("Acrobat", 3)])
@pytest.mark.parametrize(("short_by", "state"), [(0, Is.FINE), (1, Is.KNOCKED_DOWN)])
def test_slippery_ground_fells_at_the_end_of_the_move(trait, needed, short_by, state):
    model = extra(trait)
    on(Feature.SLIPPERY_GROUND, model, x=3, length=4)
    model.act(move(30), dice=[needed - short_by])
    assert (model.place, model.state) == (at(FULL), state)


@pytest.mark.parametrize(
    ("trait", "order"),
    [
        ("", move(1.7)),
        ("", leap(5)),
        ("Flying", move(5)),
        ("Levitation", move(5)._replace(means=Trait.LEVITATION)),
    ],
)
def test_slippery_ground_asks_nothing_of_those_who_keep_off_it(trait, order):
    model = hero(trait)
    on(Feature.SLIPPERY_GROUND, model, x=3, length=4, chi=(1, 0))
    model.act(order, then_decline=True)
    assert (model.place, model.state) == (at(order.x - 45), Is.FINE)


@pytest.mark.parametrize(("trait", "needed"), [("", 4), ("Acrobat", 3)])
@pytest.mark.parametrize(("short_by", "state"), [(0, Is.FINE), (1, Is.KNOCKED_DOWN)])
def test_a_jumper_who_lands_on_slippery_ground_tests_as_a_walker(trait, needed, short_by, state):
    model = extra(trait, x=AT_EDGE)
    on(Feature.SLIPPERY_GROUND, model, x=1, length=6, terrain=[building((-12, 0))])
    model.act(jump_down(3), dice=[needed - short_by])
    assert (model.place, model.state) == (at(3), state)
