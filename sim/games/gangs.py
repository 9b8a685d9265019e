"""A gang, as the shared layers see it."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from sim import names
from sim.text import padded, width


class _Compared:
    def as_input(self) -> dict[str, object]:
        """For a fingerprint, to which it is nothing where or how it was written."""
        return {each.name: getattr(self, each.name) for each in fields(self) if each.compare}  # type: ignore[arg-type]


@dataclass(frozen=True)
class Line(_Compared):
    """A row of a roster: so many identical models."""

    name: str
    count: int
    points: int  # of each
    type: str
    description: str
    profile: Any  # the game's own account of the model
    place: str = field(default="", compare=False)  # in its file, such as `row 7`


class Claim(NamedTuple):
    """Points that a file states. Each reading lists places of lines, with how many of each."""

    place: str
    points: int
    readings: tuple[tuple[tuple[str, int], ...], ...]
    of_one_line: bool


@dataclass(frozen=True, repr=False)
class Gang(_Compared):
    """A gang as it was understood. `warnings` are oddities that do not stop it from playing.

    Several gangs that play on one side are one Gang too, with all their lines, and with the gangs
    themselves as its `allies`.
    """

    game: str
    name: str
    lines: tuple[Line, ...]
    warnings: tuple[str, ...] = ()
    allies: tuple[Gang, ...] = ()
    # What its file said, from which the warnings are made again whenever it is priced.
    claims: tuple[Claim, ...] = field(default=(), compare=False)
    remarks: tuple[str, ...] = field(default=(), compare=False)
    trait_files: tuple[str, ...] = field(default=(), compare=False)

    @classmethod
    def alliance(cls, gangs: Sequence[Gang]) -> Gang:
        """Gangs of one name are numbered, so that their models can be told apart."""
        gangs = [ally for gang in gangs for ally in gang.gangs]
        labels = names.told_apart((gang.name for gang in gangs), "{} {}")
        gangs = [replace(gang, name=label) for gang, label in zip(gangs, labels, strict=True)]
        lines = tuple(
            replace(line, name=f"{line.name} ({gang.name})")
            for gang in gangs
            for line in gang.lines
        )
        warnings = tuple(f"{gang.name}: {told}" for gang in gangs for told in gang.warnings)
        return cls(gangs[0].game, " + ".join(labels), lines, warnings, tuple(gangs))

    @property
    def gangs(self) -> tuple[Gang, ...]:
        return self.allies or (self,)

    @property
    def points(self) -> int:
        return sum(line.points * line.count for line in self.lines)

    @property
    def size(self) -> int:
        return sum(line.count for line in self.lines)

    def places(self) -> Iterator[tuple[str, Line]]:
        """Each line, after what a message calls it."""
        for number, line in enumerate(self.lines, 1):
            yield f"{line.place or f'model {number}'} ({line.name})", line

    def as_toml(self) -> str:
        from sim.games.writing import as_toml

        return as_toml(self)

    def as_csv(self) -> str:
        from sim.games.writing import as_csv

        return as_csv(self)

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> None:
        """As a .toml or a .csv file."""
        from sim.games.writing import save

        save(self, path, overwrite)

    def __repr__(self) -> str:
        column = max(width(line.name) for line in self.lines)
        rows = [
            f"{line.count:3} x {padded(line.name, column, False)}  {line.points:3} points  "
            f"{line.description}"
            for line in self.lines
        ]
        return "\n".join(
            [f"{self.name}: {self.size} model{'s' * (self.size != 1)}, {self.points} points", *rows]
        )
