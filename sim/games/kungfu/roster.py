"""One entry of a gang file: a sample profile by name, or a model built from its parts."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from pydantic import Field

from sim import names
from sim.documents import Schema, validate
from sim.errors import InputError
from sim.games.kungfu.book import (
    OwnTrait,
    Profile,
    read_traits,
    sample_profile,
    split_rating,
    table,
)
from sim.games.kungfu.costs import book_prices, cost_of
from sim.games.kungfu.scenario_terms import Tag
from sim.games.kungfu.terms import MAX_MODELS
from sim.games.protocol import Line
from sim.settings import Setting, read_names


class Entry(Schema):
    profile: str | None = None
    name: str | None = Field(None, min_length=1, max_length=100)
    count: int = Field(1, ge=1, le=MAX_MODELS)
    type: str | None = None
    q: int | None = Field(None, ge=2, le=6)
    c: int | None = Field(None, ge=1, le=9)
    traits: list[str] | None = None
    other_form: list[str] | None = None
    points: int | None = None
    tags: list[str] | None = None


def read_line(written: object, own: Mapping[str, OwnTrait]) -> Line:
    entry = validate(Entry, written)
    name, profile = _built(entry, own) if entry.profile is None else _sample(entry, entry.profile)
    profile = dataclasses.replace(profile, stated=entry.points)
    if entry.tags is not None:
        known = [tag.name.lower() for tag in Tag]
        tags = tuple(names.find(tag, known, "tag") for tag in entry.tags)
        profile = dataclasses.replace(profile, tags=tags)
    points = cost_of(profile, book_prices())
    told = str(profile)
    if entry.tags is not None:
        told += f" (tags: {', '.join(profile.tags) or 'none'})"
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
    if entry.type is None:
        raise InputError("give either a `profile` from the book, or a `type` and its `traits`")
    kind = names.find(entry.type, table("types"), "type")
    usual = table("types")[kind]
    written = read_traits(entry.traits or [], own)
    profile = Profile(
        kind,
        entry.q or usual["q"],
        entry.c or usual["c"],
        tuple(trait for trait in written if trait[0] not in own),
        other_form=read_traits(entry.other_form or []),
        own=tuple(own[name] for name, _ in written if name in own),
    )
    if entry.other_form is not None and not profile.rating("Shape-shift"):
        raise InputError("only a model with Shape-shift can have an `other_form`")
    return kind, profile


def edits() -> dict[str, Setting]:
    return {
        "profile": Setting("", "A book profile in its place.", choices=tuple(table("profiles"))),
        "type": Setting("", "Its type, with that type's Q and C.", choices=tuple(table("types"))),
        "q": Setting(4, "Its Q.", (2, 6)),
        "c": Setting(2, "Its C.", (1, 9)),
        "traits": Setting((), "All its traits.", read=read_names),
        "add": Setting((), "Traits that it gains.", read=read_names),
        "drop": Setting((), "Traits that it loses.", read=read_names),
    }


def edit_line(line: Line, changes: Mapping[str, Any]) -> Line:
    """A book profile that is changed is priced and checked as a model built from its parts."""
    name = changes.get("profile", line.name)
    old: Profile = sample_profile(name) if "profile" in changes else line.profile
    kind = changes.get("type", old.type)
    usual = {"q": old.q, "c": old.c} if kind == old.type else table("types")[kind]
    own = {trait.name: trait for trait in line.profile.own}
    held = _edited_traits(old, changes, own)
    new = dataclasses.replace(
        old,
        type=kind,
        q=changes.get("q", usual["q"]),
        c=changes.get("c", usual["c"]),
        traits=tuple(trait for trait in held.items() if trait[0] not in own),
        own=tuple(own[trait] for trait in held if trait in own),
        other_form=old.other_form if "Shape-shift" in held else (),
    )
    if new != old:
        new = dataclasses.replace(new, printed=None, stated=None)
    if new == line.profile:
        return line
    return Line(name, line.count, cost_of(new, book_prices()), kind, str(new), new)


def _edited_traits(
    profile: Profile, changes: Mapping[str, Any], own: Mapping[str, OwnTrait]
) -> dict[str, int]:
    """Adding a trait that it has sets its rating."""
    held = dict(profile.traits) | {trait.name: 1 for trait in profile.own}
    if "traits" in changes:
        held = dict(read_traits(changes["traits"], own))
    for spelled in changes.get("drop", ()):
        trait = names.lookup(split_rating(spelled)[0], held)
        if trait is None:
            raise InputError(f"it has no {spelled!r} to drop. It has: {', '.join(held) or 'none'}.")
        del held[trait]
    return held | dict(read_traits(changes.get("add", ()), own))
