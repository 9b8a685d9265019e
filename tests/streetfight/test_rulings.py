"""Rulings, each read both ways. The others are tested beside the rules that they bear on."""

from pathlib import Path

import pytest

from sim.games.streetfight.game import GAME
from sim.games.streetfight.terms import Action, Weapon
from tests.streetfight.basics.helpers import (
    CHEST,
    LEFT_ARM,
    duel,
    fire,
    firing_dice,
    hurt,
    may,
)

BOTH_WAYS = pytest.mark.parametrize("ruled", [False, True])


def test_every_ruling_is_named_in_a_test():
    text = "".join(path.read_text() for path in Path(__file__).parent.rglob("test_*.py"))
    rulings = [name for name in GAME.settings() if name.startswith("rulings.")]
    assert rulings and [name for name in rulings if f'"{name}"' not in text] == []


@BOTH_WAYS
@pytest.mark.parametrize(("cell", "serious"), [((LEFT_ARM, 5), True), ((CHEST, 2), False)])
def test_serious_wounds_slow(ruled, cell, serious):
    scene, walker, _ = duel(settings={"rulings.serious_wounds_slow": ruled})
    hurt(scene, walker, *cell)
    dice = 2 if ruled and serious else 3
    scene.turn(walker, Action.MOVE, dice=[4] * dice, x=35, y=2)
    assert walker.x == pytest.approx(10 + 4 * dice)


@BOTH_WAYS
def test_jams_also_empty(ruled):
    scene, firer, target = duel(settings={"rulings.jams_also_empty": ruled})
    fire(scene, firer, target, 1, 1, 3)
    scene.turn(firer, Action.FIX_GUN, dice=[5])
    assert may(scene, firer, Action.RELOAD) == ruled
    assert may(scene, firer, Action.FIRE, target) != ruled


@BOTH_WAYS
@pytest.mark.parametrize(("action", "dice"), [(Action.REPOSITION, ()), (Action.MOVE, (2, 2, 2))])
def test_reposition_keeps_aim(ruled, action, dice):
    scene, firer, target = duel(settings={"rulings.reposition_keeps_aim": ruled})
    scene.turn(firer, Action.AIM, target)
    scene.turn(target, action, dice=dice, x=11, y=7)
    kept = ruled and action == Action.REPOSITION
    assert target.x == pytest.approx(11)
    assert firing_dice(scene, firer, target) == [3 + 4 * kept]


@BOTH_WAYS
@pytest.mark.parametrize("weapons", [(), ("Pistol",), ("2x Pistol",), ("Rifle",)], ids=str)
def test_gunmen_may_punch(ruled, weapons):
    scene, attacker, defender = duel(
        1.1, weapons=weapons, settings={"rulings.gunmen_may_punch": ruled}
    )
    punches = not weapons or (ruled and weapons == ("Pistol",))
    assert may(scene, attacker, Action.FIGHT, defender, weapon=Weapon.FIST) == punches
