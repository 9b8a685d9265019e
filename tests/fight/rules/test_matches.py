"""The clock, rounds, relays and tag teams."""

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.referee.guards import open_guards
from sim.games.fight.terms import Action, Choice, Ending, Event, Manner
from tests.fight.rules.entries import shows
from tests.fight.rules.stage import (
    B_FIRST,
    BASIC,
    DEFENSE,
    LIFE,
    SPIRIT,
    Duel,
    act,
    choose,
    defend,
    fighter,
    illegal,
    move,
    react,
    super_move,
    use,
)

SWITCH = act(Action.SWITCH, partner=1)


@pytest.mark.parametrize(("a", "b", "drop"), [(0, 0, 2), (3, 0, 5), (3, -2, 3), (-3, -3, 1)])
def test_fighting_spirit_shifts_the_time_roll_to_no_less_than_one(a, b, drop):
    duel = Duel()
    duel.turn(choose(Choice.CLOCK, a), choose(Choice.CLOCK, b), clock=2)
    assert (duel.clock, duel.a.spent, duel.b.spent) == (99 - drop, abs(a), abs(b))


@pytest.mark.parametrize(("life", "winner"), [(14, 0), (15, -1), (16, 1)])
def test_at_a_time_out_the_greater_share_of_life_bar_wins(life, winner):
    duel = Duel(b=fighter(power_level=1), rules__clock=6)
    duel.a.life, duel.b.life = 25, life
    duel.turn(clock=5)
    assert duel.result[0] == Ending.PLAYING
    duel.turn()
    assert duel.result == (Ending.TIME, winner)


def test_a_knock_out_ends_the_round_at_once():
    duel = Duel()
    duel.b.life = 3
    turn = duel.turn(use(), control=(6, 12))
    assert (duel.result, turn.all(Event.CLOCK)) == ((Ending.KNOCK_OUT, 0), [])


A_WINS, B_WINS, BOTH_FALL = (20, 0, 30), (0, 20, 30), (0, 0, 30)


@pytest.mark.parametrize(
    ("rounds", "winner"),
    [
        ([A_WINS, A_WINS], 0),
        ([A_WINS, B_WINS, B_WINS], 1),
        ([BOTH_FALL, B_WINS], 1),
        ([A_WINS, B_WINS, BOTH_FALL], -1),
    ],
)
def test_the_best_of_three_starts_each_round_afresh(rounds, winner):
    duel = Duel(at=None, rounds_to_win=2)
    starts = duel.match(rounds)
    assert (duel.result[1], len(starts)) == (winner, len(rounds))
    assert set(starts) == {(0, 3, LIFE, LIFE, SPIRIT, 0, 3, 99)}


def test_the_winner_of_a_relay_s_duel_stays_and_heals_by_the_time_left():
    duel = Duel([fighter()] * 2, [fighter()] * 3, at=None)
    starts = duel.match([(20, 0, 30), (49, 0, 95), (0, 10, 99), (5, 0, 1)])
    assert [start[:4] for start in starts] == [
        (0, 3, LIFE, LIFE),
        (0, 4, 20 + 3 + 6, LIFE),
        (0, 5, LIFE, LIFE),
        (1, 5, LIFE, 10 + 3),
    ]
    assert duel.result[1] == 0


@pytest.mark.parametrize(
    ("rounds", "winner"), [([BOTH_FALL, BOTH_FALL], -1), ([(9, 8, 99), (9, 8, 99)], 0)]
)
def test_in_a_relay_a_draw_puts_both_out_and_a_time_out_the_loser(rounds, winner):
    duel = Duel([fighter()] * 2, [fighter()] * 2)
    assert (len(duel.match(rounds)), duel.result[1]) == (2, winner)


def tag(partner=None, at=2, **keys):
    return Duel([fighter(), partner or fighter(strength=2)], at=at, teams="tag", **keys)


@pytest.mark.parametrize(("initiative", "lost"), [(4, (0, 3)), (2, (3, 0))])
def test_a_teammate_enters_in_his_place_and_acts_by_a_new_roll(initiative, lost):
    duel, first = tag(), initiative > 3
    a, b = ([SWITCH, use()], ()) if first else (SWITCH, use())
    duel.turn(a, b, first=(5, 3), entering=(initiative, 4))
    assert (duel.a.id, (duel.a.lost, duel.b.lost), duel.range) == (1, lost, 3)


def test_a_reaction_attack_can_stop_the_switch():
    duel = tag(at=1)
    duel.turn(SWITCH, react())
    assert (duel.a.id, duel.a.lost) == (0, 3)


def test_a_switch_needs_a_tag_team_and_comes_once_a_turn():
    with illegal():
        Duel([fighter()] * 2).turn(SWITCH)
    with illegal():
        tag().turn([SWITCH, act(Action.SWITCH, partner=0)], entering=(6, 6))


def combo_switch(follow, hit):
    duel = tag(at=0)
    a = [use(BASIC, "Combo Switch"), choose(Choice.ROW, 1), follow]
    return duel, duel.turn(a, hit=hit, entering=(6, 6))


def test_a_combo_switch_that_hits_gives_the_partner_s_combo_two_accuracy():
    duel, turn = combo_switch(use(BASIC, BASIC), [6])
    assert (turn.accuracies[1], turn.damage_dice, duel.a.id) == (1 + 2, ["d4", "d8"], 1)


def test_after_one_that_misses_he_enters_but_cannot_combo():
    assert combo_switch(use(), [1])[0].b.lost == 3
    with illegal():
        combo_switch(use(BASIC, BASIC), [1])


@shows("Tag Counter")
def test_a_tag_counter_costs_ten_and_brings_him_in_if_it_hits():
    def play(face, energy=10):
        duel = tag(fighter(move("Tag Counter"), super_move()))
        duel.actors[1].energy = energy
        turn = duel.turn(defend(Guard.TAG_COUNTER), use(), first=B_FIRST, hit=[1, face])
        return turn.totals, duel.a.id, duel.b.lost, duel.actors[1].energy < 10

    assert play(6) == ([DEFENSE, DEFENSE // 2], 1, 3, True)
    assert play(1) == ([DEFENSE, DEFENSE // 2], 0, 0, True)
    with illegal():
        play(6, energy=9)


def test_outside_a_tag_team_a_tag_counter_is_not_even_offered():
    duel = Duel(fighter(move("Tag Counter")))
    guards = open_guards(duel.bout, duel.a.record, duel.b.record, Manner.ACTION)
    assert not guards >> Guard.TAG_COUNTER & 1


def test_a_tag_team_loses_only_when_all_have_fallen():
    duel = tag()
    duel.a.life = duel.actors[1].life = 1
    duel.turn(b=use())
    assert (duel.a.id, duel.result[0], duel.range) == (1, Ending.PLAYING, 2)
    duel.turn(b=use())
    assert duel.result == (Ending.KNOCK_OUT, 1)


def test_at_a_time_out_the_whole_tag_team_counts_and_the_bench_has_not_healed():
    duel = tag(rules__clock=5)
    duel.actors[1].life, duel.b.life = 10, 31
    duel.wait(5)
    assert (duel.result, duel.actors[1].life) == ((Ending.TIME, 1), 10)
