"""Laying out a table at random. The book leaves the amount and shape of terrain to the players."""

import numpy as np

from sim.engine.bitsets import count, members
from sim.engine.dice import below, between, stream_of
from sim.engine.eventlog import append
from sim.engine.jit import rare_rule, rule
from sim.engine.scenery import add, overlapping
from sim.games.kungfu.board.placing import LANE_CM
from sim.games.kungfu.board.roofs import stick_of_building
from sim.games.kungfu.board.status import raised
from sim.games.kungfu.board.surroundings import location_has
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.plots import demolition, plot_rules
from sim.games.kungfu.scenario_terms import NO_FEATURE, Feature, Variant
from sim.games.kungfu.scene import Location
from sim.games.kungfu.state import Battle
from sim.games.kungfu.terms import NOBODY, TABLE, Purpose, Terrain

# In cm: the least and greatest length of a piece, then the least and greatest width.
_SIZES_CM = {
    Terrain.BUILDING: (10, 18, 8, 13),
    Terrain.WOODS: (12, 18, 10, 14),
    Terrain.OBSTACLE: (18, 22, 1, 1),
    Terrain.HILL: (10, 16, 9, 12),
    Terrain.BROKEN_GROUND: (10, 16, 8, 12),
    Terrain.WATER: (12, 18, 4, 6),
    Terrain.PROP: (3, 7, 3, 4),
    Terrain.PATCH: (8, 12, 6, 8),
}
_SIZES = np.array([_SIZES_CM[kind] for kind in Terrain], dtype=float)
_KINDS = len(Terrain)
_TRIES = 200  # a piece that finds no room in so many is left off the table
_MOST_PIECES = 63


@rule
def lay_out(battle: Battle) -> None:
    battle.scenery.length = 0
    for kind in range(_KINDS):
        battle.terrain[kind] = 0
    if battle.scene.on:
        _lay_out_location(battle, battle.scenario.locations[battle.scene.location])
        return
    for kind in range(_KINDS):
        for _ in range(battle.rules.pieces[kind]):
            _scatter(battle, kind, NO_FEATURE, (1 << battle.scenery.length) - 1)


@rare_rule
def _lay_out_location(battle: Battle, location: Location) -> None:
    scene, middle = battle.scene, battle.rules.table_cm * 0.5
    scene.features, scene.indoors = location.features, location.indoors
    for i in range(location.fixed):
        piece = location.pieces[i]
        put_piece(battle, piece.kind, piece.x, piece.y, piece.half_x, piece.half_y, piece.feature)
    if scene.variant == Variant.HEAVY:  # a blank keeps the middle clear
        put_piece(battle, -1, middle, middle, 0.5, 0.5, NO_FEATURE)
    # The plot's items go first, so that a crowded table still has them.
    needed = plot_rules.items_needed(battle)
    added = needed - count(plot_rules.central_items(battle, needed))
    for _ in range(added):
        _scatter(battle, Terrain.PROP, NO_FEATURE, (1 << battle.scenery.length) - 1)
    for _ in range(needed - count(plot_rules.central_items(battle, needed))):
        _scatter(battle, Terrain.PROP, NO_FEATURE, raised(battle))
    if count(plot_rules.central_items(battle, needed)) < min(needed, demolition.ITEMS):
        raise ValueError("there is no room on the table for the plot's scenic items")
    for kind in range(_KINDS):
        for feature in members(location.features):
            if battle.scenario.features[feature].kind == kind:
                _scatter_feature(battle, location, feature)
    for kind in range(_KINDS):
        for _ in range(location.plain[kind] - (added if kind == Terrain.PROP else 0)):
            _scatter(battle, kind, NO_FEATURE, (1 << battle.scenery.length) - 1)


@rule
def _scatter_feature(battle: Battle, location: Location, feature: int) -> None:
    spread = location.most[feature] - location.fewest[feature] + 1
    number = location.fewest[feature] + below(battle.dice, stream_of(TABLE, Purpose.TEST), spread)
    for _ in range(number):
        # Only a Short building can be entered, and a building's number gives its height.
        while feature == Feature.BUILDINGS and stick_of_building(min(battle.scenery.length, 60)):
            put_piece(battle, -1, -100.0, -100.0, 0.0, 0.0, NO_FEATURE)
        kind = battle.scenario.features[feature].kind
        _scatter(battle, kind, feature, (1 << battle.scenery.length) - 1)


@rule
def put_piece(
    battle: Battle, kind: int, x: float, y: float, half_x: float, half_y: float, feature: int
) -> None:
    i = add(battle.scenery, x, y, half_x, half_y)
    if kind >= 0:
        battle.terrain[kind] |= 1 << i
        if battle.log.on:
            append(battle.log, Event.PIECE, NOBODY, kind, feature, i, x, y)
    if feature >= 0:
        _give_feature(battle, i, feature)


@rare_rule
def _give_feature(battle: Battle, i: int, feature: int) -> None:
    scene, known = battle.scene, battle.scenario.features[feature]
    scene.pieces[feature] |= 1 << i
    scene.stock[i] = known.stock
    if known.also >= 0:
        scene.pieces[known.also] |= 1 << i
    if feature == Feature.TABLES and location_has(battle, Feature.SOFT_MISSILES):
        scene.pieces[Feature.SOFT_MISSILES] |= 1 << i
        scene.stock[i] = 1


@rule
def _size(battle: Battle, kind: int, feature: int, at: int) -> float:
    return battle.scenario.features[feature].sizes[at] if feature >= 0 else float(_SIZES[kind, at])


@rule
def _scatter(battle: Battle, kind: int, feature: int, placed: int) -> None:
    """At a random spot that leaves a lane to the edge and to each of the pieces `placed`."""
    if battle.scenery.length >= _MOST_PIECES - 1:
        return
    dice, stream = battle.dice, stream_of(TABLE, Purpose.TEST)
    lane, table = battle.rules.base_cm + LANE_CM, battle.rules.table_cm
    half_x = (
        between(dice, stream, _size(battle, kind, feature, 0), _size(battle, kind, feature, 1))
        * 0.5
    )
    half_y = (
        between(dice, stream, _size(battle, kind, feature, 2), _size(battle, kind, feature, 3))
        * 0.5
    )
    if below(dice, stream, 2):
        half_x, half_y = half_y, half_x
    for _ in range(_TRIES):
        half_x, half_y = half_y, half_x
        x = between(dice, stream, half_x + lane, table - half_x - lane)
        y = between(dice, stream, half_y + lane, table - half_y - lane)
        if not overlapping(battle.scenery, placed, x, y, half_x + lane, half_y + lane):
            put_piece(battle, kind, x, y, half_x, half_y, feature)
            return
