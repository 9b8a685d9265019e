"""Pricing a gang, and saying what of it the settings leave idle. The book sets no limits."""

from collections.abc import Iterator

from sim.engine.bitsets import holds
from sim.games.casts.checking import check_cast
from sim.games.protocol import Gang
from sim.games.streetfight.book import about, title
from sim.games.streetfight.characters import Profile
from sim.games.streetfight.costs import cost_of
from sim.games.streetfight.restrictions import has_two_pistols
from sim.games.streetfight.terms import AUTOMATICS, BLADES, MAX_CHARACTERS, Skill, Weapon
from sim.settings import Settings


def check(gang: Gang, settings: Settings) -> Gang:
    return check_cast(gang, settings, MAX_CHARACTERS, cost_of, faults, oddities)


def faults(profile: Profile, settings: Settings) -> Iterator[str]:
    for skill, rating in profile.skills:
        if rating > (most := settings["rules.most_doubling"]):
            yield f"he has {title(skill)} {rating} times, and rules.most_doubling is {most}"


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
            idle[skill] = "two pistols and no shield" if profile.shield else "two pistols"
        elif skill == Skill.KNIFEMAN and not holds(BLADES, profile.weapon):
            idle[skill] = "a blade"
        elif skill == Skill.KNIFEMAN and has_idle_weapon(profile, settings):
            idle[skill] = "a Knife to throw, or the setting hand_to_hand"
        elif skill in (Skill.CRACK_SHOT, Skill.DEADEYE) and not (profile.guns or _throws(profile)):
            idle[skill] = "a gun"
    return idle


def has_idle_weapon(profile: Profile, settings: Settings) -> bool:
    """A weapon for fighting, where there is no fighting and he cannot throw it."""
    useful = settings["hand_to_hand"] or (settings["skills"] and _throws(profile))
    return profile.weapon != Weapon.FIST and not useful


def _throws(profile: Profile) -> bool:
    return profile.weapon == Weapon.KNIFE and Skill.KNIFEMAN in dict(profile.skills)


def oddities(profile: Profile, settings: Settings) -> Iterator[str]:
    for skill, lack in idle_skills(profile, settings).items():
        yield f"{title(skill)} does nothing without {lack}"
    if profile.lightning_fast:
        yield "Lightning Fast does nothing, since the book has no fast draw"
    automatic = [str(each) for each in profile.guns if holds(AUTOMATICS, each.gun)]
    for name in () if settings["automatic_weapons"] else dict.fromkeys(automatic):
        yield f"his {name} cannot blaze away without the setting automatic_weapons"
    if has_idle_weapon(profile, settings):
        yield f"his {title(profile.weapon)} does nothing without the setting hand_to_hand"
    if profile.shield and not settings["hand_to_hand"]:
        yield "his Shield stops nothing without the setting hand_to_hand"
