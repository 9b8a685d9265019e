"""The skills of nerve, feeling and luck. A test's name begins with its skill."""

import pytest

from sim.games.streetfight.ai import calls
from sim.games.streetfight.rules import nerve, setting_up
from sim.games.streetfight.rules.throws import throw
from sim.games.streetfight.terms import Action, Throw, Wound
from tests.streetfight.options.aids import (
    BLANK,
    CHEST,
    GRAZE,
    HEAD,
    MISS,
    ONE_HIT,
    brawl,
    duel,
    fights_with,
    fires_with,
    harm,
    holds_nerve_on,
    hurt,
    idle,
    knock_out,
    move,
    put_in,
    shoot,
    skilled,
)
from tests.streetfight.stage import Scene, man

doubled = pytest.mark.parametrize("times", [1, 2])


def nerve_gains(skill, times, dice):
    scene = duel(skilled(f"{times}x {skill}"), settings={"classes.ganger.nerve": 8})
    return holds_nerve_on(scene, 8 + times * dice)


def is_fearless(skill):
    scene = duel(skilled(skill, "Yellow"), skilled("Very Terrifying"), {"a.feels": "fear"})
    hurt(scene, scene.a[0], Wound.GRAZE)
    scene.a[0].immobile = True  # so that a Psycho stands and fires
    return fires_with(scene, 3)


def faces(scene, dice, count=3):
    """What is left of one throw for firing."""
    scene.run(throw, scene.a[0], Throw.FIRING, count, 6, dice=dice)
    return list(scene.battle.faces[:count])


def led(times=1):
    """A Boss, a friend six inches off, and one further."""
    own = [man(skills=[f"{times}x Boss"]), man(at=(16, 10)), man(at=(3.9, 10))]
    return Scene(own, [man(at=(10, 13))])


@doubled
def test_boss_steadies_his_side(times):
    scene = led(times)
    for character, dice in zip(scene.a + scene.b, (7, 7, 4 + times, 4), strict=True):
        assert holds_nerve_on(scene, dice, character)


@doubled
def test_boss_shakes_his_side_once_he_has_broken(times):
    scene = led(times)
    scene.run(nerve.test, scene.a[0], dice=[5] * 7)
    assert holds_nerve_on(scene, 1, scene.a[1]) and holds_nerve_on(scene, 1, scene.a[2])


@pytest.mark.parametrize("state", ["out", "knocked_out"])
def test_boss_is_no_help_when_he_is_out(state):
    scene = led()
    put_in(scene, scene.a[0], state)
    assert holds_nerve_on(scene, 4, scene.a[1])


def test_boss_does_not_add_to_another():
    own = [man(skills=["Boss"]), man(at=(12, 10), skills=["Boss"])]
    assert holds_nerve_on(Scene(own, [man(at=(10, 20))]), 7)


def charms_last(decide, skill, times):
    decide(calls, "charms_his_own", True)
    scene = duel(skilled(f"{times}x {skill}"))
    thrown = [faces(scene, [1, 2, 3, 4, 5, 6]) for _ in range(times)] + [faces(scene, [1, 2, 3])]
    setting_up.muster(scene.battle)
    thrown.append(faces(scene, [1, 2, 3, 4, 5, 6]))
    return thrown == [[4, 5, 6]] * times + [[1, 2, 3], [4, 5, 6]]


@doubled
def test_charmed_throws_a_batch_again_once_a_fight(decide, times):
    assert charms_last(decide, "Charmed", times)


def test_charmed_makes_an_enemy_throw_again(decide):
    decide(calls, "charms_an_effect", True)
    scene = duel(b=skilled("Charmed"))
    shoot(scene, [6, 6, BLANK, HEAD, 6, 1, CHEST, 2])
    assert harm(scene) == "flesh chest"


@doubled
def test_cursed_loses_a_lone_success_once_a_fight(times):
    scene = duel(skilled(f"{times}x Cursed"))
    assert faces(scene, [5, 2, 3]) == [5, 2, 3]
    assert faces(scene, [6, 6, 3]) == [6, 6, 3]
    for _ in range(times):
        assert faces(scene, [2, 6, 3, 1]) == [2, 1, 3]
    assert faces(scene, [2, 6, 3]) == [2, 6, 3]


def test_cursed_is_kept_from_waking():
    scene = duel(skilled("Cursed"))
    knock_out(scene, scene.a[0])
    idle(scene, [5])
    idle(scene, [6, 3])
    assert harm(scene, scene.a[0]) == "out"


@pytest.mark.parametrize(
    ("times", "dice", "left"),
    [
        (1, [3, 1, 6, 2], [3, 2, 6]),
        (1, [6, 6, 6], [6, 6, 6]),
        (2, [3, 1, 4, 1, 6], [6, 1, 4]),
        (2, [6, 1, 6, 1], [6, 1, 6]),
    ],
)
def test_lucky_throws_his_worst_die_again_in_every_batch(times, dice, left):
    scene = duel(skilled(f"{times}x Lucky"))
    assert [faces(scene, dice), faces(scene, dice)] == [left, left]


def test_lucky_works_on_moves_and_on_the_effect_of_his_hits():
    scene = duel(skilled("Lucky"))
    shoot(scene, [*MISS, 6, HEAD, 1, 3])
    assert harm(scene) == "flesh head"
    assert move(scene, [1, 1, 1, 6]) == 8


@doubled
def test_nerves_of_steel_has_a_nerve_die_and_no_fear(times):
    assert nerve_gains("Nerves of Steel", times, 1) and is_fearless("Nerves of Steel")


@doubled
def test_psycho_has_true_grit(times):
    assert nerve_gains("Psycho", times, 3) and is_fearless("Psycho")


def test_sidewalk_demon_has_no_fear():
    assert is_fearless("Sidewalk Demon")


@doubled
def test_terrifying_is_feared(times):
    foe = skilled(f"{times}x Terrifying")
    assert fires_with(duel(b=foe), 3 - times)
    assert fights_with(brawl(b=foe), 3 - times, 4)


def test_terrifying_is_feared_by_friends_but_does_not_shake_them():
    scene = Scene([man(), man(at=(10, 15), skills=["Terrifying"])], [man(at=(30, 10))])
    scene.turn(scene.a[0], Action.FIRE, scene.a[1], [BLANK] * 2)
    assert scene.thrown(Throw.FIRING) == [2] and holds_nerve_on(scene, 4)


@doubled
def test_terrifying_costs_a_nerve_die_while_he_stands_and_two_cost_no_more(times):
    foes = [man(at=(x, 30), skills=[f"{times}x Terrifying"]) for x in (10, 20)]
    scene = Scene([man()], foes)
    assert holds_nerve_on(scene, 4 - times)
    for foe in scene.b:
        knock_out(scene, foe)
    assert holds_nerve_on(scene, 5)  # with the die for being ahead


@doubled
def test_true_grit_has_three_nerve_dice_and_no_fear(times):
    assert nerve_gains("True Grit", times, 3) and is_fearless("True Grit")


def test_vengeful_hates_one_who_fires_and_misses():
    scene = duel(skilled("Vengeful"))
    assert idle(scene) == Action.UNSPENT
    shoot(scene, MISS, back=True)
    assert idle(scene, [BLANK] * 4) == Action.FIRE


def test_vengeful_hates_an_attacker_in_time_to_defend():
    assert fights_with(brawl(b=skilled("Vengeful")), 3, 5)


@doubled
def test_white_knight_is_charmed(decide, times):
    assert charms_last(decide, "White Knight", times)


def test_white_knight_never_breaks_and_has_no_fear():
    scene = duel(skilled("White Knight", rank="Plug"), settings={"nerve": True})
    for _ in range(4):
        hurt(scene, scene.a[0])
    assert not scene.battle.lost_nerve and is_fearless("White Knight")


@doubled
def test_wuss_loses_two_nerve_dice(times):
    assert nerve_gains("Wuss", times, -2)


@doubled
def test_yellow_loses_three_nerve_dice(times):
    assert nerve_gains("Yellow", times, -3)


@pytest.mark.parametrize(
    ("shot", "dice"), [(MISS, 3), (ONE_HIT + GRAZE, 2), ([*ONE_HIT, CHEST, 2], 2)]
)
def test_yellow_fears_one_who_touches_him(shot, dice):
    scene = duel(skilled("Yellow"))
    shoot(scene, shot, back=True)
    scene.battle.must_recover = 0
    assert fires_with(scene, dice)
