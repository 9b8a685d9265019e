"""What a setting such as `a.models.officer.weapon` may change in a line."""

import dataclasses
import functools
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from sim.errors import InputError
from sim.games.factions.armory import armor_names
from sim.games.factions.book import table, title
from sim.games.factions.characters import Carried, Profile
from sim.games.factions.roster import outfit
from sim.games.factions.roster.reading import (
    MOST_BONUS,
    MOST_CACHE,
    SCORES,
    line_of,
    sample_profile,
    with_scores,
)
from sim.games.factions.roster.spelling import find, is_armor
from sim.games.factions.settings import defaults
from sim.games.factions.terms import MOST_DOTS, Attribute, Skill, Talent
from sim.games.protocol import Line
from sim.settings import Setting, in_words, read_names

_CODES = {"attributes": Attribute, "talents": Talent, "skills": Skill}
_MAKERS = re.compile(r"\b(H|Smith)\s*\+\s*(K|Wesson)\b", re.I)  # a plus that parts no two names
# The edits of each weapon that can take them, as the fields of a Carried.
_UPGRADES: dict[str, Callable[[Any], dict[str, Any]]] = {
    "ammunition": lambda name: {"ammunition": find(name, "ammunition")},
    "sharpness": lambda name: {"sharpness": find(name, "sharpness")},
    "accessories": lambda listed: dict(
        zip(("scope", "laser_sight"), outfit.read_accessories(listed), strict=True)
    ),
    "balance": lambda bonus: {"balance": bonus},
    "bow_strength": lambda bonus: {"strength": bonus},
}
_PLAIN = ("initiative", "medical_cache", "weak_heart", "damp_cloth")


def _read_weapons(given: object) -> tuple[str, ...]:
    return read_names(_MAKERS.sub(r"\1&\2", given) if isinstance(given, str) else given)


def _read_weapon(given: object) -> str:
    listed = _read_weapons(given)
    if len(listed) > 1:
        raise InputError(f"{given!r} is several weapons. The edit `weapons` takes a list.")
    return str(outfit.read_weapon(listed[0])) if listed else "none"


def _one(what: str) -> Callable[[object], str]:
    return lambda given: title(find(in_words(given), what))


@functools.cache
def edits() -> dict[str, Setting]:
    known = {
        "profile": Setting("", "A sample profile in his place.", choices=tuple(table("profiles"))),
        "weapons": Setting((), "All his weapons.", read=_read_weapons),
        "weapon": Setting("", "A weapon in place of his first.", read=_read_weapon),
        "armor": Setting((), "All his armor.", read=read_names),
        "add": Setting((), "Weapons and armor that he gains.", read=_read_weapons),
        "drop": Setting((), "Weapons and armor that he loses.", read=_read_weapons),
        "ammunition": Setting("", "For each weapon that takes it.", read=_one("ammunition")),
        "accessories": Setting((), "For each of his guns.", read=read_names),
        "sharpness": Setting("", "Of each edge.", read=_one("sharpness")),
        "balance": Setting(0, "Of each weapon that allows it.", (0, 2 * outfit.MOST_BALANCE)),
        "bow_strength": Setting(0, "Of each of his bows.", (0, outfit.MOST_STRENGTH)),
        "specialization": Setting(0, "With his first weapon.", (0, outfit.MOST_SPECIALIZATION)),
        "weapon_skill": Setting(0, "His dots in his first weapon's Skill.", (0, MOST_DOTS)),
        "initiative": Setting(0, "His Advantages' bonus to Initiative.", (0, MOST_BONUS)),
        "medical_cache": Setting(0, "His Cache: Medical.", (0, MOST_CACHE)),
        "weak_heart": Setting(False, "Stun Damage may stop his heart."),
        "damp_cloth": Setting(False, "He breathes through one."),
    }
    for key, codes in _CODES.items():
        limits = SCORES[key][2]
        known |= {x.name.lower(): Setting(0, f"His {title(x)}.", limits) for x in codes}
    return known


def edit_line(line: Line, changes: Mapping[str, Any]) -> Line:
    """The changes are made in the order of `edits`, but for `weapon_skill`, which is last."""
    name = changes.get("profile", line.name)
    profile = _outfitted(sample_profile(name) if "profile" in changes else line.profile, changes)
    for key, codes in _CODES.items():
        parts = (code.name.lower() for code in codes)
        profile = with_scores(profile, key, {x: changes[x] for x in parts if x in changes})
    if "weapon_skill" in changes:
        dots = {profile.weapon_skill.name: changes["weapon_skill"]}
        profile = with_scores(profile, "skills", dots)
    plain = {part: changes[part] for part in _PLAIN if part in changes}
    profile = dataclasses.replace(profile, **plain)
    return line_of(name, line.count, profile, defaults())


def _outfitted(profile: Profile, changes: Mapping[str, Any]) -> Profile:
    weapons, idle = list(profile.weapons), list[str]()
    armor = list(changes.get("armor", (armor_names()[row] for row in profile.armor)))
    if "weapons" in changes:
        weapons = list(outfit.read_weapons(changes["weapons"]))
    if "weapon" in changes:
        weapons = _rearmed(weapons, changes["weapon"])
    new_weapons, new_armor = _sorted_out(changes.get("add", ()))
    weapons, armor = weapons + new_weapons, armor + new_armor
    for name in changes.get("drop", ()):
        lost_weapons, lost_armor = _sorted_out([name])
        had = len(weapons) + len(armor)
        weapons = [x for x in weapons if x.weapon not in [lost.weapon for lost in lost_weapons]]
        armor = [x for x in armor if armor_names()[find(x, "armor")] not in lost_armor]
        idle += [f"drop = {name}"] * (len(weapons) + len(armor) == had)
    for part, fields in _UPGRADES.items():
        if part in changes and not _upgrade(weapons, fields(changes[part])):
            idle.append(f"{part} = {in_words(changes[part])}")
    if "specialization" in changes and weapons:
        weapons[0] = weapons[0]._replace(specialization=changes["specialization"])
    elif changes.get("specialization"):
        idle.append(f"specialization = {changes['specialization']}")
    kit, worn = outfit.as_a_kit(weapons), outfit.read_armor(armor)
    return dataclasses.replace(profile, weapons=kit, armor=worn, idle_edits=tuple(idle))


def _rearmed(weapons: list[Carried], name: str) -> list[Carried]:
    """He gives up what cannot go with the new weapon, so that any weapon can be swept."""
    if name == "none":
        return weapons[1:]
    kept = [outfit.read_weapon(name)]
    for carried in weapons[1:]:
        kept += [] if any(outfit.clashes([*kept, carried])) else [carried]
    return kept


def _sorted_out(written: Iterable[str]) -> tuple[list[Carried], list[str]]:
    """Into weapons, and the names of armor."""
    weapons, armor = [], []
    for name in written:
        if is_armor(name):
            armor.append(armor_names()[find(name, "armor")])
        else:
            weapons.append(outfit.read_weapon(name))
    return weapons, armor


def _upgrade(weapons: list[Carried], fields: dict[str, Any]) -> bool:
    """Whether any could take it, or there was nothing to take."""
    taken = not any(fields.values())
    for slot, carried in enumerate(weapons):
        if not any(outfit.misfits(new := carried._replace(**fields))):
            weapons[slot], taken = outfit.loaded(new), True
    return taken
