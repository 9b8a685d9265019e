"""What the check of a tuned policy says."""

import numpy as np
import pandas as pd

from sim.analysis import findings, intervals
from sim.analysis.findings import rows_of
from sim.games.protocol import Row


def summary(checks: pd.DataFrame) -> pd.DataFrame:
    """Of the whole field, then by sort of gang and of table, where there is more than one.

    `checks` has a row for each draw of gangs, which is the sample, as its matches share them.
    """
    rows = [_record("all", checks)]
    for column in ("gangs", "table"):
        if checks[column].nunique() > 1:
            rows += [_record(str(name), part) for name, part in checks.groupby(column, sort=False)]
    return pd.DataFrame(rows)


def _record(name: str, checks: pd.DataFrame) -> Row:
    scores = checks["score"].to_numpy()
    if len(scores) < intervals.FEWEST_FOR_NORMAL:
        score = intervals.clustered_mean(scores, np.arange(len(scores)))
    else:  # Wilson's would be far too wide for means of many matches
        score = intervals.mean_of(scores)
    return {
        "field": name,
        "n": int(checks["n"].sum()),
        "draws_of_gangs": len(checks),
        "score": score.value,
        "low": max(score.low, 0.0),
        "high": min(score.high, 1.0),
        "timeouts_before": checks["timeouts_before"].mean(),
        "timeouts_after": checks["timeouts_after"].mean(),
    }


def warnings(checks: pd.DataFrame, table: pd.DataFrame) -> list[str]:
    """`table` is the summary of `checks`."""
    overall, *parts = rows_of(table)
    told = []
    if overall.high < 0.5:
        told.append("The tuned policy scores less than the one that it started from.")
    elif overall.low <= 0.5:
        told.append(
            "There is no measurable gain. Keep the starting policy, or tune with more matches or "
            "fewer weights."
        )
    told += [
        f"The tuned policy is worse in one part of the field, {part.field}: "
        f"{findings.percent(part)}."
        for part in parts
        if part.high < 0.5 <= overall.high
    ]
    before, after = overall.timeouts_before, overall.timeouts_after
    if intervals.mean_of((checks["timeouts_after"] - checks["timeouts_before"]).to_numpy()).low > 0:
        told.append(f"Time-outs rose from {before:.1%} to {after:.1%} of the matches.")
    elif after > findings.MANY_TIMEOUTS:
        told.append(f"{after:.1%} of the tuned policy's matches against itself time out.")
    return told
