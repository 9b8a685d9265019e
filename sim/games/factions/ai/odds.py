"""Chances that the AI reckons with."""

import numpy as np

from sim.engine.jit import rule
from sim.games.factions.numbers import NEEDS
from sim.games.factions.state import Battle, Character

_SPILL = 0.55  # of an Attack's worth, after a Switch Target


@rule
def chance(battle: Battle, character: Character, skill: int, margin: int) -> float:
    """That his dice bring the margin to 0 or more."""
    need = max(0, min(-margin, NEEDS - 1))
    return battle.book.odds.at_least[character.sheet.dots[skill] * NEEDS + need]


@rule
def usual_roll(battle: Battle, character: Character, skill: int) -> float:
    return battle.book.odds.average[character.sheet.dots[skill]]


@rule
def usual_successes(battle: Battle, character: Character, skill: int, margin: int) -> float:
    """Roughly, of a roll that succeeds."""
    return max(2.0, margin + usual_roll(battle, character, skill))


@rule
def normal(z: float) -> float:
    """The normal distribution function, by formula 26.2.18 of Abramowitz and Stegun (1964)."""
    x = abs(z)
    t = 1.0 + x * (0.196854 + x * (0.115194 + x * (0.000344 + x * 0.019527)))
    tail = 0.5 / (t * t * t * t)
    return 1.0 - tail if z > 0.0 else tail


@rule
def either(one: float, other: float) -> float:
    return one + other - one * other


@rule
def any_of_them(worth: float, actions: int) -> float:
    """Of so many such Actions, on one Target."""
    total = 0.0
    for _ in range(actions):
        total = either(total, min(1.0, worth))
    return total


@rule
def over(worth: float, actions: int) -> float:
    """Of so many such Actions. A second Target takes up some of what would be wasted."""
    total, spared = 0.0, 1.0
    for _ in range(actions):
        total += worth * (_SPILL + (1.0 - _SPILL) * spared)
        spared *= max(0.0, 1.0 - worth)
    return total


_AT_MOST = np.array([over(1.0, actions) for actions in range(16)])  # more than anyone has


@rule
def at_most(actions: int) -> float:
    """Of so many Actions that cannot fail."""
    worth: float = _AT_MOST[actions]
    return worth
