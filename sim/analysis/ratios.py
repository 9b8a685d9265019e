"""Ratios of two estimates that come from the same matches."""

from typing import NamedTuple

import numpy as np

from sim.analysis.intervals import Z


class Ratios(NamedTuple):
    """Each field has an entry for each ratio."""

    top: np.ndarray
    bottom: np.ndarray
    top_variance: np.ndarray
    covariance: np.ndarray
    bottom_variance: np.ndarray

    @classmethod
    def of(
        cls, tops: np.ndarray, bottoms: np.ndarray, estimates: np.ndarray, covariance: np.ndarray
    ) -> "Ratios":
        """A row of `tops` or `bottoms` has the weights of a sum of the `estimates`."""
        pairs = (tops, tops), (tops, bottoms), (bottoms, bottoms)
        moments = ((one @ covariance * other).sum(axis=1) for one, other in pairs)
        return cls(tops @ estimates, bottoms @ estimates, *moments)

    @property
    def is_bounded(self) -> np.ndarray:
        """Whether the bottom is clearly above zero."""
        return np.asarray(self.bottom > Z * np.sqrt(self.bottom_variance))

    def error_at(self, ratios: np.ndarray) -> np.ndarray:
        """Of the top less so many bottoms."""
        shared = 2 * ratios * self.covariance
        variance = self.top_variance - shared + ratios**2 * self.bottom_variance
        return np.asarray(np.sqrt(variance.clip(0)))

    def interval(self) -> tuple[np.ndarray, np.ndarray]:
        """Fieller's: the ratios that a test would not reject."""
        a = np.where(self.is_bounded, self.bottom**2 - Z**2 * self.bottom_variance, 1)
        b = self.top * self.bottom - Z**2 * self.covariance
        reach = np.sqrt((b**2 - a * (self.top**2 - Z**2 * self.top_variance)).clip(0))
        reach = np.where(self.is_bounded, reach, np.inf)
        return (b - reach) / a, (b + reach) / a
