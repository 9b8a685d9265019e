"""The book's lists, from `data/`: types of model, traits and sample profiles."""

import functools
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sim import names
from sim.cells import times_of
from sim.errors import InputError
from sim.games.data_files import read_table
from sim.games.kungfu.terms import Trait

DATA = Path(__file__).parent / "data"
EXTRA, BRUISER, PROTAGONIST = "Extra", "Bruiser", "Protagonist"
RARE = "Rare"  # limits gang building and nothing else, so the resolver never hears of it
_RATED = re.compile(r"(?:(\d{1,3}) )?(.*?)(?: ?\((\d{1,3})\)| (\d{1,3}))?\.?")


Traits = tuple[tuple[str, int], ...]  # each with its rating, which is nearly always 1


@dataclass(frozen=True)
class OwnTrait:
    """A trait of a designer's own. A cost of None bars it to that type."""

    name: str
    extra: int | None
    protagonist: int | None
    includes: Traits
    q: int
    c: int
    move: int
    bonuses: tuple[int, ...]  # by Bonus


@dataclass(frozen=True)
class Profile:
    """One model. `printed` is the book's cost, for a sample profile."""

    type: str
    q: int
    c: int
    traits: Traits
    printed: int | None = None
    other_form: Traits = ()
    own: tuple[OwnTrait, ...] = ()
    tags: tuple[str, ...] = ()

    @functools.cached_property
    def all_traits(self) -> Mapping[str, int]:
        """The book's traits that it has, whether bought or included in one of the designer's."""
        ratings: dict[str, int] = {}
        for name, rating in (*(t for own in self.own for t in own.includes), *self.traits):
            most = table("traits")[name].get("most", 1)
            ratings[name] = min(ratings.get(name, 0) + rating, most)
        return ratings

    @property
    def final_q(self) -> int:
        return min(max(self.q + sum(own.q for own in self.own), 2), 6)

    @property
    def final_c(self) -> int:
        return max(self.c + sum(own.c for own in self.own), 1)

    def rating(self, trait: str) -> int:
        return self.all_traits.get(trait, 0)

    @property
    def trait_list(self) -> str:
        listed = [*(written(*trait) for trait in self.traits), *(own.name for own in self.own)]
        if self.other_form:
            listed.append(f"other form: {' + '.join(written(*trait) for trait in self.other_form)}")
        return ", ".join(listed)

    def __str__(self) -> str:
        return f"{self.type} Q{self.final_q} C{self.final_c} {self.trait_list}".strip()


def written(name: str, rating: int) -> str:
    if name == RARE:
        return f"{name} ({rating})"
    return name if rating == 1 else f"{rating}x {name}"


@functools.cache
def table(name: str) -> dict[str, Any]:
    return read_table(DATA, name)


@functools.cache
def code_of(trait: str) -> Trait | None:
    return Trait.__members__.get(names.slug(trait).upper())


def traits_open_to(model_type: str) -> list[str]:
    keys = {PROTAGONIST: {"protagonist"}, BRUISER: {"extra", "bruiser_option"}, EXTRA: {"extra"}}
    return [name for name, entry in table("traits").items() if keys[model_type] & {*entry}]


def column_of(model_type: str, trait: str) -> str:
    """Whose cost the type pays. A trait that it may not have is charged from the other column."""
    columns = (PROTAGONIST, EXTRA) if model_type == PROTAGONIST else (EXTRA, PROTAGONIST)
    return next(kind for kind in columns if kind.lower() in table("traits")[trait])


def split_rating(text: str) -> tuple[str, int]:
    times, rest = times_of(text)
    before, name, *after = _RATED.fullmatch(rest).groups()  # type: ignore[union-attr]
    return name, math.prod(int(each) for each in (times, before, *after) if each is not None)


def read_traits(texts: Iterable[str], also_known: Iterable[str] = ()) -> Traits:
    """Traits as users write them: `Pistol`, `3x Grenade`, `Rare (2)`. Repeats add up."""
    ratings: dict[str, int] = {}
    problems: list[str] = []
    known = [*table("traits"), *also_known]
    for text in texts:
        spelled, rating = (text, 1) if names.lookup(text, known) else split_rating(text)
        try:
            name = names.find(spelled, known, "trait")
        except InputError as error:
            problems += error.problems
            continue
        ratings[name] = ratings.get(name, 0) + rating
    for name, rating in ratings.items():
        most = table("traits").get(name, {}).get("most", 1)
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
        read_traits(entry.get("other_form", ())),
        tags=tuple(entry.get("tags", ())),
    )
