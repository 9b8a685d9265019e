"""The course of an attack, clubbing, escaping, and firing into a fight ("Fighting")."""

import pytest

from sim.games.streetfight.ai import calls, fights
from sim.games.streetfight.board.sight import gap
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.referee.fighting import may_attack
from sim.games.streetfight.referee.firing import can_shoot, targets_of
from sim.games.streetfight.referee.orders import may_escape
from sim.games.streetfight.rules import flight
from sim.games.streetfight.rules.stray_shots import crowd_round
from sim.games.streetfight.terms import Action, Grip, Rapid, Weapon
from tests.streetfight.options.aids import (
    BLANK,
    CHEST,
    GRAZE,
    HEAD,
    LEFT_ARM,
    MISS,
    ONE_HIT,
    armed,
    brawl,
    card,
    fights_with,
    harm,
    idle,
    knock_out,
    shoot,
    skilled,
    strike,
)
from tests.streetfight.stage import Scene, man

PARRY = [*ONE_HIT, 6, 6, BLANK, BLANK]


def test_each_six_in_defence_cancels_a_hit():
    scene = brawl()
    strike(scene, [6, 6, 6, 6, 5, 5, 5, 4, CHEST, 4, LEFT_ARM])
    assert harm(scene) == "flesh chest, flesh left_arm"


def test_equal_sixes_do_nothing():
    scene = brawl()
    strike(scene, [*ONE_HIT, 6, *MISS])
    assert harm(scene) == harm(scene, scene.a[0]) == ""


@pytest.mark.parametrize(
    ("ruling", "turns"),
    [
        (True, [Action.RECOVER, Action.GET_UP]),
        (False, [Action.GET_UP]),
    ],
)
def test_a_better_defence_floors_the_attacker(ruling, turns):
    scene = brawl(settings={"rulings.parried_must_recover": ruling})
    strike(scene, PARRY)
    assert [idle(scene) for _ in turns] == turns
    assert harm(scene, scene.a[0]) == ""


def test_a_charge_that_falls_short_is_only_a_move():
    scene = brawl(inches=8)
    assert strike(scene, [2, 2, 2]) == []
    assert scene.a[0].y == pytest.approx(16)


def test_a_man_in_contact_cannot_use_the_firing_chart():
    with pytest.raises(ValueError, match="illegal"):
        shoot(brawl(armed("Pistol")), [])


def test_a_gun_leaves_no_fist():
    with pytest.raises(ValueError, match="illegal"):
        strike(brawl(armed("Pistol")), [])


@pytest.mark.parametrize("on", [True, False])
def test_the_setting_hand_to_hand(on):
    scene = brawl(settings={"hand_to_hand": on}, inches=5)
    assert may_attack(scene.battle, scene.a[0], scene.b[0]) == on


@pytest.mark.parametrize(
    ("skills", "feels", "may"),
    [
        ((), "nothing", False),
        (("Evil",), "nothing", True),
        ((), "hate", True),
    ],
)
def test_who_may_attack_the_senseless(skills, feels, may):
    scene = brawl(skilled(*skills), settings={"a.feels": feels})
    knock_out(scene, scene.b[0])
    assert may_attack(scene.battle, scene.a[0], scene.b[0]) == may


def test_every_die_hits_the_senseless():
    scene = brawl(skilled("Evil"))
    knock_out(scene, scene.b[0])
    strike(scene, [4, CHEST] * 5)
    assert scene.b[0].flesh_wounds == 5


@pytest.mark.parametrize(("empty", "dice", "result"), [(0, [], "dead"), (1, [6] * 4, "out")])
def test_a_loaded_gun_kills_the_senseless(empty, dice, result):
    scene = brawl(skilled("Evil", weapons=["Pistol"]))
    scene.a[0].empty = empty
    knock_out(scene, scene.b[0])
    strike(scene, dice, Weapon.PISTOL)
    assert harm(scene) == result


def test_clubbing_costs_both_their_next_shot_though_the_charge_fails(decide):
    decide(fights, "clubs_in_defence", True)
    scene = brawl(armed("Pistol"), armed("Rifle"), inches=12)
    strike(scene, [2, 2, 2], Weapon.CLUBBED_PISTOL)
    for character in scene.a + scene.b:
        assert not can_shoot(character)
        idle(scene, character=character)
        assert can_shoot(character)


@pytest.mark.parametrize(("clubs", "dice"), [(True, 3), (False, 2)])
def test_a_defender_clubs_only_if_he_said_so(decide, clubs, dice):
    decide(fights, "clubs_in_defence", clubs)
    assert fights_with(brawl(b=armed("Pistol")), 3, dice)


@pytest.mark.parametrize(("dice", "side"), [([*ONE_HIT, BLANK, *MISS], "a"), (PARRY, "b")])
def test_the_winner_may_escape_in_place_of_his_result(decide, dice, side):
    decide(fights, "escapes", True)
    scene = brawl()
    strike(scene, [*dice, 2, 2, 3])
    assert harm(scene) == harm(scene, scene.a[0]) == ""
    assert (scene.a[0].y, scene.b[0].y) == pytest.approx((3, 11.1) if side == "a" else (10, 18.1))


def two_on_one(rank="Ganger"):
    return Scene([man(rank, (18, 18)), man(at=(18, 20.2))], [man(at=(18, 19.1))])


def test_only_those_who_outnumber_may_walk_away():
    scene, even = two_on_one(), brawl()
    assert [may_escape(scene.battle, x) for x in scene.a + scene.b] == [True, True, False]
    assert not may_escape(even.battle, even.a[0])


@pytest.mark.parametrize(("rank", "inches"), [("Ganger", 4), ("Plug", 15)])
def test_a_plug_escapes_the_whole_throw(decide, rank, inches):
    decide(flight, "room_to_shoot", 4.0)
    scene = two_on_one(rank)
    scene.turn(scene.a[0], Action.ESCAPE, dice=[5, 5, 5])
    assert gap(scene.a[0], scene.b[0]) == pytest.approx(1.1 + inches)


def test_being_outnumbered_changes_no_dice():
    assert fights_with(two_on_one(), 2, 2, row=Weapon.PISTOL)


def melee(*skills, gun="Pistol", onlookers=()):
    """The firer's friend fights the target, clear of the line of fire."""
    others = [man(at=at) for at in onlookers]
    firer = man(weapons=[gun], skills=skills)
    return Scene([firer, man(at=(11.1, 15))], [man(at=(10, 15)), *others])


@pytest.mark.parametrize("skills", [(), ("Evil",)])
def test_only_the_evil_fire_into_a_fight(skills):
    scene = melee(*skills)
    assert bool(targets_of(scene.battle, scene.a[0])) == bool(skills)


def test_a_shot_into_a_fight_hits_anyone_within_two_inches():
    scene = melee("Evil", onlookers=[(8, 15), (10, 17.2)])
    crowd = [scene.a[1], *scene.b[:2]]
    assert crowd_round(scene.battle, scene.a[0], scene.b[0]) == sum(x.bit for x in crowd)
    for face, victim in enumerate(crowd, 1):
        shoot(scene, [*ONE_HIT, face, *GRAZE])
        assert [event.whom for event in scene.events(Event.WOUND)] == [victim.id]


def test_a_whole_shot_is_shared_though_its_first_hit_ends_the_fight():
    scene = melee("Evil")
    shoot(scene, [6, 6, BLANK, 2, HEAD, 6, 1, CHEST, 2])
    assert (harm(scene), harm(scene, scene.a[1])) == ("dead", "flesh chest")


def test_both_pistols_are_shared_though_the_first_ends_the_fight():
    scene = melee("Evil", gun="2x Pistol")
    shoot(scene, [6, BLANK, 6, BLANK, 2, HEAD, 6, 1, CHEST, 2], Grip.TWO_PISTOLS)
    assert (harm(scene), harm(scene, scene.a[1])) == ("dead", "flesh chest")


def test_a_whole_burst_is_shared_though_its_first_hit_ends_the_fight(decide):
    decide(calls, "blazes_away", [True, False])
    scene = melee("Evil", gun="Automatic Pistol")
    shoot(scene, [*MISS, card(scene, Rapid.MULTIPLE_HIT), 3, 2, HEAD, 6, 1, CHEST, 2])
    assert (harm(scene), harm(scene, scene.a[1])) == ("dead", "flesh chest")
