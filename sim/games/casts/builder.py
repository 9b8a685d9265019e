"""Drawing, varying, crossing and repairing whole gangs, for the search."""

from random import Random
from typing import Any

from sim.errors import InputError
from sim.games.casts import moves
from sim.games.casts.moves import Cast
from sim.games.casts.stockroom import Stockroom
from sim.games.protocol import Gang
from sim.games.workshop import Limits

_FIRST_TRIES, _TRIES = 200, 10
# Tries in a row that may fail: to save points before anyone is dropped, at all, and to spend them.
_PATIENCE, _SAVING_MISSES, _SPENDING_MISSES = (0, 6, 12), 40, 6
_ANOTHER_MOVE = 0.3


class CastBuilder:
    def __init__(self, game: str, points: int, limits: Limits, stock: Stockroom[Any]) -> None:
        """The limits have the usual names, and the stockroom keeps to them."""
        self._game, self._points, self.limits, self._stock = game, points, limits, stock
        self._check_required()
        self._example = self._first()

    def draw(self, rng: Random) -> Gang:
        for _ in range(_TRIES):
            if gang := self._finished(moves.sketched(self._stock, rng), rng):
                return gang
        return self.vary(self._example, rng)

    def vary(self, gang: Gang, rng: Random) -> Gang:
        for _ in range(_TRIES):
            cast = moves.varied(_cast_of(gang), self._stock, rng)
            while rng.random() < _ANOTHER_MOVE:
                cast = moves.varied(cast, self._stock, rng)
            if (child := self._finished(cast, rng)) and child != gang:
                return child
        return gang

    def cross(self, one: Gang, other: Gang, rng: Random) -> Gang:
        for _ in range(_TRIES):
            cast = moves.crossed(_cast_of(one), _cast_of(other), self._stock, rng)
            if child := self._finished(cast, rng):
                return child
        return one

    def admits(self, gang: Gang) -> bool:
        cast = _cast_of(gang)
        usable = self._in_stock(self._nearest(cast)) == cast
        return usable and not self._lacking(cast) and self._cost(cast) <= self._points

    def repair(self, gang: Gang, rng: Random) -> Gang:
        usable = self._nearest(_cast_of(gang))
        for _ in range(_FIRST_TRIES):
            if cast := self._mended(usable, rng):
                return self._gang(cast)
        raise InputError("it cannot be brought within the limits")

    def _check_required(self) -> None:
        stock, rng = self._stock, Random(0)
        if problems := [
            f"require: no character that the limits and the settings allow has {part}"
            for part in self.limits.require
            if not any(
                part in stock.parts(stock.given(stock.new(rng), part, rng))
                for _ in range(_FIRST_TRIES)
            )
        ]:
            raise InputError(*problems)

    def _first(self) -> Gang:
        rng = Random(0)
        for _ in range(_FIRST_TRIES):
            if cast := self._mended(moves.sketched(self._stock, rng), rng):
                return self._gang(cast)
        having = f" that has {', '.join(self.limits.require)}" if self.limits.require else ""
        raise InputError(
            f"no gang of {self._points} points{having} was found within the limits. "
            "Raise the setting points, or ask for less."
        )

    def _finished(self, cast: Cast, rng: Random) -> Gang | None:
        mended = self._mended(cast, rng)
        return self._gang(self._spent(mended, rng)) if mended else None

    def _mended(self, cast: Cast, rng: Random) -> Cast | None:
        """One that is within the limits is left as it is."""
        cast = self._in_stock(cast)
        for _ in range(_TRIES * len(self.limits.require) if cast else 0):
            if not (lacking := self._lacking(cast)):
                break
            old = rng.choice(list(cast))
            new = self._stock.given(old, rng.choice(lacking), rng)
            for tried in (moves.swapped(cast, old, new, 1), cast + Cast([new])):
                if len(self._lacking(tried := self._in_stock(tried))) < len(lacking):
                    cast = tried
                    break
        return self._afforded(cast, rng) if cast and not self._lacking(cast) else None

    def _afforded(self, cast: Cast, rng: Random) -> Cast | None:
        """With patience, its characters are made cheaper first, so that a new size is kept."""
        patience, misses, cost = rng.choice(_PATIENCE), 0, self._cost(cast)
        while cost > self._points:
            if misses > _SAVING_MISSES:
                return None
            patience = patience if misses < patience else 0
            drops = not patience and rng.random() < 0.7
            tried = moves.one_fewer(cast, self._stock, rng) if drops else self._refitted(cast, rng)
            if (less := self._cost(tried)) < cost and self._is_sound(tried):
                cast, cost, misses = tried, less, 0
            else:
                misses += 1
        return cast

    def _spent(self, cast: Cast, rng: Random) -> Cast:
        """With what is left put to some use. Half keep their size, since one more can do harm."""
        grows, misses, cost = rng.random() < 0.5, 0, self._cost(cast)
        while cost < self._points and misses < _SPENDING_MISSES:
            adds = grows and rng.random() < 0.4
            tried = moves.one_more(cast, self._stock, rng) if adds else self._refitted(cast, rng)
            if cost < (more := self._cost(tried)) <= self._points and self._is_sound(tried):
                cast, cost, misses = tried, more, 0
            else:
                misses += 1
        return cast

    def _refitted(self, cast: Cast, rng: Random) -> Cast:
        converts = len(cast) > 1 and rng.random() < 0.3
        return (moves.converted if converts else moves.retrained)(cast, self._stock, rng)

    def _nearest(self, cast: Cast) -> Cast:
        return Cast(map(self._stock.nearest, cast.elements()))

    def _in_stock(self, cast: Cast) -> Cast:
        kept, room = Cast(), self._stock.largest
        for profile, wanted in cast.items():
            if count := min(wanted, self._stock.most(profile), room):
                kept[profile] = count
                room -= count
        return kept

    def _is_sound(self, cast: Cast) -> bool:
        return self._in_stock(cast).total() == cast.total() and not self._lacking(cast)

    def _cost(self, cast: Cast) -> int:
        return sum(self._stock.cost(profile) * count for profile, count in cast.items())

    def _lacking(self, cast: Cast) -> list[str]:
        parts = self._stock.parts
        return [part for part in self.limits.require if not any(part in parts(x) for x in cast)]

    def _gang(self, cast: Cast) -> Gang:
        lines = [self._stock.line(profile, count) for profile, count in cast.items()]
        lines.sort(key=lambda line: (-line.points, line.description))
        return Gang(self._game, "Candidate", tuple(lines))


def _cast_of(gang: Gang) -> Cast:
    return Cast(line.profile for line in gang.lines for _ in range(line.count))
