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
    then: int | None = None  # the kind of the next event


def entries_of(log: Any, count: int, cast: dict[int, Member]) -> list[Entry]:
    rows = log.entries[:count].tolist()
    kinds = [*(row[0] for row in rows), None]
    return [
        Entry(Event(kind), cast[who], what, amount, detail, then)
        for (kind, who, detail, what, amount, _, _), then in zip(rows, kinds[1:], strict=True)
    ]
