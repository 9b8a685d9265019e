"""Copying and clearing the front of a record, and imaginary dice."""

import threading
from typing import Annotated

import numpy as np
import pytest
from scipy import stats

from sim.engine.dice import Dice, d6, imagine, start_match, start_turn
from sim.engine.records import Array, Record, array_of, new
from sim.engine.snapshots import copy_front, offset_of, workspace
from tests.engine.modes import compiled


class State(Record):
    flag: bool
    cells: Annotated[Array[float], 3]
    kept: int


def _copy(states, offset):
    copy_front(states[0], states[1], offset)


@pytest.mark.parametrize("copy", [_copy, compiled(_copy)], ids=["plain", "compiled"])
def test_only_the_fields_before_the_offset_are_copied(copy):
    states = array_of(State, 2)
    states[:] = [(False, [0, 0, 0], 5), (True, [1, 2, 3], 9)]
    copy(states, offset_of(State, "kept"))
    assert (states[0].flag, list(states[0].cells), states[0].kept) == (True, [1, 2, 3], 5)


def test_a_workspace_comes_back_cleared_and_no_other_thread_shares_it():
    first, others = workspace(State, 2, "kept"), []
    first[:] = (True, [1, 2, 3], 9)
    thread = threading.Thread(target=lambda: others.append(workspace(State, 2, "kept")))
    thread.start()
    thread.join()
    assert first["flag"].all()
    assert not np.shares_memory(first, others[0])
    again = workspace(State, 2, "kept")
    assert not again["flag"].any()
    assert not again["cells"].any()


def _first_die(match, number):
    dice = new(Dice)
    with np.errstate(over="ignore"):
        start_match(dice, 0, match)
        if number is not None:
            imagine(dice, number)
        start_turn(dice, 1)
        return d6(dice, 0)


@pytest.mark.parametrize(("one", "other"), [(None, 0), (None, 1), (0, 1)])
def test_imaginary_dice_tell_nothing_of_the_real_ones_or_of_each_other(one, other):
    pairs = np.zeros((6, 6))
    for match in range(720):
        pairs[_first_die(match, one) - 1, _first_die(match, other) - 1] += 1
    assert stats.chisquare(pairs.ravel()).pvalue > 0.001
