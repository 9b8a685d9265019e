"""Playing `n` matches, or on until the intervals are as narrow as was asked."""

import math
from collections.abc import Callable, Sequence

from sim.running.runner import Runner
from sim.running.series import Series
from sim.studies.plan import Plan

FIRST_LOOK = 200  # samples, since fewer can look more certain than they are
_MOST_GROWTH, _LEAST_GROWTH = 4.0, 1.03


def play_out(
    runner: Runner,
    plan: Plan,
    series: Sequence[Series],
    half_widths: Callable[[], Sequence[float]],
    *,
    unit: int = 1,
    first_look: int = FIRST_LOOK,
    doing: str = "",
) -> list[str]:
    """Returns a warning if `n` ran out first. `unit` matches count as one of the plan's `n`.

    `half_widths` gives, for each series, that of the widest interval which more of its matches
    would narrow. The rule looks at widths alone and never at an estimate's distance from anything,
    which is what keeps the intervals honest.
    """
    if plan.precision is None:
        runner.play(dict.fromkeys(series, plan.n * unit), doing)
        return []
    wanted = dict.fromkeys(series, min(first_look, plan.n) * unit)
    while wanted:
        runner.play(wanted, doing)
        wide = {
            each: width
            for each, width in zip(series, half_widths(), strict=True)
            if not width <= plan.precision  # an unknown width is too wide
        }
        wanted = {
            each: min(plan.n, _next_size(each.n // unit, width / plan.precision)) * unit
            for each, width in wide.items()
            if each.n < plan.n * unit
        }
    if not wide:
        return []
    return [f"The precision of {plan.precision:g} was not reached, since n = {plan.n:,} ran out."]


def _next_size(n: int, excess: float) -> int:
    """Even, so that both sides have had each seat equally often."""
    growth = max(excess**2, _LEAST_GROWTH) if excess**2 < _MOST_GROWTH else _MOST_GROWTH
    return 2 * math.ceil(n * growth / 2)
