"""The digest by which stored matches are known to be those that a Playable would play."""

import hashlib
from collections.abc import Iterable

import numpy as np

from sim.engine.records import values_of


def fingerprint_of(kind: str, parts: Iterable[object]) -> str:
    """Each part is an array, or a value that its repr describes."""
    digest = hashlib.sha256(kind.encode())
    for part in parts:
        digest.update(values_of(part) if isinstance(part, np.ndarray) else repr(part).encode())
    return digest.hexdigest()
