"""From "Hit Location" to "Stun/KO", and "Non-Lethal Damage". A `man` has Body 3."""

import pytest

import sim
from sim.games.factions.log_terms import Event, Roll
from sim.games.factions.rules.hits import Blow, land, roll_location
from sim.games.factions.rules.wounds import Hit, suffer
from sim.games.factions.terms import (
    NOTHING,
    Accuracy,
    Action,
    Harm,
    Location,
    Posture,
    Skill,
    Wound,
)
from tests.factions.stage import BOTH_WAYS, Scene, attacks, declares, does, duel, man

PLAIN = {"specific_injuries": False}
# From a roll of 2, with how many rolls give each.
MINOR = "hand/foot 1, arm/calf 2, elbow/knee 1, biceps/thigh 2, shoulder/pelvis 2, "
MINOR += "outer_torso 3, inner_torso 3, center_torso 3, head 2"
COLUMNS = [MINOR, MINOR, "shoulder 8, outer_torso 9, head 2", "inner_torso 14, head 5"]
COLUMNS += ["center_torso 12, head 7", "x_torso 10, head 9"]


@pytest.mark.parametrize("accuracy", Accuracy)
def test_the_hit_location_chart(accuracy):
    scene, a, _ = duel()
    cells = [x.split() for x in COLUMNS[accuracy].split(", ")]
    for roll, cell in enumerate((name for name, times in cells for _ in range(int(times))), 2):
        for side, name in enumerate(cell.split("/"), 1):
            dice = [roll // 2, roll - roll // 2, *[side] * ("/" in cell)]
            assert scene.run(roll_location, a, accuracy, dice=dice) == Location[name.upper()]
    assert roll == 20


def stopped(weapon, armor, location=Location.CENTER_TORSO, dice=(), settings=None):
    scene, a, b = duel(man(weapon), man(armor=armor), settings)
    blow = Blow(30, 0)
    scene.run(land, a, b, a.figures.arms[0], blow, Accuracy.NICK, location, dice=[*dice, 20])
    return 30 - scene.events(Event.DAMAGE)[0].y


@pytest.mark.parametrize(
    ("weapon", "soft_9", "chain_7", "hard_8", "archaic_11"),
    [
        ("Whip", 9, 7, 8, 11),
        ("Katana", 4, 7, 8, 11),
        ("Long Dagger", 4, 3, 8, 11),
        ("Heavy Mace", 9, 7, 4, 5),
        ("Long Bow", 4, 3, 8, 11),
        ({"name": "Long Bow", "ammunition": "Broadhead"}, 4, 7, 8, 11),
        ("Uzi", 9, 3, 8, 5),
        ({"name": "Uzi", "ammunition": "Armor Piercing"}, 4, 3, 4, 5),
        ({"name": "Uzi", "ammunition": "HEAP"}, 4, 3, 4, 5),
        ({"name": "Uzi", "ammunition": "Hollow Point"}, 18, 6, 16, 10),
        ({"name": "Uzi", "ammunition": "Dum Dum"}, 18, 6, 16, 10),
        ({"name": "Uzi", "ammunition": "Full Metal Jacket"}, 6, 2, 5, 3),
        ("RPG-7", 4, 3, 4, 5),
    ],
)
def test_armor_by_type_and_what_pierces_it(weapon, soft_9, chain_7, hard_8, archaic_11):
    armors = "Ballistic T-Shirt", "Short Mail Shirt", "Hard Plated Vest", "Segmented Plate"
    assert [stopped(weapon, [x]) for x in armors] == [soft_9, chain_7, hard_8, archaic_11]


def test_armor_covers_only_its_locations():
    assert stopped("Whip", ["Light Vest"], Location.OUTER_TORSO) == 0


def test_one_die_serves_a_helmet_and_its_mask():
    worn = ["Helmet", "Helmet Face Mask"]
    found = [stopped("Uzi", worn, Location.HEAD, [face]) for face in (2, 3, 6, 7, 10)]
    assert found == [0, 7, 7, 14, 14]


@BOTH_WAYS
def test_armor_stacks(ruled):
    given = {"rulings.armor_stacks": ruled}
    assert stopped("Uzi", ["Light Vest", "Ballistic T-Shirt"], settings=given) == 9 + 7 * ruled


@pytest.mark.parametrize(("damage", "health"), [(11, 60 - (2 * 4 - 6)), (9, 60)])
def test_armor_acts_before_the_multiplier(damage, health):
    scene, a, b = duel(man("Uzi"), man(armor=["Ballistic T-Shirt"]))
    hit = Blow(damage, 0), Accuracy.MAJOR_HIT, Location.CENTER_TORSO
    scene.run(land, a, b, a.figures.arms[0], *hit, dice=[1] * (damage > 9))
    assert b.health == health


@pytest.mark.parametrize(
    ("level", "threshold", "pen", "stun", "knock_out"),
    [
        (Wound.LIGHT, 6, -2, 8, 5),
        (Wound.MODERATE, 12, -4, 12, 10),
        (Wound.SEVERE, 18, -6, 18, 15),
        (Wound.CRITICAL, 24, -10, 22, 20),
        (Wound.MORTAL, 30, -15, 25, 22),
    ],
)
def test_each_wound(level, threshold, pen, stun, knock_out):
    for total, state in (
        *((stun, "up"), (stun - 1, "stunned")),
        *((knock_out, "stunned"), (knock_out - 1, "knocked_out")),
    ):
        scene, _, b = duel(settings=PLAIN)
        b.figures.bases[Skill.TOUGHNESS] = total - 1
        hit = threshold + 1 + total - 6
        assert scene.wound(b, hit, ...) == level
        assert (scene.state(b), b.wound_pen) == (state, pen)


@BOTH_WAYS
def test_thresholds_must_be_exceeded(ruled):
    scene, _, b = duel(settings={"rulings.thresholds_must_be_exceeded": ruled})
    assert scene.wound(b, 12, 1, 9) == (Wound.LIGHT if ruled else Wound.MODERATE)


@pytest.mark.parametrize("location", [x for x in Location if x <= Location.OUTER_TORSO])
def test_only_the_shoulder_and_pelvis_of_the_limbs_take_a_mortal_wound(location):
    scene, _, b = duel(settings=PLAIN)
    mortal = location in (Location.SHOULDER, Location.PELVIS, Location.OUTER_TORSO)
    assert scene.wound(b, 40, 20, location=location) == (Wound.MORTAL if mortal else Wound.CRITICAL)
    assert b.health == 20


def test_only_the_worst_band_of_lost_health_counts_and_none_left_is_death():
    scene, _, b = duel()
    pens = {}
    for _ in range(60):
        assert scene.state(b) == "up"
        scene.wound(b, 1)
        pens[b.health] = b.pen
    assert [pens[x] for x in (46, 45, 31, 30, 16, 15, 1)] == [0, -2, -2, -4, -4, -6, -6]
    assert scene.state(b) == "dead"


def test_the_stunned_lose_the_round_and_three_of_their_passive_defense():
    scene, a, b = duel()
    blow = attacks(a, b), 6, 13, 5, 6, 1, 1, 1
    scene.round(declares(a, Skill.STRIKE, b, 9), *blow, attacks(a, b), 1, ...)
    assert (scene.turns(), scene.difficulties()) == ([(a.id, 19)], [13, 13 - 2 - 3])
    scene.round()
    assert (b.id, 11 - 2) in scene.turns()


def test_the_knocked_out_try_to_wake_every_three_rounds_at_a_falling_difficulty():
    scene = Scene([man()], [man("Uzi"), man()])
    b = scene.b[0]
    scene.wound(b, 13, 1, 1, 2)
    scene.wait(2 + 3)
    difficulties = []
    for _ in range(7):
        assert scene.state(b) == "knocked_out"
        scene.wait(3, dice=[1])
        difficulties += [x.x for x in scene.events(Event.ROLL)]
    assert difficulties == [20, 18, 15, 12, 10, 8, 5]
    assert (scene.state(b), b.posture, b.held) == ("up", Posture.ON_THE_GROUND, NOTHING)
    assert scene.allows(does(b, Action.DRAW, arm=0))


@pytest.mark.parametrize(("check", "dice", "held"), [(10, [6], 0), (10, [5], NOTHING), (0, [], 0)])
def test_hand_wound_check(check, dice, held):
    scene, _, b = duel(b=man("Uzi"), settings={"rulings.hand_wound_check": check})
    scene.wound(b, 7, 1, 9, *dice, location=Location.HAND)
    assert b.held == held


@pytest.mark.parametrize(
    ("harm", "every"), [(Harm.STUN, 3), (Harm.CONCUSSION, 3), (Harm.CHEMICAL_IRRITANT, 10)]
)
def test_a_non_lethal_wound_takes_no_health_and_fades(harm, every):
    scene, _, b = duel()
    assert scene.wound(b, 99, 20, harm=harm) == Wound.MORTAL
    scene.wait()
    for pen in (-15, -10, -6, -4, -2):
        scene.wait(every - 1)
        assert b.pen == pen
        scene.wait()
    assert (b.pen, b.health, b.bleeding) == (0, 60, 0)


@pytest.mark.parametrize(
    ("harm", "times"), [(Harm.STUN, 2), (Harm.CONCUSSION, 2), (Harm.CHEMICAL_IRRITANT, 5)]
)
def test_only_stun_and_concussion_are_held_to_a_solid_hits_multiplier(harm, times):
    scene, a, b = duel()
    scene.run(suffer, a, b, Hit(1, Accuracy.CRITICAL_HIT, Location.X_TORSO, harm), dice=[1])
    assert [x.x for x in scene.events(Event.DAMAGE)] == [times]


def test_a_stun_baton_does_both_kinds_of_damage_and_at_most_doubles_the_stun():
    scene, a, b = duel(man("Stun Baton"))
    scene.do(attacks(a, b), 13, 1, 1, 4, 5, 6, 1, 1)
    assert scene.accuracies() == [Accuracy.DIRECT_HIT]
    found = [(x.what, x.x) for x in scene.events(Event.DAMAGE)]
    assert found == [(Harm.LETHAL, 3 * 2), (Harm.STUN, 2 * 4)]


@pytest.mark.parametrize(("darts", "dazes"), [((5, 4), []), ((5, 5), [8])])
def test_a_tasers_darts_must_get_through(darts, dazes):
    scene, a, b = duel(man("TASER"), man(armor=["Ballistic T-Shirt"]), apart=3.5)
    scene.do(attacks(a, b), 4, *darts, 8, 5, 6, ...)
    assert [x.x for x in scene.events(Event.DAMAGE) if x.what == Harm.STUN] == dazes


def test_pepper_spray_is_absorbed_by_tolerance_at_its_full_accuracy():
    scene, a, b = duel(man("Pepper Spray"), man(advantages={"tolerance": 4}), apart=3)
    scene.do(attacks(a, b), 15, ...)
    assert [(x.what, x.x) for x in scene.events(Event.DAMAGE)] == [(Harm.CHEMICAL_IRRITANT, 9)]
    assert scene.totals(Roll.ABSORB) == [10]


@pytest.mark.parametrize(("face", "state"), [(1, "dead"), (2, "up")])
def test_stun_damage_stops_a_weak_heart_one_time_in_ten(face, state):
    scene, _, b = duel(b=man(weak_heart=True))
    scene.wound(b, 1, face, harm=Harm.STUN)
    assert scene.state(b) == state


@pytest.mark.parametrize("name", ["wounds.moderate.pen", "wounds.mortal.winded"])
def test_a_wound_may_not_be_set_to_give_a_bonus(name):
    with pytest.raises(sim.InputError, match="outside the range -30 to 0"):
        sim.match("police", "gangsters", game="factions", n=1, settings={name: 1})
