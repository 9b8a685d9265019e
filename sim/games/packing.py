"""Settings and policies, written into records whose fields have their names."""

from typing import Any

from sim.games.policies import Policy
from sim.settings import Settings


def pack_settings(record: Any, settings: Settings, prefix: str = "") -> None:
    for field in record.dtype.names:
        record[field] = settings[prefix + field]


def pack_weights(record: Any, policy: Policy) -> None:
    for name, weight in policy.weights.items():
        record[name] = weight
