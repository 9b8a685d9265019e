"""What it is worth to go first or to attack, apart from the strength of whoever does."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from sim.analysis import intervals, tables
from sim.analysis.findings import counted, percent, roughly, rows_of
from sim.analysis.worth import FALSE_DISCOVERY_RATE
from sim.games.protocol import Row
from sim.text import listed

FIRST, ATTACKER = "first", "attacker"
CONFOUNDED = (
    "The same gangs were not seen in both roles, so the attacker's score is as much that of the "
    "gang as of the role."
)
_MOST_NAMED = 8


def advantage(counts: pd.DataFrame, role: str, alike: Sequence[str]) -> Row | None:
    """The score of the side that the column `role` names, in an otherwise even match.

    `counts` has a `count` of matches, by `winner`. Side a's scores with the role and without it are
    compared only among matches that are `alike`, with Mantel and Haenszel's weights and variance.
    None if the role never changes hands among such matches.
    """
    n, score = counts["count"].to_numpy(float), tables.scores(counts)
    has = (counts[role] == "a").to_numpy()
    group = counts.groupby(list(alike), observed=True).ngroup().to_numpy()
    sums = np.array([np.bincount(group, n * x) for x in (has, ~has, has * score, score, score**2)])
    held, lacked, total_held, total, squares = sums[:, (sums[0] > 0) & (sums[1] > 0)]
    if not len(size := held + lacked):
        return None
    weights = held * lacked / size
    gap = np.average(total_held / held - (total - total_held) / lacked, weights=weights)
    variance = np.average((squares - total**2 / size) / (size - 1), weights=weights)
    value, low, high = intervals.bounded_mean(0.5 + gap / 2, variance, 4 * weights.sum())
    return {"role": role, "n": int(size.sum()), "score": value, "low": low, "high": high}


def advantage_table(counts: pd.DataFrame) -> pd.DataFrame:
    """A row for each role that `counts` has and that changes hands within a `pairing`."""
    roles = [role for role in (FIRST, ATTACKER) if role in counts]
    rows = (advantage(counts, x, ["pairing", *(y for y in roles if y != x)]) for x in roles)
    return pd.DataFrame([row for row in rows if row], columns=["role", "n", "score", "low", "high"])


def of_going_first(table: pd.DataFrame) -> list[str]:
    """The answer, and then what exactly was measured."""
    return [told for row in rows_of(table[table["role"] == FIRST]) for told in _going_first(row)]


def _going_first(row: Any) -> list[str]:
    told = f"The side that goes first scores {percent(row)}, so"
    how = (
        "The first side's score compares matches of the same gangs in the same roles, so it owes "
        "nothing to a gang's strength or to attacking."
    )
    if not row.low <= 0.5 <= row.high:
        gap, better = 100 * abs(2 * row.score - 1), "better" if row.score > 0.5 else "worse"
        return [f"{told} going first is {gap:.1f} percentage points {better} than second.", how]
    if abs(row.score - 0.5) > 1e-9:
        estimate = intervals.Estimate(row.score, row.low, row.high)
        needed = roughly(intervals.matches_to_settle(estimate, row.n))
        how += f" Its gap from even, if real, would take {needed} matches to show."
    return [f"{told} what going first is worth cannot be told from zero.", how]


def of_fairness(groups: pd.DataFrame, part: str) -> list[str]:
    """`groups` has the attacker's record for each value of `part`, of which there are several."""
    facing = np.where(groups["score"] > 0.5, groups["low"], groups["high"])
    error = (groups["score"] - facing).abs().to_numpy() / intervals.Z
    p = intervals.p_values((groups["score"].to_numpy() - 0.5) / error)
    ranked = groups.assign(name=groups[part], clear=intervals.discoveries(p, FALSE_DISCOVERY_RATE))
    ranked = ranked.sort_values("score", key=lambda x: -(x - 0.5).abs(), kind="stable")
    clear, unclear = ranked[ranked["clear"]], ranked[~ranked["clear"]]
    if clear.empty:
        return [f"None of {counted(len(groups), part)} is shown to favour attacker or defender."]
    each = [
        f"the {role} is favoured in {_scores(rows)}"
        for role, rows in (
            ("attacker", clear[clear["score"] > 0.5]),
            ("defender", clear[clear["score"] < 0.5]),
        )
        if len(rows)
    ]
    each += [f"{_scores(unclear)} cannot be told from even"] if len(unclear) else []
    return [
        f"{len(clear)} of {counted(len(groups), part)} {'is' if len(clear) == 1 else 'are'} "
        f"clearly uneven, by the attacker's score: {'; '.join(each)}."
    ]


def _scores(rows: pd.DataFrame) -> str:
    return listed([f"{row.name} ({row.score:.0%})" for row in rows_of(rows)], _MOST_NAMED)


def of_attacking(table: pd.DataFrame) -> list[str]:
    """How far the attacker's plain score may be taken for the worth of the role."""
    return [
        "The attacker's score pools whichever gang attacked. Between the same gangs with their "
        f"roles reversed, attacking scores {percent(row)} over all the matches."
        for row in rows_of(table[table["role"] == ATTACKER])
    ]
