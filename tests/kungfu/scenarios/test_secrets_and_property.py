"""Discover a Secret and Destroy Property."""

import itertools
from fractions import Fraction

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature
from sim.games.kungfu.terms import Action, Effect, Ending, Terrain, Trait
from tests.kungfu.scenarios.plotting import FOILED, ON, WON, beat, items, knock_out, standing
from tests.kungfu.scenarios.scenes import Scene, deed
from tests.kungfu.stage import (
    TOUCH,
    extra,
    hero,
    move,
    onlooker,
    order,
    piece,
    refused,
    strike,
    use,
)

HOUSE = piece(Terrain.BUILDING, (-20, -15), (-20, 20))
QUESTION = deed(Deed.QUESTION)
FIRST, SECOND, THIRD = (order(Action.BREAK, means=number) for number in range(3))


def interrogation(pairs, spares=2, held=True, **table):
    holders = [extra(y=-8 * i) for i in range(pairs)]
    prisoners = [extra(x=TOUCH, y=-8 * i) for i in range(pairs)]
    theirs = prisoners + [onlooker(40 - 4 * i) for i in range(spares)]
    scene = Scene(holders, theirs, settings={"plot": "discover-a-secret"}, **table)
    for holder, prisoner in zip(holders, prisoners if held else (), strict=False):
        holder.hold(prisoner)
    return scene, holders, prisoners


@pytest.mark.parametrize(("faces", "result"), [([4, 4], WON), ([6, 1], ON)])
def test_eight_points_at_the_end_of_the_turn_win(faces, result):
    scene, holders, _ = interrogation(2)
    for holder in holders:
        holder.free(QUESTION)
    assert standing(scene) == ON
    scene.end_turn(dice=faces)
    assert (standing(scene), scene.finish()) == (result, [1 if result == WON else 0, 0])


def test_points_add_up_over_turns_and_nobody_is_questioned_twice():
    scene, (first, second), _ = interrogation(2)
    first.free(QUESTION)
    scene.end_turn(dice=[6])
    scene.next_turn(2)
    with refused():
        first.free(QUESTION)
    second.free(QUESTION)
    scene.end_turn(dice=[2])
    assert standing(scene) == WON


def test_it_takes_a_grapple_and_then_a_whole_activation():
    scene, (holder,), (prisoner,) = interrogation(1, held=False)
    with refused():
        holder.free(QUESTION)
    holder.activate([4], strike(prisoner), dice=[4, 3], picks=[Effect.GRAPPLE])
    with refused():
        holder.free(QUESTION)
    scene.end_turn()
    scene.next_turn(2)
    holder.free(QUESTION)
    with refused():
        holder.activate([4])
    scene.end_turn(dice=[1])


def test_the_defender_asks_no_questions():
    _, (holder,), _ = interrogation(1, attacker=1)
    with refused():
        holder.free(QUESTION)


@pytest.mark.parametrize("effect", [Effect.KNOCK_OUT, Effect.KILL, Effect.RECOIL_SHORT])
def test_an_informant_who_is_lost_before_the_turn_ends_tells_nothing(effect):
    scene, (holder,), (prisoner,) = interrogation(1)
    holder.free(QUESTION)
    holder.act(strike(prisoner), dice=[6, 1], picks=[effect], then_decline=True)
    scene.end_turn(dice=[])
    assert standing(scene) == ON


@pytest.mark.parametrize(("face", "result"), [(2, ON), (1, FOILED)])
def test_the_defender_wins_once_too_few_are_left_to_ask(face, result):
    scene, (holder,), _ = interrogation(1, spares=1)
    holder.free(QUESTION)
    scene.end_turn(dice=[face])
    assert standing(scene) == result


def test_felling_the_informants_loses_the_secret():
    scene, (holder,), (prisoner,) = interrogation(1, spares=1, held=False)
    knock_out(holder, prisoner)
    assert standing(scene) == FOILED


def test_the_secret_is_kept_when_time_is_up():
    scene, _, _ = interrogation(1)
    scene.time_out()
    assert (standing(scene), scene.finish()) == ((Ending.ROUND_LIMIT, 1), [0, 1])


@pytest.mark.parametrize(
    ("prisoners", "odds"),
    [(2, Fraction(5, 12)), (3, Fraction(181, 216)), (4, Fraction(1261, 1296))],
)
def test_the_odds_of_the_secret(prisoners, odds):
    scene, holders, _ = interrogation(prisoners)
    for holder in holders:
        holder.free(QUESTION)
    memory, wins = scene.memory(), 0
    saved = memory.copy()
    for faces in itertools.product(range(1, 7), repeat=prisoners):
        scene.end_turn(dice=faces)
        wins += standing(scene) == WON
        memory[:] = saved
    assert Fraction(wins, 6**prisoners) == odds


def demolition(watchers=(-10, -10), traits=(), settings=None, terrain=()):
    """Two wreckers, each by an item, and defenders at the places `watchers` on the x axis."""
    wreckers = [extra(), extra(y=10)]
    theirs = [extra(x=x, y=-4 * i) for i, x in enumerate(watchers)]
    settings = {"plot": "destroy-property", **(settings or {})}
    return Scene(wreckers, theirs, items(8), traits, settings=settings, terrain=terrain), *wreckers


@pytest.mark.parametrize(("face", "result"), [(5, WON), (4, ON)])
def test_two_hard_items_must_be_broken(face, result):
    scene, first, second = demolition()
    first.act(FIRST, dice=[5])
    assert standing(scene) == ON
    second.act(SECOND, dice=[face])
    assert (standing(scene), scene.finish()) == (result, [1 if result == WON else 0, 0])


def test_only_the_chosen_items_count():
    scene, first, _ = demolition()
    first.act(FIRST, move(0, -14), THIRD, actions=3, dice=[5, 4])
    assert (scene.piece_at(2), standing(scene)) == (None, ON)
    scene.time_out()
    assert (standing(scene), scene.finish()) == ((Ending.ROUND_LIMIT, 1), [0, 1])


@pytest.mark.parametrize(
    ("watchers", "traits", "result"),
    [((-10, -10), (), WON), ((-10, -30), (), FOILED), ((-30,), [Feature.CROWD], WON)],
)
def test_three_onlookers_or_a_crowd_must_see_it(watchers, traits, result):
    scene, first, second = demolition(watchers, traits, terrain=[HOUSE])
    first.act(FIRST, dice=[5])
    if result == WON:
        second.act(SECOND, dice=[5])
    assert standing(scene) == result


def test_the_new_year_crowd_is_witness_enough():
    festival = {"complication": "chinese-new-year"}
    scene, first, second = demolition((-30, -30), settings=festival, terrain=[HOUSE])
    scene.begin()
    first.act(FIRST, dice=[5])
    second.act(SECOND, dice=[5])
    assert standing(scene) == WON


@pytest.mark.parametrize(("others", "result"), [((-20, -20), ON), ((-20,), FOILED)])
def test_the_defender_wins_once_too_few_are_left_to_see_it(others, result):
    scene, first, _ = demolition((-TOUCH, *others))
    beat(first, scene.figures[32], 1, Effect.KNOCK_OUT)
    assert standing(scene) == result


def test_an_artefact_does_not_make_the_property_unbreakable():
    scene, first, second = demolition(settings={"complication": "artefact"})
    scene.begin()
    first.act(FIRST, dice=[5])
    second.act(SECOND, dice=[5])
    assert standing(scene) == WON


def test_a_possessed_attacker_knows_no_secret():
    holder, host, spirit = extra(), extra(x=TOUCH), hero("Possession", x=10)
    Scene([holder, host], [spirit, onlooker()], settings={"plot": "discover-a-secret"})
    spirit.act(use(Trait.POSSESSION, target=host), actions=2, dice=[6, 1, 6, 6, 6, 1, 1, 1])
    holder.hold(host)
    assert holder.touches(host)
    with refused():
        holder.free(QUESTION)
