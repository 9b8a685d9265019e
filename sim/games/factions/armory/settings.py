"""The numbers of the weapons and armor, as settings."""

import functools
from typing import Any

from sim import names
from sim.errors import InputError
from sim.games.factions.armory import (
    BANDS,
    PENALTIES,
    armor_names,
    armor_rows,
    weapon_names,
    weapon_rows,
)
from sim.games.factions.notation import terms_of
from sim.games.factions.numbers import LEVELS
from sim.settings import Setting, Settings

_METRES = (0.0, 10_000.0)
# The numbers that are settings, for a row that has them. The limits give the type.
_NUMBERS: dict[str, tuple[str, tuple[float, float]]] = {
    "to_hit": ("Its To Hit.", (-20, 20)),
    "level": ("Its Damage Level.", (1, LEVELS - 1)),
    "reach": ("Its Reach, in metres.", (1.0, 5.0)),
    "lag": ("Its Weapon Lag.", (-10, 20)),
    "thrown_to_hit": ("Its To Hit when thrown.", (-20, 20)),
    "thrown_level": ("Its Damage Level when thrown.", (1, LEVELS - 1)),
    "least_range": ("Its Minimum Range, in metres.", _METRES),
    **dict.fromkeys(BANDS, ("Where this Range ends, in metres. 0 is no such Range.", _METRES)),
    "ready": ("Actions to Ready it.", (0, 10)),
    "clip": ("The rounds that it holds.", (1, 1000)),
    "reload": ("Actions to Reload it, or to load one round if they go in singly.", (1, 200)),
    "slow_reload": ("Actions to Reload it at the least PSF.", (1, 200)),
    "recoil": ("Its Recoil.", (0, 30)),
    "least_psf": ("The least PSF that can work it.", (0, 30)),
    "easy_psf": ("The PSF at which it is quickest to Reload.", (0, 30)),
    "area": ("The radius of its blast, in metres.", (0.0, 50.0)),
    "seconds": ("How long its smoke or gas lasts.", (1, 600)),
    "metres_a_round": ("How far its missile flies in a Round.", (100.0, 10_000.0)),
}
_SWITCHES = {
    "one_shot": "Its Recoil is N, and so costs no Actions.",
    "spread": "It fires Spread.",
    "per": "It is reloaded a round at a time.",
}
_DICE = {"damage": "Its Damage, which is on no chart.", "daze": "Its Non-Lethal Damage."}
_FIRES = ("single", "burst", "spray")


def weapon_setting(row: int, field: str) -> str:
    return f"weapons.{names.slug(weapon_names()[row])}.{field}"


def armor_setting(row: int, field: str) -> str:
    return f"armor.{names.slug(armor_names()[row])}.{field}"


def protection_field(part: int) -> str:
    return f"protection_{part + 1}" if part else "protection"


@functools.cache
def _owned_settings() -> dict[str, tuple[int, Setting]]:
    """Each with the row that it edits."""
    known = {}
    for row, weapon in enumerate(weapon_rows()):
        for field, printed in weapon.printed.items():
            if setting := _setting_of_a_weapon(field, printed):
                known[weapon_setting(row, field)] = row, setting
    for row, armor in enumerate(armor_rows()):
        for number, part in enumerate(armor.parts):
            setting = Setting(part.protection, "Its Protection.", (0, 100), listed=False)
            known[armor_setting(row, protection_field(number))] = row, setting
        for field, rolls in PENALTIES.items():
            if field in armor.printed:
                about = f"Its PEN to {rolls}."
                setting = Setting(armor.printed[field], about, (-20, 0), listed=False)
                known[armor_setting(row, field)] = row, setting
    return known


def _setting_of_a_weapon(field: str, printed: Any) -> Setting | None:
    if field in _NUMBERS:
        about, limits = _NUMBERS[field]
        return Setting(type(limits[0])(printed), about, limits, listed=False)
    if field in _SWITCHES:
        return Setting(printed, _SWITCHES[field], listed=False)
    if field in _DICE:
        return Setting(printed, _DICE[field], read=_read_dice, form="dice", listed=False)
    if field == "fire":
        return Setting(printed, "The fastest that it fires.", choices=_FIRES, listed=False)
    return None


def _read_dice(given: object) -> str:
    if not isinstance(given, str) or not given.strip():
        raise InputError(f"{given!r} is not dice, such as 5d10+1 + 2d10")
    return " + ".join(map(str, terms_of(given)))


def armory_settings() -> dict[str, Setting]:
    return {name: setting for name, (_, setting) in _owned_settings().items()}


def row_edits(settings: Settings, group: str) -> dict[int, dict[str, Any]]:
    """By row and field."""
    owned, edits = _owned_settings(), dict[int, dict[str, Any]]()
    for name, value in settings.given.items():
        if name in owned and name.startswith(group):
            edits.setdefault(owned[name][0], {})[name.rpartition(".")[2]] = value
    return edits


def check_armory(settings: Settings) -> None:
    for row, edits in row_edits(settings, "weapons").items():
        numbers = {**weapon_rows()[row].printed, **edits}
        if BANDS[0] not in numbers:
            continue
        place = f"the settings {weapon_setting(row, '*')}"
        ends = [numbers[band] for band in BANDS if numbers[band]]
        if not ends or ends != sorted(ends):
            raise InputError(f"{place}: its Ranges must rise from point_blank to max")
        if numbers.get("least_range", 0) >= min(ends[-1], numbers.get("metres_a_round", ends[-1])):
            raise InputError(f"{place}: its least_range leaves it no Range to fire at")
        for low, high in (("reload", "slow_reload"), ("least_psf", "easy_psf")):
            if high in numbers and numbers[high] < numbers[low]:
                raise InputError(f"{place}: its {high} cannot be below its {low}")
