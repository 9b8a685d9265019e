"""Hanging Chains/Ropes."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature
from sim.games.kungfu.terms import Action, Effect, Trait
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    REFUSED,
    SHORT,
    TOUCH,
    YES,
    Is,
    bruiser,
    by,
    extra,
    hero,
    move,
    onlooker,
    order,
    outcome_of,
    refused,
    shoot,
    strike,
    use,
)

AHEAD, AT_HAND = (thing(Feature.HANGING_CHAINS, x, size=(1.5, 1.5)) for x in (4, -2.77))
AT_CHAIN = 2.74
BREAK_FREE = deed(Deed.BREAK_A_CHAIN)
CAUGHT = Is.TRANSFIXED | Is.ENTANGLED


def pushed_in(victim, test=3, helpers=(), trait=""):
    """The victim has Q4."""
    attacker = hero(trait, c=victim.line.profile.c, x=-TOUCH)
    scene = Scene([attacker], [victim, *helpers], [AHEAD])
    attacker.act(strike(victim), dice=[*by(1), test], picks=[Effect.RECOIL_SHORT])
    return scene, attacker


def play_a_round(scene):
    for _ in range(2):
        scene.end_turn()
        scene.next_turn()


@pytest.mark.parametrize(
    ("kind", "x", "gap", "lead"),
    [
        (hero, 0, SHORT - 0.1, 0),
        (hero, 0, SHORT + 0.1, REFUSED),
        (hero, 1, 3, REFUSED),
        (bruiser, 0, 3, REFUSED),
        (extra, 0, 3, REFUSED),
    ],
)
def test_a_protagonist_at_a_chain_entangles_within_short(kind, x, gap, lead):
    user, target = kind(c=2, x=x), extra(x=x + gap + BASE)
    Scene([user], [target], [AT_HAND])
    assert outcome_of(user.lead, deed(Deed.LASH_WITH_A_CHAIN, target)) == lead


def test_a_chain_ties_up_but_does_not_wound():
    user, target = hero(), hero(x=7)
    Scene([user], [target], [AT_HAND])
    lash = deed(Deed.LASH_WITH_A_CHAIN, target)
    assert Effect.WOUND not in user.effects_offered(lash, by(4))
    user.act(lash, dice=by(2), picks=[Effect.TIE_UP])
    assert target.state == CAUGHT


def test_a_chain_entangles_from_hand_to_hand():
    user, target = hero(), hero(x=TOUCH)
    Scene([user], [target], [AT_HAND])
    user.act(deed(Deed.LASH_WITH_A_CHAIN, target), dice=by(1), picks=[Effect.KNOCK_DOWN])
    assert target.state == Is.KNOCKED_DOWN


@pytest.mark.parametrize(
    ("kind", "x", "cuffs"), [(hero, 0, True), (hero, 1, False), (extra, 0, False)]
)
def test_a_protagonist_at_a_chain_has_handcuffs(kind, x, cuffs):
    user, target = kind(c=4, x=x), hero(x=x + TOUCH)
    Scene([user], [target], [AT_HAND])
    user.act(strike(target), dice=by(2), picks=[Effect.KNOCK_DOWN] + [YES] * cuffs)
    assert (Is.HANDCUFFED in target.state) == cuffs


@pytest.mark.parametrize(("test", "state"), [(4, Is.FINE), (3, CAUGHT)])
def test_a_recoil_into_a_chain_tests_q(test, state):
    victim = hero(q=4)
    pushed_in(victim, test)
    assert (victim.state, victim.c) == (state, 4)


def test_the_caught_are_hit_as_the_entangled_are():
    victim = hero(q=4)
    _, attacker = pushed_in(victim, trait="Pistol")
    assert attacker.lead(shoot(victim)) == 2 + 1  # and point blank


def test_the_caught_cannot_walk_off_or_wriggle_free():
    victim = hero(q=4)
    pushed_in(victim)
    for attempt in (move(0, 5), order(Action.RECOVER)):
        with refused():
            victim.act(attempt, actions=3)


def test_the_caught_do_not_recoil_away_from_the_chain():
    victim = hero(q=4)
    _, attacker = pushed_in(victim, trait="Pistol")
    attacker.act(move(AT_CHAIN, -6))
    assert Effect.RECOIL_SHORT not in attacker.effects_offered(shoot(victim), by(0))


def test_the_caught_are_not_pulled_away_from_the_chain():
    victim = hero(q=4)
    _, attacker = pushed_in(victim, trait="Entangle")
    offered = attacker.effects_offered(use(Trait.ENTANGLE, target=victim), by(3))
    assert Effect.KNOCK_DOWN in offered and Effect.PULL_IN not in offered


@pytest.mark.parametrize(("face", "state"), [(5, Is.FINE), (4, CAUGHT)])
def test_breaking_free_is_a_break_roll_at_minus_one(face, state):
    victim = extra()
    pushed_in(victim)
    victim.act(BREAK_FREE, dice=[face])
    assert victim.state == state


def test_only_the_choking_have_a_chain_to_break():
    model = hero()
    Scene([model], [onlooker()], [AT_HAND])
    with refused():
        model.act(BREAK_FREE)


@pytest.mark.parametrize(("kind", "c"), [(extra, 1), (extra, 2), (hero, 4)])
def test_choking_kills_after_c_turns(kind, c):
    victim = kind(q=4, c=c)
    scene, _ = pushed_in(victim)
    for _ in range(c):
        assert victim.state == CAUGHT
        play_a_round(scene)
    assert victim.state == Is.KILLED


def test_breaking_free_ends_the_choking():
    victim = extra()
    scene, _ = pushed_in(victim)
    play_a_round(scene)
    victim.act(BREAK_FREE, dice=[6])
    play_a_round(scene)
    play_a_round(scene)
    assert victim.state == Is.FINE


def test_a_model_caught_again_starts_a_new_count():
    victim = extra()
    scene, attacker = pushed_in(victim, trait="Pistol")
    play_a_round(scene)
    victim.act(BREAK_FREE, dice=[6])
    attacker.act(shoot(victim), dice=[*by(0), 3], picks=[Effect.PROP_ACTIVATES])
    play_a_round(scene)
    assert victim.state == CAUGHT


@pytest.mark.parametrize("by_breaking", [False, True])
def test_a_friend_can_undo_the_chain_or_break_it(by_breaking):
    victim, friend = extra(), extra(x=6.77) if by_breaking else extra(x=AT_CHAIN, y=TOUCH)
    scene, _ = pushed_in(victim, helpers=[friend])
    if by_breaking:
        friend.act(order(Action.BREAK, means=0), dice=[6])
    else:
        friend.act(order(Action.HELP, victim))
    play_a_round(scene)
    play_a_round(scene)
    assert victim.state == Is.FINE
