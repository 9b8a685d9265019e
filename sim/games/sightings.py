"""The state that an event log watched, read back for a replay."""

from collections import defaultdict
from typing import Any, NamedTuple

from sim.engine.eventlog import CAPACITY, SUBJECTS


class Seen(NamedTuple):
    amount: int = 0
    x: float = 0.0
    y: float = 0.0


def known_events(log: Any, boundary: int) -> int:
    """How many can be told. A log that overflowed is cut before an event of the kind `boundary`."""
    if log.length <= CAPACITY and log.changed <= CAPACITY:
        return int(log.length)
    watched = log.changes[CAPACITY - 1].events if log.changed > CAPACITY else CAPACITY
    (cuts,) = (log.entries["kind"][:watched] == boundary).nonzero()
    return int(cuts[-1])


class Sightings:
    """Moves forward only."""

    def __init__(self, log: Any) -> None:
        self._log = log
        self._changes = log.changes[: log.changed].tolist()[::-1]
        self._seen = defaultdict[tuple[int, int], Seen](Seen)

    def advance(self, number: int) -> None:
        """To how things stood as that event was logged."""
        while self._changes and self._changes[-1][0] <= number:
            _, aspect, subject, *seen = self._changes.pop()
            self._seen[aspect, subject] = Seen(*seen)
            self._notice(aspect, subject)

    def skip_to_the_end(self) -> None:
        for at, (*_, amount, x, y) in enumerate(self._log.latest.tolist()):
            self._seen[divmod(at, SUBJECTS)] = Seen(amount, x, y)

    def seen(self, aspect: int, subject: int = 0) -> Seen:
        return self._seen[aspect, subject]

    def amount_at(self, number: int, aspect: int, subject: int = 0) -> int:
        """What it will be as that event is logged."""
        amount = self.seen(aspect, subject).amount
        for events, changed, of, new, *_ in reversed(self._changes):
            if events > number:
                break
            amount = new if (changed, of) == (aspect, subject) else amount
        return amount

    def _notice(self, aspect: int, subject: int) -> None:
        """For a game to mark what must be drawn again."""
