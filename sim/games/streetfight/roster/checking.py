"""Pricing a gang, and saying what of it the settings leave idle. The book sets no limits."""

import dataclasses
from collections.abc import Iterator

from sim.engine.bitsets import holds
from sim.errors import InputError
from sim.games.protocol import Gang
from sim.games.streetfight.book import Profile, about, title
from sim.games.streetfight.costs import cost_of
from sim.games.streetfight.restrictions import has_two_pistols
from sim.games.streetfight.terms import AUTOMATICS, BLADES, MAX_CHARACTERS, Skill, Weapon
from sim.settings import Settings


def check(gang: Gang, settings: Settings) -> Gang:
    if gang.size > MAX_CHARACTERS:
        raise InputError(
            f"it has {gang.size} characters, and the simulator holds {MAX_CHARACTERS} on a side"
        )
    if gang.allies:
        return Gang.alliance([check(ally, settings) for ally in gang.allies])
    problems, warnings = list[str](), list[str]()
    for number, line in enumerate(gang.lines, 1):
        place, most = f"model {number} ({line.name})", settings["rules.most_doubling"]
        problems += [
            f"{place}: he has {title(skill)} {rating} times, and rules.most_doubling is {most}"
            for skill, rating in line.profile.skills
            if rating > most
        ]
        warnings += [f"{place}: {told}" for told in _oddities(line.profile, settings)]
    if problems:
        raise InputError(*problems)
    lines = (dataclasses.replace(x, points=cost_of(x.profile, settings)) for x in gang.lines)
    return dataclasses.replace(gang, lines=tuple(lines), warnings=tuple(warnings))


def switched_off(skill: Skill, settings: Settings) -> str:
    """The optional rule that it lacks, or nothing."""
    needs = about(skill).get("needs", ())
    if not settings["skills"]:
        return "skills"
    return "" if not needs or any(settings[rule] for rule in needs) else " or ".join(needs)


def idle_skills(profile: Profile, settings: Settings) -> dict[Skill, str]:
    """Those of his that can have no effect, each with what it lacks."""
    idle = {}
    for skill, _ in profile.skills:
        if rule := switched_off(skill, settings):
            idle[skill] = f"the setting {rule}"
        elif skill == Skill.AMBIDEXTROUS and not has_two_pistols(profile):
            idle[skill] = "two pistols"
        elif skill == Skill.KNIFEMAN and not holds(BLADES, profile.weapon):
            idle[skill] = "a blade"
    return idle


def _oddities(profile: Profile, settings: Settings) -> Iterator[str]:
    for skill, lack in idle_skills(profile, settings).items():
        yield f"{title(skill)} does nothing without {lack}"
    if profile.lightning_fast:
        yield "Lightning Fast does nothing, since the book has no fast draw"
    automatic = [str(each) for each in profile.guns if holds(AUTOMATICS, each.gun)]
    if automatic and not settings["automatic_weapons"]:
        yield f"his {automatic[0]} cannot blaze away without the setting automatic_weapons"
    if (profile.weapon != Weapon.FIST or profile.shield) and not settings["hand_to_hand"]:
        yield f"his {profile.weapon_names[-1]} does nothing without the setting hand_to_hand"
