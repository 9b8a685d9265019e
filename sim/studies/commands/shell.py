"""A study's arguments as a command line, quoted for a POSIX shell."""

import os
import shlex
from collections.abc import Iterator, Mapping
from typing import Any

from sim.errors import InputError
from sim.games import DEFAULT_GAME
from sim.games.protocol import Game
from sim.patches import settings_for
from sim.rosters import is_stock
from sim.studies import defaults

# In order, each with what must stand in its place if a later one is given.
_POSITIONAL: Mapping[str, Mapping[str, str | None]] = {
    **{kind: dict.fromkeys("ab") for kind in ("match", "campaign", "sweep")},
    **{kind: {"gangs": None} for kind in ("round_robin", "restrict", "sensitivity", "efficiency")},
    "compare": {"patch": None, "gangs": None},
    "optimize": {"field": None},
    "policy_match": {"a": defaults.DEFAULT_POLICY, "b": None},
    "tune": {"policy": None},
}
_FLAGS = {
    "n": "-n",
    "gangs": "--gang",
    "rivals": "--rival",
    "profiles": "--profile",
    "weights": "--weight",
    "trait_files": "--traits",
}
_FIELDS = ("gangs", "field", "start", "rivals")
_SPLIT_AT_COMMAS = ("forbid", "rulings", "weights", "theme", "require", "ban")
_MAY_BE_EMPTY = ("require", "ban", "start", "rivals", "theme", "trait_files")


class UnsayableError(Exception):
    """No command line means quite the same."""


def shell_command(kind: str, arguments: Mapping[str, Any], game: Game) -> str:
    places, words = _POSITIONAL.get(kind, {}), ["sim", kind.replace("_", "-")]
    for name, usual in places.items():
        if (value := arguments.get(name, usual)) is not None:
            words += _words(kind, name, value, game)
    if any(word.startswith("-") for word in words):
        raise UnsayableError
    for name, value in arguments.items():
        if name not in places:
            words += _option(kind, name, value, game)
    return shlex.join(words)


def _option(kind: str, name: str, value: Any, game: Game) -> Iterator[str]:
    if name == "game":
        yield from ["--game", game.name] * (game.name != DEFAULT_GAME)
    elif name == "counter":
        yield from ["--no-counter"] * (not value)
    elif name == "settings":
        for setting, each in value.items():
            yield from ("--set", _assignment(setting, _setting(setting, each, game)))
    elif name in ("over", "across"):
        yield from ["--across", "none"] * (not value)
        for setting, each in value.items():
            whole = name == "over" and isinstance(each, str)
            yield from (f"--{name}", _assignment(setting, each if whole else _values(each)))
    else:
        for word in _words(kind, name, value, game):
            yield from (_FLAGS.get(name, f"--{name}"), word)


def _words(kind: str, name: str, value: Any, game: Game) -> list[str]:
    if name in ("a", "b") and kind != "policy_match":
        return [_side(value, game)]
    if name == "field" and isinstance(value, str) and value == "random":
        return [value]
    if name in ("owned", "patch"):
        return [_text(value)]
    each = value if isinstance(value, list) else [value]
    if not each and name not in _MAY_BE_EMPTY:
        raise UnsayableError
    if name in _FIELDS:
        return [_side(one, game) for one in each]
    if name in _SPLIT_AT_COMMAS and any("," in _text(one) for one in each):
        raise UnsayableError
    return list(map(_text, each))


def _side(value: Any, game: Game) -> str:
    """Only stock names and files are sure to mean the same to the command."""

    def is_named(one: object) -> bool:
        return isinstance(one, str) and (
            is_stock(one.strip(), game) or os.path.isfile(os.path.expanduser(one.strip()))
        )

    members = value if isinstance(value, list) else [value]
    if len(members) == 1 and is_named(members[0]):
        return str(members[0])
    text = "+".join(map(_text, members))
    if not all(map(is_named, text.split("+"))):
        raise UnsayableError
    return text


def _text(value: object) -> str:
    if isinstance(value, bool) or value is None:
        return str(value).lower()
    if not isinstance(value, str | int | float):
        raise UnsayableError
    return str(value)


def _assignment(name: str, text: str) -> str:
    if "=" in name:
        raise UnsayableError
    return f"{name}={text}"


def _values(values: object) -> str:
    each = [_text(one) for one in (values if isinstance(values, list) else [values])]
    if not each or any("," in one or ".." in one for one in each):
        raise UnsayableError
    return ",".join(each)


def _setting(name: str, value: object, game: Game) -> str:
    """Each setting reads a list in its own way, so the text is read back to be sure."""
    if not isinstance(value, list):
        return _text(value)
    text = ",".join(map(_text, value)) or "none"
    try:
        if settings_for(game, {name: text}).given == settings_for(game, {name: value}).given:
            return text
    except InputError:
        pass
    raise UnsayableError
