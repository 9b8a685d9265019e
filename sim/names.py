"""Matching names whatever their case, spaces, hyphens, spelling or number."""

import difflib
import functools
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from sim.errors import InputError

_FEW = 8  # so many valid names are short enough to list
_LONGEST = 200  # of a name that is compared or shown
_SPELLINGS = {"&": "and", "armour": "armor", "defence": "defense", "honour": "honor", "iz": "is"}
_PLURALS = (
    ("man$", "men"),
    ("fe?$", "ves"),
    ("y$", "ies"),
    ("(?<=[sxzho])$", "es"),
    ("(?<!s)$", "s"),
)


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


def loosely(name: str, valid: Iterable[str]) -> str | None:
    """Also in the plural or the singular, with accents, or in British or American spelling."""
    options = tuple(valid)
    return lookup(name, options) or _forms(options).get(respelled(name))


def is_plural(spelled: str, name: str) -> bool:
    return respelled(spelled) in _plurals(name)


def respelled(name: str) -> str:
    """A key that the spellings of a name share."""
    text = unicodedata.normalize("NFKD", name[:_LONGEST]).casefold()
    for spelling, usual in _SPELLINGS.items():
        text = text.replace(spelling, usual)
    return "".join(filter(str.isalnum, text))


def _plurals(name: str) -> Iterator[str]:
    """Any word may be the one that changes, as in `Soldiers with Implants`."""
    words = re.findall(r"[\w&]+", name.lower())
    for at, word in enumerate(words):
        for ending, plural in _PLURALS:
            if word[-1].isalnum() and (changed := re.sub(ending, plural, word, count=1)) != word:
                yield respelled("".join([*words[:at], changed, *words[at + 1 :]]))


@functools.lru_cache(maxsize=64)
def _forms(valid: tuple[str, ...]) -> Mapping[str, str | None]:
    """A form that could be either of two names is neither."""
    forms: dict[str, str | None] = {}
    for name in valid:
        singular = re.sub("(?<=[^s])s$", "", respelled(name))
        for form in {singular, *_plurals(name)}:
            forms[form] = None if form in forms else name
    return forms | {respelled(name): name for name in valid}


def nearest(name: str, valid: Iterable[str], likeness: float) -> str | None:
    options = {key(option): option for option in valid}
    close = difflib.get_close_matches(key(name[:_LONGEST]), options, n=1, cutoff=likeness)
    return options[close[0]] if close else None


def find(name: object, valid: Iterable[str], what: str) -> str:
    """The valid name that `name` spells, or an InputError that suggests the nearest."""
    options = list(valid)
    found = loosely(name, options) if isinstance(name, str) else None
    if found is None:
        shown = name[:_LONGEST] if isinstance(name, str) else name
        raise InputError(f"unknown {what} {shown!r}. {suggestion(str(name), options)}")
    return found


def suggestion(name: str, valid: Iterable[str]) -> str:
    options = list({key(option): option for option in valid}.values())
    if close := nearest(name, options, 0.6 if len(options) <= _FEW else 0.0):
        return f"Did you mean {close!r}?"
    return f"Choose from: {', '.join(options)}."
