"""The rapid fire deck: one of ours from `data/decks/`, or a designer's own file."""

import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field

from sim import names
from sim.documents import Schema, read_toml, validate
from sim.errors import InputError
from sim.games.data_files import files_in
from sim.games.streetfight.book import DATA
from sim.games.streetfight.terms import Gun, Rapid

_GAME, _MOST_CARDS = "streetfight", 1000


class _Counts(Schema):
    miss: int = Field(0, ge=0, le=_MOST_CARDS)
    out_of_ammo: int = Field(0, ge=0, le=_MOST_CARDS)
    jam: int = Field(0, ge=0, le=_MOST_CARDS)
    multiple_hit: int = Field(0, ge=0, le=_MOST_CARDS)
    sustained_fire: int = Field(0, ge=0, le=_MOST_CARDS)
    special: int = Field(0, ge=0, le=_MOST_CARDS)


class _DeckFile(Schema):
    game: str = _GAME
    automatic_pistol: dict[str, Any]
    machine_pistol: dict[str, Any]
    automatic_rifle: dict[str, Any]
    machine_gun: dict[str, Any]


@dataclass(frozen=True)
class Deck:
    name: str
    cards: tuple[tuple[int, ...], ...]  # by Gun and by Rapid: how many show that result

    def __str__(self) -> str:
        return self.name


def read_deck(path: Path) -> Deck:
    try:
        written = validate(_DeckFile, read_toml(path)).model_dump()
        if names.key(game := written.pop("game")) != _GAME:
            raise InputError(f"it is a deck for {game!r}, not for {_GAME!r}")
        columns = {name: _column(name, counts) for name, counts in written.items()}
        sizes = {name: sum(column) for name, column in columns.items()}
        if len(set(sizes.values())) > 1:
            told = ", ".join(f"{size} for {name}" for name, size in sizes.items())
            raise InputError(f"each weapon has a result on every card, but there are {told}")
    except InputError as error:
        raise error.at(str(path)) from None
    nothing = (0,) * len(Rapid)
    return Deck(path.stem, tuple(columns.get(gun.name.lower(), nothing) for gun in Gun))


def _column(name: str, written: object) -> tuple[int, ...]:
    try:
        counts = validate(_Counts, written)
    except InputError as error:
        raise error.at(name) from None
    if not counts.miss + counts.out_of_ammo + counts.jam:
        raise InputError(f"{name}: no card ends a burst. Give it a miss, a jam or an out_of_ammo.")
    return tuple(getattr(counts, result.name.lower()) for result in Rapid)


@functools.cache
def stock_decks() -> dict[str, Deck]:
    return {name: read_deck(path) for name, path in files_in(DATA / "decks").items()}
