"""Restricted play: the mechanics and skills that a side is forbidden."""

import dataclasses
from collections.abc import Collection

from sim import names
from sim.engine.bitsets import bits, holds
from sim.games.phrases import hyphened
from sim.games.protocol import Gang
from sim.games.restrictions import Forbidden
from sim.games.restrictions import forbidden_to as forbidden_to
from sim.games.streetfight.book import skill_names, title
from sim.games.streetfight.characters import Profile
from sim.games.streetfight.terms import AUTOMATICS, LONG_GUNS, Mechanic
from sim.settings import read_names

MECHANICS = {hyphened(mechanic): mechanic for mechanic in Mechanic}


def read_forbidden(given: object) -> Forbidden:
    known = {name: name for name in MECHANICS}
    known |= {name: title(skill) for name, skill in skill_names().items()}
    found = (known[names.find(name, known, "mechanic or skill")] for name in read_names(given))
    return Forbidden(dict.fromkeys(found))


def mechanics_in(forbidden: Collection[str]) -> int:
    return bits(*(MECHANICS[name] for name in forbidden if name in MECHANICS))


def without_skills(profile: Profile, forbidden: Collection[str]) -> Profile:
    kept = tuple(each for each in profile.skills if title(each[0]) not in forbidden)
    return dataclasses.replace(profile, skills=kept)


def has_two_pistols(profile: Profile) -> bool:
    """And the hands to fire both."""
    pistols = sum(not holds(LONG_GUNS, firearm.gun) for firearm in profile.guns)
    return pistols == 2 and not profile.shield


def restrictable(gang: Gang) -> list[tuple[str, str]]:
    profiles: list[Profile] = [line.profile for line in gang.lines]
    guns = [firearm.gun for profile in profiles for firearm in profile.guns]
    open_to_it = {
        "two-pistols": any(map(has_two_pistols, profiles)),
        "blazing-away": any(holds(AUTOMATICS, gun) for gun in guns),
    }
    skills = dict.fromkeys(title(skill) for profile in profiles for skill, _ in profile.skills)
    mechanics = [(name, "mechanic") for name in MECHANICS if open_to_it.get(name, True)]
    return [*mechanics, *((name, "trait") for name in skills)]
