"""Building, checking and packing Fighters without the rest of the game."""

import pytest

from sim.engine.records import new
from sim.errors import InputError
from sim.games.fight.building import (
    building_settings,
    check,
    fighter_from,
    pack_sheet,
    read_line,
    row_names,
)
from sim.games.fight.elements import Element, Keyword
from sim.games.fight.sheets import Sheet
from sim.games.protocol import Gang
from sim.settings import resolve

SUPER = {"name": "Finish", "level": 5, "super": True, "elements": ["5x Increased Damage"]}


def settings(**given):
    return resolve(building_settings(), {k.replace("__", "."): v for k, v in given.items()})


def move(*elements, level=3, name="X", **keys):
    return {"name": name, "level": level, "elements": list(elements), **keys}


def novice(*moves, **keys):
    """A legal Fighter at Power Level 1, with points to spare."""
    return {
        "name": "Ann",
        "strength": 1,
        "stamina": 1,
        "skills": {"defense": 3, "ki": 1},
        "qualities": ["Theme Music"],
        "moves": list(moves) or ["Fireball"],
        **keys,
    }


def veteran(*moves, **keys):
    """A legal Fighter at Power Level 8, who can afford any few moves after his first three."""
    return novice("Fireball", "Takedown", SUPER, *moves, **{"power_level": 8, **keys})


def checked(*entries, **given):
    return check(Gang("fight", "Test", tuple(map(read_line, entries))), settings(**given))


def refusal(*entries, **given):
    with pytest.raises(InputError) as caught:
        checked(*entries, **given)
    return str(caught.value)


class Packed:
    """A sheet, whose rows can be had by name."""

    def __init__(self, entry, tag=False):
        fighter = fighter_from(entry) if isinstance(entry, dict) else entry
        self.sheet = new(Sheet)
        pack_sheet(fighter, self.sheet, tag)
        self.names = row_names(fighter, tag)

    def __getitem__(self, row):
        return self.sheet.moves[self.names.index(row) if isinstance(row, str) else row]

    def row(self, name):
        return self.names.index(name)


def amounts(row):
    octets = row.amounts.astype("<i8").view("u1")
    return {element.name: int(octets[element]) for element in Element if octets[element]}


def keywords(row):
    return {keyword.name for keyword in Keyword if row.keywords >> keyword & 1}


def ranges(row):
    return row.nearest, row.farthest
