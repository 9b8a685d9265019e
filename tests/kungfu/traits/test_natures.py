"""What a model is, where it can go and what it cannot help ("Traits")."""

import pytest

from sim.games.kungfu.scenario_terms import Feature
from sim.games.kungfu.terms import Effect, Terrain, Trait, Weapon
from tests.kungfu.scenarios.scenes import Scene
from tests.kungfu.stage import (
    BASE,
    DONE,
    LONG,
    MEDIUM,
    NO,
    SHORT,
    TOUCH,
    YES,
    Is,
    alone,
    at,
    by,
    extra,
    face_off,
    hero,
    leap,
    move,
    move_and_fire,
    onlooker,
    piece,
    refused,
    shoot,
    strike,
    use,
    wall,
)

STARS = Weapon.THROWING_STARS
STREAM = piece(Terrain.WATER, (5, 7))


# Amphibious, One with the Land and Flying.


@pytest.mark.parametrize(
    ("trait", "ground", "stick"),
    [
        ("Amphibious", Terrain.WATER, MEDIUM),
        ("Amphibious", Terrain.WOODS, SHORT),
        ("Amphibious", Terrain.HILL, SHORT),
        ("One with the Land", Terrain.WOODS, MEDIUM),
        ("One with the Land", Terrain.HILL, MEDIUM),
        ("One with the Land", Terrain.BROKEN_GROUND, MEDIUM),
        ("One with the Land", Terrain.WATER, SHORT),
        ("Flying", Terrain.WOODS, MEDIUM),
        ("Flying", Terrain.WATER, MEDIUM),
    ],
)
def test_which_ground_slows_whom(trait, ground, stick):
    runner = alone(extra(trait), terrain=[piece(ground, (2, 6))])
    runner.act(move(40))
    assert runner.place == at(stick + BASE)


@pytest.mark.parametrize("barrier", [wall(5), piece(Terrain.BUILDING, (4, 8))])
def test_a_flyer_passes_over_obstacles(barrier):
    flyer = alone(extra("Flying"), terrain=[barrier])
    flyer.act(move(14))
    assert flyer.place == at(14)


@pytest.mark.parametrize(("trait", "x"), [("", 14), ("Flying", 4)])
def test_only_a_flyer_stops_a_flyer(trait, x):
    flyer, _ = face_off(extra("Flying"), extra(trait), gap=4)
    flyer.act(move(14))
    assert flyer.place == at(x)


@pytest.mark.parametrize(
    ("traits", "state", "x"),
    [
        ([], Is.FINE, 14),
        ([Feature.CRAMPED_QUARTERS], Is.FINE, 4),
        ([Feature.CRAMPED_QUARTERS], Is.TRANSFIXED, 14),
    ],
)
def test_in_cramped_quarters_an_enemy_on_foot_stops_a_flyer(traits, state, x):
    flyer = extra("Flying")
    Scene([flyer], [extra(x=4 + BASE, state=state)], traits=traits)
    flyer.act(move(14))
    assert flyer.place == at(x)


def test_a_flyer_leaving_two_enemies_is_hacked_only_by_the_one_who_flies():
    demon, other = face_off(hero("Flying"), extra("Flying"), foes=[extra(x=-TOUCH)])
    demon.act(move(0, 10), dice=[3, 3])
    assert (demon.table.attacks, demon.place) == ([(other, demon)], at(0, 10))


def test_a_flyer_charges_and_fights_as_usual():
    flyer, target = face_off(hero("Flying"), hero(), gap=8)
    flyer.act(move(8 + BASE))
    assert flyer.touches(target)
    assert (flyer.lead(strike(target)), target.lead(strike(flyer))) == (0, 0)


@pytest.mark.parametrize(
    ("above", "below", "lead"), [("", "", 1), ("Flying", "", 0), ("", "Flying", 0)]
)
def test_height_counts_neither_for_a_flyer_nor_against_one(above, below, lead):
    high, low = face_off(hero(above), hero(below), terrain=[piece(Terrain.HILL, (-10, 1))])
    assert (high.lead(strike(low)), low.lead(strike(high))) == (lead, -lead)


def test_a_flyer_takes_no_harm_from_being_knocked_down():
    attacker, flyer = face_off(hero(), hero("Flying"))
    attacker.act(strike(flyer), dice=by(2), picks=[Effect.KNOCK_DOWN])
    assert (flyer.state, flyer.c) == (Is.KNOCKED_DOWN, 4)


# Waterbane.


def test_each_crossing_wounds():
    wader = alone(hero("Waterbane"), terrain=[STREAM])
    wader.act(move(10))
    wader.act(move(0))
    assert wader.c == 2


def test_a_crossing_in_two_moves_wounds_once():
    wader = alone(hero("Waterbane"), terrain=[STREAM])
    wader.act(move(6), move(12), actions=2)
    assert wader.c == 3


def test_a_recoil_into_water_wounds():
    attacker, target = face_off(hero(), hero("Waterbane"), terrain=[piece(Terrain.WATER, (8, 14))])
    attacker.act(strike(target), dice=by(1), picks=[Effect.RECOIL_SHORT])
    assert target.c == 3


@pytest.mark.parametrize(("trait", "way"), [("", leap(LONG)), ("Flying", move(14)), ("", move(3))])
def test_keeping_dry_is_safe(trait, way):
    model = alone(hero("Waterbane", trait), terrain=[STREAM], chi=(1, 0))
    model.act(way)
    assert model.c == 4


# Undead and Artificial.


@pytest.mark.parametrize("trait", ["Undead", "Artificial"])
def test_poison_does_nothing_to_the_unliving(trait):
    attacker, target = face_off(hero("Poison"), hero(trait))
    attacker.act(strike(target), dice=by(1), picks=[Effect.DISTRACT])
    assert target.state == Is.DISTRACTED


def test_the_undead_test_morale_when_their_protagonist_falls():
    zombie = extra("Undead", y=20)
    killer, boss = face_off(hero(), hero(wounds=4), foes=[zombie])
    killer.act(strike(boss), dice=[*by(-3), 1, 1, 1], picks=[Effect.DISTRACT])
    assert zombie.state == Is.FLED


def test_the_undead_leave_no_body_to_revive():
    attacker, zombie = face_off(extra(), extra("Undead"), foes=[onlooker()])
    attacker.act(strike(zombie), dice=by(1), picks=[Effect.KNOCK_OUT])
    assert zombie.state == Is.KILLED


def test_the_undead_are_no_harder_to_strike():
    attacker, target = face_off(hero(), hero("Undead"))
    assert attacker.lead(strike(target)) == 0


def test_the_penalty_to_shoot_a_spirit_is_never_doubled():
    gunman, target = face_off(hero("Pistol"), hero("Undead", "Waterbane"), gap=20)
    assert gunman.lead(shoot(target)) == -2


# Greedy and Slow.


def after_greedy_attack(attack, effect, gap=0):
    looter, victim = face_off(extra("Greedy", "Pistol"), extra(), gap=gap, foes=[onlooker()])
    looter.act(attack(victim), dice=by(2), picks=[effect], then_decline=True)
    looter.table.next_turn(2)
    return looter


def test_greed_takes_one_action_from_the_next_activation_only():
    looter = after_greedy_attack(strike, Effect.KILL)
    looter.activate([4, 4], move(-10))
    looter.table.next_turn(2)
    assert (looter.place, looter.actions_from(4, 4)) == (at(-10), 2)


def test_greed_waits_for_an_action_to_pay_it():
    looter = after_greedy_attack(strike, Effect.KILL)
    looter.activate([1])
    looter.table.next_turn(2)
    assert looter.actions_from(4, 4) == 1


@pytest.mark.parametrize(
    ("attack", "effect", "gap"), [(strike, Effect.KNOCK_OUT, 0), (shoot, Effect.KILL, 20)]
)
def test_only_a_kill_in_hand_to_hand_stirs_greed(attack, effect, gap):
    assert after_greedy_attack(attack, effect, gap).actions_from(4, 4) == 2


def test_a_kill_in_defence_stirs_greed():
    attacker, looter = face_off(extra(), extra("Greedy"), friends=[onlooker()])
    attacker.act(strike(looter), dice=by(-2), picks=[Effect.KILL])
    looter.table.next_turn()
    assert looter.actions_from(4, 4) == 1


def test_the_slow_may_spend_other_actions_after_their_move():
    walker, target = face_off(hero("Slow"), hero(), gap=8)
    walker.act(move(20), strike(target), actions=2, dice=by(3), picks=[Effect.WOUND])
    assert target.c == 3


def test_the_slow_move_again_in_their_next_turn():
    walker = alone(extra("Slow"))
    walker.act(move(10))
    walker.table.next_turn(2)
    walker.act(move(20))
    assert walker.place == at(20)


def test_a_leap_is_the_one_move_of_the_slow():
    with refused():
        alone(hero("Slow", "Jumper")).act(leap(10), move(20), actions=2)


@pytest.mark.parametrize(("trait", "x"), [("", 30), ("Slow", 20 + BASE)])
def test_the_slow_do_not_react(trait, x):
    blunderer, enemy = face_off(extra(), hero(trait), gap=20)
    if trait:
        blunderer.activate([1])
    else:
        blunderer.activate([1], move(30), dice=[4], picks=[YES])
    assert enemy.place == at(x)


# Arrowcatcher, Fire Into Hand-to-hand, and Move and Fire.


def test_an_arrowcatcher_cannot_catch_bullets():
    gunman, target = face_off(hero("Pistol"), hero("Arrowcatcher"), gap=20)
    gunman.act(shoot(target), dice=by(-3))
    assert target.table.margins == [-3]


def test_a_star_that_misses_by_three_is_thrown_back():
    ninja, catcher = face_off(extra("Throwing Stars"), extra("Arrowcatcher"), gap=10)
    picks = [YES, Effect.KNOCK_OUT]
    ninja.act(shoot(catcher, STARS), dice=by(-2) + by(1), picks=picks)
    assert (ninja.table.margins, ninja.state) == ([-3, 1], Is.KNOCKED_OUT)


@pytest.mark.parametrize(("faces", "picks"), [(-1, []), (-2, [NO])])
def test_a_star_is_not_thrown_back_on_a_margin_of_two_or_against_his_will(faces, picks):
    ninja, catcher = face_off(extra("Throwing Stars"), extra("Arrowcatcher"), gap=10)
    ninja.act(shoot(catcher, STARS), dice=by(faces), picks=picks)
    assert ninja.table.attacks == [(ninja, catcher)]


@pytest.mark.parametrize(("trait", "lead"), [("", 0), ("Healing", -1)])
def test_only_a_sorcerer_catches_spells(trait, lead):
    caster, catcher = face_off(hero("Levitation"), hero("Arrowcatcher", trait), gap=10, chi=(1, 0))
    assert caster.lead(use(Trait.DAZZLE, target=catcher)) == lead


def test_a_miss_into_hand_to_hand_hits_nobody_else():
    friend = extra(x=20 + BASE, y=TOUCH)
    gunman, target = face_off(hero("Pistol", "Fire Into Hand-to-hand"), hero(), 20, [friend])
    gunman.act(shoot(target), dice=by(-5), then_decline=True)
    assert (gunman.table.attacks, friend.state) == ([(gunman, target)], Is.FINE)


def test_move_and_fire_takes_two_actions():
    gunman, _ = face_off(hero("Pistol", "Move and Fire"), hero(), gap=30)
    with refused():
        gunman.act(move_and_fire(5, 10))


@pytest.mark.parametrize(("fire_at", "margin"), [(0, -1), (14, 0)])
def test_the_range_is_measured_from_where_he_fires(fire_at, margin):
    gunman, _ = face_off(hero("Pistol", "Move and Fire"), hero(), gap=20)
    gunman.act(move_and_fire(fire_at, 14), actions=2, dice=by(0), then_decline=True)
    assert (gunman.table.margins, gunman.place) == ([margin], at(14))


def test_he_may_fire_on_the_way_from_cover_to_cover():
    houses = [piece(Terrain.BUILDING, x, (2, 6)) for x in ((-5, 3), (11, 19))]
    gunman = extra("Pistol", "Move and Fire")
    target = extra(x=7, y=25)
    face_off(
        gunman, hero(), gap=35, foes=[target], terrain=[*houses, piece(Terrain.BUILDING, (22, 26))]
    )
    with refused():
        gunman.act(shoot(target))
    gunman.act(move_and_fire(7, 14), actions=2, dice=by(2), picks=[Effect.KNOCK_OUT])
    assert (target.state, gunman.place) == (Is.KNOCKED_OUT, at(14))


# Knock-out Beauty.


def admired(admirer, *traits, gap=0, foes=(), chi=(0, 0)):
    beauty, settings = hero("Knock-out Beauty", *traits), {"rulings.beauty_percent": 100}
    face_off(beauty, admirer, gap=gap, foes=foes, chi=chi, settings=settings)
    beauty.table.begin_match()
    return beauty, admirer


def test_an_admirer_will_not_shoot_her():
    beauty, gunman = admired(extra("Pistol"), gap=20)
    with refused():
        gunman.act(shoot(beauty))


def test_an_admirer_takes_no_free_hack_at_her():
    beauty, _ = admired(extra())
    beauty.act(move(-10))
    assert (beauty.table.attacks, beauty.place) == ([], at(-10))


@pytest.mark.parametrize("trait", ["Undead", "Animal", "Artificial"])
def test_some_have_no_eye_for_beauty(trait):
    beauty, enemy = admired(extra(trait), foes=[onlooker()])
    assert enemy.lead(strike(beauty)) == -2


def test_an_admirer_only_defends_himself():
    beauty, admirer = admired(extra())
    beauty.act(strike(admirer), dice=by(-5))
    assert (beauty.table.margins, beauty.state, beauty.c) == ([-3], Is.FINE, 4)


def test_three_successes_free_a_protagonist():
    beauty, admirer = admired(hero())
    beauty.table.next_turn()
    admirer.activate([4], strike(beauty), dice=[2, 2, 2, *by(3)], picks=[Effect.WOUND])
    assert beauty.c == 3


@pytest.mark.parametrize(("kind", "test"), [(hero, [6, 6, 1]), (extra, [])])
def test_two_successes_do_not_and_an_extra_has_no_test(kind, test):
    beauty, admirer = admired(kind())
    beauty.table.next_turn()
    admirer.activate([4], DONE, dice=test)
    with refused():
        admirer.act(strike(beauty))


def test_the_charm_ends_when_she_fires_even_if_she_misses():
    beauty, gunman = admired(extra("Pistol"), "Pistol", gap=20)
    beauty.act(shoot(gunman), dice=by(-2))
    assert gunman.lead(shoot(beauty)) == -2


@pytest.mark.parametrize(("faces", "effect"), [(-1, Effect.KNOCK_OUT), (0, Effect.KILL)])
def test_the_charm_ends_when_she_fells_someone(faces, effect):
    gunman = extra("Pistol", y=20)
    beauty, victim = admired(extra(), foes=[gunman])
    beauty.act(strike(victim), dice=by(faces), picks=[effect])
    assert gunman.lead(shoot(beauty)) == -2


def test_the_charm_ends_when_she_kills_without_a_roll():
    gunman = extra("Pistol", y=20)
    beauty, victim = admired(extra(), "Quivering Palm", foes=[gunman], chi=(1, 0))
    beauty.act(use(Trait.QUIVERING_PALM, target=victim), actions=2, dice=by(0), picks=[Effect.NONE])
    beauty.table.next_turn(picks=[YES], dice=[6, 6, 6])
    assert victim.state == Is.KILLED
    assert gunman.lead(shoot(beauty)) == -2


def test_the_charm_survives_a_lesser_blow():
    beauty, admirer = admired(hero())
    beauty.act(strike(admirer), dice=by(3), picks=[Effect.WOUND])
    with refused():
        admirer.act(strike(beauty))
