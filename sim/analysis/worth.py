"""What a mechanic or trait is worth: the score that a side loses without it."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from sim.analysis import intervals
from sim.analysis.findings import counted, roughly
from sim.analysis.intervals import Estimate, Moments
from sim.games.protocol import Row
from sim.text import listed

FALSE_DISCOVERY_RATE = 0.05
_MOST_TOLD = 5  # the table has the rest


def worth_of(losses: Sequence[Moments]) -> Row:
    """`losses` has, for each gang, the score lost in a pair of matches."""
    (worth, low, high), p = intervals.pooled_difference(losses)
    return {"n": sum(each.n for each in losses), "worth": worth, "low": low, "high": high, "p": p}


def ranked(rows: Sequence[Row]) -> pd.DataFrame:
    """The greatest worth first. `clear` marks those told from zero, allowing for how many."""
    table = pd.DataFrame(rows)
    table["clear"] = intervals.discoveries(table["p"].to_numpy(), FALSE_DISCOVERY_RATE)
    return table.sort_values("worth", ascending=False, kind="stable", ignore_index=True)


def findings(summary: pd.DataFrame) -> list[str]:
    rows: list[Any] = list(summary.itertuples())
    gains = [row for row in rows if row.clear and row.worth > 0]
    burdens = [row for row in reversed(rows) if row.clear and row.worth < 0]
    unclear = [row for row in rows if not row.clear]
    told = [f"Without {row.item}, a side loses {_amount(row)}." for row in gains[:_MOST_TOLD]]
    if lesser := [row.item for row in gains[_MOST_TOLD:]]:
        told.append(f"Worth less, but more than nothing: {listed(lesser, 12)}.")
    told += [
        f"Without {row.item}, a side gains {_amount(row)}: it is a flaw, or the AI uses it badly."
        for row in burdens[:_MOST_TOLD]
    ]
    if lesser := [row.item for row in burdens[_MOST_TOLD:]]:
        told.append(f"A side also does better without {listed(lesser, 12)}.")
    if unclear:
        told.append(_doubt(unclear, len(rows)))
    return told


def _amount(row: Any) -> str:
    low, high = (row.low, row.high) if row.worth > 0 else (-row.high, -row.low)
    return (
        f"{abs(row.worth):.1%} of score (95% interval {low:.1%} to {high:.1%}, "
        f"{counted(row.n, 'pair')} of matches)"
    )


def _doubt(rows: Sequence[Any], tested: int) -> str:
    told = f"The worth of {listed([row.item for row in rows], 12)} cannot be told from zero"
    if tested > 1:
        told += f", at a false discovery rate of {FALSE_DISCOVERY_RATE:.0%} over {tested} items"
    largest = max(rows, key=lambda row: abs(row.worth))
    if largest.worth == 0 or not largest.low <= 0 <= largest.high:
        return f"{told}."
    estimate = Estimate(largest.worth, largest.low, largest.high)
    needed = intervals.matches_to_settle(estimate, largest.n // largest.gangs, 0)
    return (
        f"{told}. A worth the size of that of {largest.item}, {largest.worth:.1%}, "
        f"would take an n of {roughly(needed)} to show by itself."
    )
