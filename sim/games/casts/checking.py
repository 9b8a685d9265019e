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
    if gang.size > most:
        raise InputError(f"it has {gang.size} characters, and the simulator holds {most} on a side")
    if gang.allies:
        allies = [check_cast(x, settings, most, cost_of, faults, oddities) for x in gang.allies]
        return Gang.alliance(allies)
    lines = [dataclasses.replace(x, points=cost_of(x.profile, settings)) for x in gang.lines]
    problems, warnings = list[str](), list[str]()
    for number, line in enumerate(lines, 1):
        place, stated = f"model {number} ({line.name})", line.profile.stated
        problems += [f"{place}: {told}" for told in faults(line.profile, settings)]
        warnings += [f"{place}: {told}" for told in oddities(line.profile, settings)]
        if stated not in (None, line.points):
            warnings.append(f"{place}: the file says {stated} points, but he costs {line.points}")
    if problems:
        raise InputError(*problems)
    return dataclasses.replace(gang, lines=tuple(lines), warnings=tuple(warnings))
