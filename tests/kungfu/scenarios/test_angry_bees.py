"""Angry Bees. The hive stands in the middle of the table, and the swarm flies east."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature, Happening
from sim.games.kungfu.terms import Action, Effect, Trait
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    SHORT,
    TOUCH,
    Is,
    by,
    extra,
    hero,
    onlooker,
    order,
    refused,
    shoot,
    strike,
    use,
)

HIVE = thing(Feature.ANGRY_BEES, -1, size=(2, 2))
SHOOT_IT = deed(Deed.SHOOT_A_BEEHIVE)
EAST, FLIES, HOVERS, HOLDS = (1.0, 0.0), [1, 2], [3, 3], [4, 4, 4]
EDGE = SHORT / 2 + BASE / 2  # from the middle of the swarm to a base that just touches it


def roused(*foes, things=(), friends=(), **table):
    gunman = hero("Pistol", y=-30)
    scene = Scene([gunman, *friends], [*foes, onlooker()], [HIVE, *things], **table)
    gunman.act(SHOOT_IT)
    return scene


def test_bees_stay_in_a_hive_that_is_left_alone():
    scene = Scene([hero(x=3)], [onlooker()], [HIVE])
    scene.third_turn()
    assert scene.happened(Happening.BEES_MOVE) == 0


def test_a_shot_rouses_them_but_they_wait_for_their_turn():
    scene = roused(extra(x=3))
    scene.end_turn()
    assert (scene.happened(Happening.BEES_SWARM), scene.attacks) == (1, [])


def test_an_empty_hive_is_no_target():
    with refused():
        roused().figures[0].act(SHOOT_IT)


@pytest.mark.parametrize(("face", "swarms"), [(4, 1), (3, 0)])
def test_breaking_the_hive_rouses_them(face, swarms):
    vandal = extra(x=-2.27)
    scene = Scene([vandal], [onlooker()], [HIVE])
    vandal.act(order(Action.BREAK, means=0), dice=[face])
    assert scene.happened(Happening.BEES_SWARM) == swarms


def test_a_recoil_into_the_hive_rouses_them():
    attacker, victim = hero(x=-5 - TOUCH), hero(x=-5)
    scene = Scene([attacker], [victim], [HIVE])
    attacker.act(strike(victim), dice=by(1), picks=[Effect.RECOIL_SHORT])
    assert (scene.happened(Happening.BEES_SWARM), victim.c) == (1, 4)


def test_a_recoil_into_another_prop_nearby_does_not():
    attacker, victim = hero(x=-5 - TOUCH, y=6.5), hero(x=-5, y=6.5)
    scene = Scene([attacker], [victim], [HIVE, thing(None, 1, 6.5)])
    attacker.act(strike(victim), dice=[*by(1), *by(3)], picks=[Effect.RECOIL_SHORT])
    assert (scene.happened(Happening.BEES_SWARM), victim.c) == (0, 3)


@pytest.mark.parametrize(
    ("x", "y", "stung"),
    [
        (MEDIUM + EDGE - 0.1, 0, True),
        (MEDIUM + EDGE + 0.1, 0, False),
        (6, EDGE - 0.1, True),
        (6, EDGE + 0.1, False),
    ],
)
def test_a_swarm_short_across_moves_medium(x, y, stung):
    victim = hero(x=x, y=y)
    roused(victim).third_turn(dice=FLIES + by(4) * stung, towards=EAST)
    assert victim.c == 4 - stung


def test_it_flies_on_from_where_it_stopped():
    victim = hero(x=2 * MEDIUM)
    scene = roused(victim)
    scene.third_turn(dice=FLIES, towards=EAST)
    scene.third_turn(dice=FLIES + by(4), towards=EAST)
    assert victim.c == 3


def test_it_stays_put_on_a_double():
    close, far = hero(x=-3), hero(x=MEDIUM)
    roused(close, far).third_turn(dice=HOVERS + by(4), towards=EAST)
    assert (close.c, far.c) == (3, 4)


@pytest.mark.parametrize(("margin", "c"), [(4, 3), (3, 4)])
def test_bees_attack_with_c1(margin, c):
    victim = hero(x=MEDIUM)
    roused(victim).third_turn(dice=FLIES + by(margin), towards=EAST)
    assert victim.c == c


def test_they_sting_the_gang_that_roused_them_too():
    friend = hero(x=MEDIUM)
    roused(friends=[friend]).third_turn(dice=FLIES + by(4), towards=EAST)
    assert friend.c == 3


@pytest.mark.parametrize("x", [9, 14.5], ids=["inside", "beyond"])
def test_a_building_does_not_stop_them(x):
    victim = hero(x=x)
    scene = roused(victim, things=[thing(Feature.BUILDINGS, 5, size=(8, 8))])
    scene.third_turn(dice=FLIES + by(4), towards=EAST)
    assert victim.c == 3


@pytest.mark.parametrize(("morale", "state"), [(HOLDS, Is.FINE), ([3, 3, 3], Is.FLED)])
def test_an_extra_whom_they_pass_tests_morale(morale, state):
    victim = extra(x=6)
    roused(victim).third_turn(dice=FLIES + by(0) + morale, towards=EAST)
    assert victim.state == state


@pytest.mark.parametrize("trait", ["Undead", "Artificial"])
def test_the_unliving_are_unaffected(trait):
    scene = roused(extra(trait, x=MEDIUM))
    scene.third_turn(dice=FLIES, towards=EAST)
    assert scene.attacks == []


@pytest.mark.parametrize("water", [Feature.WATER, Feature.DEEP_WATER])
def test_they_leave_a_model_in_water_alone(water):
    scene = roused(extra(x=MEDIUM), things=[thing(water, 9, size=(6, 6))])
    scene.third_turn(dice=FLIES, towards=EAST)
    assert scene.attacks == []


def test_they_leave_a_model_behind_a_water_wall_alone():
    sorcerer = hero("Water-wall", x=MEDIUM)
    scene = roused(friends=[sorcerer], chi=(1, 0))
    sorcerer.perform(use(Trait.WATER_WALL))
    scene.third_turn(dice=FLIES, towards=EAST)
    assert scene.attacks == []


@pytest.mark.parametrize(
    ("x", "trait", "lead"), [(EDGE - 0.1, "", -1), (EDGE + 0.1, "", 0), (EDGE - 0.1, "Undead", 0)]
)
def test_the_swarm_spoils_the_aim_of_a_model_in_contact(x, trait, lead):
    gunman, target = extra("Pistol", trait, x=x), extra(x=25)
    roused(target, friends=[gunman])
    assert gunman.lead(shoot(target)) == lead


@pytest.mark.parametrize(("x", "stops"), [(EDGE - 0.1, 0), (EDGE + 0.1, 1)])
def test_the_swarm_spoils_a_shot_at_a_thing_too(x, stops):
    gunman = extra("Pistol", x=x)
    scene = roused(friends=[gunman], things=[thing(Feature.DANGEROUS_MACHINERY, 25)])
    gunman.act(deed(Deed.SHOOT_THE_CONTROLS), actions=2, dice=by(1))
    assert scene.happened(Happening.MACHINE_STOPS) == stops


@pytest.mark.parametrize(
    ("trait", "blast", "dice"), [("Fireball", Trait.FIREBALL, []), ("Grenade", Trait.GRENADE, [6])]
)
@pytest.mark.parametrize(("spare", "flights"), [(-0.1, 0), (0.1, 1)])
def test_a_blast_that_reaches_the_swarm_disperses_it(trait, blast, dice, spare, flights):
    thrower = hero(trait, x=33)
    scene = roused(friends=[thrower], chi=(1, 0))
    thrower.act(use(blast, MEDIUM + SHORT / 2 + spare), dice=dice)
    scene.third_turn(dice=FLIES * flights)
    assert scene.happened(Happening.BEES_MOVE) == flights


def test_a_blast_on_the_hive_leaves_no_bees():
    sorcerer = hero("Fireball", x=30)
    scene = Scene([sorcerer], [onlooker()], [HIVE], chi=(1, 0))
    sorcerer.act(use(Trait.FIREBALL))
    assert (scene.piece_at(0), scene.happened(Happening.BEES_SWARM)) == (None, 0)
