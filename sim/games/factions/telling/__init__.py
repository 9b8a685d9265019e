"""What users read of a fight. Nothing here is compiled."""

from sim.games.factions.telling.storyboard import story_of

__all__ = ["story_of"]
