"""Points, rays and circles."""

import math
from typing import NamedTuple

from sim.engine.jit import rule

NEVER = 1e9  # the distance to something that a ray misses


class Ray(NamedTuple):
    """A straight path: its start, its unit direction and its length."""

    x: float
    y: float
    dx: float
    dy: float
    length: float


@rule
def distance(x0: float, y0: float, x1: float, y1: float) -> float:
    return math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))


@rule
def ray_to(x0: float, y0: float, x1: float, y1: float) -> Ray:
    length = distance(x0, y0, x1, y1)
    if length < 1e-9:
        return Ray(x0, y0, 1.0, 0.0, 0.0)
    scale = 1.0 / length
    return Ray(x0, y0, (x1 - x0) * scale, (y1 - y0) * scale, length)


@rule
def with_length(ray: Ray, length: float) -> Ray:
    return Ray(ray.x, ray.y, ray.dx, ray.dy, length)


@rule
def along(ray: Ray, length: float) -> tuple[float, float]:
    return ray.x + ray.dx * length, ray.y + ray.dy * length


@rule
def enters_circle(ray: Ray, x: float, y: float, radius: float) -> float:
    """How far the ray runs before it meets the circle. From inside, heading inwards, that is 0."""
    ahead = (x - ray.x) * ray.dx + (y - ray.y) * ray.dy
    aside = (x - ray.x) * ray.dy - (y - ray.y) * ray.dx
    if ahead <= 1e-9 or abs(aside) >= radius:
        return NEVER
    return max(0.0, ahead - math.sqrt(radius * radius - aside * aside))


@rule
def leaves_square(ray: Ray, low: float, high: float) -> float:
    """How far the ray runs before it leaves the square that spans `low` to `high` on both axes."""
    return max(0.0, min(_leaves(ray.x, ray.dx, low, high), _leaves(ray.y, ray.dy, low, high)))


@rule
def _leaves(start: float, step: float, low: float, high: float) -> float:
    if abs(step) < 1e-12:
        return NEVER
    return ((high if step > 0.0 else low) - start) / step
