"""A character as an entry of a gang file."""

from collections.abc import Iterable, Sequence

from sim.engine.codes import Codes
from sim.games.factions.armory import armor_names
from sim.games.factions.book import title
from sim.games.factions.characters import Carried, Profile
from sim.games.factions.terms import Attribute, Skill, Talent
from sim.games.protocol import Line

_ORDINARY = Profile()


def entry_of(line: Line) -> dict[str, object]:
    """Always by his parts, so that the file outlives a change to the sample profiles."""
    profile: Profile = line.profile
    initiative = {"initiative": profile.initiative} if profile.initiative else {}
    entry = {
        "name": line.name,
        "count": line.count if line.count > 1 else None,
        "weapons": [_weapon(carried) for carried in profile.weapons],
        "armor": [armor_names()[row] for row in profile.armor],
        "attributes": _unusual(Attribute, profile.attributes, _ORDINARY.attributes),
        "talents": _unusual(Talent, profile.talents, _ORDINARY.talents),
        "skills": _unusual(Skill, profile.dots, _ORDINARY.dots),
        "advantages": _unusual(Skill, profile.bonuses, _ORDINARY.bonuses) | initiative,
        "medical_cache": profile.medical_cache,
        "weak_heart": profile.weak_heart,
        "damp_cloth": profile.damp_cloth,
        "points": line.points,
    }
    return {key: value for key, value in entry.items() if value}


def _unusual(codes: Iterable[Codes], scores: Sequence[int], usual: Sequence[int]) -> dict[str, int]:
    return {code.name.lower(): scores[code] for code in codes if scores[code] != usual[code]}


def _weapon(carried: Carried) -> object:
    extras = {
        "count": carried.number if carried.number > 1 else None,
        "ammunition": carried.ammunition and title(carried.ammunition),
        "accessories": carried.accessories,
        "sharpness": carried.sharpness and title(carried.sharpness),
        "balance": carried.balance,
        "strength": carried.strength,
        "specialization": carried.specialization,
    }
    given = {key: value for key, value in extras.items() if value}
    return {"name": carried.row.name, **given} if given else carried.row.name
