"""Specific Injuries, bleeding and "Wound Stabilization"."""

import pytest

from sim.games.factions.log_terms import Event, Roll
from sim.games.factions.referee.scores import listed_actions, score
from sim.games.factions.rules.bleeding import bleed
from sim.games.factions.rules.conditions import stamina
from sim.games.factions.rules.first_aid import aftermath
from sim.games.factions.rules.injuries import roll_injury
from sim.games.factions.terms import (
    NOTHING,
    Action,
    Injury,
    Location,
    Posture,
    Skill,
    Stance,
    Wound,
)
from tests.factions.stage import BOTH_WAYS, Scene, declares, does, duel, man

LIGHT, MODERATE, SEVERE, CRITICAL, MORTAL = 7, 13, 19, 25, 31  # the Damage that gives each
BONUS = {LIGHT: 0, MODERATE: 3, SEVERE: 8, CRITICAL: 12, MORTAL: 18}
MINUTE = 20
ARTERY, RIBS = Injury.ARTERIAL_DAMAGE, {Injury.BROKEN_RIBS: (12, 15)}
LIMB = {Injury.BROKEN: (12, 15, 22, 30), ARTERY: (16, 21, 28, 30)}
EXTREMITY = {Injury.BROKEN: (12, 13, 22, 30), ARTERY: (18, 19, 28, 30), Injury.NERVE_2: (20, 21)}
# The first and last rolls of each run that gives it.
TABLES = dict.fromkeys(Location, LIMB) | {
    Location.HAND: EXTREMITY,
    Location.FOOT: EXTREMITY,
    Location.OUTER_TORSO: RIBS
    | {Injury.BROKEN_COLLAR_BONE: (16, 18), ARTERY: (19, 21), Injury.LIMITED_PARALYSIS: (30, 30)},
    Location.INNER_TORSO: RIBS | {ARTERY: (16, 21), Injury.DIAPHRAGM: (24, 25)},
    Location.CENTER_TORSO: RIBS
    | {ARTERY: (16, 21, 28, 30), Injury.LUNGS: (22, 27), Injury.HEART: (28, 30)},
    Location.X_TORSO: RIBS
    | {ARTERY: (16, 21, 26, 30), Injury.LUNGS: (22, 25), Injury.HEART: (26, 30)},
    Location.HEAD: {
        ARTERY: (20, 21),
        Injury.COMA: (22, 23, 26, 27),
        Injury.COMA_2: (26, 27),
        Injury.TOTAL_PARALYSIS: (24, 25),
        Injury.BRAIN: (28, 30),
        Injury.BROKEN_SKULL: (22, 23, 26, 30),
    },
}


def injured(damage, location, roll, *dice, settings=None):
    """The dice follow the Specific Injury roll. One of 20 passes any Stun check."""
    scene, _, b = duel(settings=settings)
    scene.wound(b, damage, roll - BONUS[damage], *dice, location=location)
    return scene, b


def after(scene, character, rounds):
    scene.battle.clock += rounds
    scene.run(bleed, character)
    return character.health if scene.state(character) != "dead" else "dead"


@pytest.mark.parametrize("location", Location)
def test_the_tables(location):
    scene, _, b = duel()
    for roll in range(1, 39):
        level, bonus = (Wound.LIGHT, 0) if roll < 20 else (Wound.MORTAL, 18)
        level, bonus = (Wound.MODERATE, 3) if roll == 10 else (level, bonus)
        level, bonus = (Wound.CRITICAL, 12) if roll == 28 else (level, bonus)
        found = scene.run(roll_injury, b, level, location, dice=[roll - bonus])
        expected = {
            injury
            for injury, ends in TABLES[location].items()
            for first, last in zip(ends[::2], ends[1::2], strict=True)
            if first <= min(roll, 30) <= last
        }
        assert {x for x in Injury if found >> x & 1} == expected, roll


def test_the_rule_is_optional():
    scene, _, b = duel(settings={"specific_injuries": False})
    scene.wound(b, MORTAL, 20)
    assert not scene.events(Event.INJURY)


@pytest.mark.parametrize(
    ("location", "roll", "pen", "quickness", "halved"),
    [
        (Location.ARM, 12, -3, 0, False),
        (Location.BICEPS, 12, -4, 0, False),
        (Location.ELBOW, 12, -5, 0, False),
        (Location.HAND, 12, -4, 0, False),
        (Location.SHOULDER, 12, -5, -3, False),
        (Location.FOOT, 12, 0, -4, True),
        (Location.CALF, 12, 0, -4, True),
        (Location.KNEE, 12, 0, -6, True),
        (Location.THIGH, 12, 0, -4, True),
        (Location.PELVIS, 12, 0, -8, True),
        (Location.OUTER_TORSO, 12, 0, -2, False),
        (Location.OUTER_TORSO, 16, 0, -2, False),
        (Location.HAND, 20, -5, 0, False),
        (Location.FOOT, 20, 0, -1, False),
    ],
)
def test_broken_bones_and_severed_nerves(location, roll, pen, quickness, halved):
    scene, b = injured(LIGHT, location, roll, 20)
    scores = [score(scene.battle, b, x) - 8 for x in (Skill.PISTOL, Skill.DODGE, Skill.SWORD)]
    assert scores == [pen, quickness, pen + quickness]
    scene.wound(b, LIGHT, roll, 20, location=location)  # the same again adds only its Wound
    assert score(scene.battle, b, Skill.SWORD) == 6 + pen + quickness
    scene.do(does(b, Action.MOVE, x=99, y=2), 11 - quickness)
    assert b.x == pytest.approx(1.5 if halved else 3)


def test_lost_quickness_costs_actions():
    _, b = injured(LIGHT, Location.KNEE, 12, 20)
    assert [listed_actions(b, x, NOTHING) for x in (Skill.DODGE, Skill.PISTOL)] == [2, 4]


@pytest.mark.parametrize(
    ("damage", "roll", "rounds", "lost"),
    [
        (MODERATE, 4, 60 * MINUTE, 0),
        (SEVERE, 9, 30 * MINUTE, 1),
        (CRITICAL, 13, MINUTE, 1),
        (MORTAL, 22, 3, 1),
        (LIGHT, 19, MINUTE, 1),  # from here, with Arterial Damage
        (SEVERE, 19, 30 * MINUTE, 31),
        (CRITICAL, 19, MINUTE, 3),
        (MORTAL, 19, 3, 3),
    ],
)
def test_bleeding(damage, roll, rounds, lost):
    scene, b = injured(damage, Location.OUTER_TORSO, roll, 20)
    assert after(scene, b, rounds - 1) > 60 - damage - lost or not lost
    assert after(scene, b, 1) == 60 - damage - lost


def test_a_second_wound_bleeds_from_when_it_is_dealt():
    scene, b = injured(LIGHT, Location.OUTER_TORSO, 19, 20)
    scene.wait(2)
    scene.wound(b, MORTAL, 1, 20)
    scene.wait(2)
    assert b.health == 60 - LIGHT - MORTAL - 1


@pytest.mark.parametrize("location", [Location.X_TORSO, Location.HEAD])
@pytest.mark.parametrize("damage", [CRITICAL, MORTAL])
def test_a_grave_wound_to_the_heart_or_brain_kills(location, damage):
    scene, b = injured(damage, location, 29)
    assert scene.state(b) == "dead"


def test_a_lesser_wound_to_the_heart_doubles_the_arterial_bleeding():
    scene, b = injured(SEVERE, Location.X_TORSO, 26, 20)
    assert after(scene, b, 5 * MINUTE) == 60 - SEVERE - 10


@pytest.mark.parametrize(
    ("dice", "state"),
    [([6], "dead"), ([5], "helpless"), ([4, 20, 20], "stunned"), ([4, 19, 1], "knocked_out")],
)
def test_brain_damage_and_a_broken_skull(dice, state):
    scene, b = injured(SEVERE, Location.HEAD, 28, *dice)
    assert scene.state(b) == state


@pytest.mark.parametrize(
    ("roll", "dice", "state"),
    [
        (22, [], "helpless"),
        (24, [], "helpless"),
        (26, [4], "helpless"),
        (26, [5, 5], "helpless"),
        (26, [5, 6], "dead"),
    ],
)
def test_coma_and_total_paralysis(roll, dice, state):
    scene, b = injured(SEVERE, Location.HEAD, roll, *dice)
    assert scene.state(b) == state


def test_limited_paralysis_leaves_him_fighting_from_the_ground():
    scene, b = injured(CRITICAL, Location.OUTER_TORSO, 30, 20)
    assert (scene.state(b), b.posture) == ("up", Posture.ON_THE_GROUND)
    assert not any(scene.allows(does(b, x)) for x in (Action.GET_TO_FEET, Action.KIPPUP))


@pytest.mark.parametrize(
    ("damage", "location", "minutes"),
    [(CRITICAL, Location.INNER_TORSO, 5), (SEVERE, Location.CENTER_TORSO, 3)],
)
def test_a_torn_diaphragm_or_lung_kills_in_minutes(damage, location, minutes):
    scene, b = injured(damage, location, 24, 5, 20)
    assert after(scene, b, minutes * MINUTE - 1) != "dead" == after(scene, b, 1)


def test_a_lesser_wound_to_the_diaphragm_lowers_his_fatigue():
    scene, _, b = duel(b=man(advantages={"fatigue": 10}))
    scene.wound(b, SEVERE, 16, 20, location=Location.INNER_TORSO)
    assert (stamina(b), b.fatal_round) == (16 - 10, 0)


def casualty(damage, roll, *dice, location=Location.OUTER_TORSO, **medic):
    """With a friend beside him, whose medical Skills add 10, and an hour for the aftermath."""
    settings = {"rules.aftermath_minutes": 60}
    patient = man(talents={"medicine": 0}, skills={"diagnose": 0, "first_aid": 0})
    scene = Scene([man(**medic), patient], [man(skills={"diagnose": 0})], settings, apart=50)
    scene.wound(scene.a[1], damage, roll - BONUS[damage], *dice, location=location)
    return scene, *scene.a


def test_the_stabilization_example():
    scene, _, victim = casualty(CRITICAL, 13, 20, medical_cache=2)
    assert victim.health == 35
    scene.battle.rounds = 1 + 4 * MINUTE
    scene.run(aftermath, dice=[12 - 10, 15 - 10, 16 - 12, 18 - 12, 20 - 12])
    assert scene.totals(Roll.MEDICINE) == [12, 15, 16, 18, 20]
    assert scene.amounts(Event.TREATING) == [30, 30, 60, 60, 60]
    assert (victim.health, victim.bleeding) == (27, 0)


@pytest.mark.parametrize(
    ("cache", "skill", "total"), [(5, Skill.FIRST_AID, 20), (8, Skill.SURGERY, 22)]
)
def test_first_aid_takes_three_of_the_cache_and_surgery_all(cache, skill, total):
    scene, _, victim = casualty(CRITICAL, 19, 20, medical_cache=cache)
    scene.run(aftermath, dice=[5, {5: 7, 8: 4}[cache]])
    assert (scene.events(Event.TREATED)[1].what, scene.totals(Roll.MEDICINE)[1]) == (skill, total)
    assert victim.bleeding == 0


def test_each_success_saves_five_seconds_down_to_fifteen():
    scene, _, _ = casualty(MORTAL, 22, 20)
    scene.run(aftermath, dice=[20, 14])
    assert scene.amounts(Event.TREATING) == [15, 50]


def test_filling_lungs_need_no_diagnosis_and_first_aid_of_20():
    scene, _, victim = casualty(SEVERE, 22, 6, 20, location=Location.X_TORSO, medical_cache=1)
    scene.run(aftermath, dice=[8, 9])
    assert (scene.totals(Roll.MEDICINE), scene.state(victim)) == ([19, 20], "up")


def test_a_botch_worsens_the_wound_and_costs_his_body_in_health():
    scene, _, victim = casualty(CRITICAL, 13, 20)
    scene.battle.book.rulings.botches, victim.health = True, 1 + 3  # he bleeds 1 meanwhile
    scene.run(aftermath, dice=[20, 1])
    assert [x.x for x in scene.events(Event.TREATED)] == [Wound.CRITICAL, Wound.MORTAL]
    assert (victim.wound_pen, scene.state(victim)) == (-15, "dead")


@BOTH_WAYS
def test_victors_tend_the_beaten(ruled):
    scene, _, b = duel(settings={"rulings.victors_tend_the_beaten": ruled})
    scene.wound(b, MORTAL, 4, 1, 1)
    scene.run(aftermath, dice=[20, 20] * ruled)
    assert scene.state(b) == ("knocked_out" if ruled else "dead")


def test_one_who_will_outlast_the_aftermath_is_not_treated_and_survives():
    scene, _, victim = casualty(CRITICAL, 13, 20)
    scene.battle.book.rules.aftermath_minutes = 10
    scene.run(aftermath)
    assert (victim.bleeding > 0, scene.state(victim)) == (True, "up")


@pytest.mark.parametrize(("minutes", "state"), [(4, "knocked_out"), (5, "dead")])
def test_the_aftermath_lasts_so_long(minutes, state):
    scene, _, b = duel(settings={"rules.aftermath_minutes": minutes})
    scene.wound(b, MORTAL, 4, 1, 1)  # 29 Health, at 1 in 3 Rounds
    scene.battle.rounds = 1
    scene.run(aftermath)
    assert scene.state(b) == state


def test_a_medic_works_on_in_the_fight_however_low_his_initiative():
    scene, medic, victim = casualty(CRITICAL, 13, 20, talents={"athletics": 0})
    ignores = declares(medic, Skill.DODGE, medic, 1, stance=Stance.IGNORING_COMBAT)
    for roll in (20, 20):
        assert victim.bleeding
        for number in range(15 // 3):
            scene.round(ignores, does(medic, Action.TREAT, victim), *[roll] * (number == 0))
    assert (medic.initiative, victim.bleeding) == (4 - 10, 0)


def test_treatment_needs_the_declaration_and_a_bleeding_friend_in_reach():
    scene, medic, victim = casualty(CRITICAL, 13, 20)
    assert not scene.allows(does(medic, Action.TREAT, victim))
    medic.stance = Stance.IGNORING_COMBAT
    assert scene.allows(does(medic, Action.TREAT, victim))
    assert not scene.allows(does(medic, Action.TREAT, medic))
    victim.x = 2.1
    assert not scene.allows(does(medic, Action.TREAT, victim))
