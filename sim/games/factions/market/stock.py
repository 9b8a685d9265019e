"""What is on sale under the settings, and what may go with what."""

import functools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sim.games.factions.armory import armor_rows, weapon_rows
from sim.games.factions.armory.settings import weapon_setting
from sim.games.factions.characters import Carried
from sim.games.factions.costs import YARDSTICK
from sim.games.factions.roster import sample_profile
from sim.games.factions.roster.outfit import clashes, loaded, misfits
from sim.games.factions.terms import Ammunition, Kind, Location, Scope, Sharpness, Skill
from sim.settings import Settings


class Racks(NamedTuple):
    """Rows of the table of weapons. Only the first are ever a character's main weapon."""

    first: Sequence[int]
    grenade: Sequence[int]
    attachment: Sequence[int]
    shield: Sequence[int]


class Hangers(NamedTuple):
    """Rows of the table of armor. The headgear is the helmets, and the suits that have one."""

    suits: Sequence[int]
    helmets: Sequence[int]
    headgear: Sequence[int]
    masks: Sequence[int]
    limbs: Sequence[int]


def yardstick_pistol() -> int:
    return sample_profile(YARDSTICK).weapons[0].weapon


def too_near(settings: Settings) -> dict[int, float]:
    """The weapons that cannot be fired as the fight starts, with their Minimum Ranges."""
    rows = (row for row, weapon in enumerate(weapon_rows()) if "least_range" in weapon.printed)
    least = {row: settings[weapon_setting(row, "least_range")] for row in rows}
    return {row: metres for row, metres in least.items() if metres > settings["range"]}


def racks(settings: Settings) -> Racks:
    found: dict[str, list[int]] = {name: [] for name in Racks._fields}
    idle = too_near(settings)
    for row, weapon in enumerate(weapon_rows()):
        fits = {
            "grenade": weapon.kind == Kind.GRENADE,
            "attachment": weapon.printed.get("attachment"),
            "shield": weapon.skill == Skill.SHIELD,
            "first": True,
        }
        if row not in idle:
            found[next(name for name in fits if fits[name])].append(row)
    return Racks(**found)


@functools.cache
def hangers() -> Hangers:
    found: dict[str, list[int]] = {name: [] for name in Hangers._fields}
    for row, armor in enumerate(armor_rows()):
        fits = {
            "suits": any(Location.CENTER_TORSO in part.locations for part in armor.parts),
            "helmets": armor.printed.get("helmet"),
            "masks": armor.printed.get("mask"),
            "limbs": True,
        }
        found[next(name for name in fits if fits[name])].append(row)
        found["headgear"] += [row] if fits["helmets"] else []
    return Hangers(**found)


@functools.cache
def upgrades(row: int) -> dict[str, tuple[Any, ...]]:
    """For each field of a Carried, the values that this weapon may have. A bonus is tried at 1."""

    def allowed(field: str, values: Iterable[Any]) -> tuple[Any, ...]:
        tried = {value: Carried(row)._replace(**{field: value}) for value in values if value}
        return tuple(x for x, own in tried.items() if not any(misfits(own)) and loaded(own) == own)

    choices: dict[str, Iterable[Any]] = {
        "ammunition": Ammunition,
        "sharpness": Sharpness,
        "scope": Scope,
        "laser_sight": [True],
        "balance": [1],
        "strength": [1],
    }
    return {field: allowed(field, values) for field, values in choices.items()}


@functools.cache
def go_together(one: int, other: int) -> bool:
    return not any(clashes([Carried(one), Carried(other)]))
