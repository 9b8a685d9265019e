"""Weapons, armor and scores from the words that users write."""

import functools
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from sim import names
from sim.errors import InputError
from sim.games.factions.armory import armor_names, weapon_rows
from sim.games.factions.book import title
from sim.games.factions.characters import LASER_SIGHT
from sim.games.factions.terms import Ammunition, Attribute, Scope, Sharpness, Skill, Talent

INITIATIVE = "Initiative"
_OTHER_NAMES = {
    Ammunition.MAGNUM: ("P",),  # +P
    Ammunition.ARMOR_PIERCING: ("AP",),
    Ammunition.DEPLETED_URANIUM: ("DU",),
    Ammunition.FULL_METAL_JACKET: ("FMJ", "Teflon Coated"),
    Ammunition.HIGH_EXPLOSIVE: ("HE",),
    Ammunition.NORMAL: ("None",),
}
# Where each kind of name belongs, for one that is found under the wrong key.
_HOMES = {
    "weapon": "It is a weapon, and belongs in `weapons`.",
    "armor": "It is armor, and belongs in `armor`.",
    "attribute": "It is an Attribute, and belongs in `attributes`.",
    "talent": "It is a Talent, and belongs in `talents`.",
    "skill": "It is a Skill, and belongs in `skills`.",
    "advantage": "Its bonus belongs in `advantages`.",
    "ammunition": "It belongs in a weapon's `ammunition`.",
    "accessory": "It belongs in a weapon's `accessories`.",
}
_LISTS = {"weapon": "weapons", "armor": "armor", "skill": "skills", "advantage": "skills"}
SUPERNATURAL = "Supernatural abilities and rituals are in the core book, and are not modelled."
_NOT_MODELLED = {
    SUPERNATURAL: ("Supernatural", "Ability", "Special Ability", "Ritual", "Magic"),
    "It decides nothing in a fight, and is not modelled.": (
        *("Will", "Beauty", "Intimidation", "Sneak", "Climbing", "Silencer", "Suppressor"),
    ),
    "Darkness is not modelled.": ("Starlite Optics", "Night Vision"),
    "Give its bonus, as in `advantages = { initiative = 6 }`.": ("Combat Reflexes",),
    "Give its bonus, as in `advantages = { move = 6 }`.": ("Fast",),
    "Give him the weapon 'Rifle Grenade'.": ("Grenade Launcher Barrel Attachment",),
    "It is a row of its own, as in 'Colt .357 (Speed Loader)'.": ("Speed Loader",),
    "It is a row of its own, as in 'Remington 870 (Slug)'.": ("Slug",),
    "Give him a 'Large Shield', and set `rulings.shield_protection`.": (
        *("Riot Shield", "Tactical Shield", "Heavy Tactical Shield"),
    ),
    "For none, give an empty list.": ("None", "Fist", "Fists"),
}


def _key(name: str) -> str:
    """Without full stops, so that `Colt 357` is found."""
    return names.key(name).replace(".", "")


@functools.cache
def _known() -> dict[str, dict[str, Any]]:
    titled: dict[str, dict[str, Any]] = {
        codes.__name__.lower(): {title(code): code for code in codes}
        for codes in (Attribute, Talent, Skill, Ammunition, Sharpness)
    }
    titled["ammunition"] |= {name: code for code, also in _OTHER_NAMES.items() for name in also}
    titled["skill"] |= {"Staff": Skill.STAFF_SPEAR, "Spear": Skill.STAFF_SPEAR}
    return titled | {
        "advantage": titled["skill"] | {INITIATIVE: INITIATIVE},
        "accessory": {title(scope): scope for scope in Scope if scope} | {LASER_SIGHT: LASER_SIGHT},
        "armor": {name: row for row, name in enumerate(armor_names())},
        "weapon": {
            name: number
            for number, row in enumerate(weapon_rows())
            for name in (row.name, *row.printed["also"])
        },
    }


@functools.cache
def _by_key(what: str) -> Mapping[str, str]:
    return {_key(name): name for name in _known()[what]}


def find(spelled: str, what: str) -> Any:
    """Its code or its row."""
    if name := lookup(spelled, what):
        return _known()[what][name]
    raise InputError(f"unknown {what} {spelled[:200]!r}. {next(_hints(spelled[:200], what))}")


def lookup(spelled: str, what: str) -> str | None:
    return _by_key(what).get(_key(spelled)) or names.loosely(spelled, _known()[what])


def is_armor(spelled: str) -> bool:
    """Rather than a weapon. A name that is neither goes with the one that it is most like."""
    armor = _by_key("armor")
    nearest = get_close_matches(_key(spelled), [*armor, *_by_key("weapon")], 1)
    return bool(nearest) and nearest[0] in armor


def _hints(spelled: str, what: str) -> Iterator[str]:
    """The best first. What else the name may be comes before spelling, which would mislead."""
    wanted, valid = _key(spelled), _by_key(what)
    yield from (told for told, listed in _NOT_MODELLED.items() if wanted in map(_key, listed))
    listing = f"`sim list {_LISTS.get(what)} --game factions` has them all."
    if what == "weapon" and wanted in _by_key("skill"):
        skill = find(spelled, "skill")
        fitting = [row.name for row in weapon_rows() if row.skill == skill]
        yield from (f"Name one, such as {name!r}. {listing}" for name in fitting)
    yield from (told for other, told in _HOMES.items() if wanted in _by_key(other))
    within = [key for key in valid if len(wanted) > 2 and wanted in key]
    for key in [*within, *get_close_matches(wanted, valid, 1)]:
        yield f"Did you mean {valid[key]!r}?"
    yield listing if what in _LISTS else f"Choose from: {', '.join(valid.values())}."
