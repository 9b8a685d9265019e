"""The inferred dice under every reading, against icepool."""

from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path
from unittest import mock

import icepool
import numpy as np
import pytest

from sim.engine.records import new
from sim.games.factions.log_terms import Roll
from sim.games.factions.notation import Reading, damage_record, odds_of, terms_of
from sim.games.factions.numbers import NEEDS
from sim.games.factions.rules import rolls
from sim.games.factions.settings import known_settings
from sim.games.factions.sheets import Damage
from sim.games.factions.terms import Skill
from tests.factions.squads import rulebook, settings_of
from tests.factions.stage import BOTH_WAYS, duel, man

OTHER_READINGS = [
    {},
    {"rulings.pools_are_summed": True},
    {"rulings.explosions": 0},
    {"rulings.explosions": 5},
    {"rulings.d6_explode": True},
    {"rulings.terms_are_added": False},
    {"rulings.halves_round_up": False},
    {"rulings.pools_are_summed": True, "rulings.explosions": 2, "rulings.d6_explode": True},
]
# Each term is its dice, sides, divisor and bonus.
DAMAGES = {
    "2d10": [(2, 10, 1, 0)],
    "1d10/2": [(1, 10, 2, 0)],
    "1d6/2 + 1d6/3": [(1, 6, 2, 0), (1, 6, 3, 0)],
    "1d10 + 1d6+1": [(1, 10, 1, 0), (1, 6, 1, 1)],
}
LARGE = {"5d10+7 + 4d10+1": [(5, 10, 1, 7), (4, 10, 1, 1)], "3d10": [(3, 10, 1, 0)]}


def exact_pool(dice, sides, reading):
    die, depth = icepool.d(sides), reading.explosions * (sides == 10 or reading.d6_explode)
    if reading.pools_are_summed:
        return dice @ die.explode(depth=depth)
    highest = die.highest(dice)
    if not depth:
        return highest
    return highest.map({sides: sides + die.explode(depth=depth - 1)})


def exact(terms, reading):
    pools = []
    for dice, sides, divisor, bonus in terms:
        pool = exact_pool(dice, sides, reading)
        pools.append((-(-pool // divisor) if reading.halves_round_up else pool // divisor) + bonus)
    return sum(pools) if reading.terms_are_added else icepool.highest(pools)


def chances(die):
    return {total: Fraction(count, die.denominator()) for total, count in die.items()}


class Wanted(Exception):
    """Another die, of so many sides."""


def enumerated(roll):
    """The chance of each result of a rule, over every way that its dice can fall."""
    odds, waiting, faces = Counter(), [((), Fraction(1))], []

    def die(dice, stream, sides):
        if not faces:
            raise Wanted(int(sides))
        return faces.pop(0)

    with mock.patch.object(rolls, "die", die):
        while waiting:
            thrown, chance = waiting.pop()
            faces[:] = thrown
            try:
                odds[roll()] += chance
            except Wanted as wanted:
                (sides,) = wanted.args
                waiting += [((*thrown, face), chance / sides) for face in range(1, sides + 1)]
    return odds


@pytest.mark.parametrize("given", OTHER_READINGS, ids=str)
def test_the_rules_roll_damage_as_icepool_does(given):
    scene, a, _ = duel(settings=given)
    scene.battle.log.on, reading = False, Reading.of(settings_of(given))
    for text, terms in DAMAGES.items():
        damage = np.array(damage_record(text, reading), new(Damage).dtype)[()]
        found = enumerated(lambda x=damage: rolls.damage_dice(scene.battle, a, x))
        assert found == chances(exact(terms, reading)), text


@pytest.mark.parametrize("flags", list(product([False, True], [0, 1, 5], *[[False, True]] * 3)))
def test_the_odds_of_the_notation(flags):
    reading = Reading(*flags)
    for text, terms in (DAMAGES | LARGE).items():
        found, expected = odds_of(terms_of(text), reading), chances(exact(terms, reading))
        assert max(expected) < len(found)
        np.testing.assert_allclose(
            found, [float(expected.get(x, 0)) for x in range(len(found))], atol=1e-12
        )


@pytest.mark.parametrize("given", OTHER_READINGS, ids=str)
def test_the_odds_that_the_players_are_given(given):
    odds, reading = rulebook(given).odds, Reading.of(settings_of(given))
    for dots in range(5):
        die = exact_pool(dots or 1, 10 if dots else 6, reading)
        expected = [float(die.probability(">=", need)) for need in range(NEEDS)]
        np.testing.assert_allclose(odds.at_least[dots * NEEDS :][:NEEDS], expected, atol=1e-8)


def skill_odds(dots, given):
    scene, a, _ = duel(man(skills={"notice": dots}), settings=given)
    scene.battle.log.on = False
    return enumerated(lambda: rolls.check(scene.battle, a, Roll.NOTICE_DANGER, Skill.NOTICE, 0))


@pytest.mark.parametrize("dots", [1, 2, 3])
def test_a_skill_roll_is_attribute_talent_and_a_d10_for_each_dot(dots):
    die = icepool.d10.highest(dots).map({10: 10 + icepool.d10})
    assert skill_odds(dots, {}) == chances(die + 3 + 2)


@pytest.mark.parametrize(
    ("sides", "die"), [(0, icepool.Die([0])), (6, icepool.d6), (10, icepool.d10.explode(depth=1))]
)
def test_untrained_die(sides, die):
    assert skill_odds(0, {"rulings.untrained_die": sides}) == chances(die + 5)


@BOTH_WAYS
@pytest.mark.parametrize("summed", [False, True])
def test_botches(ruled, summed):
    odds = skill_odds(2, {"rulings.botches": ruled, "rulings.pools_are_summed": summed})
    assert (min(odds), odds[min(odds)]) == (0 if ruled else 6 + summed, Fraction(1, 100))


def test_every_ruling_is_named_in_a_test():
    text = "".join(path.read_text() for path in Path(__file__).parent.glob("test_*.py"))
    rulings = [name for name in known_settings() if name.startswith("rulings.")]
    assert rulings and [name for name in rulings if f'"{name}"' not in text] == []
