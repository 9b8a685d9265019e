"""Restricted play: the mechanics and traits that a side is forbidden."""

import dataclasses
from collections.abc import Collection

from sim import names
from sim.engine.bitsets import bits
from sim.errors import InputError
from sim.games.kungfu.book import RARE, Profile, Traits, split_rating, table
from sim.games.kungfu.player_terms import Mechanic
from sim.games.kungfu.terms import Bonus
from sim.games.phrases import hyphened
from sim.games.protocol import Gang
from sim.games.restrictions import Forbidden

MECHANICS = {hyphened(mechanic): mechanic for mechanic in Mechanic}
_SHAPE_SHIFT = "Shape-shift"
# The traits that have little or nothing to do once their own side lacks a mechanic.
_NEEDED_BY = {
    "chi": (
        "Arrow Sanctuary",
        "Aura of Death",
        "Aura of the Dragon",
        "Aura of the Tiger",
        "Call the Monsoon",
        "Fireball",
        "Flurry of Blows",
        "Iron Shirt",
        "Quivering Palm",
        "Sacrifice",
        "Spirit Ward",
        "Surprise Move",
        "Teleportation",
        "Transfix",
        "Water-wall",
        "Waterwalk",
        "Whirlwind of Death",
        "Yin-Yang Imbalance",
    ),
    "shooting": (
        "Automatic Weapon",
        "Fire Into Hand-to-hand",
        "Flying Sword",
        "Good Shot",
        "Move and Fire",
        "Pistol",
        "Shotgun",
        "Throwing Stars",
        "Two Guns",
    ),
}
_AGAINST_SHOTS = ("Arrow Sanctuary", "Arrowcatcher", "Difficult Target", "Protected", "Stealth")


def read_forbidden(given: object) -> Forbidden:
    """A list of names, or text with commas between them.

    A name that the book lacks is kept, since it may be a trait of a gang that is yet to be read.
    """
    if given is None:
        return Forbidden()
    listed = (
        [part for part in given.split(",") if part.strip()] if isinstance(given, str) else given
    )
    if not isinstance(listed, list | tuple) or not all(isinstance(name, str) for name in listed):
        raise InputError(
            f"{given!r} is not a name or a list of names. "
            f"Choose from {', '.join(MECHANICS)}, or name a trait."
        )
    if [names.key(name) for name in listed] == ["none"]:
        return Forbidden()
    return Forbidden({names.key(name): name for name in map(_read_name, listed)}.values())


def _read_name(spelled: str) -> str:
    bare = split_rating(spelled)[0]
    name = names.lookup(bare, [*MECHANICS, *table("traits")])
    if name == RARE:
        raise InputError(f"{RARE} only limits gang building, so there is nothing to forbid")
    if name and bare != spelled.strip():
        raise InputError(f"{spelled.strip()!r} has a rating. Forbid all of it, as {name!r}.")
    if not names.key(spelled):
        raise InputError(f"{spelled!r} is not a name")
    if names.key(spelled) == "none":
        raise InputError("'none' cannot stand beside other names")
    return name or spelled.strip()


def mechanics_in(forbidden: Collection[str]) -> int:
    return bits(*(MECHANICS[name] for name in forbidden if name in MECHANICS))


def barred_traits(gang: Gang, forbidden: Collection[str], to_enemy: Collection[str]) -> set[str]:
    """Those that a side keeps, but that cannot be blamed if they never take effect."""
    barred = {trait for name in forbidden for trait in _NEEDED_BY.get(name, ())}
    moot = {Bonus.SHOOTING} if "shooting" in forbidden else set()
    if "shooting" in to_enemy:
        barred.update(_AGAINST_SHOTS)
        moot.add(Bonus.TARGETED)
    for own in (own for line in gang.lines for own in line.profile.own):
        modified = {bonus for bonus in Bonus if own.bonuses[bonus]}
        if modified and modified <= moot:
            barred.add(own.name)
    return barred


def without_traits(gang: Gang, forbidden: Collection[str]) -> Gang:
    """Its models still cost what they did."""
    keys = {names.key(name) for name in forbidden if name not in MECHANICS}
    if not keys:
        return gang
    lines = (dataclasses.replace(line, profile=_without(line.profile, keys)) for line in gang.lines)
    return dataclasses.replace(gang, lines=tuple(lines))


def _without(profile: Profile, keys: Collection[str]) -> Profile:
    def kept(traits: Traits) -> Traits:
        return tuple(trait for trait in traits if names.key(trait[0]) not in keys)

    own = tuple(
        dataclasses.replace(trait, includes=kept(trait.includes))
        for trait in profile.own
        if names.key(trait.name) not in keys
    )
    left = dataclasses.replace(profile, traits=kept(profile.traits), own=own)
    other_form = kept(profile.other_form) if left.rating(_SHAPE_SHIFT) else ()
    return dataclasses.replace(left, other_form=other_form)


def restrictable(gang: Gang) -> list[tuple[str, str]]:
    """A designer's trait that is named like a mechanic is left out: the name bars the mechanic."""
    held = dict.fromkeys(
        name
        for profile in (line.profile for line in gang.lines)
        for name in (*profile.all_traits, *dict(profile.other_form), *(t.name for t in profile.own))
    )
    traits = [name for name in held if names.lookup(name, [RARE, *MECHANICS]) is None]
    return [*((name, "mechanic") for name in MECHANICS), *((name, "trait") for name in traits)]
