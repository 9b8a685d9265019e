"""The procedures of play. They check every choice with the referee."""
