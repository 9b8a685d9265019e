"""A gang as any reader first takes it down, before the game has read its models."""

from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from sim.errors import InputError
from sim.games.scribe import Entry
from sim.problems import Problems

MOST_LINES, LONGEST_NAME = 500, 100


class Per(Enum):
    """What a line's stated points are for."""

    MODEL = auto()
    LINE = auto()
    EITHER = auto()


@dataclass
class Written:
    """One line of the roster, or a heading such as `Extras:`, which is told from one later."""

    place: str
    entry: Entry = field(default_factory=dict)  # by the game's own keys
    prices: list[tuple[int, Per]] = field(default_factory=list)
    bare: list[int] = field(default_factory=list)  # numbers that may be its count or its points
    casual: bool = False  # its name may stand for a profile, as in a table or a typed list
    marked: bool = False  # set off as a heading might be
    problems: Problems = field(default_factory=Problems)

    def give(self, key: str, value: object, adding: bool = False) -> None:
        old = self.entry.setdefault(key, value)
        if old is value:
            return
        if adding and isinstance(old, list) and isinstance(value, list):
            self.entry[key] = old + value
        elif isinstance(old, dict) and isinstance(value, dict) and not old.keys() & value.keys():
            self.entry[key] = old | value
        elif old != value:
            self.problems.append(f"its `{key}` is given twice, as {old!r} and as {value!r}")


class Total(NamedTuple):
    place: str
    after: int  # so many of the draft's `models` stand above it
    points: int | None
    size: int | None = None
    partial: bool = False  # called a subtotal
    of_column: bool = False  # it may add up a column of single costs


@dataclass
class Draft:
    name: str | None = None
    game: str | None = None
    trait_files: list[str] = field(default_factory=list)
    models: list[Written] = field(default_factory=list)
    totals: list[Total] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    problems: Problems = field(default_factory=Problems)
    folder: Path = Path()  # that its trait files are looked for from

    def add(self, written: Written) -> Written:
        if len(self.models) == MOST_LINES:
            raise InputError(f"it has more than the limit of {MOST_LINES} lines of models")
        self.models.append(written)
        return written

    def state(self, key: str, value: str, place: str) -> None:
        """Its `name` or its `game`."""
        if (old := getattr(self, key)) not in (None, value):
            told = f"{place}: the gang's {key} is {old!r} above, and {value!r} here"
            self.problems.append(f"{told}. A file holds one gang.")
        else:
            setattr(self, key, value)
