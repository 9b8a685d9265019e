"""A Monte Carlo balance simulator for tabletop combat games.

The names in `__all__` are the public interface. They load on first use, so `import sim` is quick.
"""

import importlib
from typing import TYPE_CHECKING, Any

from sim.errors import InputError

if TYPE_CHECKING:
    from sim.catalogs import catalog, load_policy
    from sim.games.policies import Policy
    from sim.patches import Patch, load_patch
    from sim.publishing import report
    from sim.results.stored import load
    from sim.rosters import load_gang
    from sim.scenario import run
    from sim.studies.campaign import campaign
    from sim.studies.compare import compare
    from sim.studies.efficiency import efficiency
    from sim.studies.match import match
    from sim.studies.optimize import optimize
    from sim.studies.policy_match import policy_match
    from sim.studies.price import price
    from sim.studies.replay import replay
    from sim.studies.restrict import restrict
    from sim.studies.round_robin import round_robin
    from sim.studies.sensitivity import sensitivity
    from sim.studies.sweep import sweep
    from sim.studies.tune import tune

__version__ = "0.1.0"
__all__ = [
    "InputError",
    "Patch",
    "Policy",
    "campaign",
    "catalog",
    "compare",
    "efficiency",
    "load",
    "load_gang",
    "load_patch",
    "load_policy",
    "match",
    "optimize",
    "policy_match",
    "price",
    "replay",
    "report",
    "restrict",
    "round_robin",
    "run",
    "sensitivity",
    "sweep",
    "tune",
]

_HOMES = {
    "Patch": "sim.patches",
    "Policy": "sim.games.policies",
    "campaign": "sim.studies.campaign",
    "catalog": "sim.catalogs",
    "compare": "sim.studies.compare",
    "efficiency": "sim.studies.efficiency",
    "load": "sim.results.stored",
    "load_gang": "sim.rosters",
    "load_patch": "sim.patches",
    "load_policy": "sim.catalogs",
    "match": "sim.studies.match",
    "optimize": "sim.studies.optimize",
    "policy_match": "sim.studies.policy_match",
    "price": "sim.studies.price",
    "replay": "sim.studies.replay",
    "report": "sim.publishing",
    "restrict": "sim.studies.restrict",
    "round_robin": "sim.studies.round_robin",
    "run": "sim.scenario",
    "sensitivity": "sim.studies.sensitivity",
    "sweep": "sim.studies.sweep",
    "tune": "sim.studies.tune",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'sim' has no attribute {name!r}")
    return getattr(importlib.import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
