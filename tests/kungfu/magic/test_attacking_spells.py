"""Aura of Death, Entangle, Fireball, Magic Gong and Transfix."""

import pytest

from sim.games.kungfu.terms import Action, Effect, Terrain, Trait, Weapon
from tests.kungfu.magic.casting import (
    LOSES,
    RECOVER,
    SORCERER,
    TIES,
    WINS,
    cast,
    lead,
    offered,
    spend,
)
from tests.kungfu.stage import (
    BASE,
    LONG,
    MEDIUM,
    NO,
    REFUSED,
    SHORT,
    TOUCH,
    YES,
    Is,
    alone,
    at,
    bruiser,
    by,
    extra,
    face_off,
    hero,
    move,
    onlooker,
    order,
    outcome_of,
    piece,
    refused,
    shoot,
    strike,
    use,
)

# Aura of Death.

AURA = use(Trait.AURA_OF_DEATH)


@pytest.mark.parametrize(
    ("gap", "dice", "state"),
    [(MEDIUM, [3], Is.KILLED), (MEDIUM, [4], Is.FINE), (MEDIUM + 0.1, [], Is.FINE)],
)
def test_the_aura_tests_extras_within_medium_for_one_chi_and_no_action(gap, dice, state):
    sorcerer, victim = face_off(hero("Aura of Death"), extra(), gap=gap, chi=(1, 0))
    spend(sorcerer, AURA, actions=0, dice=dice)
    assert (victim.state, sorcerer.chi) == (state, 0)


def test_the_aura_takes_friends_and_bruisers_too():
    friend = extra(x=-5)
    sorcerer, foe = face_off(hero("Aura of Death"), bruiser(), gap=5, friends=[friend], chi=(1, 0))
    spend(sorcerer, AURA, actions=0, dice=[1, 1])
    assert friend.state == foe.state == Is.KILLED


@pytest.mark.parametrize(("kind", "trait"), [(hero, ""), (extra, "Artificial"), (extra, "Undead")])
def test_the_aura_spares_protagonists_and_the_unliving(kind, trait):
    sorcerer, foe = face_off(hero("Aura of Death"), kind(trait), gap=5, chi=(1, 0))
    spend(sorcerer, AURA, actions=0)
    assert foe.state == Is.FINE


# Entangle.

TIED = Is.TRANSFIXED | Is.ENTANGLED


def lashing(target, gap=5, **table):
    whipper, _ = face_off(hero("Entangle"), target, gap=gap, **table)
    return whipper, target, cast(Trait.ENTANGLE, target)


@pytest.mark.parametrize(("gap", "margin"), [(SHORT, 0), (SHORT + 0.1, REFUSED), (0, 0)])
def test_a_lash_reaches_from_contact_to_short_with_no_bonus_for_range(gap, margin):
    whipper, _, lash = lashing(hero(), gap)
    assert outcome_of(lead, whipper, lash) == margin


def test_a_lash_reaches_out_of_hand_to_hand():
    whipper, _, lash = lashing(hero(), foes=[extra(x=-TOUCH)])
    assert lead(whipper, lash) == 0


def test_a_lash_has_its_own_list_of_effects():
    whipper, _, lash = lashing(extra("Pistol", c=4))
    cheap = {Effect.KNOCK_DOWN, Effect.DISARM_SHORT}
    dearer = cheap | {Effect.GRAB_WEAPON, Effect.KNOCK_OUT, Effect.TIE_UP}
    assert offered(whipper, lash, by(1)) == cheap
    assert offered(whipper, lash, by(2)) == dearer
    assert offered(whipper, lash, by(5)) == dearer | {Effect.PULL_IN}


def test_a_lash_buys_only_one_effect():
    whipper, target, lash = lashing(hero("Pistol"))
    spend(whipper, lash, dice=by(5), picks=[Effect.KNOCK_DOWN])
    assert (target.state, target.weapons) == (Is.KNOCKED_DOWN, {Weapon.PISTOL})


def test_a_lash_flicks_a_weapon_a_short_way_at_random():
    whipper, target, lash = lashing(hero("Pistol"))
    spend(whipper, lash, dice=[*by(1), 1, 2], picks=[Effect.DISARM_SHORT], towards=(0, -1))
    assert target.dropped_at(Weapon.PISTOL) == at(7.5, -SHORT)


def test_a_lash_snatches_a_weapon():
    whipper, target, lash = lashing(hero("Pistol"))
    spend(whipper, lash, dice=by(2), picks=[Effect.GRAB_WEAPON])
    assert (whipper.weapons, target.weapons) == ({Weapon.PISTOL}, set())


def test_a_lash_strangles_an_extra_but_no_protagonist():
    whipper, target, lash = lashing(extra())
    spend(whipper, lash, dice=[3, 3], picks=[Effect.KNOCK_OUT])
    assert target.state == Is.KNOCKED_OUT
    whipper, _, lash = lashing(hero())
    assert Effect.KNOCK_OUT not in offered(whipper, lash, by(5))


def tied_up(**table):
    whipper, target, lash = lashing(hero(), **table)
    spend(whipper, lash, dice=by(2), picks=[Effect.TIE_UP])
    return whipper, target


def test_the_tied_cannot_move_and_are_hit_at_two_more():
    gunman = hero("Pistol", x=7.5, y=20)
    whipper, target = tied_up(friends=[gunman])
    with refused():
        spend(target, move(20))
    assert lead(gunman, shoot(target)) == 2
    assert lead(whipper, move(10), strike(target), actions=2) == 2


def test_the_tied_get_loose_for_two_actions():
    _, target = tied_up()
    assert target.state == TIED
    spend(target, RECOVER, actions=2)
    assert target.state == Is.FINE


def test_a_friend_unties_for_one_action():
    friend = extra(x=7.5 + TOUCH)
    _, target = tied_up(foes=[friend])
    spend(friend, order(Action.HELP, target))
    assert target.state == Is.FINE


def test_a_lash_pulls_an_enemy_into_a_free_hack():
    whipper, target, lash = lashing(hero())
    spend(whipper, lash, dice=by(3) + by(-5), picks=[Effect.PULL_IN])
    assert whipper.touches(target)
    assert (whipper.table.margins, whipper.state) == ([3, -5], Is.FINE)


@pytest.mark.parametrize("size", ["Big", "Huge"])
def test_a_larger_enemy_cannot_be_pulled(size):
    whipper, _, lash = lashing(hero(size))
    assert offered(whipper, lash, by(4)) == {Effect.KNOCK_DOWN, Effect.TIE_UP}


@pytest.mark.parametrize(
    ("margin", "picks", "hauled"),
    [(-3, [], False), (-4, [Effect.NONE], False), (-4, [Effect.HAUL_IN], True)],
)
def test_a_target_who_wins_by_four_may_haul_the_entangler_in(margin, picks, hauled):
    whipper, target, lash = lashing(hero())
    spend(whipper, lash, dice=by(margin), picks=picks)
    assert (whipper.touches(target), target.place) == (hauled, at(7.5))


def test_a_lash_into_hand_to_hand_attacks_both_fighters():
    friend = hero(x=7.5, y=TOUCH)
    whipper, target, lash = lashing(hero(), friends=[friend])
    lead(whipper, lash, rolls=2)
    assert {victim for _, victim in whipper.table.attacks} == {target, friend}


# Fireball.


def in_the_blast(target, **table):
    sorcerer, _ = face_off(hero("Fireball", c=2), target, gap=27.5, chi=(1, 0), **table)
    return sorcerer, target, use(Trait.FIREBALL, 28)


def test_a_fireball_is_a_c4_attack_for_one_chi_and_one_action():
    sorcerer, _, fireball = in_the_blast(hero(c=3))
    assert (lead(sorcerer, fireball), sorcerer.chi) == (1, 0)


def test_a_fireball_catches_friend_and_foe_within_medium():
    reach = MEDIUM + BASE / 2
    friend, clear = hero(x=28, y=reach - 0.1), hero(x=28, y=-reach - 0.1)
    sorcerer, target, fireball = in_the_blast(hero(), friends=[friend], foes=[clear])
    lead(sorcerer, fireball, rolls=2)
    assert {victim for _, victim in sorcerer.table.attacks} == {target, friend}


def test_a_fireball_has_its_own_list_of_effects():
    shoves = {Effect.RECOIL_SHORT, Effect.RECOIL_MEDIUM, Effect.KNOCK_DOWN}
    sorcerer, _, fireball = in_the_blast(hero("Pistol"))
    assert offered(sorcerer, fireball, by(2)) == shoves
    assert offered(sorcerer, fireball, by(3)) == shoves | {Effect.SET_ALIGHT}
    sorcerer, _, fireball = in_the_blast(extra("Pistol"))
    assert offered(sorcerer, fireball, [3, 3]) == shoves | {Effect.KNOCK_OUT, Effect.KILL}


@pytest.mark.parametrize("trait", ["Fireball", "Water-wall"])
@pytest.mark.parametrize(("contest", "attacks"), [(WINS, 0), (TIES, 2), (LOSES, 2)])
def test_a_rival_who_wins_a_contest_of_q_counters_for_everyone(trait, contest, attacks):
    sorcerer, _, fireball = in_the_blast(hero(trait), foes=[hero(x=28, y=5)])
    spend(sorcerer, fireball, dice=contest + [3, 3] * attacks, picks=[YES])
    assert (len(sorcerer.table.attacks), sorcerer.chi) == (attacks, 0)


def test_other_sorcerers_and_those_outside_the_blast_cannot_counter():
    sorcerer, _, fireball = in_the_blast(hero(SORCERER), foes=[hero("Fireball", x=28, y=20)])
    spend(sorcerer, fireball, dice=[3, 3])
    assert sorcerer.table.margins == [0]


def alight(**table):
    sorcerer, target, fireball = in_the_blast(hero(), **table)
    spend(sorcerer, fireball, dice=by(3), picks=[Effect.SET_ALIGHT])
    return target


def test_the_burning_move_at_random():
    victim = alight()
    spend(victim, move(-40), dice=[1, 2], towards=(0, 1))
    assert victim.place == at(30, MEDIUM + BASE)


def test_two_actions_put_the_flames_out():
    victim = alight()
    assert victim.state == Is.BURNING
    spend(victim, RECOVER, actions=2)
    assert victim.state == Is.FINE


@pytest.mark.parametrize(("dice", "margin", "c"), [([3, 3], -1, 4), (by(2), 1, 3), (by(5), 4, 3)])
def test_fire_makes_a_c3_attack_that_only_wounds_as_his_turn_ends(dice, margin, c):
    victim = alone(hero(state=Is.BURNING))
    victim.table.take_turn(dice=dice, then_decline=True)
    assert (victim.table.margins, victim.c, victim.state) == ([margin], c, Is.BURNING)


def test_fire_does_nothing_as_the_enemys_turn_ends():
    victim = alight()
    victim.table.take_turn(then_decline=True)
    assert len(victim.table.attacks) == 1


def test_fire_makes_a_c2_attack_on_a_captive():
    victim, captive = face_off(hero(state=Is.BURNING), hero())
    victim.hold(captive)
    victim.table.take_turn(dice=[3, 3, *by(3)], then_decline=True)
    assert (victim.table.margins, captive.c) == ([-1, 1], 3)


# Magic Gong.

GONG = use(Trait.MAGIC_GONG)


@pytest.mark.parametrize(
    ("gap", "dice", "state"),
    [(LONG, [3], Is.KNOCKED_DOWN), (LONG, [4], Is.FINE), (LONG + 0.1, [], Is.FINE)],
)
def test_the_gong_tests_everyone_within_long_for_an_action_and_no_chi(gap, dice, state):
    monk, hearer = face_off(hero("Magic Gong"), extra(), gap=gap)
    spend(monk, GONG, dice=[2, *dice])
    assert hearer.state == state


def test_the_gong_fells_its_player_his_friends_and_protagonists():
    friend = extra(x=-5)
    monk, foe = face_off(hero("Magic Gong"), hero(), gap=5, friends=[friend])
    spend(monk, GONG, dice=[1, 1, 1])
    assert monk.state == friend.state == foe.state == Is.KNOCKED_DOWN


@pytest.mark.parametrize("trait", ["Artificial", "Undead"])
def test_the_unliving_ignore_the_gong(trait):
    monk, hearer = face_off(hero("Magic Gong"), extra(trait), gap=5)
    spend(monk, GONG, dice=[2])
    assert hearer.state == Is.FINE


def test_the_gong_makes_animals_test_morale():
    monk, dog = face_off(hero("Magic Gong"), extra("Animal"), gap=5, foes=[onlooker()])
    spend(monk, GONG, dice=[2, 4, 3, 3, 3])
    assert dog.state == Is.FLED


# Transfix.


def stare(gap=10, contest=WINS, caster=hero, **table):
    sorcerer, target = face_off(caster("Transfix"), hero("Pistol"), gap=gap, chi=(1, 0), **table)
    spend(sorcerer, cast(Trait.TRANSFIX, target), dice=contest)
    return sorcerer, target


@pytest.mark.parametrize(
    ("contest", "state"), [(WINS, Is.TRANSFIXED), (TIES, Is.FINE), (LOSES, Is.FINE)]
)
def test_transfix_takes_one_chi_one_action_and_a_contest_of_q(contest, state):
    sorcerer, target = stare(MEDIUM, contest)
    assert (target.state, sorcerer.state, sorcerer.chi) == (state, Is.FINE, 0)


def test_transfix_needs_range_and_sight():
    with refused():
        stare(MEDIUM + 0.1)
    with refused():
        stare(terrain=[piece(Terrain.BUILDING, (4, 8))])


def test_the_transfixed_neither_move_nor_attack():
    sorcerer, target = stare()
    for given in (move(20), shoot(sorcerer)):
        with refused():
            spend(target, given)


@pytest.mark.parametrize(("contest", "picks"), [(WINS, []), (TIES, [NO])])
def test_the_transfixed_are_offered_no_reaction(contest, picks):
    sorcerer, _ = stare(contest=contest)
    assert sorcerer.activate([1], picks=picks)


def test_the_transfixed_are_attacked_at_two_more():
    gunman = hero("Pistol", x=12.5, y=20)
    sorcerer, target = stare(friends=[gunman])
    assert lead(gunman, shoot(target)) == 2
    assert lead(sorcerer, move(20), strike(target), actions=2) == 2


def test_two_actions_shake_off_a_transfix():
    _, target = stare()
    spend(target, RECOVER, actions=2)
    assert target.state == Is.FINE


@pytest.mark.parametrize(
    ("picks", "state"),
    [([Effect.KNOCK_DOWN], Is.TRANSFIXED), ([Effect.KNOCK_OUT], Is.FINE), ([Effect.KILL], Is.FINE)],
)
def test_a_transfix_ends_with_its_caster(picks, state):
    gunman = hero("Pistol", y=20)
    sorcerer, target = stare(caster=extra, friends=[onlooker()], foes=[gunman])
    spend(gunman, shoot(sorcerer), dice=[3, 3], picks=picks)
    assert target.state == state


def test_a_transfix_cast_into_hand_to_hand_tests_both_fighters():
    friend = hero(x=12.5, y=TOUCH)
    _, target = stare(contest=WINS * 2, friends=[friend])
    assert target.state == friend.state == Is.TRANSFIXED
