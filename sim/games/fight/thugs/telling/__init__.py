"""What users read of a fight against Thugs. Nothing here is compiled."""

from sim.games.fight.thugs.telling.storyboard import story_of, story_of_both

__all__ = ["story_of", "story_of_both"]
