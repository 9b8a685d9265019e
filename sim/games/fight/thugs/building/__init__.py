"""Thug groups: reading them from files, and pricing and checking them ("Building Thugs")."""

from sim.games.fight.thugs.building.checking import check, faults_of
from sim.games.fight.thugs.building.editing import edit_line, edits
from sim.games.fight.thugs.building.listing import catalogs, errata
from sim.games.fight.thugs.building.prices import cost_settings, line_of
from sim.games.fight.thugs.building.reading import is_thug, read_line, samples, stock_gangs
from sim.games.fight.thugs.building.thug import THUG, Thug, are_thugs

__all__ = [
    "THUG",
    "Thug",
    "are_thugs",
    "catalogs",
    "check",
    "cost_settings",
    "edit_line",
    "edits",
    "errata",
    "faults_of",
    "is_thug",
    "line_of",
    "read_line",
    "samples",
    "stock_gangs",
]
