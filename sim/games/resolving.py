"""Calling a game's resolver, and reading the parts of its answer that every game has."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from sim.engine.jit import Entry
from sim.games.protocol import SIDES, Tallies

WINNERS = (*SIDES, "draw")  # the labels of the column `winner`
DRAW = WINNERS.index("draw")

Columns = dict[str, np.ndarray]


def call(entry: Entry, *arguments: Any) -> None:
    with np.errstate(over="ignore"):  # the dice rely on wrapping, if they run uncompiled
        entry.call(*arguments)


def winners(sides: np.ndarray) -> np.ndarray:
    """A resolver gives a draw as a negative side."""
    return np.where(sides < 0, DRAW, sides)


def joined(parts: Sequence[Columns]) -> Columns:
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def item_tallies(usage: np.ndarray, codes: np.ndarray, fielded: np.ndarray) -> Tallies:
    """Of a batch of `Trials`. `codes` has each item's place in `usage`, or -1 if it has none."""
    counted = codes >= 0
    return Tallies.of_usage(np.array([usage[codes] * counted, fielded * counted, fielded]))


def line_tallies(
    totals: Any,
    measures: int,
    usage: np.ndarray,
    actions: np.ndarray,
    turns: np.ndarray,
    lessons: np.ndarray | None = None,
) -> Tallies:
    """Of the lines that `actions` has. They are copies, so the resolver may use `totals` again."""
    # Python's integers, since the squares of many batches would overflow 64 bits.
    sums, squares = (
        totals[name].reshape(-1, measures)[: len(actions)].astype(object)
        for name in ("sums", "squares")
    )
    lessons = np.zeros((0, 2), int) if lessons is None else lessons
    return Tallies(sums, squares, usage, actions.copy(), turns.copy(), lessons)
