"""Sentences and tables that the results of variants share."""

from typing import Any

import pandas as pd

from sim.analysis.findings import roughly
from sim.analysis.intervals import Estimate, matches_to_settle

MOST_TOLD = 5  # the tables have the rest


def rows_in(table: pd.DataFrame) -> list[Any]:
    return table.to_dict("records")


def signed(change: float, low: float, high: float) -> str:
    return f"{change:+.1%} (95% interval {low:+.1%} to {high:+.1%})"


def to_settle(change: Estimate, n: float) -> str:
    """What it would take to show a change that its own interval cannot tell from zero."""
    if abs(change.value) < 1e-12 or not change.low <= 0 <= change.high:
        return ""
    needed = matches_to_settle(change, round(n), 0)
    return f" A change of that size would take an n of {roughly(needed)} to show."


def saving_told(saving: float | None) -> list[str]:
    if saving is None:
        return []
    return [f"On separate dice, these changes would take {saving:.1f} times as many matches."]
