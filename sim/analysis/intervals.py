"""Confidence intervals."""

import math
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def scaled(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor)


def bounded_mean(mean: float, variance: float, n: int) -> Estimate:
    """For `n` samples between 0 and 1, given their mean and their variance about it.

    This is Wilson's score interval, narrowed by however much less the samples vary than wins and
    losses alone would, as they do when some are draws. Unlike mean +/- z SE, it keeps its width
    when every sample is the same.
    """
    weight = Z * Z / n
    centre = (mean + weight / 2) / (1 + weight)
    half = math.sqrt(weight * max(0.0, variance) + weight * weight / 4) / (1 + weight)
    return Estimate(mean, min(mean, max(0.0, centre - half)), max(mean, min(1.0, centre + half)))


def score(wins: int, draws: int, n: int) -> Estimate:
    """A win is 1 and a draw is a half."""
    mean = (wins + draws / 2) / n
    return bounded_mean(mean, (wins + draws / 4) / n - mean * mean, n)


def mean_of_sums(total: int, squares: int, n: int) -> Estimate:
    """For `n` samples that are never negative, given their sum and the sum of their squares."""
    if n < 2:
        return Estimate(total / n, math.nan, math.nan)
    half = Z * math.sqrt((n * squares - total * total) / (n - 1)) / n
    return Estimate(total / n, max(0.0, total / n - half), total / n + half)


def matches_to_settle(estimate: Estimate, n: int, null: float = 0.5) -> float:
    """How many matches would show a gap of the measured size four times in five."""
    gap = abs(estimate.value - null)
    if gap == 0:
        return math.inf
    # With few matches the interval is lopsided, and only the side that faces the null matters.
    error = abs((estimate.low if estimate.value > null else estimate.high) - estimate.value) / Z
    return n * ((Z + NormalDist().inv_cdf(0.8)) * error / gap) ** 2
