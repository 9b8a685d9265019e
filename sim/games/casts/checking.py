"""Pricing a gang whose book sets no limits, and gathering what is wrong with its lines."""

import dataclasses
from collections.abc import Callable, Iterable
from typing import Any

from sim.errors import InputError
from sim.games.protocol import Gang
from sim.settings import Settings

Remarks = Callable[[Any, Settings], Iterable[str]]  # on a profile


def check_cast(
    gang: Gang,
    settings: Settings,
    most: int,
    cost_of: Callable[[Any, Settings], int],
    faults: Remarks,
    oddities: Remarks,
) -> Gang:
    """Its `faults` are refused, and its `oddities` become warnings."""
    too_many = f"it has {gang.size} characters, and the simulator holds {most} on a side"
    if gang.allies:
        if gang.size > most:
            raise InputError(too_many)
        allies = [check_cast(x, settings, most, cost_of, faults, oddities) for x in gang.allies]
        return Gang.alliance(allies)
    lines = (dataclasses.replace(x, points=cost_of(x.profile, settings)) for x in gang.lines)
    gang = dataclasses.replace(gang, lines=tuple(lines))
    problems, warnings = list[str](), list[str]()
    for place, line in gang.places():
        problems += [f"{place}: {told}" for told in faults(line.profile, settings)]
        warnings += [f"{place}: {told}" for told in oddities(line.profile, settings)]
    if gang.size > most:
        problems.insert(0, too_many)
    if problems:
        raise InputError(*problems)
    return dataclasses.replace(gang, warnings=tuple(warnings))
