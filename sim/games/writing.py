"""A gang as the text of a TOML or CSV file, which reads back as the same gang."""

import csv
import dataclasses
import io
import os
import tomllib
from collections.abc import Callable
from pathlib import Path

from sim import names
from sim.cells import NONE, Form, Key, inert, write_cell
from sim.documents import as_path, toml_lines, toml_tables, write_text
from sim.errors import InputError
from sim.games import get_game
from sim.games.protocol import Gang, Line
from sim.games.scribe import NAMING_KEYS, PRICE_KEY, Entry, Scribe


def save(gang: Gang, path: object, overwrite: bool) -> None:
    target = as_path("path", path)
    if target.suffix.lower() == ".toml":
        text = as_toml(gang, target.parent)
    elif target.suffix.lower() == ".csv":
        text = "\ufeff" + as_csv(gang, target.parent)  # or Excel would not take it for UTF-8
    else:
        raise InputError(f"{target}: a gang is written as .toml or .csv")
    write_text(target, text, overwrite)


def as_toml(gang: Gang, folder: Path = Path()) -> str:
    """Its trait files are named as from `folder`."""
    heading, scribe = _heading(gang, folder), get_game(gang.game).scribe()
    tables = (text for line in gang.lines for text in toml_tables("models", _entry(line, scribe)))
    return "\n".join([toml_lines(heading), *tables])


def as_csv(gang: Gang, folder: Path = Path()) -> str:
    """What is said of the whole gang is in columns too, so that any program can read the table."""
    heading, scribe = _heading(gang, folder), get_game(gang.game).scribe()
    entries = [{"profile": NONE, "count": 1} | _entry(line, scribe) for line in gang.lines]
    entries[0] |= {"gang": heading.pop("name"), **heading}
    whole = {"gang": Key(Form.TEXT), "game": Key(Form.TEXT), "trait_files": Key(Form.LIST)}
    keys = {**NAMING_KEYS, **scribe.keys, "points": PRICE_KEY, **whole}
    text = io.StringIO()
    used = [key for key in keys if key == "name" or any(key in entry for entry in entries)]
    writer = csv.DictWriter(text, used, lineterminator="\n")
    writer.writeheader()
    for entry in entries:
        writer.writerow({key: inert(write_cell(value, keys[key])) for key, value in entry.items()})
    return text.getvalue()


def _heading(gang: Gang, folder: Path) -> Entry:
    if gang.allies:
        raise InputError(f"{gang.name} is several gangs, and a file holds one. Save its `allies`.")
    files = [_from(folder, file) for file in gang.trait_files]
    return {"game": gang.game, "name": gang.name} | ({"trait_files": files} if files else {})


def _from(folder: Path, file: str) -> str:
    try:
        return Path(os.path.relpath(file, folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return file


def _entry(line: Line, scribe: Scribe) -> Entry:
    entry = scribe.entry_of(line)
    if "profile" not in entry and names.loosely(line.name, scribe.profiles):
        entry = {"name": line.name, "profile": NONE} | entry  # or its name might stand for one
    return entry | ({"count": line.count} if line.count > 1 else {}) | {"points": line.points}


def gang_in(text: str, read_line: Callable[[Entry], Line]) -> Gang:
    """What `as_toml` was given, at the prices that it had then."""
    written, lines = tomllib.loads(text), []
    for entry in written["models"]:
        own = {k: v for k, v in entry.items() if k != "points" and (k, v) != ("profile", NONE)}
        lines.append(dataclasses.replace(read_line(own), points=entry["points"]))
    return Gang(written["game"], written["name"], tuple(lines))
