"""Thugs, and Fighters against them ("Thug Thrashing")."""

import hashlib
from pathlib import Path

from sim.games import fight
from sim.sources import Sources


class _WithTheDuel(Sources):
    """Thug fights compile the duel's rules too, though the duel compiles nothing of theirs."""

    def _read(self) -> str:
        duel = fight.SOURCES.digest if fight.SOURCES.unchanged() else "edited"
        return hashlib.sha256((duel + super()._read()).encode()).hexdigest()[:16]


_UNCOMPILED = ("building", "market", "matchup", "settings", "telling", "workshop")
SOURCES = _WithTheDuel(Path(__file__).parent, _UNCOMPILED)
