"""Modifiers, ties and Free Hacks ("Hand-to-Hand Combat", "Leaving Hand-to-Hand Combat")."""

import pytest

from sim.games.kungfu.terms import Effect, Terrain
from tests.kungfu.stage import (
    BASE,
    SHORT,
    TOUCH,
    Is,
    at,
    bruiser,
    by,
    extra,
    face_off,
    hero,
    move,
    piece,
    prop,
    refused,
    strike,
    wall,
)

SCREEN = piece(Terrain.BUILDING, (3, 6), (-3, 3))


@pytest.mark.parametrize(("dice", "margin"), [([3, 3], 2), ([6, 1], 7), ([1, 6], -3)])
def test_each_side_adds_its_c_to_a_die(dice, margin):
    attacker, target = face_off(hero(), extra())
    attacker.act(strike(target), dice=dice, picks=[Effect.NONE])
    assert attacker.table.margins == [margin]


def test_a_defender_who_wins_chooses_the_effects():
    attacker, target = face_off(hero(), hero())
    attacker.act(strike(target), dice=by(-3), picks=[Effect.WOUND])
    assert (attacker.c, target.c) == (3, 4)


def test_in_a_tie_each_picks_one_point_and_the_attacker_picks_last():
    attacker, target = face_off(hero(), hero())
    attacker.act(strike(target), dice=by(0), picks=[Effect.DISTRACT, Effect.RECOIL_SHORT])
    assert (attacker.state, target.place) == (Is.DISTRACTED, at(TOUCH + SHORT))


def test_a_tie_buys_nothing_dearer():
    attacker, target = face_off(hero(), hero())
    with refused():
        attacker.act(strike(target), dice=by(0), picks=[Effect.KNOCK_DOWN])


@pytest.mark.parametrize(
    ("figure", "effort"), [(extra, 1), (bruiser, 1), *((hero, effort) for effort in range(1, 6))]
)
def test_a_powerful_attack_adds_one_for_each_extra_action(figure, effort):
    attacker, target = face_off(figure(), figure())
    attacker.act(strike(target, effort), actions=1 + effort, dice=[3, 3], picks=[Effect.NONE])
    assert attacker.table.margins == [effort]


@pytest.mark.parametrize(
    ("ours", "theirs", "lead"),
    [
        (Is.FINE, Is.KNOCKED_DOWN, 2),
        (Is.KNOCKED_DOWN, Is.FINE, -2),
        (Is.KNOCKED_DOWN, Is.KNOCKED_DOWN, 0),
        (Is.FINE, Is.TRANSFIXED, 2),
        (Is.FINE, Is.HANDCUFFED, 2),
        (Is.FINE, Is.BLINDED, 2),
        (Is.FINE, Is.STUNNED | Is.DISTRACTED | Is.LIMPING | Is.SITTING_DUCK, 0),
    ],
)
def test_modifiers_for_conditions(ours, theirs, lead):
    attacker, target = face_off(hero(state=ours), hero(state=theirs))
    assert attacker.lead(strike(target)) == lead


@pytest.mark.parametrize(
    ("state", "picks", "c"),
    [(Is.KNOCKED_DOWN, [Effect.WOUND], 3), (Is.TRANSFIXED, [], 4), (Is.HANDCUFFED, [], 4)],
)
def test_the_fallen_fight_back_but_the_helpless_do_not(state, picks, c):
    attacker, target = face_off(hero(), hero(state=state))
    attacker.act(strike(target), dice=by(-5), picks=picks)
    assert attacker.c == c


@pytest.mark.parametrize(
    ("ally", "foe", "state", "bonus"),
    [
        (extra, extra, Is.FINE, 1),
        (extra, extra, Is.KNOCKED_DOWN, 0),
        (extra, bruiser, Is.FINE, 1),
        (extra, hero, Is.FINE, 0),
        (hero, hero, Is.FINE, 1),
    ],
)
def test_outnumbering_in_attack_and_in_defence(ally, foe, state, bonus):
    one, other = face_off(extra(), foe(c=2), friends=[ally(x=2 * TOUCH, state=state)])
    assert one.lead(strike(other)) == bonus
    assert other.lead(strike(one)) == -bonus


def test_outnumbering_is_one_point_whatever_the_odds():
    mob = [extra(x=2 * TOUCH), extra(x=TOUCH, y=TOUCH), extra(x=TOUCH, y=-TOUCH)]
    one, other = face_off(extra(), extra(), friends=mob)
    assert one.lead(strike(other)) == 1


def test_an_even_fray_gives_no_bonus_until_someone_drops():
    ally, second = extra(x=2 * TOUCH), extra(x=3 * TOUCH)
    one, other = face_off(extra(), extra(), friends=[ally], foes=[second])
    assert one.lead(strike(other)) == 0
    ally.act(strike(second), dice=by(2), picks=[Effect.KNOCK_DOWN])
    assert one.lead(strike(other)) == 1


@pytest.mark.parametrize(("terrain", "bonus"), [([], 0), ([SCREEN], 1)])
def test_an_ambusher_began_the_turn_unseen(terrain, bonus):
    ambusher, target = face_off(hero(), hero(), gap=8, terrain=terrain)
    ambusher.act(move(0, 7), move(10.5, 7), move(10.5), actions=3)
    assert ambusher.lead(strike(target)) == bonus
    assert ambusher.lead(strike(target)) == 0


def test_an_ambush_does_not_keep_until_the_next_turn():
    ambusher, target = face_off(hero(), hero(), gap=8, terrain=[SCREEN])
    ambusher.act(move(0, 7), move(10.5, 7), move(10.5), actions=3)
    ambusher.table.next_turn(2)
    assert ambusher.lead(strike(target)) == 0


def test_whoever_is_attacked_across_an_obstacle_defends_it():
    one, other = face_off(hero(), hero(), gap=1.02, terrain=[wall(BASE / 2 + 0.01)])
    assert one.lead(strike(other)) == other.lead(strike(one)) == -1


@pytest.mark.parametrize(("edge", "bonus"), [(1, 1), (10, 0)], ids=["above", "level"])
def test_fighting_from_higher_ground(edge, bonus):
    one, other = face_off(hero(), hero(), terrain=[piece(Terrain.HILL, (-10, edge))])
    assert one.lead(strike(other)) == bonus
    assert other.lead(strike(one)) == -bonus


def test_a_prop_as_a_weapon_helps_one_attack():
    one, other = face_off(hero(), hero(), terrain=[prop(-8)])
    one.act(strike(other), dice=by(1), picks=[Effect.PROP_WEAPON])
    assert other.lead(strike(one)) == 0
    assert [one.lead(strike(other)), one.lead(strike(other))] == [1, 0]


def test_modifiers_add_up():
    attacker, target = face_off(
        hero("Big", "Signature Weapon"),
        hero(state=Is.KNOCKED_DOWN),
        friends=[extra(x=2 * TOUCH)],
        chi=(1, 0),
    )
    # Size, weapon, a fallen foe, outnumbering, effort and Chi.
    assert attacker.lead(strike(target, 2), actions=3, picks=[1]) == 1 + 1 + 2 + 1 + 2 + 1


@pytest.mark.parametrize("margin", [0, -5])
def test_a_free_hack_that_does_not_win_does_nothing_to_either(margin):
    leaver, rival = face_off(hero(), hero())
    leaver.act(move(-10), dice=by(margin))
    assert (leaver.place, leaver.state, rival.state, rival.c) == (at(-10), Is.FINE, Is.FINE, 4)


@pytest.mark.parametrize(
    ("margin", "effect", "x"),
    [(3, Effect.WOUND, -10), (2, Effect.KNOCK_DOWN, 0), (1, Effect.GRAPPLE, 0)],
)
def test_the_loser_of_a_free_hack_leaves_unless_he_is_down_or_held(margin, effect, x):
    leaver, _ = face_off(hero(), hero())
    leaver.act(move(-10), dice=by(margin), picks=[effect])
    assert leaver.place == at(x)


def test_every_adjacent_enemy_hacks_with_the_outnumbering_bonus():
    second = extra(y=TOUCH)
    leaver, first = face_off(extra(), extra(), foes=[second])
    leaver.act(move(-10), dice=by(-3) * 2)
    assert set(leaver.table.attacks) == {(first, leaver), (second, leaver)}
    assert leaver.table.margins == [-2, -2]


@pytest.mark.parametrize("state", [Is.KNOCKED_DOWN, Is.TRANSFIXED, Is.HANDCUFFED])
def test_leaving_the_fallen_or_the_helpless_is_free(state):
    leaver, _ = face_off(extra(), hero(state=state))
    leaver.act(move(-10))
    assert leaver.place == at(-10)
