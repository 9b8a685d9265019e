"""The event log, read. A roll is one entry, with its dice and its modifiers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sim.games.factions.log_terms import Event, Fate, Modifier
from sim.games.factions.telling.cast import NO_ONE, Member

PARTS = (Event.MODIFIER, Event.DIE, Event.POOL, Event.DETAIL)  # of other entries
_OF_NO_OTHER = (Event.ROLL, Event.DEFENSE)  # whose `whom` is no character


class Die(NamedTuple):
    face: int
    sides: int
    added: bool  # by an explosion


class Pool(NamedTuple):
    dice: tuple[Die, ...]
    amount: int


@dataclass
class Entry:
    """`Event` says what the numbers hold."""

    kind: Event | None  # None lies beyond the end
    number: int = 0  # in the log
    me: Member = NO_ONE
    other: Member = NO_ONE
    whom: int = 0
    what: int = 0
    amount: int = 0
    x: float = 0.0
    y: float = 0.0
    modifiers: list[tuple[Modifier, int]] = field(default_factory=list)
    pools: list[Pool] = field(default_factory=list)
    loose: tuple[Die, ...] = ()  # dice that are in no pool
    detail: tuple[int, int, int] = (0, 0, 0)  # the what, amount and x of its DETAIL
    botched: bool = False

    def rolls(self, *purposes: int) -> bool:
        return self.kind == Event.ROLL and self.what in purposes

    @property
    def dice(self) -> tuple[Die, ...]:
        return (*(die for pool in self.pools for die in pool.dice), *self.loose)

    @property
    def made(self) -> bool:
        """Of a roll that has a difficulty."""
        return self.amount >= self.x


Teller = Callable[[Entry], None]


def entries_of(log: Any, count: int, cast: Mapping[int, Member]) -> list[Entry]:
    entries, entry = list[Entry](), Entry(None)
    for number, (kind, who, whom, what, amount, x, y) in enumerate(log.entries[:count].tolist()):
        if kind == Event.MODIFIER:
            entry.modifiers.append((Modifier(what), amount))
        elif kind == Event.DIE:
            entry.loose += (Die(amount, what, bool(whom)),)
        elif kind == Event.POOL:
            entry.pools.append(Pool(entry.loose, amount))
            entry.loose = ()
        elif kind == Event.DETAIL:
            entries[-1].detail = (what, amount, int(x))
        elif kind == Event.FATE and what == Fate.BOTCH:
            entries[-1].botched = True
        else:
            other = NO_ONE if kind in _OF_NO_OTHER else cast.get(whom, NO_ONE)
            head = (Event(kind), number, cast.get(who, NO_ONE), other, whom, what, amount, x, y)
            entries.append(Entry(*head, entry.modifiers, entry.pools, entry.loose))
            entry = Entry(None)
    return entries
