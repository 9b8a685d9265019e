"""The mixture of gangs that no gang beats on average: what a min-maxer would field."""

import numpy as np
import pandas as pd

from sim.analysis.crosstable import Crosstable

RESAMPLES = 200
_NOTHING = 1e-9


def mixture(scores: np.ndarray) -> np.ndarray:
    """The game is symmetric, so its value is a half. Of several such mixtures, it gives one."""
    from scipy.optimize import linprog

    size = len(scores)
    # Find shares and the least `excess` for which no gang scores over a half plus `excess`.
    solved = linprog(
        np.append(np.zeros(size), 1),
        A_ub=np.column_stack([scores - 0.5, -np.ones(size)]),
        b_ub=np.zeros(size),
        A_eq=[np.append(np.ones(size), 0)],
        b_eq=[1],
        bounds=[(0, None)] * size + [(None, None)],
        options={"presolve": False},  # which finds nothing in a dense table, and takes long
    )
    shares = np.where(solved.x[:size] > _NOTHING, solved.x[:size], 0.0)
    return np.asarray(shares / shares.sum())


def nash_table(results: Crosstable, seed: int) -> pd.DataFrame:
    """`in_mixture` is the share of resamples that use the gang. `score` is against the mixture."""
    tables = [results.scores(), *results.resampled(RESAMPLES, seed)]
    shares = np.array([mixture(scores) for scores in tables])
    against = np.array([scores @ mixed for scores, mixed in zip(tables, shares, strict=True)])
    share, score = _with_interval(shares), _with_interval(against.round(9))
    return pd.DataFrame(
        {
            "gang": list(results.gangs),
            **dict(zip(("share", "share_low", "share_high"), share, strict=True)),
            "in_mixture": (shares[1:] > 0).mean(axis=0),
            **dict(zip(("score", "low", "high"), score, strict=True)),
        }
    )


def _with_interval(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The first row is the estimate, and the rest are resamples."""
    low, high = np.quantile(rows[1:], (0.025, 0.975), axis=0, method="weibull")
    return rows[0], np.minimum(low, rows[0]), np.maximum(high, rows[0])
