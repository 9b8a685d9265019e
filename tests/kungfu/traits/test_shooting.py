"""The finer points of weapons, and of the traits that help against them."""

import pytest

from sim.games.kungfu.terms import Effect, Trait, Weapon
from tests.kungfu.stage import (
    BASE,
    LONG,
    MEDIUM,
    NO,
    SHORT,
    TOUCH,
    YES,
    Is,
    Table,
    at,
    by,
    extra,
    face_off,
    hail,
    hero,
    move,
    onlooker,
    refused,
    shoot,
    use,
    wall,
)

STARS = Weapon.THROWING_STARS


@pytest.mark.parametrize(
    ("state", "lead"),
    [(Is.TRANSFIXED, 2), (Is.STUNNED, 0), (Is.STAGGERING, 0), (Is.KNOCKED_DOWN, -1)],
)
def test_what_stops_a_difficult_target_from_dodging(state, lead):
    gunman, target = face_off(hero("Pistol"), hero("Difficult Target", state=state), gap=20)
    assert gunman.lead(shoot(target)) == lead


def test_a_captive_is_not_a_difficult_target():
    gunman, captive = face_off(hero("Pistol"), hero("Difficult Target"))
    gunman.hold(captive)
    assert gunman.lead(shoot(captive)) == 2


@pytest.mark.parametrize(("holding", "lead"), [(False, -1), (True, 0)])
def test_one_who_holds_a_hostage_is_not_a_difficult_target(holding, lead):
    hostage = extra(x=20 + BASE, y=TOUCH)
    gunman, target = face_off(
        hero("Pistol", "Fire Into Hand-to-hand"), hero("Difficult Target"), 20, friends=[hostage]
    )
    if holding:
        target.hold(hostage)
    assert gunman.lead(shoot(target)) == lead


def test_a_drunkard_is_still_a_difficult_target_after_a_lurch():
    drunkard, gunman = face_off(hero("Drunken Fighting", "Difficult Target"), extra("Pistol"), 20)
    drunkard.activate([1, 4], dice=[1, 2])
    assert gunman.lead(shoot(drunkard)) == -3


def test_good_shot_does_not_help_a_hail():
    gunman, target = face_off(extra("Automatic Weapon", "Good Shot"), extra(), gap=20)
    assert gunman.lead(hail(target), actions=2, rolls=3) == 0


@pytest.mark.parametrize(
    ("gap", "terrain", "lead"),
    [(SHORT, [wall(11.3)], 1), (20, [], 0), (20, [wall(26)], 0)],
    ids=["point-blank", "in the open", "not adjacent"],
)
def test_when_stealth_is_no_help(gap, terrain, lead):
    gunman, ninja = face_off(hero("Pistol"), hero("Stealth"), gap=gap, terrain=terrain)
    assert gunman.lead(shoot(ninja)) == lead


def test_two_guns_less_one_still_shoot_but_cannot_hail():
    gunman, rival = face_off(hero("Two Guns"), hero("Pistol"), gap=20)
    rival.act(shoot(gunman), dice=by(1), picks=[Effect.DISARM, Weapon.SECOND_GUN])
    with refused():
        gunman.act(hail(rival, Weapon.FIRST_GUN), actions=2)
    assert gunman.lead(shoot(rival, Weapon.FIRST_GUN)) == 0
    rival.act(shoot(gunman), dice=by(1), picks=[Effect.DISARM])
    assert gunman.weapons == set()


# Throwing Stars.


def test_stars_reach_one_long_stick():
    ninja, target = face_off(hero("Throwing Stars"), hero(), gap=LONG)
    assert ninja.lead(shoot(target, STARS)) == 0
    ninja.act(move(-0.1))
    with refused():
        ninja.act(shoot(target, STARS))


def test_stars_can_distract():
    ninja, target = face_off(hero("Throwing Stars"), hero(), gap=10)
    ninja.act(shoot(target, STARS), dice=by(1), picks=[Effect.DISTRACT])
    assert target.state == Is.DISTRACTED


@pytest.mark.parametrize(
    ("weapon", "wounds", "state"), [(STARS, 1, Is.KNOCKED_OUT), (Weapon.PISTOL, 2, Is.KILLED)]
)
def test_stars_cannot_kill_a_protagonist(weapon, wounds, state):
    ninja, target = face_off(hero("Throwing Stars", "Pistol"), hero(wounds=4), gap=10)
    ninja.act(shoot(target, weapon), dice=by(2), picks=[Effect.WOUND] * wounds)
    assert target.state == state


# Shotgun.


def test_a_shotgun_hit_also_throws_the_target_back_and_down():
    gunman, target = face_off(hero("Shotgun"), hero(), gap=20)
    gunman.act(shoot(target, Weapon.SHOTGUN), dice=by(3), picks=[Effect.WOUND])
    assert (target.c, target.state, target.place) == (3, Is.KNOCKED_DOWN, at(22.5 + SHORT))


def test_a_shotgun_miss_does_not():
    gunman, target = face_off(hero("Shotgun"), hero(), gap=20)
    gunman.act(shoot(target, Weapon.SHOTGUN), dice=by(0))
    assert (target.state, target.place) == (Is.FINE, at(22.5))


@pytest.mark.parametrize("side", ["friends", "foes"])
def test_a_shotgun_sprays_anyone_within_a_base_with_the_usual_effects_only(side):
    beside, clear = hero("Pistol", x=22.5, y=2 * BASE - 0.1), hero(x=22.5, y=-2 * BASE - 0.1)
    gunman, target = face_off(hero("Shotgun"), hero(), gap=20, **{side: [beside, clear]})
    gunman.act(shoot(target, Weapon.SHOTGUN), dice=by(0) + by(1), picks=[Effect.DISARM])
    assert gunman.table.attacks == [(gunman, target), (gunman, beside)]
    assert (beside.weapons, beside.state, beside.place) == (set(), Is.FINE, at(*beside.start))


# Grenade.

MISSES, KEEPS_FOOTING = [1, 6], [6]


def grenadier(*others, grenades="Grenade", **table):
    thrower = extra(grenades, x=-30)
    Table([thrower], [*others, onlooker()], **table)
    return thrower


@pytest.mark.parametrize(("reach", "dice"), [(LONG, 1), (LONG + 0.1, 2), (3 * LONG, 3)])
def test_a_throw_tests_a_die_for_each_long_stick(reach, dice):
    thrower, x = grenadier(), -30 + BASE / 2 + reach - 0.01
    thrower.act(use(Trait.GRENADE, x), dice=[4] * dice)
    assert thrower.table.blasts == [at(x)]


def test_a_grenade_goes_no_further_than_three_long():
    with refused():
        grenadier().act(use(Trait.GRENADE, -30 + BASE / 2 + 3 * LONG + 0.1))


def test_a_failure_lets_the_opponent_move_the_blast_by_short():
    thrower = grenadier(policy="random")  # who always moves it
    thrower.act(use(Trait.GRENADE, 0), dice=[4, 3])
    [(x, y)] = thrower.table.blasts
    assert (x * x + y * y) ** 0.5 == pytest.approx(SHORT)


@pytest.mark.parametrize("carried", [1, 3])
def test_each_grenade_is_thrown_once(carried):
    thrower = grenadier(grenades=f"{carried}x Grenade")
    for _ in range(carried):
        thrower.act(use(Trait.GRENADE, -12), dice=[4])
    with refused():
        thrower.act(use(Trait.GRENADE, -12))


def test_a_blast_attacks_friend_and_foe_within_medium_at_c4():
    edge = MEDIUM + BASE / 2
    friend, inside, outside = extra(y=-5), extra(x=edge - 0.1), extra(y=edge + 0.1)
    thrower = extra("Grenade", x=-30)
    table = Table([thrower, friend], [inside, outside])
    thrower.act(use(Trait.GRENADE), dice=[4, 4, *[3, 3] * 2, 6, 6], then_decline=True)
    assert {target for _, target in table.attacks} == {friend, inside}
    assert table.margins == [2, 2]


@pytest.mark.parametrize(("face", "state"), [(4, Is.FINE), (3, Is.KNOCKED_DOWN)])
def test_survivors_of_a_blast_recoil_and_test_their_footing(face, state):
    survivor = extra(x=5)
    grenadier(survivor).act(use(Trait.GRENADE), dice=[4, 4, *MISSES, face])
    assert (survivor.place, survivor.state) == (at(5 + SHORT), state)


def test_an_acrobat_has_no_bonus_to_stay_up_in_a_blast():
    acrobat = extra("Acrobat", x=5)
    grenadier(acrobat).act(use(Trait.GRENADE), dice=[4, 4, *MISSES, 3], picks=[NO])
    assert acrobat.state == Is.KNOCKED_DOWN


def test_neither_cover_nor_stealth_helps_in_a_blast_but_a_vest_does():
    target = extra("Stealth", "Protected", x=5)
    thrower = grenadier(target, terrain=[wall(2.7)])
    thrower.act(use(Trait.GRENADE), dice=[4, 4, 3, 4, *KEEPS_FOOTING])
    assert (thrower.table.margins, target.state) == ([1], Is.FINE)


def test_a_grenade_in_reaction_costs_two_actions():
    thug, _ = face_off(extra(), hero("Grenade"), gap=15)
    thug.activate([1, 1], use(Trait.GRENADE), dice=[2, 2, 2, 3, 3], picks=[YES, Effect.KILL])
    assert thug.state == Is.KILLED
