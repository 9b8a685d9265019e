"""The book's lists, from `data/`: Elements, Liabilities, Qualities, Weaknesses and Quirks."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sim import names
from sim.games.data_files import files_in, read_table
from sim.games.fight.elements import Element, Quality

DATA = Path(__file__).parent / "data"
PLAYED, NO_EFFECT, REFUSED = "played", "no effect", "refused"
ELEMENT, LIABILITY = "Element", "Liability"
QUALITY, TECHNIQUE, WEAKNESS, QUIRK = "Quality", "Technique", "Weakness", "Quirk"
STYLE_OPTION = "Style option"


@dataclass(frozen=True, eq=False)
class Terms:
    """What an entry and its options both have. `data/elements.toml` explains the fields."""

    name: str
    cost: float = 0
    needs: Sequence[str] = ()
    bars: Sequence[str] = ()
    needs_keywords: Sequence[str] = ()
    sets: Sequence[str] = ()
    restricts: bool = False


@dataclass(frozen=True, eq=False)
class Option(Terms):
    amount: int = 0
    range: int | None = None


@dataclass(frozen=True, eq=False)
class Entry(Terms):
    kind: str = ELEMENT
    about: str = ""
    flat: int = 0
    surcharges: Mapping[str, int] = field(default_factory=dict)
    varies: bool = False
    most: int = 1
    most_on_super: int = 0
    no_effect: str = ""
    refused: str = ""
    printed: Sequence[str] = ()
    of: str = ""
    unbarred_by: Sequence[str] = ()
    bars_keywords: Sequence[str] = ()
    despite: Sequence[str] = ()
    waived_by: Sequence[str] = ()
    super: bool = False
    power_level: int = 1
    skill: str = ""
    quality: str = ""
    elsewhere: str = ""
    clears: Sequence[str] = ()
    outcome: bool = False
    aspect: str = ""
    keys: Sequence[str] = ()
    cancels: str = ""
    amount_from: int = 1
    choices: Sequence[Mapping[str, Option]] = ()
    choose: bool = False
    several: bool = False
    others: str = ""
    at_creation: bool = False
    stands_for: Mapping[str, str] = field(default_factory=dict)
    code: str = ""
    place: int = 0  # in the book's order

    @property
    def status(self) -> str:
        return REFUSED if self.refused else NO_EFFECT if self.no_effect else PLAYED

    @functools.cached_property
    def lineage(self) -> tuple["Entry", ...]:
        """Itself, the Element that it modifies, and so on."""
        return (self, *entries()[self.of].lineage) if self.of else (self,)

    @functools.cached_property
    def member(self) -> Element | Quality | None:
        """What the rules know it by."""
        codes = Element if self.kind in (ELEMENT, LIABILITY) else Quality
        return codes.__members__.get(self.code or names.slug(self.name).upper())


@functools.cache
def table(name: str) -> dict[str, Any]:
    return read_table(DATA, name)


@functools.cache
def entries() -> dict[str, Entry]:
    found = {}
    for place, (name, row) in enumerate((table("elements") | table("qualities")).items()):
        choices = [
            {option: Option(option, **terms) for option, terms in choice.items()}
            for choice in row.get("choices", ())
        ]
        kind = LIABILITY if row["cost"] < 0 else ELEMENT
        found[name] = Entry(name, **{"kind": kind, **row, "choices": choices, "place": place})
    return found


@functools.cache
def _named(codes: type[Element | Quality]) -> dict[int, str]:
    return {
        int(entry.member): name
        for name, entry in entries().items()
        if isinstance(entry.member, codes)
    }


def entry_name(element: Element) -> str:
    return _named(Element)[element]


def quality_name(quality: Quality) -> str:
    return _named(Quality)[quality]


@functools.cache
def profiles() -> dict[str, dict[str, Any]]:
    """The entry of each Fighter who is a stock gang by himself."""
    gangs = [table(f"gangs/{name}") for name in files_in(DATA / "gangs")]
    alone = [gang["models"][0] for gang in gangs if len(gang["models"]) == 1]
    return {entry["name"]: entry for entry in alone if "power_level" in entry}
