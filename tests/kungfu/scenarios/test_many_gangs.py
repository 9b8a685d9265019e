"""More than two players, and co-Protagonists."""

from itertools import pairwise

import pytest

from sim.games.kungfu.resolver import play
from sim.games.kungfu.terms import MAX_GANGS, Effect, Ending
from tests.kungfu.scenarios.plotting import STEADY, Brawl, beat, knock_out, standing
from tests.kungfu.stage import (
    TOUCH,
    YES,
    Is,
    Table,
    at,
    extra,
    hero,
    move,
    onlooker,
    refused,
    strike,
)

A, B, C, D = 0, 1, MAX_GANGS, MAX_GANGS + 1  # the players: A and B are allies, as are C and D


def idle_match(allies, foes, rounds=30):
    settings = {"rulings.round_limit": rounds, "rulings.quiet_rounds": 200}
    sides = [[[extra(), extra()] for _ in range(gangs)] for gangs in (allies, foes)]
    table = Brawl(*sides, deployed=False, settings=settings)
    with table.script(then_decline=True):
        table.battle.script.picks = 0  # the AI deploys
        play(table.battle, table.workspace[1])
    return table


@pytest.mark.parametrize("players", [[A, B, C], [A, B, C, D]])
def test_each_card_comes_up_once_a_cycle_and_nobody_acts_twice_running(players):
    table = idle_match(2, len(players) - 2)
    order, size = table.players, len(players)
    cycles = [order[i : i + size] for i in range(0, len(order), size)]
    assert [sorted(cycle) for cycle in cycles] == [players] * 30
    assert all(one != following for one, following in pairwise(order))
    assert {cycle[0] for cycle in cycles} == {cycle[-1] for cycle in cycles} == set(players)
    assert (table.result.ending, table.result.rounds) == (Ending.ROUND_LIMIT, 30)


def test_allies_take_turns_to_deploy():
    ids = [figure.id for figure in idle_match(2, 1, rounds=1).deployments if figure.id < 4]
    assert [{i // 2 for i in pair} for pair in (ids[:2], ids[2:])] == [{0, 1}] * 2


@pytest.mark.parametrize(("gangs", "chi", "edge"), [(1, 3, 43.75), (2, 4, 73.75)])
def test_chi_is_rounded_up_and_the_table_is_larger(gangs, chi, edge):
    def brawl(**table):
        ours = [[extra(x=40, y=10 * i)] for i in range(gangs)]
        return Brawl(ours, [[onlooker()]], settings={"points": 350}, **table)

    assert [figure.chi for figure in brawl(deployed=False).figures.values()] == [chi] * (gangs + 1)
    runner = brawl().figures[0]
    runner.act(*[move(200)] * 3, actions=3)
    assert runner.place == at(edge)


def allies():
    """Two gangs of a Protagonist and an Extra, against a lone Protagonist by the first."""
    first, second = [hero(wounds=4), extra(y=20)], [hero(y=-20), extra(y=-30)]
    return Brawl([first, second], [[hero(x=TOUCH)]], chi=(2, 0)), first, second


def test_a_card_activates_only_its_own_gang():
    table, (_, ours), (_, theirs) = allies()
    with refused():
        theirs.activate([4])
    table.turn_of(B)
    assert theirs.actions_from(4) == 1
    with refused():
        ours.activate([4])


def test_each_gang_spends_its_own_chi_and_motivates_its_own_extras():
    table, (_, ours), (_, theirs) = allies()
    with refused():
        table.motivate([ours, theirs], [4])
    table.motivate([ours], [3], then_decline=True)
    assert (table.actions_left, ours.chi, theirs.chi) == (1, 1, 4)


def test_an_allys_protagonist_cannot_motivate_a_leaderless_gang():
    first = [hero(state=Is.KNOCKED_OUT), follower := extra(y=20)]
    table = Brawl([first, [hero(y=-20)]], [[onlooker()]], chi=(2, 0))
    with refused():
        table.motivate([follower], [4])


def test_only_his_own_gang_tests_morale_when_a_protagonist_falls():
    table, (boss, ours), (_, theirs) = allies()
    picks = [0, 0, Effect.DISTRACT]  # no Chi on the roll, and none to soften it
    table.figures[32].act(strike(boss), dice=[1, 4, 1, 1, 1], picks=picks)
    assert (boss.state, ours.state, theirs.state) == (Is.KNOCKED_OUT, Is.FLED, Is.FINE)


@pytest.mark.parametrize("chosen", [0, 1])
def test_any_one_protagonist_of_the_other_side_may_react(chosen):
    heroes = [hero(x=30), hero(x=30, y=10)]
    Brawl([[fumbler := extra()]], [[one] for one in heroes])
    fumbler.activate([1], move(35, 10 * chosen), dice=[2], picks=[YES, heroes[chosen]])
    assert [one.place[0] == pytest.approx(35) for one in heroes] == [chosen == 0, chosen == 1]


def test_an_ally_gets_no_reaction():
    Brawl([[fumbler := extra()], [hero(x=30)]], [[onlooker()]])
    assert fumbler.activate([1], picks=[])


def test_a_side_is_in_the_game_until_its_last_gang_is_gone():
    first, second, brute = extra(x=TOUCH), extra(x=-TOUCH), hero()
    table = Brawl([[brute]], [[first], [second]])
    table.battle.players[D].chi = 0
    knock_out(brute, first)
    assert table.result.ending == Ending.PLAYING
    knock_out(brute, second)
    assert standing(table) == (Ending.WIPE_OUT, 0)


def co_protagonists():
    ours = [hero(wounds=4), hero(y=-20), extra(y=20)]
    return Table(ours, [hero(x=TOUCH)]), *ours


def test_the_fall_of_either_co_protagonist_tests_the_extras_and_the_other_leads_on():
    table, first, second, follower = co_protagonists()
    beat(table.figures[32], first, 1, Effect.DISTRACT, dice=STEADY)
    table.battle.players[A].chi = 1
    table.motivate([follower], [3], then_decline=True)
    assert (first.state, second.state, table.actions_left) == (Is.KNOCKED_OUT, Is.FINE, 1)


def test_a_co_protagonist_reacts_when_the_other_has_failed_to():
    fumblers, heroes = [extra(), extra(y=10)], [hero(x=30), hero(x=30, y=10)]
    Table(fumblers, heroes)
    fumblers[0].activate([1], dice=[1], picks=[YES, heroes[0]])
    fumblers[1].activate([1], move(35, 10), dice=[2], picks=[YES])
    assert heroes[1].place == at(35, 10)
