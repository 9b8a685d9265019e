import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from sim.engine.bitsets import blocks
from sim.engine.lanes import WIDTH, greater, least, lesser, lift, load, root
from tests.engine.modes import both

VALUES = arrays(np.float32, 2 * WIDTH, elements=st.floats(0.5, 200, width=32))
LANE_SETS = st.sets(st.integers(0, WIDTH - 1), min_size=1)


def bitset(numbers):
    return sum(1 << int(number) for number in numbers)


def every_operation(values, number, among):
    a, b = load(values, 0), load(values, WIDTH)
    mixed = root(abs((a + b) * number - a * b) / b + number) / number - number
    return least(abs(mixed), among), a < b, lesser(a, b) < number, greater(a, b) < number


def smallest(values, among):
    return least(load(values, 0), among) % WIDTH


def starts_of_blocks(ids):
    starts = 0
    for start in blocks(ids):
        starts |= 1 << start
    return starts


@given(VALUES, st.floats(0.5, 200), LANE_SETS)
def test_lanes_round_as_float32_does(values, number, lanes):
    a, b, k = values[:WIDTH], values[WIDTH:], np.float32(number)
    mixed = np.sqrt(np.abs((a + b) * k - a * b) / b + k) / k - k
    ranks = np.abs(mixed).view(np.int32) // WIDTH * WIDTH
    comparisons = a < b, np.minimum(a, b) < k, np.maximum(a, b) < k
    expected = min(ranks[i] + i for i in lanes), *(bitset(np.flatnonzero(c)) for c in comparisons)
    assert both(every_operation, values, number, bitset(lanes)) == expected


def test_least_takes_the_first_of_equals_and_ignores_other_lanes():
    values = np.array([0, np.nan, 5, 2, 2, *[9] * 11], np.float32)
    assert both(smallest, values, bitset([2, 3, 4])) == 3


@given(st.sets(st.integers(0, 62)), LANE_SETS, st.sampled_from(range(0, 64, WIDTH)))
def test_blocks_and_lift_translate_between_lanes_and_ids(ids, lanes, start):
    assert both(starts_of_blocks, bitset(ids)) == bitset({i - i % WIDTH for i in ids})
    lifted = both(lift, bitset(lanes), bitset(ids), start)
    assert lifted == bitset(ids & {start + lane for lane in lanes})
