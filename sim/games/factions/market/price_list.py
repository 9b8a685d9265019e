"""From fitted costs to a list that makes sense: in order, never free, and on our scale."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from sim.errors import InputError
from sim.games.factions import wares
from sim.games.factions.costs import COST_LIMITS, YARDSTICK, YARDSTICK_POINTS, cost_setting
from sim.games.factions.market.items import FLAWS
from sim.games.factions.market.ranking import rankings
from sim.games.factions.market.stock import too_near, yardstick_pistol
from sim.games.factions.settings import defaults
from sim.settings import Settings

STEP = 0.05  # of a listed cost, and the least that anything but a flaw costs
# Of a squad's points: what the dearest item may cost, and what it does once they are raised.
_DEAREST_SHARE, _USUAL_SHARE = 1 / 3, 1 / 5
_ROUND, _MOST_POINTS = 50, 2500
_SETTLED, _MOST_SWEEPS = 1e-9, 10_000


def price_list(fitted: Mapping[int, float], settings: Settings) -> dict[str, float]:
    """`fitted` is by ware, on any scale."""
    costs = np.zeros(wares.WARES)
    costs[list(fitted)] = list(fitted.values())
    costs[[wares.WEAPON + row for row in too_near(settings)]] = 0  # since they were never drawn
    ranked = list(rankings(settings))
    costs, pistol = in_order(costs, ranked), wares.WEAPON + yardstick_pistol()
    yardstick = costs[wares.BASE] + max(costs[pistol], 0)
    if yardstick < 1:
        raise InputError(f"the {YARDSTICK}, who sets the scale, is not shown to be worth a point")
    # The base must be left a point, even where a bare body is worth less.
    yardstick = max(yardstick, costs[pistol] * YARDSTICK_POINTS / (YARDSTICK_POINTS - 1))
    steps = np.round(costs * YARDSTICK_POINTS / yardstick / STEP, 6).round()
    least, most = (limit / STEP for limit in COST_LIMITS)
    steps = np.array(
        [np.clip(x, *((least, 0) if at in FLAWS else (1, most))) for at, x in enumerate(steps)]
    )
    # What rounding leaves over goes to the base, which is ranked against nothing.
    steps[wares.BASE] = max(YARDSTICK_POINTS / STEP - steps[pistol], 1 / STEP)
    listed = {cost_setting(ware): round(float(steps[ware]) * STEP, 2) + 0.0 for ware in fitted}
    return _budget(max(listed.values()), settings) | listed


def _budget(dearest: float, settings: Settings) -> dict[str, float]:
    """At long range a rifle is worth many an Average Person, and squads must still afford some."""
    points = settings["points"]
    if dearest > _DEAREST_SHARE * points:
        points = min(_ROUND * math.ceil(dearest / _USUAL_SHARE / _ROUND), _MOST_POINTS)
    # One that an earlier pass raised is given again, since each list stands alone.
    return {} if points == defaults()["points"] else {"points": points}


def in_order(costs: np.ndarray, ranked: Sequence[tuple[int, int]]) -> np.ndarray:
    """The nearest costs at which the first of each pair costs no less than the second.

    This is isotonic regression, by Hildreth's method. Those out of order end at their mean.
    """
    mended, moved = costs.tolist(), [0.0] * len(ranked)
    for _ in range(_MOST_SWEEPS):
        furthest = 0.0
        for at, (better, worse) in enumerate(ranked):
            step = max((mended[worse] - mended[better]) / 2, -moved[at])
            mended[better] += step
            mended[worse] -= step
            moved[at] += step
            furthest = max(furthest, abs(step))
        if furthest < _SETTLED:
            break
    return np.array(mended)
