import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sim.engine import doubles
from sim.engine.bitsets import QUAD, quads
from tests.engine.modes import both

ROW = np.dtype((np.record, [("values", "f8", (2 * QUAD,)), ("sets", "i8", (2 * QUAD,))]))
VALUES = st.lists(st.floats(0.5, 20), min_size=2 * QUAD, max_size=2 * QUAD)
SETS = st.lists(st.integers(0, 255), min_size=2 * QUAD, max_size=2 * QUAD)
LANES = st.integers(0, (1 << QUAD) - 1)


def row_of(values, sets=0):
    rows = np.zeros(1, ROW)
    rows["values"], rows["sets"] = values, sets
    return rows[0]


def arithmetic(row, number, lanes):
    a, b = doubles.load(row.values, 0), doubles.load(row.values, QUAD)
    mixed = doubles.root(abs((a + b) * number - a * b) / b + number)
    picked = doubles.pick(
        lanes, doubles.lesser(mixed, a), doubles.greater(doubles.whole(b), number)
    )
    return doubles.added_to(number, picked), doubles.most(mixed), doubles.lane(mixed, 6), a < b


def tables(row, lanes, number):
    places = doubles.load(row.values, 0) - 3.0
    found = doubles.look_up(row.values, places) + doubles.look_up(row.sets, places)
    sets = doubles.union(row.sets, QUAD, lanes), doubles.holding(row.sets, QUAD, number)
    return doubles.added_to(0.0, found), sets


def starts_of_quads(ids):
    starts = 0
    for start in quads(ids):
        starts |= 1 << start
    return starts


@given(VALUES, st.floats(0.5, 20), LANES)
def test_doubles_round_as_plain_floats_do(values, number, lanes):
    pairs, total = list(zip(values[:QUAD], values[QUAD:], strict=True)), number
    mixed = [float(np.sqrt(abs((a + b) * number - a * b) / b + number)) for a, b in pairs]
    for lane, (a, b) in enumerate(pairs):
        total += min(mixed[lane], a) if lanes >> lane & 1 else max(int(b), number)
    below = sum((a < b) << lane for lane, (a, b) in enumerate(pairs))
    assert both(arithmetic, row_of(values), number, lanes) == (total, max(mixed), mixed[2], below)


@given(VALUES, SETS, LANES, st.integers(0, 7))
def test_places_are_kept_in_a_table_and_sets_are_read_by_lane(values, sets, lanes, number):
    total, union = 0.0, 0
    for lane in range(QUAD):
        place = min(max(int(values[lane] - 3.0), 0), 2 * QUAD - 1)
        total += values[place] + sets[place]
        union |= sets[QUAD + lane] * (lanes >> lane & 1)
    holding = sum((sets[QUAD + lane] >> number & 1) << lane for lane in range(QUAD))
    assert both(tables, row_of(values, sets), lanes, number) == (total, (union, holding))


@given(st.sets(st.integers(0, 62)))
def test_quads_are_those_with_a_member(ids):
    expected = sum(1 << start for start in {i - i % QUAD for i in ids})
    assert both(starts_of_quads, sum(1 << i for i in ids)) == expected
