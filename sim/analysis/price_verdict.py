"""A price study's answers in brief: bargains and traps, the proposed list, and its replay."""

import pandas as pd

from sim.analysis.findings import counted, rows_of
from sim.analysis.price_findings import amount, shelves
from sim.analysis.prices import OVERPRICED, UNDERPRICED
from sim.text import listed

_MOST_NAMED = 5
_VERDICTS = {"bargain": UNDERPRICED, "trap": OVERPRICED}


def _ranked(summary: pd.DataFrame) -> pd.DataFrame:
    """The items of the printed list, by how far the fair cost is from it."""
    items = summary.assign(shelf=shelves(summary)).dropna(subset=["printed", "fair"])
    items = items[items["kind"] != "placebo"]
    gaps = (items["fair"] - items["printed"].astype(float)).abs()
    return items.assign(gap=gaps).sort_values("gap", ascending=False, kind="stable")


def headline(summary: pd.DataFrame, replays: pd.DataFrame) -> str:
    items, each = _ranked(summary), []
    for noun, verdict in _VERDICTS.items():
        rows = rows_of(items[items["verdict"] == verdict])
        most = "".join(f", {'above all ' * (len(rows) > 1)}{x.item} ({x.shelf})" for x in rows[:1])
        each.append(counted(len(rows), f"clear {noun}") + most if rows else f"no clear {noun}")
    told = f"Among {counted(len(items), 'printed cost')}: {'; '.join(each)}."
    if len(replays) == 1:
        return told
    before, after = rows_of(replays)[0], rows_of(replays)[-1]
    told += f" The proposed list changes {len(_moved(summary)):,} of them"
    if not after.fall_low > 0:
        return f"{told}, but replay does not show that it is any better."
    return (
        f"{told}, and on replay it narrows the standard deviation of random gangs' win rates from "
        f"{before.spread:.1%} to {after.spread:.1%}."
    )


def _moved(summary: pd.DataFrame) -> pd.DataFrame:
    items = _ranked(summary).dropna(subset="proposed")
    moves = (items["proposed"].astype(float) - items["printed"].astype(float)).abs()
    return items.assign(move=moves)[moves > 0].sort_values("move", ascending=False, kind="stable")


def of_proposal(summary: pd.DataFrame) -> list[str]:
    each = [
        f"{row.item} ({row.shelf}) from {row.printed:g} to {row.proposed:g}"
        for row in rows_of(_moved(summary))[:_MOST_NAMED]
    ]
    return [f"The proposed list's largest changes are {listed(each)}."] if each else []


def of_shelves(summary: pd.DataFrame) -> list[str]:
    """Each by itself, or the dearest shelf would have all the greatest bargains and traps."""
    items, told = _ranked(summary), []
    traits = items[items["kind"] == "trait"]
    for shelf, own in traits[traits["verdict"].isin(_VERDICTS.values())].groupby("shelf"):
        each = []
        for noun, verdict in _VERDICTS.items():
            rows = rows_of(own[own["verdict"] == verdict])
            named = [f"{x.item} (printed {x.printed:g}, worth {amount(x.fair)})" for x in rows]
            some = f"the clear {noun}{'s are' if named[1:] else ' is'} {listed(named, _MOST_NAMED)}"
            each.append(some if named else f"no {noun} is shown")
        told.append(f"Among the traits ({shelf}), {'; '.join(each)}.")
    return told
