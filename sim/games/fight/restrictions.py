"""Restricted play: the mechanics, Elements and Qualities that a side is forbidden."""

from collections.abc import Collection

from sim import names
from sim.engine.bitsets import bits
from sim.games.fight.book import entries
from sim.games.fight.building import FIGHTER, Fighter, played_names, without
from sim.games.fight.terms import Mechanic
from sim.games.phrases import hyphened
from sim.games.protocol import Gang
from sim.settings import read_names

MECHANICS = {hyphened(mechanic): mechanic for mechanic in Mechanic}
# An Element has this mechanic's name.
MECHANICS["powering-up"] = MECHANICS.pop("power-up")


def read_forbidden(given: object) -> tuple[str, ...]:
    known = [*MECHANICS, *entries()]
    found = (names.find(name, known, "mechanic or trait") for name in read_names(given))
    return tuple(dict.fromkeys(found))


def mechanics_in(forbidden: Collection[str]) -> int:
    return bits(*(MECHANICS[name] for name in forbidden if name in MECHANICS))


def restricted(fighter: Fighter, forbidden: Collection[str]) -> Fighter:
    barred = [name for name in forbidden if name in entries()]
    return without(fighter, barred) if barred else fighter


def restrictable(gang: Gang) -> list[tuple[str, str]]:
    fighters = (line.profile for line in gang.lines if line.type == FIGHTER)
    held = dict.fromkeys(name for fighter in fighters for name in played_names(fighter))
    return [*((name, "mechanic") for name in MECHANICS), *((name, "trait") for name in held)]
