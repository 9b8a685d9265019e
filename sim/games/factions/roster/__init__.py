"""Squads as users write them: reading, editing and checking."""

from sim.games.factions.roster.checking import check, faults, oddities
from sim.games.factions.roster.editing import edit_line, edits
from sim.games.factions.roster.reading import line_of, read_line, sample_profile
from sim.games.factions.roster.scribe import scribe

__all__ = [
    "check",
    "edit_line",
    "edits",
    "faults",
    "line_of",
    "oddities",
    "read_line",
    "sample_profile",
    "scribe",
]
