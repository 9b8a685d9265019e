"""Every setting of the game, gathered from the files in `data/`."""

import functools
from collections.abc import Iterator

from sim.games.factions.armory.settings import armory_settings
from sim.games.factions.book import DATA, table
from sim.games.factions.costs import cost_settings
from sim.games.factions.restrictions import read_forbidden
from sim.games.listings import listed_settings, listed_weights
from sim.games.policies import PolicyBook
from sim.games.restrictions import forbid_settings
from sim.settings import Setting, Settings, flatten

# The charts whose numbers are settings: what such a number is, and its limits.
_CHARTS = {
    "to_hit": ("To Hit.", (-20, 20)),
    "ranged_defense": ("The PEN to a Defense against it.", (-30, 0)),
    "haste": ("A number of this Initiative Modifier.", (-20, 20)),
    "cover": ("A number of this grade of Cover.", (-20, 30)),
    "accuracy": ("The margin that gives it, or twice its Damage Multiplier.", (0, 60)),
    "wounds": ("A number of this Wound level.", (-30, 600)),
}


@functools.cache
def policy_book() -> PolicyBook:
    return PolicyBook(listed_weights(table("weights")), DATA / "policies", "balanced")


@functools.cache
def known_settings() -> dict[str, Setting]:
    densities = tuple(table("terrain")["densities"])
    known = {
        "terrain": Setting("normal", "How much Cover the map has.", choices=densities),
        "ambushed": Setting(
            "nobody",
            "The side that is caught in the open, with its weapons put away.",
            choices=("nobody", "a", "b"),
            nothing="nobody",
        ),
        **policy_book().settings(),
        **forbid_settings(read_forbidden, "mechanics"),
    }
    known |= listed_settings(table("settings")) | dict(_of_charts())
    return known | armory_settings() | cost_settings()


@functools.cache
def defaults() -> Settings:
    return Settings({}, known_settings())


def _of_charts() -> Iterator[tuple[str, Setting]]:
    for chart, (about, limits) in _CHARTS.items():
        for name, number in flatten({chart: table("charts")[chart]}):
            assert isinstance(number, int)
            # The AI takes every Wound for a harm, so none may give a bonus.
            harms = chart == "wounds" and name.endswith((".pen", ".winded"))
            yield name, Setting(number, about, (limits[0], 0) if harms else limits)
