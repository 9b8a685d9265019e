"""Kung Fu's policies, from `data/policies/`, and the weights that they may set."""

import functools

from sim.games.kungfu.book import DATA, table
from sim.games.kungfu.player_terms import Role
from sim.games.listings import listed_weights
from sim.games.policies import Policy, PolicyBook, Weight
from sim.settings import Settings

DEFAULT_POLICY = "balanced"


@functools.cache
def weights() -> dict[str, Weight]:
    """An entry named `role.x` stands for a weight `x` of each Role."""
    known: dict[str, Weight] = {}
    for name, weight in listed_weights(table("weights")).items():
        if name.startswith("role."):
            known |= {role.name.lower() + name.removeprefix("role"): weight for role in Role}
        else:
            known[name] = weight
    return known


@functools.cache
def policy_book() -> PolicyBook:
    return PolicyBook(weights(), DATA / "policies", DEFAULT_POLICY)


def stock_policies() -> dict[str, Policy]:
    return policy_book().stock


def policy_of(settings: Settings, side: str) -> Policy:
    return policy_book().of_side(settings, side)
