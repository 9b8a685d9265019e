"""Any legal squads, under any rules and policies, fight to an end and break no invariant."""

import contextlib
from random import Random
from unittest import mock

import numpy as np
import pytest

from sim.errors import InputError
from sim.games.factions.armory import armor_names, weapon_names
from sim.games.factions.game import GAME
from sim.games.factions.resolver import RESOLVER
from sim.games.factions.restrictions import MECHANICS
from sim.games.factions.terms import Ammunition, Attribute, Scope, Sharpness, Skill, Talent
from tests.factions.squads import settings_of, squad

SEEDS, FIGHTS = 200, 12
SETTINGS = {name: x for name, x in GAME.settings().items() if x.listed}
CHOICES = {
    **{name: (False, True) for name, x in SETTINGS.items() if isinstance(x.default, bool)},
    **{name: (x.default, *x.readings) for name, x in SETTINGS.items() if x.readings},
    **{name: SETTINGS[name].choices for name in ("terrain", "ambushed")},
    **dict.fromkeys(("a.policy", "b.policy"), tuple(GAME.policies().stock)),
    "range": (1, 3, 6, 10, 20, 20, 60, 150, 700),
}
NUMBERS = {name: x.limits for name, x in SETTINGS.items() if name.startswith("rules.")}
EXTRAS = {
    "count": range(2, 5),
    "specialization": range(7),
    "balance": range(3),
    "strength": range(3),
    "ammunition": [x.name for x in Ammunition],
    "sharpness": [x.name for x in Sharpness],
    "accessories": [[x] for x in ("Laser Sight", Scope.SCOPE.name, Scope.HIGH_POWERED_SCOPE.name)],
}


def any_character(rng, first):
    """He has the weapon `first`, and as much of the rest as goes with it."""
    entry = {
        "attributes": {x.name: rng.choice([1, 3, 3, 4, 5, 10]) for x in Attribute},
        "talents": {x.name: rng.choice([0, 2, 3, 5, 10]) for x in Talent},
        "skills": {x.name: rng.randint(0, 4) for x in Skill},
        "medical_cache": rng.choice([0, 3, 8]),
        "weak_heart": rng.random() < 0.2,
        "damp_cloth": rng.random() < 0.2,
        "count": rng.choice([1, 1, 2, 4]),
    }
    extra = rng.choice(list(EXTRAS))
    others = rng.sample(weapon_names(), rng.randint(0, 3))
    for changes in (
        {"weapons": [first]},
        {"weapons": [{"name": first, extra: rng.choice(EXTRAS[extra])}]},
        {"weapons": [first, *others]} if others else {},
        {"armor": rng.sample(armor_names(), rng.randint(0, 3))},
    ):
        with contextlib.suppress(InputError):
            squad([entry | changes])
            entry |= changes
    return entry


def any_fight(seed, **changes):
    rng = Random(seed)
    given = {name: rng.choice(choices) for name, choices in CHOICES.items()}
    given |= {x: rng.choice(NUMBERS[x]) for x in rng.sample(list(NUMBERS), rng.choice([0, 0, 6]))}
    given |= {f"{x}.forbid": rng.sample(list(MECHANICS), rng.choice([0, 0, 3])) for x in "ab"}
    given |= {"audit": True} | changes
    names, gangs = weapon_names(), []
    for _ in "ab":
        firsts = [names[seed % len(names)], *rng.sample(names, rng.choice([0, 0, 1, 3]))]
        gangs.append(squad([any_character(rng, first) for first in firsts], given))
    return gangs, settings_of(given)


@pytest.mark.parametrize("first", range(0, SEEDS, 20))
def test_every_fight_ends_as_its_ending_says(first):
    assert len(weapon_names()) <= SEEDS
    for seed in range(first, first + 20):
        gangs, settings = any_fight(seed)
        matchup = GAME.matchup(*gangs, settings)
        columns = matchup.play(seed, 0, FIGHTS).columns
        ending, winner = (np.array(matchup.labels[x])[columns[x]] for x in ("ending", "winner"))
        assert (columns["rounds"] <= settings["rulings.round_limit"]).all(), seed
        assert (winner[columns["timeout"]] == "draw").all(), seed
        for side, gang in zip("ab", gangs, strict=True):
            fielded, down, dead = (columns[f"{x}_of_{side}"] for x in ("fielded", "down", "dead"))
            assert ((fielded == gang.size) & (dead <= fielded)).all(), seed
            assert ((down == fielded) == ((ending == "all down") & (winner != side))).all(), seed


@pytest.mark.parametrize("seed", range(0, SEEDS, 8))
def test_a_fight_is_the_same_alone_in_a_batch_in_a_tournament_logged_or_unaudited(seed):
    gangs, settings = any_fight(seed)
    matchup = GAME.matchup(*gangs, settings)
    batch = matchup.play(seed, 0, FIGHTS).columns
    for index in (FIGHTS - 1, 3):
        expected = {name: column[index : index + 1] for name, column in batch.items()}
        np.testing.assert_equal(matchup.play(seed, index, index + 1).columns, expected)
        np.testing.assert_equal(matchup.logged(seed, index)[0].columns, expected)
    unaudited = GAME.matchup(*gangs, any_fight(seed, audit=False)[1])
    np.testing.assert_equal(unaudited.play(seed, 0, FIGHTS).columns, batch)
    draw = np.array([[2, 0, 0], [1, 0, 0], [0, 1, 0]])
    mixed = GAME.tournament([*gangs, squad("soldiers")], draw, settings).play(seed, 0, 3 * FIGHTS)
    np.testing.assert_equal({name: mixed.columns[name][2::3] for name in batch}, batch)


@pytest.mark.parametrize("name", ["police", "assassins"])
def test_the_compiled_rules_play_as_the_plain_ones_that_the_other_tests_read(name):
    gangs = squad(name), squad("militia")
    matchup = GAME.matchup(*gangs, settings_of({"b.policy": "random"}))
    compiled = matchup.play(1, 0, 1)
    with mock.patch.object(RESOLVER, "call", getattr(RESOLVER.call, "py_func", RESOLVER.call)):
        plain = matchup.play(1, 0, 1)
    np.testing.assert_equal(plain.columns, compiled.columns)
    for one, other in zip(plain.tallies, compiled.tallies, strict=True):
        np.testing.assert_equal((one.sums, one.usage), (other.sums, other.usage))


@pytest.mark.parametrize("name", ["gangsters", "assassins"])
def test_neither_side_is_favoured(name):
    """Within four standard errors."""
    winners = (
        GAME.matchup(squad(name), squad(name), settings_of()).play(1, 0, 4000).columns["winner"]
    )
    a, b = np.bincount(winners)[:2]
    assert abs(a - b) < 4 * np.sqrt(a + b)
