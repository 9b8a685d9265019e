"""Climbing a noisy slope by simultaneous perturbation, in units of each weight's step."""

import math
from collections.abc import Mapping

import numpy as np

from sim.analysis.intervals import Z
from sim.games.policies import Number, Weight

# A run's reach is the steps that a weight travels on a slope of 1, or 100 points of score a step.
# It grows as the root of the matches, so that luck alone moves a weight a step or two in any run:
# a slope of 0.1 points then carries it 3 steps in a million matches. A short run is more timid.
_REACH_PER_ROOT, _MOST_REACH_PER_MATCH = 4.0, 0.008
_LAST_RATE = 0.25  # as a share of the first
_LONGEST_MOVE = 1.0  # in one generation, since the slope was measured no further away
_DIGITS = 2  # that a tuned value keeps beyond the first of its step


class Space:
    """The weights to tune. A point gives each one's distance from its start, in steps."""

    def __init__(self, weights: Mapping[str, Weight], start: Mapping[str, Number]) -> None:
        self.names = list(weights)
        self.steps = np.array([weight.step for weight in weights.values()], float)
        self.plots_only = np.array([weight.plots_only for weight in weights.values()], bool)
        self._start = np.array([start[name] for name in weights], float)
        self._whole = [isinstance(start[name], int) for name in weights]
        self._limits = np.array([weight.limits for weight in weights.values()], float).T

    def inside(self, point: np.ndarray) -> np.ndarray:
        low, high = (self._limits - self._start) / self.steps
        clipped: np.ndarray = np.clip(point, low, high)
        return clipped

    def values(self, point: np.ndarray, dither: np.ndarray | float = 0.5) -> dict[str, Number]:
        """A whole number is rounded up if its fraction and `dither` make 1.

        An even draw of `dither` lets a trial feel a change of less than 1.
        """
        exact = self._start + point * self.steps
        kept = np.clip(np.where(self._whole, np.floor(exact + dither), exact), *self._limits)
        each = zip(self.names, kept.tolist(), self._whole, strict=True)
        return {name: int(value) if whole else value for name, value, whole in each}

    def tidy_values(self, point: np.ndarray) -> dict[str, Number]:
        """With no more digits than matter."""
        tidy = {}
        for at, (name, value) in enumerate(self.values(point).items()):
            digits = _DIGITS - math.floor(math.log10(self.steps[at]))
            low, high = self._limits[:, at].tolist()
            moved = point[at] != 0 and not self._whole[at]
            tidy[name] = min(max(round(value, digits), low), high) if moved else value
        return tidy


def slope(signs: np.ndarray, gains: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each weight's slope, and the variance that the estimate has if the weight does nothing.

    A row of `signs` is a trial's direction, with 0 for a weight that it left alone, and `gains` is
    what each trial found that a step that way is worth.
    """
    trials = np.maximum(np.abs(signs).sum(axis=0), 1)
    terms = signs * gains[:, None]
    return terms.sum(axis=0) / trials, (terms**2).sum(axis=0) / trials**2


class Climb:
    """Ascent at a falling rate. The answer is the mean of the later half of the path."""

    def __init__(self, space: Space, generations: int, matches: int) -> None:
        self._space = space
        reach = min(_REACH_PER_ROOT * math.sqrt(matches), _MOST_REACH_PER_MATCH * matches)
        falling = 1 / np.linspace(1, 1 / _LAST_RATE, generations)
        self.rates = reach * falling / falling.sum()
        self.point = np.zeros(len(space.names))
        self.path: list[np.ndarray] = []
        self._variances: list[np.ndarray] = []

    def advance(self, gradient: np.ndarray, variance: np.ndarray) -> None:
        rate = self.rates[len(self.path)]
        move = np.clip(rate * gradient, -_LONGEST_MOVE, _LONGEST_MOVE)
        self.point = self._space.inside(self.point + move)
        self.path.append(self.point)
        self._variances.append(rate**2 * variance)

    def answer(self) -> np.ndarray:
        mean: np.ndarray = np.mean(self.path[len(self.path) // 2 :], axis=0)
        return mean

    def luck(self) -> np.ndarray:
        """The distance within which a weight with no effect ends, 19 times in 20."""
        later = len(self.path) - len(self.path) // 2
        felt = np.minimum(np.arange(len(self.path), 0, -1) / later, 1)  # by the answer
        spread: np.ndarray = Z * np.sqrt((felt[:, None] ** 2 * self._variances).sum(axis=0))
        return spread
