"""A Fistful of Kung Fu, by Andrea Sfiligoi. Quoted section names are the book's."""

from pathlib import Path

from sim.sources import Sources

_UNCOMPILED = (
    *("game", "building", "matchup", "roster", "limits", "own_traits", "staging"),
    *("narration", "packing", "costs", "settings", "book", "catalogs", "places"),
    *("policies", "restrictions", "scenario_narration", "wording", "event_rows", "tabletop"),
    "storyboard",
)

# Taken before any rule is imported, so that the compile cache is never keyed by a later edit.
SOURCES = Sources(Path(__file__).parent, _UNCOMPILED)
