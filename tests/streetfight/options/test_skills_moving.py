"""The skills of moving and of fighting. A test's name begins with its skill."""

import pytest

from sim.games.streetfight.ai import calls, cards
from sim.games.streetfight.ai import orders as player
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.referee.orders import card_for
from sim.games.streetfight.terms import OWN_CARD, Action, Grip, Throw, Weapon
from tests.streetfight.options.aids import (
    BLANK,
    CHEST,
    MISS,
    armed,
    brawl,
    duel,
    fights_with,
    fires_with,
    harm,
    idle,
    move,
    put_in,
    shoot,
    skilled,
    strike,
)
from tests.streetfight.stage import Scene, man

doubled = pytest.mark.parametrize("times", [1, 2])
A_PLUGS_CARD = 1 << 1


def fighters_have(skill, times, attack, defence):
    """Whether it adds so many dice each time that it is had, to two Legends with long daggers."""
    each = armed("Long Dagger", rank="Street Legend", skills=[f"{times}x {skill}"])
    dice = 7 + times * attack, 7 + times * defence
    return fights_with(brawl(each, each), *dice, row=Weapon.LONG_DAGGER)


@doubled
def test_agile_fights_with_a_die(times):
    assert fighters_have("Agile", times, 1, 1)


@pytest.mark.parametrize(
    ("gun", "skills", "dice"),
    [("Pistol", [], 1), ("Pistol", ["Agile"], 2), ("Rifle", ["Agile"], 3)],
)
def test_agile_fires_on_the_move_without_penalty(gun, skills, dice):
    scene = duel(armed(gun, skills=skills), inches=12)
    move(scene, [2, 2, *[BLANK] * dice], action=Action.MOVE_AND_FIRE, to=(10, 20))
    assert scene.thrown(Throw.FIRING) == [dice]


@pytest.mark.parametrize(("skills", "facing"), [(["Agile"], -1), ([], 1)])
def test_agile_ends_a_move_facing_anywhere(decide, skills, facing):
    decide(player, "outlook", (0.0, 10.0))
    scene = duel(skilled(*skills))
    move(scene, [2, 2, 2])
    assert scene.a[0].facing_x == pytest.approx(facing)


def test_agile_fires_behind_him_after_a_move():
    scene = duel(skilled("Agile"), inches=4)
    move(scene, [2, 2, BLANK, BLANK], action=Action.MOVE_AND_FIRE, to=(10, 1))
    assert scene.thrown(Throw.FIRING) == [2]


@pytest.mark.parametrize("times", [0, 1, 2])
def test_agile_turns_a_corner(times):
    scene = duel(skilled(*["Agile"] * times), inches=20).piece("building", 14, 10, 4, 4)
    move(scene, [6, 6, 6], to=(17, 10))
    assert len(scene.events(Event.MOVED)) == 1 + times
    assert ((scene.a[0].x, scene.a[0].y) == pytest.approx((17, 10))) == (times == 2)


@doubled
def test_brawler_attacks_with_four_dice(times):
    assert fighters_have("Brawler", times, 4, 0)


@pytest.mark.parametrize(
    ("skills", "dice", "result"),
    [
        ([], [1, 1, 4], ""),
        (["Clumsy"], [1, 1, 4], "down"),
        (["Clumsy"], [1, 4, 4], ""),
        (["Very Clumsy"], [1, 4, 4], "down"),
        (["Clumsy", "Tough"], [1, 1, 4], ""),
    ],
)
def test_clumsy_trips(skills, dice, result):
    scene = duel(skilled(*skills))
    assert move(scene, dice) == (0 if result else sum(dice))
    assert harm(scene, scene.a[0]) == result


@doubled
def test_knifeman_fights_with_four_dice_if_he_has_a_blade(times):
    assert fighters_have("Knifeman", times, 4, 4)
    each = armed("Club", skills=[f"{times}x Knifeman"])
    assert fights_with(brawl(each, each), 5, 3, row=Weapon.CLUB)


@pytest.mark.parametrize(
    ("weapon", "times", "dice", "result"),
    [
        ("Knife", 1, [1, CHEST, 3], "flesh chest"),
        ("Cleaver", 1, [2, CHEST], "flesh chest"),
        ("Cleaver", 1, [3, CHEST, 1], "serious chest"),
        ("Cleaver", 2, [2, CHEST, 1], "serious chest"),
    ],
)
def test_knifeman_adds_to_the_fighting_charts_effect(weapon, times, dice, result):
    scene = brawl(armed(weapon, skills=[f"{times}x Knifeman"]))
    strike(scene, [6, *[BLANK] * (3 + 4 * times + 4), *dice], Weapon[weapon.upper()])
    assert harm(scene) == result


@pytest.mark.parametrize(("times", "inches", "dice"), [(1, 2, 3), (1, 6, 4), (2, 6, 4)])
def test_knifeman_throws_his_knife_away(times, inches, dice):
    scene = duel(armed("Knife", skills=[f"{times}x Knifeman"]), inches=inches)
    assert shoot(scene, [6, *[1] * (dice - 1), CHEST, 3], Grip.THROWN) == [dice]
    assert (harm(scene), scene.a[0].weapon) == ("flesh chest", Weapon.FIST)
    assert not scene.battle.gunplay


@pytest.mark.parametrize(
    ("weapon", "skills", "inches"),
    [("Knife", ["Knifeman"], 6.1), ("Knife", [], 5), ("Cleaver", ["Knifeman"], 5)],
)
def test_knifeman_alone_throws_only_a_knife_and_not_far(weapon, skills, inches):
    with pytest.raises(ValueError, match="illegal"):
        shoot(duel(armed(weapon, skills=skills), inches=inches), [], Grip.THROWN)


@doubled
def test_psycho_is_a_brawler(times):
    assert fighters_have("Psycho", times, 4, 0)


@doubled
def test_runt_loses_three_dice(times):
    assert fighters_have("Runt", times, -3, -3)


@doubled
def test_slow_loses_a_movement_die(times):
    assert move(duel(skilled(f"{times}x Slow")), [4] * (3 - times)) == 4 * (3 - times)


def test_slow_cannot_use_an_action_card():
    scene = Scene([man(skills=["Slow"]), man(at=(5, 5))], [man(at=(10, 15))])
    scene.battle.sides[0].hand = A_PLUGS_CARD
    assert [card_for(scene.battle, x, OWN_CARD, False) for x in scene.a] == [OWN_CARD, 1]


@doubled
def test_strong_fights_with_three_dice(times):
    assert fighters_have("Strong", times, 3, 3)


@doubled
def test_swift_fights_with_a_die(times):
    assert fighters_have("Swift", times, 1, 1)


@pytest.mark.parametrize(("times", "hurries", "dice"), [(1, False, 3), (1, True, 4), (2, True, 5)])
def test_swift_may_add_a_movement_die(decide, times, hurries, dice):
    decide(calls, "hurries", hurries)
    assert move(duel(skilled(f"{times}x Swift")), [4] * dice) == 4 * dice


def runner(times=1):
    scene = duel(b=skilled(f"{times}x Swift"))
    assert fires_with(scene, 3)
    move(scene, [2, 2, 2], scene.b[0], to=(12, 15))
    return scene


@doubled
def test_swift_is_harder_to_hit_until_his_next_turn(times):
    scene = runner(times)
    assert fires_with(scene, 3 - times)
    move(scene, [], scene.b[0], Action.REPOSITION, to=(11, 15))
    assert fires_with(scene, 3)


def test_swift_counts_against_one_who_cuts_in_before_he_acts(decide, monkeypatch):
    def choose(battle, character, order):
        order.action, order.target = Action.FIRE, scene.b[0].id

    scene = runner()
    scene.battle.sides[0].hand = A_PLUGS_CARD
    decide(cards, "interrupter", [scene.a[0].id])
    monkeypatch.setattr(player, "choose", choose)
    idle(scene, [BLANK] * 2, scene.b[0])
    assert scene.thrown(Throw.FIRING) == [2]


@pytest.mark.parametrize(
    ("times", "dice", "recovers"),
    [(1, [3], False), (1, [4], True), (2, [4, 3], False), (2, [4, 4], True)],
)
def test_wuss_recovers_half_the_time(times, dice, recovers):
    scene = duel(skilled(f"{times}x Wuss"))
    put_in(scene, scene.a[0], "must_recover")
    assert idle(scene, dice) == Action.RECOVER
    assert scene.is_in(scene.a[0], "must_recover") != recovers


@pytest.mark.parametrize(("skills", "inches"), [([], 2), (["Wuss"], 12)])
def test_wuss_moves_like_a_plug(skills, inches):
    scene = duel(skilled(*skills))
    shoot(scene, MISS)
    assert move(scene, [4, 4, 4], to=(12, 10)) == inches
    move(scene, [1, 1, 4])
    assert scene.is_in(scene.a[0], "knocked_down") == bool(skills)
