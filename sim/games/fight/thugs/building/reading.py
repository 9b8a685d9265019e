"""One entry of a gang file: a group of one of the book's Thugs, or of one built from attributes."""

import functools
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import Field

from sim import names
from sim.documents import Schema, read_toml
from sim.errors import InputError
from sim.games.data_files import files_in
from sim.games.fight import book
from sim.games.fight.building.move_reading import Name
from sim.games.fight.thugs.building.prices import line_of
from sim.games.fight.thugs.building.thug import (
    ATTRIBUTES,
    DAMAGE_DICE,
    INITIATIVE_DICE,
    THUG,
    Thug,
    die_name,
)
from sim.games.fight.thugs.building.traits import entries, entry_called
from sim.games.protocol import Line
from sim.problems import Problems

_DICE = {"initiative": INITIATIVE_DICE, "damage": DAMAGE_DICE}
_ONLY_A_THUGS = ("life_save", "threat_level")


def _number(attribute: str) -> Any:
    return Field(0, ge=ATTRIBUTES[attribute][1], le=ATTRIBUTES[attribute][2])


class _ThugEntry(Schema):
    profile: str | None = None
    name: Name = THUG
    count: int = Field(1, ge=1)
    type: str = THUG
    initiative: Any = "d4"
    accuracy: int = _number("accuracy")
    damage: Any = "d4"
    defense: int = _number("defense")
    life_save: int = _number("life_save")
    threat_level: int = _number("threat_level")
    qualities: list[str] = Field(default_factory=list)
    weaknesses: list[str] = Field(default_factory=list)


def stock_gangs() -> dict[str, Path]:
    return files_in(book.DATA / "thugs" / "gangs")


@functools.cache
def _sample_entries() -> dict[str, dict[str, Any]]:
    found = (read_toml(path)["models"][0] for path in stock_gangs().values())
    return {entry["name"]: entry for entry in found}


@functools.cache
def samples() -> dict[str, Thug]:
    """The "Example Thugs"."""
    return {name: read_line({"profile": name}).profile for name in _sample_entries()}


def is_thug(entry: object) -> bool:
    """Whether an entry of `models` is meant for a Thug group, however badly it is written."""
    if not isinstance(entry, Mapping):
        return False
    keys = {names.key(str(key)): value for key, value in entry.items()}
    if "type" in keys:
        return names.key(str(keys["type"])) in ("thug", "thugs")
    is_sample = names.lookup(str(keys.get("profile")), _sample_entries()) is not None
    return is_sample or any(names.key(key) in keys for key in _ONLY_A_THUGS)


def read_line(written: Mapping[str, Any]) -> Line:
    """The keys beside a `profile` replace that Thug's."""
    problems, refused = Problems(), book.table("thugs/book")["refused"]
    options = {key: option for key in written if (option := names.lookup(str(key), refused))}
    problems.extend(f"{option} is not played: {refused[option]}" for option in options.values())
    entry = problems.salvage(_ThugEntry, {k: v for k, v in written.items() if k not in options})
    sample = entry.name if written == _sample_entries().get(entry.name) else ""
    if entry.profile is not None:
        with problems.at():
            sample = names.find(entry.profile, _sample_entries(), "Thug profile")
            given = {key: getattr(entry, key) for key in entry.model_fields_set}
            entry = _ThugEntry(**{**_sample_entries()[sample], "count": 1, **given})
    numbers = {key: getattr(entry, key) for key in ATTRIBUTES}
    for key in _DICE:
        with problems.at():
            numbers[key] = _die_size(key, numbers[key])
    traits = [
        *_traits(entry.qualities, False, problems),
        *_traits(entry.weaknesses, True, problems),
    ]
    problems.refuse()
    thug = Thug(entry.name, **numbers, traits=tuple(sorted(traits)))
    return line_of(replace(thug, sample=sample), entry.count)


def _die_size(attribute: str, written: object) -> int:
    """From `d6` or `1d6`."""
    dice, spelled = _DICE[attribute], str(written).lower().replace(" ", "")
    if (size := dice.get(re.sub("^1d", "d", spelled))) is None:
        known = list(dice)
        told = ", ".join(known) if len(known) < 8 else f"{', '.join(known[:8])} and so on"
        raise InputError(f"{attribute} = {written!r}: it should be a die in quotes, one of {told}")
    return size


def _traits(written: list[str], weaknesses: bool, problems: Problems) -> list[str]:
    found: list[str] = []
    for spelled in written:
        with problems.at():
            several = re.fullmatch(r"\s*\d+\s*x\s+(.+)", spelled, re.I)
            entry = entry_called(several[1] if several else spelled)
            if several or entry.name in found:
                raise InputError(f"only one instance of {entry.name} is played for Thugs")
            if (entry.kind == book.WEAKNESS) != weaknesses:
                key = "qualities" if weaknesses else "weaknesses"
                raise InputError(f"{entry.name} belongs in `{key}`")
            found.append(entry.name)
    return found


def entry_of(line: Line) -> dict[str, Any]:
    """What `read_line` makes that line from."""
    thug: Thug = line.profile
    entry = {"type": THUG, "name": line.name, "count": line.count}
    entry |= {"profile": thug.sample} if thug.sample else {}
    for key in ATTRIBUTES:
        entry[key] = die_name(getattr(thug, key)) if key in _DICE else getattr(thug, key)
    weaknesses = [name for name in thug.traits if entries()[name].kind == book.WEAKNESS]
    qualities = [name for name in thug.traits if name not in weaknesses]
    return entry | {"qualities": qualities, "weaknesses": weaknesses}
