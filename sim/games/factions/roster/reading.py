"""One entry of a gang file: a sample profile or an ordinary person, with what it changes."""

import dataclasses
import functools
from collections.abc import Mapping
from typing import Any

from pydantic import Field

from sim import names
from sim.documents import Schema, validate
from sim.errors import InputError
from sim.games.factions.book import table
from sim.games.factions.characters import Profile
from sim.games.factions.costs import cost_of
from sim.games.factions.roster.outfit import read_armor, read_weapons
from sim.games.factions.roster.spelling import INITIATIVE, SUPERNATURAL, find
from sim.games.factions.settings import defaults
from sim.games.factions.terms import MOST_DOTS, MOST_SCORE
from sim.games.protocol import Line
from sim.problems import Problems
from sim.settings import Settings

CHARACTER = "Character"  # the one type of model, and the name of one that has no other
MOST_BONUS, MOST_CACHE = 20, 10
# For each table of scores: the field of a Profile, what its keys name, and their limits.
SCORES = {
    "attributes": ("attributes", "attribute", (1, MOST_SCORE)),
    "talents": ("talents", "talent", (0, MOST_SCORE)),
    "skills": ("dots", "skill", (0, MOST_DOTS)),
    "advantages": ("bonuses", "advantage", (0, MOST_BONUS)),
}
_REFUSED = {
    **dict.fromkeys(("powers", "abilities", "supernatural", "rituals", "spells"), SUPERNATURAL),
    "disadvantages": "Disadvantages are in the core book. Only `weak_heart` is modelled.",
    "traits": "This game has `skills` and `advantages` instead.",
    **dict.fromkeys(
        ("ammunition", "accessories", "specialization", "sharpness", "balance"),
        "It belongs to one weapon, as in weapons = [{ name = 'M-16', specialization = 2 }].",
    ),
}


class _Entry(Schema):
    profile: str | None = None
    name: str | None = Field(None, min_length=1, max_length=100)
    count: int = Field(1, ge=1, le=1000)  # a collection may be larger than a squad
    attributes: dict[str, Any] = Field(default_factory=dict)
    talents: dict[str, Any] = Field(default_factory=dict)
    skills: dict[str, Any] = Field(default_factory=dict)
    advantages: dict[str, Any] = Field(default_factory=dict)
    weapons: list[Any] | None = None
    armor: list[str] | None = None
    medical_cache: int | None = Field(None, ge=0, le=MOST_CACHE)
    weak_heart: bool | None = None
    damp_cloth: bool | None = None


def line_of(name: str, count: int, profile: Profile, settings: Settings) -> Line:
    return Line(name, count, cost_of(profile, settings), CHARACTER, str(profile), profile)


def read_line(written: object) -> Line:
    keys = written if isinstance(written, dict) else {}
    if refused := [f"unknown key {key!r}. {_REFUSED[key]}" for key in keys if key in _REFUSED]:
        raise InputError(*refused)
    entry = validate(_Entry, written)
    if entry.name is not None and not entry.name.strip():
        raise InputError(f"name = {entry.name!r}: it should not be blank")
    name, start = CHARACTER, Profile()
    if entry.profile is not None:
        name = names.find(entry.profile, table("profiles"), "profile")
        start = sample_profile(name)
    return line_of(entry.name or name, entry.count, _built(start, entry), defaults())


@functools.cache
def sample_profile(name: str) -> Profile:
    return _built(Profile(), validate(_Entry, table("profiles")[name]))


def _built(profile: Profile, entry: _Entry) -> Profile:
    """Scores are changed one by one, and a list takes the place of the old one."""
    problems, changes = Problems(), dict[str, Any]()
    for key in SCORES:
        with problems.at(key):
            profile = with_scores(profile, key, getattr(entry, key))
    for key, read in (("weapons", read_weapons), ("armor", read_armor)):
        if (written := getattr(entry, key)) is not None:
            with problems.at():
                changes[key] = read(written)
    problems.refuse()
    changes |= entry.model_dump(
        include={"medical_cache", "weak_heart", "damp_cloth"}, exclude_none=True
    )
    return dataclasses.replace(profile, **changes)


def with_scores(profile: Profile, key: str, written: Mapping[str, object]) -> Profile:
    """`key` is one of SCORES."""
    field, what, (least, most) = SCORES[key]
    given, problems = dict[Any, object](), Problems()
    for name, score in written.items():
        with problems.at():
            code = find(name, what)
            if type(score) is not int or not least <= score <= most:
                limits = f"a whole number from {least} to {most}"
                raise InputError(f"{name} = {score!r}: it should be {limits}")
            if code in given:
                raise InputError(f"{name} is given twice")
            given[code] = score
    problems.refuse()
    scores = tuple(given.get(code, old) for code, old in enumerate(getattr(profile, field)))
    changes: dict[str, Any] = {
        field: scores,
        "initiative": given.get(INITIATIVE, profile.initiative),
    }
    return dataclasses.replace(profile, **changes)
