"""Kung Fu behind the Workshop protocol, and its gangs as the text of gang files."""

import dataclasses
import tomllib
from collections.abc import Iterator

import numpy as np
import pandas as pd

from sim.documents import toml_lines
from sim.games.kungfu import roster
from sim.games.kungfu.book import RARE, Profile, Traits, sample_profile, table
from sim.games.kungfu.building.builder import KungFuBuilder
from sim.games.protocol import Gang, Line
from sim.games.workshop import Builder, Limits
from sim.settings import Settings


@dataclasses.dataclass(frozen=True)
class KungFuWorkshop:
    game: str
    margin_columns = ("destroyed_by_a", "destroyed_by_b")

    def margin(self, matches: pd.DataFrame, points: np.ndarray) -> np.ndarray:
        """In shares of each gang, or one that left points unspent would seem to lose less."""
        done, taken = (matches[column].to_numpy(float) for column in self.margin_columns)
        return np.asarray(np.clip(done / points[:, 1] - taken / points[:, 0], -1, 1))

    def builder(self, settings: Settings, limits: Limits) -> Builder:
        return KungFuBuilder(self.game, settings, limits)

    def write(self, gang: Gang) -> str:
        parts = [toml_lines({"game": gang.game, "name": gang.name})]
        parts += [f"[[models]]\n{toml_lines(dict(_entry(line)))}" for line in gang.lines]
        return "\n".join(parts)

    def read(self, text: str) -> Gang:
        written = tomllib.loads(text)
        lines = (
            # The stated cost is left out of the model, or other prices would bring warnings.
            dataclasses.replace(
                roster.read_line(entry | {"points": None}, {}), points=entry["points"]
            )
            for entry in written["models"]
        )
        return Gang(written["game"], written["name"], tuple(lines))


def _entry(line: Line) -> Iterator[tuple[str, object]]:
    model: Profile = line.profile
    key, source = ("type", model.type) if model.printed is None else ("profile", _source(line))
    usual: Profile = roster.read_line({key: source}, {}).profile
    if line.name != source:
        yield "name", line.name
    yield key, source
    if model.c != usual.c:
        yield "c", model.c
    for form in ("traits", "other_form"):
        if getattr(model, form) != getattr(usual, form):
            yield form, _spelled(getattr(model, form))
    if model.tags != usual.tags:
        yield "tags", model.tags
    if line.count > 1:
        yield "count", line.count
    yield "points", line.points


def _source(line: Line) -> str:
    """The book's name for a profile, which the user may have renamed or given other tags."""
    alike = [
        name
        for name in table("profiles")
        if dataclasses.replace(sample_profile(name), tags=line.profile.tags) == line.profile
    ]
    return line.name if line.name in alike else str(alike[0])


def _spelled(traits: Traits) -> list[str]:
    return [
        f"{name} ({rating})" if name == RARE else name if rating == 1 else f"{rating}x {name}"
        for name, rating in traits
    ]
