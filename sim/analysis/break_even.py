"""Where a score that was measured at several values of a setting crosses a target."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim.analysis.intervals import Estimate, bounded_mean
from sim.games.protocol import Row

_STEPS = 20  # places between two values at which an end of the interval is first looked for


@dataclass(frozen=True)
class Curve:
    """Scores at rising values, joined by straight lines."""

    values: Sequence[float]
    scores: Sequence[float]
    variances: Sequence[float]  # of one match's score
    n: Sequence[int]
    covariances: Sequence[float]  # of a match's score with that at the next value, on its dice

    def at(self, value: float) -> Estimate:
        i = min(int(np.searchsorted(self.values, value, "right")), len(self.values) - 1) - 1
        t = (value - self.values[i]) / (self.values[i + 1] - self.values[i])
        n, m = self.n[i], self.n[i + 1]
        variance = (
            (1 - t) ** 2 * self.variances[i] / n
            + t**2 * self.variances[i + 1] / m
            + 2 * t * (1 - t) * self.covariances[i] / max(n, m)
        )
        mean = (1 - t) * self.scores[i] + t * self.scores[i + 1]
        return bounded_mean(mean, variance * min(n, m), min(n, m))

    def crossings(self, target: float) -> list[float]:
        """A run of scores that equal the target counts once."""
        found, gaps = [], [score - target for score in self.scores]
        for i, gap in enumerate(gaps):
            if gap == 0 and (i == 0 or gaps[i - 1] != 0):
                found.append(float(self.values[i]))
            elif i and gap * gaps[i - 1] < 0:
                step = self.values[i] - self.values[i - 1]
                found.append(self.values[i] - step * gap / (gap - gaps[i - 1]))
        return found


def break_even(curve: Curve, target: float) -> Row:
    """The first crossing, and the span of all values whose score cannot be told from the target.

    That is Fieller's way, which stays honest where the curve is nearly flat. An end that reaches
    the edge of the range is missing, since it may lie anywhere beyond.
    """
    from scipy.optimize import brentq

    def excess(value: float) -> float:
        _, low, high = curve.at(value)
        return max(low - target, target - high)

    crossings = curve.crossings(target)
    between = np.linspace(curve.values[:-1], curve.values[1:], _STEPS + 1)
    places = np.union1d(between, crossings)
    inside = np.flatnonzero([excess(place) <= 0 for place in places])
    low = high = math.nan
    if len(inside) and inside[0] > 0:
        low = brentq(excess, places[inside[0] - 1], places[inside[0]])
    if len(inside) and inside[-1] < len(places) - 1:
        high = brentq(excess, places[inside[-1]], places[inside[-1] + 1])
    if crossings:
        verdict = "crosses" if len(crossings) == 1 else "crosses several times"
    else:
        verdict = "near" if len(inside) else "above" if curve.scores[0] > target else "below"
    value = crossings[0] if crossings else math.nan
    return {
        "value": value,
        "low": low,
        "high": high,
        "crossings": len(crossings),
        "verdict": verdict,
    }
