"""Policies: the numbers that steer a game's AI, as files, settings and objects."""

import functools
import numbers
import operator
import os
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from sim import names
from sim.decoding import missing_file
from sim.documents import as_path, read_toml, toml_value, write_text
from sim.errors import InputError
from sim.games.data_files import files_in
from sim.settings import Setting, Settings, in_words, is_a_path

Number = bool | int | float
_TEXT_KEYS = ("name", "about", "based_on")
_LONGEST_NAME = 100
_FEW = 3  # so many changes are short enough to spell out


@dataclass(frozen=True)
class Weight:
    """One number of a policy. Its type is that of its value in the game's default policy."""

    about: str
    limits: tuple[float, float] | None = None  # None for true or false
    step: float = 0.0  # a change that should matter a little; 0 if self-play is not to tune it
    plots_only: bool = False  # it has no effect on a plain match

    @property
    def allowed(self) -> str:
        return f"{self.limits[0]} to {self.limits[1]}" if self.limits else "true or false"


@dataclass(frozen=True)
class Policy:
    name: str
    about: str
    weights: Mapping[str, Number] = field(repr=False)  # every one of the game's
    known: Mapping[str, Weight] = field(default_factory=dict, repr=False, compare=False)
    origin: str = field(default="", repr=False, compare=False)  # its file, and any later changes

    def __str__(self) -> str:
        return f"{self.name} ({self.origin})" if self.origin else self.name

    def with_weights(self, changes: Mapping[str, Number]) -> "Policy":
        """A copy, which is checked when a study is given it."""
        told = [f"{name} = {value}" for name, value in changes.items()]
        told = told if len(told) <= _FEW else [f"{len(told)} weights changed"]
        origin = ", ".join(filter(None, [self.origin, *told]))
        return replace(self, weights={**self.weights, **changes}, origin=origin)

    def as_toml(self) -> str:
        """A policy file with every weight, each under a comment that explains it."""
        groups: dict[str, list[str]] = {"": []}
        for name, value in self.weights.items():
            group, _, key = name.rpartition(".")
            lines = groups.setdefault(group, ["", f"[{group}]"])
            if weight := self.known.get(name):
                told = f"{weight.about} ({weight.allowed})"
                lines += [
                    "",
                    *(f"# {line}" for line in textwrap.wrap(told, 98, break_on_hyphens=False)),
                ]
            lines.append(f"{key} = {str(value).lower()}")
        head = [f"name = {toml_value(self.name)}", f"about = {toml_value(self.about)}"]
        return "\n".join([*head, *(line for lines in groups.values() for line in lines)]) + "\n"

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> Path:
        """Write a policy file. One that is there already is replaced only with `overwrite`."""
        target = policy_path(path)
        write_text(target, self.as_toml(), overwrite)
        return target


PolicySource = str | os.PathLike[str] | Policy


def policy_path(path: object) -> Path:
    target = as_path("a policy's file", path)
    if target.suffix.lower() != ".toml":
        raise InputError(f"{target}: the name of a policy file must end in .toml")
    return target


class PolicyBook:
    """A game's weights and its stock policies, which are the files in `folder`."""

    def __init__(self, weights: Mapping[str, Weight], folder: Path, default: str) -> None:
        self.weights, self.default = weights, default
        self._files = files_in(folder)
        self._usual = dict(_entries(read_toml(self._files[default])))
        self._spellings = {names.key(name): name for name in (*_TEXT_KEYS, *weights)}
        self._stock: dict[str, Policy] = {}

    @property
    def stock(self) -> dict[str, Policy]:
        return {name: self._stock_policy(name) for name in self._files}

    def load(self, source: object, folder: Path = Path()) -> Policy:
        """A stock name, a file that is looked for from `folder`, or a Policy, checked."""
        if isinstance(source, Policy):
            return self._checked(source)
        if not isinstance(source, str | os.PathLike):
            raise InputError(f"a policy is a stock name, a .toml file or a Policy, not {source!r}")
        path = folder / os.path.expanduser(source)
        if is_a_path(source):
            if not os.path.exists(path):
                raise InputError(f"{path}: {missing_file(path)}")
            return replace(self._read(policy_path(path)), origin=str(path))
        if names.lookup(str(source), self._files) is None and os.path.exists(f"{path}.toml"):
            raise InputError(f"{path}: {missing_file(path)}")
        return self._stock_policy(names.find(source, self._files, "policy"))

    def settings(self) -> dict[str, Setting]:
        """`policy` and `weights.<name>`, for both sides and for each."""
        known, usual = {}, self.load(self.default).weights
        for prefix in ("", "a.", "b."):
            whose = f"gang {prefix[0]}, in place of `policy`" if prefix else "both sides"
            known[f"{prefix}policy"] = Setting(
                self.default,
                f"The AI of {whose}. `{prefix}weights.<name>` sets one of `sim list weights`.",
                choices=tuple(self._files),
                read_own=self.load,
                inherit=operator.itemgetter("policy"),
            )
            for name, weight in self.weights.items():
                inherit = functools.partial(self._weight_of, prefix[:1] or "ab", name)
                known[f"{prefix}weights.{name}"] = Setting(
                    usual[name], weight.about, weight.limits, listed=False, inherit=inherit
                )
        return known

    def _weight_of(self, sides: str, name: str, settings: Settings) -> object:
        each = dict.fromkeys(self.of_side(settings, side).weights[name] for side in sides)
        return next(iter(each)) if len(each) == 1 else " and ".join(map(in_words, each))

    def of_side(self, settings: Settings, side: str) -> Policy:
        """Single weights go on top of the side's policy, and its own on top of the shared ones."""
        chosen = settings.given.get(f"{side}.policy", settings["policy"])
        policy = chosen if isinstance(chosen, Policy) else self.load(chosen)
        return self.adjusted(self.adjusted(policy, settings, ""), settings, f"{side}.")

    def adjusted(self, policy: Policy, settings: Settings, prefix: str = "") -> Policy:
        """With the weights that the settings `<prefix>weights.<name>` give."""
        start = f"{prefix}weights."
        given = [name for name in settings.given if name.startswith(start)]
        changes = {name.removeprefix(start): settings[name] for name in given}
        return policy.with_weights(changes) if changes else policy

    def _stock_policy(self, name: str) -> Policy:
        if name not in self._stock:
            self._stock[name] = self._read(self._files[name], name == self.default)
        return self._stock[name]

    def _read(self, path: Path, is_default: bool = False) -> Policy:
        try:
            written = read_toml(path)
            if not written:
                raise InputError("it is empty. `sim policy NAME` prints one to start from.")
            texts, weights = self._sorted(_entries(written))
            base = {} if is_default else self._stock_policy(texts["based_on"]).weights
            weights = {**base, **weights}
            if missing := [name for name in self.weights if name not in weights]:
                raise InputError(f"the default policy lacks {', '.join(missing)}")
        except InputError as error:
            raise error.at(str(path)) from None
        about = texts.get("about", f"Based on {texts['based_on']}.")
        return Policy(texts.get("name", path.stem), about, weights, self.weights)

    def _checked(self, policy: Policy) -> Policy:
        try:
            if not isinstance(policy.weights, Mapping):
                raise InputError(f"its weights must be a dictionary, not {policy.weights!r}")
            # A later spelling of a name is a change to it, as `with_weights` makes them.
            latest = {names.key(str(name)): (name, v) for name, v in _entries(policy.weights)}
            texts = [("name", policy.name), ("about", policy.about)]
            weights = self._sorted([*texts, *latest.values()])[1]
        except InputError as error:
            raise error.at(f"policy {policy.name!r}") from None
        usual = self._stock_policy(self.default).weights
        return replace(policy, weights={**usual, **weights}, known=self.weights)

    def _sorted(
        self, entries: Iterable[tuple[str, object]]
    ) -> tuple[dict[str, str], dict[str, Number]]:
        """The texts and the weights, or every problem with them."""
        texts, weights = {"based_on": self.default}, dict[str, Number]()
        seen, problems = set[str](), list[str]()
        for spelled, value in entries:
            name = self._spellings.get(names.key(spelled))
            try:
                if name is None:
                    self._refuse(spelled, value)
                elif name in seen:
                    raise InputError(f"the key {name!r} is given twice")
                elif name in _TEXT_KEYS:
                    texts[name] = self._text(name, value)
                else:
                    weights[name] = self._number(name, value)
            except InputError as error:
                problems += error.problems
            seen.add(name or spelled)
        if problems:
            raise InputError(*problems)
        return texts, weights

    def _refuse(self, key: str, value: object) -> None:
        group = f"{names.key(key)}."
        if isinstance(value, Mapping) and any(name.startswith(group) for name in self._spellings):
            return  # a heading whose weights have all been deleted
        hint = names.suggestion(key, self._spellings.values())
        if stray := self._spellings.get(names.key(key.rpartition(".")[2])):
            moved = f"Put {stray!r} above the first [heading]."
            hint = moved if stray in _TEXT_KEYS or repr(stray) in hint else f"{hint} Or: {moved}"
        raise InputError(f"unknown key {key!r}. {hint}")

    def _text(self, key: str, value: object) -> str:
        if not isinstance(value, str):
            raise InputError(f"{key} = {value!r}: it should be text in quotes")
        if key == "name" and not 0 < len(value.strip()) <= _LONGEST_NAME:
            raise InputError(f"name = {value!r}: it should have 1 to {_LONGEST_NAME} letters")
        return names.find(value, self._files, "based_on") if key == "based_on" else value

    def _number(self, name: str, value: object) -> Number:
        value = value.item() if isinstance(value, np.generic) else value
        weight, place = self.weights[name], f"{name} = {value!r}"
        if weight.limits is None:
            if not isinstance(value, bool):
                raise InputError(f"{place}: it should be true or false, with no quotes")
            return value
        if isinstance(value, bool) or not isinstance(value, numbers.Real) or value != value:
            raise InputError(f"{place}: it should be a number, with no quotes or unit")
        if value < weight.limits[0] or not value <= weight.limits[1]:
            raise InputError(f"{place}: it is outside the range {weight.allowed}")
        number = float(value)
        if not isinstance(self._usual.get(name), int):
            return number
        if not number.is_integer():
            raise InputError(f"{place}: it should be a whole number")
        return int(number)


def _entries(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    """By dotted name. An empty table is kept, so that a misspelt one is noticed."""
    for name, value in table.items():
        if isinstance(value, Mapping) and value:
            yield from _entries(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value
