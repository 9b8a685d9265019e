"""What the studies that play variants on the same dice have in common."""

import dataclasses
import functools
import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

from sim.analysis import tables
from sim.analysis.paired import Paired
from sim.games.protocol import SIDES, Gang, Playable
from sim.results.result import Sheet
from sim.rosters import ready_gang
from sim.running.series import Series
from sim.settings import Settings
from sim.studies.forbidding import check_forbidden
from sim.studies.plan import MOST_MATCHES, Plan
from sim.studies.replay import replay_of

_LENIENT = "allow_illegal"


def series_for(playables: Iterable[tuple[Playable, int]]) -> list[Series]:
    """Each comes with its first index. Variants that differ in nothing share their matches."""
    made: dict[tuple[str, int], Series] = {}
    return [made.setdefault((p.fingerprint, first), Series(p, first)) for p, first in playables]


def side_by_side(
    before: Series, after: Series, columns: Sequence[str]
) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
    """The matches that both have played."""
    n = min(before.n, after.n)
    return zip(before.blocks(columns, n), after.blocks(columns, n), strict=True)


def paired(before: Series, after: Series, column: str = "winner", pairings: int = 0) -> Paired:
    """For `winner`, it is side a's score. A tournament's `pairings` are the strata."""

    def values(block: pd.DataFrame) -> np.ndarray:
        return tables.scores(block) if column == "winner" else block[column].to_numpy(float)

    blocks = (
        (values(x), values(y), x["pairing"].to_numpy() if pairings else np.zeros(len(x), int))
        for x, y in side_by_side(before, after, [column, "pairing"] if pairings else [column])
    )
    return Paired.of(blocks, pairings or 1)


def widths_for(
    series: Sequence[Series], needs: Iterable[tuple[Series, Series, float]]
) -> list[float]:
    """Each need is the half-width of an interval on two series, which the shorter holds back."""
    widest = dict.fromkeys(series, 0.0)
    for one, other, width in needs:
        for each in (one, other):
            if each.n == min(one.n, other.n):
                widest[each] = max(widest[each], width)
    return list(widest.values())


def draw_of(plan: Plan) -> np.ndarray:
    """A round robin: gang a, gang b and the first index. Each pairing has dice of its own."""
    pairs = itertools.combinations(range(len(plan.gangs)), 2)
    return np.array([(a, b, number * MOST_MATCHES) for number, (a, b) in enumerate(pairs)])


def changed(plan: Plan, changes: Settings) -> Plan:
    """The same field under other settings, even if they make a gang illegal."""
    game, settings = plan.game, plan.settings.under(changes)
    leave = {_LENIENT: True} if _LENIENT in settings.known else {}
    lenient = settings.under(Settings(leave, {}))
    gangs = tuple(ready_gang(gang, game, lenient) for gang in plan.gangs)
    at_once = {len(a.gangs) + len(b.gangs) for a, b in itertools.combinations(gangs, 2)}
    told = tuple(each for size in sorted(at_once) for each in game.check_settings(settings, size))
    return dataclasses.replace(plan, settings=settings, gangs=gangs, warnings=told)


def field_warnings(plan: Plan) -> list[str]:
    """Raises InputError if the settings forbid something unknown."""
    return [
        *plan.warnings,
        *check_forbidden(plan.game, plan.settings, plan.gangs[:-1], plan.gangs[1:]),
        *order_warnings(plan),
    ]


def order_warnings(plan: Plan) -> list[str]:
    """In a round robin the earlier gang is always a, so a setting that names a side tilts it."""
    return [
        f"{name} applies to gang {side} of each pairing, so the order of the gangs matters."
        for name, value in plan.settings.given.items()
        for side in SIDES
        if name.startswith(f"{side}.") or value == side
    ]


def gang_warnings(plan: Plan) -> list[str]:
    gangs = zip(plan.labels, plan.gangs, strict=True)
    return [f"{label}: {'; '.join(gang.warnings)}" for label, gang in gangs if gang.warnings]


def sheet(keys: Mapping[str, object], series: Series, plan: Plan, a: Gang, b: Gang) -> Sheet:
    replay: Callable[[int], object] = functools.partial(replay_of, plan, a, b, progress=False)
    return Sheet(keys, series, replay)
