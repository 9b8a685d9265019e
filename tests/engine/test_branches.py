import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sim.engine.branches import count_below, pick, seldom
from tests.engine.modes import both

ROW = np.dtype((np.record, [("floats", "f8", (6,)), ("wholes", "i8", (6,))]))


def counts(row, limit):
    return count_below(row.floats, 5, float(limit)), count_below(row.wholes, 6, limit)


def choices(number, one, other):
    return seldom(number), pick(number > 0, one, other)


@given(st.lists(st.integers(-5, 5), min_size=6, max_size=6), st.integers(-6, 6))
def test_count_below_counts_only_the_first_so_many(values, limit):
    rows = np.zeros(1, ROW)
    rows["floats"] = rows["wholes"] = values
    expected = tuple(sum(x < limit for x in values[:length]) for length in (5, 6))
    assert both(counts, rows[0], limit) == expected


@given(st.integers(-2, 2), st.floats(-9, 9), st.floats(-9, 9))
def test_a_hint_changes_no_answer(number, one, other):
    assert both(choices, number, one, other) == (number != 0, one if number > 0 else other)
