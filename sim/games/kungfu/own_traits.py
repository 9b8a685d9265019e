"""Reading the files in which designers define traits of their own."""

import re
from collections.abc import Sequence
from pathlib import Path

from pydantic import Field

from sim import names
from sim.cells import times_of
from sim.documents import Schema, read_toml, validate
from sim.errors import InputError
from sim.games.kungfu.book import RARE, OwnTrait, read_traits, table
from sim.games.kungfu.terms import Bonus


class _Definition(Schema):
    extra: int | None = Field(None, ge=-200, le=200)
    protagonist: int | None = Field(None, ge=-200, le=200)
    includes: list[str] = Field(default_factory=list)
    q: int = Field(0, ge=-4, le=4)
    c: int = Field(0, ge=-5, le=5)
    move: int = Field(0, ge=-2, le=2)
    attack: int = Field(0, ge=-5, le=5)
    defence: int = Field(0, ge=-5, le=5)
    shooting: int = Field(0, ge=-5, le=5)
    targeted: int = Field(0, ge=-5, le=5)
    morale: int = Field(0, ge=-5, le=5)


def read_trait_files(paths: Sequence[Path]) -> dict[str, OwnTrait]:
    defined: dict[str, OwnTrait] = {}
    problems: list[str] = []
    for path in paths:
        try:
            document = read_toml(path)
        except InputError as error:
            problems += error.at(str(path)).problems
            continue
        for name, written in document.items():
            try:
                defined[name] = _define(name, written, defined)
            except InputError as error:
                problems += error.at(f"{path}: trait {name!r}").problems
    if problems:
        raise InputError(*problems)
    return defined


def _define(name: str, written: object, defined: dict[str, OwnTrait]) -> OwnTrait:
    taken = names.loosely(name, [*table("traits"), *defined])
    if taken or not names.key(name):
        raise InputError(f"the name is taken by {taken!r}" if taken else "the name has no letters")
    if times_of(name)[0] is not None or re.search(r"\(\d+\)\s*$", name):
        raise InputError("a name cannot begin like `2x` or end like `(2)`, which mark a rating")
    entry = validate(_Definition, written)
    if entry.extra is None and entry.protagonist is None:
        raise InputError("give it a cost, as `extra`, `protagonist` or both")
    includes = read_traits(entry.includes)
    if RARE in dict(includes):
        raise InputError(f"{RARE} belongs on a model, not in a trait")
    bonuses = tuple(getattr(entry, bonus.name.lower()) for bonus in Bonus)
    return OwnTrait(
        name, entry.extra, entry.protagonist, includes, entry.q, entry.c, entry.move, bonuses
    )
