from hypothesis import example, given
from hypothesis import strategies as st

from sim.engine.bitsets import bits, count, holds, lowest, members, nth, only_if
from tests.engine.modes import both

NUMBERS = st.integers(0, 62)


def describe(bitset):
    digits = 0
    for member in members(bitset):
        digits = (digits * 63 + member + 1) % 1_000_003
    return count(bitset), lowest(bitset), digits


def drain(bitset):
    visits = 0
    for _ in members(bitset):
        bitset = 0
        visits += 1
    return visits


@given(st.sets(NUMBERS))
@example(set())
@example(set(range(63)))
def test_a_bit_set_behaves_as_a_set(numbers):
    bitset = bits(*numbers)
    assert list(members(bitset)) == sorted(numbers)
    assert both(describe, bitset)[:2] == (len(numbers), min(numbers, default=-1))
    assert [both(nth, bitset, i) for i in range(len(numbers) + 1)] == [*sorted(numbers), -1]
    assert {number for number in range(63) if both(holds, bitset, number)} == numbers


def test_a_number_given_twice_is_one_member():
    assert bits(3, 3, 0) == 0b1001


def test_a_loop_sees_the_set_as_it_was_at_the_start():
    assert both(drain, 0b10101) == 3


def test_only_if():
    assert (both(only_if, True, 6), both(only_if, False, 6)) == (6, 0)
