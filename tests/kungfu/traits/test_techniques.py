"""Ambushes, counterblows, claws and fighting from the ground ("Traits")."""

import pytest

from sim.games.kungfu.terms import Effect, Weapon
from tests.kungfu.stage import (
    DONE,
    MEDIUM,
    NO,
    SHORT,
    TOUCH,
    YES,
    Is,
    alone,
    ambush,
    at,
    by,
    extra,
    face_off,
    hero,
    move,
    onlooker,
    prop,
    refused,
    shoot,
    strike,
)

FIST = "Way of the Intercepting Fist"
DRAGON_CLAW = "Southern Dragon Claw"


# Ambusher, Sneaky and Backstabbing.


def test_an_ambusher_gains_nothing_in_the_open():
    attacker, target = face_off(hero("Ambusher"), hero())
    assert attacker.lead(strike(target)) == 0


def test_danger_sense_cancels_all_of_an_ambushers_bonus():
    ambusher, target = ambush(hero("Ambusher"), hero("Danger Sense"))
    assert ambusher.lead(strike(target)) == 0


def test_a_sneak_attack_keeps_the_ambush_bonus():
    ambusher, target = ambush(hero("Sneaky"), hero())
    assert ambusher.lead(strike(target)) == 1


@pytest.mark.parametrize(("stage", "trait"), [(face_off, ""), (ambush, "Danger Sense")])
def test_without_an_ambush_bonus_a_sneaky_attacker_can_lose(stage, trait):
    sneak, target = stage(extra("Sneaky"), extra(trait))
    sneak.act(strike(target), dice=by(-1), picks=[Effect.KNOCK_OUT])
    assert sneak.state == Is.KNOCKED_OUT


def test_backstabbing_adds_to_a_sneak_attack():
    ambusher, target = ambush(hero("Sneaky", "Backstabbing"), hero())
    assert ambusher.lead(strike(target)) == 1 + 2


def test_backstabbing_adds_to_the_free_hack_at_a_transfixed_enemy():
    attacker, target = face_off(hero("Backstabbing"), hero(state=Is.TRANSFIXED))
    assert attacker.lead(strike(target)) == 2 + 2


def test_backstabbing_adds_nothing_to_a_plain_attack():
    attacker, target = face_off(hero("Backstabbing"), hero())
    assert attacker.lead(strike(target)) == 0


def test_backstabbing_is_no_defence_against_a_free_hack():
    leaver, _ = face_off(hero("Backstabbing"), hero())
    leaver.act(move(-10), dice=by(-1))
    assert leaver.table.margins == [-1]


# Aggressive Tumble.


def test_a_tumbler_can_fell_whoever_knocked_him_down():
    attacker, tumbler = face_off(extra(), extra("Aggressive Tumble"))
    attacker.act(strike(tumbler), dice=by(2) + by(3), picks=[Effect.KNOCK_DOWN, Effect.KNOCK_OUT])
    assert tumbler.table.margins == [2, 1]  # the foe has +2 against one on the ground
    assert (attacker.state, tumbler.state) == (Is.KNOCKED_OUT, Is.KNOCKED_DOWN)


def test_a_tumbler_hacks_when_his_own_attack_floors_him():
    tumbler, target = face_off(hero("Aggressive Tumble"), hero())
    tumbler.act(strike(target), dice=by(-2) + by(-5), picks=[Effect.KNOCK_DOWN])
    assert tumbler.table.attacks == [(tumbler, target)] * 2
    assert (tumbler.state, tumbler.c) == (Is.KNOCKED_DOWN, 4)


def test_a_tumbler_does_not_answer_a_shot():
    gunman, tumbler = face_off(hero("Pistol"), hero("Aggressive Tumble"), gap=20)
    gunman.act(shoot(tumbler), dice=by(2), picks=[Effect.KNOCK_DOWN])
    assert tumbler.table.attacks == [(gunman, tumbler)]


def test_a_tumbler_does_not_answer_other_effects():
    attacker, tumbler = face_off(hero(), hero("Aggressive Tumble"))
    attacker.act(strike(tumbler), dice=by(3), picks=[Effect.WOUND])
    assert tumbler.table.attacks == [(attacker, tumbler)]


# Evade and Counter.


@pytest.mark.parametrize(
    ("margin", "effect", "length"),
    [(1, Effect.RECOIL_SHORT, SHORT), (2, Effect.RECOIL_MEDIUM, MEDIUM)],
)
def test_an_evader_recoils_even_if_his_counter_kills(margin, effect, length):
    attacker, evader = face_off(extra(), extra("Evade and Counter"), friends=[onlooker()])
    attacker.act(strike(evader), dice=by(margin) + by(2), picks=[effect, Effect.KILL])
    assert (attacker.state, evader.place) == (Is.KILLED, at(TOUCH + length))


def test_an_evaders_counter_cannot_hurt_him():
    attacker, evader = face_off(extra(), extra("Evade and Counter"))
    attacker.act(strike(evader), dice=by(1) + by(-5), picks=[Effect.RECOIL_SHORT])
    assert (evader.state, evader.place) == (Is.FINE, at(TOUCH + SHORT))


@pytest.mark.parametrize("trait", ["", "Evade and Counter"])
def test_an_evader_who_is_driven_into_a_prop_still_hits_it(trait):
    attacker, evader = face_off(hero(), hero(trait), terrain=[prop(6, 6)])
    dice = by(3) + (by(-1) if trait else []) + by(3)
    attacker.act(strike(evader), dice=dice, picks=[Effect.RECOIL_INTO_PROP])
    assert evader.c == 3


def test_an_evader_does_not_answer_a_shot():
    gunman, evader = face_off(hero("Pistol"), hero("Evade and Counter"), gap=20)
    gunman.act(shoot(evader), dice=by(1), picks=[Effect.RECOIL_SHORT])
    assert evader.table.attacks == [(gunman, evader)]


# Way of the Intercepting Fist.


def test_the_fist_answers_a_one_even_if_the_attack_wins():
    attacker, monk = face_off(hero(c=5), hero(FIST))
    attacker.act(strike(monk), dice=[1, 1, *by(2)], picks=[Effect.DISTRACT, Effect.WOUND])
    assert (monk.table.margins, attacker.c) == ([1, 3], 4)


def test_the_fist_is_a_free_hack():
    attacker, monk = face_off(hero(), hero(FIST))
    attacker.act(strike(monk), dice=[1, 2, *by(-5)], picks=[Effect.NONE])
    assert (monk.table.margins, monk.state, monk.c) == ([-1, -3], Is.FINE, 4)


@pytest.mark.parametrize("dice", [[2, 3], [2, 1]])
def test_the_fist_needs_a_one_on_the_attackers_die(dice):
    attacker, monk = face_off(hero(), hero(FIST))
    attacker.act(strike(monk), dice=dice, picks=[Effect.NONE])
    assert monk.table.attacks == [(attacker, monk)]


def test_the_fist_does_not_answer_a_defenders_one():
    monk, target = face_off(hero(FIST), hero())
    monk.act(strike(target), dice=[2, 1], picks=[Effect.NONE])
    assert monk.table.attacks == [(monk, target)]


def test_the_fist_does_not_answer_a_shot():
    gunman, monk = face_off(hero("Pistol"), hero(FIST), gap=20)
    gunman.act(shoot(monk), dice=[1, 1])
    assert monk.table.attacks == [(gunman, monk)]


# Eagle Claw and Southern Dragon Claw.


def test_an_eagle_claw_works_in_defence_too():
    attacker, target = face_off(hero(), hero("Eagle Claw"))
    assert attacker.lead(strike(target), picks=[YES]) == -1


@pytest.mark.parametrize(
    ("effect", "state"),
    [
        (Effect.DISTRACT, Is.DISTRACTED),
        (Effect.GRAPPLE, Is.GRAPPLED),
        (Effect.KNOCK_DOWN, Is.KNOCKED_DOWN),
    ],
)
def test_an_eagle_claw_distracts_grapples_or_throws(effect, state):
    attacker, target = face_off(hero("Eagle Claw"), hero())
    attacker.act(strike(target), dice=by(4), picks=[YES, effect], then_decline=True)
    assert target.state == state


def test_an_eagle_claw_disarms():
    attacker, target = face_off(hero("Eagle Claw"), hero("Pistol"))
    attacker.act(strike(target), dice=by(0), picks=[YES, Effect.DISARM])
    assert target.weapons == set()


@pytest.mark.parametrize(
    "name",
    ["KNOCK_OUT", "KILL", "WOUND", "RECOIL_SHORT", "HUMBLE", "LIMP", "STUN", "DESTROY_WEAPON"],
)
def test_an_eagle_claw_buys_nothing_else(name):
    attacker, target = face_off(extra("Eagle Claw"), extra("Pistol"))
    with refused():
        attacker.act(strike(target), dice=by(5), picks=[YES, Effect[name]], then_decline=True)


def test_an_eagle_claw_is_declared_for_each_roll():
    attacker, target = face_off(hero("Eagle Claw"), hero())
    picks = [YES, Effect.NONE, NO, Effect.WOUND]
    attacker.act(strike(target), strike(target), actions=2, dice=by(3) * 2, picks=picks)
    assert (attacker.table.margins, target.c) == ([4, 3], 3)


def test_the_enemy_of_an_eagle_claw_chooses_freely():
    attacker, target = face_off(hero("Eagle Claw"), hero())
    attacker.act(strike(target), dice=by(-4), picks=[YES, Effect.WOUND])
    assert attacker.c == 3


@pytest.mark.parametrize(
    ("effect", "state", "weapons"),
    [(Effect.GRAPPLE, Is.GRAPPLED, {Weapon.PISTOL}), (Effect.DISARM, Is.FINE, set())],
)
@pytest.mark.parametrize("margin", [1, 5])
def test_a_dragon_claw_grapples_or_disarms_and_no_more(margin, effect, state, weapons):
    attacker, target = face_off(hero("Pistol"), hero(DRAGON_CLAW))
    attacker.act(strike(target), dice=by(2 - margin), picks=[YES, effect])
    assert (attacker.state, attacker.weapons) == (state, weapons)


@pytest.mark.parametrize("name", ["KNOCK_OUT", "WOUND", "DISTRACT", "KNOCK_DOWN", "RECOIL_SHORT"])
def test_a_dragon_claw_buys_nothing_else(name):
    attacker, target = face_off(extra(), extra(DRAGON_CLAW))
    with refused():
        attacker.act(strike(target), dice=by(-3), picks=[YES, Effect[name]], then_decline=True)


def test_a_defender_who_does_not_parry_fights_as_usual():
    attacker, target = face_off(hero(), hero(DRAGON_CLAW))
    attacker.act(strike(target), dice=by(-3), picks=[NO, Effect.WOUND])
    assert (attacker.table.margins, attacker.c) == ([-3], 3)


def test_a_dragon_claw_is_no_attack():
    attacker, target = face_off(hero(DRAGON_CLAW), hero())
    attacker.act(strike(target), dice=by(3), picks=[Effect.WOUND])
    assert attacker.table.margins == [3]


def test_a_dragon_claw_is_only_for_the_enemys_turn():
    parrier, reactor = face_off(hero(DRAGON_CLAW), hero())
    reactor.act(strike(parrier), dice=by(3), picks=[Effect.WOUND])
    assert parrier.table.margins == [3]


# Crane Balance and Ground Fighter.


def test_a_crane_stands_up_and_keeps_all_his_actions():
    crane = alone(hero("Crane Balance", state=Is.KNOCKED_DOWN))
    crane.activate([4, 4], move(10), move(20), picks=[YES])
    assert (crane.state, crane.place) == (Is.FINE, at(20))


def test_a_crane_stands_up_before_a_shot():
    gunman, crane = face_off(hero("Pistol"), hero("Crane Balance", state=Is.KNOCKED_DOWN), gap=5)
    assert gunman.lead(shoot(crane), picks=[YES]) == 1
    assert crane.state == Is.FINE


def test_crane_balance_works_once_a_match():
    attacker, crane = face_off(hero(), hero("Crane Balance", state=Is.KNOCKED_DOWN))
    attacker.act(strike(crane), dice=by(2), picks=[YES, Effect.KNOCK_DOWN])
    attacker.table.next_turn()
    crane.act(DONE)
    assert crane.state == Is.KNOCKED_DOWN


def test_crane_balance_may_be_saved_for_later():
    attacker, crane = face_off(hero(), hero("Crane Balance", state=Is.KNOCKED_DOWN))
    assert attacker.lead(strike(crane), picks=[NO]) == 2
    assert attacker.lead(strike(crane), picks=[YES]) == 0


@pytest.mark.parametrize(("trait", "lead"), [("", 3), ("Ground Fighter", 1)])
def test_a_ground_fighter_is_no_easier_to_shoot(trait, lead):
    gunman, target = face_off(hero("Pistol"), hero(trait, state=Is.KNOCKED_DOWN), gap=5)
    assert gunman.lead(shoot(target)) == lead


def test_a_ground_fighter_still_attacks_at_a_disadvantage():
    fighter, target = face_off(hero("Ground Fighter", state=Is.KNOCKED_DOWN), hero())
    assert fighter.lead(strike(target)) == -2
