"""What a setting such as `a.models.detective.add` may change in a line."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from sim import names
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
from sim.games.protocol import Line
from sim.settings import Setting, read_names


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
        new = dataclasses.replace(new, printed=None)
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
        trait = names.loosely(split_rating(spelled)[0], held)
        if trait is None:
            raise InputError(f"it has no {spelled!r} to drop. It has: {', '.join(held) or 'none'}.")
        del held[trait]
    return held | dict(read_traits(changes.get("add", ()), own))
