"""What the numbers say, in sentences."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from sim.analysis.intervals import Estimate, matches_to_settle

MANY_TIMEOUTS = 0.05
_MOST_TIMEOUT_WARNINGS = 3


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith('ch') else 's'}"


def roughly(number: float) -> str:
    return f"about {float(f'{number:.2g}'):,.0f}"


def percent(row: Any, unit: str = "match") -> str:
    size = counted(row.n, unit)
    return f"{row.score:.1%} (95% interval {row.low:.1%} to {row.high:.1%}, {size})"


def verdict(first: str, second: str, row: Any) -> str:
    """`row` has the first gang's n, score, low and high."""
    told = f"{first} scores {percent(row)} against {second}."
    if not row.low <= 0.5 <= row.high:
        return told
    needed = matches_to_settle(Estimate(row.score, row.low, row.high), row.n)
    if math.isinf(needed):
        return f"{told} That cannot be told from an even match."
    return (
        f"{told} That cannot be told from an even match: "
        f"a gap of this size would take {roughly(needed)} matches to show."
    )


def _count(matches: pd.DataFrame, chosen: "pd.Series[bool] | None" = None) -> int:
    """A row is one match, unless it has a `count` of them."""
    rows = matches if chosen is None else matches[chosen.astype(bool)]
    return int(rows["count"].sum()) if "count" in rows else len(rows)


def _timeout_rate(matches: pd.DataFrame) -> float:
    return _count(matches, matches["timeout"]) / _count(matches)


def timeout_warnings(pairings: Sequence[tuple[str, str, pd.DataFrame]], rule: str) -> list[str]:
    """Each pairing is two names and their matches. `rule` says who is given one that times out."""
    slow = [pairing for pairing in pairings if _timeout_rate(pairing[2]) > MANY_TIMEOUTS]
    if len(slow) <= _MOST_TIMEOUT_WARNINGS:
        return [_timeouts(*pairing, rule) for pairing in slow]
    worst = max(slow, key=lambda pairing: _timeout_rate(pairing[2]))
    return [
        f"In {len(slow):,} of {len(pairings):,} pairings, over {MANY_TIMEOUTS:.0%} of the matches "
        f"timed out. At worst, {_timeouts(*worst, rule)}"
    ]


def _timeouts(a: str, b: str, matches: pd.DataFrame, rule: str) -> str:
    late = matches[matches["timeout"]]
    told = f"{_timeout_rate(matches):.1%} of the matches of {a} against {b} timed out"
    to_a, to_b, drawn = (_count(late, late["winner"] == winner) for winner in ("a", "b", "draw"))
    if not to_a + to_b:
        return f"{told} and count as draws, which pulls the score towards 50%."
    return f"{told}: {to_a:,} went to {a}, {to_b:,} to {b} and {drawn:,} to neither. {rule}"


def attacker_extremes(groups: pd.DataFrame, part: str, unit: str) -> list[str]:
    """`groups` has the attacker's record for each value of `part`."""
    ranked = rows_of(groups.rename(columns={part: "name"}).sort_values("score", kind="stable"))
    worst, best = ranked[0], ranked[-1]
    if len(ranked) == 1:
        return [f"The attacker scores {percent(best, unit)}."]
    return [
        f"By {part}, the attacker's score runs from {percent(worst, unit)} in {worst.name} "
        f"to {percent(best, unit)} in {best.name}."
    ]


def shortfall_warnings(tables: Sequence[pd.DataFrame], shortfalls: Mapping[str, str]) -> list[str]:
    played = sum(map(_count, tables))
    counts = {name: sum(_count(table, table[name]) for table in tables) for name in shortfalls}
    return [
        f"In {count:,} of {played:,} matches {shortfalls[column]}. They are marked `{column}`."
        for column, count in counts.items()
        if count
    ]


def damage_extremes(models: pd.DataFrame) -> list[str]:
    ranked = rows_of(models.sort_values("damage_done_per_point"))
    if len(ranked) < 2:
        return []
    worst, best = ranked[0], ranked[-1]
    return [
        f"For each point spent, {_model(best)} does the most damage, "
        f"{best.damage_done_per_point:.2f}, and {_model(worst)} the least, "
        f"{worst.damage_done_per_point:.2f}."
    ]


def _model(row: Any) -> str:
    """An ally's name already ends in its own gang's."""
    return f"{row.name} of {row.gang}" if row.name.endswith(")") else f"{row.name} ({row.gang})"


def rows_of(table: pd.DataFrame) -> list[Any]:
    """As named tuples, whose fields mypy cannot know."""
    return list(table.itertuples())
