"""From a resolver's arrays to the tables that users see."""

from collections.abc import Mapping, Sequence

import pandas as pd

from sim.analysis import intervals
from sim.analysis.intervals import Estimate
from sim.games.protocol import Batch, Gang, Matchup, Row, Tallies


def match_table(matchup: Matchup, batch: Batch) -> pd.DataFrame:
    columns = {
        name: pd.Categorical.from_codes(values, pd.Index(matchup.labels[name]))
        if name in matchup.labels
        else values
        for name, values in batch.columns.items()
    }
    return pd.DataFrame(columns)


def record_of(matches: pd.DataFrame, side: str = "a") -> Row:
    """One side's results. Time-outs are among the draws, and also counted apart."""
    n, wins = len(matches), int((matches["winner"] == side).sum())
    draws = int((matches["winner"] == "draw").sum())
    score = intervals.score(wins, draws, n)
    return {
        "n": n,
        "wins": wins,
        "draws": draws,
        "losses": n - wins - draws,
        "timeouts": int(matches["timeout"].sum()),
        "score": score.value,
        "low": score.low,
        "high": score.high,
    }


def model_rows(gang: Gang, measures: Mapping[str, float], tallies: Tallies, n: int) -> list[Row]:
    """A row for each roster line. Measures are for one model in one match, then for one point."""
    rows = []
    for number, line in enumerate(gang.lines):
        row: Row = {
            "name": line.name,
            "type": line.type,
            "count": line.count,
            "points": line.points,
        }
        row["n"] = n
        estimates = {
            measure: _estimate(measure, tallies, number, column, line.count, n).scaled(unit)
            for column, (measure, unit) in enumerate(measures.items())
        }
        per_point = {f"{m}_per_point": e.scaled(1 / line.points) for m, e in estimates.items()}
        for name, estimate in (estimates | per_point).items():
            row |= {
                name: estimate.value,
                f"{name}_low": estimate.low,
                f"{name}_high": estimate.high,
            }
        rows.append(row)
    return rows


def _estimate(
    measure: str, tallies: Tallies, line: int, column: int, count: int, n: int
) -> Estimate:
    """A match is the sample, since the models of one line share their luck."""
    total, squares = tallies.sums[line, column], tallies.squares[line, column]
    if measure != "survival":
        return intervals.mean_of_sums(total, squares, n).scaled(1 / count)
    mean = total / (n * count)
    return intervals.bounded_mean(mean, squares / (n * count * count) - mean * mean, n)


def usage_rows(labels: Sequence[tuple[str, str]], tallies: Tallies) -> list[Row]:
    counts = zip(labels, tallies.usage, strict=True)
    return [{"name": name, "kind": kind, "count": int(count)} for (name, kind), count in counts]
