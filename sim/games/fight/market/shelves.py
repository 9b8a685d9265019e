"""What a random Fighter of one Power Level can be given, and why the rest is left out."""

import functools
import itertools
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sim.games.fight import book
from sim.games.fight.book import Entry, entries, table
from sim.games.fight.building.move_reading import read_move
from sim.games.fight.building.parts import Part, Parts, gathered, plain
from sim.games.fight.building.requirements import unmet
from sim.games.fight.elements import Kind

OF_MOVES = (book.ELEMENT, book.LIABILITY)
_DEAREST_OPTION = 2  # Elements. Dearer ones fit too few moves to be priced.
_FAVOUR = 0.6  # further chances for each generic move that has it, so that staples are common


class Kit(NamedTuple):
    """An entry in one of its forms, with what it cannot be without."""

    part: Part
    needs: Parts
    chance: float

    @property
    def parts(self) -> Parts:
        return (self.part, *self.needs)


def why_undrawn(entry: Entry, power_level: int, has_supers: bool) -> str:
    """Empty if it is drawn."""
    if entry.status != book.PLAYED:
        return f"{entry.status}: {entry.refused or entry.no_effect}"
    if entry.kind == book.STYLE_OPTION:
        return "it needs several styles or identities"
    for each in entry.lineage:
        for why, those in table("market")["undrawn"].items():
            if each.name in those:
                return str(why)
    if power_level < entry.power_level:
        return f"it needs Power Level {entry.power_level}"
    of_supers = entry.super or entry.power_level > 1 or entry.name in table("market")["need_supers"]
    return "it needs a Super Move" if of_supers and not has_supers else ""


@functools.cache
def drawn_entries(power_level: int, has_supers: bool) -> tuple[Entry, ...]:
    known = (entry for entry in entries().values() if not entry.stands_for)
    return tuple(entry for entry in known if not why_undrawn(entry, power_level, has_supers))


@functools.cache
def kits_for(power_level: int, has_supers: bool, kind: Kind) -> tuple[Kit, ...]:
    """For a Special or a Super Move. An entry's forms share its chance."""
    staples = Counter(part.name for name in table("moves") for part in read_move(name).parts)
    kits = []
    for entry in drawn_entries(power_level, has_supers):
        if entry.kind in OF_MOVES and (kind, entry.name) != (Kind.SUPER, "Knocks Down"):
            found = [(part, _needs(part, kind)) for part in forms_of_entry(entry, has_supers)]
            whole = [(part, needs) for part, needs in found if needs is not None]
            chance = 1 + _FAVOUR * staples[entry.name]
            kits += [Kit(part, needs, chance / len(whole)) for part, needs in whole]
    return tuple(kits)


def forms_of_entry(entry: Entry, has_supers: bool) -> Iterator[Part]:
    barred = () if has_supers else table("market")["need_supers"]
    for options in itertools.product(*entry.choices):
        part = Part(entry.name, 1, options)
        idle = any(f"{entry.name} ({option})" in barred for option in options)
        if not idle and all(option.cost <= _DEAREST_OPTION for option in part.chosen):
            yield part


def _needs(part: Part, kind: Kind) -> Parts | None:
    """None if no move of that kind was found to hold it."""
    named = gathered(set(_named_by(part, kind)))
    for giver in ((), *((plain(name),) for name in table("market")["givers"])):
        if not unmet(gathered((part, *named, *giver)), kind):
            return (*named, *giver)
    return None


def _named_by(part: Part, kind: Kind) -> Iterator[Part]:
    given = {"Super Move", "Knocks Down"} if kind == Kind.SUPER else set()
    for need in (part.entry.of, *(need for terms in part.terms for need in terms.needs)):
        choices = need.split(" or ")
        if need and given.isdisjoint(choices):
            yield (needed := plain(choices[0]))
            yield from _named_by(needed, kind)
