"""Hot Spot, its brazier, and Idol. Each begins at x = 4, in the path of a Recoil."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature
from sim.games.kungfu.terms import Action, Effect, Trait
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    LONG,
    MEDIUM,
    SHORT,
    TOUCH,
    Is,
    at,
    by,
    extra,
    hero,
    move,
    onlooker,
    order,
    refused,
    strike,
    use,
)

AT_IT = 2.74
PUT_OUT = order(Action.RECOVER)
RUNS, STAYS, NORTH = [1, 2], [2, 2], (0.0, 1.0)


def pushed_in(victim, feature=Feature.HOT_SPOT, dice=(), others=(), **table):
    attacker = hero(c=victim.line.profile.c, x=-TOUCH)
    scene = Scene([attacker], [victim, *others], [thing(feature, 4)], **table)
    picks = [0] * bool(victim.chi)
    attacker.act(strike(victim), dice=[*by(1), *dice], picks=[*picks, *picks, Effect.RECOIL_SHORT])
    return scene


def alight(victim, **staging):
    """In his own turn."""
    scene = pushed_in(victim, **staging)
    scene.end_turn()
    scene.next_turn()
    return scene


@pytest.mark.parametrize("feature", [Feature.HOT_SPOT, Feature.BRAZIER])
def test_a_recoil_into_a_hot_spot_sets_clothes_alight(feature):
    victim = hero()
    pushed_in(victim, feature)
    assert (victim.state, victim.c) == (Is.BURNING, 4)


@pytest.mark.parametrize(
    ("x", "dice", "state"), [(AT_IT, [], Is.BURNING), (AT_IT - 1, by(0), Is.FINE)]
)
def test_a_hot_spot_that_activates_lights_only_a_model_in_contact(x, dice, state):
    attacker, victim = hero(x=x - TOUCH), hero(x=x)
    Scene([attacker], [victim], [thing(Feature.HOT_SPOT, 4)])
    attacker.act(strike(victim), dice=by(1) + dice, picks=[Effect.PROP_ACTIVATES])
    assert victim.state == state


def test_a_hot_spots_fire_wounds_at_the_end_of_each_of_the_victims_turns():
    victim = hero()
    scene, track = pushed_in(victim), []
    for _ in range(4):
        scene.end_turn()
        scene.next_turn()
        track.append(victim.c)
    assert track == [4, 3, 3, 2]


def test_two_actions_put_a_hot_spots_fire_out():
    victim = hero()
    scene = alight(victim)
    with refused():
        victim.act(PUT_OUT)
    victim.act(PUT_OUT, actions=2)
    scene.end_turn()
    assert (victim.state, victim.c) == (Is.FINE, 4)


@pytest.mark.parametrize(
    ("dice", "state", "y"),
    [(RUNS, Is.FINE, MEDIUM + BASE), (STAYS, Is.FINE, 0), (RUNS, Is.LIMPING, SHORT + BASE)],
)
def test_an_extra_lit_by_a_hot_spot_runs_at_random_and_dies(dice, state, y):
    victim = extra(state=state)
    alight(victim).end_turn(dice=dice, towards=NORTH)
    assert (victim.place, victim.state) == (at(AT_IT, y), Is.KILLED)


@pytest.mark.parametrize(("test", "state"), [(4, Is.FINE), (3, Is.BURNING)])
def test_an_extra_lit_by_a_hot_spot_lights_whoever_he_bumps_and_who_fails_a_q_test(test, state):
    victim, bumped = extra(), extra(x=AT_IT, y=8)
    alight(victim, others=[bumped]).end_turn(dice=[*RUNS, test], towards=NORTH)
    assert (victim.place, bumped.state) == (at(AT_IT, 8 - BASE), state)


def test_a_hot_spots_fire_does_not_spread_to_a_model_beyond_the_run():
    spared = extra(x=AT_IT, y=MEDIUM + 2 * BASE + 0.2)
    alight(extra(), others=[spared]).end_turn(dice=RUNS, towards=NORTH)
    assert spared.state == Is.FINE


@pytest.mark.parametrize(
    ("trait", "spell", "y", "c"),
    [
        ("Water-wall", Trait.WATER_WALL, SHORT + BASE - 0.1, 4),
        ("Water-wall", Trait.WATER_WALL, SHORT + BASE + 0.1, 3),
        ("Call the Monsoon", Trait.CALL_THE_MONSOON, 30, 4),
    ],
)
def test_water_spells_douse_a_hot_spots_fire(trait, spell, y, c):
    victim, sorcerer = hero(), hero(trait, x=AT_IT, y=y)
    scene = alight(victim, others=[sorcerer], chi=(0, 1))
    sorcerer.perform(use(spell))
    scene.end_turn()
    assert victim.c == c


def test_a_brazier_is_one_hard_missile():
    thrower, target = hero(c=2, x=AT_IT), extra(x=AT_IT - LONG - BASE + 0.1)
    scene = Scene([thrower], [target], [thing(Feature.BRAZIER, 4)])
    thrower.act(deed(Deed.THROW_A_BRAZIER, target), dice=by(2), picks=[Effect.KILL])
    assert (target.state, scene.piece_at(0)) == (Is.KILLED, None)


def test_no_other_hot_spot_can_be_thrown():
    thrower, target = hero(x=AT_IT), extra(x=-8)
    Scene([thrower], [target], [thing(Feature.HOT_SPOT, 4)])
    with refused():
        thrower.act(deed(Deed.THROW_A_BRAZIER, target))


@pytest.mark.parametrize("trait", ["Undead", "Waterbane", "Sacrifice"])
def test_an_idol_wounds_the_supernatural_with_no_roll(trait):
    victim = hero(trait)
    pushed_in(victim, Feature.IDOL)
    assert victim.c == 3


def test_an_idol_kills_a_supernatural_extra():
    victim = extra("Undead")
    pushed_in(victim, Feature.IDOL)
    assert victim.state == Is.KILLED


@pytest.mark.parametrize("trait", ["", "Artificial"])
@pytest.mark.parametrize(("margin", "state"), [(0, Is.FINE), (1, Is.KILLED)])
def test_an_idol_is_a_plain_prop_to_anyone_else(trait, margin, state):
    victim = extra(trait)
    pushed_in(victim, Feature.IDOL, by(margin))
    assert victim.state == state


def test_the_supernatural_may_walk_up_to_an_idol():
    vampire = hero("Undead")
    Scene([vampire], [onlooker()], [thing(Feature.IDOL, 4)])
    vampire.act(move(8))
    assert (vampire.place, vampire.c) == (at(AT_IT), 4)
