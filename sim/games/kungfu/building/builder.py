"""Drawing, varying, crossing and repairing whole gangs, for the search."""

import functools
from collections import Counter
from random import Random

from sim.errors import InputError
from sim.games.kungfu import limits
from sim.games.kungfu.book import BRUISER, EXTRA, PROTAGONIST, Profile
from sim.games.kungfu.building import moves
from sim.games.kungfu.building.moves import Cast
from sim.games.kungfu.building.stockroom import (
    Stockroom,
    plain,
    refuse_own_traits,
    traits_of,
    understood,
)
from sim.games.kungfu.terms import MAX_MODELS
from sim.games.protocol import Gang, Line
from sim.games.workshop import Limits
from sim.settings import Settings

_ORDER = (PROTAGONIST, BRUISER, EXTRA)
_FIRST_TRIES, _TRIES = 300, 10
_SHORT_REPAIR, _LONG_REPAIR = 10, 60  # steps
_SPENDING_MISSES = 4
_ANOTHER_MOVE = 0.35


class KungFuBuilder:
    def __init__(self, game: str, settings: Settings, asked: Limits) -> None:
        self._game, self.limits = game, understood(asked)
        self._settings = settings
        self._stock = Stockroom(self._settings, self.limits)
        self._points: int = settings["points"]
        self._check_stock()
        self._example = self._first()

    def draw(self, rng: Random) -> Gang:
        for _ in range(_TRIES):
            if gang := self._finished(self._sketch(rng), rng, _LONG_REPAIR):
                return gang
        return self.vary(self._example, rng)

    def vary(self, gang: Gang, rng: Random) -> Gang:
        for _ in range(_TRIES):
            cast = moves.varied(_cast_of(gang), self._stock, rng)
            while rng.random() < _ANOTHER_MOVE:
                cast = moves.varied(cast, self._stock, rng)
            if (child := self._finished(cast, rng, _SHORT_REPAIR)) and child != gang:
                return child
        return gang

    def cross(self, one: Gang, other: Gang, rng: Random) -> Gang:
        for _ in range(_TRIES):
            cast = moves.crossed(_cast_of(one), _cast_of(other), self._stock, rng)
            if child := self._finished(cast, rng, _SHORT_REPAIR):
                return child
        return one

    def admits(self, gang: Gang) -> bool:
        return _prices(self.repair(gang, Random(0))) == _prices(gang)

    def repair(self, gang: Gang, rng: Random) -> Gang:
        refuse_own_traits(gang.lines)
        if usable := self._in_stock(_cast_of(gang)):
            for _ in range(_FIRST_TRIES):
                if cast := self._mended(usable, rng, _LONG_REPAIR):
                    return self._gang(cast)
        raise InputError("it cannot be brought within the limits")

    def _check_stock(self) -> None:
        stock = self._stock
        for line in self.limits.owned or ():
            for fault in stock.faults(plain(line.profile)):
                raise InputError(f"owned: {line.name}: {fault}")
        if not stock.built:
            held = {trait for model in stock.ready_made for trait in traits_of(model)}
            if lacking := [trait for trait in self.limits.require if trait not in held]:
                raise InputError(*(f"require: no model that may be used has {t}" for t in lacking))
            if not any(model.type == PROTAGONIST for model in stock.ready_made):
                raise InputError("the limits leave no Protagonist, and a gang must have one")

    def _first(self) -> Gang:
        rng = Random(0)
        for _ in range(_FIRST_TRIES):
            if cast := self._mended(self._sketch(rng), rng, _LONG_REPAIR):
                return self._gang(cast)
        sketches = (self._in_stock(self._sketch(rng)) for _ in range(_FIRST_TRIES))
        nearest = min((self._faults(cast) for cast in sketches), key=len)
        raise InputError(
            f"no legal gang of {self._points} points was found within the limits. "
            f"In one of the nearest, {nearest[0] if nearest else 'little was wrong'}"
        )

    def _sketch(self, rng: Random) -> Cast:
        """Roughly a gang."""
        cast, size = Cast(), rng.randint(2, MAX_MODELS)
        for kind in [PROTAGONIST, *[BRUISER] * rng.randint(0, 1), *[EXTRA] * size]:
            if cast.total() >= size or self._cost(cast) >= self._points:
                break
            if model := self._stock.new(rng, kind):
                cast[model] += rng.randint(1, 6) if kind == EXTRA else 1
                cast = self._in_stock(cast)
        return cast

    def _finished(self, cast: Cast, rng: Random, steps: int) -> Gang | None:
        mended = self._mended(cast, rng, steps)
        return self._gang(self._spent(mended, rng)) if mended else None

    def _mended(self, cast: Cast, rng: Random, steps: int) -> Cast | None:
        for _ in range(steps):
            if not (cast := self._in_stock(cast)):
                break
            if lacking := self._lacking(cast):
                cast = moves.with_trait(cast, self._stock, rng, rng.choice(lacking))
            elif self._cost(cast) > self._points:
                cast = moves.cheaper(cast, self._stock, rng)
            elif self._faults(cast):
                cast = moves.resized(cast, self._stock, rng)
            else:
                return cast
        return None

    def _spent(self, cast: Cast, rng: Random) -> Cast:
        """With what is left of the points put to some use."""
        misses = 0
        while misses < _SPENDING_MISSES and (cost := self._cost(cast)) < self._points:
            more = self._in_stock(moves.dearer(cast, self._stock, rng))
            if cost < self._cost(more) <= self._points and not self._faults(more):
                cast = more
            else:
                misses += 1
        return cast

    def _in_stock(self, cast: Cast) -> Cast:
        return +Cast({model: min(count, self._stock.most(model)) for model, count in cast.items()})

    def _cost(self, cast: Cast) -> int:
        return sum(self._stock.cost(model) * count for model, count in cast.items())

    def _lacking(self, cast: Cast) -> list[str]:
        required = self.limits.require
        return [trait for trait in required if not any(trait in traits_of(m) for m in cast)]

    def _faults(self, cast: Cast) -> list[str]:
        """Of models that are in stock, and so have none of their own."""
        faults = [f"no model has {trait}" for trait in self._lacking(cast)]
        if (cost := self._cost(cast)) > self._points:
            return [*faults, f"the gang costs {cost} points"]
        return [*faults, *limits.gang_faults(self._gang(cast), self._settings)]

    def _gang(self, cast: Cast) -> Gang:
        stock, lines = self._stock, []
        for model, count in cast.items():
            spelled, told = _words(model)
            line = Line(stock.name(model), count, stock.cost(model), model.type, told, model)
            lines.append(((_ORDER.index(model.type), -count, spelled), line))
        return Gang(self._game, "Candidate", tuple(line for _, line in sorted(lines)))


@functools.lru_cache(maxsize=4096)
def _words(model: Profile) -> tuple[str, str]:
    return repr(model), str(model)


def _cast_of(gang: Gang) -> Cast:
    cast = Counter[Profile]()
    for line in gang.lines:
        cast[plain(line.profile)] += line.count
    return cast


def _prices(gang: Gang) -> Counter[tuple[str, int]]:
    return Counter((line.type, line.points) for line in gang.lines for _ in range(line.count))
