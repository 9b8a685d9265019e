"""The settings that edit a Thug group, such as `a.models.soldier.life_save`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sim.errors import InputError
from sim.games.fight import book
from sim.games.fight.thugs.building.prices import line_of
from sim.games.fight.thugs.building.reading import entry_of, read_line, samples
from sim.games.fight.thugs.building.thug import ATTRIBUTES, DAMAGE_DICE, INITIATIVE_DICE
from sim.games.fight.thugs.building.traits import entry_called
from sim.games.protocol import Line
from sim.settings import Setting

_NUMBERS = ("accuracy", "life_save", "threat_level")
_DICE = {"initiative_die": INITIATIVE_DICE, "damage_die": DAMAGE_DICE}
_A_FIGHTERS_TOO = ("profile", "defense", "add", "drop")


def edits() -> dict[str, Setting]:
    """Those that a Fighter lacks."""
    known = {}
    for key in _NUMBERS:
        name, least, most = ATTRIBUTES[key]
        known[key] = Setting(0, f"A Thug's {name}.", (least, most))
    for key, dice in _DICE.items():
        about = f"A Thug's {key.removesuffix('_die').title()}."
        known[key] = Setting("d4", about, choices=tuple(dice))
    return known


def edit_line(line: Line, changes: Mapping[str, Any]) -> Line:
    parts = (*_NUMBERS, *_DICE, *_A_FIGHTERS_TOO)
    if others := [key for key in changes if key not in parts]:
        raise InputError(f"{others[0]} is a Fighter's. A Thug has: {', '.join(parts)}.")
    if profile := changes.get("profile"):
        if profile not in samples():
            raise InputError(f"{profile} is a Fighter, and cannot take the place of Thugs")
        line = line_of(samples()[profile], line.count)
    entry = entry_of(line) | {"name": line.profile.name}
    entry |= {key: changes[key] for key in (*_NUMBERS, "defense") if key in changes}
    entry |= {key.removesuffix("_die"): changes[key] for key in _DICE if key in changes}
    for key in ("drop", "add"):
        for trait in map(entry_called, changes.get(key, ())):
            held = entry["weaknesses" if trait.kind == book.WEAKNESS else "qualities"]
            if key == "drop" and trait.name not in held:
                has = ", ".join(line.profile.traits) or "none"
                raise InputError(f"there is no {trait.name!r} to drop. There is: {has}.")
            held[:] = [*(x for x in held if x != trait.name), *[trait.name] * (key == "add")]
    return replace(read_line(entry), name=line.name)
