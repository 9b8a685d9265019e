"""Lean rules give what plain ones do, but for a negative index."""

from typing import Annotated

import pytest

from sim.engine.jit import rule
from sim.engine.lean import declare_lean
from sim.engine.records import Array, Record, new
from tests.engine.modes import compiled

declare_lean(__name__)


class Part(Record):
    value: int


class Whole(Record):
    numbers: Annotated[Array[int], 4]
    parts: Annotated[Array[Part], 2]


@rule
def _number(whole, place):
    return whole.numbers[place]


@rule
def _written_over(whole, one, other):
    first, second = whole.parts[one], whole.parts[other]
    first.value, whole.numbers[one] = 1, 10
    second.value, whole.numbers[other] = 2, 20
    seen = first.value + whole.numbers[one]
    whole.parts[0] = whole.parts[1]
    return seen, first.value


def number(whole, place):
    return _number(whole, place)


def written_over(whole, one, other):
    return _written_over(whole, one, other)


@pytest.mark.parametrize("place", [-1, 4])
def test_an_index_beyond_either_end_is_an_error(place):
    whole = new(Whole)
    whole.numbers[3] = 7
    assert compiled(number)(whole, 3) == 7
    with pytest.raises(IndexError):
        compiled(number)(whole, place)


@pytest.mark.parametrize(("one", "other", "expected"), [(1, 1, (22, 2)), (0, 1, (11, 2))])
def test_a_write_is_seen_by_any_other_way_to_the_same_field(one, other, expected):
    assert compiled(written_over)(new(Whole), one, other) == expected
