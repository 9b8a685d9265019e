"""The mixture of gangs that no gang beats on average: what a min-maxer would field."""

from collections.abc import Iterable, Iterator

import numpy as np
import pandas as pd

from sim.analysis.crosstable import Crosstable

RESAMPLES = 200
_NOTHING = 1e-9
_CLEAR = 1e-5  # well beyond the solver's tolerance
_MOST_GUESSES = 12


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


def _mixtures(tables: Iterable[np.ndarray]) -> Iterator[np.ndarray]:
    """Resamples mostly use the same few sets of gangs, which are quicker to try than to find."""
    guesses: list[tuple[int, ...]] = []
    for scores in tables:
        tried = (_mixture_of(scores, list(gangs)) for gangs in guesses[:_MOST_GUESSES])
        shares = next((each for each in tried if each is not None), None)
        shares = mixture(scores) if shares is None else shares
        guesses = list(dict.fromkeys([tuple(np.flatnonzero(shares)), *guesses]))
        yield shares


def _mixture_of(scores: np.ndarray, gangs: list[int]) -> np.ndarray | None:
    """The mixture if it is the only one, and has just those gangs."""
    edges, shares = scores - 0.5, np.zeros(len(scores))
    # Each of them scores a half against it. If all others score less, there is no other.
    _, sizes, rows = np.linalg.svd(edges[np.ix_(gangs, gangs)])
    if sizes[-1] > _NOTHING or (sizes[:-1] < _CLEAR).any() or abs(rows[-1].sum()) < _CLEAR:
        return None
    shares[gangs] = rows[-1] / rows[-1].sum()
    clear = (shares[gangs] > _CLEAR).all() and (np.delete(edges @ shares, gangs) < -_CLEAR).all()
    return shares if clear else None


def nash_table(results: Crosstable, seed: int) -> pd.DataFrame:
    """`in_mixture` is the share of resamples that use the gang. `score` is against the mixture."""
    tables = [results.scores(), *results.resampled(RESAMPLES, seed)]
    shares = np.array(list(_mixtures(tables)))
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
