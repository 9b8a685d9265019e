"""The event log, read. A throw is one entry, with its dice and all that changed them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.telling.cast import NO_ONE, Member
from sim.games.streetfight.terms import Skill

_CHARMS = (Skill.CHARMED, Skill.WHITE_KNIGHT)


class Reroll(NamedTuple):
    owner: Member  # of the skill
    skill: Skill
    old: tuple[int, ...]
    new: tuple[int, ...]


@dataclass
class Entry:
    """`Event` says what the numbers hold."""

    kind: Event | None  # None lies beyond the end
    number: int = 0  # in the log
    me: Member = NO_ONE
    other: Member = NO_ONE
    what: int = 0
    amount: int = 0
    x: float = 0.0
    y: float = 0.0
    first: tuple[int, ...] = ()  # the faces as they were thrown
    faces: tuple[int, ...] = ()  # and as they ended
    rerolls: list[Reroll] = field(default_factory=list)

    def uses(self, *codes: int) -> bool:
        return self.kind == Event.USE and self.what in codes

    def throws(self, *purposes: int) -> bool:
        return self.kind == Event.THROW and self.what in purposes


def entries_of(log: Any, count: int, cast: Mapping[int, Member]) -> list[Entry]:
    rows, entries = log.entries[:count].tolist(), list[Entry]()
    for number, (kind, who, whom, what, amount, x, y) in enumerate(rows):
        me = cast.get(who, NO_ONE)
        if kind == Event.REROLL:
            throw, at = entries[-1], entries[-1].faces.index(whom)
            throw.faces = (*throw.faces[:at], amount, *throw.faces[at + 1 :])
            throw.rerolls.append(Reroll(me, Skill(what), (whom,), (amount,)))
        elif kind != Event.DIE:
            entry = Entry(Event(kind), number, me, cast.get(whom, NO_ONE), what, amount, x, y)
            if kind == Event.THROW:
                dice = rows[number + 1 : number + 1 + amount]
                entry.first = entry.faces = tuple(row[4] for row in dice)
            if _is_thrown_again(entries, entry):
                charm, throw = entries.pop(), entries[-1]
                throw.rerolls.append(Reroll(charm.me, Skill(charm.what), throw.faces, entry.faces))
                throw.faces = entry.faces
            else:
                entries.append(entry)
    return entries


def _is_thrown_again(entries: list[Entry], entry: Entry) -> bool:
    charmed = entry.kind == Event.THROW and len(entries) > 1 and entries[-1].uses(*_CHARMS)
    return charmed and entries[-2].throws(entry.what) and entries[-2].me is entry.me
