"""Street Fight. Quoted section names are the book's, and distances are in inches."""

from pathlib import Path

from sim.sources import Sources

_UNCOMPILED = (
    *("game", "workshop", "market", "matchup", "telling", "packing"),
    *("roster", "costs", "settings", "restrictions", "decks", "book", "catalogs"),
    "characters",
)

# Taken before any rule is imported, so that the compile cache is never keyed by a later edit.
SOURCES = Sources(Path(__file__).parent, _UNCOMPILED)
