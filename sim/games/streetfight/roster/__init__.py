"""Gangs as users write them: reading, editing and checking."""

from sim.games.streetfight.roster.checking import check, idle_skills, switched_off
from sim.games.streetfight.roster.editing import edit_line, edits
from sim.games.streetfight.roster.reading import line_of, read_line, sample_profile

__all__ = [
    "check",
    "edit_line",
    "edits",
    "idle_skills",
    "line_of",
    "read_line",
    "sample_profile",
    "switched_off",
]
