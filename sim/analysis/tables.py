"""From a resolver's arrays to the tables that users see."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from sim.analysis import intervals
from sim.analysis.intervals import Estimate
from sim.games.protocol import SIDES, Batch, Gang, Matchup, Row, Tallies

Matches = pd.DataFrame | Iterable[pd.DataFrame]  # whole, or in blocks that cut no campaign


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
    (sums,) = _sums(matches, [], side).to_dict("records")
    return _record(sums)


def record(n: int, wins: int, draws: int, timeouts: int, score: Estimate | None = None) -> Row:
    value, low, high = score or intervals.score(wins, draws, n)
    counts = {"n": n, "wins": wins, "draws": draws, "losses": n - wins - draws}
    return counts | {"timeouts": timeouts, "score": value, "low": low, "high": high}


def stratified_record(records: pd.DataFrame) -> Row:
    """Each record counts alike in the score, whatever its size."""
    counts = (int(records[name].sum()) for name in ("n", "wins", "draws", "timeouts"))
    n, wins, draws, timeouts = counts
    variances = (records["wins"] + records["draws"] / 4) / records["n"] - records["score"] ** 2
    strata = list(map(intervals.Moments, records["n"], records["score"], variances))
    return record(n, wins, draws, timeouts, intervals.bounded_mean(*intervals.pooled(strata)))


def grouped(matches: Matches, columns: Sequence[str], side: str) -> pd.DataFrame:
    """The side's record in each group that has a match."""
    keys, total = list(range(len(columns) + 1)), list[pd.DataFrame]()
    for block in [matches] if isinstance(matches, pd.DataFrame) else matches:
        total = [_added(pd.concat([*total, _sums(block, columns, side)]), keys)]
    return pd.DataFrame(
        {name: sums[key] for key, name in enumerate(columns, 1)} | _record(sums)
        for sums in total[0].to_dict("records")
    )


def _sums(matches: pd.DataFrame, columns: Sequence[str], side: str) -> pd.DataFrame:
    """What adds up from block to block. The keys are numbered, so no name can clash with them."""
    each = scores(matches, side)
    keys = {0: 0} | {key: matches[name] for key, name in enumerate(columns, 1)}
    counts = {"n": 1, "wins": each == 1, "draws": each == 0.5, "timeouts": matches["timeout"]}
    sums = pd.DataFrame(keys | counts)
    if "campaign" in matches:
        sums = _added(sums.assign(campaign=matches["campaign"]), [*keys, "campaign"])
        h, n = 2 * sums["wins"] + sums["draws"], sums["n"]
        sums = sums.drop(columns="campaign").assign(campaigns=1, hh=h * h, hn=h * n, nn=n * n)
    return _added(sums, list(keys))


def _added(sums: pd.DataFrame, keys: list[Any]) -> pd.DataFrame:
    return sums.groupby(keys, observed=True, dropna=False).sum().reset_index()


def _record(sums: Mapping[Any, Any]) -> Row:
    n, wins, draws, score = sums["n"], sums["wins"], sums["draws"], None
    if clusters := sums.get("campaigns"):  # as `intervals.clustered_mean`, counting in half wins
        h = 2 * wins + draws
        residuals = (n * n * sums["hh"] - 2 * n * h * sums["hn"] + h * h * sums["nn"]) / (4 * n * n)
        score = intervals.bounded_mean(h / (2 * n), clusters * residuals / n**2, clusters)
    return record(n, wins, draws, sums["timeouts"], score)


def endings(matches: Matches) -> pd.DataFrame:
    """How many matches ended in each way, and who won them."""
    table = grouped(matches, ["ending"], "attacker")
    table["share"] = table["n"] / table["n"].sum()
    winners = {"wins": "won_by_attacker", "losses": "won_by_defender", "draws": "drawn"}
    return table[["ending", "n", "share", *winners]].rename(columns=winners)


def ends(counts: pd.DataFrame, length: str) -> pd.DataFrame:
    """A row an ending, the commonest first: its share, and the median and usual span of `length`.

    `counts` has the `count` of matches with each `ending` and length.
    """
    rows, played = [], int(counts["count"].sum())
    for ending, own in counts.groupby("ending", observed=True):
        so_far = own.groupby(length)["count"].sum().cumsum()
        n = int(so_far.iloc[-1])
        share, low, high = intervals.score(n, 0, played)
        tenths = {f"median_{length}": 5, "a_tenth_by": 1, "nine_tenths_by": 9}
        when = {name: int(so_far.index[10 * so_far >= x * n][0]) for name, x in tenths.items()}
        rows.append({"ending": ending, "n": n, "share": share, "low": low, "high": high} | when)
    return pd.DataFrame(rows).sort_values("n", ascending=False, kind="stable", ignore_index=True)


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
    return intervals.bounded_mean(
        mean, squares / (n * count * count) - mean * mean, max(n // run, 1)
    )


def usage_rows(labels: Sequence[tuple[str, str]], tallies: Tallies) -> list[Row]:
    counts = zip(labels, tallies.usage, strict=True)
    return [{"name": name, "kind": kind, "count": int(count)} for (name, kind), count in counts]
