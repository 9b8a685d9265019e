"""A Time to Kill. Quoted section names are the book's, and distances are in metres."""

from pathlib import Path

from sim.sources import Sources

_UNCOMPILED = (
    *("game", "workshop", "market", "matchup", "telling", "packing"),
    *("roster", "costs", "settings", "restrictions", "armory", "notation", "book", "catalogs"),
    "characters",
)

# Taken before any rule is imported, so that the compile cache is never keyed by a later edit.
SOURCES = Sources(Path(__file__).parent, _UNCOMPILED)
