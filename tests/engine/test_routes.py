import math

import numpy as np
import pytest
import shapely

from sim.engine.plane import along, ray_to
from sim.engine.routes import waypoint
from sim.engine.scenery import first_met
from tests.engine.modes import both, compiled
from tests.engine.shapes import boxes, scenery_of

RADIUS = 1.25


def scattered(random, gap):
    """As many rectangles as fit, from thin walls to buildings, at least `gap` apart."""
    rows = np.empty((0, 4))
    for row in random.uniform((5, 5, 0.5, 0.5), (85, 85, 11, 7), (60, 4)):
        row[2:] = random.permutation(row[2:])
        if (abs(rows[:, :2] - row[:2]) - rows[:, 2:] - row[2:] > gap).any(axis=1).all():
            rows = np.vstack([rows, row])
    return rows


def walk(scenery, start, goal, stride):
    """The places visited by a base that stops at each waypoint, or at whatever is in its way."""
    solid, path = (1 << int(scenery.length)) - 1, [start]
    while math.dist(path[-1], goal) > 1e-6 and len(path) < 300:
        ray = ray_to(*path[-1], *compiled(waypoint)(scenery, solid, RADIUS, *path[-1], *goal))
        _, reach = compiled(first_met)(scenery, solid, ray, RADIUS)
        path.append(along(ray, min(stride, ray.length, max(0.0, reach - 1e-6))))
    return path


@pytest.mark.parametrize(
    ("spare", "stride"),
    [
        (1.0, 7.5),
        (0.3, 12.0),
    ],
)
def test_a_walker_reaches_its_goal_without_touching_a_piece(spare, stride):
    random = np.random.default_rng(1)
    for _ in range(60):
        rows = scattered(random, 2 * RADIUS + spare)
        scenery, blocked = scenery_of(rows), shapely.union_all(boxes(rows, RADIUS - 1e-7))
        places = random.uniform(0, 90, (40, 2))
        places = [tuple(place) for place in places[~shapely.intersects_xy(blocked, places)]]
        for start, goal in zip(places[::2], places[1::2], strict=False):
            path = walk(scenery, start, goal, stride)
            assert path[-1] == pytest.approx(goal, abs=1e-5)
            assert not shapely.LineString(path).intersects(blocked)


def test_a_clear_way_leads_straight_to_the_goal():
    scenery = scenery_of([(45, 45, 5, 5)])
    assert both(waypoint, scenery, 1, RADIUS, 10.0, 10.0, 80.0, 20.0) == (80, 20)
    assert both(waypoint, scenery, 0, RADIUS, 10.0, 45.0, 80.0, 45.0) == (80, 45)


@pytest.mark.parametrize(("y", "corner"), [(48.0, (40, 50)), (42.0, (40, 40))])
def test_the_shorter_way_round_is_taken(y, corner):
    heading = both(waypoint, scenery_of([(45, 45, 5, 5)]), 1, RADIUS, 10.0, y, 80.0, y)
    assert RADIUS < math.dist(heading, corner) < 2 * RADIUS
