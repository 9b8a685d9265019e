"""A Monte Carlo balance simulator for tabletop combat games.

The names in `__all__` are the public interface. They load on first use, so `import sim` is quick.
"""

import importlib
from typing import TYPE_CHECKING, Any

from sim.errors import InputError

if TYPE_CHECKING:
    from sim.catalogs import catalog, load_policy
    from sim.games.policies import Policy
    from sim.rosters import load_gang
    from sim.scenario import run
    from sim.studies.campaign import campaign
    from sim.studies.match import match
    from sim.studies.policy_match import policy_match
    from sim.studies.replay import replay
    from sim.studies.restrict import restrict
    from sim.studies.round_robin import round_robin
    from sim.studies.tune import tune

__version__ = "0.1.0"
__all__ = [
    "InputError",
    "Policy",
    "campaign",
    "catalog",
    "load_gang",
    "load_policy",
    "match",
    "policy_match",
    "replay",
    "restrict",
    "round_robin",
    "run",
    "tune",
]

_HOMES = {
    "Policy": "sim.games.policies",
    "campaign": "sim.studies.campaign",
    "catalog": "sim.catalogs",
    "load_gang": "sim.rosters",
    "load_policy": "sim.catalogs",
    "match": "sim.studies.match",
    "policy_match": "sim.studies.policy_match",
    "replay": "sim.studies.replay",
    "restrict": "sim.studies.restrict",
    "round_robin": "sim.studies.round_robin",
    "run": "sim.scenario",
    "tune": "sim.studies.tune",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'sim' has no attribute {name!r}")
    return getattr(importlib.import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
