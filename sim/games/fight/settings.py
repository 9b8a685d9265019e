"""Every setting of the game, and its policies, from the files in `data/`."""

import functools
from pathlib import Path

from sim.documents import read_toml
from sim.games.fight.book import DATA
from sim.games.fight.building import building_settings
from sim.games.fight.restrictions import read_forbidden
from sim.games.policies import PolicyBook, Weight
from sim.settings import Setting

_BANS = "none, or mechanics, Elements and Qualities with commas between"


@functools.cache
def policy_book() -> PolicyBook:
    weights = {
        name: Weight(entry["about"], tuple(entry.get("range", ())) or None, entry.get("step", 0.0))
        for name, entry in read_toml(DATA / "weights.toml").items()
    }
    return PolicyBook(weights, DATA / "policies", "balanced")


@functools.cache
def known_settings() -> dict[str, Setting]:
    known = policy_book().settings()
    known["forbid"] = Setting((), "What neither side may use.", read=read_forbidden, form=_BANS)
    for side in "ab":
        about = f"What gang {side} may not use, as well as `forbid`."
        known[f"{side}.forbid"] = Setting((), about, read=read_forbidden, form=_BANS)
    return known | settings_in(DATA / "settings.toml") | building_settings()


def settings_in(path: Path) -> dict[str, Setting]:
    known = {}
    for name, entry in read_toml(path).items():
        limits, choices = tuple(entry.get("range", ())) or None, tuple(entry.get("choices", ()))
        known[name] = Setting(entry["default"], entry["about"], limits, choices)
    return known
