"""The fixed rulings on Thugs that the tests of blows and assaults do not reach."""

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Action, Choice, Event, Option
from sim.games.fight.thugs.terms import Note
from tests.fight.thugs.scuffle import Scuffle, fighter, move, thug

PLAIN_SAVE = 5 - 1  # against a d6
THRASHING = {"thug_thrashing": 2}


def having(*elements, groups=1, at=1, **keys):
    hero = fighter(move(*elements), **keys)
    return Scuffle(hero, *[thug()] * groups, at=at, control=3)


def test_accuracy_for_damage_is_added_damage():
    for trade, save in [(0, 5), (1, 5 - 1)]:  # Ki 1 makes it a d4
        fight = having("Ranged", "Accuracy for Damage", skills={"ki": 1})
        fight.cue(Choice.ORDER, Action.USE, 0, fight.rows.index("X") + 1, 0, 0, 0, trade)
        assert fight.act(6, 1).saves == [save]


@pytest.mark.parametrize(("check", "save"), [(5, PLAIN_SAVE - 1), (4, PLAIN_SAVE)])
def test_a_bounce_is_added_damage_if_its_check_is_passed(check, save):
    fight = having("Knocks Down", "Bounce", skills={"tactics": 3})
    assert fight.use("X").act(6, check, 10).saves == [save]


@pytest.mark.parametrize(("elapsed", "save"), [(0, PLAIN_SAVE), (6, PLAIN_SAVE - 1)])
def test_a_wind_up_is_added_damage_once_it_has_stored_any(elapsed, save):
    fight = having("Wind Up").use("X", options=1 << Option.DELAY).act()
    fight.bout.elapsed, fight.me.control = elapsed, 1
    assert fight.use("X").act(6, 1).saves == [save]


def test_powerless_is_added_damage():
    fight = having("Set Up", "Powerless").use("X").act()
    fight.bout.turn += 2
    assert fight.use("X").act(1).saves == [PLAIN_SAVE - 1]  # Set Up makes it a sure hit


def test_multi_hit_and_the_damage_bonus_are_not_added_damage():
    fight = having("2x Multi Hit", power_level=3, bonuses={"damage": 2})
    assert fight.me.sheet.styles[0].damage_bonus == 2
    assert fight.use("X").act(6, 1).saves == [PLAIN_SAVE]


@pytest.mark.parametrize(("face", "save"), [(5, 5 - 2), (4, 5 - 1)])
def test_a_breakthrough_takes_half_as_much_off_the_life_save(face, save):
    finisher = {**move("2x Breakthrough", level=5), "super": True}  # a d8, which takes off 2
    fight = Scuffle(fighter(finisher, power_level=3), thug(defense=5), control=5)
    fight.me.energy = 10
    assert fight.use("X").act(face, 10).saves == [save]


def test_an_entangled_fighter_keeps_his_extra_actions():
    fight = Scuffle(fighter(skills=THRASHING), thug("Entangle"))
    fight.advance().turn(1, 6, 4, 6, 1, 1)
    assert [control for *_, control in fight.logged(Note.ACTS)] == [3, 3]


def test_an_entangled_group_loses_a_die_size_and_not_its_action():
    fight = Scuffle(fighter(move("Entangle")), thug(initiative="d8"))
    assert fight.use("X").advance().turn(6, 3, 1, 6, 1, 6, 2, 1).me.life == 30 - 2
    assert fight.turn(6, 1, 1, 1).logged(Event.INITIATIVE)[1][1] == 3  # a d6


def test_a_groups_priority_beats_his():
    fight = Scuffle(fighter(move("Priority")), thug("Priority", count=1))
    fight.advance().use("X").turn(4, 3, 4, 6, 2, 6, 10)
    assert (fight.me.life, fight.left()) == (30 - 2, 0)


def test_a_holder_takes_all_his_actions_after_the_last_group():
    fight = Scuffle(fighter(skills=THRASHING), thug(), thug()).order(Action.HOLD)
    entries = fight.turn(6, 4, 3, 1, 1).bout.log.entries[: fight.bout.log.length]
    actions = [x.kind for x in entries if x.kind in (Note.ACTS, Note.THUGS_ACT)]
    assert actions == [Note.ACTS, *[Note.THUGS_ACT] * 2, *[Note.ACTS] * 3]


@pytest.mark.parametrize(("evasion", "total"), [(1, 4), (5, 5)])
def test_the_higher_of_agility_and_evasion_serves_for_a_response(evasion, total):
    skills = {"agility": 4, "evasion": evasion}
    fight = having("Sidestep Counter", skills=skills, qualities=["Sidestep"])
    assert fight.defend(Guard.SIDESTEP_COUNTER, row="X").suffer(1, 1).totals[0] == total


def test_only_the_group_that_rolled_a_blitz_attacks():
    blitzing, calm = thug(count=2, threat_level=16), thug(count=2, threat_level=1)
    fight = Scuffle(fighter(), blitzing, calm, thugs__events=True).end(1, 4, 1)
    assert (len(fight.totals), fight.me.life) == (1, 30 - 4)


def test_an_area_effect_spares_a_group_that_is_out_of_its_reach():
    fight = having("Area Effect (Strength)", groups=2, at=3).order(Action.MOVE, 2, slot=0).act()
    assert fight.use("X", slot=0).act(6, 10).saves == [PLAIN_SAVE]


def test_a_ranged_area_effect_reaches_only_the_group_that_it_was_aimed_at():
    fight = having("Ranged", "Area Effect (Ki)", groups=2, skills={"ki": 1})
    fight.use("X", slot=1).act(6, 10)
    assert (fight.left(0), fight.left(1)) == (5, 4)


def test_a_bomb_reaches_only_the_group_that_it_was_aimed_at():
    fight = having("Bomb", "Self-Invulnerability", groups=2, skills={"ki": 1})
    fight.use("X", slot=1).act(1)
    fight.bout.elapsed += 1
    fight.turn(6, 10, 6, 1, 1, 1, 1)
    assert (fight.left(0), fight.left(1)) == (5, 4)


def test_a_fighters_gradual_effect_does_nothing():
    fight = having("Gradual Effect").use("X").act(6, 1)
    assert fight.saves == [PLAIN_SAVE]
    assert [fight.turn(6, 1, 1, 1).left() for _ in range(3)] == [5] * 3


def test_modify_super_energy_does_nothing():
    finisher = {**move(name="Super", level=5), "super": True}
    hero = fighter(move("Taunt", "Modify Super Energy (Gain)"), finisher, power_level=3)
    assert Scuffle(hero, thug()).use("X").turn(6, 3, 1, 6, 1).me.energy == 1  # as for any attack


def test_thugs_never_find_a_style_weakness():
    fight = Scuffle(fighter(weaknesses=["Style Weakness"]), thug(defense=5))
    assert fight.advance().turn(1, 1, 4, 6, 3, 1).me.life == 30 - 3
