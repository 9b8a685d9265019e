"""What the numbers say, in sentences."""

import math
from typing import Any

import pandas as pd

from sim.analysis.intervals import Estimate, matches_to_settle

MANY_TIMEOUTS = 0.05


def percent(row: Any) -> str:
    size = "1 match" if row.n == 1 else f"{row.n:,} matches"
    return f"{row.score:.1%} (95% interval {row.low:.1%} to {row.high:.1%}, {size})"


def verdict(first: str, second: str, row: Any) -> str:
    """`row` has the first gang's n, score, low and high."""
    told = f"{first} scores {percent(row)} against {second}."
    if not row.low <= 0.5 <= row.high:
        return told
    needed = matches_to_settle(Estimate(row.score, row.low, row.high), row.n)
    if math.isinf(needed):
        return f"{told} That cannot be told from an even match."
    return (
        f"{told} That cannot be told from an even match: "
        f"a gap of this size would take about {float(f'{needed:.2g}'):,.0f} matches to show."
    )


def timeout_warnings(pairs: pd.DataFrame) -> list[str]:
    return [
        f"{row.timeouts / row.n:.1%} of the matches of {row.a} against {row.b} timed out and count "
        "as draws, which pulls the score towards 50%."
        for row in _rows(pairs)
        if row.timeouts > MANY_TIMEOUTS * row.n
    ]


def damage_extremes(models: pd.DataFrame) -> list[str]:
    ranked = _rows(models.sort_values("damage_done_per_point"))
    if len(ranked) < 2:
        return []
    worst, best = ranked[0], ranked[-1]
    return [
        f"For each point spent, {best.name} ({best.gang}) does the most damage, "
        f"{best.damage_done_per_point:.2f} points, and {worst.name} ({worst.gang}) the least, "
        f"{worst.damage_done_per_point:.2f}."
    ]


def _rows(table: pd.DataFrame) -> list[Any]:
    return list(table.itertuples())
