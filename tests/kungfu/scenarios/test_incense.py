"""Incense."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature, Happening
from tests.kungfu.scenarios.scenes import Scene, deed
from tests.kungfu.stage import (
    REFUSED,
    TOUCH,
    Is,
    bruiser,
    extra,
    hero,
    onlooker,
    outcome_of,
    refused,
)

MEDITATE = deed(Deed.MEDITATE)
FULL = 4  # the Chi Level of a 400-point game


def temple(model, *foes, chi=0, indoors=True, traits=(Feature.INCENSE,)):
    return Scene([model], [*foes, onlooker()], traits=traits, indoors=indoors, chi=(chi, 0))


@pytest.mark.parametrize("times", [1, 2])
def test_each_two_actions_recover_one_chi(times):
    monk = hero()
    temple(monk, extra(x=4), chi=1)
    monk.act(*[MEDITATE] * times, actions=2 * times)
    assert monk.chi == 1 + times


def test_one_action_is_too_few():
    monk = hero()
    temple(monk)
    with refused():
        monk.act(MEDITATE)


def test_chi_stops_at_its_level():
    monk = hero()
    temple(monk, chi=FULL - 1)
    with refused():
        monk.act(MEDITATE, MEDITATE, actions=4)
    assert monk.chi == FULL


@pytest.mark.parametrize("kind", [extra, bruiser])
def test_only_a_protagonist_meditates(kind):
    novice = kind()
    temple(novice)
    with refused():
        novice.act(MEDITATE, actions=2)


@pytest.mark.parametrize("state", [Is.FINE, Is.KNOCKED_DOWN])
def test_nobody_meditates_in_hand_to_hand(state):
    monk = hero()
    temple(monk, extra(x=TOUCH, state=state))
    with refused():
        monk.act(MEDITATE, actions=2)


def test_nobody_meditates_without_incense():
    monk = hero()
    temple(monk, traits=[Feature.CRAMPED_QUARTERS])
    with refused():
        monk.act(MEDITATE, actions=2)


@pytest.mark.parametrize(("face", "result"), [(5, None), (6, REFUSED)])
def test_outdoors_a_6_at_the_end_of_either_gangs_turn_clears_the_air(face, result):
    monk = hero()
    scene = temple(monk, indoors=False)
    scene.end_turn(dice=[5])
    scene.next_turn()
    scene.end_turn(dice=[face])
    assert outcome_of(lambda: monk.act(MEDITATE, actions=2)) == result


def test_there_is_no_roll_indoors_or_once_it_has_gone():
    inside, outside = temple(hero()), temple(hero(), indoors=False)
    outside.end_turn(dice=[6])
    for scene in (inside, outside):
        scene.end_turn()
    assert [scene.happened(Happening.ROLLS) for scene in (inside, outside)] == [0, 1]
