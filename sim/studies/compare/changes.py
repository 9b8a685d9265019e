"""The tables of a comparison."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

import numpy as np
import pandas as pd

from sim.analysis.intervals import Estimate
from sim.analysis.movement import Seat, line_changes, usage_changes
from sim.analysis.paired import Paired, change_row, flagged
from sim.analysis.shifts import spreads
from sim.games.protocol import Matchup, Row
from sim.running.series import Series
from sim.studies import variants
from sim.studies.plan import Plan


class Played(NamedTuple):
    plan: Plan
    series: Sequence[Series]  # one for each pairing


def tables_of(
    old: Played, new: Played, scores: Paired, pairs: np.ndarray
) -> dict[str, pd.DataFrame]:
    """A row of `pairs` has the two gangs of a pairing."""
    labels = old.plan.labels
    gangs = flagged(
        {"gang": label, "points_before": was.points, "points_after": now.points}
        | change_row(scores.seen_by(number, pairs))
        for number, (label, was, now) in enumerate(
            zip(labels, old.plan.gangs, new.plan.gangs, strict=True)
        )
    )
    pairings = flagged(
        {"a": labels[a], "b": labels[b]} | change_row(Paired(*(x[[row]] for x in scores)))
        for row, (a, b) in enumerate(pairs)
    )
    before, after, change = spreads(scores, pairs, old.plan.seed)
    spread = {**before.columns("before"), **after.columns("after"), **_columns(change)}
    seats = [_seats(played, pairs) for played in (old, new)]
    return {
        "summary": gangs.sort_values("change", ascending=False, kind="stable", ignore_index=True),
        "pairs": pairings,
        "spread": pd.DataFrame([{"n": int(scores.n.sum()), **spread}]),
        "play": flagged(_play_rows(old, new)),
        "models": flagged(
            {"gang": label, **row}
            for label, gang, was, now in zip(labels, old.plan.gangs, *seats, strict=True)
            for row in line_changes(gang, was, now)
        ),
        "usage": usage_changes(*([seat for own in each for seat in own] for each in seats)),
    }


def _columns(change: Estimate) -> Row:
    return {"change": change.value, "low": change.low, "high": change.high}


def _seats(played: Played, pairs: np.ndarray) -> list[list[Seat]]:
    """By gang."""
    seats: list[list[Seat]] = [[] for _ in played.plan.gangs]
    for gangs, series in zip(pairs, played.series, strict=True):
        for side, gang in enumerate(gangs):
            matchup = cast(Matchup, series.playable)
            seats[gang].append(Seat(matchup, side, series.tallies[side], series.n))
    return seats


def _play_rows(old: Played, new: Played) -> Iterator[Row]:
    couples = list(zip(old.series, new.series, strict=True))
    for column in (old.plan.game.length, "activations", "timeout"):
        pairs = Paired.joined([variants.paired(x, y, column) for x, y in couples])
        change, p = pairs.change() if column == "timeout" else pairs.unbounded_change()
        means = {"before": pairs.before.mean(), "after": pairs.after.mean()}
        yield {"measure": column, "n": int(pairs.n.sum()), **means, **_columns(change), "p": p}
