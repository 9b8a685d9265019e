"""What users read of a Fighter and of a duel. Nothing here is compiled."""

from sim.games.fight.telling.storyboard import story_of

__all__ = ["story_of"]
