"""One dotted namespace of settings, which each game fills with its own."""

import numbers
import os
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sim import names
from sim.errors import MOST_PROBLEMS, TOO_MANY_PROBLEMS, InputError
from sim.parsing import MOST_NESTING, TOO_DEEP

Value = bool | int | float | str | tuple[str, ...]
PATCH = "patch"  # names a file of other settings, in every game
_TRUE, _FALSE = ("true", "yes", "on", "1"), ("false", "no", "off", "0")


@dataclass(frozen=True)
class Setting:
    """Its type is its default's.

    `nothing` is the choice that None and "none" stand for. With `read_file`, the path of a TOML
    file may stand in place of a choice, and the value is then what that function makes of the file.
    `read_own` does the same for a path or an object, and is also given the folder to look from.
    """

    default: Value
    about: str
    limits: tuple[float, float] | None = None
    choices: tuple[str, ...] = ()
    nothing: str = "none"
    read_file: Callable[[Path], object] | None = None
    read: Callable[[object], object] | None = None  # for a value of any other form
    form: str = ""  # what `read` takes, in words
    read_own: Callable[[object, Path], object] | None = None
    listed: bool = True  # false for one of a large family, which has a list of its own
    readings: tuple[Value, ...] = ()  # of a ruling that is a number: what else it might well be
    inherit: Callable[["Settings"], object] | None = None  # if others decide it until it is given

    @property
    def allowed(self) -> str:
        if self.form:
            return self.form
        if self.limits:
            return f"{self.limits[0]} to {self.limits[1]}"
        return ", ".join(self.choices or ("true", "false")) + (
            ", or a .toml file" if self.read_file or self.read_own else ""
        )

    def parse(self, value: object, folder: Path = Path()) -> object:
        """Text is accepted for any type, as it comes from the command line."""
        if self.read:
            return self.read(value)
        if self.read_own:
            stock = isinstance(value, str) and not is_a_path(value)
            return (stock and names.lookup(str(value), self.choices)) or self.read_own(
                value, folder
            )
        if self.read_file and is_a_path(value):
            return self.read_file(folder / os.path.expanduser(str(value)))
        if self.choices:
            return self._choice(value)
        if isinstance(self.default, bool):
            word = str(value).strip().lower()
            if word not in _TRUE + _FALSE:
                raise InputError(f"{value!r} is neither true nor false")
            return word in _TRUE
        return self._number(value)

    def _choice(self, value: object) -> str:
        left_out = value is None or (isinstance(value, str) and names.key(value) == "none")
        return names.find(self.nothing if left_out else value, self.choices, "value")

    def _number(self, value: object) -> int | float:
        whole = isinstance(self.default, int)
        try:
            number = float(value) if isinstance(value, str | numbers.Real) else None
        except (ValueError, OverflowError):
            number = None
        if number is None or isinstance(value, bool) or (whole and not number.is_integer()):
            raise InputError(f"{value!r} is not a {'whole ' if whole else ''}number")
        if self.limits and not self.limits[0] <= number <= self.limits[1]:
            raise InputError(f"{value!r} is outside the range {self.allowed}")
        return int(number) if whole else number


def read_names(value: object) -> tuple[str, ...]:
    """A list of names, or text with commas or plus signs between them, or `none`."""
    if value is None or (isinstance(value, str) and names.key(value) in ("", "none")):
        return ()
    listed = re.split("[,+]", value) if isinstance(value, str) else value
    if not isinstance(listed, list | tuple) or not all(isinstance(name, str) for name in listed):
        raise InputError(f"{value!r} is neither a name nor a list of names")
    return tuple(name.strip() for name in listed)


def in_words(value: object) -> str:
    """A setting's value, as a user would type it."""
    if isinstance(value, bool) or value is None:
        return str(value).lower()
    if isinstance(value, list | tuple):
        return " + ".join(map(str, value)) or "none"
    return f"{value:.12g}" if isinstance(value, float) else str(getattr(value, "name", value))


def is_a_path(value: object) -> bool:
    if isinstance(value, str):
        return Path(value).suffix != "" or len(Path(value).parts) > 1
    return isinstance(value, os.PathLike)


@dataclass(frozen=True)
class Settings:
    """The user's settings, checked, in front of the game's defaults."""

    given: Mapping[str, object]
    known: Mapping[str, Setting]

    def __getitem__(self, name: str) -> Any:
        return self.given.get(name, self.known[name].default)

    def in_force(self, name: str) -> object:
        """What is played, which for one that is not given may follow from the others."""
        inherit = self.known[name].inherit
        return inherit(self) if inherit and name not in self.given else self[name]

    def under(self, other: "Settings") -> "Settings":
        """With the other's in front of these."""
        kept = {k: v for k, v in self.given.items() if names.lookup(k, other.given) is None}
        return Settings({**kept, **other.given}, {**self.known, **other.known})


def resolve(
    known: Mapping[str, Setting], given: Mapping[str, object] | None, folder: Path = Path()
) -> Settings:
    """A file that a setting names is looked for from `folder`."""
    if given is not None and not isinstance(given, Mapping):
        raise InputError(f"settings must be a dictionary of names and values, not {given!r}")
    checked: dict[str, object] = {}
    problems: list[str] = []
    for spelled, value in flatten(given or {}):
        if len(problems) > MOST_PROBLEMS:
            raise InputError(*problems, TOO_MANY_PROBLEMS)
        try:
            name = _name(spelled, known)
            if name in checked:
                raise InputError(f"setting {name!r} is given twice")
            checked[name] = _parse(name, known[name], value, folder)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return Settings(checked, known)


def _name(spelled: str, known: Mapping[str, Setting]) -> str:
    """A name that lacks only its beginning is a better guess than one that merely looks alike."""
    if name := names.lookup(spelled, known):
        return name
    alike = [name for name in known if names.respelled(name) == names.respelled(spelled)]
    if len(alike) == 1 and alike[0].count(".") == spelled.count("."):  # as Armor is Armour
        return alike[0]
    ending = f".{names.key(spelled)}"
    whole = [name for name in known if names.key(name).endswith(ending)]
    hint = f"Did you mean {whole[0]!r}?" if whole else names.suggestion(spelled, [*known, PATCH])
    raise InputError(f"unknown setting {spelled!r}. {hint}")


def _parse(name: str, setting: Setting, value: object, folder: Path) -> object:
    try:
        return setting.parse(value, folder)
    except InputError as error:
        raise error.at(f"setting {name!r}") from None


def flatten(given: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    """TOML reads `rulings.round_limit = 40` as nested tables."""
    if prefix.count(".") > MOST_NESTING:
        raise InputError(f"setting {prefix[:40]!r}...: {TOO_DEEP}")
    for name, value in given.items():
        if isinstance(value, Mapping):
            yield from flatten(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value
