"""TOML and JSON, with errors that name the place, and within limits that keep them quick."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from typing import Any

from sim.errors import InputError

MOST_NESTING, MOST_VALUES = 20, 10_000
TOO_DEEP = f"it is nested deeper than the limit of {MOST_NESTING} levels"
_LARGEST = 2**64

_LONGEST_MENDED = 100_000
_LONG_TEXTS = r'"""(?:\\.|[^\\])*?(?:"""|\Z)|' r"'''.*?(?:'''|\Z)|#[^\n]*"
_PROSE = re.compile(rf"""{_LONG_TEXTS}|"(?:\\[^\n]|[^"\\\n])*+"?|'[^'\n]*+'?""", re.S)
# What a word processor or a web page does to a file. Text in straight quotes is left alone.
_PASTED = re.compile(
    rf"""(?P<kept>{_LONG_TEXTS}|"(?:\\[^\n]|[^"\\\n]){{0,1000}}+"|'[^'\n]{{0,1000}}+')"""
    r'|["\u201c-\u201e](?P<double>[^\n]{0,300}?)["\u201c\u201d](?=\s*(?:[,\]}=:#]|$))'
    r"|['\u2018\u2019](?P<single>[^\n]{0,300}?)['\u2018\u2019](?=\s*(?:[,\]}=:#]|$))"
    r"|(?P<fence>^[ \t]*```\w*[ \t]*$)"
    r"|(?P<space>[^\S\n\t ]|[\u200b\ufeff])",
    re.S | re.M,
)
_SLIPS = (
    (r"[\u2018\u2019\u201c\u201d]", "Use straight quotes, not curly ones."),
    (r'"[^"]*\\', "Write a path with / in place of \\."),
    (r"[=:]\s*\[?\s*(?!true\b|false\b|null\b)[A-Za-z]", "Put text in quotes."),
)


def parse_toml(text: str) -> dict[str, Any]:
    found: dict[str, Any] = _parse(text, tomllib.loads, "TOML")
    return found


def parse_json(text: str) -> Any:
    return _parse(text, lambda each: json.loads(each, object_pairs_hook=_once_each), "JSON")


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """The parser would keep only the last of two."""
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise InputError(f"the key {key!r} is given twice")
        table[key] = value
    return table


def _parse(text: str, loads: Callable[[str], Any], language: str) -> Any:
    try:
        return _load(text, loads)
    except InputError:
        raise
    except ValueError:
        text = _PASTED.sub(_as_typed, text) if len(text) <= _LONGEST_MENDED else text
    try:
        return _load(text, loads)
    except InputError:
        raise
    except ValueError as error:
        told = "a number is too long" if "digits" in str(error) else str(error)
        raise InputError(f"is not valid {language}: {told}{_culprit(text, told)}") from None


def _load(text: str, loads: Callable[[str], Any]) -> Any:
    # The parser's time grows as the square of a dotted key's length.
    if re.search(rf"(?:\.[\w \t-]*+){{{MOST_NESTING}}}", _PROSE.sub("x", text)):
        raise InputError(TOO_DEEP)
    try:
        found = loads(text)
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    check_bounds(found)
    return found


def check_bounds(value: object, most: int = MOST_VALUES) -> None:
    """Refuses what would be slow to read, or could not even be shown in a message."""
    level, seen = [value], 0
    for _ in range(MOST_NESTING + 1):
        if any(isinstance(each, int) and abs(each) > _LARGEST for each in level):
            raise InputError("it holds a number of over 19 digits")
        holders = [each for each in level if isinstance(each, Mapping | list | tuple)]
        if (seen := seen + sum(map(len, holders))) > most:
            raise InputError(f"it holds more than the limit of {most:,} values")
        level = [
            x for each in holders for x in (each.values() if isinstance(each, Mapping) else each)
        ]
        if not level:
            return
    raise InputError(TOO_DEEP)


def _as_typed(found: re.Match[str]) -> str:
    if found.lastgroup in ("double", "single"):
        return json.dumps(found[found.lastgroup], ensure_ascii=False)
    return {"fence": "", "space": " "}.get(found.lastgroup or "", found[0])


def _culprit(text: str, message: str) -> str:
    """The line that the parser stopped at, and advice if it shows a common slip."""
    place = re.search(r"line (\d+),? column", message)
    if not place:
        return ""
    line = text.split("\n")[int(place[1]) - 1][:500]
    advice = next((f" {told}" for pattern, told in _SLIPS if re.search(pattern, line)), "")
    shown = "".join(letter if letter.isprintable() else " " for letter in line.strip()[:80])
    return f": `{shown}`.{advice}"
