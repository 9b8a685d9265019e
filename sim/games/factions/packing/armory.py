"""The weapons and armor as records, with the settings that edit them."""

import functools
from collections.abc import Mapping
from typing import Any

from sim.engine.bitsets import bits
from sim.engine.records import array_of
from sim.games.factions import sheets
from sim.games.factions.armory import (
    BANDS,
    CONCEALS,
    MATERIALS,
    PENALTIES,
    ArmorRow,
    WeaponRow,
    armor_rows,
    weapon_rows,
)
from sim.games.factions.armory.settings import protection_field, row_edits
from sim.games.factions.notation import Reading, damage_record
from sim.games.factions.terms import MAX_ARMORS, MAX_WEAPONS, Cloud, Fire, Harm, Material
from sim.settings import Settings

_FIELDS = {"clip": "rounds", "per": "one_at_a_time", "seconds": "cloud_seconds"}  # of a Weapon
_WEAPON_FIELDS = frozenset(sheets.Weapon.__annotations__) - {"kind", "skill"}


def _pierces(weapon: WeaponRow) -> int:
    if "ap" not in weapon.printed:  # a plain firearm
        return bits(Material.CHAIN, Material.ARCHAIC_HARD)
    materials = [MATERIALS[letter] for letter in weapon.printed["ap"]]
    return bits(*materials, *[Material.ARCHAIC_HARD] * (Material.HARD in materials))


def _pack_weapon(packed: Any, row: WeaponRow, edits: Mapping[str, Any], reading: Reading) -> None:
    numbers = {**row.printed, **edits}
    fields = {_FIELDS.get(key, key): value for key, value in numbers.items()} | {
        "damage": damage_record(numbers.get("damage", ""), reading),
        "daze": damage_record(numbers.get("daze", ""), reading),
        "harm": Harm[numbers.get("harm", "lethal").upper()],
        "cloud": Cloud[numbers.get("cloud", "none").upper()],
        "fastest": Fire[numbers.get("fire", "single").upper()],
        "conceal": CONCEALS[numbers["conceal"]],
        "pierces": _pierces(row),
        "made_to_throw": "thrown_level" in numbers,
        "ranges": [numbers.get(band, 0) for band in BANDS],
    }
    packed.kind, packed.skill = row.kind, row.skill
    for field in _WEAPON_FIELDS & fields.keys():
        packed[field] = fields[field]


def _pack_armor(packed: Any, row: ArmorRow, edits: Mapping[str, Any]) -> None:
    numbers = {**row.printed, **edits}
    packed.quickness, packed.reaction, packed.notice = (numbers.get(x, 0) for x in PENALTIES)
    packed.length = len(row.parts)
    for number, part in enumerate(row.parts):
        protection = numbers.get(protection_field(number), part.protection)
        covered = bits(*part.locations)
        packed.patches[number] = (covered, part.material, protection, part.least, part.most)


@functools.cache
def _printed(reading: Reading) -> tuple[Any, Any]:
    weapons, armors = array_of(sheets.Weapon, MAX_WEAPONS), array_of(sheets.Armor, MAX_ARMORS)
    for row, weapon in enumerate(weapon_rows()):
        _pack_weapon(weapons[row], weapon, {}, reading)
    for row, armor in enumerate(armor_rows()):
        _pack_armor(armors[row], armor, {})
    return weapons, armors


def pack_armory(book: Any, settings: Settings) -> None:
    reading = Reading.of(settings)
    book.weapons, book.armors = _printed(reading)
    for row, edits in row_edits(settings, "weapons").items():
        _pack_weapon(book.weapons[row], weapon_rows()[row], edits, reading)
    for row, edits in row_edits(settings, "armor").items():
        _pack_armor(book.armors[row], armor_rows()[row], edits)
