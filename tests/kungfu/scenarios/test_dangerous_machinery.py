"""Dangerous Machinery. The machine begins at x = 4."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature, Happening
from sim.games.kungfu.terms import Action, Effect
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    REFUSED,
    TOUCH,
    Is,
    at,
    by,
    extra,
    hero,
    leap,
    move,
    onlooker,
    order,
    outcome_of,
    refused,
    shoot,
    strike,
)

MACHINE = thing(Feature.DANGEROUS_MACHINERY, 4, size=(6, 6))
AT_MACHINE, AT_FAR_SIDE = 2.74, 11.27
SWITCH_OFF, SHOOT_IT = deed(Deed.SWITCH_OFF), deed(Deed.SHOOT_THE_CONTROLS)


def failures(number):
    """Three dice, for Q4."""
    return [3] * number + [4] * (3 - number)


def pushed_in(dice, victim=None, helpers=()):
    attacker, victim = hero("Pistol", x=-TOUCH), victim or hero(q=4)
    Scene([attacker], [victim, *helpers], [MACHINE])
    attacker.act(strike(victim), dice=by(1) + dice, picks=[Effect.RECOIL_SHORT])
    return attacker, victim


def is_trapped(figure):
    return outcome_of(figure.act, move(AT_MACHINE, 1)) == REFUSED


@pytest.mark.parametrize(("failed", "c", "trapped"), [(0, 4, False), (1, 4, True), (2, 3, False)])
def test_a_recoil_into_it_tests_q_on_three_dice(failed, c, trapped):
    _, victim = pushed_in(failures(failed))
    assert (victim.c, is_trapped(victim)) == (c, trapped)


def test_three_failures_kill_even_a_protagonist():
    assert pushed_in(failures(3))[1].state == Is.KILLED


def test_the_wound_kills_an_extra():
    assert pushed_in(failures(2), extra(c=4))[1].state == Is.KILLED


def test_walking_up_to_it_is_safe():
    walker = extra()
    Scene([walker], [onlooker()], [MACHINE])
    walker.act(move(8))
    assert (walker.place, is_trapped(walker)) == (at(AT_MACHINE), False)


@pytest.mark.parametrize(("failed", "c", "trapped"), [(0, 4, False), (1, 4, True), (2, 3, True)])
def test_the_trapped_roll_again_until_three_successes(failed, c, trapped):
    _, victim = pushed_in(failures(1))
    victim.table.next_turn(dice=failures(failed))
    assert (victim.c, is_trapped(victim)) == (c, trapped)


def test_the_trapped_roll_on_their_own_turns_only_and_may_die():
    _, victim = pushed_in(failures(1))
    victim.table.next_turn(dice=failures(1))
    victim.table.next_turn()
    victim.table.next_turn(dice=failures(3))
    assert victim.state == Is.KILLED


def test_an_enemys_blow_does_not_set_the_trapped_free():
    attacker, victim = pushed_in(failures(1))
    attacker.act(move(2))
    attacker.act(strike(victim), dice=by(0) + failures(0), picks=[Effect.PROP_ACTIVATES])
    assert is_trapped(victim)


@pytest.mark.parametrize(("failed", "bonus"), [(1, 1), (0, 0)])
def test_the_trapped_are_shot_and_struck_at_plus_one(failed, bonus):
    attacker, victim = pushed_in(failures(failed))
    assert attacker.lead(shoot(victim)) == 1 + bonus  # point blank
    attacker.act(move(2))
    assert attacker.lead(strike(victim)) == bonus


def test_the_trapped_can_neither_leap_nor_recoil():
    attacker, victim = pushed_in(failures(1), hero("Jumper", q=4))
    with refused():
        victim.act(leap(0, 10))
    assert Effect.RECOIL_SHORT not in attacker.effects_offered(shoot(victim), by(1))


@pytest.mark.parametrize(("margin", "trapped"), [(1, False), (0, True)])
def test_an_aimed_shot_that_beats_c3_stops_it(margin, trapped):
    gunman = extra("Pistol", x=30)
    _, victim = pushed_in(failures(1), helpers=[gunman])
    gunman.act(SHOOT_IT, actions=2, dice=by(margin))
    assert is_trapped(victim) == trapped


@pytest.mark.parametrize(
    ("trait", "state", "actions"),
    [("Pistol", Is.FINE, 1), ("Pistol", Is.DISTRACTED, 3), ("", Is.FINE, 3)],
)
def test_the_shot_needs_a_weapon_and_an_aim(trait, state, actions):
    gunman = extra(trait, x=30, state=state)
    Scene([gunman], [onlooker()], [MACHINE])
    with refused():
        gunman.act(SHOOT_IT, actions=actions)


@pytest.mark.parametrize(("failed", "trapped"), [(0, False), (1, False), (2, True)])
def test_two_successes_of_three_switch_it_off(failed, trapped):
    helper = extra(x=AT_FAR_SIDE)
    _, victim = pushed_in(failures(1), helpers=[helper])
    helper.act(SWITCH_OFF, dice=failures(failed))
    assert is_trapped(victim) == trapped


def test_each_attempt_at_the_switch_is_an_action():
    helper = extra(x=AT_FAR_SIDE)
    scene = Scene([helper], [onlooker()], [MACHINE])
    helper.act(SWITCH_OFF, SWITCH_OFF, actions=2, dice=failures(3) + failures(0))
    assert scene.happened(Happening.MACHINE_STOPS) == 1


def test_the_switch_is_out_of_reach_of_the_trapped_and_the_distant():
    helper = extra(x=AT_FAR_SIDE + 1)
    _, victim = pushed_in(failures(1), helpers=[helper])
    for figure in (helper, victim):
        with refused():
            figure.act(SWITCH_OFF)


def test_a_machine_that_is_off_is_a_plain_prop():
    attacker, victim, helper = hero(x=-TOUCH), hero(), extra(x=AT_FAR_SIDE)
    scene = Scene([attacker, helper], [victim], [MACHINE])
    helper.act(SWITCH_OFF, dice=failures(0))
    attacker.act(strike(victim), dice=by(1) + by(0), picks=[Effect.RECOIL_SHORT])
    assert scene.margins == [1, 2 - 4]
    with refused():
        helper.act(SWITCH_OFF)


def test_breaking_the_machine_frees_the_trapped():
    helper = extra(x=AT_FAR_SIDE)
    _, victim = pushed_in(failures(1), helpers=[helper])
    helper.act(order(Action.BREAK, means=0), dice=[6])
    assert not is_trapped(victim)
