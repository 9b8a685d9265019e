"""The finer points of the traits that work in hand-to-hand combat."""

import pytest

from sim.games.kungfu.scenario_terms import Feature
from sim.games.kungfu.terms import Action, Effect, Trait, Weapon
from tests.kungfu.scenarios.scenes import Scene, thing
from tests.kungfu.stage import (
    DONE,
    LONG,
    NO,
    REFUSED,
    TOUCH,
    YES,
    Is,
    Table,
    alone,
    at,
    by,
    extra,
    face_off,
    hero,
    move,
    onlooker,
    order,
    outcome_of,
    refused,
    shoot,
    strike,
    use,
)

FLURRY, WHIRLWIND = use(Trait.FLURRY_OF_BLOWS), use(Trait.WHIRLWIND_OF_DEATH)
STANCE, AURA = use(Trait.IMMOVABLE_STANCE), use(Trait.AURA_OF_THE_DRAGON)


# Armour, Big and Huge.


def test_armour_saves_an_attacker_too():
    attacker, target = face_off(extra("Armour"), extra())
    attacker.act(strike(target), dice=by(-1))
    assert attacker.state == Is.FINE


def test_armour_takes_nothing_off_a_greater_margin():
    attacker, target = face_off(extra(), extra("Armour"))
    attacker.act(strike(target), dice=by(2), picks=[Effect.KILL])
    assert target.state == Is.KILLED


@pytest.mark.parametrize(
    ("trait", "attack", "gap"), [("Armour", shoot, 20), ("Protected", strike, 0)]
)
def test_each_kind_of_armour_stops_only_its_own_kind_of_attack(trait, attack, gap):
    attacker, target = face_off(extra("Pistol"), extra(trait), gap=gap)
    attacker.act(attack(target), dice=by(1), picks=[Effect.KNOCK_OUT])
    assert target.state == Is.KNOCKED_OUT


@pytest.mark.parametrize(
    ("ours", "theirs", "lead"),
    [
        ("Huge", "Big", 1),
        ("Big", "Big", 0),
        ("Huge", "Huge", 0),
        ("Big", "Huge", -1),
        ("", "Big", -1),
    ],
)
def test_the_larger_fighter_gains_one(ours, theirs, lead):
    attacker, target = face_off(hero(ours), hero(theirs))
    assert attacker.lead(strike(target)) == lead


# Aura of the Dragon.


def aura(*traits, gap=10, figure=extra, chi=1):
    return face_off(hero("Aura of the Dragon"), figure("Pistol", *traits), gap=gap, chi=(chi, 0))


@pytest.mark.parametrize(
    ("figure", "trait", "gap", "dice"),
    [
        (extra, "", LONG, [4]),
        (extra, "Steadfast", 10, [3]),
        (extra, "", LONG + 0.1, []),
        (extra, "Aura of the Dragon", 10, []),
        (hero, "", 10, []),
    ],
    ids=["passes", "Steadfast", "too far", "has the aura", "a Protagonist"],
)
def test_who_defies_the_aura(figure, trait, gap, dice):
    master, gunman = aura(trait, gap=gap, figure=figure)
    master.act(AURA, actions=0, dice=dice)
    assert master.chi == 0
    assert gunman.lead(shoot(master)) == gunman.c - 4


def test_the_aura_lasts_until_the_end_of_his_next_turn():
    master, thug = aura(gap=0)
    master.act(AURA, actions=0, dice=[3])
    master.table.next_turn()
    with refused():
        thug.act(strike(master))
    master.table.next_turn()
    master.act(move(-10))  # with no Free Hack
    master.table.next_turn()
    assert thug.lead(shoot(master)) == -2


def test_a_second_aura_needs_a_second_test_to_last_longer():
    master, gunman = aura(chi=2)
    master.act(AURA, DONE, actions=0, dice=[3])
    master.table.next_turn(2)
    master.act(AURA, actions=0, dice=[6])
    master.table.next_turn()
    assert gunman.lead(shoot(master)) == -2


def test_the_cowed_cannot_attack_him_with_a_grenade():
    master, thrower = aura("Grenade", gap=15)
    master.act(AURA, actions=0, dice=[3])
    master.table.next_turn()
    with refused():
        thrower.act(use(Trait.GRENADE), dice=[4, 1, 6, 6])


# Dashing, Drunken Fighting and Low Kick.


def test_a_dash_can_be_made_powerful():
    charger, target = face_off(hero("Dashing"), hero(), gap=10)
    charger.act(move(20), strike(target, 2), actions=3, dice=[3, 3], picks=[Effect.NONE])
    assert charger.table.margins == [2]


def test_no_dash_at_an_enemy_who_was_in_contact_when_the_turn_began():
    charger, target = face_off(hero("Dashing", "Free Disengage"), hero())
    charger.act(move(-5), move(20), actions=2)  # and no further order is asked for
    assert charger.touches(target)


def test_each_new_enemy_brings_a_dash():
    second = extra(x=10, y=10)
    charger, first = face_off(hero("Dashing"), extra(), gap=10, foes=[second])
    orders = [move(20), strike(first), move(10, 10), strike(second)]
    charger.act(*orders, actions=2, dice=[3, 3] * 2, picks=[Effect.KILL] * 2)
    assert first.state == second.state == Is.KILLED


def test_a_dash_is_an_extras_one_attack():
    charger, target = face_off(extra("Dashing"), hero(), gap=10)
    with refused():
        charger.act(move(20), strike(target), strike(target), actions=2, dice=[3, 3], picks=[0])
    assert len(charger.table.attacks) == 1


def test_a_dash_in_a_reaction():
    thug, _ = face_off(extra(), hero("Dashing"), gap=10)
    thug.activate([1], move(0), strike(thug), dice=[2, 3, 3], picks=[YES, Effect.KILL])
    assert thug.state == Is.KILLED


def test_a_drunkard_hacks_at_plus_one_whomever_he_lurches_into():
    drunkard, rival = face_off(hero("Drunken Fighting"), extra(c=4), gap=5)
    drunkard.activate([1, 4], dice=[1, 2, *by(-5)], towards=(1.0, 0.0))
    assert (drunkard.touches(rival), drunkard.table.margins) == (True, [-4])


def test_a_drunkard_lurches_only_for_a_one():
    drunkard = alone(hero("Drunken Fighting", q=4))
    assert drunkard.actions_from(2, 4, 4) == 2


def test_one_low_kick_a_turn():
    kicker, _ = face_off(hero("Low Kick"), hero(state=Is.KNOCKED_DOWN), gap=5)
    kicker.act(move(20), move(0), move(20), actions=3, dice=by(-5))
    kicker.table.next_turn(2)
    kicker.act(move(0), move(20), actions=2, dice=by(-5))
    assert kicker.table.margins == [-3, -3]


def test_no_low_kick_at_a_standing_enemy():
    kicker, target = face_off(hero("Low Kick"), hero(), gap=5)
    kicker.act(move(20))
    assert (kicker.touches(target), kicker.table.attacks) == (True, [])


# Flurry of Blows and Whirlwind of Death.


def test_a_flurry_is_not_outnumbered():
    model, rival = face_off(hero("Flurry of Blows"), hero(), foes=[hero(x=-TOUCH)], chi=(1, 0))
    assert model.lead(strike(rival)) == -1
    model.act(FLURRY, dice=[3, 3] * 2, then_decline=True)
    assert (model.table.margins[1:], model.chi) == ([0, 0], 0)


@pytest.mark.parametrize(("power", "friend_too"), [(FLURRY, False), (WHIRLWIND, True)])
def test_a_whirlwind_hits_friends_and_a_flurry_does_not(power, friend_too):
    friend, model = extra(y=TOUCH), hero("Flurry of Blows", "Whirlwind of Death")
    _, enemy = face_off(model, extra(), friends=[friend], foes=[extra(x=-5)], chi=(1, 0))
    model.act(power, dice=[3, 3] * (1 + friend_too), then_decline=True)
    targets = {target for _, target in model.table.attacks}
    assert targets == ({enemy, friend} if friend_too else {enemy})


def test_a_whirlwind_is_never_a_powerful_attack():
    model, _ = face_off(hero("Whirlwind of Death"), hero(), chi=(1, 0))
    with refused():
        model.act(WHIRLWIND._replace(effort=1), actions=2)


@pytest.mark.parametrize("power", [FLURRY, WHIRLWIND, AURA], ids=["Flurry", "Whirlwind", "Aura"])
def test_a_chi_power_needs_chi(power):
    traits = "Flurry of Blows", "Whirlwind of Death", "Aura of the Dragon"
    model, _ = face_off(hero(*traits), extra())
    with refused():
        model.act(power)


# Hammering Blow and Signature Weapon.


def test_a_hammering_six_counts_in_defence():
    attacker, target = face_off(hero(), hero("Hammering Blow"))
    attacker.act(strike(target), dice=[5, 6], picks=[Effect.NONE])
    assert attacker.table.margins == [-3]


def test_a_hammering_one_gives_a_free_hack_to_an_enemy_of_the_opponents_choice():
    second = extra(x=-TOUCH)
    smith, first = face_off(hero("Hammering Blow"), extra(), foes=[second])
    smith.act(strike(first), dice=[1, 1, 1, 6], picks=[second, Effect.NONE])
    assert set(smith.table.attacks) == {(smith, first), (second, smith)}


@pytest.mark.parametrize("trait", ["Hammering Blow", "Signature Weapon"])
def test_a_weapons_bonus_is_lost_with_the_weapon(trait):
    owner, rival = face_off(hero(trait), hero())
    rival.act(strike(owner), dice=[4, 3], picks=[Effect.DISARM])
    owner.act(strike(rival), dice=[6, 5], picks=[Effect.NONE])
    assert owner.table.margins == [1, 1]


def test_a_signature_weapon_cannot_be_destroyed():
    rival, owner = face_off(hero(), hero("Signature Weapon"))
    with refused():
        rival.act(strike(owner), dice=by(3), picks=[Effect.DESTROY_WEAPON])


# Handcuffs.


@pytest.mark.parametrize(
    ("margin", "effect", "dice", "picks", "state"),
    [
        (1, Effect.GRAPPLE, [], [NO], Is.GRAPPLED),
        (2, Effect.KNOCK_DOWN, [], [YES], Is.KNOCKED_DOWN | Is.HANDCUFFED),
        (3, Effect.STUN, [2, 2], [YES], Is.STUNNED | Is.HANDCUFFED),
        (1, Effect.DISTRACT, [], [], Is.DISTRACTED),
    ],
)
def test_which_effects_allow_cuffing(margin, effect, dice, picks, state):
    cop, crook = face_off(hero("Handcuffs"), hero())
    cop.act(strike(crook), dice=by(margin) + dice, picks=[effect, *picks])
    assert crook.state == state


@pytest.mark.parametrize(
    ("trait", "chi", "needed"), [("", 0, 5), ("Big", 0, 4), ("Huge", 0, 3), ("", 1, 4)]
)
def test_breaking_cuffs_is_a_break_roll_against_a_hard_object(trait, chi, needed):
    for face, state in ((needed - 1, Is.HANDCUFFED), (needed, Is.FINE)):
        prisoner = alone(hero(trait, state=Is.HANDCUFFED), chi=(chi, 0))
        prisoner.act(order(Action.BREAK_CUFFS, prisoner), dice=[face], picks=[1] * chi)
        assert prisoner.state == state


@pytest.mark.parametrize("figure", [hero, extra])
def test_an_extra_or_a_protagonist_who_rolled_a_one_needs_a_friend(figure):
    prisoner, friend = figure(state=Is.HANDCUFFED), extra(x=TOUCH)
    Table([prisoner, friend], [onlooker()])
    attempt = order(Action.BREAK_CUFFS, prisoner)
    if figure is hero:
        prisoner.act(attempt, dice=[1])
    with refused():
        prisoner.act(attempt)
    friend.act(attempt, dice=[5])
    assert prisoner.state == Is.FINE


# Immovable Stance.


def test_a_stance_cancels_a_larger_enemys_bonus():
    giant, monk = face_off(hero("Huge"), hero("Immovable Stance"))
    monk.act(STANCE)
    assert giant.lead(strike(monk)) == 0


@pytest.mark.parametrize("trait", ["", "Difficult Target"])
def test_a_stance_is_shot_at_plus_one(trait):
    gunman, monk = face_off(hero("Pistol"), hero("Immovable Stance", trait), gap=20)
    monk.act(STANCE)
    assert gunman.lead(shoot(monk)) == 1


@pytest.mark.parametrize(
    ("margin", "effect", "dice", "state"),
    [
        (2, Effect.KNOCK_DOWN, [], Is.KNOCKED_DOWN),
        (3, Effect.STUN, [2, 2], Is.STUNNED),
        (3, Effect.WOUND, [], Is.IN_STANCE),
    ],
)
def test_what_breaks_a_stance(margin, effect, dice, state):
    attacker, monk = face_off(hero(), hero(state=Is.IN_STANCE))
    attacker.act(strike(monk), dice=by(margin) + dice, picks=[effect])
    assert monk.state == state


@pytest.mark.parametrize(
    ("ground", "outcome"), [(Feature.PADDY_FIELD, REFUSED), (Feature.PILE_OF_GRAVEL, Is.IN_STANCE)]
)
def test_a_paddy_is_too_soft_for_a_stance(ground, outcome):
    monk = hero("Immovable Stance")
    Scene([monk], [onlooker()], [thing(ground, -5, size=(10, 10))])

    def take_the_stance():
        monk.act(STANCE)
        return monk.state

    assert outcome_of(take_the_stance) == outcome


def test_moving_gives_up_a_stance():
    monk = alone(hero("Immovable Stance"))
    monk.act(STANCE, move(5), actions=2)
    assert (monk.state, monk.place) == (Is.FINE, at(5))


# Poison and Surprise Move.


@pytest.mark.parametrize(("trait", "needed"), [("", 5), ("Big", 6), ("Huge", 6)])
def test_the_roll_that_poison_needs(trait, needed):
    for face, state in ((needed - 1, Is.FINE), (needed, Is.STAGGERING)):
        snake, victim = face_off(hero("Poison"), hero(trait))
        snake.act(strike(victim), dice=[*by(2), face], picks=[Effect.NONE])
        assert (victim.state, victim.c) == (state, 4)


@pytest.mark.parametrize(
    ("weapon", "dice", "state"),
    [(Weapon.THROWING_STARS, [5], Is.STAGGERING), (Weapon.PISTOL, [], Is.FINE)],
)
def test_stars_carry_poison_and_bullets_do_not(weapon, dice, state):
    ninja, victim = face_off(hero("Poison", "Throwing Stars", "Pistol"), hero(), gap=10)
    ninja.act(shoot(victim, weapon), dice=by(1) + dice, picks=[Effect.NONE])
    assert victim.state == state


def test_a_tie_poisons_nobody():
    snake, victim = face_off(hero("Poison"), hero())
    snake.act(strike(victim), dice=by(0), picks=[Effect.NONE, Effect.DISTRACT])
    assert victim.state == Is.DISTRACTED


def test_a_surprise_move_flips_an_adjacent_enemys_die_in_another_fight():
    trickster = hero("Surprise Move", x=-TOUCH)
    attacker, friend = face_off(extra("Group Fighter"), extra(), foes=[trickster], chi=(0, 1))
    attacker.act(strike(friend), dice=[6, 3], picks=[0, YES, Effect.KILL])
    assert (attacker.table.margins, trickster.chi) == ([-2], 0)


def test_under_fire_a_surprise_move_flips_only_his_own_die():
    gunman, trickster = face_off(hero("Pistol"), hero("Surprise Move"), gap=20, chi=(0, 2))
    gunman.act(shoot(trickster), dice=[5, 1], picks=[0, YES])
    assert (gunman.table.margins, trickster.chi) == ([-1], 1)
