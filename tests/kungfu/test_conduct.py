"""The counts behind the behaviour audit, against staged turns and against the event log."""

import collections

import numpy as np
import pytest

import sim
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.player_terms import Conduct
from sim.games.kungfu.terms import SEAT, Action, Effect
from sim.games.protocol import TURN_KINDS
from tests.kungfu.logs import logged
from tests.kungfu.stage import (
    DONE,
    PASS,
    Is,
    Table,
    alone,
    by,
    extra,
    face_off,
    free_move,
    hero,
    move,
    onlooker,
    order,
    roll_for,
    shoot,
    strike,
)


def conduct(figure):
    counts = figure.table.battle.conduct[figure.id].of
    return {kind.name.lower(): int(counts[kind]) for kind in Conduct if counts[kind]}


def test_the_turn_kinds_are_in_the_protocols_order():
    assert tuple(kind.name.lower() for kind in Conduct if kind >= Conduct.ACTED) == TURN_KINDS


def test_aiming_counts_as_shooting_and_what_is_left_as_unspent():
    cop, thug = face_off(hero("Pistol", c=2), extra(), gap=10, foes=[onlooker()])
    cop.activate([6, 6, 3], move(-1), shoot(thug, aim=1), DONE, dice=[1, 2], then_decline=True)
    assert conduct(cop) == {"moving": 1, "shooting": 2, "unspent": 1, "acted": 1}
    assert conduct(thug) == {}


def test_a_powerful_attack_counts_all_of_its_actions():
    ours, theirs = face_off(extra(), extra(), foes=[onlooker()])
    ours.activate([4, 4], strike(theirs, 1), dice=by(0), picks=[Effect.KNOCK_OUT])
    assert conduct(ours) == {"striking": 2, "acted": 1}


@pytest.mark.parametrize(
    ("wish", "kind"), [(free_move(5), "moving"), (order(Action.BANK_DIE), "focusing")]
)
def test_a_free_action_is_one_action(wish, kind):
    monk = alone(hero())
    monk.free(wish)
    assert conduct(monk) == {kind: 1, "acted": 1}


def test_a_model_that_wins_actions_and_spends_none_is_idle():
    loafer = alone(extra())
    loafer.activate([4, 4], DONE)
    assert conduct(loafer) == {"unspent": 2, "idle": 1}


def test_a_turnover_fails_one_model_and_cuts_off_the_rest():
    first, second = extra(), extra(y=10)
    Table([first, second], [onlooker()]).take_turn(roll_for(first, 2), dice=[2, 2])
    assert (conduct(first), conduct(second)) == ({"failed": 1}, {"cut_off": 1})


def test_a_pass_leaves_the_able_idle_and_does_not_blame_the_helpless():
    able, bound, enemy = extra(), extra(y=10, state=Is.TRANSFIXED), onlooker()
    Table([able, bound], [enemy]).take_turn(PASS)
    assert [conduct(one) for one in (able, bound, enemy)] == [{"idle": 1}, {"helpless": 1}, {}]


def test_a_reaction_spends_actions_but_is_no_turn():
    clumsy, quick = face_off(extra(), hero(), gap=20)
    clumsy.activate([2], move(30), dice=[5], picks=[1])
    assert (conduct(clumsy), conduct(quick)) == ({"failed": 1}, {"moving": 1})


def recount(events, timed_out):
    """For each model, from the log alone. It holds for gangs in which nobody changes sides."""
    counts = collections.defaultdict(collections.Counter)
    standing, waiting, group = set(), set(), []
    entries = events.tolist() + [(Event.TURN, 0, 0, 0)] * bool(timed_out)
    for kind, who, whom, what, *_ in entries:
        if kind in (Event.DEPLOY, Event.REVIVED):
            standing.add(who)
        elif kind == Event.FALL:
            standing.discard(who)
        elif kind in (Event.TURN, Event.PASS):
            for i in waiting & standing:
                counts[i]["uncalled"] += 1
            waiting = {i for i in standing if kind == Event.TURN and i // SEAT == (whom > 0)}
        elif kind == Event.MOTIVATED:
            group.append(who)
        elif kind in (Event.ACTIVATE, Event.REACT):
            for i in group or [who]:
                counts[i]["won"] += what
                counts[i]["rolls"] += kind == Event.ACTIVATE
                counts[i]["blanks"] += kind == Event.ACTIVATE and what == 0
                waiting.discard(i)
            group = []
        elif kind == Event.ORDER:
            waiting.discard(who)
            counts[who]["free"] += what >= Action.FREE_MOVE
            counts[who]["focusing"] += what in (Action.BANK_DIE, Action.RECOVER_CHI)
            counts[who]["shots"] += what in (Action.SHOOT, Action.HAIL, Action.MOVE_AND_FIRE)
    return counts


@pytest.mark.parametrize("policy", ["balanced", "random"])
def test_the_tallies_of_whole_matches_agree_with_their_logs(policy):
    gangs = [sim.load_gang(name) for name in ("police", "triads")]
    totals = collections.Counter()
    for batch, events in logged(*gangs, {"policy": policy}, range(20)):
        counts = recount(events, batch.columns["timeout"][0])
        for side, (gang, tallies) in enumerate(zip(gangs, batch.tallies, strict=True)):
            ends = side * SEAT + np.cumsum([line.count for line in gang.lines])
            for row, (line, end) in enumerate(zip(gang.lines, ends, strict=True)):
                log = sum((counts[i] for i in range(end - line.count, end)), collections.Counter())
                actions = tallies.actions[row]
                turns = dict(zip(TURN_KINDS, tallies.turns[row], strict=True))
                assert actions[Conduct.FOCUSING] == log["focusing"]
                assert log["shots"] <= actions[Conduct.SHOOTING] <= 7 * log["shots"]
                assert log["free"] <= actions.sum() <= log["won"] + log["free"]
                assert log["free"] <= turns["acted"] <= log["rolls"] + log["free"]
                assert sum(turns.values()) == log["rolls"] + log["free"] + log["uncalled"]
                assert turns["cut_off"] <= log["uncalled"]
                totals += log + collections.Counter(turns, actions=actions.sum())
    # The rest are lost by models that fall, and when a match ends in the middle of a turn.
    assert totals["actions"] > 0.95 * (totals["won"] + totals["free"])
    assert totals["failed"] == pytest.approx(totals["blanks"], rel=0.1)
