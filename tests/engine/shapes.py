"""Drawn tables, each in the engine's form and in shapely's."""

import numpy as np
import shapely
from hypothesis import strategies as st

from sim.engine import bases, scenery
from sim.engine.records import new

SLACK = 1e-3  # cm; an answer may go either way this close to an edge, as lanes are float32

COORDINATES = st.integers(0, 90).map(float) | st.floats(0, 90).map(lambda x: round(x, 4))
POINTS = st.tuples(COORDINATES, COORDINATES)
SEGMENTS = st.tuples(POINTS, POINTS).filter(lambda ends: np.hypot(*np.subtract(*ends)) > 0.1)
SEEDS = st.integers(0, 2**32)


def ids(bitset):
    return {i for i in range(63) if bitset >> i & 1}


def some_of(random, count):
    """A bit set, from nearly empty to nearly full."""
    return sum(1 << int(i) for i in np.flatnonzero(random.random(count) < random.random()))


def rounded_at_times(random, values):
    """Whole numbers make shapes line up exactly, which is where the edge cases are."""
    return np.ceil(values) if random.random() < 0.3 else values


def crowd(seed):
    random = np.random.default_rng(seed)
    places, record = rounded_at_times(random, random.uniform(0, 90, (63, 2))), new(bases.Bases)
    for i, (x, y) in enumerate(places):
        bases.put(record, i, x, y)
    return record, shapely.points(places), some_of(random, 63)


def town(seed):
    random = np.random.default_rng(seed)
    rows = random.uniform((0, 0, 0.5, 0.5), (90, 90, 9, 9), ((scenery.CAPACITY - 1), 4))
    rows = rounded_at_times(random, rows)
    return scenery_of(rows), rows, some_of(random, len(rows))


def scenery_of(rows):
    record = new(scenery.Scenery)
    for row in rows:
        scenery.add(record, *row)
    return record


def boxes(rows, pad=0.0):
    x, y, half_x, half_y = np.transpose(rows)
    return shapely.box(x - half_x - pad, y - half_y - pad, x + half_x + pad, y + half_y + pad)


def assert_finds(found, among, test):
    """`test(slack)` says of every shape whether it counts, given so much benefit of the doubt."""
    surely, maybe = (ids(among) & set(np.flatnonzero(test(slack))) for slack in (-SLACK, SLACK))
    assert surely <= ids(found) <= maybe


def assert_nearest(found, among, distances):
    if among:
        assert found in ids(among)
        assert distances[found] <= min(distances[i] for i in ids(among)) + SLACK
    else:
        assert found == -1
