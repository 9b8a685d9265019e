"""The procedures of play, which alone change the state."""
