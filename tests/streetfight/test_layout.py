"""The quick questions about the table have the engine's answers, whatever the ids."""

from random import Random

import pytest

from sim.engine import bases, scenery
from sim.engine.plane import ray_to
from sim.engine.records import new
from sim.games.streetfight.board import layout
from sim.games.streetfight.state import Battle
from sim.games.streetfight.terms import IDS


@pytest.mark.parametrize("seed", range(5))
def test_a_crowded_table(seed):
    rng, battle = Random(seed), new(Battle)
    ground, crowd = battle.scenery, battle.bases
    for i in range(IDS):
        scenery.add(ground, rng.uniform(0, 20), rng.uniform(0, 20), 2.0, 1.0)
        bases.put(crowd, i, rng.uniform(0, 20), rng.uniform(0, 20))
    battle.pieces = some = rng.getrandbits(IDS)
    ray = ray_to(0.0, rng.uniform(0, 20), 20.0, rng.uniform(0, 20))
    place = 10.0, 9.0
    assert layout.pieces_over(battle, some, *place, 5.0, 4.0) == scenery.overlapping(
        ground, some, *place, 5.0, 4.0
    )
    assert layout.pieces_within(battle, *place, 6.0) == scenery.in_reach(ground, some, *place, 6.0)
    assert layout.pieces_across(battle, some, ray, 3.0) == scenery.crossed(ground, some, ray, 3.0)
    assert layout.characters_within(battle, some, *place, 8.0) == bases.within(
        crowd, some, *place, 8.0
    )
    assert layout.characters_astride(battle, some, ray, 4.0) == bases.astride(crowd, some, ray, 4.0)
