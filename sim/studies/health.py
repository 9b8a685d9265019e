"""Warnings about matches that did not end, or were not played, as the rules would have it."""

from collections.abc import Iterable

import pandas as pd

from sim.analysis.findings import MANY_TIMEOUTS
from sim.games.protocol import Game
from sim.running.series import Series


def health_warnings(series: Iterable[Series], game: Game) -> list[str]:
    counts = pd.concat(each.counts("timeout", *game.shortfalls) for each in series)
    played = int(counts["count"].sum())
    marked = {name: int(counts["count"] @ counts[name]) for name in ("timeout", *game.shortfalls)}
    told = [
        f"In {marked[name]:,} of {played:,} matches {how}."
        for name, how in game.shortfalls.items()
        if marked[name]
    ]
    if marked["timeout"] > MANY_TIMEOUTS * played:
        told.insert(
            0, f"{marked['timeout'] / played:.1%} of the matches timed out. {game.timeout_rule}"
        )
    return told
