"""Settings that edit a gang, such as `a.models.beat_cop.count` and `b.only`."""

import dataclasses
import re
from collections.abc import Mapping
from pathlib import Path

from sim import names
from sim.errors import InputError
from sim.games.protocol import Game, Gang, Line
from sim.settings import Setting, Settings, flatten, read_names, resolve
from sim.text import listed

_EDIT = re.compile(r"\s*([ab])\.(?:only|models?\.(.+)\.([^.]+))\s*", re.I | re.S)
_COUNT = Setting(1, "How many models the line has. 0 removes it.", (0, 1000), listed=False)
_NAMED_AFTER = 2  # so few lines that `only` has kept are no longer that gang
_ALL = "all"  # in place of a line's name
_ONLY = Setting((), "The lines to keep.", read=read_names, listed=False)


def resolve_with_edits(game: Game, given: Mapping[str, object] | None, folder: Path) -> Settings:
    """Edits are named after lines, so each becomes a known setting only when it is given."""
    if not isinstance(given, Mapping):
        return resolve(game.settings(), given, folder)
    known, spelled = dict(game.settings()), dict[str, object]()
    for name, value in flatten(given):
        if edit := _EDIT.fullmatch(name):
            name, setting = _understood(edit, game)
            known[name] = setting
        elif re.match(r"([ab]\.)?models?\.", name, re.I):
            raise InputError(f"setting {name!r}: write a gang edit as in a.models.<line>.count")
        if name in spelled:
            raise InputError(f"setting {name!r} is given twice")
        spelled[name] = value
    return resolve(known, spelled, folder)


def _understood(edit: re.Match[str], game: Game) -> tuple[str, Setting]:
    side, line, part = edit.groups()
    if line is None:
        return f"{side.lower()}.only", _ONLY
    parts = {"count": _COUNT, **game.edits()}
    try:
        part = names.find(part, parts, "edit")
    except InputError as error:
        raise error.at(f"setting {edit.string!r}") from None
    return f"{side.lower()}.models.{names.slug(line) or '_'}.{part}", parts[part]


def edits_in(settings: Settings, sides: str = "ab") -> dict[str, object]:
    return {k: v for k, v in settings.given.items() if _EDIT.fullmatch(k) and k[0] in sides}


def refuse_edits(settings: Settings, sides: str, reason: str) -> None:
    if edits := edits_in(settings, sides):
        raise InputError(*(f"setting {name!r} edits gang {name[0]}, {reason}" for name in edits))


def edited(side: Gang, edits: Mapping[str, object], game: Game) -> Gang:
    """The side with those edits, still to be priced and checked. A line's own beat `all`'s."""
    changes: list[dict[str, object]] = [{} for _ in side.lines]
    kept, of_all = set(range(len(side.lines))), dict[str, object]()
    named_all = any(names.key(line.name) == _ALL for gang in side.gangs for line in gang.lines)
    for name, value in edits.items():
        try:
            if isinstance(value, tuple) and name.count(".") == 1:
                kept = {_line_number(each, side) for each in value}
                continue
            *_, spelled, part = name.split(".")
            everyone = spelled == _ALL and not named_all
            change = of_all if everyone else changes[_line_number(spelled, side)]
            if part in change:
                raise InputError(f"that line's {part} is edited twice")
            change[part] = value
        except InputError as error:
            raise error.at(f"setting {name!r}") from None
    gangs, numbered = [], enumerate(changes)
    for gang in side.gangs:
        lines = []
        for line, (number, change) in zip(gang.lines, numbered, strict=False):
            if number not in kept and change:
                raise InputError(f"{line.name} is edited, but is not among the `only` lines kept")
            if number in kept and (line := _edited_line(line, of_all | change, game)).count:
                lines.append(line)
        if lines and len(lines) <= _NAMED_AFTER and len(kept) < len(side.lines) and not side.allies:
            gang = dataclasses.replace(gang, name=listed([line.name for line in lines]))
        gangs += [_with_lines(gang, tuple(lines))] if lines else []
    if not gangs:
        raise InputError(f"{side.name}: the edits leave it with no models")
    return gangs[0] if len(gangs) == 1 else Gang.alliance(gangs)


def _with_lines(gang: Gang, lines: tuple[Line, ...]) -> Gang:
    """What its file states holds only for the lines that are as they were."""
    kept = {line.place for line in lines if line in gang.lines}
    claims = (x for x in gang.claims if all(at in kept for each in x.readings for at, _ in each))
    return dataclasses.replace(gang, lines=lines, claims=tuple(claims))


def _edited_line(line: Line, change: Mapping[str, object], game: Game) -> Line:
    own = {part: value for part, value in change.items() if part != "count"}
    try:
        line = dataclasses.replace(game.edit(line, own), place=line.place) if own else line
    except InputError as error:
        raise error.at(f"the edit of {line.name}") from None
    count = change.get("count")
    return dataclasses.replace(line, count=count) if isinstance(count, int) else line


def _line_number(spelled: str, side: Gang) -> int:
    """By its name, with or without that of its gang among allies, or else by its place from 1."""
    bare = [line.name for gang in side.gangs for line in gang.lines]
    wanted = names.key(names.slug(spelled))
    found = [
        number
        for number, line in enumerate(side.lines)
        if wanted in (names.key(names.slug(each)) for each in (line.name, bare[number]))
    ]
    if not found:  # a line that is called Grenadiers is the Grenadier's too
        alike = names.loosely(spelled, bare)
        found = [number for number, name in enumerate(bare) if name == alike]
    if len(found) > 1:
        places = " or ".join(str(number + 1) for number in found)
        raise InputError(f"{side.name} has several such lines. Give its place instead: {places}.")
    if found:
        return found[0]
    if wanted.isdecimal() and 1 <= int(wanted) <= len(bare):
        return int(wanted) - 1
    hint = names.suggestion(spelled, (line.name for line in side.lines))
    raise InputError(f"{side.name} has no line {spelled!r}. {hint}")
