"""Logistic regression of scores, a block of matches at a time.

The libraries' own need every row in memory at once, and a price list takes millions.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

# Each time it is called, the same blocks: the regressors, and a score from 0 to 1 for each row.
Blocks = Callable[[], Iterable[tuple[np.ndarray, np.ndarray]]]

_RIDGE = 0.01  # a prior of 10 log-odds, which matters only to an item that has never lost
# The squared length of the last step, in standard errors. With many rows a long one lands as well.
_EXACT, _NEAR = 0.001, 1.0
_MOST_STEPS = 50
_FIRST_ROWS = 100_000
_LEAST_INFORMATION = 10.0  # about 40 even matches, below which the normal interval fails


@dataclass(frozen=True)
class Fit:
    """The covariance is Huber and White's, which allows for draws and for a model that is wrong."""

    coefficients: np.ndarray
    covariance: np.ndarray
    design_effect: float = 1.0  # how many matches say as much as one independent match would

    def chances(self, regressors: np.ndarray) -> np.ndarray:
        return _chances(regressors, self.coefficients)


def _chances(regressors: np.ndarray, coefficients: np.ndarray) -> np.ndarray:
    return np.asarray(0.5 + 0.5 * np.tanh(regressors @ coefficients / 2))


def fit_scores(blocks: Blocks) -> Fit:
    """By Newton's method, started on the first rows so that the rest need about two steps."""
    first, rest, rows = [], iter(blocks()), 0
    while rows < _FIRST_ROWS and (block := next(rest, None)):
        first.append(block)
        rows += len(block[1])
    last = _newton(lambda: first, np.zeros(first[0][0].shape[1]), _EXACT)
    more = next(rest, None) is not None
    if more:
        last = _newton(blocks, last.end, _NEAR)
    scatter = _RIDGE * np.eye(len(last.end))
    for counts, scores in blocks() if more else first:
        regressors = counts.astype(float)
        scatter += _gram(regressors, scores - _chances(regressors, last.start))
    return Fit(last.end, last.inverse @ scatter @ last.inverse)


class _Step(NamedTuple):
    start: np.ndarray
    end: np.ndarray
    inverse: np.ndarray  # of the information at the start


def _newton(blocks: Blocks, coefficients: np.ndarray, settled: float) -> _Step:
    """Its last step."""
    for _ in range(_MOST_STEPS):
        start, slope = coefficients, -_RIDGE * coefficients
        information = _RIDGE * np.eye(len(start))
        for counts, scores in blocks():
            regressors = counts.astype(float)
            chances = _chances(regressors, start)
            slope += (scores - chances) @ regressors
            information += _gram(regressors, np.sqrt(chances * (1 - chances)))
        inverse = np.linalg.inv(information)
        step = inverse @ slope
        coefficients = start + step
        if step @ slope < settled:
            break
    return _Step(start, coefficients, inverse)


def in_heats(fit: Fit, blocks: Blocks, heat: int) -> Fit:
    """The same fit where only runs of `heat` rows are independent. No run spans two blocks.

    The covariance is the jackknife's, with one Newton step for each heat that is left out. A
    clustered sandwich would be too narrow for an item that few heats have.
    """

    def heats() -> Iterator[tuple[np.ndarray, np.ndarray]]:
        for counts, scores in blocks():
            for at in range(0, len(scores), heat):
                regressors = counts[at : at + heat].astype(float)
                chances = fit.chances(regressors)
                slope = (scores[at : at + heat] - chances) @ regressors
                yield slope, _gram(regressors, np.sqrt(chances * (1 - chances)))

    information = sum((own for _, own in heats()), _RIDGE * np.eye(len(fit.coefficients)))
    covariance = np.zeros_like(information)
    for slope, own in heats():
        step = np.linalg.solve(information - own, slope)
        covariance += np.outer(step, step)
    seen = np.diag(information) > _RIDGE
    effect = np.median(np.diag(covariance)[seen] / np.diag(fit.covariance)[seen])
    return Fit(fit.coefficients, covariance, max(float(effect), 1.0))


def _gram(regressors: np.ndarray, weights: np.ndarray) -> np.ndarray:
    weighted = regressors * weights[:, None]
    return np.asarray(weighted.T @ weighted)


def further_terms(
    fit: Fit, blocks: Iterable[tuple[np.ndarray, np.ndarray, Any]]
) -> tuple[np.ndarray, np.ndarray]:
    """The coefficient and standard error that each of many terms would get if it alone were added.

    The blocks are those of the fit, each with a sparse matrix of the terms. This is Rao's score
    test, which spares a fit for each. Both are missing for a term that adds nothing new.
    """
    sums: list[Any] = [0.0] * 6
    for counts, scores, terms in blocks:
        regressors = counts.astype(float)
        chances = fit.chances(regressors)
        weights, misses = chances * (1 - chances), scores - chances
        parts = (
            terms.T @ misses,
            terms.power(2).T @ weights,
            terms.T @ (regressors * weights[:, None]),
            _gram(regressors, np.sqrt(weights)),
            misses @ misses,
            weights.sum(),
        )
        sums = [total + part for total, part in zip(sums, parts, strict=True)]
    slope, own, shared, information, scatter, expected = sums
    inverse = np.linalg.inv(information + _RIDGE * np.eye(len(information)))
    left = own - ((shared @ inverse) * shared).sum(axis=1)
    left = np.where(left > _LEAST_INFORMATION * fit.design_effect, left, np.nan)
    return slope / left, np.sqrt(fit.design_effect * scatter / expected / left)
