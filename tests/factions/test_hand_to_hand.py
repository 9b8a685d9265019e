"""Accuracy, Defense, and the Special and Extra Damage Attacks. An unarmed `man` is hit on 13."""

import pytest

from sim.games.factions.log_terms import Event, Roll
from sim.games.factions.referee.defenses import guards_against
from sim.games.factions.terms import (
    FIST,
    GRAPPLING,
    NOTHING,
    THROWN,
    Accuracy,
    Action,
    Extra,
    Guard,
    Location,
    Posture,
    Skill,
    Special,
    Stance,
)
from tests.factions.stage import BOTH_WAYS, Scene, attacks, declares, does, duel, guards, man

KNIFE = man("Fighting Knife")  # +2 To Hit, and so a Passive Parry of 15


@pytest.mark.parametrize(
    ("margins", "multiplied"),
    [((0, 2), 3), ((3, 7), 5), ((8, 11), 10), ((12, 15), 15), ((16, 19), 20), ((20,), 25)],
)
def test_the_accuracy_chart(margins, multiplied):
    for margin in margins:
        scene, a, b = duel(man(advantages={"strike": margin}))
        scene.do(attacks(a, b), 3, 5, ...)
        assert [x.x for x in scene.events(Event.DAMAGE)] == [multiplied]
        assert b.health == 60 - max(0, multiplied - 6)


def test_a_weapons_dice_are_added_to_his_own():
    scene, a, b = duel(man("Katana"))
    scene.do(attacks(a, b), 1, 4, 6, ...)
    assert scene.pools[:3] == ["3d10", "3d10", "4d10"]
    assert (scene.totals(Roll.ATTACK), scene.totals(Roll.DAMAGE)) == ([16], [4 + 6 + 3])


@pytest.mark.parametrize(
    ("extra", "roll", "total", "accuracy"),
    [
        (Extra.NONE, 2, 12, NOTHING),
        (Extra.VITAL_BLOW, 6, 13, Accuracy.MINOR_HIT),
        (Extra.VITAL_BLOW, 5, 12, NOTHING),
        (Extra.DEADLY_BLOW, 8, 13, Accuracy.SOLID_HIT),
        (Extra.DEADLY_BLOW, 6, 11, Accuracy.NICK),
        (Extra.DEADLY_BLOW, 5, 10, NOTHING),
        (Extra.KILLING_SHOT, 13, 16, Accuracy.MAJOR_HIT),
        (Extra.KILLING_SHOT, 20, 23, Accuracy.CRITICAL_HIT),
        (Extra.KILLING_SHOT, 8, 11, Accuracy.NICK),
        (Extra.KILLING_SHOT, 7, 10, NOTHING),
    ],
)
def test_extra_damage_attacks(extra, roll, total, accuracy):
    scene, a, b = duel()
    scene.do(attacks(a, b, extra=extra), roll, ...)
    assert (scene.totals(Roll.ATTACK), scene.events(Event.HIT)[0].what) == ([total], accuracy)


@pytest.mark.parametrize(
    ("arm", "expected"),
    [
        (FIST, "dodge block parry shield"),
        (GRAPPLING, "dodge block grapple parry shield"),
        (0, "dodge parry shield"),
        (THROWN, "dodge parry shield"),
        (1, "dodge shield"),
        (2, "dodge shield"),
    ],
)
def test_the_defenses_against_each_kind_of_attack(arm, expected):
    _, a, b = duel(man("Dart", "Long Bow", "Uzi"), man("Saber", "Shield"))
    allowed = guards_against(b, a, arm, Special.NONE)
    assert [x.name.lower() for x in Guard if allowed >> x & 1] == expected.split()


@pytest.mark.parametrize(
    ("weapons", "passive"),
    [([], 13), (["Katana"], 18), (["Large Shield"], 19), (["Whip"], 13), (["Uzi"], 13)],
)
def test_he_has_the_best_of_his_passive_defenses(weapons, passive):
    scene, a, b = duel(b=man(*weapons))
    scene.do(attacks(a, b), 1)
    assert scene.difficulties() == [passive]


def test_a_poor_active_defense_stands_but_is_never_below_five():
    scene, a, b = duel()
    scene.do(attacks(a, b), 1, guards(b), 1, ...)
    assert scene.difficulties() == [11]
    scene.wait()
    scene.hamper(b, -9)
    scene.do(attacks(a, b), 1, guards(b), 1, ...)
    assert (scene.totals(Roll.DEFENSE), scene.difficulties()) == ([2], [5])


def test_a_defense_is_kept_for_the_round_against_the_same_attacker():
    scene = Scene([man(), man()], [man(at=(0.5, 1))])
    (a, other), (b,) = scene.a, scene.b
    scene.do(attacks(a, b), 1, guards(b), 9, attacks(other, b), 1, ..., attacks(a, b), 1)
    assert scene.difficulties() == [19, 13 - 4, 19]
    scene.wait()
    scene.do(attacks(a, b), 1)
    assert scene.difficulties() == [13]


@BOTH_WAYS
def test_passive_defense_switches(ruled):
    scene = Scene([man(), man()], [man(at=(0.5, 1))], {"rulings.passive_defense_switches": ruled})
    other, b = scene.a[1], scene.b[0]
    scene.do(attacks(other, b), 1, ..., attacks(other, b), 1, ...)
    assert scene.difficulties() == [13 - 4 * ruled] * 2


@BOTH_WAYS
def test_encumbrance_is_passive(ruled):
    heavy = man(armor=["Tactical Battle Dress"])
    scene, a, b = duel(b=heavy, settings={"rulings.encumbrance_is_passive": ruled})
    scene.do(attacks(a, b), 1, ..., attacks(a, b), 1, guards(b), 9)
    assert scene.difficulties() == [13 - 5 * ruled, 19 - 5]


@pytest.mark.parametrize(
    ("posture", "pen", "damage"),
    [(Posture.ON_THE_GROUND, -5, -3), (Posture.RISING, -3, -2), (Posture.CROUCHED, -3, 0)],
)
def test_fighting_off_his_feet(posture, pen, damage):
    scene, a, b = duel()
    a.posture = posture
    scene.do(attacks(a, b), 8, 6, ..., attacks(b, a), 1, ...)
    assert scene.totals(Roll.ATTACK)[0] == 18 + pen
    assert (scene.totals(Roll.DAMAGE)[0], scene.difficulties()[1]) == (6 + damage, 13 + pen)


def test_a_beat_attack_lowers_the_next_parry_by_the_strength_feats_successes():
    scene, a, b = duel(KNIFE, man("Katana"))
    scene.do(attacks(a, b, Special.BEAT_ATTACK), 11, 5, 4, *[attacks(a, b), 1, ...] * 2)
    assert scene.totals(Roll.CONTEST) == [6 + 5 + 2, 6 + 4]
    assert scene.difficulties() == [18, 18 - 3, 18]
    assert b.health == 60 and not scene.allows(attacks(b, a, Special.BEAT_ATTACK, arm=FIST))


def test_a_beat_attack_lowers_a_kept_parry_and_only_once():
    scene, a, b = duel(KNIFE, man("Katana"))
    beat = attacks(a, b, Special.BEAT_ATTACK), 14, guards(b, Guard.PARRY), 8, 5, 2
    scene.do(*beat, *[attacks(a, b), 1] * 2)
    assert scene.difficulties() == [23, 23 - 3, 23]
    scene.wait()
    beat = attacks(a, b, Special.BEAT_ATTACK), 9, 5, 2
    scene.do(*beat, attacks(a, b), 1, guards(b, Guard.PARRY), 8, attacks(a, b), 1)
    assert scene.difficulties() == [18, 23 - 3, 23]


def test_a_called_shot_chooses_its_location():
    scene, a, b = duel()
    scene.do(attacks(a, b, Special.CALLED_SHOT, location=Location.KNEE), 6, 1, 1)
    assert scene.totals(Roll.ATTACK) == [13]
    assert scene.events(Event.LOCATION)[0].what == Location.KNEE


def test_a_charge_follows_a_full_sprint_at_the_target_and_adds_a_d6():
    scene, a, b = duel(apart=15)
    sprint = declares(a, Skill.MOVE, b, 9, stance=Stance.FULL_SPRINT)
    scene.round(sprint, does(a, Action.SPRINT, b), 9)
    scene.round(declares(a, Skill.STRIKE, b, 9), attacks(a, b, Special.CHARGE), 6, 4, 5, ...)
    assert (scene.totals(Roll.ATTACK), scene.totals(Roll.DAMAGE)) == ([13], [9])
    assert "1d6" in scene.pools
    assert scene.allows(attacks(a, b)) and not scene.allows(attacks(a, b, Special.CHARGE))


@pytest.mark.parametrize(("roll", "earned"), [(9, True), (8, False)])
def test_a_counterattack_needs_the_defense_to_succeed(roll, earned):
    scene, a, b = duel()
    rest = [attacks(b, a), 1, ...] if earned else [...]
    scene.do(attacks(a, b), 5, guards(b, counters=True), roll, *rest)
    assert scene.difficulties()[0] == 10 + roll - 3
    assert (scene.totals(Roll.ATTACK)[1:], b.used) == ([11 + 3] * earned, 1 + earned)


def test_a_shot_cannot_be_counterattacked():
    scene, a, b = duel(man("Glock M17"))
    with pytest.raises(ValueError, match="a Defense"):
        scene.do(attacks(a, b), 1, guards(b, counters=True))


@pytest.mark.parametrize(("resisted", "held"), [(7, NOTHING), (8, 0)])
def test_disarm(resisted, held):
    scene, a, b = duel(b=KNIFE)
    scene.do(attacks(a, b, Special.DISARM), 15, 5, resisted)
    assert (scene.totals(Roll.ATTACK), scene.totals(Roll.CONTEST)[0]) == ([17], 6 + 5 + 2)
    assert (b.held, b.health) == (held, 60)


@pytest.mark.parametrize("actions", [1, 2, 4])
def test_a_dropped_weapon_is_picked_up_where_it_lies(actions):
    scene, a, b = duel(b=KNIFE, settings={"rulings.pick_up_actions": actions})
    scene.do(attacks(a, b, Special.DISARM), 15, 5, 1)
    b.x += 2.1
    assert not scene.allows(does(b, Action.DRAW, arm=0))
    b.x -= 2.1
    for _ in range(actions):
        assert b.held == NOTHING
        scene.do(does(b, Action.DRAW, arm=0))
    assert b.held == 0


def test_one_who_drops_one_of_several_knives_draws_the_next():
    scene, a, b = duel(b=man("3x Dart"))
    scene.do(attacks(a, b, Special.DISARM), 15, 5, 1, does(b, Action.DRAW, arm=0))
    assert (b.held, b.numbers[0]) == (0, 2)


@pytest.mark.parametrize(("roll", "bonus"), [(6, 3), (12, 5), (2, 0)])
def test_a_feint_helps_the_next_attack_by_up_to_five(roll, bonus):
    scene, a, b = duel()
    scene.do(attacks(a, b, Special.FEINT), roll, *[attacks(a, b), 1, ...] * 2)
    assert scene.totals(Roll.ATTACK) == [10 + roll, 11 + bonus, 11]


@pytest.mark.parametrize(
    ("damage", "dice", "state"),
    [
        (6, [], "up"),  # no Damage, and so no check
        (7, [5], "up"),  # no Wound: 3 and 0, each 7 harder
        (7, [4], "stunned"),
        (7, [1, 1], "knocked_out"),
        (13, [1, 11], "up"),  # a Light Wound: 8 and 5, each 7 harder
        (13, [1, 7], "stunned"),
        (13, [1, 6, 1], "knocked_out"),
    ],
)
def test_knock_out(damage, dice, state):
    scene, a, b = duel()
    scene.do(attacks(a, b, Special.KNOCK_OUT), 15, damage, 5, 6, 1, *dice)
    assert (scene.totals(Roll.ATTACK), scene.state(b)) == ([20], state)


def test_a_leg_sweep_is_a_nick_that_floors_him_and_spoils_a_kept_defense():
    scene, a, b = duel()
    scene.do(attacks(a, b, Special.LEG_SWEEP), 20, guards(b), 6, ..., attacks(a, b), 1, ...)
    assert (scene.totals(Roll.ATTACK)[0], scene.accuracies()[0]) == (27, Accuracy.NICK)
    assert (b.posture, scene.difficulties()) == (Posture.ON_THE_GROUND, [16, 13 - 5])


@pytest.mark.parametrize(("weapons", "reach"), [([], 2), (["Switchblade"], 2), (["Spear"], 3)])
def test_he_strikes_within_his_reach_and_a_free_step(weapons, reach):
    scene, a, b = duel(man(*weapons), apart=reach + 1.01)
    assert not scene.allows(attacks(a, b))
    scene, a, b = duel(man(*weapons), apart=reach + 1)
    scene.do(attacks(a, b), 1, ...)
    assert a.y == pytest.approx(1)


def test_he_may_take_his_step_after_the_blow_instead():
    scene, a, b = duel()
    scene.do(attacks(a, b, steps=True, x=0, y=-9), 1)
    assert a.y == pytest.approx(-1)


@pytest.mark.parametrize(
    "parts",
    [
        {"special": Special.DISARM},
        {"special": Special.BEAT_ATTACK},
        {"special": Special.CALLED_SHOT},
        {"special": Special.FEINT, "extra": Extra.VITAL_BLOW},
        {"special": Special.LEG_SWEEP, "extra": Extra.VITAL_BLOW},
        {"special": Special.HOLD, "arm": 0},
        {"special": Special.ESCAPE_GRAPPLE},
        {"special": Special.KNOCK_OUT},
        {"arm": GRAPPLING},
        {"arm": 1},
        {"arm": 2},
        {"fire": 1},
        {"ignores_cover": True},
    ],
)
def test_a_blow_that_is_refused(parts):
    scene, a, b = duel(man("Saber", "Dart"), settings={"a.forbid": "knock-out"})
    assert scene.allows(attacks(a, b)) and not scene.allows(attacks(a, b, **parts))


def test_nobody_attacks_a_friend():
    scene = Scene([man(), man()], [man()])
    assert not scene.allows(attacks(*scene.a))
