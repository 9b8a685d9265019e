"""What a setting such as `a.models.killer.add` may change in a line."""

import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any

from sim.errors import InputError
from sim.games.protocol import Line
from sim.games.streetfight.book import doubled, table, title
from sim.games.streetfight.characters import Profile
from sim.games.streetfight.roster.reading import built, line_of, sample_profile
from sim.games.streetfight.roster.spelling import LIGHTNING_FAST, RANKS, read_skills
from sim.games.streetfight.settings import defaults
from sim.settings import Setting, read_names


def edits() -> dict[str, Setting]:
    return {
        "profile": Setting("", "A sample profile in his place.", choices=tuple(table("profiles"))),
        "class": Setting("", "His class.", choices=tuple(RANKS)),
        "weapons": Setting((), "All his weapons.", read=read_names),
        "skills": Setting((), "All his skills.", read=read_names),
        "add": Setting((), "Skills that he gains. One that he has is doubled.", read=read_names),
        "drop": Setting((), "Skills that he loses, even if doubled.", read=read_names),
    }


def edit_line(line: Line, changes: Mapping[str, Any]) -> Line:
    name = changes.get("profile", line.name)
    old: Profile = sample_profile(name) if "profile" in changes else line.profile
    skills = _spelled(changes.get("skills", old.skill_names))
    held = ", ".join(skills.values()) or "none"
    for dropped in _spelled(changes.get("drop", ())):
        if skills.pop(dropped, None) is None:
            raise InputError(f"he has no {dropped!r} to drop. He has: {held}.")
    new = built(
        changes.get("class", title(old.rank)),
        changes.get("weapons", old.weapon_names),
        [*skills.values(), *changes.get("add", ())],
    )
    return line_of(name, line.count, dataclasses.replace(new, woman=line.profile.woman), defaults())


def _spelled(written: Iterable[str]) -> dict[str, str]:
    """Each skill with its rating, by its bare name."""
    ratings, fast = read_skills(written)
    found = {title(skill): doubled(skill, rating) for skill, rating in ratings}
    return found | ({LIGHTNING_FAST: LIGHTNING_FAST} if fast else {})
