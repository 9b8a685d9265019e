"""Improvised Trampoline and Lamppost. A model who starts at x = -5 reaches either at x = 0."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature
from sim.games.kungfu.terms import Effect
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
    refused,
    shoot,
    strike,
)

PLANK = thing(Feature.IMPROVISED_TRAMPOLINE, -1.5)
POST = thing(Feature.LAMPPOST, -0.5, -1.77, size=(1, 1))
STEP_UP, UPROOT = move(0), deed(Deed.UPROOT_A_LAMPPOST)


def spring(x):
    return deed(Deed.SPRING, x=x)


def swing(x):
    return deed(Deed.SWING_ROUND_A_LAMPPOST, x=x)


def runner(*things, trait="", foes=(), x=-5, **figure):
    model = extra(trait, x=x, **figure)
    Scene([model], [*foes, onlooker()], things)
    return model


def test_a_trampoline_gives_a_long_jump_for_no_action():
    model = runner(PLANK)
    model.act(STEP_UP, spring(LONG + BASE - 0.1))
    assert model.place == at(LONG + BASE - 0.1)


@pytest.mark.parametrize(
    ("x", "orders"),
    [
        (-5, [STEP_UP, spring(LONG + BASE + 0.1)]),
        (-8, [move(-4), spring(10)]),
        (0, [spring(10)]),
        (-5, [STEP_UP, spring(1), spring(10)]),
    ],
    ids=["too far", "short of it", "from a standstill", "twice"],
)
def test_a_trampoline_jump_that_is_refused(x, orders):
    with refused():
        runner(PLANK, x=x).act(*orders, actions=2)


def test_a_trampoline_jump_clears_models_walls_and_woods():
    in_the_way = thing(Feature.LINEAR_OBSTACLES, 8, size=(1, 20)), thing(Feature.DENSE_WOODS, 12)
    model = runner(PLANK, *in_the_way, foes=[extra(x=5)])
    model.act(STEP_UP, spring(20))
    assert (model.place, model.state) == (at(20), Is.FINE)


@pytest.mark.parametrize("x", [9, 15], ids=["on a prop", "on a model"])
def test_a_trampoline_jump_needs_room_to_land(x):
    with refused():
        runner(PLANK, thing(None, 8), foes=[extra(x=15)]).act(STEP_UP, spring(x))


def test_a_trampoline_jump_may_end_in_contact_and_leaves_the_other_actions():
    foe = extra(x=20)
    model = runner(PLANK, foes=[foe])
    model.act(STEP_UP, spring(20 - TOUCH), strike(foe), actions=2, dice=by(2), picks=[Effect.KILL])
    assert foe.state == Is.KILLED


@pytest.mark.parametrize(("face", "state"), [(4, Is.FINE), (3, Is.KNOCKED_DOWN)])
def test_a_trampoline_jump_onto_slippery_ground_tests_q(face, state):
    model = runner(PLANK, thing(Feature.SLIPPERY_GROUND, 14))
    model.act(STEP_UP, spring(15), dice=[face])
    assert model.state == state


def test_a_trampoline_works_again_in_the_next_activation():
    model = runner(PLANK)
    model.act(STEP_UP, spring(-10))
    model.act(STEP_UP, spring(10))
    assert model.place == at(10)


@pytest.mark.parametrize(
    ("face", "x", "state"), [(4, MEDIUM + BASE, Is.FINE), (3, 0, Is.KNOCKED_DOWN)]
)
def test_an_acrobat_swings_medium_round_a_lamppost_or_falls_at_its_foot(face, x, state):
    model = runner(POST, trait="Acrobat")
    model.act(STEP_UP, swing(30), dice=[face])
    assert (model.place, model.state) == (at(x), state)


@pytest.mark.parametrize(
    ("trait", "state", "stop"),
    [("", Is.FINE, 0), ("Acrobat", Is.LIMPING, 0), ("Acrobat", Is.FINE, -3)],
)
def test_a_swing_takes_a_fit_acrobat_at_the_lamppost(trait, state, stop):
    with refused():
        runner(POST, trait=trait, state=state).act(move(stop), swing(30), actions=2)


def test_a_lamppost_is_no_trampoline_nor_the_other_way_round():
    for piece_, attempt in ((POST, spring(10)), (PLANK, swing(10))):
        with refused():
            runner(piece_, trait="Acrobat").act(STEP_UP, attempt, actions=2)


@pytest.mark.parametrize(
    ("more", "lead"),
    [([], -1), ([thing(Feature.LAMPPOST, 8, size=(1, 1))], -1), ([thing(None, 8)], -2)],
)
def test_a_lamppost_is_cover_at_minus_one_unless_there_is_better(more, lead):
    gunman, target = extra("Pistol"), extra(x=20)
    Scene([gunman], [target], [thing(Feature.LAMPPOST, 17, size=(1, 1)), *more])
    assert gunman.lead(shoot(target)) == lead


def test_an_uprooted_lamppost_hits_friend_and_foe_within_its_length_and_is_gone():
    giant, friend = extra("Huge"), hero(c=6, x=-5)
    foe, far = hero(c=6, x=SHORT + BASE - 0.1), hero(y=SHORT + BASE + 0.1)
    scene = Scene([giant, friend], [foe, far], [POST])
    giant.act(UPROOT, dice=by(-3) * 2)
    assert set(scene.attacks) == {(giant, friend), (giant, foe)}
    assert (giant.state, scene.piece_at(0)) == (Is.FINE, None)


def test_an_uprooted_lamppost_adds_one_to_a_blow():
    def lead(attack):
        giant, foe = extra("Huge"), hero(x=TOUCH)
        Scene([giant], [foe], [POST])
        return giant.lead(attack(foe))

    assert lead(lambda _: UPROOT) == lead(strike) + 1


def test_an_uprooted_lamppost_kills_at_a_distance():
    foe = extra(x=8)
    runner(POST, trait="Huge", x=0, foes=[foe]).act(
        UPROOT, dice=by(2), picks=[Effect.KILL], then_decline=True
    )
    assert foe.state == Is.KILLED


@pytest.mark.parametrize(("trait", "x"), [("Big", 0), ("Huge", -3)])
def test_only_a_huge_model_at_a_lamppost_uproots_it(trait, x):
    with refused():
        runner(POST, trait=trait, x=x).act(UPROOT)
