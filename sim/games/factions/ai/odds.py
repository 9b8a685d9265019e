"""Chances that the AI reckons with."""

from typing import TypeVar

import numpy as np

from sim.engine.doubles import Doubles, greater, lane, lesser, load, look_up, pick, spread
from sim.engine.jit import rule
from sim.games.factions.numbers import NEEDS, SPAN, SPAN_START
from sim.games.factions.state import Battle, Character

Odds = TypeVar("Odds", float, Doubles)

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
def numbered(start: int) -> Doubles:
    """The four numbers from `start`."""
    return pick(0b1010, 1.0, 0.0) + pick(0b1100, 2.0, 0.0) + float(start)


@rule
def chances(battle: Battle, character: Character, skill: int, margins: Doubles) -> Doubles:
    """The `chance` of each."""
    needs = greater(lesser(spread(0.0) - margins, NEEDS - 1.0), 0.0)
    return look_up(battle.book.odds.at_least, needs + float(character.sheet.dots[skill] * NEEDS))


@rule
def chances_by_extra(battle: Battle, character: Character, skill: int, margin: int) -> Doubles:
    """The `chance` with the To Hit of each Extra Damage Attack."""
    place = character.sheet.dots[skill] * SPAN + max(0, min(margin - SPAN_START, SPAN - 1))
    return load(battle.book.odds.hitting[place].by_extra, 0)


@rule
def normals(z: Doubles) -> Doubles:
    """The normal distribution function, by formula 26.2.18 of Abramowitz and Stegun (1964)."""
    x = abs(z)
    t = (((x * 0.019527 + 0.000344) * x + 0.115194) * x + 0.196854) * x + 1.0
    tail = spread(0.5) / (t * t * t * t)
    return pick(spread(0.0) < z, spread(1.0) - tail, tail)


@rule
def normal(z: float) -> float:
    return lane(normals(spread(z)), 0)


@rule
def either(one: Odds, other: Odds) -> Odds:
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
