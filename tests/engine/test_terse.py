"""Tersely lowered rules read, write and fail as Python does."""

from typing import Annotated

import numpy as np
import pytest

from sim.engine.jit import rule
from sim.engine.records import Array, Record, new
from tests.engine.modes import both, compiled


class Part(Record):
    value: int
    flag: bool


class Whole(Record):
    numbers: Annotated[Array[int], 3]
    shares: Annotated[Array[np.float32], 3]
    parts: Annotated[Array[Part], 3]


@rule
def _number(whole, place):
    return whole.numbers[place]


@rule
def _through_another(whole, place):
    return 1 + _number(whole, place)


@rule
def _write(whole, place):
    whole.numbers[place], whole.shares[place] = len(whole.parts), 0.1
    whole.parts[place] = whole.parts[0]
    whole.parts[place].flag = True


def number(whole, place):
    return _through_another(whole, place)


def write(whole, place):
    _write(whole, place)


def filled():
    whole = new(Whole)
    whole.numbers[:], whole.parts[0].value = (10, 20, 30), 7
    return whole


@pytest.mark.parametrize("place", range(-3, 3))
def test_an_index_counts_from_either_end(place):
    assert both(number, filled(), place) == [11, 21, 31][place]


@pytest.mark.parametrize("place", range(-3, 3))
def test_a_write_leaves_the_bytes_that_numpy_would(place):
    ours, numpys = filled(), filled()
    compiled(write)(ours, place)
    write(numpys, place)
    assert ours.tobytes() == numpys.tobytes() != filled().tobytes()


@pytest.mark.parametrize("function", [number, write])
@pytest.mark.parametrize("place", [-4, 3, 1 << 62, -(1 << 63)])
def test_an_index_beyond_either_end_is_an_error_however_deep_the_call(function, place):
    whole = filled()
    with pytest.raises(IndexError):
        compiled(function)(whole, place)
    assert whole.tobytes() == filled().tobytes()
