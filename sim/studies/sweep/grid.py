"""The settings that a sweep varies, and their values."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from sim import names
from sim.errors import InputError
from sim.games.protocol import Game
from sim.patches import Patch, settings_for
from sim.settings import PATCH, Settings, flatten, in_words
from sim.studies.plan import Plan

MOST_CELLS = 500
_NUMBER = r"\s*([-+]?\d{1,12}(?:\.\d{1,12})?)\s*"
_RANGE = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?")


@dataclass(frozen=True)
class Axis:
    name: str  # as the user spelled it, which is its column's name
    settings: Sequence[Settings]  # what each value sets
    values: Sequence[Any]  # all numbers, all switches or all words

    @property
    def numeric(self) -> bool:
        return len(self.values) > 1 and not isinstance(self.values[0], bool | str)

    @property
    def is_patch(self) -> bool:
        return names.key(self.name) == PATCH


class Cell(NamedTuple):
    values: Mapping[str, Any]  # by axis
    plan: Plan


def words_for(values: Mapping[str, Any]) -> str:
    return ", ".join(f"{name} = {in_words(value)}" for name, value in values.items())


def read_axes(over: object, game: Game, folder: Path) -> list[Axis]:
    written = list(flatten(over)) if isinstance(over, Mapping) else []
    if not written:
        raise InputError(
            f"over must give settings and their values, as in {{'terrain': ['sparse', 'dense']}}, "
            f"not {over!r}"
        )
    if any(names.key(name).startswith(f"{PATCH}.") for name, _ in written):
        raise InputError("over: patch takes a list of patches")
    axes = []
    for name, values in written:
        try:
            axes.append(_axis(name, _listed(values), game, folder))
        except InputError as error:
            raise error.at("over") from None
    swept = [names.key(a.name if a.is_patch else next(iter(a.settings[0].given))) for a in axes]
    if twice := [axis.name for axis, key in zip(axes, swept, strict=True) if swept.count(key) > 1]:
        raise InputError(f"over: {twice[0]!r} is given twice")
    cells = math.prod(len(axis.values) for axis in axes)
    if cells > MOST_CELLS:
        raise InputError(f"over: the grid has {cells:,} cells, and may have {MOST_CELLS} at most")
    return axes


def _listed(values: object) -> list[object]:
    """No more than one too many, since a range may be of any length."""
    if isinstance(values, str):
        values = (value for part in values.split(",") for value in _expanded(part.strip()))
    if not isinstance(values, Iterable) or isinstance(values, set | frozenset):
        raise InputError(f"give a list of values, not {values!r}")
    listed = islice(values, MOST_CELLS + 1)
    return [value.item() if isinstance(value, np.generic) else value for value in listed]


def _expanded(text: str) -> Iterable[str]:
    """`1..8` has both its ends, and `60..120:20` has a step."""
    if not (found := _RANGE.fullmatch(text)):
        return [text]
    first, last, step = (Decimal(number or 1) for number in found.groups())
    if step == 0:
        raise InputError(f"{text}: the step cannot be 0")
    step = abs(step) if first <= last else -abs(step)
    return (str(first + i * step) for i in range(int((last - first) / step) + 1))


def _axis(name: str, written: Sequence[object], game: Game, folder: Path) -> Axis:
    if not 1 <= len(written) <= MOST_CELLS:
        raise InputError(f"{name!r} must have 1 to {MOST_CELLS} values")
    is_patch = names.key(name) == PATCH
    if not is_patch and any(isinstance(value, Mapping) for value in written):
        raise InputError(f"{name!r}: a value cannot be a table of settings, but for `patch`")
    settings = [settings_for(game, {name: value}, folder) for value in written]
    if is_patch:
        return Axis(name, settings, names.told_apart(map(_patch_name, written), "{} ({})"))
    values = [value for each in settings for value in each.given.values()]
    for number, value in enumerate(values):
        if value in values[:number]:
            raise InputError(f"{name!r} has the value {in_words(value)} twice")
    if all(isinstance(value, bool | int | float) for value in values):
        return Axis(name, settings, values)
    return Axis(name, settings, names.told_apart(map(in_words, values), "{} ({})"))


def _patch_name(source: object) -> str:
    if isinstance(source, Mapping):
        return str(source.get("about") or PATCH)
    if isinstance(source, Patch):
        return source.about or PATCH
    return Path(in_words(source)).stem
