"""What happened in a match, as numbers. Each game gives the fields their meaning."""

from typing import Annotated

from sim.engine.jit import rare_rule
from sim.engine.records import Array, Record

CAPACITY = 1 << 16


class LoggedEvent(Record):
    kind: int
    who: int
    whom: int
    what: int
    amount: int
    x: float
    y: float


class EventLog(Record):
    on: bool
    length: int  # counts on past the capacity, so that a reader can tell that events were lost
    entries: Annotated[Array[LoggedEvent], CAPACITY]


@rare_rule
def append(
    log: EventLog, kind: int, who: int, whom: int, what: int, amount: int, x: float, y: float
) -> None:
    if log.length < CAPACITY:
        entry = log.entries[log.length]
        entry.kind, entry.who, entry.whom = kind, who, whom
        entry.what, entry.amount, entry.x, entry.y = what, amount, x, y
    log.length += 1
