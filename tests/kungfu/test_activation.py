"""Rolling for actions: "Activation", "Reactions", "The Turnover" and "Actions"."""

import pytest

from sim.games.kungfu.terms import Effect, Weapon
from tests.kungfu.stage import (
    DONE,
    NO,
    PASS,
    YES,
    Is,
    Table,
    alone,
    at,
    bruiser,
    extra,
    face_off,
    free_move,
    hail,
    hero,
    move,
    onlooker,
    refused,
    roll_for,
    shoot,
    strike,
    unrolled,
)


@pytest.mark.parametrize(
    ("roll", "actions", "reaction_dice", "goes_on"),
    [
        ([3], 0, 1, True),
        ([4], 1, 0, True),
        ([4, 3], 1, 1, True),
        ([4, 3, 3], 1, 2, False),
        ([3, 3], 0, 2, False),
        ([3, 3, 3], 0, 3, False),
        ([4, 4], 2, 0, True),
        ([4, 4, 3], 2, 1, True),
        ([4, 4, 4], 3, 0, True),
    ],
)
def test_the_table_of_outcomes(roll, actions, reaction_dice, goes_on):
    thug, rival = face_off(extra(), hero(), gap=20)
    reactions = [move(22.5, step + 1) for step in range(reaction_dice)]
    steps = [move(0, step + 1) for step in range(actions)]
    picks = [YES] if reactions else []
    assert thug.activate(roll, *reactions, *steps, dice=[2] * reaction_dice, picks=picks) == goes_on
    assert (thug.place, rival.place) == (at(0, actions), at(22.5, reaction_dice))


def test_a_one_always_fails_and_a_six_always_succeeds():
    assert alone(hero(q=1)).actions_from(1) == 0
    assert alone(hero(q=6, state=Is.STUNNED)).actions_from(6) == 1


@pytest.mark.parametrize(("roll", "actions"), [([6, 5], 2), ([6, 6], 3), ([6, 6, 6], 4)])
def test_two_or_three_sixes_add_one_action(roll, actions):
    assert alone(extra()).actions_from(*roll) == actions


def test_the_bonus_action_cancels_no_failure():
    thug, _ = face_off(extra(), hero(), gap=20)
    thug.activate([6, 6, 1], DONE, DONE, dice=[2], picks=[YES])
    assert thug.table.actions_left == 3


def test_a_reaction_is_optional_and_declining_keeps_later_ones():
    second = extra(y=10)
    first, rival = face_off(extra(), hero(), gap=20, friends=[second])
    first.activate([1], picks=[NO])
    second.activate([1], move(30), dice=[2], picks=[YES])
    assert rival.place == at(30)


@pytest.mark.parametrize("figure", [extra, bruiser])
def test_only_protagonists_react(figure):
    thug, rival = face_off(extra(), figure(), gap=20)
    assert thug.activate([1])  # with no choice offered
    assert rival.place == at(22.5)


@pytest.mark.parametrize("state", [Is.TRANSFIXED, Is.KNOCKED_OUT, Is.GROGGY | Is.KNOCKED_DOWN])
def test_a_protagonist_who_is_not_himself_cannot_react(state):
    thug, rival = face_off(extra(), hero(state=state), gap=20, foes=[onlooker()])
    assert thug.activate([1])
    assert rival.state == state


def test_a_failed_reaction_is_the_last_of_that_turn():
    second = extra(y=10)
    first, rival = face_off(extra(), hero(), gap=20, friends=[second])
    first.activate([1], dice=[1], picks=[YES])
    second.activate([1])
    first.table.next_turn(2)
    first.activate([1], move(30), dice=[2], picks=[YES])
    assert rival.place == at(30)


def test_nobody_reacts_to_a_reaction():
    ours, _ = face_off(hero(), hero(), gap=20)
    assert ours.activate([1], dice=[1], picks=[YES])  # one choice, and one die for it


def test_sixes_add_nothing_to_a_reaction():
    thug, rival = face_off(extra(), hero(), gap=20)
    thug.activate([1, 1], move(23), move(24), dice=[6, 6], picks=[YES])
    assert rival.place == at(24)


@pytest.mark.parametrize(
    ("attack", "actions", "rolls"),
    [
        (lambda target: shoot(target, Weapon.AUTOMATIC_WEAPON), 2, 1),
        (lambda target: shoot(target, Weapon.AUTOMATIC_WEAPON, aim=1), 3, 1),
        (hail, 3, 5),
    ],
    ids=["shot", "aimed shot", "hail"],
)
def test_a_ranged_reaction_costs_one_more_action(attack, actions, rolls):
    thug, rival = face_off(extra(c=5), hero("Automatic Weapon"), gap=20)
    dice = [2] * actions + [3, 3] * rolls
    thug.activate([1] * actions, attack(thug), dice=dice, picks=[YES])
    assert thug.table.attacks == [(rival, thug)] * rolls


def test_a_blow_in_reaction_costs_one_action_and_can_forestall_the_action():
    thug, _ = face_off(extra(), hero(), friends=[onlooker()])
    thug.activate([6, 1], strike(thug), dice=[2, 3, 3], picks=[YES, Effect.KILL])
    assert thug.state == Is.KILLED


def test_a_turn_ends_when_everyone_has_been_activated():
    one, other = extra(), extra(y=10)
    table = Table([one, other], [onlooker()])
    table.take_turn(roll_for(one, 1), unrolled(other, free_move(5, 10)), dice=[1])
    assert other.place == at(5, 10)


def test_a_turn_ends_with_a_turnover_after_the_one_success_is_used():
    one = extra()
    Table([one, extra(y=10)], [onlooker()])
    one.table.take_turn(roll_for(one, 3), dice=[1, 1, 4], orders=[move(5)])
    assert one.place == at(5)


def test_a_player_may_pass():
    one = alone(extra())
    one.table.take_turn(PASS)
    assert one.place == at(0)


def test_actions_come_in_any_order_and_may_be_left_unused():
    gunman, target = face_off(hero("Pistol"), hero(), gap=20)
    gunman.activate([2, 2, 2], shoot(target), move(-5), DONE, dice=[3, 3])
    assert (gunman.place, gunman.table.actions_left) == (at(-5), 1)


@pytest.mark.parametrize("figure", [extra, bruiser])
def test_an_extra_attacks_once_a_turn(figure):
    thug, rival = face_off(figure("Pistol", c=4), hero(), gap=10)
    with refused():
        thug.act(shoot(rival), move(20), strike(rival), actions=3, dice=[3, 3])
    assert thug.touches(rival)
    assert len(thug.table.attacks) == 1
