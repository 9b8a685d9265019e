"""Who leads at each value of a swept setting, in sentences."""

import itertools
from collections.abc import Sequence

import numpy as np
import pandas as pd

from sim.settings import in_words
from sim.text import listed

_MOST_NAMED = 6


def leaders(cells: pd.DataFrame, target: float) -> list[int]:
    """For each cell 1, -1 or 0, as its interval is above the target, below it or holds it."""
    return list(np.select([cells["low"] > target, cells["high"] < target], [1, -1], 0))


def _states(gangs: Sequence[str], target: float) -> dict[int, str]:
    if target == 0.5:
        return {1: f"{gangs[0]} leads", -1: f"{gangs[1]} leads", 0: "neither is shown to lead"}
    told = f"{100 * target:g}%"
    states = {1: "is above", -1: "is below", 0: "cannot be told from"}
    return {lead: f"the score of {gangs[0]} {state} {told}" for lead, state in states.items()}


def along(cells: pd.DataFrame, axis: str, gangs: Sequence[str], target: float) -> str:
    """`cells` has one for each value of `axis`, in order. The sentence has no capital."""
    values, leads = [in_words(value) for value in cells[axis].tolist()], leaders(cells, target)
    states = _states(gangs, target)
    if len(set(leads)) == 1:
        told = f"{states[leads[0]]} at {'every' if leads[0] else 'any'} value of {axis} tried"
        return f"{told}, so the lead never changes hands." if leads[0] else f"{told}."
    known = [(value, lead) for value, lead in zip(values, leads, strict=True) if lead]
    turns = [f"{x} and {y}" for (x, was), (y, now) in itertools.pairwise(known) if was != now]
    each = "; ".join(
        f"{states[lead]} at "
        + listed([x for x, own in zip(values, leads, strict=True) if own == lead], _MOST_NAMED)
        for lead in dict.fromkeys(leads)
    )
    if len(turns) > 1:  # the values may well have no order
        return f"the lead changes hands with {axis}: {each}."
    if not turns:
        return f"the lead is never shown to change hands with {axis}: {each}."
    return f"the lead changes hands between {axis} = {turns[0]}: {each}."


def overall(cells: pd.DataFrame, gangs: Sequence[str], target: float) -> str:
    """The sentence has no capital."""
    leads, states = leaders(cells, target), _states(gangs, target)
    each = [f"{state} in {leads.count(lead):,}" for lead, state in states.items() if lead in leads]
    return f"of {len(leads):,} cells, {listed(each)}."


def turning(cells: pd.DataFrame, axes: Sequence[str], target: float) -> str:
    """Which of several settings clearly changes the lead, while the others are held."""

    def turns(axis: str) -> bool:
        runs = cells.groupby([other for other in axes if other != axis], sort=False)
        return any({1, -1} <= set(leaders(run, target)) for _, run in runs)

    some = [axis for axis in axes if turns(axis)]
    others = " or ".join(axis for axis in axes if axis not in some)
    if not some:
        return f"The lead is never shown to change hands with {others}."
    never = f", and is never shown to with {others}" if others else ""
    return f"The lead changes hands with {listed(some)}{never}."
