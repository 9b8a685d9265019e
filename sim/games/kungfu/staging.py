"""A scenario's settings, checked, and packed as the records that the resolver reads."""

import functools
from collections.abc import Iterator, Mapping

from sim.engine.records import new
from sim.errors import InputError
from sim.games.kungfu import packing, places, state
from sim.games.kungfu.board.placing import LANE_CM
from sim.games.kungfu.board.roofs import stick_of_building
from sim.games.kungfu.book import Profile, read_traits, table
from sim.games.kungfu.places import Place
from sim.games.kungfu.policies import DEFAULT_POLICY, stock_policies
from sim.games.kungfu.scenario_terms import (
    CIVILIAN,
    NO_FEATURE,
    RANDOM,
    Complication,
    Feature,
    Plot,
    Variant,
    Vip,
)
from sim.games.kungfu.scene import MAX_FIXED_PIECES, Location, Scenario
from sim.games.kungfu.settings import code_for
from sim.games.kungfu.terms import Terrain
from sim.settings import Settings

_DENSITY = {"none": 0.0, "sparse": 0.5, "normal": 1.0, "dense": 1.6}
_BLANK = (-1, NO_FEATURE, -100.0, -100.0, 0.0, 0.0)


def place_list(settings: Settings) -> list[Place]:
    """By the numbers that the resolver gives them."""
    own = [settings["location"]] if isinstance(settings["location"], Place) else []
    return [Place("none", "none"), *places.book_places().values(), *own]


def pack_scenario(settings: Settings, table_cm: float) -> Scenario:
    scenario, known = new(Scenario), place_list(settings)
    scenario.plot = code_for(Plot, settings["plot"])
    scenario.thing = code_for(Variant, settings["object"])
    scenario.captive = code_for(Variant, settings["captive"])
    scenario.complication = code_for(Complication, settings["complication"])
    scenario.vip = code_for(Vip, settings["vip"])
    scenario.book_locations = len(places.book_places())
    chosen = settings["location"]
    if isinstance(chosen, Place):
        scenario.location = len(known) - 1
    else:
        scenario.location = RANDOM if chosen == "random" else [p.name for p in known].index(chosen)
    _pack_features(scenario)
    drawn = range(1, 1 + scenario.book_locations)
    for number in drawn if scenario.location == RANDOM else [scenario.location]:
        _pack_place(scenario.locations[number], known[number], settings["terrain"], table_cm)
    return scenario


def _pack_features(scenario: Scenario) -> None:
    for feature in Feature:
        scenario.features[feature].kind = scenario.features[feature].also = -1
    for trait, entry in table("features").items():
        packed = scenario.features[places.feature_of(trait)]
        if "kind" in entry:
            packed.kind, packed.stock = Terrain[entry["kind"].upper()], entry.get("stock", 0)
            packed.also = places.feature_of(entry["also"]) if "also" in entry else -1
            for at, size in enumerate([*entry["length"], *entry["width"]]):
                packed.sizes[at] = size


def _pack_place(location: Location, place: Place, density: str, table_cm: float) -> None:
    location.indoors = place.indoors
    for trait, (fewest, most) in place.traits.items():
        feature = places.feature_of(trait)
        location.features |= 1 << feature
        location.fewest[feature], location.most[feature] = fewest, most
    plain: Mapping[str, float] = table("terrain")[density]
    if place.terrain is not None:
        plain = {kind: pieces * _DENSITY[density] for kind, pieces in place.terrain.items()}
    for kind, pieces in plain.items():
        location.plain[Terrain[kind.upper()]] = packing.scaled_to_table(pieces, table_cm)
    for location.fixed, fields in enumerate(_numbered(place), 1):
        piece = location.pieces[location.fixed - 1]
        piece.kind, piece.feature, piece.x, piece.y, piece.half_x, piece.half_y = fields


def _numbered(place: Place) -> Iterator[tuple[int, int, float, float, float, float]]:
    """The fixed pieces, in an order that gives each building the number for its height."""
    buildings = [piece for piece in place.pieces if piece.kind == "building"]
    others = [piece for piece in place.pieces if piece.kind != "building"]
    for number in range(MAX_FIXED_PIECES):
        height = places.HEIGHTS[stick_of_building(number)]
        piece = next((building for building in buildings if building.height == height), None)
        if piece is None and not others:
            if not buildings:
                return
            yield _BLANK
            continue
        piece = piece or others[0]
        (buildings if piece.kind == "building" else others).remove(piece)
        feature = places.feature_of(piece.trait) if piece.trait else NO_FEATURE
        yield (
            Terrain[piece.kind.upper()],
            feature,
            piece.x,
            piece.y,
            piece.width / 2,
            piece.depth / 2,
        )


@functools.cache
def pack_cast() -> state.Gang:
    cast = new(state.Gang)
    cast.policy = packing.pack_policy(stock_policies()[DEFAULT_POLICY])
    for name, entry in table("cast").items():
        part = CIVILIAN if name == "civilian" else code_for(Vip, name)
        tags = tuple(entry.get("tags", ()))
        profile = Profile(
            entry["type"], entry["q"], entry["c"], read_traits(entry["traits"]), tags=tags
        )
        packing.pack_model(cast, part, profile)
        model = cast.models[part]
        model.c = model.full_c = entry["c"]
        model.points = entry["worth"]
    return cast


def check(settings: Settings, gangs: int) -> list[str]:
    """Warnings about the scenario. Raises InputError if it cannot be played."""
    chosen, problems = settings["location"], list[str]()
    for setting, plot in (("object", "take-something"), ("captive", "capture-someone")):
        if settings[setting] != "random" and settings["plot"] not in (plot, "random"):
            problems.append(
                f"setting {setting!r} is for plot={plot}, and the plot is {settings['plot']}"
            )
    if isinstance(chosen, Place):
        side = packing.table_side(settings, gangs)
        lane = settings["rulings.base_mm"] / 10 + LANE_CM
        problems += [f"{chosen}: {told}" for told in places.misfits(chosen, side, lane)]
    if problems:
        raise InputError(*problems)
    book = places.book_places()
    used = (
        book.values()
        if chosen == "random"
        else [book.get(chosen, chosen) if isinstance(chosen, str) else chosen]
    )
    return [told for place in used if isinstance(place, Place) for told in places.oddities(place)]
