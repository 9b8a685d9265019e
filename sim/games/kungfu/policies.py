"""Kung Fu's policies, from `data/policies/`, and the weights that they may set."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

from sim.games.kungfu.book import DATA, table
from sim.games.kungfu.player_terms import Role
from sim.games.policies import Policy, PolicyBook, Weight
from sim.settings import Settings

DEFAULT_POLICY = "balanced"


@functools.cache
def weights() -> dict[str, Weight]:
    """An entry named `role.x` stands for a weight `x` of each Role."""
    known: dict[str, Weight] = {}
    for name, entry in _entries(table("weights")):
        limits = tuple(entry["range"]) if "range" in entry else None
        weight = Weight(entry["about"], limits, entry.get("step", 0.0), entry.get("plots", False))
        if name.startswith("role."):
            known |= {role.name.lower() + name.removeprefix("role"): weight for role in Role}
        else:
            known[name] = weight
    return known


def _entries(group: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, entry in group.items():
        if "about" in entry:
            yield prefix + name, entry
        else:
            yield from _entries(entry, f"{prefix}{name}.")


@functools.cache
def policy_book() -> PolicyBook:
    return PolicyBook(weights(), DATA / "policies", DEFAULT_POLICY)


def stock_policies() -> dict[str, Policy]:
    return policy_book().stock


def policy_of(settings: Settings, side: str) -> Policy:
    return policy_book().of_side(settings, side)
