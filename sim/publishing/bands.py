"""Bands: the range that a scenario's scores must keep to.

The estimate decides, so that a seed always gives one answer. The interval says how far to trust it.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from sim.analysis.findings import counted, roughly
from sim.analysis.intervals import Estimate, matches_to_settle
from sim.errors import InputError
from sim.reporting.contents import Table
from sim.reporting.layout import Verdict
from sim.results.result import Result
from sim.settings import in_words
from sim.text import listed

Band = tuple[float, float]
_Row = Mapping[Any, Any]
_SHARES = ("score", "low", "high", "band_low", "band_high")
_COLUMNS = ("study", "of", "n", *_SHARES, "inside", "settled")
_MOST_TOLD = 8
_ROUNDING = 1e-12  # a mean of scores that is on the edge may be a hair past it


def _pair(facts: _Row, _: _Row) -> str:
    return " against ".join(facts["labels"])


def _cell(facts: _Row, row: _Row) -> str:
    where = ", ".join(f"{axis} = {in_words(row[axis])}" for axis in facts["axes"])
    return f"{' against '.join(facts['gangs'])} with {where}"


# The kinds whose summary has a score in each row, and what to call a row.
_SUBJECTS: Mapping[str, Callable[[_Row, _Row], str]] = {
    "match": _pair,
    "round_robin": lambda _, row: str(row["gang"]),
    "campaign": _pair,
    "sweep": _cell,
    "compare": lambda _, row: f"{row['gang']} after the patch",
    "policy_match": lambda facts, _: "The policy {} against {}".format(*facts["policies"]),
}


def read_band(written: object) -> Band | None:
    """`false` takes a study out of the file's band."""
    if written is None or written is False:
        return None
    ends = written if isinstance(written, list) else []
    numbers = len(ends) == 2 and all(type(end) in (int, float) for end in ends)
    if not (numbers and 0 <= ends[0] < ends[1] <= 1):
        raise InputError(
            f"band = {written!r}: it should be the least and then the greatest score, from 0 "
            "to 1. For 45% to 55%, give [0.45, 0.55]"
        )
    return float(ends[0]), float(ends[1])


def check_kind(kind: str) -> None:
    if kind not in _SUBJECTS:
        raise InputError(
            f"{kind} takes no band: only {listed(list(_SUBJECTS))} do. "
            "To leave it out of the file's band, give it band = false"
        )


def judged(results: Sequence[Result], bands: Sequence[Band | None]) -> pd.DataFrame:
    rows = [
        (number, *row)
        for number, (result, band) in enumerate(zip(results, bands, strict=True), 1)
        if band
        for row in _rows(result, *band)
    ]
    return pd.DataFrame(rows, columns=list(_COLUMNS))


def _rows(result: Result, least: float, most: float) -> Iterator[tuple[object, ...]]:
    columns = ("after", "after_low", "after_high") if result.kind == "compare" else _SHARES[:3]
    for row in result.summary.to_dict("records"):
        score, low, high = (row[column] for column in columns)
        inside = least - _ROUNDING <= score <= most + _ROUNDING
        settled = least <= low and high <= most if inside else high < least or low > most
        subject = _SUBJECTS[result.kind](result._facts, row)
        yield subject, row["n"], score, low, high, least, most, inside, settled


def verdict(table: pd.DataFrame, several: bool) -> Verdict | None:
    """`several` says whether the scenario has more than one study."""
    if table.empty:
        return None
    rows = table.to_dict("records")
    outside = [row for row in rows if not row["inside"]]
    doubtful = [row for row in rows if not row["settled"]]
    spans = {_span(row) for row in rows}
    band = spans.pop() if len(spans) == 1 else "its band" if len(outside) == 1 else "their bands"
    if len(rows) == 1:
        headline = f"The score is {'outside' if outside else 'within'} {band}."
    elif outside:
        verb = "is" if len(outside) == 1 else "are"
        headline = f"{len(outside)} of {len(rows)} scores {verb} outside {band}."
    else:
        headline = f"All {len(rows)} scores are within {band}."
    # One score that is clearly outside settles a failure, but a pass needs them all.
    if all(not row["settled"] for row in outside) and doubtful:
        headline += " That could be luck: there are too few matches to be sure."
    told = [*outside, *(row for row in doubtful if row["inside"])]
    details = [_told(row, several) for row in told[:_MOST_TOLD]]
    if more := len(told[_MOST_TOLD:]):
        details.append(f"The table of bands has {counted(more, 'more such score')}.")
    return Verdict(not outside, headline, details, Table("Each score and its band", table, _SHARES))


def _span(row: _Row) -> str:
    return f"{100 * row['band_low']:g}% to {100 * row['band_high']:g}%"


def _told(row: _Row, several: bool) -> str:
    score = Estimate(row["score"], row["low"], row["high"])
    where = "within" if row["inside"] else "below" if score.value < row["band_low"] else "above"
    start = (
        f"Study {row['study']}: " * several + f"{row['of']} scores {score.value:.1%} "
        f"(95% interval {score.low:.1%} to {score.high:.1%})"
    )
    if row["settled"]:
        return f"{start}, clearly {where} {_span(row)}."
    doubt = _doubt(score, (row["band_low"], row["band_high"]), row["n"])
    return f"{start}, {where} {_span(row)}, but the interval crosses the edge. {doubt}"


def _doubt(score: Estimate, band: Iterable[float], n: int) -> str:
    edge = min((end for end in band if 0 < end < 1), key=lambda end: abs(end - score.value))
    times = matches_to_settle(score, n, edge) / n
    if not math.isfinite(times) or times > 1000:
        return "It is too near the edge for more matches to be likely to tell."
    return f"To tell would take {roughly(max(2, times))} times as many matches."
