"""A move in a cell of a table: `Fireball`, `Spindrift (Fireball)` or `Undertow (L2): Hits Low`."""

import re
from typing import Any

from sim.cells import split
from sim.documents import toml_value
from sim.parsing import parse_toml

_LEVEL = r"(?:L|Level ?)(?P<level>\d{1,2})(?P<super>,? Super)?"
_BUILT = re.compile(rf"(?P<name>[^():]+?) ?\({_LEVEL}\)(?::(?P<elements>.*))?", re.I)
_RENAMED = re.compile(r"(?P<name>[^():]+?) ?\((?P<generic>[^():]+)\)")


def read_shorthand(text: str) -> object:
    """An entry of `moves`. One with other keys is written as in a TOML file, in braces."""
    if text.startswith("{"):
        return parse_toml(f"move = {text}")["move"]
    if not (built := _BUILT.fullmatch(text)):
        renamed = _RENAMED.fullmatch(text)
        return renamed.groupdict() if renamed else text
    entry = {"name": built["name"], "level": int(built["level"]), "super": bool(built["super"])}
    entry["elements"] = split(built["elements"] or "")
    return {key: value for key, value in entry.items() if value or key == "level"}


def shorthand(entry: dict[str, Any]) -> str:
    if entry.keys() - {"name", "level", "super", "elements"}:
        return toml_value(entry)
    elements = f": {', '.join(entry['elements'])}" if entry.get("elements") else ""
    return f"{entry['name']} (L{entry['level']}{' Super' * ('super' in entry)}){elements}"
