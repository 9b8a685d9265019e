"""Restricted play: the mechanics and traits that a side is forbidden."""

import dataclasses

from sim import names
from sim.engine.bitsets import bits
from sim.games.kungfu.book import table
from sim.games.kungfu.player_terms import Mechanic
from sim.games.protocol import Gang
from sim.settings import Settings

MECHANICS = {mechanic.name.lower().replace("_", "-"): mechanic for mechanic in Mechanic}


def read_forbidden(given: object) -> tuple[str, ...]:
    listed = given.split(",") if isinstance(given, str) else given
    assert isinstance(listed, list | tuple)
    return tuple(names.find(name, [*MECHANICS, *table("traits")], "mechanic") for name in listed)


def forbidden_to(settings: Settings, side: str) -> tuple[str, ...]:
    return (*(settings["forbid"] or ()), *(settings[f"{side}.forbid"] or ()))


def mechanics_in(forbidden: tuple[str, ...]) -> int:
    return bits(*(MECHANICS[name] for name in forbidden if name in MECHANICS))


def without_traits(gang: Gang, forbidden: tuple[str, ...]) -> Gang:
    """Its models still cost what they did."""
    lines = tuple(
        dataclasses.replace(
            line,
            profile=dataclasses.replace(
                line.profile, traits=tuple(t for t in line.profile.traits if t[0] not in forbidden)
            ),
        )
        for line in gang.lines
    )
    return dataclasses.replace(gang, lines=lines)


def restrictable(gang: Gang) -> list[tuple[str, str]]:
    traits = dict.fromkeys(trait for line in gang.lines for trait in line.profile.all_traits)
    return [*((name, "mechanic") for name in MECHANICS), *((name, "trait") for name in traits)]
