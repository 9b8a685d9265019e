"""The AI's estimates for four at once are those that it makes of one."""

import pytest

from sim.engine.doubles import lane, spread
from sim.games.streetfight.ai import crossfire, odds
from sim.games.streetfight.terms import Cover
from tests.streetfight.basics.helpers import street
from tests.streetfight.stage import man

INCHES = (0.3, 2.0, 5.99, 6.0, 13.5, 40.0, 200.0)


@pytest.mark.parametrize("weapon", ["Pistol", "Rifle", "Machine Gun", "Knife"])
def test_firepower(weapon):
    scene = street([man("Killer", weapons=(weapon,))], [man(at=(20, 20))])
    battle, firer = scene.battle, scene.a[0]
    firers = crossfire.only(firer)
    assert odds.firepower(battle, firer, 2.0, Cover.NONE) > 0
    for inches in INCHES:
        for cover in Cover:
            shots = crossfire.usual_shots(battle, firers, spread(inches), spread(cover))
            together = crossfire.firepowers(firers, shots, spread(inches))
            assert lane(together, 0) == odds.firepower(battle, firer, inches, cover)


@pytest.mark.parametrize("dice", [0, 2, 3, 99])
def test_the_odds_of_reaching(dice):
    battle = street([man()], [man(at=(20, 20))]).battle
    together = [lane(crossfire.odds_of_reaching(battle, dice, spread(x)), 0) for x in INCHES]
    assert together == [odds.reach_odds(battle, dice, inches) for inches in INCHES]
