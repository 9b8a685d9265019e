"""A gang's record against a field, in which it meets every opponent equally often."""

import numpy as np
import pandas as pd

from sim.analysis.intervals import bounded_mean
from sim.games.protocol import Row

COUNTS = ["wins", "draws", "losses", "timeouts"]


def by_opponent(counts: pd.DataFrame, side: str) -> pd.DataFrame:
    """COUNTS for each `pairing`, given the `count` of each pairing, winner and timeout."""
    won, drawn = counts["winner"] == side, counts["winner"] == "draw"
    kinds = zip(COUNTS, (won, drawn, ~won & ~drawn, counts["timeout"]), strict=True)
    table = pd.DataFrame({name: counts["count"] * chosen for name, chosen in kinds})
    return table.groupby(counts["pairing"]).sum()


def record(opponents: pd.DataFrame) -> Row:
    """The field is fixed, so only the variance against each opponent counts."""
    return _record(opponents[COUNTS].to_numpy())


def records(opponents: pd.DataFrame) -> list[Row]:
    """Against each opponent alone."""
    return [_record(row[None]) for row in opponents[COUNTS].to_numpy()]


def _record(counts: np.ndarray) -> Row:
    wins, draws, losses, _ = counts.astype(float).T
    n = wins + draws + losses
    means = (wins + draws / 2) / n
    # Unbiased, since a large field leaves few matches against each.
    variances = ((wins + draws / 4) / n - means**2) * n / np.maximum(n - 1, 1)
    total = int(n.sum())
    score, low, high = bounded_mean(float(means.mean()), float(variances.mean()), total)
    sums = dict(zip(COUNTS, counts.sum(axis=0).tolist(), strict=True))
    return {"n": total, **sums, "score": score, "low": low, "high": high}
