"""The part of the map that the page shows.

The map has no edges, and a fight may span 2,500 metres. So the picture is of wherever anything
was, and if that is too long to read, the stretches where least happens are folded.
"""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from sim.games.factions.log_terms import Event
from sim.games.factions.referee.attacks import blast_radius
from sim.games.factions.telling.entries import Entry
from sim.games.factions.terms import RADIUS
from sim.games.stories import Axis, Fold, Point, Table

Stretch = tuple[float, float]
# In metres.
_UNFOLDED, _FOLDED = 60.0, 48.0  # the longest that needs no folding, and what it is folded to
_TRUE_TO_SCALE = 36.0  # the most of a folded Axis that is, with the least for each fold
_LEAST_FOLD, _LEAST_SIDE, _ELBOW_ROOM = 2.0, 14.0, 2.5
_FIGURES_ACROSS = 28  # so that a figure can be seen, however wide the picture is
_PASSED_BY = 4  # the rank of a Spot that must be shown, but may be folded


class Spot(NamedTuple):
    """A square about a place, for the picture to show."""

    place: Point
    reach: float

    def along(self, way: int) -> Stretch:
        return self.place[way] - self.reach, self.place[way] + self.reach


def _merged(stretches: Iterable[Stretch]) -> list[Stretch]:
    merged = list[Stretch]()
    for low, high in sorted(stretches):
        if merged and low - merged[-1][1] <= 2 * _LEAST_FOLD:
            merged[-1] = (merged[-1][0], max(high, merged[-1][1]))
        else:
            merged.append((low, high))
    return merged


def _drawn_length(stretches: Sequence[Stretch]) -> float:
    return sum(high - low + _LEAST_FOLD for low, high in stretches)


class _Scale:
    """One direction. `wanted` has the stretches to keep true to scale, the most wanted first."""

    def __init__(self, shown: Sequence[Stretch], wanted: Sequence[Stretch]) -> None:
        first, last = min(low for low, _ in shown), max(high for _, high in shown)
        kept = [(first, last)]
        if last - first > _UNFOLDED:
            kept = [(first, first + _ELBOW_ROOM), (last - _ELBOW_ROOM, last)]
            for stretch in dict.fromkeys(wanted):
                more = _merged([*kept, stretch])
                kept = more if _drawn_length(more) <= _TRUE_TO_SCALE else kept
        gaps = [low - high for (_, high), (low, _) in itertools.pairwise(kept)]
        spare = _FOLDED - _drawn_length(kept)
        self._real, self._drawn = [*kept[0]], [0.0, kept[0][1] - first]
        for gap, (low, high) in zip(gaps, kept[1:], strict=True):
            start = self._drawn[-1] + min(gap, _LEAST_FOLD + spare * gap / sum(gaps))
            self._real += [low, high]
            self._drawn += [start, start + high - low]

    @property
    def length(self) -> float:
        return self._drawn[-1]

    def widen(self, length: float) -> None:
        more = (length - self.length) / 2
        self._real[0] -= more
        self._real[-1] += more
        self._drawn = [0.0, *(at + more for at in self._drawn[1:-1]), length]

    def __call__(self, metres: float) -> float:
        return round(float(np.interp(metres, self._real, self._drawn)), 2)

    def axis(self) -> Axis:
        step = 1 if self.length <= 15 else 2 if self.length <= 30 else 5
        ticks = (
            (self(reading), reading)
            for low, high in zip(self._real[::2], self._real[1::2], strict=True)
            for reading in range(math.ceil(low / step) * step, math.floor(high) + 1, step)
        )
        folds = (
            Fold(self(low), self(high), round(high - low))
            for low, high in zip(self._real[1:-1:2], self._real[2::2], strict=True)
        )
        return Axis(tuple(ticks), tuple(folds))


def _spots(battle: Any, entries: Iterable[Entry]) -> Iterator[tuple[int, Spot]]:
    """Each after its rank, of which the lowest is the most wanted."""
    places: dict[int, Point] = {}
    for entry in entries:
        if entry.kind in (Event.PLACED, Event.MOVED):
            places[entry.me.id] = (entry.x, entry.y)
            yield (
                0 if entry.kind == Event.PLACED else _PASSED_BY,
                Spot((entry.x, entry.y), _ELBOW_ROOM),
            )
        elif entry.kind == Event.PIECE:
            x, y, *_ = battle.scenery.pieces[entry.amount].tolist()
            yield _PASSED_BY, Spot((x, y), _ELBOW_ROOM)
        elif entry.kind == Event.BLAST:
            radius = float(blast_radius(battle, entry.me.figures.arms[entry.what]))
            yield 2, Spot((entry.x, entry.y), radius + 1)
        elif entry.kind == Event.ATTACK:
            rank = 3 if entry.me.figures.arms[entry.what].kind else 1
            yield from ((rank, Spot(places[x.id], _ELBOW_ROOM)) for x in (entry.me, entry.other))


def _last_places(battle: Any, entries: Iterable[Entry]) -> Iterator[Spot]:
    """A log that is full does not have them."""
    for each in (battle.characters[x.me.id] for x in entries if x.kind == Event.PLACED):
        yield Spot((float(each.x), float(each.y)), _ELBOW_ROOM)


class Frame:
    """Turns a place on the map into one in the picture, which is square."""

    def __init__(self, battle: Any, entries: Sequence[Entry]) -> None:
        ranked = [*_spots(battle, entries), *((3, x) for x in _last_places(battle, entries))]
        ranked.sort(key=lambda x: x[0])
        self._x, self._y = (
            _Scale(
                [spot.along(way) for _, spot in ranked],
                [spot.along(way) for rank, spot in ranked if rank < _PASSED_BY],
            )
            for way in range(2)
        )
        side = round(max(self._x.length, self._y.length, _LEAST_SIDE) + 0.05, 1)
        self._x.widen(side)
        self._y.widen(side)
        self.table = Table(side, side, "m", (self._x.axis(), self._y.axis()))
        self.radius = round(max(RADIUS, side / _FIGURES_ACROSS / 2), 2)

    def __call__(self, place: Point) -> Point:
        return self._x(place[0]), self._y(place[1])
