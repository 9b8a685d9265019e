"""Advancement, and what a gang takes into its next match."""

from unittest import mock

import pytest

from sim.games.kungfu.rules import opening, verdict
from sim.games.kungfu.rules.drawing import draw_scenario
from sim.games.kungfu.scenario_terms import Deed, Feature, Plot
from sim.games.kungfu.terms import MAX_GANGS, SEAT, Effect, Ending, Weapon
from tests.kungfu.scenarios.plotting import (
    TAKE,
    WON,
    Brawl,
    beat,
    kill,
    knock_out,
    standing,
    tagged,
    visit,
)
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    TOUCH,
    YES,
    Is,
    Table,
    extra,
    hero,
    move,
    onlooker,
    refused,
    strike,
)

REVENGE = {"plot": "revenge"}


def rematch(scene, carries_on=True, **table):
    """End the match, and stage the same profiles afresh in the same places, with its legacy."""
    scene.finish()
    verdict.bequeath(scene.battle)
    gangs = [[], []]
    for i, old in scene.figures.items():
        if old not in scene.newcomers:
            new = extra(x=old.start[0], y=old.start[1])
            new.line = old.line
            gangs[i // SEAT].append(new)
    muster = opening.muster

    def muster_and_inherit(battle, *packed):
        muster(battle, *packed)
        battle.legacies[:] = scene.battle.legacies
        verdict.inherit(battle, carries_on)

    with mock.patch.object(opening, "muster", muster_and_inherit):
        return Scene(*gangs, **table)


def chi_levels(scene):
    return [int(scene.battle.players[side * MAX_GANGS].chi_level) for side in range(2)]


@pytest.mark.parametrize(("lost", "levels"), [(80, [1, 0]), (81, [0, 0])])
def test_a_win_by_a_fifth_is_worth_a_chi_level(lost, levels):
    ours = [winner := extra(), extra(y=20, points=lost, state=Is.FLED)]
    scene = Scene(ours, [loser := extra(x=TOUCH, points=100)])
    knock_out(winner, loser)
    assert scene.finish() == levels


@pytest.mark.parametrize(
    ("state", "levels"), [(Is.KNOCKED_OUT, [0, 1]), (Is.KILLED, [0, 1]), (Is.KNOCKED_DOWN, [0, 0])]
)
def test_so_is_a_fallen_protagonist_even_with_no_win(state, levels):
    scene = Scene([hero(state=state), extra(y=20)], [onlooker()])
    scene.time_out()
    assert scene.finish() == levels


def test_each_gang_of_the_winning_side_gains():
    table = Brawl([[winner := extra()], [extra(y=20)]], [[loser := extra(x=TOUCH)]])
    knock_out(winner, loser)
    verdict.award_chi_levels(table.battle)
    assert [table.battle.players[n].levels_won for n in (0, 1, MAX_GANGS)] == [1, 1, 0]


def won_feud():
    avenger, mark = hero(), hero(x=TOUCH, wounds=4)
    scene = Scene([avenger], [mark], settings=REVENGE)
    beat(avenger, mark, 2, Effect.HUMBLE)
    assert standing(scene) == WON
    return scene


def test_chi_levels_add_up_from_match_to_match_and_the_pool_starts_full():
    second = rematch(won_feud(), settings=REVENGE, deployed=False)
    assert (chi_levels(second), [one.chi for one in second.figures.values()]) == ([7, 4], [7, 4])
    second = rematch(won_feud(), settings=REVENGE)
    assert [one.state for one in second.figures.values()] == [Is.FINE] * 2
    second.time_out()
    assert chi_levels(rematch(second)) == [7, 5]


def test_a_new_campaign_inherits_nothing():
    assert chi_levels(rematch(won_feud(), carries_on=False)) == [4, 4]


def test_killing_the_medic_costs_a_level_for_good():
    scene, _ = visit("medic", [brute := extra(x=TOUCH)], [onlooker()])
    brute.act(deed(Deed.ATTACK_A_BYSTANDER), dice=[6, 1], then_decline=True)
    assert chi_levels(rematch(scene)) == [3, 4]


def lost_feud(state=Is.FINE, plot="revenge"):
    ours = [hero(state=state), extra(y=20)]
    scene = Scene(ours, [hero(x=TOUCH), onlooker()], settings={"plot": plot})
    scene.time_out()
    return scene


@pytest.mark.parametrize(
    ("state", "plot", "humbled"),
    [
        (Is.FINE, "revenge", True),
        (Is.KNOCKED_OUT, "revenge", True),
        (Is.KILLED, "revenge", False),
        (Is.FINE, "challenge", False),
    ],
)
def test_a_failed_avenger_who_lives_starts_the_next_match_humbled(state, plot, humbled):
    second = rematch(lost_feud(state, plot), chi=(1, 0))
    avenger, follower, mark, _ = second.figures.values()
    assert (avenger.state, mark.state) == (Is.HUMBLED if humbled else Is.FINE, Is.FINE)
    if humbled:
        with refused():
            second.motivate([follower], [4])
        assert rematch(second).figures[0].state == Is.FINE


def test_one_who_starts_humbled_need_only_be_felled_for_revenge():
    second = rematch(lost_feud(), settings=REVENGE, attacker=1)
    mark, avenger = second.figures[0], second.figures[SEAT]
    for _ in range(5):
        beat(avenger, mark, 3, Effect.WOUND)
    assert standing(second) == (Ending.OBJECTIVE, 1)


@pytest.mark.parametrize(("outcome", "grateful"), [("fails", 0), ("kills", None), ("wins", None)])
def test_a_celebrity_who_was_saved_spares_the_gang_its_first_turnover(outcome, grateful):
    ours, crook = [extra(x=20, y=8 * i) for i in range(3)], tagged(extra(x=-TOUCH), "criminal")
    scene, star = visit("celebrity", ours, [crook, onlooker()], picks=[YES])
    (kill if outcome == "kills" else knock_out)(crook, star)
    if outcome == "wins":
        crook.act(TAKE, *[move(-50)] * 5, actions=6)
    elif outcome == "fails":
        scene.time_out()
    second = rematch(scene)
    assert [second.figures[i].activate([2, 2]) for i in (0, 1)] == [grateful == 0, False]
    second.next_turn()
    assert not second.figures[SEAT].activate([2, 2])


def blade_in_the_paddy(attacker=0, fate=None):
    """The swordsman is of the first gang, which loses on time if it is the attacker."""
    swordsman, rival = hero("Signature Weapon", wounds=3), hero(x=TOUCH)
    paddy = thing(Feature.PADDY_FIELD, -15, size=(30, 30))
    settings = {"plot": "discover-a-secret"}
    ours, theirs = [swordsman, extra(y=30), extra(y=-30)], [rival, onlooker()]
    scene = Scene(ours, theirs, [paddy], attacker=attacker, settings=settings)
    beat(rival, swordsman, 1, Effect.DISARM)
    if fate:
        picks = [Effect.WOUND] * 3
        rival.act(strike(swordsman, 1), actions=2, dice=[6, 1, *[6] * 6], picks=picks)
    scene.time_out()
    return scene


@pytest.mark.parametrize(
    ("attacker", "fate", "armed", "level"),
    [(0, None, False, 3), (1, None, True, 5), (0, Is.KILLED, True, 4)],
    ids=["he loses", "he wins", "he is replaced"],
)
def test_a_survivor_who_loses_his_signature_weapon_costs_a_chi_level(attacker, fate, armed, level):
    second = rematch(blade_in_the_paddy(attacker, fate))
    assert (Weapon.SIGNATURE_WEAPON in second.figures[0].weapons) == armed
    assert chi_levels(second)[0] == level


@pytest.mark.parametrize("wins", [True, False])
def test_taking_something_wins_both_back(wins):
    second = rematch(blade_in_the_paddy(), settings={"plot": "take-something", "object": "heavy"})
    if wins:
        thief, rival = second.figures[0], second.figures[SEAT]
        rival.act(move(20), dice=[1, 6])
        thief.act(TAKE, *[move(-50)] * 5, actions=6)
    else:
        second.time_out()
    third = rematch(second)
    assert (Weapon.SIGNATURE_WEAPON in third.figures[0].weapons) == wins
    assert chi_levels(third)[0] == (5 if wins else 3)


@pytest.mark.parametrize("draw", range(6))
def test_the_gang_goes_after_its_weapon_when_the_plot_is_open(draw):
    first = blade_in_the_paddy()
    first.finish()
    verdict.bequeath(first.battle)
    table = Table([hero("Signature Weapon")], [hero()], settings={"plot": "random"}, deployed=False)
    table.battle.legacies[:] = first.battle.legacies
    verdict.inherit(table.battle, True)
    with table.script(), mock.patch("sim.games.kungfu.rules.drawing.below") as below:
        below.side_effect = [draw] + [0] * 7
        opening.choose_attacker(table.battle)
        draw_scenario(table.battle)
    assert (table.attacker, table.battle.scene.plot) == (0, Plot.TAKE_SOMETHING)
