"""Structs, codes and records: declared once, for both Python and numba."""

from enum import auto
from typing import Annotated, NamedTuple

import numpy as np
import pytest
from numba.core.errors import TypingError

from sim.engine import eventlog
from sim.engine.codes import Codes, plain
from sim.engine.records import Array, Record, array_of, new
from sim.engine.structs import struct
from tests.engine.modes import both, compiled


@struct
class Order(NamedTuple):
    action: int
    reach: float = 1.5
    quiet: bool = False


class Suit(Codes):
    CLUBS = auto()
    HEARTS = auto()
    TRUMPS = 10
    JOKER = auto()


class Corner(Record):
    x: float
    seen: bool


class Shape(Record):
    sides: int
    centre: Corner
    corners: Annotated[Array[Corner], 3]
    weights: Annotated[Array[np.float32], 2]


RED_AND_WILD = plain(Suit.HEARTS, Suit.JOKER)


def test_a_struct_takes_keywords_and_defaults():
    def build(number):
        return Order(number), Order(quiet=True, action=2), Order(3, 0.25).reach

    assert both(build, 7) == ((7, 1.5, False), (2, 1.5, True), 0.25)


def test_a_compiled_struct_has_the_declared_types_whatever_it_is_given():
    def build(whole):
        return Order(1, 4) if whole else Order(Suit.TRUMPS, 0.5)

    made = compiled(build)(True)
    assert isinstance(made, Order)
    assert [type(field) for field in made] == [int, float, bool]


def test_a_struct_refuses_a_field_of_the_wrong_type():
    with pytest.raises(TypingError):
        compiled(lambda: Order((1, 2)))()


def test_codes_count_from_zero_and_on_from_a_given_number():
    assert [int(suit) for suit in Suit] == [0, 1, 10, 11]


def test_codes_compile_to_plain_integers():
    def total():
        found = Suit.TRUMPS
        for suit in RED_AND_WILD:
            found += suit
        return found, Suit.HEARTS

    assert both(total) == (22, 1)
    assert type(compiled(total)()[1]) is int


def test_a_mistyped_code_does_not_compile():
    with pytest.raises(TypingError, match="SPADES"):
        compiled(lambda: Suit.SPADES)()


def fill(shapes, corner):
    shape = shapes[1]
    shape.sides, shape.centre.seen = 3, True
    shape.corners[corner].x = 2.5
    shape.weights[1] = 0.5


@pytest.mark.parametrize("run", [fill, compiled(fill)], ids=["interpreted", "compiled"])
def test_nested_fields_are_written_in_place(run):
    shapes = array_of(Shape, 2)
    run(shapes, 2)
    assert shapes["sides"].tolist() == [0, 3]
    assert shapes["centre"]["seen"].tolist() == [False, True]
    assert shapes["corners"]["x"].tolist() == [[0, 0, 0], [0, 0, 2.5]]
    assert shapes["weights"].tolist() == [[0, 0], [0, 0.5]]
    with pytest.raises(IndexError):
        run(shapes, 3)


def test_a_field_that_numpy_would_hide_is_refused():
    class Crate(Record):
        size: int

    with pytest.raises(TypeError, match=r"Crate\.size"):
        new(Crate)


def test_a_full_log_keeps_counting_and_overwrites_nothing():
    log = new(eventlog.EventLog)
    log.length = eventlog.CAPACITY - 1
    for kind in (1, 2):
        compiled(eventlog.append)(log, kind, 3, 4, 5, 6, 0.5, 0.25)
    assert log.length == eventlog.CAPACITY + 1
    assert log.entries[-1].item() == (1, 3, 4, 5, 6, 0.5, 0.25)
    assert log.entries[0].kind == 0
