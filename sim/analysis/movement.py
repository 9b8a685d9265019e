"""What a change did to the models and the rules' usage, from the tallies of a round robin."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.analysis.paired import normal
from sim.games.protocol import Gang, Matchup, Row, Tallies


class Seat(NamedTuple):
    """One side of one pairing, once it has been played."""

    matchup: Matchup
    side: int
    tallies: Tallies
    n: int


def line_changes(gang: Gang, before: Sequence[Seat], after: Sequence[Seat]) -> Iterator[Row]:
    """A row for each line and measure, for one model in one match.

    Tallies keep no pairs, so the interval is that of separate dice, which is on the wide side.
    """
    (old, old_noise), (new, new_noise) = _means(before), _means(after)
    n = sum(seat.n for seat in before)
    for number, line in enumerate(gang.lines):
        for column, (measure, unit) in enumerate(before[0].matchup.measures.items()):
            at, scale = (number, column), unit / line.count
            error = math.sqrt(old_noise[at] + new_noise[at]) * scale
            (change, low, high), p = normal(float(new[at] - old[at]) * scale, error, n)
            means = {"before": old[at] * scale, "after": new[at] * scale}
            yield {
                **{"name": line.name, "measure": measure, "n": n, **means},
                **{"change": change, "low": low, "high": high, "p": p},
            }


def _means(seats: Sequence[Seat]) -> tuple[np.ndarray, np.ndarray]:
    """Line x measure, with each pairing counting alike, and the variances of those means."""
    n = np.array([seat.n for seat in seats])[:, None, None]
    means = np.array([seat.tallies.sums for seat in seats], float) / n
    squares = np.array([seat.tallies.squares for seat in seats], float) / n
    noise = np.maximum(0, squares - means**2) / np.maximum(n - 1, 1)
    return means.mean(axis=0), noise.mean(axis=0) / len(seats)


def usage_changes(before: Sequence[Seat], after: Sequence[Seat]) -> pd.DataFrame:
    """Uses in a match by both sides, the greatest change first."""
    old, new = _rates(before), _rates(after)
    kinds = {
        name: kind
        for seat in (*after, *before)
        for name, kind in seat.matchup.usage_names(seat.side)
    }
    rows = [
        (name, kind, old[name], new[name], new[name] - old[name]) for name, kind in kinds.items()
    ]
    rows.sort(key=lambda row: -abs(row[-1]))
    table = pd.DataFrame(rows, columns=["name", "kind", "before", "after", "change"])
    return table.astype(dict.fromkeys(["before", "after", "change"], float))


def _rates(seats: Sequence[Seat]) -> dict[str, float]:
    rates: dict[str, float] = defaultdict(float)
    for seat in seats:
        counts = zip(seat.matchup.usage_names(seat.side), seat.tallies.usage, strict=True)
        for (name, _), count in counts:
            rates[name] += 2 * int(count) / seat.n / len(seats)
    return rates
