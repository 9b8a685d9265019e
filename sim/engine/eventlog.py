"""What happened in a match, as numbers. Each game gives the fields their meaning.

Beside its events the log has the changes to whatever state the game watches, so that a replay can
draw the table without knowing a rule.
"""

from typing import Annotated

from sim.engine.jit import rare_rule
from sim.engine.records import Array, Record

CAPACITY = 1 << 16
SUBJECTS = 64  # of each aspect that is watched
_WATCHED = 32 * SUBJECTS


class LoggedEvent(Record):
    kind: int
    who: int
    whom: int
    what: int
    amount: int
    x: float
    y: float


class Sighting(Record):
    """One aspect of one subject, such as the place of a model, as `events` events had left it."""

    events: int
    aspect: int
    subject: int
    amount: int
    x: float
    y: float


class EventLog(Record):
    on: bool
    watching: bool  # the state as well, which only a replay needs
    length: int  # counts on past the capacity, so that a reader can tell that events were lost
    changed: int  # and so does this
    entries: Annotated[Array[LoggedEvent], CAPACITY]
    changes: Annotated[Array[Sighting], CAPACITY]
    latest: Annotated[Array[Sighting], _WATCHED]


@rare_rule
def append(
    log: EventLog, kind: int, who: int, whom: int, what: int, amount: int, x: float, y: float
) -> None:
    if log.length < CAPACITY:
        entry = log.entries[log.length]
        entry.kind, entry.who, entry.whom = kind, who, whom
        entry.what, entry.amount, entry.x, entry.y = what, amount, x, y
    log.length += 1


@rare_rule
def forget(log: EventLog) -> None:
    """Before a match's first event. Whatever is watched starts from zero."""
    log.changed = 0
    for i in range(_WATCHED):
        seen = log.latest[i]
        seen.amount, seen.x, seen.y = 0, 0.0, 0.0


@rare_rule
def watch_at(log: EventLog, aspect: int, subject: int, amount: int, x: float, y: float) -> None:
    """Record a number and a place, unless they are as they were last seen."""
    seen = log.latest[aspect * SUBJECTS + subject]
    if seen.amount != amount or seen.x != x or seen.y != y:
        seen.events, seen.aspect, seen.subject = log.length, aspect, subject
        seen.amount, seen.x, seen.y = amount, x, y
        if log.changed < CAPACITY:
            log.changes[log.changed] = seen
        log.changed += 1


@rare_rule
def watch(log: EventLog, aspect: int, subject: int, amount: int) -> None:
    watch_at(log, aspect, subject, amount, 0.0, 0.0)
