"""Fire Hydrant. It stands in the middle of the table, and is too thin to matter to a range."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature, Happening
from sim.games.kungfu.terms import Action, Effect, Trait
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
    order,
    outcome_of,
    refused,
    strike,
    use,
)

HYDRANT = thing(Feature.FIRE_HYDRANT, -0.01, size=(0.02, 0.02))
BREAK, SHOOT_IT = order(Action.BREAK, means=0), deed(Deed.SHOOT_A_HYDRANT)
BESIDE = -1.3
SOAKED, DODGES = [4, 3, 3], [4, 4, 3]  # for Q4


def street(*foes, friends=(), things=(), **table):
    gunman = hero("Pistol", y=-30)
    Scene([gunman, *friends], [*foes, onlooker()], [HYDRANT, *things], **table)
    return gunman


def bursts(figure):
    return figure.table.happened(Happening.HYDRANT_BURSTS)


def hoser(*foes, **table):
    """A model who has walked up to a hydrant that has burst."""
    model = extra(x=-12)
    street(*foes, friends=[model], **table).act(SHOOT_IT, dice=[6])
    model.act(move(BESIDE))
    return model


def jet(target):
    return deed(Deed.AIM_THE_JET, target)


@pytest.mark.parametrize(
    ("trait", "face", "broken"), [("", 6, 1), ("", 5, 0), ("Huge", 4, 1), ("Huge", 3, 0)]
)
def test_it_is_very_hard_to_break(trait, face, broken):
    vandal = extra(trait, x=BESIDE)
    street(friends=[vandal])
    vandal.act(BREAK, dice=[face])
    assert (bursts(vandal), vandal.state) == (broken, Is.KNOCKED_DOWN if broken else Is.FINE)


@pytest.mark.parametrize(("face", "broken"), [(4, 1), (3, 0)])
def test_a_bullet_bursts_it_half_the_time(face, broken):
    gunman = street()
    gunman.act(SHOOT_IT, dice=[face])
    assert bursts(gunman) == broken


def test_throwing_stars_are_no_bullets():
    ninja = extra("Throwing Stars", x=10)
    street(friends=[ninja])
    with refused():
        ninja.act(SHOOT_IT)


@pytest.mark.parametrize(
    ("x", "dice", "broken"), [(MEDIUM - 0.1, [3], 1), (MEDIUM - 0.1, [2], 0), (MEDIUM + 0.1, [], 0)]
)
def test_a_grenade_bursts_it_two_times_in_three(x, dice, broken):
    thrower = hero("Grenade", x=28)
    street(friends=[thrower])
    thrower.act(use(Trait.GRENADE, x), dice=[6, *dice])
    assert bursts(thrower) == broken


def test_a_fireball_does_not_burst_it():
    sorcerer = hero("Fireball", x=28)
    street(friends=[sorcerer], chi=(1, 0))
    sorcerer.act(use(Trait.FIREBALL, 3))
    assert bursts(sorcerer) == 0


def test_it_is_destroyed_only_once():
    model = hoser()
    with refused():
        model.act(BREAK)
    with refused():
        model.table.figures[0].act(SHOOT_IT)


@pytest.mark.parametrize(("spare", "state"), [(-0.1, Is.KNOCKED_DOWN), (0.1, Is.FINE)])
def test_the_burst_fells_a_model_within_short(spare, state):
    passer = extra(x=SHORT + BASE / 2 + spare)
    street(passer).act(SHOOT_IT, dice=[6])
    assert passer.state == state


def test_the_burst_fells_only_one_drawn_at_random():
    friend, foe = extra(x=-3), extra(x=7)
    street(foe, friends=[friend]).act(SHOOT_IT, dice=[6], drawn=[foe])
    assert (friend.state, foe.state) == (Is.FINE, Is.KNOCKED_DOWN)


@pytest.mark.parametrize(("spare", "state"), [(-0.1, Is.FINE), (0.1, Is.BURNING)])
def test_the_burst_puts_out_a_model_within_long(spare, state):
    torch = extra(x=LONG + BASE / 2 + spare, state=Is.BURNING)
    street(torch).act(SHOOT_IT, dice=[6])
    assert torch.state == state


@pytest.mark.parametrize(
    ("spare", "dice", "state"), [(-0.1, by(0), Is.FINE), (0.1, [], Is.BURNING)]
)
def test_the_burst_puts_out_a_hot_spot_within_long(spare, dice, state):
    cook, attacker = hero(x=LONG + 6), hero(x=LONG + 6 + TOUCH)
    stove = thing(Feature.HOT_SPOT, LONG + spare)
    street(cook, friends=[attacker], things=[stove]).act(SHOOT_IT, dice=[6])
    attacker.act(strike(cook), dice=by(1) + dice, picks=[Effect.RECOIL_SHORT])
    assert cook.state == state


@pytest.mark.parametrize(
    ("test", "state", "x"), [(SOAKED, Is.KNOCKED_DOWN, 10 + SHORT), (DODGES, Is.FINE, 10)]
)
def test_the_jet_throws_back_and_fells_a_target_who_does_not_dodge(test, state, x):
    target = extra(x=10)
    hoser(target).act(jet(target), dice=test)
    assert (target.state, target.place) == (state, at(x))


def test_nobody_steers_the_recoil():
    target = extra(x=10)
    hoser(target).act(jet(target), dice=SOAKED, towards=(0.6, 0.8))
    assert target.place == at(10 + SHORT)


@pytest.mark.parametrize(("spare", "result"), [(-0.1, None), (0.1, REFUSED)])
def test_the_jet_reaches_long(spare, result):
    target = extra(x=BESIDE + LONG + BASE + spare)
    model = hoser(target)
    assert outcome_of(lambda: model.act(jet(target), dice=DODGES)) == result


def test_the_jet_needs_a_burst_hydrant_at_hand():
    beside, apart, target = extra(x=BESIDE), extra(y=10), extra(x=10)
    gunman = street(target, friends=[beside, apart])
    with refused():
        beside.act(jet(target))
    gunman.act(SHOOT_IT, dice=[6])
    with refused():
        apart.act(jet(target))


def test_the_jet_is_an_extras_one_attack():
    target = extra(x=10)
    with refused():
        hoser(target).act(jet(target), jet(target), actions=2, dice=DODGES)


@pytest.mark.parametrize(
    ("chi", "picks", "dice", "state", "left"),
    [
        (1, [YES], [], Is.FINE, 0),
        (1, [NO], SOAKED, Is.KNOCKED_DOWN, 1),
        (0, [], SOAKED, Is.KNOCKED_DOWN, 0),
    ],
)
def test_a_sorcerer_may_cast_a_water_wall_against_the_jet(chi, picks, dice, state, left):
    sorcerer = hero("Water-wall", q=4, x=10)
    hoser(sorcerer, chi=(0, chi)).act(jet(sorcerer), dice=dice, picks=picks)
    assert (sorcerer.state, sorcerer.chi) == (state, left)


def test_a_standing_water_wall_absorbs_the_burst_for_no_more_chi():
    sorcerer = hero("Water-wall", x=5)
    gunman = street(friends=[sorcerer], chi=(2, 0))
    sorcerer.perform(use(Trait.WATER_WALL))
    gunman.act(SHOOT_IT, dice=[6])
    assert (sorcerer.state, sorcerer.chi) == (Is.FINE, 1)
