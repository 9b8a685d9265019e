"""TOML and JSON, with errors that name the place, and within limits that keep them quick."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from typing import Any

from sim.errors import InputError

MOST_NESTING = 20
TOO_DEEP = f"it is nested deeper than the limit of {MOST_NESTING} levels"
_LARGEST = 2**64

_STRAIGHT = (
    r'"""(?:\\.|[^\\])*?(?:"""|\Z)|'
    r"'''.*?(?:'''|\Z)|"
    r'"(?:\\[^\n]|[^"\\\n]){0,40000}+"|'
    r"'[^'\n]{0,40000}+'|#[^\n]*"
)
_PROSE = re.compile(_STRAIGHT, re.S)
# What a word processor or a web page does to a file. Text in straight quotes is left alone.
_PASTED = re.compile(
    rf"(?P<kept>{_STRAIGHT})"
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
        text = _PASTED.sub(_as_typed, text)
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


def check_bounds(value: object, depth: int = 0) -> None:
    """Refuses what could not even be shown in a message."""
    if depth > MOST_NESTING:
        raise InputError(TOO_DEEP)
    if isinstance(value, int) and abs(value) > _LARGEST:
        raise InputError("it holds a number of over 19 digits")
    if isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            check_bounds(each, depth + 1)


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
