"""The changes that the search makes to a gang. Each gives a copy, which may break the limits."""

from collections import Counter
from random import Random
from typing import Any

from sim.games.casts.stockroom import Stockroom

Cast = Counter[Any]  # how many there are of each character

# Where a gang loses with half of it down, its parity matters, and a step of 2 keeps that.
_STEPS = (-4, -2, -2, -1, -1, -1, 1, 1, 1, 2, 2, 4)
_LEAP = 0.15  # of the changes of size, which may go to any other


def sketched(stock: Stockroom[Any], rng: Random) -> Cast:
    """Of any size, but more often a small one, since few large ones can be paid for."""
    size = rng.randint(1, rng.choice((stock.largest // 3, stock.largest)))
    return Cast(rng.choices([stock.new(rng) for _ in range(rng.randint(1, 4))], k=size))


def varied(cast: Cast, stock: Stockroom[Any], rng: Random) -> Cast:
    (move,) = rng.choices((retrained, _replaced, converted, _resized), (10, 1, 2, 4))
    return move(cast, stock, rng)


def crossed(one: Cast, other: Cast, stock: Stockroom[Any], rng: Random) -> Cast:
    """Of a size between theirs, with characters of both, of whom some are blends."""
    mates = list(other)
    blends = {x: stock.blended(x, rng.choice(mates), rng) for x in one if rng.random() < 0.5}
    pool = [*(blends.get(x, x) for x in one.elements()), *other.elements()]
    return Cast(rng.sample(pool, rng.randint(*sorted((one.total(), other.total())))))


def retrained(cast: Cast, stock: Stockroom[Any], rng: Random) -> Cast:
    old = rng.choice(list(cast))
    return swapped(cast, old, stock.changed(old, rng), _some(cast[old], rng))


def converted(cast: Cast, stock: Stockroom[Any], rng: Random) -> Cast:
    """Some become copies of another of the gang, which keeps it to a few kinds."""
    old, new = rng.choices(list(cast), k=2)
    return swapped(cast, old, new, _some(cast[old], rng))


def one_more(cast: Cast, stock: Stockroom[Any], rng: Random) -> Cast:
    return cast + Cast([rng.choice(list(cast)) if rng.random() < 0.7 else stock.new(rng)])


def one_fewer(cast: Cast, stock: Stockroom[Any], rng: Random) -> Cast:
    """Never the last."""
    return cast - Cast([rng.choice(list(cast.elements()))]) or cast


def swapped(cast: Cast, old: Any, new: Any, count: int) -> Cast:
    result = cast.copy()
    result[old] -= count
    result[new] += count
    if not result[old]:
        del result[old]
    return result


def _replaced(cast: Cast, stock: Stockroom[Any], rng: Random) -> Cast:
    old = rng.choice(list(cast))
    return swapped(cast, old, stock.new(rng), _some(cast[old], rng))


def _resized(cast: Cast, stock: Stockroom[Any], rng: Random) -> Cast:
    leap = rng.random() < _LEAP
    step = rng.randint(1, stock.largest) - cast.total() if leap else rng.choice(_STEPS)
    for _ in range(abs(step)):
        cast = (one_more if step > 0 else one_fewer)(cast, stock, rng)
    return cast


def _some(count: int, rng: Random) -> int:
    return rng.choice((1, count, count, rng.randint(1, count)))
