"""What to type to play a study again: a command if one can say it, and otherwise Python."""

import inspect
import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from sim.errors import InputError
from sim.games.protocol import Gang
from sim.rosters import is_stock, ready_gang
from sim.settings import flatten, is_a_path
from sim.studies.commands.python import python_call
from sim.studies.commands.shell import UnsayableError, shell_command
from sim.studies.plan import Plan

_NO_MATTER = ("jobs", "folder")
_SETTINGS = ("settings", "over", "across")
# These name files from the study's `folder`. A gang's path already has the folder in it.
_FROM_FOLDER = (*_SETTINGS, "patch", "policy", "trait_files")


def arguments_of(function: Callable[..., object], *args: Any, **options: Any) -> dict[str, Any]:
    """By name. An iterator is made a list, so that it can be both played and written down."""
    given = inspect.signature(function).bind(*args, **options).arguments
    return {name: list(x) if isinstance(x, Iterator) else x for name, x in given.items()}


def command_for(kind: str, given: Mapping[str, Any], plan: Plan) -> str:
    """`given` has the arguments of the study's function. Paths lead from the working directory."""
    arguments, folder = {}, given.get("folder", Path())
    for name, value in given.items():
        if name in _NO_MATTER or value is None or (name == "settings" and not value):
            continue
        if name in _SETTINGS:
            value = dict(flatten(value))
        if name == "over":  # whose values may be one text, with commas
            value = {k: v.split(",") if _lists_files(v, folder) else v for k, v in value.items()}
        is_policy = kind == "policy_match" and name in ("a", "b")
        arguments[name] = _plain(value, folder if name in _FROM_FOLDER or is_policy else None, plan)
    try:
        return shell_command(kind, arguments, plan.game)
    except UnsayableError:
        return python_call(kind, arguments, plan.game)


def _lists_files(value: object, folder: Path) -> bool:
    return isinstance(value, str) and any(_is_file(x.strip(), folder) for x in value.split(","))


def _is_file(text: str, folder: Path) -> bool:
    return is_a_path(text) and os.path.isfile(folder / os.path.expanduser(text))


def _plain(value: Any, folder: Path | None, plan: Plan) -> Any:
    """Lists, dictionaries, numbers and text, wherever they can stand for the value."""
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, os.PathLike):
        return _path((folder or Path()) / os.path.expanduser(value))
    if isinstance(value, str):
        if folder and _is_file(value.strip(), folder):
            return _path(folder / os.path.expanduser(value.strip()))
        return value
    if isinstance(value, Gang):
        return value.name if _is_stock(value, plan) else value
    if isinstance(value, Mapping):
        return {key: _plain(each, folder, plan) for key, each in value.items()}
    if isinstance(value, set | frozenset):
        value = sorted(value, key=repr)
    if isinstance(value, list | tuple | range):
        return [_plain(each, folder, plan) for each in value]
    return value


def _path(path: Path) -> str:
    """From the working directory if it is inside that, since a report may be published."""
    whole = Path(os.path.abspath(path))
    return (whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole).as_posix()


def _is_stock(gang: Gang, plan: Plan) -> bool:
    try:
        return is_stock(gang.name, plan.game) and gang == ready_gang(
            gang.name, plan.game, plan.settings
        )
    except InputError:
        return False
