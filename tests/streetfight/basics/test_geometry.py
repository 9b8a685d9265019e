"""Streets, sight and moves on random tables, against shapely."""

import functools
import itertools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import LineString, Point, box

from sim.engine.bitsets import holds, members
from sim.engine.dice import start_match
from sim.games.streetfight.rules import movement, streets
from sim.games.streetfight.terms import Action
from tests.streetfight.basics.helpers import place_of, street
from tests.streetfight.stage import man

SEEDS = st.integers(0, 10**6)
TERRAINS = st.sampled_from(["sparse", "normal", "dense"])
SLACK = 1e-3


@functools.cache
def staged(terrain, table, width):
    chosen = {"terrain": terrain, "rules.table_inches": table, "rules.street_inches": width}
    return street([man(), man("Plug", (5, 5))], [man(at=(20, 20))], chosen)


def town(seed, terrain, table=36, width=6):
    """The scene, and the outline of each piece by its id."""
    scene = staged(terrain, table, width)
    battle = scene.battle
    battle.dice.scripted = battle.log.length = 0
    with np.errstate(over="ignore"):
        start_match(battle.dice, seed, 0)
        streets.lay_out(battle)
    pieces = {i: battle.scenery.pieces[i] for i in members(battle.pieces)}
    return scene, {
        i: box(p.x - p.half_x, p.y - p.half_y, p.x + p.half_x, p.y + p.half_y)
        for i, p in pieces.items()
    }


def scatter(scene, shapes, random):
    """Stand everyone somewhere clear, a third of them against an edge of the table."""
    taken = list(shapes.values())
    for each in scene.a + scene.b:
        while True:
            x, y = np.clip(random.uniform(-3, 39, 2), 0.5, 35.5)
            base = box(x - 0.5, y - 0.5, x + 0.5, y + 0.5)
            if not any(base.intersects(shape) for shape in taken):
                break
        movement.stand_at(scene.battle, each, x, y)
        taken.append(base.buffer(0.5))


@settings(max_examples=20)
@given(SEEDS, TERRAINS, st.sampled_from([(24, 6), (36, 6), (48, 3), (48, 12)]))
def test_pieces_lie_on_the_table_with_streets_and_room_to_pass(seed, terrain, sizes):
    table, width = sizes
    scene, shapes = town(seed, terrain, table, width)
    whole = box(-SLACK, -SLACK, table + SLACK, table + SLACK)
    for shape in shapes.values():
        assert whole.contains(shape)
        assert all(min(x, table - x) < SLACK or min(x, table - x) > 1 for x in shape.bounds)
    for (i, one), (j, other) in itertools.combinations(shapes.items(), 2):
        blocks = holds(scene.battle.buildings, i) and holds(scene.battle.buildings, j)
        assert one.distance(other) > (width if blocks else 1) - SLACK


def test_denser_terrain_has_more_of_both():
    sums = []
    for terrain in ("sparse", "normal", "dense"):
        built = small = 0
        for seed in range(6):
            battle = town(seed, terrain)[0].battle
            built += len(list(members(battle.buildings)))
            small += len(list(members(battle.pieces & ~battle.buildings)))
        sums.append((built, small))
    assert (np.diff(sums, axis=0) > 0).all()


@settings(max_examples=12)
@given(SEEDS, TERRAINS)
def test_two_see_each_other_if_a_line_between_the_sides_of_their_bases_is_clear(seed, terrain):
    (scene, shapes), random = town(seed, terrain), np.random.default_rng(seed)
    walls = [shapes[i] for i in members(scene.battle.buildings)]
    for _ in range(10):
        scatter(scene, shapes, random)
        (other,) = scene.b
        for one in scene.a:
            middle = LineString([place_of(one), place_of(other)])
            lines = middle.offset_curve(0.5 - SLACK), middle.offset_curve(SLACK - 0.5)
            clear = any(not any(line.intersects(wall) for wall in walls) for line in lines)
            assert holds(one.sees, other.id) == holds(other.sees, one.id) == clear


@pytest.mark.parametrize(
    ("who", "action"),
    [(0, Action.MOVE), (1, Action.MOVE), (0, Action.REPOSITION)],
    ids=["move", "panic", "reposition"],
)
@settings(max_examples=8)
@given(SEEDS, TERRAINS)
def test_no_move_ends_in_a_piece_or_goes_through_one(who, action, seed, terrain):
    (scene, shapes), random = town(seed, terrain), np.random.default_rng(seed)
    battle, mover, moving = scene.battle, scene.a[who], action == Action.MOVE
    battle.gunplay = True
    scatter(scene, shapes, random)
    for _ in range(12):
        start, dice = place_of(mover), random.integers(2, 7, 3 * moving).tolist()
        x, y = start + random.uniform(-15, 15, 2)
        scene.turn(mover, action, dice=dice, x=x, y=y)
        end = place_of(mover)
        assert math.dist(start, end) <= (sum(dice) + 0.05 if moving else 2 + SLACK)
        assert all(0.5 - SLACK <= each <= 35.5 + SLACK for each in end)
        for other in scene.a + scene.b:
            assert other.id == mover.id or math.dist(end, place_of(other)) > 1 - SLACK
        path = LineString([start, end])
        for i, shape in shapes.items():
            assert shape.distance(Point(end)) > 0.5 - SLACK
            if path.length and path.intersects(shape) and not passes_round(start, end, shape):
                assert holds(battle.fences if moving else ~battle.buildings, i)
                assert not moving or shape.distance(Point(end)) <= 1


def passes_round(start, end, shape):
    """Whether a base that is shifted an inch to one side clears it."""
    line = LineString([start, end])
    return any(line.offset_curve(side).distance(shape) > 0.5 - SLACK for side in (-1, 1))
