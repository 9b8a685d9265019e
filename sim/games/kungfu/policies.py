"""Kung Fu's policies, from `data/policies/`, and the weights that they may set."""

import functools

from sim.games.kungfu.book import DATA, table
from sim.games.kungfu.player_terms import Role
from sim.games.policies import Policy, Weight
from sim.settings import Settings, flatten

DEFAULT_POLICY = "balanced"


@functools.cache
def weights() -> dict[str, Weight]:
    """An entry named `role.x` stands for a weight `x` of each Role."""
    known = {}
    for name, entry in table("weights").items():
        limits = tuple(entry["range"]) if "range" in entry else None
        weight = Weight(entry["about"], limits, entry.get("step", 0.0), entry.get("plots", False))
        roles = [role.name.lower() for role in Role] if name.startswith("role.") else ["role"]
        known |= {name.replace("role.", f"{role}."): weight for role in roles}
    return known


@functools.cache
def stock_policies() -> dict[str, Policy]:
    """A file need give only what differs from the default."""
    stock = {}
    for path in sorted((DATA / "policies").glob("*.toml")):
        given = dict(flatten(table(f"policies/{DEFAULT_POLICY}")))
        given |= flatten(table(f"policies/{path.stem}"))
        stock[path.stem] = Policy(path.stem, str(given.pop("about")), given)  # type: ignore[arg-type]
    return stock


def policy_of(settings: Settings, side: str) -> Policy:
    return stock_policies()[str(settings.given.get(f"{side}.policy", settings["policy"]))]
