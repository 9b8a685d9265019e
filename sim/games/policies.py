"""Policies: the numbers that steer a game's AI."""

from collections.abc import Mapping
from dataclasses import dataclass

Number = bool | int | float


@dataclass(frozen=True)
class Weight:
    """One number of a policy. Its type is that of its value in the game's default policy."""

    about: str
    limits: tuple[float, float] | None = None  # None for true or false
    step: float = 0.0  # a change that should matter a little; 0 if self-play is not to tune it
    plots_only: bool = False  # it has no effect on a plain match


@dataclass(frozen=True)
class Policy:
    name: str
    about: str
    weights: Mapping[str, Number]  # every one of the game's
