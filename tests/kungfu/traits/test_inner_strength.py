"""Traits that draw on Chi, anger or foresight ("Traits")."""

import pytest

from sim.games.kungfu.terms import Action, Effect, Terrain, Trait
from tests.kungfu.stage import (
    BASE,
    DONE,
    LONG,
    NO,
    PASS,
    YES,
    Is,
    Table,
    alone,
    by,
    extra,
    face_off,
    hail,
    hero,
    onlooker,
    order,
    piece,
    refused,
    sacrifice,
    shoot,
    strike,
    use,
)

TIGER, RAGE = use(Trait.AURA_OF_THE_TIGER), use(Trait.BOILING_BLOOD)
IMBALANCE = use(Trait.YIN_YANG_IMBALANCE)


# Aura of the Tiger.


def under_the_tiger(friend, distance=10, gap=0):
    master = hero("Aura of the Tiger", x=-BASE - distance)
    _, target = face_off(friend, extra(), gap=gap, friends=[master], chi=(1, 0))
    master.act(TIGER, actions=0)
    return friend, target


@pytest.mark.parametrize(("distance", "lead"), [(LONG, 1), (LONG + 0.1, 0)])
def test_the_tiger_costs_one_chi_and_reaches_long(distance, lead):
    friend, target = under_the_tiger(extra(), distance)
    assert (friend.chi, friend.lead(strike(target))) == (0, lead)


def test_the_tiger_helps_in_defence():
    friend, enemy = under_the_tiger(extra())
    assert enemy.lead(strike(friend)) == -1


def test_the_tiger_does_not_help_a_shot():
    friend, target = under_the_tiger(extra("Pistol"), gap=20)
    assert friend.lead(shoot(target)) == 0


def test_the_tiger_ends_with_the_turn():
    friend, enemy = under_the_tiger(extra())
    friend.table.next_turn()
    assert enemy.lead(strike(friend)) == 0


def test_the_tiger_does_not_help_its_user():
    master, target = face_off(hero("Aura of the Tiger"), hero(), chi=(1, 0))
    master.act(TIGER, actions=0)
    assert master.lead(strike(target)) == 0


@pytest.mark.parametrize(
    ("trait", "power"), [("Aura of the Tiger", TIGER), ("Yin-Yang Imbalance", IMBALANCE)]
)
def test_a_chi_power_needs_chi(trait, power):
    with refused():
        alone(hero(trait)).act(power)


# Boiling Blood.


@pytest.mark.parametrize(("face", "state"), [(1, Is.STUNNED), (3, Is.STUNNED), (4, Is.FINE)])
def test_chou_passes_by_three_and_is_stunned_on_three_or_less(face, state):
    chou, target = face_off(hero("Boiling Blood", q=3), hero())
    stays_put = [2, 2] if state else []
    chou.act(RAGE, strike(target), dice=[6, 3, 3, face, *stays_put], then_decline=True)
    assert (chou.table.margins, chou.state) == ([3], state)


@pytest.mark.parametrize("face", [1, 2, 3])
def test_a_test_that_is_failed_or_barely_passed_brings_no_rage_and_no_risk(face):
    chou, target = face_off(hero("Boiling Blood", q=3), hero())
    chou.act(RAGE, strike(target), dice=[face, 4, 3], then_decline=True)
    assert (chou.table.margins, chou.state) == ([1], Is.FINE)


def test_rage_helps_a_shot():
    chou, target = face_off(hero("Boiling Blood", "Pistol"), hero(), gap=20)
    chou.act(RAGE, shoot(target), dice=[4, 3, 3, 6], then_decline=True)
    assert chou.table.margins == [2]


def test_rage_outlasts_his_actions_but_not_the_turn():
    chou, enemy = face_off(hero("Boiling Blood"), hero())
    chou.act(RAGE, DONE, dice=[4, 6])
    assert enemy.lead(strike(chou)) == -2
    chou.table.next_turn()
    assert enemy.lead(strike(chou)) == 0


def test_blood_boils_once_a_turn():
    with refused():
        alone(hero("Boiling Blood")).act(RAGE, RAGE, dice=[1])


# Iron Shirt.


def in_an_iron_shirt():
    attacker, monk = face_off(hero("Pistol"), hero("Iron Shirt"), chi=(0, 1))
    attacker.act(strike(monk), dice=by(2), picks=[0, YES])
    return attacker, monk


def test_an_iron_shirt_turns_a_margin_of_two_for_one_chi():
    _, monk = in_an_iron_shirt()
    assert (monk.state, monk.chi) == (Is.FINE, 0)


def test_an_iron_shirt_takes_two_off_every_later_blow_of_the_turn():
    attacker, monk = in_an_iron_shirt()
    assert Effect.WOUND not in attacker.effects_offered(strike(monk), by(4))
    attacker.act(strike(monk), dice=by(5), picks=[Effect.WOUND])
    assert monk.c == 3


def test_an_iron_shirt_ends_with_the_turn():
    attacker, monk = in_an_iron_shirt()
    monk.table.next_turn()
    monk.act(strike(attacker), dice=by(-3), picks=[Effect.WOUND])
    assert monk.c == 3


def test_an_iron_shirt_turns_bullets():
    gunman, monk = face_off(hero("Pistol"), hero("Iron Shirt"), gap=20, chi=(0, 1))
    gunman.act(shoot(monk), dice=by(2), picks=[0, YES])
    assert (monk.state, monk.chi) == (Is.FINE, 0)


def test_an_iron_shirt_needs_chi():
    attacker, monk = face_off(hero(), hero("Iron Shirt"))
    attacker.act(strike(monk), dice=by(3), picks=[Effect.WOUND])
    assert monk.c == 3


# I-Ching Divination.


def foresees(*faces):
    seer, enemy = face_off(hero("I-Ching Divination"), hero())
    seer.table.begin_match(dice=faces)
    return seer, enemy


def test_each_foreseen_die_is_used_once_in_any_order():
    seer, target = foresees(4, 6, 4)
    for face in (4, 6, 4):
        seer.act(strike(target), dice=[1], picks=[face, Effect.NONE])
    seer.act(strike(target), dice=[2, 1], picks=[Effect.NONE])
    assert seer.table.margins == [3, 5, 3, 1]


def test_a_foreseen_die_cannot_be_used_twice():
    seer, target = foresees(6, 2, 2)
    seer.act(strike(target), dice=[1], picks=[6, Effect.NONE])
    with refused():
        seer.act(strike(target), dice=[1], picks=[6])


def test_a_seer_may_roll_instead():
    seer, target = foresees(1, 1, 1)
    seer.act(strike(target), dice=[5, 3], picks=[NO, Effect.NONE])
    assert seer.table.margins == [2]


def test_a_foreseen_die_works_in_defence():
    seer, enemy = foresees(1, 6, 1)
    enemy.act(strike(seer), dice=[3], picks=[6, Effect.NONE])
    assert seer.table.margins == [-3]


def test_a_foreseen_die_works_in_a_q_test():
    seer = alone(extra("I-Ching Divination"))
    seer.table.begin_match(dice=[4, 5, 6])
    seer.check_morale(picks=[4, 5, 6])
    assert (seer.state, seer.place) == (Is.FINE, (0, 0))


# Quivering Palm.


def palms(victim, margin, friends=(), foes=(), **table):
    master = hero("Quivering Palm", c=victim.line.profile.c)
    face_off(master, victim, friends=friends, foes=foes, chi=(1, 0), **table)
    palm = use(Trait.QUIVERING_PALM, target=victim)
    master.act(palm, actions=2, dice=by(margin - 1), picks=[Effect.NONE])
    return master, victim


def test_a_palm_is_a_powerful_attack_for_one_chi():
    master, victim = palms(hero(), 3)
    assert (master.table.margins, master.chi, victim.c) == ([3], 0, 4)


@pytest.mark.parametrize(("actions", "chi", "gap"), [(1, 1, 0), (2, 0, 0), (2, 1, 1)])
def test_a_palm_needs_two_actions_and_chi_and_contact(actions, chi, gap):
    master, victim = face_off(hero("Quivering Palm"), hero(), gap=gap, chi=(chi, 0))
    with refused():
        master.act(use(Trait.QUIVERING_PALM, target=victim), actions=actions)


def test_a_margin_of_two_leaves_no_vibrations_in_a_protagonist():
    master, victim = palms(hero(), 2)
    master.table.next_turn()
    assert victim.c == 4


def test_the_wound_may_wait_for_a_later_turn_of_the_victim():
    master, victim = palms(hero(), 3)
    master.table.next_turn(picks=[NO])
    master.table.next_turn()
    assert victim.c == 4
    master.table.next_turn(picks=[YES])
    assert victim.c == 3


@pytest.mark.parametrize("trait", ["Artificial", "Undead", "Animal"])
def test_a_palm_needs_human_pressure_points(trait):
    master, victim = palms(extra(trait), 3, foes=[onlooker()])
    master.table.next_turn()
    assert victim.state == Is.FINE


def test_an_extra_explodes_and_only_the_extras_of_his_gang_who_see_it_test_morale():
    witness, hidden, boss, enemy = extra(y=20), extra(x=20), hero(y=-20), extra(x=-20)
    screen = piece(Terrain.BUILDING, (8, 12), (-5, 5))
    master, victim = palms(extra(), 1, [enemy], [witness, hidden, boss], terrain=[screen])
    master.table.next_turn(picks=[YES], dice=[1, 1, 1])
    assert (victim.state, witness.state) == (Is.KILLED, Is.FLED)
    assert hidden.state == boss.state == enemy.state == Is.FINE


def test_the_vibrations_die_with_the_master():
    master, victim = palms(hero(c=1), 3, friends=[hero(y=30)])
    victim.act(strike(master), dice=by(3), picks=[Effect.WOUND])
    victim.act(strike(master), dice=by(5), picks=[Effect.WOUND] * 2)
    master.table.next_turn()
    assert (master.state, victim.c) == (Is.KILLED, 1)


def test_the_vibrations_outlast_a_master_who_is_only_knocked_out():
    master, victim = palms(hero(c=1), 3, friends=[hero(y=30)])
    victim.act(strike(master), dice=by(3), picks=[Effect.WOUND])
    victim.act(strike(master), dice=by(2), picks=[Effect.WOUND])
    master.table.next_turn(picks=[YES])
    assert (master.state, victim.c) == (Is.KNOCKED_OUT, 0)


# Sacrifice.


def cult(chi=0):
    demon, followers = hero("Sacrifice"), [extra(y=20), extra(y=-20)]
    Table([demon, *followers], [onlooker()], chi=(chi, 0))
    return demon, *followers


def test_a_sacrifice_needs_neither_an_action_nor_chi():
    demon, follower, _ = cult()
    demon.act(sacrifice(follower), actions=0, then_decline=True)
    assert (follower.state, demon.chi) == (Is.KILLED, 1)


def test_one_follower_may_be_sacrificed_in_each_turn():
    demon, first, second = cult()
    demon.act(sacrifice(first), DONE)
    with refused():
        demon.act(sacrifice(second))
    demon.table.next_turn(2)
    demon.act(sacrifice(second), DONE)
    assert demon.chi == 2


def test_only_a_friendly_extra_may_be_sacrificed():
    ally = hero(y=20)
    demon, enemy = face_off(hero("Sacrifice"), extra(), friends=[ally])
    for victim in (demon, ally, enemy):
        with refused():
            demon.act(sacrifice(victim))


def test_a_sacrifice_may_buy_a_fourth_die_for_one_activation_instead():
    demon, follower, _ = cult()
    demon.activate([4], sacrifice(follower, for_a_die=True), DONE)
    demon.table.next_turn(2)
    assert (demon.chi, demon.actions_from(4, 4, 4, 4)) == (0, 4)
    demon.table.next_turn(2)
    with refused():
        demon.actions_from(4, 4, 4, 4)


def test_the_fourth_die_survives_a_blow():
    follower = extra(y=20)
    demon, enemy = face_off(hero("Sacrifice"), hero(), friends=[follower])
    demon.activate([4], sacrifice(follower, for_a_die=True), DONE)
    demon.table.next_turn()
    enemy.act(strike(demon), dice=by(1), picks=[Effect.DISTRACT])
    demon.table.next_turn()
    assert demon.actions_from(4, 4, 4, 4) == 4


def test_the_fourth_die_is_lost_if_it_is_not_used():
    demon, follower, _ = cult()
    demon.activate([4], sacrifice(follower, for_a_die=True), DONE)
    demon.table.take_turn(PASS)
    demon.table.next_turn(2)
    with refused():
        demon.actions_from(4, 4, 4, 4)


def test_focusing_does_not_keep_the_fourth_die():
    demon, follower, _ = cult()
    demon.activate([4], sacrifice(follower, for_a_die=True), DONE)
    demon.table.next_turn(2)
    demon.free(order(Action.BANK_DIE))
    demon.table.next_turn(2)
    with refused():
        demon.actions_from(4, 4, 4, 4, 4)
    assert demon.actions_from(4, 4, 4, 4) == 4


# Yin-Yang Imbalance.


def unbalanced(*traits, gap=0, wounds=0):
    fighter = hero("Yin-Yang Imbalance", *traits, wounds=wounds)
    _, enemy = face_off(fighter, hero(), gap=gap, chi=(1, 0))
    fighter.act(IMBALANCE, actions=0)
    return fighter, enemy


def test_q2_c4_becomes_q4_c6_for_one_chi_and_stays_so():
    fighter, enemy = unbalanced()
    fighter.table.next_turn()
    assert (fighter.chi, enemy.lead(strike(fighter))) == (0, -2)
    fighter.table.next_turn()
    assert fighter.actions_from(3, 4, 5) == 2


def test_the_imbalance_counts_in_shooting_and_under_fire():
    fighter, enemy = face_off(hero("Yin-Yang Imbalance", "Pistol"), hero("Pistol"), 20, chi=(1, 0))
    fighter.act(IMBALANCE, actions=0)
    assert (fighter.lead(shoot(enemy)), enemy.lead(shoot(fighter))) == (2, -2)


def test_the_imbalance_adds_no_shots_to_a_hail_of_fire():
    fighter, enemy = unbalanced("Automatic Weapon", gap=20)
    fighter.act(hail(enemy), actions=2, dice=by(-2) * 5)
    assert len(fighter.table.attacks) == 4 + 1


@pytest.mark.parametrize(
    ("wounds", "faces", "effect", "actions"),
    [(0, 4, Effect.KNOCK_DOWN, 3), (3, 2, Effect.WOUND, 3), (0, 5, Effect.WOUND, 2)],
)
def test_the_imbalance_ends_when_he_is_down_or_staggering(wounds, faces, effect, actions):
    fighter, enemy = unbalanced(wounds=wounds)
    enemy.act(strike(fighter), dice=by(faces), picks=[effect])
    assert fighter.actions_from(3, 4, 5) == actions
