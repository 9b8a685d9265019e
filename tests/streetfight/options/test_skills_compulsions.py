"""The skills that take a turn from its player. A test's name begins with its skill."""

import pytest

from sim.games.streetfight.ai import cards
from sim.games.streetfight.ai import orders as player
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.rules import actions, setting_up
from sim.games.streetfight.terms import NOBODY, Action, Throw
from tests.streetfight.options.aids import (
    BLANK,
    CHEST,
    HEAD,
    MISS,
    ONE_HIT,
    armed,
    brawl,
    duel,
    fights_with,
    fires_with,
    harm,
    holds_nerve_on,
    idle,
    move,
    put_in,
    shoot,
    skilled,
)
from tests.streetfight.stage import Scene, man

DRUNK, DUMBASS, PSYCHO = skilled("Drunk"), skilled("Dumbass"), skilled("Psycho")
NORTH, SOUTH = (0.0, 1.0), (0.0, -1.0)


def fired_at(scene):
    return [event.whom for event in scene.events(Event.SHOT)]


def cut_in(scene, decide, monkeypatch):
    """Side b's man fires at side a's, as soon as that one has declared an order."""

    def choose(battle, character, order):
        order.action, order.target = Action.FIRE, scene.a[0].id

    scene.battle.sides[1].hand = 1 << 1
    decide(cards, "interrupter", [scene.b[0].id, NOBODY])
    monkeypatch.setattr(player, "choose", choose)


@pytest.mark.parametrize("face", [3, 6])
def test_drunk_is_usually_steady(face):
    assert shoot(duel(DRUNK), [face, *MISS]) == [3]


def test_drunk_turns_psycho_until_the_dice_say_otherwise():
    scene = duel(DRUNK, inches=20)
    assert idle(scene, [2, 1, 2, 2, *MISS]) == Action.MOVE_AND_FIRE
    assert holds_nerve_on(scene, 7)
    assert idle(scene, [3, 2, 2, *MISS]) == Action.MOVE_AND_FIRE
    assert idle(scene, [1, 6]) == Action.UNSPENT
    assert holds_nerve_on(scene, 4)


def test_drunk_starts_the_next_fight_steady():
    scene = duel(DRUNK, inches=20)
    idle(scene, [2, 1, 2, 2, *MISS])
    setting_up.muster(scene.battle)
    assert (scene.a[0].drink, scene.a[0].skills) == (0, scene.a[0].sheet.skills)


@pytest.mark.parametrize(("way", "shots"), [(NORTH, 1), (SOUTH, 0)])
def test_drunk_staggers_and_fires_at_an_enemy_whom_he_comes_to_face(decide, way, shots):
    decide(actions, "direction", way)
    scene = Scene([man(**DRUNK), man(at=(10, 5))], [man(at=(10, 19))])
    assert idle(scene, [1, 2, 4, *[BLANK] * 2 * shots]) == Action.STAGGER
    assert (scene.a[0].y, scene.a[0].facing_y) == (14, way[1])
    assert fired_at(scene) == [scene.b[0].id] * shots


@pytest.mark.parametrize(("pick", "side"), [(1, "a"), (2, "b")])
def test_drunk_staggers_and_fires_at_anyone(decide, pick, side):
    decide(actions, "direction", NORTH)
    scene = Scene([man(**DRUNK), man(at=(12, 18))], [man(at=(10, 19))])
    idle(scene, [1, 3, 4, pick, BLANK, BLANK])
    assert fired_at(scene) == [getattr(scene, side)[-1].id]


def test_drunk_picks_only_among_those_in_range(decide):
    decide(actions, "direction", NORTH)
    scene = Scene([man(at=(10, 2), **DRUNK), man(at=(14, 34))], [man(at=(10, 11))])
    idle(scene, [1, 3, 4, 1, BLANK, BLANK])
    assert fired_at(scene) == [scene.b[0].id]


def test_drunk_passes_out_though_he_is_tough_and_wakes_on_a_six():
    scene = duel(skilled("Drunk", "Tough"))
    idle(scene, [1, 4])
    assert harm(scene, scene.a[0]) == "out"
    assert idle(scene, [6]) == Action.COME_ROUND
    assert shoot(scene, [3, *MISS]) == [3]


def test_drunk_loses_two_dice_to_nausea():
    scene = duel(DRUNK)
    assert shoot(scene, [1, 5, BLANK]) == [1]
    assert holds_nerve_on(scene, 2)
    assert move(scene, [3, 4]) == 4
    assert fights_with(brawl(DRUNK), 1, 4, first=[1, 5])


def test_drunk_throws_no_more_once_sober():
    scene = duel(DRUNK)
    idle(scene, [2, 6])
    assert fires_with(scene, 3)


def test_drunk_and_dumbass_throw_once_in_a_turn_that_is_chosen_twice(decide, monkeypatch):
    scene = duel(skilled("Drunk", "Dumbass"), settings={"rulings.interrupted_choose_again": True})
    cut_in(scene, decide, monkeypatch)
    idle(scene, [3, 4, *ONE_HIT, CHEST, 2])
    assert scene.events(Event.ORDER)[-1].what == Action.RECOVER


@pytest.mark.parametrize(("face", "shots"), [(1, []), (2, []), (4, [3]), (6, [3])])
def test_dumbass_may_do_nothing(face, shots):
    scene = duel(DUMBASS)
    shoot(scene, [4, *MISS])
    assert shoot(scene, [face, *MISS * len(shots)]) == shots


def test_dumbass_repeats_a_shot_while_he_can():
    scene = duel(DUMBASS)
    shoot(scene, [4, *MISS])
    assert idle(scene, [3, 1, BLANK, BLANK]) == Action.FIRE
    assert idle(scene, [3]) == Action.UNSPENT


def test_dumbass_keeps_walking():
    scene = duel(DUMBASS)
    move(scene, [4, 2, 2, 2], to=(12, 10))
    assert idle(scene, [3, 3, 3, 3]) == Action.MOVE
    assert (scene.a[0].x, scene.a[0].y) == pytest.approx((21, 10))


def test_dumbass_may_fail_even_to_recover():
    scene = duel(DUMBASS)
    put_in(scene, scene.a[0], "must_recover")
    assert [idle(scene, [face]) for face in (2, 4)] == [Action.UNSPENT, Action.RECOVER]


def test_psycho_moves_the_whole_throw_and_fires():
    scene = duel(PSYCHO, inches=14)
    assert idle(scene, [4, 5, BLANK, BLANK]) == Action.MOVE_AND_FIRE
    assert (scene.a[0].y, scene.thrown(Throw.FIRING)) == (pytest.approx(19), [2])


def test_psycho_stops_at_contact_and_attacks_one_who_fears_him():
    scene = duel(PSYCHO)
    idle(scene, [6, 6, *[BLANK] * 7])
    assert scene.thrown(Throw.ATTACK) + scene.thrown(Throw.DEFENCE) == [6, 1]


def test_psycho_with_no_gun_makes_a_full_move():
    scene = duel(armed(skills=["Psycho"]), inches=20)
    assert idle(scene, [4, 4, 4]) == Action.MOVE
    assert scene.a[0].y == pytest.approx(22)


def test_psycho_is_feared_only_by_his_quarry(decide):
    scene = Scene([man(**PSYCHO)], [man(at=(10, 19)), man(at=(18, 14))])
    decide(player, "focus_of", scene.b[0].id)
    assert fires_with(scene, 2, back=True)
    idle(scene, [2, 2, BLANK, BLANK])
    assert fires_with(scene, 2, back=True)  # now at close range
    scene.turn(scene.b[1], Action.FIRE, scene.a[0], [BLANK] * 2)
    assert scene.thrown(Throw.FIRING) == [2]  # at medium range


def test_psycho_is_feared_by_a_quarry_who_cuts_in(decide, monkeypatch):
    scene = duel(PSYCHO)
    cut_in(scene, decide, monkeypatch)
    idle(scene, [6, BLANK, CHEST, 3])
    assert scene.thrown(Throw.FIRING) == [2]


def test_psycho_who_cannot_advance_still_obeys_his_hatred():
    scene = duel(skilled("Psycho", "Very Slow"), settings={"a.feels": "hate"})
    assert idle(scene, [BLANK] * 4) == Action.FIRE


@pytest.mark.parametrize(("times", "result"), [(1, "out of action"), (2, "flesh head")])
def test_psycho_is_tough(times, result):
    scene = duel(b=skilled(f"{times}x Psycho"))
    shoot(scene, [*ONE_HIT, HEAD, 6])
    assert harm(scene) == result


def test_psycho_does_not_fire_after_clambering():
    scene = duel(PSYCHO, inches=12).piece("light", 10, 13, 8, 0.25)
    assert idle(scene, [4, 4]) == Action.MOVE_AND_FIRE
    assert 13 < scene.a[0].y < 14 and fired_at(scene) == []
