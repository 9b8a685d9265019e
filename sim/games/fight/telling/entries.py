"""The event log, read."""

from typing import Any, NamedTuple

from sim.games.fight.telling.cast import Member
from sim.games.fight.terms import Event


class Entry(NamedTuple):
    """`Event` says what the numbers hold."""

    kind: Event
    me: Member
    what: int
    amount: int
    detail: int


def entries_of(log: Any, count: int, cast: dict[int, Member]) -> list[Entry]:
    return [
        Entry(Event(kind), cast[who], what, amount, detail)
        for kind, who, detail, what, amount, _, _ in log.entries[:count].tolist()
    ]
