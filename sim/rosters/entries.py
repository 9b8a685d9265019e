"""Telling which model a written line is: a ready-made profile, or one built from its parts."""

import dataclasses
import unicodedata
from collections.abc import Callable

from sim import names
from sim.cells import NONE
from sim.errors import InputError
from sim.games.protocol import Line
from sim.games.scribe import Entry
from sim.rosters.drafts import LONGEST_NAME, Per, Written
from sim.rosters.words import Words
from sim.text import tidy

_MOST_COUNT = 30  # no side of any game holds more, so a greater number is of points
_NAMING = {"name", "profile", "count"}


def checked_name(written: str) -> str:
    """Control codes could rewrite a terminal, and half a character cannot be saved."""
    name, told = tidy(written), f"name = {written[:LONGEST_NAME]!r}: it should"
    if written and not name:
        raise InputError(f"{told} not be blank")
    if len(name) > LONGEST_NAME:
        raise InputError(f"{told} have at most {LONGEST_NAME} characters")
    for letter in name:
        if unicodedata.category(letter) in ("Cc", "Cs") or letter in "\u202d\u202e":
            raise InputError(f"{told} not hold the control code {letter!r}")
    return name


class EntryReader:
    """Reads one line. `section` is the type that a heading above it names."""

    def __init__(
        self,
        written: Written,
        section: str | None,
        known: Words,
        read_line: Callable[[object], Line],
    ) -> None:
        self._written, self._section, self._read_line = written, section, read_line
        self._known, self._scribe, self._entry = known, known.scribe, dict(written.entry)
        self.remarks: list[str] = []

    def line(self) -> Line:
        entry, written = self._entry, self._written
        if isinstance(entry.get("name"), str):
            entry["name"] = checked_name(entry["name"])
        spelled = entry.get("profile", entry.get("name") if written.casual else None)
        plural = self._known.is_plural(spelled)
        line = self._identified()
        if written.bare:
            line = self._with_bare_number(line, plural)
        if plural and "count" not in entry:
            raise InputError(
                f"{spelled!r} is plural, but has no count. Write it as in '3x {spelled}'."
            )
        return dataclasses.replace(line, place=written.place)

    @property
    def _is_described(self) -> bool:
        return bool(self._entry.keys() - _NAMING)

    def _identified(self) -> Line:
        entry, casual = self._entry, self._written.casual
        if isinstance(given := entry.get("profile"), str) and names.key(given) == NONE:
            del entry["profile"]
            return self._built(entry)
        if casual:
            self._sort_names()
        spelled, stated = entry.get("profile", entry.get("name")), "profile" in entry
        if (profile := self._known.profile(spelled)) is None:
            if isinstance(spelled, str) and not stated:
                self._mind_slips(spelled)
            return self._built(entry)
        ready = {k: v for k, v in entry.items() if stated or k != "name"} | {"profile": profile}
        if self._scribe.parts_of:
            return self._as_printed(ready, self._scribe.parts_of(profile))
        if not stated and not casual and self._is_described:
            return self._built(entry)
        line = self._built(ready)
        if not stated and line.profile != self._read_line({"profile": profile}).profile:
            self.remarks.append(
                f"it starts from the profile {profile}, whose name it has. "
                "To start from nothing, give it another name, or `none` as its profile."
            )
        return line

    def _sort_names(self) -> None:
        """A table's Model and Type may each hold a profile, a type or a name of the user's own."""
        entry, known, type_key = self._entry, self._known, self._scribe.type_key
        kind = entry.get(type_key)
        if known.profile(kind) and not known.type(kind) and "profile" not in entry:
            entry["profile"] = entry.pop(type_key)
        key = "profile" if "profile" in entry else "name"
        kind = known.type(entry.get(key))
        if kind and (self._is_described or not known.profile(entry[key])):
            if known.type(entry.setdefault(type_key, kind)) == kind:
                del entry[key]
        elif key == "profile" and not known.profile(entry[key]) and self._is_described:
            own = str(entry.pop(key))
            entry["name"] = checked_name(f"{entry['name']} ({own})" if "name" in entry else own)

    def _mind_slips(self, name: str) -> None:
        """A misspelt profile, or a stray line, must not pass for a model with nothing."""
        entry, profiles, close = self._entry, self._scribe.profiles, self._known.slip(name)
        if not self._written.casual:
            if self._scribe.parts_of and name and not self._is_described:
                names.find(name, profiles, "profile")
        elif self._is_described:
            listing = any(isinstance(value, list) for value in entry.values())
            if close and not (listing and self._scribe.parts_of):
                self.remarks.append(f"it is read as a model of your own. Did you mean {close!r}?")
        elif self._section and "count" in entry and not close:
            self.remarks.append(f"it is no profile, so it is read as a plain {self._section}")
        else:
            raise InputError(
                f"unknown profile {name!r}. {names.suggestion(name, profiles)} "
                "A model of your own needs its parts, and a comment begins with //."
            )

    def _typed(self, entry: Entry) -> Entry:
        entry = self._scribe.adapt(entry)
        if self._scribe.type_key in entry or "profile" in entry:
            return entry
        kind = self._scribe.type_for(entry) or self._section
        return entry | {self._scribe.type_key: kind} if kind else entry

    def _built(self, entry: Entry) -> Line:
        return self._read_line(self._typed(entry))

    def _as_printed(self, ready: Entry, parts: Entry) -> Line:
        """Where profiles cannot be changed, the parts written beside one must be its own."""
        entry, scribe, casual = self._entry, self._scribe, self._written.casual
        line = self._read_line({key: value for key, value in ready.items() if key not in parts})
        if not (given := [value for key, value in entry.items() if key in parts]):
            return line
        own = {key: value for key, value in entry.items() if key != "profile"}
        meant = casual or "profile" in entry  # and not merely of the same name
        listing = any(isinstance(value, list) for value in given) and (casual or not meant)
        left_out = {
            k: v for k, v in parts.items() if meant and not (listing and isinstance(v, list))
        }
        described = self._built(left_out | own)
        if scribe.likeness(described) == scribe.likeness(line):
            return line
        if not meant:
            return described
        if not casual:
            return self._read_line(ready)  # which the game refuses in its own words
        differs = f"the profile {ready['profile']} is {line.description}"
        if not listing or scribe.type_key not in self._typed(own):
            raise InputError(
                f"{differs}, and this line says otherwise. To build a model of your own, give its "
                f"{scribe.type_key} and all that it has, and not only what it adds."
            )
        self.remarks.append(f"it is built as it is written, though {differs}")
        return self._built({"name": ready["profile"]} | own)

    def _with_bare_number(self, line: Line, plural: bool) -> Line:
        """As in `Beat Cop (6)` and `Detective - 82`."""
        number, *others = self._written.bare
        if others:
            raise InputError(
                f"it is not clear what the numbers {number} and {others[0]} are. Label them, as "
                "in '6x' and '24 points', or put a row of headings above the table."
            )
        if "count" in self._entry or number > _MOST_COUNT:
            self._written.prices.append((number, Per.EITHER))
            return line
        no_price = 2 * number < line.points or (plural and number != line.points)
        if number and (self._written.prices or no_price):
            self._entry["count"] = number
            return dataclasses.replace(line, count=number)
        raise InputError(
            f"{number} could be its count or its points. Write '{number}x' or '{number} points'."
        )
