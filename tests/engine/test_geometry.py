"""The plane, bases and scenery against shapely, with compiled and interpreted code agreeing."""

import numpy as np
import pytest
import shapely
from hypothesis import assume, given
from hypothesis import strategies as st
from shapely import LineString, Point

from sim.engine import bases, plane, scenery
from sim.engine.plane import NEVER, ray_to
from tests.engine.modes import both
from tests.engine.shapes import (
    POINTS,
    SEEDS,
    SEGMENTS,
    SLACK,
    assert_finds,
    assert_nearest,
    boxes,
    crowd,
    ids,
    town,
)

RADII = st.floats(0.5, 30)
PADS = st.sampled_from([0.0, 1.25, 2.0])


def endless(ray):
    return LineString([(ray.x, ray.y), (ray.x + 500 * ray.dx, ray.y + 500 * ray.dy)])


@given(SEGMENTS, st.floats(0, 1))
def test_a_ray_runs_along_its_segment(ends, share):
    line, ray = LineString(ends), both(ray_to, *ends[0], *ends[1])
    assert ray.length == pytest.approx(line.length)
    reached = both(plane.along, ray, share * ray.length)
    assert reached == pytest.approx(line.interpolate(share, normalized=True).coords[0], abs=1e-9)
    assert both(plane.with_length, ray, 2.0) == (*ray[:4], 2.0)


def test_a_ray_to_its_own_start_still_has_a_direction():
    ray = both(ray_to, 3.0, 4.0, 3.0, 4.0)
    assert (ray.length, np.hypot(ray.dx, ray.dy)) == (0, 1)


@given(SEGMENTS, POINTS, RADII)
def test_enters_circle(ends, centre, radius):
    ray, start, centre = ray_to(*ends[0], *ends[1]), Point(ends[0]), Point(centre)
    miss = endless(ray).distance(centre) - radius
    assume(start.distance(centre) > radius + SLACK and abs(miss) > 0.01)
    inside = endless(ray) & centre.buffer(radius, quad_segs=512)
    expected = NEVER if miss > 0 else start.distance(inside)
    reach = both(plane.enters_circle, ray, centre.x, centre.y, radius)
    assert reach == pytest.approx(expected, abs=0.01)


def test_from_inside_a_circle_only_the_way_out_is_open():
    assert both(plane.enters_circle, ray_to(1.0, 0.0, 0.0, 0.0), 0.0, 0.0, 2.0) == 0
    assert both(plane.enters_circle, ray_to(1.0, 0.0, 5.0, 0.0), 0.0, 0.0, 2.0) == NEVER


@given(SEGMENTS)
def test_leaves_square(ends):
    ray = ray_to(*ends[0], *ends[1])
    expected = (endless(ray) & shapely.box(0, 0, 90, 90)).length
    assert both(plane.leaves_square, ray, 0.0, 90.0) == pytest.approx(expected, abs=1e-6)


@given(SEEDS, POINTS, RADII)
def test_bases_near_a_point(seed, point, radius):
    record, centres, among = crowd(seed)
    distances = shapely.distance(centres, Point(point))
    found = both(bases.within, record, among, *point, radius)
    assert_finds(found, among, lambda slack: distances < radius + slack)
    assert_nearest(both(bases.nearest, record, among, *point), among, distances)


@given(SEEDS, SEGMENTS, RADII)
def test_bases_astride_a_ray(seed, ends, radius):
    record, centres, among = crowd(seed)
    lane = LineString(ends).buffer(radius, cap_style="flat")
    found = both(bases.astride, record, among, ray_to(*ends[0], *ends[1]), radius)
    assert_finds(found, among, lambda slack: shapely.contains(lane.buffer(slack), centres))


@given(SEEDS, POINTS, RADII, RADII)
def test_pieces_overlapping_a_rectangle(seed, point, half_x, half_y):
    record, rows, among = town(seed)
    rectangle = boxes([*point, half_x, half_y])
    found = both(scenery.overlapping, record, among, *point, half_x, half_y)
    assert_finds(found, among, lambda slack: shapely.intersects(boxes(rows, slack), rectangle))


@given(SEEDS, POINTS)
def test_the_closest_piece_and_point(seed, point):
    record, rows, among = town(seed)
    distances = shapely.distance(boxes(rows), Point(point))
    assert_nearest(both(scenery.closest, record, among, *point), among, distances)
    expected = shapely.shortest_line(boxes(rows[0]), Point(point)).coords[0]
    assert both(scenery.closest_point, record.pieces[0], *point) == pytest.approx(expected)


@given(SEEDS, SEGMENTS, PADS)
def test_pieces_that_a_ray_crosses(seed, ends, pad):
    record, rows, among = town(seed)
    line = LineString(ends)
    found = both(scenery.crossed, record, among, ray_to(*ends[0], *ends[1]), pad)
    assert_finds(found, among, lambda slack: shapely.intersects(boxes(rows, pad + slack), line))


@given(SEEDS, SEGMENTS, PADS)
def test_the_span_of_a_ray_in_a_piece(seed, ends, pad):
    record, rows, _ = town(seed)
    ray = ray_to(*ends[0], *ends[1])
    surely, maybe = (shapely.intersects(boxes(rows, pad + s), endless(ray)) for s in (-1e-6, 1e-6))
    for i in np.flatnonzero(surely == maybe):
        inside = (boxes(rows[i], pad) & endless(ray)).coords if surely[i] else []
        expected = sorted(Point(ends[0]).distance(Point(end)) for end in inside) or [NEVER, NEVER]
        assert both(scenery.span, record.pieces[i], ray, pad) == pytest.approx(expected, abs=1e-6)


@given(SEEDS, SEGMENTS, PADS)
def test_the_first_piece_met(seed, ends, pad):
    record, rows, among = town(seed)

    def reaches(slack):
        inside = shapely.intersection(boxes(rows, pad + slack), LineString(ends))
        return np.nan_to_num(shapely.distance(inside, Point(ends[0])), nan=NEVER)

    first, reach = both(scenery.first_met, record, among, ray_to(*ends[0], *ends[1]), pad)
    assert reach <= min(reaches(-SLACK)[list(ids(among))], default=NEVER)
    if reach == NEVER:
        assert first == -1
    else:
        assert first in ids(among)
        assert reach >= reaches(SLACK)[first]


@given(SEEDS, POINTS)
def test_shadows(seed, point):
    record, rows, _ = town(seed)
    models, centres, among = crowd(seed + 1)
    walls, screens = [0, 1, 17, 30, 47], [2, 3, 40]
    sets = [sum(1 << i for i in pieces) for pieces in (walls, screens)]
    assume(shapely.distance(centres, Point(point)).min() > 0.1)
    # No base stands in a wall, and the test relies on that.
    no_standing = shapely.union_all(boxes(rows[walls], 1.26))
    assume(not no_standing.intersects(Point(point)))
    among &= sum(1 << int(i) for i in np.flatnonzero(~shapely.intersects(no_standing, centres)))
    shut, screened = both(scenery.shadows, record, *sets, models, among, *point, 1.25)

    def cut(pieces, offset, slack):
        lines = [LineString([point, centre.coords[0]]) for centre in centres]
        lines = shapely.offset_curve(lines, offset) if offset else lines
        return shapely.intersects(shapely.union_all(boxes(rows[pieces], slack)), lines)

    assert_finds(shut, among, lambda s: np.all([cut(walls, o, s) for o in (-1.25, 1.25)], 0))
    assert_finds(screened, among, lambda s: cut(screens, 0, s))
