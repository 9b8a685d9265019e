"""One entry of a gang file: a sample profile by name, or a character built from his parts."""

import dataclasses
import functools
from collections.abc import Iterable
from typing import Any

from pydantic import Field

from sim import names
from sim.documents import Schema, validate
from sim.errors import InputError
from sim.games.protocol import Line
from sim.games.streetfight.book import table, title
from sim.games.streetfight.characters import Profile
from sim.games.streetfight.costs import cost_of
from sim.games.streetfight.roster.spelling import RANKS, find, read_arms, read_skills
from sim.games.streetfight.settings import defaults
from sim.settings import Settings


class _Entry(Schema):
    profile: str | None = None
    name: str | None = Field(None, min_length=1, max_length=100)
    count: int = Field(1, ge=1, le=1000)  # a collection may be larger than a gang
    rank: str | None = Field(None, alias="class")
    weapons: list[str] | None = None
    skills: list[str] | None = None
    woman: bool = False


def line_of(name: str, count: int, profile: Profile, settings: Settings) -> Line:
    return Line(name, count, cost_of(profile, settings), title(profile.rank), str(profile), profile)


def read_line(written: object) -> Line:
    entry = validate(_Entry, written)
    if entry.name is not None and not entry.name.strip():
        raise InputError(f"name = {entry.name!r}: it should not be blank")
    if entry.profile is None:
        if entry.rank is None:
            raise InputError("give either a sample `profile`, or a `class` with weapons and skills")
        profile = built(entry.rank, entry.weapons, entry.skills or ())
        name = title(profile.rank)
    elif (entry.rank, entry.weapons, entry.skills) != (None, None, None):
        raise InputError(
            "a sample profile cannot be given its own class, weapons or skills. "
            "Leave out `profile`, and give all three instead."
        )
    else:
        name = names.find(entry.profile, table("profiles"), "profile")
        profile = sample_profile(name)
    profile = dataclasses.replace(profile, woman=entry.woman)
    return line_of(entry.name or name, entry.count, profile, defaults())


def built(rank: str, weapons: Iterable[str] | None, skills: Iterable[str]) -> Profile:
    """With no list of weapons he has a pistol."""
    parts, problems = list[Any](), list[str]()
    for read in (
        lambda: find(rank, RANKS, "class"),
        lambda: read_arms(["Pistol"] if weapons is None else weapons),
        lambda: read_skills(skills),
    ):
        try:
            parts.append(read())
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    found, arms, (ratings, fast) = parts
    return Profile(found, arms.guns, arms.weapon, arms.shield, ratings, lightning_fast=fast)


@functools.cache
def sample_profile(name: str) -> Profile:
    entry = table("profiles")[name]
    return built(entry["class"], entry.get("weapons"), entry.get("skills", ()))
