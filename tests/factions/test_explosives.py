"""Grenades, launchers, smoke and gas. A grenade at 15 metres is thrown at no modifier."""

import math

import pytest

from sim.games.factions.board.sight import put, sight_of
from sim.games.factions.log_terms import Event, Roll
from sim.games.factions.terms import NOTHING, Accuracy, Action, Cover, Extra, Harm, Wound
from tests.factions.stage import BOTH_WAYS, Scene, attacks, does, duel, man


def throws(a, b):
    return does(a, Action.READY), attacks(a, b)


def victims(scene):
    return [event.whom for event in scene.events(Event.LOCATION)]


def test_a_grenade_is_readied_and_gives_a_minor_hit_to_each_in_its_area():
    scene = Scene(
        [man("M61"), man(at=(-3, 15))], [man(), man(at=(5, 15)), man(at=(5.1, 15))], apart=15
    )
    (a, friend), (b, near, _) = scene.a, scene.b
    assert not scene.allows(attacks(a, b))
    scene.do(*throws(a, b), 1, 3, 2, *[5, 6, 1] * 3)
    assert victims(scene) == [friend.id, b.id, near.id]
    assert scene.accuracies() == [Accuracy.MINOR_HIT] * 3
    assert [x.health for x in (friend, b, near)] == [60 - (3 + 4 + 2 + 1 - 6)] * 3
    assert a.held == NOTHING and not scene.allows(does(a, Action.DRAW, arm=0))


def test_a_grenade_takes_no_extra_damage_attack():
    scene, a, b = duel(man("M61"), apart=15)
    scene.do(does(a, Action.READY))
    assert scene.allows(attacks(a, b)) and not scene.allows(attacks(a, b, extra=Extra.VITAL_BLOW))


@pytest.mark.parametrize(("miss", "hurt"), [(0, True), (2, True), (3, False)])
def test_it_lands_a_metre_away_for_each_point_of_miss(miss, hurt):
    scene, a, b = duel(man("MK3A2"), apart=15)
    scene.hamper(a, -3 - miss)
    scene.do(does(b, Action.GO_PRONE), *throws(a, b), ...)
    (blast,) = scene.events(Event.BLAST)
    assert math.dist((blast.x, blast.y), (0, 15)) == pytest.approx(miss)
    assert victims(scene) == [b.id] * hurt


def test_cover_gives_its_protection_against_a_blast():
    scene = Scene([man("M61")], [man(), man(at=(0, 19))], apart=15)
    scene.cover(scene.b[1], "fence")
    scene.do(*throws(scene.a[0], scene.b[0]), 1, 3, 2, *[5, 6, 1] * 2)
    assert [x.y for x in scene.events(Event.DAMAGE)] == [10, 10 - 6]


@BOTH_WAYS
def test_an_mk3a2_does_double_damage_indoors(ruled):
    scene, a, b = duel(man("MK3A2"), settings={"enclosed": ruled}, apart=15)
    scene.do(*throws(a, b), ...)
    assert scene.events(Event.DAMAGE)[0].y == 5 * (1 + ruled)


@pytest.mark.parametrize(("metres", "burnt"), [(1.0, 1), (3.0, 2)])
def test_fire_metres(metres, burnt):
    given = {"rulings.fire_metres": metres}
    scene = Scene([man("Incendiary")], [man(), man(at=(2, 15))], given, apart=15)
    scene.do(*throws(scene.a[0], scene.b[0]), ...)
    assert scene.pools[1:5] == ["5d10", "5d10", "5d10", "3d10"]
    assert len(victims(scene)) == burnt


def test_a_flash_bang_dazes_and_takes_no_health():
    scene, a, b = duel(man("M84 Stun"), apart=15)
    scene.do(*throws(a, b), 1, 11, 9, 5, 6, 1, 9)
    assert [(x.what, x.amount) for x in scene.events(Event.WOUND)] == [
        (Wound.MODERATE, Harm.CONCUSSION)
    ]
    assert (b.health, b.pen) == (60, -4)


def test_a_launcher_hits_its_target_at_accuracy_and_the_rest_with_the_blast():
    scene = Scene([man("M-79")], [man(), man(at=(4, 80))], apart=80)
    (a,), (b, near) = scene.a, scene.b
    scene.do(attacks(a, b), 4, ...)
    assert victims(scene) == [b.id, near.id]
    assert scene.accuracies() == [Accuracy.SOLID_HIT, Accuracy.MINOR_HIT]


def test_a_launcher_that_misses_scatters_and_a_law_is_thrown_away():
    scene, a, b = duel(man("LAW"), apart=200)
    scene.do(attacks(a, b), ...)
    assert (scene.amounts(Event.BLAST), scene.accuracies()) == ([2], [Accuracy.MINOR_HIT])
    assert a.held == NOTHING and not a.carried


@pytest.mark.parametrize(("metres", "aside"), [(5.0, Cover.TOTAL), (2.5, Cover.NONE)])
def test_smoke_is_total_cover_for_two_minutes(metres, aside):
    given = {"rulings.cloud_metres": metres}
    scene = Scene([man("Smoke")], [man(), man(at=(4, 15)), man(at=(0, 40))], given, apart=15)
    (a,), (b, *_) = scene.a, scene.b

    def covers():
        return [sight_of(scene.battle, a, each).cover for each in scene.b]

    assert covers() == [Cover.NONE] * 3
    scene.do(*throws(a, b), 1)
    scene.wait(39)
    assert covers() == [Cover.TOTAL, aside, Cover.TOTAL]
    scene.wait()
    assert covers() == [Cover.NONE] * 3


@BOTH_WAYS
def test_gas_works_on_skin_and_breath_through_tolerance(ruled):
    target = man(damp_cloth=ruled, advantages={"tolerance": 10}, armor=["Battle Gloves"])
    scene, a, b = duel(man("Tear Gas"), target, apart=15)
    scene.do(*throws(a, b), 1)
    scene.wait(dice=[5, 4, 1, 1, 1])
    assert [x.x for x in scene.events(Event.DAMAGE)] == [9, 9, 9 if ruled else 18]
    assert (scene.totals(Roll.ABSORB), b.health) == ([16] * 3, 60)


def test_gas_lasts_25_seconds_and_spares_one_who_has_left_it():
    scene, a, b = duel(man("Tear Gas"), apart=15)
    scene.do(*throws(a, b), 1)
    put(scene.battle, b, 6.0, 15.0)
    scene.wait(7)
    put(scene.battle, b, 0.0, 15.0)
    scene.wait(3, dice=[...])
    assert len(scene.totals(Roll.DAZE)) == 1
