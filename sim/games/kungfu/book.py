"""The book's lists, from `data/`: types of model, traits and sample profiles."""

import functools
import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sim import names
from sim.errors import InputError
from sim.games.kungfu.terms import Trait

DATA = Path(__file__).parent / "data"
EXTRA, BRUISER, PROTAGONIST = "Extra", "Bruiser", "Protagonist"
RARE = "Rare"  # limits gang building and nothing else, so the resolver never hears of it
_RATED = re.compile(r"\s*(?:(\d{1,3})\s*x\s+)?(.*?)(?:\s*\((\d{1,3})\))?\s*", re.I | re.S)


@dataclass(frozen=True)
class Profile:
    """One model. `printed` is the book's cost, for a sample profile."""

    type: str
    q: int
    c: int
    traits: tuple[tuple[str, int], ...]  # each with its rating, which is nearly always 1
    printed: int | None = None
    other_form: tuple[str, ...] = ()
    stated: int | None = None  # the cost that the user's file claims

    @property
    def trait_names(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.traits)

    def rating(self, trait: str) -> int:
        return dict(self.traits).get(trait, 0)

    @property
    def trait_list(self) -> str:
        return ", ".join(_written(name, rating) for name, rating in self.traits)

    def __str__(self) -> str:
        return f"{self.type} Q{self.q} C{self.c} {self.trait_list}".strip()


def _written(name: str, rating: int) -> str:
    if name == RARE:
        return f"{name} ({rating})"
    return name if rating == 1 else f"{rating}x {name}"


@functools.cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def code_of(trait: str) -> Trait | None:
    return Trait.__members__.get(names.slug(trait).upper())


def is_implemented(trait: str) -> bool:
    return trait == RARE or code_of(trait) is not None


def read_traits(written: Iterable[str]) -> tuple[tuple[str, int], ...]:
    """Traits as users write them: `Pistol`, `3x Grenade`, `Rare (2)`. Repeats add up."""
    ratings: dict[str, int] = {}
    problems: list[str] = []
    for text in written:
        before, spelled, after = _RATED.fullmatch(text).groups()  # type: ignore[union-attr]
        try:
            name = names.find(spelled, table("traits"), "trait")
        except InputError as error:
            problems += error.problems
            continue
        ratings[name] = ratings.get(name, 0) + int(before or 1) * int(after or 1)
    for name, rating in ratings.items():
        most = table("traits")[name].get("most", 1)
        if not 1 <= rating <= most:
            limit = "only once" if most == 1 else f"1 to {most} times"
            problems.append(f"{name} may be taken {limit}, not {rating} times")
    if problems:
        raise InputError(*problems)
    return tuple(ratings.items())


@functools.cache
def sample_profile(name: str) -> Profile:
    entry = table("profiles")[name]
    usual = table("types")[entry["type"]]
    return Profile(
        entry["type"],
        usual["q"],
        entry.get("c", usual["c"]),
        read_traits(entry["traits"]),
        entry["printed"],
        tuple(entry.get("other_form", ())),
    )
