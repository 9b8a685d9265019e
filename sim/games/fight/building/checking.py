"""The validator: whether a gang's Fighters may play, and what is odd about them."""

import dataclasses
import functools
from collections.abc import Iterator

from sim.errors import InputError
from sim.games.fight.book import profiles
from sim.games.fight.building import budgets
from sim.games.fight.building.energy import out_of_reach
from sim.games.fight.building.faults import Fault, within
from sim.games.fight.building.fighters import FIGHTER, Fighter, SpecialMove
from sim.games.fight.building.limits import fighter_faults
from sim.games.fight.building.links import link_faults
from sim.games.fight.building.move_limits import move_faults
from sim.games.fight.building.parts import listed
from sim.games.fight.building.prices import ALLOW_ILLEGAL, BOOK, Prices, prices_under
from sim.games.fight.building.reading import fighter_from
from sim.games.fight.building.requirements import unmet
from sim.games.fight.building.rows import Row, layout_of
from sim.games.fight.sheets import MAX_TEAM
from sim.games.protocol import Gang, Line
from sim.settings import Settings

_WORTH_SPENDING = (
    budgets.MOVE_POINTS,
    budgets.SLOTS,
    budgets.COMBAT_POINTS,
    budgets.COMBAT_BONUSES,
    budgets.SPIRIT,
)


def check(gang: Gang, settings: Settings) -> Gang:
    """With its Fighters priced under `settings`. Other lines are left as they are."""
    if gang.allies:
        return _check_alliance(gang, settings)
    prices = prices_under(settings)
    lines = tuple(_priced(line, prices) for line in gang.lines)
    gang = dataclasses.replace(gang, lines=lines)
    fighters = {place: line.profile for place, line in gang.places() if line.type == FIGHTER}
    faults = list(_too_large(gang, "gang"))
    faults += [fault for place, one in fighters.items() for fault in within(place, faults_of(one))]
    unplayable = [fault.why for fault in faults if fault.unplayable]
    illegal = [fault.why for fault in faults if not fault.unplayable]
    if illegal and not settings[ALLOW_ILLEGAL]:
        hint = [] if unplayable else [f"To play it anyway, set {ALLOW_ILLEGAL}=true."]
        raise InputError(*unplayable, *illegal, *hint)
    if unplayable:
        raise InputError(*unplayable)
    warnings = [f"illegal, but allowed: {why}" for why in illegal]
    for place, fighter in fighters.items():
        warnings += [f"{place}: {oddity}" for oddity in _oddities(fighter)]
        warnings += [f"{place}: {why}" for why in out_of_reach(fighter, settings)]
    return dataclasses.replace(gang, warnings=tuple(warnings))


def _check_alliance(side: Gang, settings: Settings) -> Gang:
    gangs, problems = [], [fault.why for fault in _too_large(side, "side")]
    for ally in side.allies:
        try:
            gangs.append(check(ally, settings))
        except InputError as error:
            problems += error.at(ally.name).problems
    if problems:
        raise InputError(*problems)
    return Gang.alliance(gangs)


def _too_large(gang: Gang, noun: str) -> Iterator[Fault]:
    size = sum(line.count for line in gang.lines if line.type == FIGHTER)
    if size > MAX_TEAM:
        yield Fault(f"the {noun} has {size} Fighters, and a team has {MAX_TEAM} at most", True)


def _priced(line: Line, prices: Prices) -> Line:
    if line.type != FIGHTER or line.profile.prices == prices:
        return line
    return dataclasses.replace(line, profile=priced(line.profile, prices))


def priced(fighter: Fighter, prices: Prices) -> Fighter:
    identities = tuple(priced(identity, prices) for identity in fighter.identities)
    return dataclasses.replace(fighter, prices=prices, identities=identities)


@functools.cache
def stock_fighters() -> tuple[Fighter, ...]:
    return tuple(fighter_from(entry) for entry in profiles().values())


@functools.lru_cache(maxsize=1024)
def faults_of(fighter: Fighter) -> tuple[Fault, ...]:
    """Under the prices that he carries."""
    faults = list(fighter_faults(fighter))
    try:
        rows = layout_of(fighter, tag=True).rows
    except InputError as error:
        rows = []
        faults += [Fault(why, unplayable=True) for why in error.problems]
    for number, move in enumerate(fighter.moves, 1):
        found = [*move_faults(move, fighter), *_unmet(move, rows), *link_faults(move, fighter)]
        faults += within(f"move {number} ({move.name})", found)
    for number, identity in enumerate(fighter.identities, 1):
        faults += within(f"identity {number} ({identity.name})", faults_of(identity))
    return tuple(dict.fromkeys(faults))


def _unmet(move: SpecialMove, rows: list[Row]) -> Iterator[Fault]:
    """Each is told once, for the first version of the move that has it."""
    versions = [(row.version, row.whole) for row in rows if row.move == move]
    told = set()
    for version, parts in versions or [("", None if move.random else move.parts)]:
        for each in unmet(parts, move.kind) if parts is not None else ():
            if each not in told:
                told.add(each)
                yield Fault(f"{version}: {each.why}" if version else each.why, each.unplayable)


def _oddities(fighter: Fighter) -> Iterator[str]:
    """Those of the stock Fighters are in the lists of profiles and errata instead."""
    if priced(fighter, BOOK) not in stock_fighters() and (idle := without_effect(fighter)):
        yield f"no effect on a duel: {listed(idle)}"
    if fighter not in stock_fighters() and (unspent := unspent_of(fighter)):
        yield f"unspent: {listed(unspent)}"
    for move in fighter.moves:
        reloaded = any(other.has("Reload") and other.pool == move.pool for other in fighter.moves)
        if move.has("Special Move Reload") and not reloaded:
            yield f"no move reloads {move.name}"
        idle_buff = not any(move.buff) and not move.changes and not move.has("Technique Buff")
        if move.has("Buff") and idle_buff:
            yield f"the Buff of {move.name} changes nothing. Give it a `buff` or `changes`."


def without_effect(fighter: Fighter) -> list[str]:
    """Quirks are left out, since nobody expects more of them."""
    parts = [*fighter.qualities, *fighter.weaknesses]
    parts += [part for move in fighter.moves for part in move.every_part()]
    return list(dict.fromkeys(part.name for part in parts if part.entry.no_effect))


def unspent_of(fighter: Fighter) -> list[str]:
    accounts = budgets.accounts(fighter)
    return [
        f"{accounts[currency].left} of {accounts[currency].has} {currency}"
        for currency in _WORTH_SPENDING
        if accounts[currency].left > 0
    ]
