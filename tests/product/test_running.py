"""The pieces that runs are made of: batches, counts and the scratch file."""

import itertools
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from sim.games.protocol import Batch
from sim.running import runner, scratch, series
from sim.running.series import Series


def series_of(effort=1):
    return Series(SimpleNamespace(labels={"winner": ("b", "a", "draw")}, effort=effort))


@pytest.mark.parametrize(
    ("effort", "n", "sizes"),
    [
        (1, 10_100, [2000, 2000, 1500, 1000, *[500] * 7, 100]),
        (1, 1000, [500, 500]),
        (4, 2000, [500, 375, 250, *[125] * 7]),
        (5000, 3, [1, 1, 1]),
    ],
)
def test_batches_cover_the_matches_and_shrink_towards_the_end(effort, n, sizes):
    batches = runner._batches({series_of(effort): range(7, 7 + n)}, 2)
    ends = itertools.accumulate(sizes, initial=7)
    assert [batch[1:] for batch in batches] == list(itertools.pairwise(ends))


def test_counts_are_those_of_pandas_across_blocks(monkeypatch):
    monkeypatch.setattr(series, "BLOCK", 70)
    rng, played = np.random.default_rng(0), series_of()
    for _ in range(5):
        columns = {"winner": rng.integers(2, size=50), "timeout": rng.random(50) < 0.1}
        played.add(Batch(columns | {"rounds": rng.integers(-3, 9, size=50)}, ()))
    keys = ["rounds", "winner", "timeout"]
    expected = played.read().groupby(keys, observed=True).size().reset_index(name="count")
    pd.testing.assert_frame_equal(played.counts(*keys), expected)


@pytest.mark.parametrize(("room", "made"), [(10**6, [0, 1]), (1, [0, 1, 1])])
def test_scratch_makes_an_array_once_while_it_has_room(monkeypatch, room, made):
    monkeypatch.setattr(scratch, "MOST_BYTES", room)
    arrays = [np.arange(-6, 6, dtype="i2").reshape(3, 4).T, np.arange(5.0)]
    kept, asked = scratch.Scratch(), []
    for key in (0, 1, 0, 1):
        found = kept.array(key, lambda key=key: asked.append(key) or arrays[key])
        np.testing.assert_array_equal(found, arrays[key], strict=True)
    assert asked == made
