"""What a round robin's ratings, mixture, counters and cycles say, in sentences."""

import math
from typing import Any

import pandas as pd

from sim.analysis.findings import counted, percent, rows_of
from sim.text import listed

_MOST_NAMED = 6


def of_ratings(ratings: pd.DataFrame, misfit: float, p: float) -> list[str]:
    """`ratings` has the highest first."""
    best, *_, worst = rows_of(ratings)
    told = [f"Ratings run from {_rating(best)} to {_rating(worst)}, on the Elo scale."]
    gap = f"{100 * misfit:.1f} percentage points"
    if p < 0.05:
        told.append(
            f"They miss a pairing's true score by about {gap}, so it matters who meets whom."
        )
    else:
        told.append("No pairing can be told to depart from what they predict.")
    return told


def of_mixture(nash: pd.DataFrame) -> list[str]:
    """`nash` has the largest share first."""
    used, unused = rows_of(nash[nash["share"] > 0]), rows_of(nash[nash["share"] == 0])
    if len(used) == 1:
        told = f"A min-maxer would always field {used[0].gang}."
    else:
        shares = [f"{row.gang} ({row.share:.0%})" for row in used]
        told = f"A min-maxer would mix {listed(shares, _MOST_NAMED)}."
    if doubtful := [row.gang for row in (*used, *unused) if 0.05 < row.in_mixture < 0.95]:
        told += f" More matches could move {listed(doubtful, _MOST_NAMED)} into or out of the mix."
    return [told]


def of_counters(counters: pd.DataFrame) -> list[str]:
    """`counters` has the strongest gang first."""
    top = rows_of(counters)[0]
    if top.beats_it:
        return [f"The best counter to {top.gang} is {top.counter}, which scores {percent(top)}."]
    return [f"No gang is shown to beat {top.gang}. {top.counter} does best: {percent(top)}."]


def of_cycles(cycles: pd.DataFrame, total: int) -> list[str]:
    if not total:
        return ["No cycle is shown, in which each gang beats the next."]
    first = rows_of(cycles)[0]
    return [
        f"Each gang beats the next in {counted(total, 'cycle')}. The clearest is {first.cycle}, "
        f"whose weakest link scores {percent(first)}."
    ]


def unbounded_warnings(ratings: pd.DataFrame) -> list[str]:
    gangs = [row.gang for row in rows_of(ratings) if math.isinf(row.high - row.low)]
    if not gangs:
        return []
    return [
        f"Some gangs won every match against the rest, so these ratings have open intervals, and "
        f"their size depends on the number of matches: {listed(gangs, _MOST_NAMED)}."
    ]


def _rating(row: Any) -> str:
    return f"{row.rating:+.0f} for {row.gang} (95% interval {row.low:+.0f} to {row.high:+.0f})"
