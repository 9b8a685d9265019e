"""Whatever the search does to a Kung Fu gang, it stays legal and within the user's limits."""

import functools
from collections import Counter
from random import Random

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sim
from sim.games import get_game
from sim.settings import resolve
from sim.studies.optimize.brief import limits_of

GAME = get_game("kungfu")
SHELF = [
    {"profile": "Detective", "name": 'The "Boss" \\ 龍', "tags": ["criminal"]},
    {"profile": "Oyabun"},
    {"profile": "Gorilla", "count": 9},
    {"name": "Thrower", "type": "Extra", "traits": ["2x Grenade", "Rare (2)"], "count": 5},
    {"profile": "Rookie Cop", "count": 2},
]
ODD_PRICES = {
    "costs.extra.base": 5,
    "costs.extra.pistol": -20,
    "costs.extra.huge": 100,
    "costs.protagonist.surprise_move": 100,
    "costs.protagonist.armour": -30,
}
CASES = {
    "free": ({}, {}),
    "traits": ({"require": ["Fireball", "Animal", "Shape-shift"], "ban": ["Big", "Pistol"]}, {}),
    "theme": ({"theme": ["Police", "Animals"], "require": ["Poison"], "ban": ["Shotgun"]}, {}),
    "owned": ({"owned": SHELF}, {}),
    "odd prices": ({"require": ["Surprise Move"]}, ODD_PRICES),
    "small": ({}, {"points": 150, "allow_illegal": True}),
    "large": ({}, {"points": 800}),
}


@functools.cache
def builder_for(case):
    asked, patch = CASES[case]
    limits = limits_of(GAME, *(asked.get(key) for key in ("theme", "require", "ban", "owned")))
    return GAME.workshop().builder(resolve(GAME.settings(), patch), limits)


@functools.cache
def lists_of_profiles():
    return dict(sim.catalog("profiles")[["name", "list"]].to_numpy())


@pytest.mark.parametrize("case", CASES)
@settings(max_examples=12)
@given(seed=st.integers(0, 2**32), steps=st.lists(st.booleans(), min_size=3, max_size=8))
def test_every_gang_is_legal_within_the_limits_and_survives_its_file(
    case, seed, steps, tmp_path_factory
):
    (asked, patch), builder, rng = CASES[case], builder_for(case), Random(seed)
    gang, path = builder.draw(rng), tmp_path_factory.getbasetemp() / "varied.toml"
    for crossing in steps:
        gang = builder.cross(gang, builder.draw(rng), rng) if crossing else builder.vary(gang, rng)
        text = GAME.workshop().write(gang)
        path.write_text(text, encoding="utf-8")
        loaded = sim.load_gang(path, settings=patch | {"allow_illegal": False})
        assert loaded.points <= patch.get("points", 400)
        assert loaded.warnings == ()
        models = [(line.profile, line.count, line.points) for line in gang.lines]
        assert [(x.profile, x.count, x.points) for x in GAME.workshop().read(text).lines] == models
        traits = {t for x in loaded.lines for t, _ in (*x.profile.traits, *x.profile.other_form)}
        assert traits >= set(asked.get("require", ()))
        assert not traits & set(asked.get("ban", ()))
        if "theme" in asked:
            assert {lists_of_profiles()[line.name] for line in loaded.lines} <= set(asked["theme"])
        if "owned" in asked:
            shelf = Counter({x.get("name", x.get("profile")): x.get("count", 1) for x in SHELF})
            assert Counter({line.name: line.count for line in loaded.lines}) <= shelf


def test_varying_reaches_every_trait_and_every_way_to_build():
    builder, rng = builder_for("free"), Random(0)
    gang, models = builder.draw(rng), set()
    for _ in range(1200):
        gang = builder.vary(gang, rng)
        models |= {line.profile for line in gang.lines if line.profile.printed is None}
    seen = {trait for model in models for trait, _ in model.traits}
    assert seen | {"Rare"} == set(sim.catalog("traits")["name"])
    assert any(model.other_form for model in models)
    assert any(model.type == "Protagonist" and model.c == 3 for model in models)


def test_repair_leaves_a_fit_gang_alone_and_takes_out_what_is_banned():
    police = sim.load_gang("police")
    models = Counter({line.name: line.count for line in police.lines})
    kept = builder_for("free").repair(police, Random(0))
    assert Counter({line.name: line.count for line in kept.lines}) == models
    assert "Shotgun" in repr(police)
    assert "Shotgun" not in repr(builder_for("theme").repair(police, Random(0)))


def test_the_margin_does_not_reward_leaving_points_unspent():
    half_lost = pd.DataFrame({"destroyed_by_a": [400, 400], "destroyed_by_b": [200, 100]})
    points = np.array([[400, 400], [200, 400]])
    assert list(GAME.workshop().margin(half_lost, points)) == [0.5, 0.5]
