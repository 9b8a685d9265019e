"""Revenge and Challenge."""

import pytest

from sim.games.kungfu.terms import Effect, Ending, Terrain, Trait
from tests.kungfu.scenarios.plotting import FOILED, ON, STEADY, WON, beat, knock_out, standing
from tests.kungfu.scenarios.scenes import Scene
from tests.kungfu.stage import (
    NO,
    REFUSED,
    TOUCH,
    Is,
    by,
    extra,
    hero,
    move,
    onlooker,
    outcome_of,
    piece,
    refused,
    shoot,
    strike,
    use,
)

REVENGE, CHALLENGE = {"plot": "revenge"}, {"plot": "challenge"}


def feud(settings, friends=(), foes=None, traits=((), ()), gap=0, **table):
    """Two Protagonists in contact. The second has C1, so that two Wounds fell him."""
    avenger, mark = hero(*traits[0]), hero(*traits[1], x=TOUCH + gap, wounds=3)
    foes = [onlooker()] if foes is None else foes
    return Scene([avenger, *friends], [mark, *foes], settings=settings, **table), avenger, mark


def fell(winner, loser, wounds=2):
    """With faces that are enough whether or not he is Knocked Down."""
    picks = [Effect.WOUND] * wounds
    winner.act(strike(loser, 1), actions=2, dice=[6, 1], picks=picks, then_decline=True)


@pytest.mark.parametrize(("wounds", "fate"), [(2, Is.KNOCKED_OUT), (3, Is.KILLED)])
def test_revenge_is_humbling_him_and_then_felling_him(wounds, fate):
    scene, avenger, mark = feud(REVENGE)
    beat(avenger, mark, 2, Effect.HUMBLE)
    assert standing(scene) == ON
    fell(avenger, mark, wounds)
    # One each for the plot, a decisive battle and the Protagonist.
    assert (mark.state, standing(scene), scene.finish()) == (fate, WON, [3, 0])


@pytest.mark.parametrize("foes", [[], None], ids=["a wipe-out", "with a survivor"])
def test_felling_him_unhumbled_is_the_defenders_win(foes):
    scene, avenger, mark = feud(REVENGE, foes=foes)
    fell(avenger, mark)
    assert (standing(scene), scene.finish()) == (FOILED, [1, 1])


def test_humbling_alone_is_not_enough():
    scene, avenger, mark = feud(REVENGE)
    beat(avenger, mark, 2, Effect.HUMBLE)
    scene.time_out()
    assert standing(scene) == (Ending.ROUND_LIMIT, 1)


def test_one_blow_may_humble_and_fell_a_staggering_man():
    scene, avenger, mark = feud(REVENGE)
    beat(avenger, mark, 3, Effect.WOUND)
    beat(avenger, mark, 2, Effect.HUMBLE)
    assert standing(scene) == WON


def test_an_extra_may_do_the_humbling_and_it_outlasts_him():
    scene, avenger, mark = feud(REVENGE, [helper := extra(x=2 * TOUCH)])
    helper.act(strike(mark), dice=by(0), picks=[Effect.HUMBLE], then_decline=True)
    mark.act(strike(helper), dice=[6, 1], picks=[Effect.KILL])
    assert mark.state == Is.FINE
    fell(avenger, mark)
    assert standing(scene) == WON


def test_humbling_someone_else_does_not_count():
    scene, avenger, mark = feud(REVENGE, foes=[other := hero(x=-TOUCH)])
    avenger.act(strike(other), dice=[6, 1], picks=[Effect.HUMBLE], then_decline=True)
    fell(avenger, mark)
    assert standing(scene) == FOILED


def test_refusing_a_mystical_challenge_is_humbling_enough():
    scene, avenger, mark = feud(REVENGE, traits=[["Levitation"]] * 2)
    avenger.act(use(Trait.MYSTICAL_CHALLENGE, target=mark), picks=[NO], then_decline=True)
    fell(avenger, mark)
    assert standing(scene) == WON


def test_revenge_goes_on_without_the_attackers_protagonist():
    avenger, mark = hero(wounds=4), hero(x=TOUCH)
    scene = Scene([avenger, onlooker()], [mark], settings=REVENGE)
    beat(mark, avenger, 1, Effect.DISTRACT, dice=STEADY)
    assert (avenger.state, standing(scene)) == (Is.KNOCKED_OUT, ON)


def rough_up(challenger, mark, effects=(Effect.RECOIL_SHORT, Effect.KNOCK_DOWN)):
    for effect in effects:
        challenger.act(strike(mark), dice=[6, 1], picks=[effect], then_decline=True)
        if not challenger.touches(mark):
            challenger.act(move(*mark.place))


@pytest.mark.parametrize(
    ("effects", "result"),
    [
        ((Effect.RECOIL_SHORT, Effect.KNOCK_DOWN), WON),
        ((Effect.KNOCK_DOWN, Effect.RECOIL_MEDIUM), WON),
        ((Effect.RECOIL_SHORT, Effect.RECOIL_MEDIUM), FOILED),
        ((Effect.KNOCK_DOWN,), FOILED),
        ((Effect.HUMBLE,), FOILED),
    ],
)
def test_a_challenge_needs_a_recoil_and_a_knock_down_first(effects, result):
    scene, challenger, mark = feud(CHALLENGE)
    rough_up(challenger, mark, effects)
    assert standing(scene) == ON
    fell(challenger, mark)
    assert (standing(scene), scene.finish()) == (result, [3, 0] if result == WON else [1, 1])


def test_the_challengers_fall_ends_it():
    challenger, mark = hero(wounds=4), hero(x=TOUCH)
    scene = Scene([challenger, onlooker()], [mark], settings=CHALLENGE)
    beat(mark, challenger, 1, Effect.DISTRACT)
    assert standing(scene) == FOILED


def test_an_unfinished_challenge_goes_to_the_defender():
    scene, challenger, mark = feud(CHALLENGE)
    rough_up(challenger, mark)
    scene.time_out()
    assert standing(scene) == (Ending.ROUND_LIMIT, 1)


@pytest.mark.parametrize(
    ("trait", "x", "result"),
    [("", -10, WON), ("", -30, FOILED)]
    + [(trait, -10, FOILED) for trait in ("Animal", "Undead", "Artificial")],
)
@pytest.mark.parametrize("ours", [True, False])
def test_a_living_person_of_either_gang_must_see_it(trait, x, result, ours):
    house = piece(Terrain.BUILDING, (-20, -15), (-20, 20))
    watchers = [extra(trait, x=x), extra(x=-40)]
    friends, foes = (watchers, []) if ours else ([], watchers)
    scene, challenger, mark = feud(CHALLENGE, friends, foes, terrain=[house])
    rough_up(challenger, mark)
    fell(challenger, mark)
    assert standing(scene) == result


def test_it_is_over_when_no_witness_is_left():
    scene, challenger, _ = feud(CHALLENGE, foes=[witness := extra(x=-TOUCH)])
    knock_out(challenger, witness)
    assert standing(scene) == FOILED


def test_the_duellists_use_no_ranged_weapons():
    _, challenger, mark = feud(CHALLENGE, traits=[["Pistol", "Grenade"]] * 2, gap=10)
    for one, other in ((challenger, mark), (mark, challenger)):
        for attack in (shoot(other), use(Trait.GRENADE, 0, 18)):
            with refused():
                one.act(attack)


def test_nobody_else_attacks_a_duellist_and_the_rest_fight_as_usual():
    ours, theirs = extra("Pistol", y=20), extra("Pistol", x=10, y=20)
    scene, challenger, mark = feud(CHALLENGE, [ours], [theirs], gap=10)
    for meddler, duellist in ((ours, mark), (theirs, challenger)):
        with refused():
            meddler.act(shoot(duellist))
    ours.act(shoot(theirs), dice=[3, 3], then_decline=True)
    theirs.act(move(0, 0), move(0, 0), actions=2)
    assert theirs.touches(challenger)
    with refused():
        theirs.act(strike(challenger))
    challenger.act(move(-10))
    assert scene.attacks == [(ours, theirs)]


def test_helpers_do_not_outnumber_a_duellist():
    _, challenger, mark = feud(CHALLENGE, [extra(x=2 * TOUCH)])
    assert challenger.lead(strike(mark)) == 3


@pytest.mark.parametrize(
    ("dice", "result"), [([2, 2, 2, 2, 2, 1], WON), ([2, 2, 1, 2, 2, 2], FOILED)]
)
def test_two_sorcerers_settle_it_by_a_challenge_that_cannot_be_refused(dice, result):
    scene, challenger, mark = feud(CHALLENGE, traits=[["Levitation"]] * 2)
    with refused():
        challenger.act(strike(mark))
    challenger.act(use(Trait.MYSTICAL_CHALLENGE, target=mark), dice=dice)
    assert standing(scene) == result


def test_one_sorcerer_must_fight_hand_to_hand():
    scene, challenger, mark = feud(CHALLENGE, traits=[["Levitation"], ["Waterbane"]])
    with refused():
        challenger.act(use(Trait.MYSTICAL_CHALLENGE, target=mark))
    rough_up(challenger, mark)
    fell(challenger, mark)
    assert standing(scene) == WON


def test_with_co_protagonists_the_first_is_the_mark():
    scene, avenger, _ = feud(REVENGE, foes=[second := hero(x=-TOUCH, wounds=4)])
    avenger.act(strike(second), dice=by(0), picks=[Effect.HUMBLE], then_decline=True)
    assert (second.state, standing(scene)) == (Is.KNOCKED_OUT, ON)


@pytest.mark.parametrize(
    ("plot", "outcome"), [("fight", None), ("revenge", REFUSED), ("challenge", REFUSED)]
)
def test_the_protagonist_on_whom_the_plot_turns_cannot_be_possessed(plot, outcome):
    spirit, mark = hero("Possession"), hero(x=10)
    Scene([spirit, onlooker()], [mark, onlooker(-40)], settings={"plot": plot})

    def possess():
        spirit.act(use(Trait.POSSESSION, target=mark), actions=2, dice=[1, 6])

    assert outcome_of(possess) == outcome
