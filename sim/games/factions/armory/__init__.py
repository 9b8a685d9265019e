"""The book's weapons and armor, a row each."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from sim.games.factions.book import table
from sim.games.factions.notation import level_texts
from sim.games.factions.numbers import LEVELS
from sim.games.factions.terms import Conceal, Kind, Location, Material, Range, Skill

BANDS = tuple(band.name.lower() for band in Range)
CONCEALS = dict(zip("PJTN", Conceal, strict=True))
MATERIALS = {"C": Material.CHAIN, "H": Material.HARD, "S": Material.SOFT}
# What every weapon of a kind has, unless its row says otherwise.
_USUAL: dict[Kind, dict[str, Any]] = {
    Kind.HAND_TO_HAND: {},
    Kind.BOW: {"ap": "CS", "edged": True},
    Kind.GRENADE: {"ap": "C", "to_hit": 0, "ready": 1, "conceal": "P"},
    Kind.GUN: {"ready": 0, "fire": "single", "one_shot": False},
}
PENALTIES = {"qe": "Quickness rolls", "re": "Reaction rolls", "notice": "Notice"}


class WeaponRow(NamedTuple):
    """`printed` has the keys of `data/weapons.toml`, but with each Range and each level apart."""

    name: str
    kind: Kind
    skill: Skill
    printed: Mapping[str, Any]

    @property
    def fires_bullets(self) -> bool:
        return self.kind == Kind.GUN and not {"area", "daze"} & self.printed.keys()

    @property
    def takes_both_hands(self) -> bool:
        long = self.skill in (Skill.HEAVY, Skill.RIFLE, Skill.SHOTGUN)
        return self.kind == Kind.BOW or (self.kind == Kind.GUN and long)

    @property
    def can_be_thrown(self) -> bool:
        kept = self.skill in (Skill.SHIELD, Skill.STRIKE, Skill.WHIP)
        return self.kind == Kind.GRENADE or (self.kind == Kind.HAND_TO_HAND and not kept)


class Part(NamedTuple):
    locations: tuple[Location, ...]
    material: Material
    protection: int
    least: int = 1
    most: int = 10


class ArmorRow(NamedTuple):
    name: str
    parts: tuple[Part, ...]
    printed: Mapping[str, Any]


@functools.cache
def weapon_rows() -> tuple[WeaponRow, ...]:
    written, rows = dict[str, dict[str, Any]](), []
    for kind, skill, name, entry in _weapon_entries():
        entry = written.get(entry.get("like", ""), _USUAL[kind]) | {"also": ()} | entry
        written[name] = entry
        entry = entry | table("weapons")["loads"].get(entry.get("load"), {})
        rows.append(WeaponRow(name, kind, skill, _spelled_out(entry, kind)))
    return tuple(rows)


def _weapon_entries() -> Iterator[tuple[Kind, Skill, str, dict[str, Any]]]:
    for kind, skills in table("weapons").items():
        for skill, entries in skills.items() if kind != "loads" else ():
            for name, entry in entries.items():
                yield Kind[kind.upper()], Skill[skill.upper()], name, entry


def _spelled_out(entry: dict[str, Any], kind: Kind) -> dict[str, Any]:
    entry |= dict(zip(BANDS, entry.pop("ranges", ()), strict=False))
    chart = damage_chart(kind)
    for dice, level in (("damage", "level"), ("thrown_damage", "thrown_level")):
        if entry.get(dice) in chart:
            entry[level] = chart.index(entry.pop(dice))
    return entry


@functools.cache
def damage_chart(kind: Kind) -> list[str]:
    """The dice of each level, from 0."""
    return level_texts("armed" if kind == Kind.HAND_TO_HAND else "gunplay", LEVELS)


@functools.cache
def armor_rows() -> tuple[ArmorRow, ...]:
    return tuple(
        ArmorRow(name, tuple(_part(age, *part) for part in entry["parts"]), entry)
        for age, entries in table("armor").items()
        for name, entry in entries.items()
    )


def _part(age: str, places: str, letter: str, *numbers: int) -> Part:
    known = {location.name.lower().removesuffix("_torso"): location for location in Location}
    material = Material.ARCHAIC_HARD if (age, letter) == ("archaic", "H") else MATERIALS[letter]
    return Part(tuple(known[place] for place in places.split()), material, *numbers)


@functools.cache
def weapon_names() -> tuple[str, ...]:
    return tuple(row.name for row in weapon_rows())


@functools.cache
def armor_names() -> tuple[str, ...]:
    return tuple(row.name for row in armor_rows())
