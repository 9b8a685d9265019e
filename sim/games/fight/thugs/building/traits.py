"""What a Thug may have ("Thug Qualities"), from `data/thugs/traits.toml`."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from sim import names
from sim.errors import InputError
from sim.games.fight import book
from sim.games.fight.thugs.terms import Trait


@dataclass(frozen=True)
class Entry:
    name: str
    kind: str
    cost: int
    about: str = ""
    needs: Sequence[str] = ()
    bars: Sequence[str] = ()
    no_effect: str = ""
    refused: str = ""

    @property
    def status(self) -> str:
        return book.REFUSED if self.refused else book.NO_EFFECT if self.no_effect else book.PLAYED

    @property
    def code(self) -> Trait:
        """Of one that is played."""
        return Trait[names.slug(self.name).upper()]


@functools.cache
def entries() -> dict[str, Entry]:
    own = {name: Entry(name, **row) for name, row in book.table("thugs/traits").items()}
    standard = {
        name: Entry(name, entry.kind, int(entry.cost), no_effect=entry.no_effect)
        for name, entry in book.entries().items()
        if entry.kind in (book.QUALITY, book.WEAKNESS) and entry.no_effect and name not in own
    }
    return own | standard


@functools.cache
def played() -> dict[str, Entry]:
    return {name: entry for name, entry in entries().items() if entry.status == book.PLAYED}


def entry_called(spelled: str) -> Entry:
    """Raises InputError for one that is unknown or refused."""
    if not names.lookup(spelled, entries()) and (other := names.lookup(spelled, book.entries())):
        raise InputError(f"{other} is not played for Thugs. `sim list thug-traits` has what is.")
    entry = entries()[names.find(spelled, entries(), "Thug Quality or Weakness")]
    if entry.refused:
        raise InputError(f"{entry.name} is not played for Thugs: {entry.refused}")
    return entry
