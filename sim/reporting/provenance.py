"""The end of a report: what was played and how. What its studies share is said once."""

import itertools
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

import pandas as pd

import sim
from sim.reporting.blocks import Block, Grid, Heading, Link, Listing, Note
from sim.reporting.contents import Section, Table

APPENDIX = Link("How this was played", "how-this-was-played")
_LIMITS = (
    "Intervals cover the luck of the dice and the tables only. "
    "The players are scripted, so people may get other results."
)

T = TypeVar("T", bound=Hashable)


def holders(each: Iterable[Iterable[T]]) -> dict[T, list[int]]:
    """Every distinct item, with the numbers of the studies that have it."""
    found: dict[T, list[int]] = {}
    for number, items in enumerate(each, 1):
        for item in dict.fromkeys(items):
            found.setdefault(item, []).append(number)
    return found


def appendix(sections: Sequence[Section], command: str) -> Iterator[Block]:
    yield Heading(2, *APPENDIX)
    yield from _gangs(sections)
    yield from _shared("Rulings", ("ruling", "played as"), [x.rulings for x in sections], True)
    yield from _shared("Policies", ("of", "policy"), [x.policies for x in sections])
    yield from _methods(sections)
    yield from _shared("Versions", ("of", "version"), [x.versions for x in sections])
    yield from _commands(sections, command)
    yield Heading(3, "Limits and credits")
    for note in (_LIMITS, *holders(section.notes for section in sections)):
        yield Note(note, "small")
    yield Note(
        f"Made by balance-sim {sim.__version__}, an unofficial project that the game's authors "
        "and publishers have not endorsed.",
        "small",
    )


def _gangs(sections: Sequence[Section]) -> Iterator[Block]:
    if gangs := holders(section.gangs for section in sections):
        yield Heading(3, "Gangs")
    for gang, numbers in gangs.items():
        title, _, lines = gang.partition("\n")
        if len(numbers) < len(sections):
            title += f" ({_studies(numbers)})"
        yield Listing(lines, title) if lines else Note(title)


def _shared(
    title: str, columns: tuple[str, str], each: Sequence[Mapping[str, str]], folded: bool = False
) -> Iterator[Block]:
    found: dict[str, dict[str, list[int]]] = {}
    for (name, value), numbers in holders(values.items() for values in each).items():
        found.setdefault(name, {})[value] = numbers
    if found:
        rows = [(name, *_usual_and_others(values, len(each))) for name, values in found.items()]
        frame = pd.DataFrame(rows, columns=[*columns, "but"])
        shown = frame if any(frame["but"]) else frame.drop(columns="but")
        yield Heading(3, title)
        yield Grid(Table(f"All {len(rows)} of them" if folded else "", shown), folded=folded)


def _usual_and_others(values: Mapping[str, Sequence[int]], studies: int) -> tuple[str, str]:
    usual = max(values, key=lambda value: len(values[value]))
    others = [f"In {_studies(x)}: {value}." for value, x in values.items() if value != usual]
    if sum(map(len, values.values())) < studies:  # as in a report on several games
        usual += f" (in {_studies(values[usual])})"
    return usual, " ".join(others)


def _methods(sections: Sequence[Section]) -> Iterator[Block]:
    yield Heading(3, "Seeds and settings")
    for number, section in enumerate(sections, 1):
        told = [f"{name}: {value}" for name, value in section.method.items()]
        label = f"{number}. {section.title}" if len(sections) > 1 else ""
        label += "" if not label or label[-1] in ".?!" else "."
        yield Note("; ".join([*told, "every other setting at its default."]), label=label)


def _commands(sections: Sequence[Section], command: str) -> Iterator[Block]:
    own = [
        f"# Study {number}\n{each.command}" if len(sections) > 1 else each.command
        for number, each in enumerate(sections, 1)
        if each.command
    ]
    if command or own:
        yield Heading(3, "To reproduce it")
        yield Listing(command or "\n".join(own))


def _studies(numbers: Sequence[int]) -> str:
    """Such as `studies 1-3, 7`."""
    runs = itertools.groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    ends = ([number for _, number in run] for _, run in runs)
    spans = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in ends)
    return f"{'studies' if numbers[1:] else 'study'} {spans}"
