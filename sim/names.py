"""Matching names whatever their case, spaces or hyphens."""

import difflib
import functools
import unicodedata
from collections.abc import Iterable

from sim.errors import InputError

_FEW = 8  # so many valid names are short enough to list


@functools.lru_cache(maxsize=4096)
def key(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()  # such as full-width letters
    return "".join(letter for letter in plain if letter.isalnum() or letter == ".")


@functools.lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """The name as part of a setting: `Knock-out Beauty` is `knock_out_beauty`."""
    return "_".join("".join(c if c.isalnum() else " " for c in name.lower()).split())


def told_apart(given: Iterable[str], pattern: str) -> list[str]:
    """The names, each repeat being given a number by `pattern`."""
    distinct: list[str] = []
    for name in given:
        label, copy = name, 1
        while label in distinct:
            copy += 1
            label = pattern.format(name, copy)
        distinct.append(label)
    return distinct


def lookup(name: str, valid: Iterable[str]) -> str | None:
    wanted = key(name)
    return next((option for option in valid if key(option) == wanted), None)


def find(name: object, valid: Iterable[str], what: str) -> str:
    """The valid name that `name` spells, or an InputError that suggests the nearest."""
    options = list(valid)
    found = lookup(name, options) if isinstance(name, str) else None
    if found is None:
        raise InputError(f"unknown {what} {name!r}. {suggestion(str(name), options)}")
    return found


def suggestion(name: str, valid: Iterable[str]) -> str:
    options = {key(option): option for option in valid}
    few = len(options) <= _FEW
    close = difflib.get_close_matches(key(name), options, n=1, cutoff=0.6 if few else 0.0)
    if close:
        return f"Did you mean {options[close[0]]!r}?"
    return f"Choose from: {', '.join(options.values())}."
