"""Ranged Combat. With a roll of 1, a `man` totals 11 before his weapon and the modifiers."""

import pytest

from sim.games.factions.board.sight import sight_of
from sim.games.factions.log_terms import Event, Roll
from sim.games.factions.terms import (
    NOTHING,
    THROWN,
    Accuracy,
    Action,
    Area,
    Cover,
    Extra,
    Fire,
    Guard,
    Location,
    Posture,
    Special,
)
from tests.factions.stage import BOTH_WAYS, Scene, attacks, does, duel, guards, man

GLOCK = man("Glock M17")  # +3


def modifiers(scene, a, b, **parts):
    scene.do(attacks(a, b, **parts), ...)
    return scene.totals(Roll.ATTACK)[0] - 11


@pytest.mark.parametrize(
    ("metres", "to_hit"),
    [(3, 5), (3.1, 3), (10, 3), (18, 0), (20, 0), (30, -3), (35, -3), (50, -5), (70, -10)],
)
def test_the_glocks_range_breaks(metres, to_hit):
    assert modifiers(*duel(GLOCK, apart=metres)) == 3 + to_hit


@pytest.mark.parametrize(("gun", "metres"), [("Glock M17", 71), ("LAW", 9), ("TASER", 7.5)])
def test_a_target_out_of_range_cannot_be_fired_at(gun, metres):
    scene, a, b = duel(man(gun), apart=metres)
    assert not scene.allows(attacks(a, b))


def test_phil_aims_twice_and_fires_at_minus_one():
    scene, phil, b = duel(GLOCK, apart=18)
    scene.cover(b, "low_wall")
    scene.do(does(b, Action.CROUCH), *[does(phil, Action.AIM, b)] * 2)
    assert (modifiers(scene, phil, b), scene.difficulties(), phil.used) == (-1, [8], 3)
    assert not scene.events(Event.PROTECTION)


@pytest.mark.parametrize(("kind", "to_hit"), [("tree", -3), ("car", -5), ("loopholed_wall", -7)])
def test_firing_round_cover_which_does_not_hinder_the_one_behind_it(kind, to_hit):
    scene, a, b = duel(GLOCK, GLOCK, apart=15)
    scene.cover(b, kind)
    assert (modifiers(scene, a, b), modifiers(scene, b, a)) == (3 + to_hit, 3)


@pytest.mark.parametrize(("metres", "cover"), [(1.0, Cover.NONE), (2.5, Cover.MAJOR)])
def test_cover_metres(metres, cover):
    scene, a, b = duel(settings={"rulings.cover_metres": metres}, apart=15)
    scene.piece("car", 0, 13)
    assert sight_of(scene.battle, a, b).cover == cover


@pytest.mark.parametrize(
    ("kind", "notice", "protection"),
    [("crates", 8, 6), ("car", 10, 12), ("loopholed_wall", 15, 22)],
)
def test_ignoring_cover_takes_a_notice_check_and_meets_its_protection(kind, notice, protection):
    scene, a, b = duel(man("Glock M17", advantages={"notice": 1}), apart=15)
    scene.cover(b, kind)
    through = attacks(a, b, ignores_cover=True)
    scene.do(through, notice - 7)
    assert (scene.totals(Roll.ATTACK), a.loaded[0]) == ([], 16)
    scene.do(through, notice - 6, 1, 15, 9, 2, 2, 2, 20)  # 25 in the Calf
    assert scene.totals(Roll.ATTACK) == [14]
    assert scene.events(Event.DAMAGE)[0].y == 25 - protection
    scene.do(through, notice - 6, 1, 15, 9, 10, 10, 20)  # and in the Head, which none hides
    assert scene.events(Event.DAMAGE)[0].y == 25


@pytest.mark.parametrize("protection", [6, 18])
def test_a_shield_may_be_fired_through(protection):
    given = {"rulings.shield_protection": protection}
    scene, a, b = duel(GLOCK, man("Shield"), given, apart=15)
    scene.do(attacks(a, b, ignores_cover=True), 5, 1, 15, 9, 5, 6, 20)
    assert scene.events(Event.DAMAGE)[0].y == 25 - protection
    with pytest.raises(ValueError, match="a Defense"):
        scene.do(attacks(a, b, ignores_cover=True), 5, 1, guards(b, Guard.SHIELD))


@pytest.mark.parametrize(
    ("action", "dice", "to_hit"),
    [(Action.CROUCH, [], -3), (Action.GO_PRONE, [], -5), (Action.MOVE, [1], -3)],
)
def test_the_targets_position(action, dice, to_hit):
    scene, a, b = duel(GLOCK, apart=15)
    scene.do(does(b, action, x=9, y=15), *dice)
    assert modifiers(scene, a, b) == 3 + to_hit


def test_he_is_walking_until_his_next_combat_action():
    scene, a, b = duel(GLOCK, GLOCK, apart=15)
    scene.do(does(b, Action.MOVE, x=9, y=15), 1, attacks(b, a), ...)
    assert modifiers(scene, a, b) == 3


@BOTH_WAYS
def test_prone_firers_are_hampered(ruled):
    scene, a, b = duel(GLOCK, settings={"rulings.prone_firers_are_hampered": ruled}, apart=15)
    scene.do(does(a, Action.GO_PRONE))
    assert modifiers(scene, a, b) == 3 - 5 * ruled


def aim(scene, a, b, actions):
    for _ in range(actions):
        scene.do(does(a, Action.AIM, b))
        scene.wait()


@pytest.mark.parametrize(("dots", "most"), [(0, 2), (1, 3), (2, 4), (3, 5), (4, 6)])
def test_his_dots_limit_his_aim_which_lasts_for_one_shot(dots, most):
    scene, a, b = duel(man("Glock M17", skills={"pistol": dots}), apart=15)
    aim(scene, a, b, most)
    assert not scene.allows(does(a, Action.AIM, b))
    assert [modifiers(scene, a, b) for _ in range(2)] == [3 + 2 * most, 3]


@pytest.mark.parametrize(
    ("accessory", "actions", "bonus"),
    [
        ("Laser Sight", 0, 2),
        *(("Scope", actions, bonus) for actions, bonus in ((0, 0), (1, 2), (3, 2))),
        *(("High Powered Scope", *x) for x in ((0, 0), (1, 3), (2, 4), (3, 4), (4, 5))),
    ],
)
def test_accessories(accessory, actions, bonus):
    scene, a, b = duel(man({"name": "Glock M17", "accessories": [accessory]}), apart=15)
    aim(scene, a, b, actions)
    assert modifiers(scene, a, b) == 3 + 2 * actions + bonus


def test_aim_is_lost_by_moving_and_is_at_one_target():
    scene = Scene([GLOCK], [man(), man()], apart=15)
    (a,), (b, other) = scene.a, scene.b
    aim(scene, a, b, 1)
    assert modifiers(scene, a, other) == 3 - 4
    aim(scene, a, b, 1)
    scene.do(does(a, Action.MOVE, x=1, y=0), 1)
    assert modifiers(scene, a, b) == 3


@pytest.mark.parametrize(
    ("weapon", "arm", "roll", "rolled", "difficulty"),
    [
        ("Glock M17", 0, 6, 4, 8),  # the book's example
        ("Glock M17", 0, 15, 13, 13),
        ("Long Bow", 0, 15, 17, 17),
        ("Dart", THROWN, 15, 21, 21),
    ],
)
def test_dodging_a_ranged_attack(weapon, arm, roll, rolled, difficulty):
    scene, a, b = duel(man(weapon), apart=15)
    scene.do(attacks(a, b, arm=arm), 1, guards(b), roll, ...)
    assert (scene.totals(Roll.DEFENSE), scene.difficulties()) == ([rolled], [difficulty])


@BOTH_WAYS
def test_called_shots_at_range(ruled):
    scene, a, b = duel(GLOCK, settings={"rulings.called_shots_at_range": ruled}, apart=15)
    scene.cover(b, "car")
    head, knee = (
        attacks(a, b, Special.CALLED_SHOT, location=x) for x in (Location.HEAD, Location.KNEE)
    )
    assert (scene.allows(head), scene.allows(knee)) == (ruled, False)


@pytest.mark.parametrize(
    ("gun", "actions", "loaded"),
    [
        ("Glock M17", 2, 17),
        ("Ithaca Stakeout", 1, 1),
        ("Colt .357 (Speed Loader)", 3, 6),
        ("Long Bow", 2, 1),
    ],
)
def test_reloading(gun, actions, loaded):
    scene, a, b = duel(man(gun))
    assert not scene.allows(does(a, Action.RELOAD))
    a.loaded[0], spare = 0, a.spare[0]
    for _ in range(actions):
        assert not scene.allows(attacks(a, b))
        scene.do(does(a, Action.RELOAD))
    assert (a.loaded[0], a.spare[0], a.used) == (loaded, spare - loaded, actions - 1)
    a.loaded[0] = a.spare[0] = 0
    assert not scene.allows(does(a, Action.RELOAD))


def test_a_bolt_takes_two_actions_to_work():
    scene, a, b = duel(man("M-24"), apart=600)
    scene.do(attacks(a, b), ...)
    scene.wait()
    for _ in range(2):
        assert not scene.allows(attacks(a, b)) and not scene.allows(does(a, Action.AIM, b))
        scene.do(does(a, Action.READY))
    assert scene.allows(attacks(a, b)) and not scene.allows(does(a, Action.READY))


def test_the_burst_example():
    scene, a, b = duel(man("Beretta 93R"), man(talents={"endurance": 10}), apart=30)
    scene.do(attacks(a, b, fire=Fire.BURST), 4, 9, 8, *(2, 3, 20), *(2, 3, 1, 20), *(5, 6, 20))
    assert scene.amounts(Event.HIT) == [8]
    places = [x.what for x in scene.events(Event.LOCATION)]
    assert places == [Location.SHOULDER, Location.ELBOW, Location.OUTER_TORSO]
    assert [x.x for x in scene.events(Event.DAMAGE)] == [36, 18, 9]
    assert a.loaded[0] == 20 - 3 and not scene.allows(attacks(a, b, fire=Fire.SPRAY))


@pytest.mark.parametrize(
    ("fire", "loaded", "left", "hits"),
    [(Fire.SPRAY, 30, 20, 6), (Fire.BURST, 30, 27, 3), (Fire.SPRAY, 2, 0, 2), (0, 30, 29, 1)],
)
def test_a_critical_hit_with_automatic_fire(fire, loaded, left, hits):
    scene, a, b = duel(man("Uzi"), man(talents={"endurance": 10}), apart=60)
    a.loaded[0] = loaded
    scene.do(attacks(a, b, fire=fire), 14, ...)
    assert [x.x for x in scene.events(Event.DAMAGE)] == [15, 12, 9, 6, 3, 2][:hits]
    assert a.loaded[0] == left


def test_a_called_shot_places_only_the_first_round():
    scene, a, b = duel(man("Uzi"), apart=60)
    scene.do(attacks(a, b, Special.CALLED_SHOT, location=Location.HEAD, fire=Fire.BURST), ...)
    assert [x.what for x in scene.events(Event.LOCATION)] == [Location.HEAD, Location.HAND]


@pytest.mark.parametrize(
    ("margin", "accuracies"), [(12, [3, 2, 1]), (3, [1, 0]), (-5, [0]), (-6, [])]
)
def test_spread(margin, accuracies):
    scene, a, b = duel(man("Remington 870"), apart=15)
    scene.hamper(a, margin - 6)
    scene.do(attacks(a, b), ...)
    assert (scene.accuracies(), a.loaded[0]) == (accuracies, 7)


def test_the_area_spray_example():
    party = [man(at=(x, 50), talents={"endurance": 10}) for x in (0, 1, -1, 2, -2)]
    gunman = man("AK-47", talents={"gunplay": 4, "power": 7}, advantages={"rifle": 1})
    scene = Scene([gunman], [*party, man(at=(3, 50))])
    (a,), (prone, first, second, _, dodger, _) = scene.a, scene.b
    prone.posture, first.posture, second.posture = Posture.ON_THE_GROUND, *[Posture.CROUCHED] * 2

    def faces(number, ones):
        return [1] * ones + [5] * (number - ones)

    lands = 5, 6, 1
    scene.do(
        *(attacks(a, prone, fire=Fire.AREA_SPRAY, area=Area.ROOM, actions=3), 10 - 8),
        *faces(10, 0),
        *(*faces(12, 1), 6, 1, 1, *lands),
        *(*faces(12, 2), 4, *lands, 9, *lands),
        *(*faces(15, 1), 2, *lands),
        *(guards(dodger), 23 - 10, *faces(12, 1), 15, *lands),
    )
    assert scene.totals(Roll.ATTACK) == [27]
    assert scene.amounts(Event.SPRAYED) == [10, 12, 12, 15, 12]
    minor, solid, nick, direct = (
        Accuracy[x] for x in ("MINOR_HIT", "SOLID_HIT", "NICK", "DIRECT_HIT")
    )
    assert scene.accuracies() == [minor, minor, solid, nick, direct]
    assert (a.loaded[0], a.used) == (0, 3)


def test_area_spray_catches_friends_and_must_place_those_in_cover():
    scene = Scene([man("Uzi"), man(at=(2, 60))], [man(), man(at=(-2, 60))], apart=60)
    (a, friend), (b, hidden) = scene.a, scene.b
    scene.cover(hidden, "fence")
    spray = attacks(a, b, fire=Fire.AREA_SPRAY, area=Area.ROOM, actions=1)
    scene.do(spray, 1, *[5] * 6, 4)
    assert [(x.whom, x.amount) for x in scene.events(Event.SPRAYED)] == [(friend.id, 3), (b.id, 3)]


@pytest.mark.parametrize(
    "parts",
    [
        {"fire": Fire.AREA_SPRAY, "actions": 1, "extra": Extra.VITAL_BLOW},
        {"fire": Fire.AREA_SPRAY, "actions": 3},  # for want of rounds
        {"fire": Fire.AREA_SPRAY, "actions": 0},
        {"special": Special.FEINT},
        {"special": Special.KNOCK_OUT},
        {"ignores_cover": True},
        {"arm": 1},
    ],
)
def test_a_shot_that_is_refused(parts):
    scene, a, b = duel(man("M-16", "Glock M17"))
    assert scene.allows(attacks(a, b, fire=Fire.AREA_SPRAY, actions=2))
    assert not scene.allows(attacks(a, b, **parts))


@pytest.mark.parametrize(
    ("weapon", "metres", "to_hit"),
    [
        ("Throwing Knife", 2, 2 + 3),  # there is no Point Blank
        ("Throwing Knife", 9, 2),
        ("Throwing Knife", 27, 2 - 10),
        ("Throwing Spear", 9, 2 + 3),
        ("Throwing Spear", 41, 2 - 5),
        ("Switchblade", 9, -4),
        ("Survival Knife", 9, -4),
        ("Axe", 9, -6),
        ("Spear", 9, -8),
    ],
)
def test_throwing_at_a_psf_of_nine(weapon, metres, to_hit):
    scene, a, b = duel(man(weapon), apart=metres)
    assert modifiers(scene, a, b, arm=THROWN) == to_hit
    assert a.held == NOTHING and not scene.allows(does(a, Action.DRAW, arm=0))


def test_a_thrown_weapon_adds_his_own_damage_and_the_next_must_be_drawn():
    scene, a, b = duel(man("2x Throwing Knife"), apart=9)
    scene.do(attacks(a, b, arm=THROWN), 1, 3, 5, ...)
    assert scene.totals(Roll.DAMAGE) == [3 + 3]
    assert not scene.allows(attacks(a, b, arm=THROWN))
    scene.do(does(a, Action.DRAW, arm=0))
    assert scene.allows(attacks(a, b, arm=THROWN))


@pytest.mark.parametrize(("ammunition", "pool"), [("normal", "1d6"), ("Broadhead", "1d10")])
def test_an_arrow_hurts_again_at_its_accuracy_when_he_moves(ammunition, pool):
    scene, a, b = duel(man({"name": "Long Bow", "ammunition": ammunition}), apart=50)
    scene.do(attacks(a, b), 6, 4, 3, 5, 6, 1, 1, 9)
    assert (scene.accuracies(), b.health) == ([Accuracy.SOLID_HIT], 60 - 8)
    scene.do(does(b, Action.MOVE, a), 9, 5, 1)
    assert (scene.pools[1], b.health) == (pool, 60 - 8 - (2 * 5 - 6))
