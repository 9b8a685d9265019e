"""What the first battle of a campaign does to the later ones. The campaign is always the sample."""

import math
from typing import Any

import numpy as np
import pandas as pd

from sim.analysis import intervals
from sim.analysis.findings import counted, roughly
from sim.analysis.intervals import Estimate
from sim.games.protocol import Row


def effects(scores: np.ndarray, leads: np.ndarray) -> tuple[Row, pd.DataFrame]:
    """Over all later battles, and for each. The arrays are gang a's, by campaign and battle."""
    return effects_of(sums(scores, leads))


def sums(scores: np.ndarray, leads: np.ndarray) -> np.ndarray:
    """What adds up over campaigns, by battle, measure, first result and power from 0 to 2.

    In the first battle's place is the mean of all the later ones.
    """
    values = np.stack([scores, leads], axis=-1).astype(float)
    values[:, 0] = values[:, 1:].mean(axis=1)
    groups = (values[scores[:, 0] == first] for first in (1, 0))
    powers = [[(group**power).sum(axis=0) for power in range(3)] for group in groups]
    return np.array(powers).transpose(2, 3, 0, 1)


def effects_of(total: np.ndarray) -> tuple[Row, pd.DataFrame]:
    overall, *later = map(_compared, total)
    return overall, pd.DataFrame({"battle": at, **row} for at, row in enumerate(later, 2))


def _compared(total: np.ndarray) -> Row:
    scores, leads = total.tolist()
    row: Row = {"first_won": int(scores[0][0]), "first_lost": int(scores[1][0])}
    for prefix, groups, estimate in (("", scores, intervals.bounded_mean), ("lead_", leads, _mean)):
        after_win, after_loss = (
            estimate(sum_ / n, squares / n - (sum_ / n) ** 2, n) if n else intervals.UNKNOWN
            for n, sum_, squares in groups
        )
        row |= after_win.columns(f"{prefix}after_win") | after_loss.columns(f"{prefix}after_loss")
        row |= intervals.difference(after_win, after_loss).columns(f"{prefix}difference")
    return row


def _mean(mean: float, variance: float, n: float) -> Estimate:
    enough = n >= intervals.FEWEST_FOR_NORMAL
    half = intervals.Z * math.sqrt(max(variance, 0) / (n - 1)) if enough else math.nan
    return Estimate(mean, mean - half, mean + half)


def findings(gang: str, carried: str, row: Any, by_battle: pd.DataFrame) -> list[str]:
    """`row` has the overall effect, and `n`, the number of campaigns."""
    if not (row.first_won and row.first_lost):
        never = "lost" if row.first_won else "won" if row.first_lost else "won or lost"
        return [
            f"Whether an early win snowballs cannot be measured: {gang} never {never} the first "
            f"battle in {counted(row.n, 'campaign')}, so there is nothing to compare."
        ]
    told = [_verdict(gang, row), _lead(gang, carried, row)]
    if len(by_battle) > 1:
        second, *_, last = by_battle.itertuples()
        told.append(
            f"The difference in score is {_points(second)} in battle {second.battle}, "
            f"and {_points(last)} in battle {last.battle}."
        )
    if drawn := row.n - row.first_won - row.first_lost:
        told.append(f"That leaves out {counted(drawn, 'campaign')} whose first battle was drawn.")
    return told


def _verdict(gang: str, row: Any) -> str:
    gap = Estimate(row.difference, row.difference_low, row.difference_high)
    told = (
        f"In the later battles, {gang} scores {row.after_win:.1%} after winning the first "
        f"({counted(row.first_won, 'campaign')}) and {row.after_loss:.1%} after losing it "
        f"({row.first_lost:,}), a difference of {_points(row)}."
    )
    if gap.low > 0:
        return f"An early win snowballs. {told}"
    if gap.high < 0:
        return f"An early win does harm. {told}"
    needed = intervals.matches_to_settle(gap, row.n, null=0)
    told = f"These campaigns do not show that an early win snowballs. {told}"
    told += " That cannot be told from zero"
    if math.isinf(needed):
        return f"{told}."
    return f"{told}: a gap of this size would take {roughly(needed)} campaigns to show."


def _lead(gang: str, carried: str, row: Any) -> str:
    low, high = row.lead_difference_low, row.lead_difference_high
    interval = (
        "too few campaigns for an interval"
        if math.isnan(low)
        else f"95% interval {low:+.2f} to {high:+.2f}"
    )
    return (
        f"{gang} starts those battles with a lead in {carried} of {row.lead_after_win:+.2f} after "
        f"the win and {row.lead_after_loss:+.2f} after the loss, a difference of "
        f"{row.lead_difference:+.2f} ({interval})."
    )


def _points(row: Any) -> str:
    return (
        f"{100 * row.difference:+.1f} percentage points "
        f"(95% interval {100 * row.difference_low:+.1f} to {100 * row.difference_high:+.1f})"
    )
