"""Random numbers for many matches at once, each of which depends on its seed and index alone."""

from collections.abc import Callable
from typing import Any

import numpy as np

from sim.engine import dice

_mix: Callable[[Any], Any] = dice.mix  # which takes arrays as well
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
# What the numbers are for. A side's gang is drawn with `GANG + side`.
YARDSTICK, MARKET, GANG = 1, 2, 3


def luck(seed: int, index: np.ndarray, purpose: int, count: int) -> np.ndarray:
    """Index x count, from 0 up to 1."""
    with np.errstate(over="ignore"):
        base = _mix(_mix(np.uint64(seed) - _GOLDEN) + np.uint64(purpose))
        keys = _mix(base + index.astype(np.uint64) * _GOLDEN)
        draws = _mix(keys[:, None] + np.arange(1, count + 1, dtype=np.uint64) * _GOLDEN)
    return np.asarray((draws >> np.uint64(11)) * 2.0**-53)
