"""Gangs as users write them: reading, editing and checking."""

from sim.games.streetfight.roster.checking import (
    check,
    faults,
    has_idle_weapon,
    idle_skills,
    oddities,
    switched_off,
)
from sim.games.streetfight.roster.editing import edit_line, edits
from sim.games.streetfight.roster.reading import line_of, read_line, sample_profile
from sim.games.streetfight.roster.scribe import scribe

__all__ = [
    "check",
    "edit_line",
    "edits",
    "faults",
    "has_idle_weapon",
    "idle_skills",
    "line_of",
    "oddities",
    "read_line",
    "sample_profile",
    "scribe",
    "switched_off",
]
