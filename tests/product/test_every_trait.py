"""Every trait in whole matches. SIM_SOAK=1 makes the first two tests play a million each."""

import os
import random

import pytest

import sim
from tests.product.random_gangs import TRAITS, gang_of, random_gang

PAIRS, MATCHES = (1000, 1000) if os.environ.get("SIM_SOAK") else (60, 100)
# What a model needs beside the trait, before the trait can matter.
PARTNERS = {
    "Fire Into Hand-to-hand": ["Pistol"],
    "Good Shot": ["Pistol"],
    "Move and Fire": ["Pistol"],
    "Backstabbing": ["Handcuffs"],
}
# The traits that wait for a certain kind of enemy, with a stock gang that is one.
FOILS = {"Arrowcatcher": "ninja", "Exorcise": "supernatural", "Spirit Ward": "supernatural"}


def test_matches_between_random_legal_gangs_end_with_no_broken_invariant():
    rng = random.Random(1)
    for pair in range(PAIRS):
        chosen = {
            "audit": True,
            "terrain": rng.choice(["sparse", "normal", "dense"]),
            "b.policy": "random" if pair % 5 == 0 else "balanced",
        }
        a, b = random_gang(rng), random_gang(rng)
        result = sim.match(a, b, n=MATCHES, seed=pair, settings=chosen, progress=False)
        assert result.matches["rounds"].between(1, 30).all()


def test_fully_random_scenarios_end_with_no_broken_invariant():
    rng, stock = random.Random(2), list(sim.catalog("gangs")["name"])
    for pair in range(PAIRS):
        chosen = dict.fromkeys(("plot", "location", "complication", "vip"), "random") | {
            "audit": True,
            "terrain": rng.choice(["sparse", "normal", "dense"]),
            "b.policy": "random" if pair % 5 == 0 else "balanced",
        }
        a, b = (random_gang(rng) if rng.random() < 0.75 else rng.choice(stock) for _ in "ab")
        a = [a, "cyborgs"] if pair % 10 == 1 else a
        result = sim.match(a, b, n=MATCHES, seed=pair, settings=chosen, progress=False)
        assert result.matches["rounds"].between(1, 30).all()


def gang_with(trait):
    """A Protagonist, or else Extras, with the trait, in a gang of guns and fists."""
    traits = {"traits": [trait, *PARTNERS.get(trait, [])]}
    leads = TRAITS["protagonist"].notna()[trait]
    protagonist = {"type": "Protagonist"} | (traits if leads else {})
    fists = {"type": "Extra", "count": 6} | ({} if leads else traits)
    return gang_of([protagonist, fists, {"profile": "Enforcer", "count": 3}])


def uses_of(trait, enemy, n):
    gang, game = gang_with(trait), sim.games.get_game("kungfu")
    chosen = sim.settings.resolve(game.settings(), {})
    matchup = game.matchup(gang, sim.load_gang(enemy), chosen)
    counts = dict(zip(matchup.usage_names(0), matchup.play(0, 0, n).tallies[0].usage, strict=True))
    return counts[trait, "trait"]


@pytest.mark.parametrize("trait", TRAITS.index.drop("Rare"))
def test_each_trait_takes_effect_in_ordinary_matches(trait):
    enemies = [FOILS[trait]] if trait in FOILS else ["police", "martial-artists"]
    assert sum(uses_of(trait, enemy, 500) for enemy in enemies) > 0
