"""The behaviour audit: what each roster line did, and what looks wrong with it."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from sim.analysis.findings import counted
from sim.games.protocol import TURN_KINDS, Gang, Row, Tallies
from sim.text import listed

FEWEST_MATCHES = 30  # in fewer, a sound trait goes unused by chance too often to be worth a warning
MOSTLY = 0.5
_LESSON_COLUMNS = {"role": str, "tactic": str, "times_per_match": float, "gain_per_match": float}
_MILLIONTHS = 1e6


def line_rows(gang: Gang, action_names: Sequence[str], tallies: Tallies, n: int) -> list[Row]:
    """`actions` and `turns` are for one model in one match, and each is followed by its shares."""
    return [
        {"name": line.name, "count": line.count, "n": n}
        | _shares("actions", action_names, actions, n * line.count)
        | _shares("turns", TURN_KINDS, turns, n * line.count)
        for line, actions, turns in zip(gang.lines, tallies.actions, tallies.turns, strict=True)
    ]


def _shares(name: str, kinds: Sequence[str], counts: np.ndarray, models: int) -> Row:
    total = int(counts.sum())
    shares = counts / total if total else np.full(len(kinds), np.nan)
    return {name: total / models, **dict(zip(kinds, shares, strict=True))}


def unused_traits(usage: Sequence[Row]) -> list[str]:
    """`usage` may name a trait many times, and as another kind where it was barred."""
    used = {row["name"] for row in usage if row["count"] and row["kind"] in ("trait", "barred")}
    traits = dict.fromkeys(row["name"] for row in usage if row["kind"] == "trait")
    return [name for name in traits if name not in used]


def unused_warnings(gang: str, buyers: Mapping[str, Sequence[str]], n: int) -> list[str]:
    """`buyers` has the lines that paid for each trait that never took effect."""
    if not buyers or n < FEWEST_MATCHES:
        return []
    traits = listed([f"{trait} (on {listed(lines, 4)})" for trait, lines in buyers.items()])
    return [f"{gang}: {traits} never took effect in {counted(n, 'match')}."]


def idle_warnings(gang: str, rows: Sequence[Row]) -> list[str]:
    idlers = [row for row in rows if row["idle"] > MOSTLY and row["n"] >= FEWEST_MATCHES]
    if not idlers:
        return []
    lines = listed([f"{row['name']} ({row['idle']:.0%})" for row in idlers])
    told = "idles in most of its" if len(idlers) == 1 else "idle in most of their"
    return [f"{gang}: {lines} {told} turns, so the score may say more of the AI than of the gang."]


def lesson_table(
    lesson_names: Sequence[tuple[str, str]], sides: Sequence[tuple[Tallies, int]]
) -> pd.DataFrame:
    """For one searching side in one match, the greatest gain first. A side is with its matches."""
    searched = [(side.lessons, n) for side, n in sides if side.lessons.any()]
    rows = []
    if searched:
        means = np.sum([each for each, _ in searched], axis=0) / sum(n for _, n in searched)
        rows = [
            (role, tactic, times, gain / _MILLIONTHS)
            for (role, tactic), (times, gain) in zip(lesson_names, means, strict=True)
            if times
        ]
    table = pd.DataFrame(rows, columns=list(_LESSON_COLUMNS)).astype(_LESSON_COLUMNS)
    return table.sort_values("gain_per_match", ascending=False, kind="stable", ignore_index=True)
