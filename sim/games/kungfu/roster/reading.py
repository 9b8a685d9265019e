"""One entry of a gang file: a sample profile by name, or a model built from its parts."""

import dataclasses
from collections.abc import Mapping

from pydantic import Field

from sim import names
from sim.documents import Schema
from sim.errors import InputError
from sim.games.kungfu.book import (
    OwnTrait,
    Profile,
    read_traits,
    sample_profile,
    table,
)
from sim.games.kungfu.costs import book_prices, cost_of
from sim.games.kungfu.scenario_terms import Tag
from sim.games.kungfu.terms import MAX_MODELS
from sim.games.protocol import Line
from sim.problems import Problems
from sim.text import listed


class Entry(Schema):
    profile: str | None = None
    name: str | None = Field(None, min_length=1, max_length=100)
    count: int = Field(1, ge=1, le=MAX_MODELS)
    type: str | None = None
    q: int | None = Field(None, ge=2, le=6)
    c: int | None = Field(None, ge=1, le=9)
    traits: list[str] | None = None
    other_form: list[str] | None = None
    tags: list[str] | None = None


def read_line(written: object, own: Mapping[str, OwnTrait]) -> Line:
    problems = Problems()
    entry = problems.salvage(Entry, written)
    tags = None
    with problems.at():
        known = [tag.name.lower() for tag in Tag]
        tags = entry.tags and tuple(names.find(tag, known, "tag") for tag in entry.tags)
    with problems.at():
        name, profile = (
            _built(entry, own) if entry.profile is None else _sample(entry, entry.profile)
        )
    problems.refuse()
    told = str(profile)
    if entry.tags is not None and tuple(tags or ()) != profile.tags:
        profile = dataclasses.replace(profile, tags=tuple(tags or ()))
        told += f" (tags: {', '.join(profile.tags) or 'none'})"
    points = cost_of(profile, book_prices())
    return Line(entry.name or name, entry.count, points, profile.type, told, profile)


def _sample(entry: Entry, spelled: str) -> tuple[str, Profile]:
    parts = [
        part
        for part in ("type", "q", "c", "traits", "other_form")
        if getattr(entry, part) is not None
    ]
    if parts:
        raise InputError(
            f"a book profile cannot be given its own {' or '.join(parts)}. "
            "Leave out `profile`, and give `type` and every trait instead."
        )
    name = names.find(spelled, table("profiles"), "profile")
    return name, sample_profile(name)


def _built(entry: Entry, own: Mapping[str, OwnTrait]) -> tuple[str, Profile]:
    problems = Problems()
    with problems.at():
        if entry.type is None:
            raise InputError(
                "give either a `profile` from the book, or a `type` and its `traits`. "
                f"The types are {listed(list(table('types')))}."
            )
        kind = names.find(entry.type, table("types"), "type")
    with problems.at():
        written = read_traits(entry.traits or [], own)
    with problems.at("other_form"):
        other_form = read_traits(entry.other_form or [])
    problems.refuse()
    usual = table("types")[kind]
    profile = Profile(
        kind,
        entry.q or usual["q"],
        entry.c or usual["c"],
        tuple(trait for trait in written if trait[0] not in own),
        other_form=other_form,
        own=tuple(own[name] for name, _ in written if name in own),
    )
    if other_form and not profile.rating("Shape-shift"):
        raise InputError("only a model with Shape-shift can have an `other_form`")
    return kind, profile
