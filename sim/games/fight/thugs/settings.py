"""The Thugs' settings that are more than a number or a switch."""

import functools
from dataclasses import replace
from pathlib import Path

from sim import names
from sim.documents import read_toml
from sim.errors import InputError
from sim.games.fight import building
from sim.games.fight.book import DATA, profiles
from sim.games.fight.building import Fighter
from sim.games.fight.building.checking import priced, stock_fighters
from sim.games.fight.building.prices import POWER_LEVEL, prices_under
from sim.games.fight.restrictions import read_forbidden
from sim.games.fight.settings import known_settings
from sim.games.fight.thugs.building import cost_settings, is_thug
from sim.games.fight.thugs.building.traits import played
from sim.games.listings import listed_settings
from sim.settings import Setting, Settings, read_names

YARDSTICK, FIELD = "thugs.yardstick", "field"


@functools.cache
def settings_with_thugs() -> dict[str, Setting]:
    known = known_settings() | listed_settings(read_toml(DATA / "thugs" / "settings.toml"))
    bans = {x: replace(known[x], read=_read_forbidden) for x in ("forbid", "a.forbid", "b.forbid")}
    about = (
        "The Fighter by whom two gangs of Thugs are compared. With `field`, each match draws one "
        "of the stock Fighters of the `power_level`."
    )
    choices = (FIELD, *profiles())
    yardstick = Setting(FIELD, about, choices=choices, read_file=_read_yardstick)
    return {**known, **bans, YARDSTICK: yardstick, **cost_settings()}


def _read_yardstick(path: Path) -> Fighter:
    try:
        models = read_toml(path).get("models")
        if not isinstance(models, list) or len(models) != 1 or is_thug(models[0]):
            raise InputError("a yardstick is a gang file with one Fighter")
        line = building.read_line(models[0])
        problems = [fault.why for fault in building.faults_of(line.profile) if fault.unplayable]
        if problems or line.count > 1:
            raise InputError(*problems or ["a yardstick is one Fighter, so leave out `count`"])
    except InputError as error:
        raise error.at(str(path)) from None
    fighter: Fighter = line.profile
    return fighter


def yardsticks(settings: Settings) -> list[Fighter]:
    """They need not be legal at the costs in force."""
    chosen, level = settings[YARDSTICK], settings[POWER_LEVEL]
    if isinstance(chosen, Fighter):
        found = [chosen]
    elif chosen == FIELD:
        found = [fighter for fighter in stock_fighters() if fighter.power_level == level]
    else:
        found = [fighter for fighter in stock_fighters() if fighter.name == chosen]
    if not found:
        raise InputError(
            f"no stock Fighter has Power Level {level}, so Thugs cannot be compared by one. "
            f"Set {YARDSTICK} to a Fighter or to a gang file."
        )
    return [priced(fighter, prices_under(settings)) for fighter in found]


def _read_forbidden(given: object) -> tuple[str, ...]:
    """With the traits that only Thugs have."""
    found = (names.lookup(x, played()) or read_forbidden([x])[0] for x in read_names(given))
    return tuple(dict.fromkeys(found))
