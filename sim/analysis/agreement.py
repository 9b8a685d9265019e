"""How far two round robins of the same gangs rank them alike."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from sim.analysis.intervals import UNKNOWN, Estimate

RESAMPLES = 2000
# For each pairing (a, b) of gangs, numbered from 0, a's score in each of its matches,
# whole or in blocks.
Scores = Mapping[tuple[int, int], np.ndarray | Iterable[np.ndarray]]


def rank_agreement(one: Scores, other: Scores, paired: bool, seed: int) -> Estimate:
    """Spearman's correlation of the gangs' scores, with a percentile bootstrap interval.

    The gangs are fixed, so it is the matches of each pairing that are resampled. If `paired`, the
    two played the same pairings on the same dice, and a match is drawn together with its twin.
    """
    random = np.random.default_rng(seed)
    gangs = 1 + max(map(max, one))
    # In half wins, so that equal scores tie exactly. Row 0 is what was played.
    totals = np.zeros((2, 1 + RESAMPLES, gangs))
    for together in [{0: one, 1: other}] if paired else [{0: one}, {1: other}]:
        size = 0
        for a, b in next(iter(together.values())):
            outcomes, counts = _outcomes([scores[a, b] for scores in together.values()])
            n = counts.sum()
            size = size or n  # every pairing counts as much as the first
            drawn = np.vstack([counts, random.multinomial(n, counts / n, RESAMPLES)])
            for which, won in zip(together, outcomes @ drawn.T, strict=True):
                totals[which, :, a] += won * size / n
                totals[which, :, b] += (2 * n - won) * size / n
    correlations = _spearman(totals[0], totals[1])
    value = float(correlations[0])
    if np.isnan(value):
        return UNKNOWN
    low, high = np.nanquantile(correlations, [0.025, 0.975])
    # Resampling adds noise, which can leave nearly every resample short of what was seen.
    return Estimate(value, min(value, float(low)), max(value, float(high)))


def _outcomes(twins: list[np.ndarray | Iterable[np.ndarray]]) -> tuple[np.ndarray, np.ndarray]:
    """A column for each combination of half wins that occurs, and how often it does."""
    counts = np.zeros((3,) * len(twins), np.int64)
    for blocks in zip(*([x] if isinstance(x, np.ndarray) else x for x in twins), strict=True):
        np.add.at(counts, tuple((2 * block).astype(int) for block in blocks), 1)
    return np.array(counts.nonzero()), counts[counts > 0]


def _spearman(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Row by row. It is missing where every gang of a row has the same score."""
    middle = (one.shape[1] + 1) / 2
    x, y = (pd.DataFrame(rows).rank(axis=1).to_numpy() - middle for rows in (one, other))
    with np.errstate(invalid="ignore"):
        return np.asarray((x * y).sum(1) / np.sqrt((x * x).sum(1) * (y * y).sum(1)))
