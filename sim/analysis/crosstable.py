"""The results of a round robin as square arrays, which its statistics start from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd


@dataclass(frozen=True)
class Crosstable:
    """`wins[i, j]` counts the wins of i over j. Every two gangs have met."""

    gangs: Sequence[str]
    wins: np.ndarray
    draws: np.ndarray

    @classmethod
    def of(cls, gangs: Sequence[str], pairs: pd.DataFrame) -> "Crosstable":
        """`pairs` has a, b, wins, draws and losses, once for each pairing."""
        a, b = (pd.Index(gangs).get_indexer(pd.Index(pairs[side])) for side in "ab")
        wins, draws = np.zeros((2, len(gangs), len(gangs)))
        wins[a, b], wins[b, a] = pairs["wins"], pairs["losses"]
        draws[a, b] = draws[b, a] = pairs["draws"]
        return cls(gangs, wins, draws)

    @property
    def n(self) -> np.ndarray:
        return np.asarray(self.wins + self.wins.T + self.draws)

    def scores(self, prior: float = 0.0) -> np.ndarray:
        """With `prior` wins added for each side. A gang scores a half against itself."""
        n = self.n + 2 * prior
        points = self.wins + self.draws / 2 + prior
        return np.asarray(np.divide(points, n, out=np.full_like(n, 0.5), where=n > 0))

    def variances(self, prior: float) -> np.ndarray:
        """Of the scores. The `prior` keeps a clean sweep from looking certain."""
        n = self.n + 2 * prior
        each = (self.wins + prior + self.draws / 4) / n - self.scores(prior) ** 2
        return np.asarray(each / np.maximum(self.n - 1, 1) * (self.n > 0))

    def resampled(self, times: int, seed: int) -> Iterator[np.ndarray]:
        """Scores by the Bayesian bootstrap, with half a win added for each side."""
        rng = np.random.default_rng(seed)
        for _ in range(times):
            wins, draws = rng.gamma(self.wins + 0.5), rng.gamma(np.triu(self.draws))
            yield Crosstable(self.gangs, wins, draws + draws.T).scores()
