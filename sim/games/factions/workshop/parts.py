"""What `require`, `ban` and `theme` may name."""

import functools

from sim import names
from sim.documents import read_toml
from sim.games.factions import roster
from sim.games.factions.armory import armor_names, weapon_rows
from sim.games.factions.book import stock_gangs, title
from sim.games.factions.characters import LASER_SIGHT, Carried, Profile
from sim.games.factions.terms import Ammunition, Kind, Scope, Sharpness
from sim.games.protocol import Line

# Each upgrade, as the field of a Carried and its value.
UPGRADES: dict[str, tuple[str, object]] = {
    title(code): (codes.__name__.lower(), code)
    for codes in (Ammunition, Scope, Sharpness)
    for code in codes
    if code
} | {LASER_SIGHT: ("laser_sight", True)}


@functools.cache
def parts_of_weapon(row: int) -> frozenset[str]:
    """Its name, that of the weapon that it is a variant of, and that of its class."""
    weapon = weapon_rows()[row]
    family = "Grenades" if weapon.kind == Kind.GRENADE else f"{title(weapon.skill)} Weapons"
    return frozenset([weapon.name, weapon.name.partition(" (")[0], family])


def upgrades_of(carried: Carried) -> list[str]:
    return [name for name, (field, value) in UPGRADES.items() if getattr(carried, field) == value]


@functools.lru_cache(maxsize=1 << 14)
def parts_of(profile: Profile) -> frozenset[str]:
    return frozenset(armor_names()[row] for row in profile.armor).union(
        *(parts_of_weapon(carried.weapon) for carried in profile.weapons),
        *map(upgrades_of, profile.weapons),
    )


@functools.cache
def _usual_names() -> dict[str, str]:
    weapons = sorted({x for row in range(len(weapon_rows())) for x in parts_of_weapon(row)})
    others = {also: row.name for row in weapon_rows() for also in row.printed["also"]}
    return others | {name: name for name in (*weapons, *armor_names(), *UPGRADES)}


def usual_part(spelled: str) -> str:
    return _usual_names()[names.find(spelled, _usual_names(), "weapon, armor or upgrade")]


def usual_theme(spelled: str) -> str:
    return names.find(spelled, stock_gangs(), "stock squad")


def lines_of_stock_gang(name: str) -> list[Line]:
    return [roster.read_line(entry) for entry in read_toml(stock_gangs()[name])["models"]]
