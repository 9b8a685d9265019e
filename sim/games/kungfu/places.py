"""Locations as data: the book's, and a designer's own, whose file may fix the whole table."""

import functools
import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import Field

from sim import names
from sim.documents import Schema, read_toml, validate
from sim.errors import InputError
from sim.games.kungfu.book import table
from sim.games.kungfu.scenario_terms import Feature
from sim.games.kungfu.terms import Stick, Terrain

PLAIN_KINDS = tuple(kind.name.lower() for kind in Terrain if kind != Terrain.PATCH)
HEIGHTS = tuple(stick.name.lower() for stick in Stick)
_RAISED = ("building", "obstacle", "prop")
_MOST_OF_A_KIND, _MOST_FIXED, _MOST_BUILDINGS = 20, 30, 10
_FEWEST_TRAITS = 4
_THICKEST_OBSTACLE_CM, _SMALLEST_BUILDING_CM = 3.0, 6.0
_ROUNDING_CM = 1e-9  # so that a gap of exactly the least is never refused


class _PieceEntry(Schema):
    kind: str
    x: float = Field(allow_inf_nan=False)
    y: float = Field(allow_inf_nan=False)
    width: float = Field(ge=0.5, le=120)
    depth: float = Field(ge=0.5, le=120)
    height: str | None = None


class _LocationFile(Schema):
    name: str | None = Field(None, min_length=1, max_length=100)
    indoors: bool = False
    table_cm: float | None = Field(None, ge=60, le=120)
    traits: list[str] = Field(default_factory=list)
    counts: dict[str, Any] = Field(default_factory=dict)
    terrain: dict[str, Any] | None = None
    pieces: list[Any] = Field(default_factory=list)


@dataclass(frozen=True)
class PlacedPiece:
    """`kind` is the terrain that it counts as. (x, y) is its centre, in cm from a corner."""

    kind: str
    trait: str | None
    x: float
    y: float
    width: float
    depth: float
    height: str


@dataclass(frozen=True)
class Place:
    """`traits` gives the fewest and the most pieces to scatter for each."""

    name: str
    source: str
    indoors: bool = False
    table_cm: float | None = None
    traits: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    terrain: Mapping[str, int] | None = None  # None leaves it to the setting
    pieces: tuple[PlacedPiece, ...] = ()

    def __str__(self) -> str:
        return self.source


def feature_of(trait: str) -> Feature:
    return Feature[names.slug(trait.partition("/")[0]).upper()]


@functools.cache
def book_places() -> dict[str, Place]:
    return {name: _place(name, name, entry) for name, entry in table("locations").items()}


def read_place(path: Path) -> Place:
    try:
        written = read_toml(path)
        if not written:
            raise InputError("it is empty. Give it `traits`, `terrain` or [[pieces]].")
        return _place(path.stem, str(path), written)
    except InputError as error:
        raise error.at(str(path)) from None


def _place(name: str, source: str, entry: object) -> Place:
    written, problems = validate(_LocationFile, entry), list[str]()

    def each(entries: Any, read: Any) -> Iterator[Any]:
        for where, value in entries:
            try:
                yield read(value)
            except InputError as error:
                problems.extend(error.at(where).problems)

    pieces = tuple(each(((f"piece {n}", p) for n, p in enumerate(written.pieces, 1)), _piece))
    listed = list(each((("traits", trait) for trait in written.traits), _trait))
    counts = list(each((("counts", item) for item in written.counts.items()), _count))
    plain = list(each((("terrain", item) for item in (written.terrain or {}).items()), _plain))
    for where, found in (("counts", counts), ("terrain", plain)):
        keys = [key for key, _ in found]
        twice = dict.fromkeys(key for key in keys if keys.count(key) > 1)
        problems += [f"{where}: {key} is given twice" for key in twice]
    if len(written.pieces) > _MOST_FIXED:
        problems.append(f"it has {len(written.pieces)} pieces, and may have {_MOST_FIXED} at most")
    if sum(piece.kind == "building" for piece in pieces) > _MOST_BUILDINGS:
        problems.append(f"a table may have {_MOST_BUILDINGS} buildings at most")
    traits = {piece.trait: (0, 0) for piece in pieces if piece.trait} | dict(counts)
    for trait in listed:
        usual = tuple(table("features")[trait].get("pieces", (0, 0)))
        if written.pieces and trait not in traits and usual != (0, 0) and not problems:
            problems.append(
                f"traits: {trait} has no piece on this fixed table. "
                "Place one under [[pieces]], or give a number to scatter in `counts`."
            )
        traits.setdefault(trait, usual)
    if problems:
        raise InputError(*problems)
    terrain = None if written.terrain is None and not pieces else dict(plain)
    return Place(
        written.name or name, source, written.indoors, written.table_cm, traits, terrain, pieces
    )


def _trait(spelled: str) -> str:
    known = table("features")
    short = {name.partition("/")[0]: name for name in known}
    plurals = {f"{name}s": name for name in ("Manhole", "Lamppost", "Idol", "Brazier")}
    others = short | plurals | {"Pile of Gravel/Sand": "Pile of Gravel"}
    found = names.lookup(spelled, others)
    return others[found] if found else names.find(spelled, known, "location trait")


def _whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool) and 0 <= value <= _MOST_OF_A_KIND


def _count(item: tuple[str, Any]) -> tuple[str, tuple[int, int]]:
    trait, given = _trait(item[0]), item[1]
    if "kind" not in table("features")[trait]:
        raise InputError(
            f"{trait} covers the whole location and has no pieces. List it in `traits`."
        )
    ends = given if isinstance(given, list) else [given, given]
    if len(ends) != 2 or not all(map(_whole, ends)) or ends[0] > ends[1]:
        raise InputError(
            f"{trait} = {given!r}: it should be a whole number from 0 to {_MOST_OF_A_KIND}, "
            "or the fewest and the most, such as [2, 4]"
        )
    return trait, (ends[0], ends[1])


def _plain(item: tuple[str, Any]) -> tuple[str, int]:
    kind = names.find(item[0], PLAIN_KINDS, "kind of terrain")
    if not _whole(item[1]):
        raise InputError(
            f"{kind} = {item[1]!r}: it should be a whole number from 0 to {_MOST_OF_A_KIND}"
        )
    return kind, item[1]


def _piece(entry: object) -> PlacedPiece:
    written = validate(_PieceEntry, entry)
    kind, trait = names.lookup(written.kind, PLAIN_KINDS), None
    if kind is None or kind == "water":
        try:
            trait = _trait(written.kind)
        except InputError:
            names.find(written.kind, [*PLAIN_KINDS, *table("features")], "kind")
            raise
        kind = table("features")[trait].get("kind")
    if kind is None:
        raise InputError(
            f"{trait} covers the whole location and has no pieces. List it in `traits`."
        )
    if written.height is not None and (kind != "building" or trait):
        raise InputError("only a plain building has a height")
    narrowest = min(written.width, written.depth)
    if kind == "obstacle" and narrowest > _THICKEST_OBSTACLE_CM:
        raise InputError(
            f"an obstacle must be {_THICKEST_OBSTACLE_CM:g} cm thick at most, to be climbed"
        )
    if kind == "building" and narrowest < _SMALLEST_BUILDING_CM:
        raise InputError(
            f"a building must be at least {_SMALLEST_BUILDING_CM:g} cm each way, or be a prop"
        )
    height = names.find(written.height or "short", HEIGHTS, "height")
    return PlacedPiece(kind, trait, written.x, written.y, written.width, written.depth, height)


def misfits(place: Place, table_cm: float, lane_cm: float) -> Iterator[str]:
    """Why the fixed pieces cannot be played. Models find their way only where there are lanes."""
    numbered = list(enumerate(place.pieces, 1))
    for number, piece in numbered:
        spare = min(
            min(piece.x, table_cm - piece.x) - piece.width / 2,
            min(piece.y, table_cm - piece.y) - piece.depth / 2,
        )
        if spare < -_ROUNDING_CM:
            yield f"piece {number} is not all on the {table_cm:g} cm table"
        elif piece.kind in _RAISED and spare < lane_cm - _ROUNDING_CM:
            yield f"piece {number} is {spare:.3g} cm from the edge, and must leave {lane_cm:g} cm"
    raised = [(number, piece) for number, piece in numbered if piece.kind in _RAISED]
    for (first, one), (second, other) in itertools.combinations(raised, 2):
        apart = max(
            abs(one.x - other.x) - (one.width + other.width) / 2,
            abs(one.y - other.y) - (one.depth + other.depth) / 2,
        )
        if apart < lane_cm - _ROUNDING_CM:
            told = "overlap" if apart < 0 else f"are {apart:.3g} cm apart"
            yield f"pieces {first} and {second} {told}, and must leave a lane of {lane_cm:g} cm"


def oddities(place: Place) -> Iterator[str]:
    for trait in place.traits:
        if why := table("features")[trait].get("inert"):
            yield f"{trait}, in {place.name}, has no effect: {why}."
    if 0 < len(place.traits) < _FEWEST_TRAITS:
        yield f"{place.name} has fewer location traits than the book's least, {_FEWEST_TRAITS}."
