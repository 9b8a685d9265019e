"""Fight! The Fighting Game RPG, 2nd Edition. Quoted section names are the book's."""

from pathlib import Path

from sim.sources import Sources

_UNCOMPILED = (
    *("game", "book", "building", "market", "workshop", "matchup", "telling"),
    *("settings", "restrictions", "thugs"),
)

# Taken before any rule is imported, so that the compile cache is never keyed by a later edit.
SOURCES = Sources(Path(__file__).parent, _UNCOMPILED)
