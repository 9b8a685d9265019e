"""What a setting such as `a.models.killer.add` may change in a line."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from sim.errors import InputError
from sim.games.protocol import Line
from sim.games.streetfight.book import Profile, table, title
from sim.games.streetfight.roster.reading import built, line_of, sample_profile
from sim.games.streetfight.roster.spelling import read_skills
from sim.games.streetfight.settings import defaults
from sim.games.streetfight.terms import Rank
from sim.settings import Setting, read_names


def edits() -> dict[str, Setting]:
    return {
        "profile": Setting("", "A sample profile in his place.", choices=tuple(table("profiles"))),
        "class": Setting("", "His class.", choices=tuple(map(title, Rank))),
        "weapons": Setting((), "All his weapons.", read=read_names),
        "skills": Setting((), "All his skills.", read=read_names),
        "add": Setting((), "Skills that he gains. One that he has is doubled.", read=read_names),
        "drop": Setting((), "Skills that he loses.", read=read_names),
    }


def edit_line(line: Line, changes: Mapping[str, Any]) -> Line:
    name = changes.get("profile", line.name)
    old: Profile = sample_profile(name) if "profile" in changes else line.profile
    skills = dict(read_skills(changes.get("skills", old.skill_names))[0])
    for skill, _ in read_skills(changes.get("drop", ()))[0]:
        if skills.pop(skill, None) is None:
            held = ", ".join(map(title, skills)) or "none"
            raise InputError(f"he has no {title(skill)!r} to drop. He has: {held}.")
    kept = dataclasses.replace(old, skills=tuple(skills.items()))
    rank = changes.get("class", title(old.rank))
    new = built(
        rank, changes.get("weapons", old.weapon_names), [*kept.skill_names, *changes.get("add", ())]
    )
    return line_of(name, line.count, dataclasses.replace(new, woman=line.profile.woman), defaults())
