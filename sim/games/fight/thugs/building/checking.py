"""The validator: whether a gang's Thug groups may play, and what is odd about them."""

from collections.abc import Iterator
from dataclasses import replace

from sim.errors import InputError
from sim.games.fight.building.faults import Fault, within
from sim.games.fight.building.prices import ALLOW_ILLEGAL
from sim.games.fight.thugs.building.prices import bill_of, cost_of, line_of
from sim.games.fight.thugs.building.reading import samples
from sim.games.fight.thugs.building.thug import THUG, Thug
from sim.games.fight.thugs.building.traits import entries
from sim.games.fight.thugs.terms import MAX_GROUPS, MAX_MEMBERS
from sim.games.protocol import Gang, Line
from sim.settings import Settings

MOST_VILLAINS = 2  # the book's twins


def check(gang: Gang, settings: Settings) -> Gang:
    """With its Thugs priced under `settings`."""
    if fighters := [line.name for line in gang.lines if line.type != THUG]:
        raise InputError(f"a side is Fighters or Thugs, and this one has Thugs and {fighters[0]}")
    if len(gang.lines) > MAX_GROUPS:
        raise InputError(f"it has {len(gang.lines)} Thug groups, and may have {MAX_GROUPS} at most")
    if gang.allies:
        checked = Gang.alliance(_check_each(gang, settings))
    else:
        checked = _check_groups(gang, settings)
    if len(gang.lines) <= (at_once := settings["thugs.at_once"]):
        return checked
    waiting = f"of its {len(gang.lines)} Thug groups {at_once} fight at once, and the rest wait"
    return replace(checked, warnings=(*checked.warnings, waiting))


def _check_each(side: Gang, settings: Settings) -> list[Gang]:
    gangs, problems = [], list[str]()
    for ally in side.allies:
        try:
            gangs.append(_check_groups(ally, settings))
        except InputError as error:
            problems += error.at(ally.name).problems
    if problems:
        raise InputError(*problems)
    return gangs


def _check_groups(gang: Gang, settings: Settings) -> Gang:
    places = dict(gang.places())
    faults = [x for place, line in places.items() for x in within(place, faults_of(line, settings))]
    unplayable = [fault.why for fault in faults if fault.unplayable]
    illegal = [fault.why for fault in faults if not fault.unplayable]
    if unplayable or (illegal and not settings[ALLOW_ILLEGAL]):
        hint = [] if unplayable else [f"To play it anyway, set {ALLOW_ILLEGAL}=true."]
        raise InputError(*(fault.why for fault in faults), *hint)
    warnings = [f"illegal, but allowed: {why}" for why in illegal]
    warnings += [f"{place}: {odd}" for place, x in places.items() for odd in _oddities(x, settings)]
    lines = (replace(x, points=line_of(x.profile, 1, settings).points) for x in gang.lines)
    return replace(gang, lines=tuple(lines), warnings=tuple(warnings))


def faults_of(line: Line, settings: Settings) -> Iterator[Fault]:
    thug: Thug = line.profile
    if line.count > MAX_MEMBERS:
        told = f"a Thug group has {MAX_MEMBERS} members at most, and this has {line.count}"
        yield Fault(f"{told}. Give each group a line of its own.", unplayable=True)
    if (cost := cost_of(thug, settings)) > (most := settings["thugs.most_points"]):
        bill = ", ".join(f"{name} {each}" for name, each in bill_of(thug, settings).items() if each)
        yield Fault(f"he costs {cost} Thug Points, and the most is {most}: {bill}")
    if thug.defense > (most := settings["thugs.most_defense"]) and not _is_as_printed(thug):
        yield Fault(f"his Defense is {thug.defense}, and the most is {most}")
    for name in thug.traits:
        entry = entries()[name]
        yield from (
            Fault(f"{name} requires {x}", True) for x in entry.needs if x not in thug.traits
        )
        barred = (x for x in entry.bars if x in thug.traits)
        yield from (Fault(f"{name} cannot be combined with {x}", True) for x in barred)


def _is_as_printed(thug: Thug) -> bool:
    """Four of the book's own have too much Defense."""
    return bool(thug.sample) and thug.defense <= samples()[thug.sample].defense


def _oddities(line: Line, settings: Settings) -> Iterator[str]:
    thug: Thug = line.profile
    if thug.defense > (most := settings["thugs.most_defense"]) and _is_as_printed(thug):
        yield f"Defense {thug.defense} is above the limit of {most}, as it is in the book's sample"
    printed = samples()[thug.sample].traits if thug.sample else ()
    if idle := [x for x in thug.traits if entries()[x].no_effect and x not in printed]:
        yield f"no effect on a fight: {', '.join(idle)}"
    if "Competent Villain" in thug.traits and line.count > MOST_VILLAINS:
        yield f"Competent Villain is meant for a group of one or two, and this has {line.count}"
    if (cost := cost_of(thug, settings)) < 1:
        yield f"he costs {cost} Thug Points, and is counted as 1"
