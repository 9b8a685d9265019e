"""How far the scores of a field move or differ, with sampling noise taken out."""

import math

import numpy as np

from sim.analysis.intervals import Estimate, Z
from sim.analysis.paired import Paired

_DRAWS = 2000


def shift(pairs: Paired) -> tuple[Estimate, float]:
    """The root mean square of the strata's true changes, and the p-value of there being none.

    The sum of the squared changes is close to a scaled noncentral chi-square, whose noncentrality
    is what is wanted. The interval holds each value that such a distribution would not reject.
    """
    from scipy.special import chdtrc

    changes, count = pairs.after - pairs.before, len(pairs.n)
    squares, noises = changes**2, pairs.variance / np.maximum(pairs.n - 1, 1)
    total, noise = float(squares.sum()), float(noises.sum())
    value = math.sqrt(max(0.0, total - noise) / count)
    unseen = Z * Z / int(pairs.n.min()) / math.sqrt(count)  # might have changed no match at all
    if not pairs.differing.any():
        return Estimate(0.0, 0.0, min(1.0, unseen)), 1.0
    if_none = (pairs.variance + squares) / pairs.n
    scale = float(if_none @ if_none / if_none.sum())
    p = float(chdtrc(if_none.sum() / scale, total / scale))
    # Noise counts for most where the change is greatest. One pair's worth is the least there is.
    least = 1 / (4 * int(pairs.n.max()) ** 2)
    scale = max(least, float(squares @ noises) / total if total else scale)
    freedom = max(noise, least) / scale
    low = _noncentrality(total / scale, freedom, 0.975)
    # A sum that by luck is less than noise alone would give must not narrow the interval.
    high = _noncentrality(max(total / scale, freedom), freedom, 0.025)
    low, high = (math.sqrt(end * scale / count) for end in (low, high))
    return Estimate(value, min(low, value), min(1.0, max(high, value + unseen))), p


def _noncentrality(seen: float, freedom: float, below: float) -> float:
    """That at which a chi-square is less than the one seen so often."""
    from scipy.special import chdtr, chndtrinc

    if chdtr(freedom, seen) <= below:
        return 0.0
    return float(chndtrinc(seen, freedom, below)) if seen < 1e6 else seen  # too sharp to invert


def spreads(scores: Paired, pairs: np.ndarray, seed: int) -> tuple[Estimate, Estimate, Estimate]:
    """The standard deviation of the gangs' true scores before, after, and its change.

    The intervals come from drawing the pairings' scores again from their normal distributions.
    """
    gangs = int(pairs.max()) + 1
    sides = np.arange(gangs)[:, None, None] == pairs
    weights = (sides[..., 0].astype(float) - sides[..., 1]).T / (gangs - 1)  # pairing x gang
    shared = (scores.variance_before + scores.variance_after - scores.variance) / 2
    slope = shared / np.where(scores.variance_before > 0, scores.variance_before, 1)
    rest = np.maximum(0, scores.variance_after - slope * shared)
    luck = np.random.default_rng(seed).standard_normal((2, _DRAWS, len(pairs))) / np.sqrt(scores.n)
    first = luck[0] * np.sqrt(scores.variance_before)
    second = slope * first + luck[1] * np.sqrt(rest)

    def spread(means: np.ndarray, variances: np.ndarray, errors: np.ndarray) -> np.ndarray:
        """As measured, and then in each draw, which has the noise twice over."""
        noise = ((variances / scores.n) @ weights**2).mean()
        squares = (((np.vstack([means, means + errors]) - 0.5) @ weights) ** 2).mean(axis=1)
        squares[1:] -= noise
        return np.asarray(np.sqrt(np.maximum(0, squares - noise)))

    before = spread(scores.before, scores.variance_before, first)
    after = spread(scores.after, scores.variance_after, second)
    return _ends(before), _ends(after), _ends(after - before)


def _ends(values: np.ndarray) -> Estimate:
    value, (low, high) = float(values[0]), np.quantile(values[1:], [0.025, 0.975])
    return Estimate(value, min(value, float(low)), max(value, float(high)))
