"""Bradley-Terry ratings, on the Elo scale.

They estimate the ratings at which every gang's predicted score against the field is its true one.
Those exist whether or not the game is transitive, and do not depend on how often each pair met,
since each pairing has the same weight. The errors are sandwich errors, which assume no model.
"""

import math
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.analysis.crosstable import Crosstable
from sim.analysis.intervals import Z

ELO = 400 / math.log(10)  # points for one unit of log-odds
_MOST_STEPS, _LONGEST_STEP, _SETTLED = 500, 1.0, 1e-9


class Fit(NamedTuple):
    table: pd.DataFrame  # gang, rating, low, high
    misfit: float  # the root mean square gap between predicted and true scores, less the noise
    p: float  # of so large a gap if the ratings were the whole truth. NaN for two gangs.


def bradley_terry(results: Crosstable) -> Fit:
    size = len(results.gangs)
    prior = 0.5 / (size - 1)  # one drawn match for each gang in all keeps every rating finite
    strengths = _strengths(results.scores(prior))
    predicted, variances = _predicted(strengths), results.variances(prior)
    bread = _inverse(predicted * (1 - predicted))
    anchors, open_below, open_above = _bounds(results)
    centring = np.eye(size) - anchors / anchors.sum()
    effects = centring @ bread
    half = Z * np.sqrt(np.diag(effects @ _laplacian(variances) @ effects.T).clip(0))
    ratings = centring @ strengths
    table = {
        "gang": list(results.gangs),
        "rating": ELO * ratings,
        "low": np.where(open_below, -np.inf, ELO * (ratings - half)),
        "high": np.where(open_above, np.inf, ELO * (ratings + half)),
    }
    return Fit(pd.DataFrame(table), *_lack_of_fit(results, predicted, variances))


def _predicted(strengths: np.ndarray) -> np.ndarray:
    from scipy.special import expit

    return np.asarray(expit(strengths[:, None] - strengths))


def _laplacian(weights: np.ndarray) -> np.ndarray:
    return np.asarray(np.diag(weights.sum(axis=1)) - weights)


def _inverse(weights: np.ndarray) -> np.ndarray:
    """Of the Laplacian, for vectors that sum to zero, as only gaps between ratings count."""
    return np.linalg.inv(_laplacian(weights) + 1 / len(weights))


def _strengths(scores: np.ndarray) -> np.ndarray:
    """By Newton's method on the gangs alone. A general fitter would want a row for each pairing."""
    strengths = np.zeros(len(scores))
    for _ in range(_MOST_STEPS):
        predicted = _predicted(strengths)
        step = _inverse(predicted * (1 - predicted)) @ (scores - predicted).sum(axis=1)
        if (longest := np.abs(step).max()) < _SETTLED:
            break
        strengths += step * min(1.0, _LONGEST_STEP / longest)
    return strengths


def _bounds(results: Crosstable) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The gangs whose mean rating is zero, and those with no bound below and with none above.

    Nothing bounds the gap between two groups when one has won every match between them.
    """
    from scipy.sparse.csgraph import connected_components

    scored = results.wins + results.draws > 0
    _, groups = connected_components(scored, connection="strong")
    anchors = groups == np.bincount(groups).argmax()
    if anchors.sum() == 1:
        return np.ones_like(anchors), scored.any(axis=0), scored.any(axis=1)
    above = scored[:, anchors].any(axis=1)
    return anchors, ~anchors & ~above, ~anchors & above


def _lack_of_fit(
    results: Crosstable, predicted: np.ndarray, variances: np.ndarray
) -> tuple[float, float]:
    from scipy.special import chdtrc

    size = len(predicted)
    pairs, freedom = math.comb(size, 2), math.comb(size - 1, 2)
    if not freedom:
        return 0.0, math.nan
    gaps, slopes = results.scores() - predicted, predicted * (1 - predicted)
    excess = ((gaps**2).sum() - variances.sum() * freedom / pairs) / (2 * pairs)
    # Pearson's test, with the variance that draws save, at the ratings that suit it best.
    n, points = results.n, results.scores()
    plain = (n * points * (1 - points)).sum()
    saved = results.draws.sum() / 4 / plain if plain else 0.0
    weights = n / (slopes * max(1 - saved, 1e-9) + 1e-12)
    pull = (weights * slopes * gaps).sum(axis=1)
    statistic = (weights * gaps**2).sum() / 2 - pull @ _inverse(weights * slopes**2) @ pull
    return math.sqrt(max(0.0, excess)), float(chdtrc(freedom, max(0.0, statistic)))
