"""The book's notation for dice, and the exact odds of it under the rulings."""

import functools
import re
from typing import Any, NamedTuple

import numpy as np

from sim.errors import InputError
from sim.games.factions.book import table
from sim.games.factions.sheets import MAX_POOLS
from sim.settings import Settings

_TERM = re.compile(r"(\d{1,2})d(6|10)(?:/([1-9]))?(?:\+(\d{1,2})(?![\dd]))?")
_MOST_DICE = 10


class Term(NamedTuple):
    dice: int
    sides: int
    divisor: int = 1
    bonus: int = 0

    def __str__(self) -> str:
        after = f"/{self.divisor}" * (self.divisor > 1) + f"+{self.bonus}" * (self.bonus > 0)
        return f"{self.dice}d{self.sides}{after}"


class Reading(NamedTuple):
    """The rulings on the dice."""

    pools_are_summed: bool
    explosions: int
    d6_explode: bool
    terms_are_added: bool
    halves_round_up: bool

    @classmethod
    def of(cls, settings: Settings) -> "Reading":
        return cls(*(settings[f"rulings.{name}"] for name in cls._fields))


@functools.cache
def terms_of(text: str) -> tuple[Term, ...]:
    """Of such as `5d10+1 + 2d10`, which is two pools. No text is no dice."""
    bare = text.replace(" ", "").lower()
    found = list(_TERM.finditer(bare))
    terms = tuple(Term(int(x[1]), int(x[2]), int(x[3] or 1), int(x[4] or 0)) for x in found)
    if "+".join(x[0] for x in found) != bare or len(terms) > MAX_POOLS:
        raise InputError(f"{text!r} is not up to {MAX_POOLS} pools, such as 5d10+1 + 1d6/2")
    if not all(1 <= term.dice <= _MOST_DICE for term in terms):
        raise InputError(f"{text!r}: a pool has from 1 to {_MOST_DICE} dice")
    return terms


def level_texts(chart: str, length: int) -> list[str]:
    """The dice of each level, from 0."""
    printed = table("levels")[chart]
    beyond = range(1, length - len(printed))
    return ["", *printed, *(str(terms_of(printed[-1])[0]._replace(bonus=x)) for x in beyond)]


def written(damage: Any) -> str:
    """A Damage record."""
    return " + ".join(str(Term(*map(int, x.tolist()))) for x in damage["pools"][: damage["length"]])


@functools.cache
def pool_odds(dice: int, sides: int, reading: Reading) -> np.ndarray:
    """The chance of each total, from 0."""
    face = np.append(0.0, np.full(sides, 1 / sides))
    explodes = reading.explosions if sides == 10 or (sides == 6 and reading.d6_explode) else 0
    if not reading.pools_are_summed:
        return _exploded(np.diff(np.cumsum(face) ** dice, prepend=0.0), face, explodes)
    return functools.reduce(np.convolve, [_exploded(face, face, explodes)] * dice)


def _exploded(odds: np.ndarray, face: np.ndarray, times: int) -> np.ndarray:
    if not times:
        return odds
    return np.append(np.append(odds[:-1], 0.0), odds[-1] * _exploded(face, face, times - 1)[1:])


@functools.cache
def odds_of(terms: tuple[Term, ...], reading: Reading) -> np.ndarray:
    odds = np.ones(1)
    for term in terms:
        pool = pool_odds(term.dice, term.sides, reading)
        rounding = (term.divisor - 1) * reading.halves_round_up
        pool = np.bincount((np.arange(len(pool)) + rounding) // term.divisor + term.bonus, pool)
        odds = np.convolve(odds, pool) if reading.terms_are_added else _the_greater(odds, pool)
    return odds


def _the_greater(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    length = max(len(one), len(other))
    first, second = (np.cumsum(np.pad(odds, (0, length - len(odds)))) for odds in (one, other))
    return np.asarray(np.diff(first * second, prepend=0.0))


def moments(odds: np.ndarray) -> tuple[float, float]:
    """The mean and the variance, rounded so that they are the same on every machine."""
    totals = np.arange(len(odds))
    mean = float((odds * totals).sum())
    return round(mean, 6), round(float((odds * (totals - mean) ** 2).sum()), 6)


@functools.cache
def damage_record(text: str, reading: Reading) -> tuple[object, ...]:
    """What to assign to a Damage."""
    terms = terms_of(text)
    pools = [*map(tuple, terms), *[(0, 0, 0, 0)] * (MAX_POOLS - len(terms))]
    return (len(terms), pools, *moments(odds_of(terms, reading)))
