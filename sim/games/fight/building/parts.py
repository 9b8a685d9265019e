"""An entry of the book as somebody has taken it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from sim.games.fight.book import Entry, Option, Terms, entries

PERFECT_HIT = "Perfect Hit"


class Part(NamedTuple):
    name: str
    times: int = 1
    options: tuple[str, ...] = ()  # one for each of the entry's choices
    perfect_hit: bool = False

    @property
    def entry(self) -> Entry:
        return entries()[self.name]

    @property
    def chosen(self) -> list[Option]:
        return [choice[name] for choice, name in zip(self.entry.choices, self.options, strict=True)]

    @property
    def terms(self) -> list[Terms]:
        return [self.entry, *self.chosen]

    @property
    def sets(self) -> list[str]:
        return [keyword for terms in self.terms for keyword in terms.sets]

    def __str__(self) -> str:
        """As a file spells it. The default of a second choice goes without saying."""
        told = [
            option
            for number, option in enumerate(self.options)
            if option != next(iter(self.entry.choices[number]))
            or (number == 0 and (self.entry.choose or option in ("Initiative", "Control")))
        ]
        told += [PERFECT_HIT] * self.perfect_hit
        times = f"{self.times}x " if self.times > 1 else ""
        return f"{times}{self.name}" + (f" ({', '.join(told)})" if told else "")


Parts = tuple[Part, ...]


def plain(name: str, times: int = 1) -> Part:
    """With the default of each choice."""
    return Part(name, times, tuple(next(iter(choice)) for choice in entries()[name].choices))


def gathered(parts: Iterable[Part], less: Iterable[Part] = ()) -> Parts:
    """In the book's order, with repeats added up."""
    times = Counter[Part]()
    for part in parts:
        times[part._replace(times=1)] += part.times
    for part in less:
        times[part._replace(times=1)] -= part.times
    kept = (part._replace(times=count) for part, count in times.items() if count > 0)
    return tuple(sorted(kept, key=lambda part: (part.entry.place, part)))


def times_of(parts: Iterable[Part], name: str) -> int:
    return sum(part.times for part in parts if part.name == name)


def listed(parts: Iterable[object]) -> str:
    return ", ".join(map(str, parts))


def in_halves(number: float) -> str:
    """As the book writes a cost."""
    whole, rest = divmod(abs(number), 1)
    if rest != 0.5:
        return f"{number + 0:g}"
    return f"{'-' * (number < 0)}{int(whole) or ''}½"
