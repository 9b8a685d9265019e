"""Choosing the matches that a report shows, by rules that leave no room for picking."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from sim.analysis import falls
from sim.analysis.findings import counted
from sim.games.stories import Table
from sim.results.exhibits import Exhibits, Ground, KeptReplay
from sim.running.series import BLOCK, Series
from sim.studies.replay import Replay

# A story takes a thousand times as long to tell as its match does to play.
_MATCHES_FOR_A_REPLAY, _FEWEST_REPLAYS, _MOST_REPLAYS = 250, 4, 30
_ALL_GANGS = "All gangs"


class Source(NamedTuple):
    series: Series
    replay: Callable[[int], Replay]  # given a row of the series
    names: tuple[str, str]  # of sides a and b


def typical(
    series: Series, replay_row: Callable[[int], Replay], winner: str, what: str, length: str
) -> Iterator[KeptReplay]:
    """The first match of median `length` among those with that winner, if there is any."""
    rows = series.read([length, "winner"], 0, BLOCK)
    lengths = rows.loc[rows["winner"] == winner, length]
    if lengths.empty:
        return
    median = int(lengths.quantile(0.5, interpolation="lower"))
    replay = replay_row(int(lengths.index[lengths == median][0]))
    among = f"{'the first ' if series.n > len(rows) else ''}{counted(len(rows), 'match')}"
    caption = (
        f"{what}. {replay._opening[0]}. Of {among}, {len(lengths):,} ended so, and this "
        f"is the first of median length, {counted(median, length.removesuffix('s'))}."
    )
    yield KeptReplay(caption, replay.text, replay.html())


def wins_of_each(source: Source, length: str, where: str = "") -> list[KeptReplay]:
    """And a draw, if a tenth of the matches are draws."""
    wanted = {x: f"A typical win for {name}" for x, name in zip("ab", source.names, strict=True)}
    if 10 * source.series.count("winner", "draw") >= source.series.n:
        wanted["draw"] = "A typical draw"
    return [
        kept
        for winner, what in wanted.items()
        for kept in typical(source.series, source.replay, winner, what + where, length)
    ]


def with_falls(replays: Sequence[KeptReplay], sources: Sequence[Source]) -> Exhibits:
    """From the first matches of pairings that are spread evenly over `sources`."""
    played = sum(each.series.n for each in sources)
    count = min(max(played // _MATCHES_FOR_A_REPLAY, _FEWEST_REPLAYS), _MOST_REPLAYS)
    rows, taken, grounds = [], [0] * len(sources), set()
    for number in range(count):
        at = number * len(sources) // count
        source, row = sources[at], taken[at]
        if row >= source.series.n:
            continue
        taken[at] += 1
        story = source.replay(row)._story
        if not isinstance(table := story.table, Table):
            return Exhibits(replays)
        grounds.add(Ground(table.unit, None if table.axes else (table.width, table.depth)))
        names = dict(
            zip("ab", source.names if len(sources) == 1 else [_ALL_GANGS] * 2, strict=True)
        )
        which = {"replay": number, "match": source.series.first + row}
        rows += [which | {"gang": names[x["side"]]} | x for x in falls.model_rows(story)]
    # Alliances play on a larger table, and places on tables of two sizes make no one map.
    if len(grounds) > 1 or not any(row["fell"] for row in rows):
        return Exhibits(replays)
    models = pd.DataFrame(rows).sort_values(["replay", "side"], kind="stable", ignore_index=True)
    return Exhibits(replays, models[falls.COLUMNS], grounds.pop())
