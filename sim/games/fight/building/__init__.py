"""Fighters: reading them from files, checking them against the book, and packing them for play."""

from sim.games.fight.book import entry_name, quality_name
from sim.games.fight.building.budgets import Account, budget
from sim.games.fight.building.checking import check, faults_of
from sim.games.fight.building.editing import edit_line, edits
from sim.games.fight.building.fighters import FIGHTER, Fighter, SpecialMove
from sim.games.fight.building.listing import catalogs, errata
from sim.games.fight.building.packing import pack_sheet, row_names
from sim.games.fight.building.prices import building_settings
from sim.games.fight.building.reading import fighter_from, line_of, read_line
from sim.games.fight.building.restricting import played_names, without
from sim.games.fight.building.writing import entry_of

__all__ = [
    "FIGHTER",
    "Account",
    "Fighter",
    "SpecialMove",
    "budget",
    "building_settings",
    "catalogs",
    "check",
    "edit_line",
    "edits",
    "entry_name",
    "entry_of",
    "errata",
    "faults_of",
    "fighter_from",
    "line_of",
    "pack_sheet",
    "played_names",
    "quality_name",
    "read_line",
    "row_names",
    "without",
]
