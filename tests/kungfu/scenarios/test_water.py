"""Water, shallow and deep."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature
from sim.games.kungfu.terms import Trait
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    REFUSED,
    SHORT,
    TOUCH,
    Is,
    at,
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

FULL, REDUCED = MEDIUM + BASE, SHORT + BASE
SHALLOW, DEEP = Feature.WATER, Feature.DEEP_WATER
SHED = deed(Deed.SHED_ARMOUR)


def lake(depth, model, *foes, x=-5, things=(), **scene):
    return Scene([model], [*foes, onlooker()], [thing(depth, x, size=(45, 10)), *things], **scene)


def pass_turns(scene, turns):
    for _ in range(turns):
        scene.end_turn()
        scene.next_turn()
        scene.end_turn()
        scene.next_turn()


@pytest.mark.parametrize(
    ("depth", "trait", "x"),
    [
        (SHALLOW, "", FULL + REDUCED),
        (SHALLOW, "Amphibious", 2 * FULL),
        (DEEP, "", 2 * REDUCED),
        (DEEP, "Long Move", 2 * REDUCED),
        (DEEP, "Short Move", 2 * REDUCED),
        (DEEP, "Amphibious", 2 * FULL),
        (DEEP, "Flying", 2 * FULL),
    ],
)
def test_two_moves_through_water(depth, trait, x):
    model = extra(trait)
    lake(depth, model)
    model.act(move(40), move(40), actions=2)
    assert model.place == at(x)


def test_a_full_move_stops_at_the_edge_of_deep_water():
    model = extra()
    lake(DEEP, model, x=14)
    model.act(move(40))
    assert model.place == at(14 - BASE / 2)


@pytest.mark.parametrize(
    ("depth", "trait", "outcome"),
    [(DEEP, "", REFUSED), (DEEP, "Amphibious", None), (SHALLOW, "", None)],
)
def test_a_swimmer_cannot_leap(depth, trait, outcome):
    model = hero(trait)
    lake(depth, model, chi=(1, 0))
    assert outcome_of(model.act, leap(0, 15)) == outcome


def test_armour_stops_a_swimmer_until_he_spends_an_action_to_shed_it():
    model = extra("Armour")
    scene = lake(DEEP, model)
    model.act(move(40))
    assert model.place == at(0)
    model.act(SHED, move(40), actions=2)
    pass_turns(scene, 3)
    assert (model.place, model.state) == (at(REDUCED), Is.FINE)
    assert not scene.has(model, Trait.ARMOUR)


@pytest.mark.parametrize(("depth", "trait"), [(SHALLOW, "Armour"), (DEEP, "")])
def test_only_the_sinking_shed_armour(depth, trait):
    model = extra(trait)
    lake(depth, model)
    with refused():
        model.act(SHED)


@pytest.mark.parametrize("c", [2, 4])
def test_the_sunken_drown_after_as_many_turns_as_their_c(c):
    model = hero("Armour", c=c)
    scene = lake(DEEP, model)
    pass_turns(scene, c - 1)
    assert model.state == Is.FINE
    scene.end_turn()
    assert model.state == Is.KILLED


@pytest.mark.parametrize(
    ("depth", "trait"),
    [(SHALLOW, ""), *((DEEP, trait) for trait in ("Amphibious", "Undead", "Flying", "Levitation"))],
)
def test_who_does_not_drown_in_armour(depth, trait):
    model = hero("Armour", trait, c=2)
    pass_turns(lake(depth, model), 3)
    assert model.state == Is.FINE


def test_a_waterwalker_in_armour_sinks_where_he_stops():
    model = hero("Armour", "Waterwalk", c=1)
    scene = lake(DEEP, model, x=3, chi=(1, 0))
    model.act(use(Trait.WATERWALK), move(40))
    scene.end_turn()
    assert (model.place, model.state) == (at(FULL), Is.KILLED)


@pytest.mark.parametrize(
    ("depth", "x", "state"),
    [(SHALLOW, -5, Is.KILLED), (DEEP, -5, Is.KILLED), (DEEP, 2, Is.GRAPPLED)],
)
def test_a_model_grappled_in_water_is_held_under(depth, x, state):
    victim, grappler = extra(), extra(x=TOUCH)
    scene = lake(depth, victim, grappler, x=x)
    grappler.hold(victim)
    pass_turns(scene, 1)
    assert victim.state == Is.GRAPPLED
    scene.end_turn()
    assert (victim.state, grappler.state) == (state, Is.FINE)


def test_surfacing_restores_his_breath():
    victim, grappler = extra(), extra(x=TOUCH)
    scene = lake(SHALLOW, victim, grappler)
    grappler.hold(victim)
    pass_turns(scene, 1)
    grappler.act(move(8), dice=[1, 6])
    pass_turns(scene, 1)
    grappler.act(move(0))
    grappler.hold(victim)
    pass_turns(scene, 1)
    assert victim.state == Is.GRAPPLED


@pytest.mark.parametrize(
    ("depth", "trait", "gap", "outcome"),
    [
        (DEEP, "", SHORT - 0.1, -3),
        (DEEP, "Amphibious", SHORT - 0.1, -3),
        (DEEP, "", SHORT + 0.1, REFUSED),
        (DEEP, "Levitation", SHORT + 0.1, 0),
        (SHALLOW, "", SHORT - 0.1, 1),
        (SHALLOW, "", SHORT + 0.1, 0),
    ],
)
def test_a_swimmer_shoots_at_minus_three_within_short(depth, trait, gap, outcome):
    gunman, target = hero("Pistol", trait, c=2), extra(x=BASE + gap)
    lake(depth, gunman, target)
    assert outcome_of(gunman.lead, shoot(target)) == outcome


@pytest.mark.parametrize("trait", [Trait.GRENADE, Trait.FIREBALL, Trait.DAZZLE])
def test_a_swimmers_blasts_and_spells_go_no_further_than_short(trait):
    model, target = hero("Grenade", "Fireball"), extra(x=15)
    lake(DEEP, model, target, chi=(1, 0))
    with refused():
        model.act(use(trait, 15, target=target))


@pytest.mark.parametrize(("gap", "outcome"), [(SHORT - 0.1, -3), (SHORT + 0.1, REFUSED)])
def test_a_swimmer_shoots_at_things_as_badly(gap, outcome):
    gunman = extra("Pistol")
    lake(DEEP, gunman, things=[thing(Feature.VEHICLES, -4, y=3.25 + gap, size=(8, 4))])
    # Aiming makes up for the C that the brake has over him.
    assert outcome_of(gunman.lead, deed(Deed.SHOOT_A_BRAKE), 2) == outcome
