"""What the validator finds."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Fault(NamedTuple):
    why: str
    unplayable: bool = False  # or else it is only illegal, and `allow_illegal` lets it play


def within(place: str, faults: Iterable[Fault]) -> Iterator[Fault]:
    return (fault._replace(why=f"{place}: {fault.why}") for fault in faults)
