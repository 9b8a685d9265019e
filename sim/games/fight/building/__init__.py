"""Fighters: reading them from files, checking them against the book, and packing them for play."""

from sim.games.fight.book import entry_name, quality_name
from sim.games.fight.building.fighters import FIGHTER, Fighter, SpecialMove
from sim.games.fight.building.packing import pack_sheet, row_names
from sim.games.fight.building.prices import building_settings
from sim.games.fight.building.reading import fighter_from, line_of, read_line

__all__ = [
    "FIGHTER",
    "Fighter",
    "SpecialMove",
    "building_settings",
    "entry_name",
    "fighter_from",
    "line_of",
    "pack_sheet",
    "quality_name",
    "read_line",
    "row_names",
]
