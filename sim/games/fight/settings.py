"""Every setting of the game, and its policies, from the files in `data/`."""

import functools

from sim.documents import read_toml
from sim.games.fight.book import DATA
from sim.games.fight.building import building_settings
from sim.games.fight.restrictions import read_forbidden
from sim.games.listings import listed_settings, listed_weights
from sim.games.policies import PolicyBook
from sim.games.restrictions import forbid_settings
from sim.settings import Setting


@functools.cache
def policy_book() -> PolicyBook:
    weights = listed_weights(read_toml(DATA / "weights.toml"))
    return PolicyBook(weights, DATA / "policies", "balanced")


@functools.cache
def known_settings() -> dict[str, Setting]:
    known = policy_book().settings()
    known |= forbid_settings(read_forbidden, "mechanics, Elements and Qualities")
    return known | listed_settings(read_toml(DATA / "settings.toml")) | building_settings()
