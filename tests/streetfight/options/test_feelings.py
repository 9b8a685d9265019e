"""Hatred, fear, and the turmoil of both ("Hatred & Fear")."""

import pytest

from sim.games.streetfight.ai import shots
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.terms import Action, Grip, Throw, Wound
from tests.streetfight.options.aids import (
    BLANK,
    MISS,
    armed,
    brawl,
    duel,
    fights_with,
    fires_with,
    hurt,
    idle,
    move,
    shoot,
    skilled,
)
from tests.streetfight.stage import Scene, man

HATE, FEAR = {"a.feels": "hate"}, {"a.feels": "fear"}
OFF = {"hatred_and_fear": False}


def fired_at(scene):
    return [event.whom for event in scene.events(Event.SHOT)]


@pytest.mark.parametrize(("feels", "dice"), [("hate", 1), ("fear", -1)])
def test_a_feeling_is_a_die_in_shooting_attack_and_defence(feels, dice):
    both = {"a.feels": feels, "b.feels": feels}
    assert fires_with(duel(settings=both), 3 + dice)
    assert fights_with(brawl(settings=both), 3 + dice, 4 + dice)


def test_a_feeling_is_for_one_man():
    scene = Scene([man()], [man(at=(10, 15)), man(at=(10, 5))])
    scene.a[0].hates = scene.a[0].fears = scene.b[1].bit
    scene.a[0].extremes = scene.b[1].bit
    assert fires_with(scene, 3)


def test_the_setting_hatred_and_fear():
    scene = duel(skilled("Vengeful", "Yellow"), skilled("Terrifying"), HATE | OFF)
    shoot(scene, MISS, back=True)
    hurt(scene, scene.a[0])
    assert idle(scene) == Action.UNSPENT
    assert fires_with(scene, 3)
    assert not scene.a[0].hates | scene.a[0].fears


def test_he_must_fire_at_the_hated_man_and_not_a_nearer():
    scene = Scene([man()], [man(at=(8, 14)), man(at=(12, 18))])
    scene.a[0].hates, scene.a[0].facing_x, scene.a[0].facing_y = scene.b[1].bit, 0.0, 1.0
    assert idle(scene, MISS) == Action.FIRE
    assert fired_at(scene) == [scene.b[1].id]


@pytest.mark.parametrize(("part", "value"), [("facing_y", -1.0), ("empty", 1), ("clubbing", 1)])
def test_he_is_free_if_he_faces_away_or_cannot_fire(part, value):
    scene = duel(settings=HATE)
    scene.a[0][part] = value
    assert idle(scene) == Action.UNSPENT


def test_he_is_free_if_the_hated_man_is_out_of_range():
    assert idle(duel(settings=HATE, inches=25)) == Action.UNSPENT


def test_a_move_that_brings_the_hated_man_into_his_arc_settles_the_target(monkeypatch):
    def only_the_first(battle, firer, order, targets, *_):
        order.target = next(x.id for x in scene.b if x.bit & targets)
        return 1.0, False

    monkeypatch.setattr(shots, "weigh_shots", only_the_first)
    scene = Scene([man()], [man(at=(19, 12)), man(at=(19, 8))])
    scene.a[0].hates, scene.a[0].facing_x, scene.a[0].facing_y = scene.b[1].bit, -1.0, 0.0
    move(scene, [2, 2, *MISS], action=Action.MOVE_AND_FIRE)
    assert fired_at(scene) == [scene.b[1].id]


@pytest.mark.parametrize(("face", "fires"), [(1, True), (2, True), (3, False)])
def test_a_hated_friend_is_fired_at_on_a_1_or_2(face, fires):
    scene = Scene([man(), man(at=(12, 14))], [man(at=(10, 30))])
    scene.a[0].hates = scene.a[1].bit
    idle(scene, [face, *[BLANK] * 4 * fires])
    assert fired_at(scene) == [scene.a[1].id] * fires


def test_a_hated_friend_out_of_range_does_not_excuse_him():
    scene = Scene([man(), man(at=(14, 35))], [man(at=(10, 15))], HATE)
    scene.a[0].hates |= scene.a[1].bit
    idle(scene, [1, *[BLANK] * 4])
    assert fired_at(scene) == [scene.b[0].id]


@pytest.mark.parametrize("wound", [Wound.GRAZE, Wound.FLESH_WOUND])
@pytest.mark.parametrize(("face", "dice"), [(1, 2), (2, 3), (5, 3), (6, 4)])
def test_high_emotions(wound, face, dice):
    scene = duel(settings={"high_emotions": True})
    hurt(scene, scene.a[0], wound, dice=[face])
    assert fires_with(scene, dice)


@pytest.mark.parametrize(("on", "side"), [(False, "b"), (True, "a")])
def test_no_die_for_emotions_when_they_are_off_or_a_friend_did_it(on, side):
    scene = Scene([man(), man(at=(5, 5))], [man(at=(10, 15))], {"high_emotions": on})
    hurt(scene, scene.a[0], by=getattr(scene, side)[-1])
    assert not scene.thrown(Throw.FEELINGS)


def torn(inches, weapon="Rifle"):
    scene = duel(armed(weapon), armed("Rifle"), HATE, inches)
    scene.a[0].fears = scene.b[0].bit
    return scene


@pytest.mark.parametrize(("face", "dice"), [(3, 1), (4, 5)])
def test_firing_settles_a_turmoil_for_good_at_two_dice(face, dice):
    scene = duel({"rank": "Killer", "weapons": ["Rifle"]}, settings=HATE, inches=20)
    scene.a[0].fears = scene.b[0].bit
    assert shoot(scene, [face, *[BLANK] * dice]) == [dice]
    assert fires_with(scene, dice, grip=Grip.TWO_HANDED)


def test_being_fired_at_settles_a_turmoil():
    scene = torn(20)
    shoot(scene, [4, BLANK, BLANK], Grip.TWO_HANDED, back=True)
    assert fires_with(scene, 4)


@pytest.mark.parametrize(("inches", "settled"), [(18, True), (18.5, False)])
@pytest.mark.parametrize("mover", ["a", "b"])
def test_coming_within_twelve_inches_settles_a_turmoil(inches, settled, mover):
    scene = torn(inches, "Knife")
    character, goal = (scene.a[0], (10, 35)) if mover == "a" else (scene.b[0], (10, 1))
    move(scene, [2, 2, 2, *[4] * settled], character, to=goal)
    assert bool(scene.a[0].extremes) == settled


def test_a_turmoil_that_begins_close_is_settled_before_it_can_make_him_fire():
    assert idle(torn(8), [3]) == Action.UNSPENT


def test_a_settled_feeling_never_changes():
    scene = duel(skilled("Vengeful"), skilled("Terrifying"))
    shoot(scene, [1, *MISS], back=True)
    shoot(scene, MISS, back=True)
    assert fires_with(scene, 1)


def test_the_fearless_have_no_turmoil():
    assert fires_with(duel(skilled("True Grit"), skilled("Terrifying"), HATE), 4)


def test_a_drunk_who_turns_wild_loses_even_an_extreme_fear():
    scene = duel(skilled("Drunk"), settings=FEAR)
    scene.a[0].extremes, scene.a[0].immobile = scene.b[0].bit, True
    assert shoot(scene, [3, BLANK]) == [1]
    assert shoot(scene, [1, 1, *MISS]) == [3]
