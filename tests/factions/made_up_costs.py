"""A price list for tests, so that none depends on what was last fitted."""

from sim.games.factions.costs import cost_settings
from sim.games.factions.settings import known_settings
from sim.settings import Settings


def _cost(setting):
    if "low_" in setting.replace("hollow_", "") or "dull" in setting or "weak_heart" in setting:
        return -0.5
    return {"character": 0.25, "weapons": 4.0}.get(setting.split(".")[1], 0.5)


COSTS = {name: _cost(name) for name in cost_settings()} | {"costs.character.base": 6.0}


def priced(changes=None):
    return Settings(COSTS | {"points": 80} | (changes or {}), known_settings())
