"""One match as a game tells it, for the replay."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Story:
    lines: list[str]
