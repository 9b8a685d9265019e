"""Changes to a character's scores and dots. They keep to the numbers that prices are fitted on."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from sim.engine.bitsets import members
from sim.games.factions.book import table
from sim.games.factions.characters import Profile
from sim.games.factions.costs import usable_skills_of
from sim.games.factions.terms import ATTRIBUTE_OF, TALENT_OF, Skill, Talent

_ORDINARY = Profile()
_WEIGHTS = {"attributes": "attribute", "talents": "talent", "dots": "weapon_dots"}
_OF_HIS_WEAPON = 0.4  # of the changes, since few of the other Skills matter
_LEAP = 0.25  # of the changes, which go to any number, since Actions come in steps


def trained(profile: Profile, rng: Random) -> Profile:
    """In one Skill that he can use, or in its Talent or its Attribute."""
    usable = list(members(usable_skills_of(profile)))
    skill = profile.weapon_skill if rng.random() < _OF_HIS_WEAPON else rng.choice(usable)
    talent = TALENT_OF[skill]
    field, code = rng.choice(
        [("dots", skill), ("talents", talent), ("attributes", ATTRIBUTE_OF[talent])]
    )
    shares = table("market")["weights"][_WEIGHTS[field]]
    fitted, score = [x for x, share in enumerate(shares) if share], getattr(profile, field)[code]
    near = [x for x in fitted if abs(x - score) == 1]
    return with_score(
        profile, field, code, rng.choice(near if near and rng.random() >= _LEAP else fitted)
    )


def with_score(profile: Profile, field: str, code: int, score: int) -> Profile:
    scores = list(getattr(profile, field))
    scores[code] = score
    return replace(profile, **{field: tuple(scores)})  # type: ignore[arg-type]


def retaught(profile: Profile, old: Skill) -> Profile:
    """He is as good with his new first weapon as he was with his old one."""
    new = profile.weapon_skill
    profile = with_score(profile, "dots", new, max(profile.dots[old], profile.dots[new]))
    return tidied(profile)


def tidied(profile: Profile) -> Profile:
    """Without the scores that he cannot use. They are free, but would clutter the winner."""
    skills = list(members(usable_skills_of(profile)))
    talents = [TALENT_OF[skill] for skill in skills]
    attributes = [ATTRIBUTE_OF[talent] for talent in Talent]
    return replace(
        profile,
        attributes=_kept(profile.attributes, attributes, _ORDINARY.attributes),
        talents=_kept(profile.talents, talents, _ORDINARY.talents),
        dots=_kept(profile.dots, skills, _ORDINARY.dots),
        bonuses=_kept(profile.bonuses, skills, _ORDINARY.bonuses),
    )


def _kept(scores: Sequence[int], used: Sequence[int], usual: Sequence[int]) -> tuple[int, ...]:
    return tuple(score if code in used else usual[code] for code, score in enumerate(scores))
