"""Gangs as users write them: reading, editing and writing."""

from sim.games.kungfu.roster.editing import edit_line, edits
from sim.games.kungfu.roster.reading import read_line
from sim.games.kungfu.roster.scribe import scribe

__all__ = ["edit_line", "edits", "read_line", "scribe"]
