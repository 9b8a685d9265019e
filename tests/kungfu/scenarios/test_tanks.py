"""Tanks of Dangerous Stuff. The tank spans x = 20 to 24."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature
from sim.games.kungfu.terms import Effect, Weapon
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    Is,
    at,
    by,
    extra,
    hero,
    onlooker,
    refused,
    shoot,
)
from tests.kungfu.stunts.rooftops import building

AT_THE_TANK = deed(Deed.SHOOT_A_TANK, x=22)


def depot(gunman, *foes, **scene):
    tank = thing(Feature.TANKS_OF_DANGEROUS_STUFF, 20, size=(4, 4))
    return Scene([gunman], [*foes, onlooker()], [tank], **scene)


def test_a_tank_is_cover():
    gunman, target = extra("Pistol"), extra(x=25.3)
    scene = depot(gunman, target)
    gunman.act(shoot(target), dice=by(3), then_decline=True)
    assert scene.margins == [1]


@pytest.mark.parametrize(("face", "explodes"), [(4, False), (5, True)])
@pytest.mark.parametrize("on_purpose", [True, False])
def test_a_deliberate_shot_or_a_miss_sets_it_off_on_a_five(face, explodes, on_purpose):
    gunman, target = extra("Pistol"), extra(x=-20)
    scene = depot(gunman, target)
    if on_purpose:
        gunman.act(AT_THE_TANK, dice=[face])
    else:
        gunman.act(shoot(target), dice=[*by(-1), face])
    assert (scene.blasts, scene.piece_at(0)) == (([at(22)], None) if explodes else ([], at(22)))


@pytest.mark.parametrize(
    ("trait", "margin", "terrain"),
    [("Pistol", 1, []), ("Throwing Stars", -1, []), ("Pistol", -1, [building((8, 12))])],
)
def test_no_roll_for_a_hit_or_a_star_or_a_tank_out_of_sight(trait, margin, terrain):
    gunman, target = extra(trait), extra(x=-15)
    scene = depot(gunman, target, terrain=terrain)
    weapon = Weapon.PISTOL if trait == "Pistol" else Weapon.THROWING_STARS
    gunman.act(shoot(target, weapon), dice=by(margin), then_decline=True)
    assert scene.blasts == []


@pytest.mark.parametrize(
    ("trait", "state", "terrain"),
    [
        ("Throwing Stars", Is.FINE, []),
        ("Pistol", Is.BLINDED, []),
        ("Pistol", Is.FINE, [building((8, 12))]),
    ],
)
def test_shooting_it_takes_a_firearm_and_sight(trait, state, terrain):
    gunman = extra(trait, state=state, x=4)
    depot(gunman, terrain=terrain)
    with refused():
        gunman.act(AT_THE_TANK)


@pytest.mark.parametrize(("gap", "margins"), [(MEDIUM - 0.1, [2]), (MEDIUM + 0.1, [])])
def test_the_blast_is_a_c4_attack_within_medium_of_the_tank(gap, margins):
    gunman = extra("Pistol")
    scene = depot(gunman, extra(x=24 + gap + BASE / 2))
    gunman.act(AT_THE_TANK, dice=[5, *[3, 3] * len(margins)], then_decline=True)
    assert scene.margins == margins


def test_a_building_shelters_from_the_blast():
    gunman = extra("Pistol")
    scene = depot(gunman, extra(x=33), terrain=[building((28, 31))])
    gunman.act(AT_THE_TANK, dice=[5])
    assert (len(scene.blasts), scene.attacks) == (1, [])


@pytest.mark.parametrize("figure", [extra, hero])
@pytest.mark.parametrize("margin", [1, 2, 3])
def test_the_blast_distracts_knocks_down_or_wounds(figure, margin):
    gunman = extra("Pistol")
    depot(gunman, figure("Pistol", c=4, x=28))
    effects = [Effect.DISTRACT, Effect.KNOCK_DOWN, Effect.WOUND][:margin]
    assert gunman.effects_offered(AT_THE_TANK, [5, *by(margin)]) == set(effects)


@pytest.mark.parametrize(("margin", "y"), [(0, 5), (-1, 5 + MEDIUM)])
def test_whoever_beats_the_blast_recoils_medium_away_from_it(margin, y):
    gunman, victim = extra("Pistol"), hero(x=22, y=5)
    depot(gunman, victim)
    gunman.act(AT_THE_TANK, dice=[5, *by(margin)])
    assert (victim.place, victim.state) == (at(22, y), Is.FINE)


def test_the_blast_catches_the_shooter_too():
    gunman = hero("Pistol", x=15)
    depot(gunman)
    gunman.act(AT_THE_TANK, dice=[5, *by(3)], picks=[Effect.WOUND])
    assert gunman.c == 3


def test_no_tank_is_shot_on_purpose_beside_a_duel():
    gunman, challenger, mark = extra("Pistol"), hero(y=20), hero(x=28)
    tank = thing(Feature.TANKS_OF_DANGEROUS_STUFF, 20, size=(4, 4))
    Scene([gunman, challenger], [mark], [tank], settings={"plot": "challenge"})
    with refused():
        gunman.act(AT_THE_TANK)
