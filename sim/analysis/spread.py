"""How far gangs' true win rates differ, once the luck of the matches is taken out."""

import math

import numpy as np

from sim.analysis.intervals import UNKNOWN, Estimate, difference

_RESAMPLES = 4000


def true_spread(first: np.ndarray, second: np.ndarray) -> Estimate:
    """The standard deviation, from each gang's win rate in two independent sets of matches.

    Luck in one says nothing of the other, so their covariance is the variance of the truth. The
    interval is a studentized bootstrap over gangs, since a few outliers carry much of a variance.
    """

    def covariance(one: np.ndarray, other: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        products = (one - one.mean(-1, keepdims=True)) * (other - other.mean(-1, keepdims=True))
        return products.sum(-1) / (len(first) - 1), products.std(-1) + 1e-12

    variance, error = covariance(first, second)
    picks = np.random.default_rng(0).integers(len(first), size=(_RESAMPLES, len(first)))
    variances, errors = covariance(first[picks], second[picks])
    low, high = variance - error * np.quantile((variances - variance) / errors, [0.975, 0.025])
    return Estimate(*(math.sqrt(np.clip(each, 0, 0.25)) for each in (variance, low, high)))


def fall(before: Estimate, after: Estimate) -> Estimate:
    """The share of a spread that has gone, from independent estimates."""
    if before.low <= 0:
        return UNKNOWN
    logs = (Estimate(*np.log(np.maximum(each, 1e-9))) for each in (after, before))
    ratio, least, most = np.exp(difference(*logs))
    return Estimate(1 - ratio, 1 - most, 1 - least)
