"""Confidence intervals."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

Z = NormalDist().inv_cdf(0.975)
FEWEST_FOR_NORMAL = 30  # samples, below which the normal interval is too narrow
_FEWEST_HEATS = 10


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def scaled(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor)

    @property
    def half_width(self) -> float:
        return (self.high - self.low) / 2

    def columns(self, name: str) -> dict[str, float]:
        return {name: self.value, f"{name}_low": self.low, f"{name}_high": self.high}


UNKNOWN = Estimate(math.nan, math.nan, math.nan)


def bounded_mean(mean: float, variance: float, n: float) -> Estimate:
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


def clustered_mean(values: np.ndarray, clusters: np.ndarray) -> Estimate:
    """For values between 0 and 1 that are independent only from one cluster to another.

    The cluster is the sample, and the variance is that of a ratio, as clusters may differ in size.
    """
    if len(values) == 0:
        return UNKNOWN
    centre = float(values.mean())
    residuals = np.bincount(np.unique(clusters, return_inverse=True)[1], values - centre)
    n = len(residuals)
    return bounded_mean(centre, n * float(residuals @ residuals) / len(values) ** 2, n)


def mean_of_heats(sums: np.ndarray, sizes: np.ndarray) -> Estimate:
    """Of scores, given the sum and the size of each independent heat. The interval is Student's."""
    from scipy.special import stdtrit

    centre, heats = float(sums.sum() / sizes.sum()), len(sums)
    if heats < _FEWEST_HEATS or not (misses := sums - centre * sizes).any():
        return bounded_mean(centre, centre * (1 - centre), heats)  # as if a heat were one match
    error = math.sqrt(misses @ misses * heats / (heats - 1)) / sizes.sum()
    half = float(stdtrit(heats - 1, 0.975) * error)
    return Estimate(centre, max(0.0, centre - half), min(1.0, centre + half))


def mean_of(samples: np.ndarray) -> Estimate:
    """For independent samples of any size or sign."""
    if len(samples) == 0:
        return UNKNOWN
    centre, n = float(samples.mean()), len(samples)
    half = Z * float(samples.std(ddof=1)) / math.sqrt(n) if n >= FEWEST_FOR_NORMAL else math.nan
    return Estimate(centre, centre - half, centre + half)


def difference(one: Estimate, other: Estimate) -> Estimate:
    """Of independent estimates, by Newcombe's method, which respects lopsided intervals."""
    gap = one.value - other.value
    below = math.hypot(one.value - one.low, other.high - other.value)
    above = math.hypot(one.high - one.value, other.value - other.low)
    return Estimate(gap, gap - below, gap + above)


class Moments(NamedTuple):
    """Of `n` samples. The variance is about their own mean."""

    n: int
    mean: float
    variance: float


def pooled(strata: Sequence[Moments]) -> tuple[float, float, float]:
    """The mean of strata that count alike whatever their sizes, as `bounded_mean` takes it.

    They are fixed, not drawn, so only the variance within each counts.
    """
    n, means, variances = np.array(strata, float).T
    shares = n.min() / n
    size = n.min() * len(n) ** 2 / shares.sum()  # of one sample that would be as exact
    return float(means.mean()), float(np.average(variances, weights=shares)), float(size)


def pooled_difference(strata: Sequence[Moments]) -> tuple[Estimate, float]:
    """The mean of differences between -1 and 1, and the p-value of a true mean of zero.

    The interval is that of `bounded_mean`, and p the level at which it would just reach zero.
    """
    mean, variance, n = pooled(strata)
    variance /= 4  # on a scale of 0 to 1
    _, low, high = bounded_mean((mean + 1) / 2, variance, n)
    z = math.sqrt(2 * n * (math.hypot(variance, mean / 2) - variance))
    return Estimate(mean, min(mean, 2 * low - 1), max(mean, 2 * high - 1)), math.erfc(z / 2**0.5)


def p_values(z: np.ndarray) -> np.ndarray:
    """Two-sided, of normal deviates. A missing one is no evidence."""
    return np.array([math.erfc(abs(each) / 2**0.5) for each in np.nan_to_num(z)])


def discoveries(p: np.ndarray, rate: float) -> np.ndarray:
    """Which of many tests to believe, by Benjamini and Hochberg's control of false discoveries."""
    ordered = np.sort(p)
    passing = ordered[ordered <= rate * np.arange(1, len(p) + 1) / len(p)]
    return np.asarray(p <= passing.max(initial=-1.0))


def mean_of_sums(total: int, squares: int, n: int, run: int = 1) -> Estimate:
    """For `n` samples that are never negative, given their sum and the sum of their squares.

    Where each `run` of them may be alike, the interval is as wide as if they were the same.
    """
    if n < 2 * run:
        return Estimate(total / n, math.nan, math.nan)
    half = Z * math.sqrt(run * (n * squares - total * total) / (n - run)) / n
    return Estimate(total / n, max(0.0, total / n - half), total / n + half)


def matches_to_settle(estimate: Estimate, n: int, null: float = 0.5) -> float:
    """How many matches would show a gap of the measured size four times in five."""
    gap = abs(estimate.value - null)
    if gap == 0:
        return math.inf
    # With few matches the interval is lopsided, and only the side that faces the null matters.
    error = abs((estimate.low if estimate.value > null else estimate.high) - estimate.value) / Z
    return n * ((Z + NormalDist().inv_cdf(0.8)) * error / gap) ** 2
