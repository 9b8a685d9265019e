"""From a resolver's arrays to the tables that users see."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from sim.analysis import intervals
from sim.analysis.intervals import Estimate
from sim.games.protocol import SIDES, Batch, Gang, Matchup, Row, Tallies


def match_table(matchup: Matchup, batch: Batch, battles: int = 0, first: int = 0) -> pd.DataFrame:
    """With `battles`, the matches from index `first` on are the battles of campaigns."""
    columns = {
        name: pd.Categorical.from_codes(values, pd.Index(matchup.labels[name]))
        if name in matchup.labels
        else values
        for name, values in batch.columns.items()
    }
    if battles:
        campaign, battle = np.divmod(first + np.arange(len(batch.columns["winner"])), battles)
        columns = {"campaign": campaign, "battle": battle + 1, **columns}
    return pd.DataFrame(columns)


def scores(matches: pd.DataFrame, side: str = "a") -> np.ndarray:
    """1, a half or 0 for each match. The side is a, b, attacker or defender."""
    if side in SIDES:
        won = matches["winner"] == side
    else:
        a_plays_it = (matches["attacker"] == "a") == (side == "attacker")
        won = (matches["winner"] == "a") == a_plays_it
    return np.where(matches["winner"] == "draw", 0.5, won.to_numpy(float))


def record_of(matches: pd.DataFrame, side: str = "a") -> Row:
    """One side's results. A time-out is among the wins, draws or losses, and also counted apart.

    Among the battles of campaigns, the campaign is the sample.
    """
    each = scores(matches, side)
    n, wins, draws = len(each), int((each == 1).sum()), int((each == 0.5).sum())
    if "campaign" in matches:
        score = intervals.clustered_mean(each, matches["campaign"].to_numpy())
    else:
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


def stratified_record(records: pd.DataFrame) -> Row:
    """Of records of one size. They are fixed, not drawn, so only the variance in each counts."""
    counts = ("n", "wins", "draws", "losses", "timeouts")
    totals = {name: int(records[name].sum()) for name in counts}
    squares = (records["wins"] + records["draws"] / 4) / records["n"]
    variance = (squares - records["score"] ** 2).mean()
    score = intervals.bounded_mean(records["score"].mean(), variance, totals["n"])
    return {**totals, "score": score.value, "low": score.low, "high": score.high}


def grouped(matches: pd.DataFrame, columns: Sequence[str], side: str) -> pd.DataFrame:
    """The side's record in each group that has a match."""
    if not columns:
        return pd.DataFrame([record_of(matches, side)])
    return pd.DataFrame(
        dict(zip(columns, values, strict=True)) | record_of(group, side)
        for values, group in matches.groupby(list(columns), observed=True)
    )


def endings(matches: pd.DataFrame) -> pd.DataFrame:
    """How many matches ended in each way, and who won them."""
    table = grouped(matches, ["ending"], "attacker")
    table["share"] = table["n"] / len(matches)
    winners = {"wins": "won_by_attacker", "losses": "won_by_defender", "draws": "drawn"}
    return table[["ending", "n", "share", *winners]].rename(columns=winners)


def model_rows(
    gang: Gang, measures: Mapping[str, float], tallies: Tallies, n: int, run: int = 1
) -> list[Row]:
    """A row for each roster line. Measures are for one model in one match, then for one point.

    Sums cannot show how alike a campaign's battles are, so a `run` of them is only one sample.
    """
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
            measure: _estimate(measure, tallies, number, column, line.count, n, run).scaled(unit)
            for column, (measure, unit) in enumerate(measures.items())
        }
        per_point = {f"{m}_per_point": e.scaled(1 / line.points) for m, e in estimates.items()}
        for name, estimate in (estimates | per_point).items():
            row |= estimate.columns(name)
        rows.append(row)
    return rows


def _estimate(
    measure: str, tallies: Tallies, line: int, column: int, count: int, n: int, run: int
) -> Estimate:
    """A match is the sample, since the models of one line share their luck."""
    total, squares = tallies.sums[line, column], tallies.squares[line, column]
    if measure != "survival":
        return intervals.mean_of_sums(total, squares, n, run).scaled(1 / count)
    mean = total / (n * count)
    return intervals.bounded_mean(mean, squares / (n * count * count) - mean * mean, n // run)


def usage_rows(labels: Sequence[tuple[str, str]], tallies: Tallies) -> list[Row]:
    counts = zip(labels, tallies.usage, strict=True)
    return [{"name": name, "kind": kind, "count": int(count)} for (name, kind), count in counts]
