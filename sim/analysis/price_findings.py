"""What a price study's tables say, in sentences."""

from typing import Any

import pandas as pd

from sim.analysis.findings import counted, percent, rows_of
from sim.analysis.prices import OVERPRICED, UNCLEAR, UNDERPRICED
from sim.analysis.worth import FALSE_DISCOVERY_RATE
from sim.text import listed

_MOST_TOLD = 3


def of_replays(replays: pd.DataFrame, summary: pd.DataFrame, profiles: pd.DataFrame) -> list[str]:
    before, after = rows_of(replays)[0], rows_of(replays)[-1]
    told = (
        f"The true win rates of {before.gangs} fresh random gangs have a standard deviation of "
        f"{_spread(before)} at the printed costs"
    )
    if len(replays) == 1:
        return [f"{told}."]
    told += f", and of {_spread(after)} at the proposed ones."
    if not after.fall_low > 0:
        return [told, "Replay does not show that the proposed list is any better. Do not use it."]
    told += f" That is a fall of {after.fall:.0%} ({after.fall_low:.0%} to {after.fall_high:.0%})."
    told += "" if after.fall >= 0.5 else " More matches or more passes may lower it further."
    return [told, *_of_scale(summary), *_of_profiles(profiles)]


def _spread(row: Any) -> str:
    return f"{row.spread:.1%} (95% interval {row.spread_low:.1%} to {row.spread_high:.1%})"


def _of_scale(summary: pd.DataFrame) -> list[str]:
    both = summary[["fair", "proposed"]].dropna().astype(float)
    if summary["currency"].nunique() > 1:
        return []
    scale = both["fair"] @ both["proposed"] / (both["fair"] @ both["fair"])
    if abs(scale - 1) < 0.1:
        return []
    return [
        f"The proposed costs are about {scale:.2f} times the fair ones, so the list has a scale "
        "of its own. Use it whole, and do not mix it with the printed one."
    ]


def _of_profiles(profiles: pd.DataFrame) -> list[str]:
    if profiles.empty:
        return []
    ranges = [
        f"{rows['proposed'].min()} to {rows['proposed'].max()} ({kind})"
        for kind, rows in profiles.groupby("type", sort=False)
    ]
    told = f"At the proposed costs the sample profiles cost {listed(ranges)}."
    if free := list(profiles.loc[profiles["proposed"] < 1, "name"]):
        told += f" A model must cost something, so {listed(free, 5)} must be given more."
    return [told]


def of_best_gangs(best: pd.DataFrame) -> list[str]:
    if best.empty:
        return []
    each = [
        f"{percent(row)} at the {x} costs"
        for row, x in zip(rows_of(best), ("printed", "proposed"), strict=False)
    ]
    return [f"The best gang that a search found scores {listed(each)}, against those random gangs."]


def shelves(summary: pd.DataFrame) -> "pd.Series[str]":
    """What items are grouped by: their currency, or if there is only one, their type."""
    return summary["currency" if summary["currency"].nunique() > 1 else "type"]


def of_costs(summary: pd.DataFrame) -> list[str]:
    summary = summary.assign(shelf=shelves(summary))
    priced = summary[summary["printed"].notna() & summary["fair"].notna()]
    listed_items = priced[priced["kind"] != "placebo"]
    gaps = listed_items.assign(gap=listed_items["fair"] - listed_items["printed"].astype(float))
    count = gaps["verdict"].value_counts()
    widths = ((gaps["high"] - gaps["low"]) / 2).groupby(gaps["shelf"], sort=False).median()
    told = [
        f"Of {counted(len(gaps), 'item')}, {count.get(UNDERPRICED, 0)} are underpriced and "
        f"{count.get(OVERPRICED, 0)} overpriced, at a false discovery rate of "
        f"{FALSE_DISCOVERY_RATE:.0%}. The other {count.get(UNCLEAR, 0)} cannot be told from their "
        "printed costs, and `settle_at` gives the matches that each would take.",
    ]
    for verdict, noun, ascending in ((UNDERPRICED, "bargains", False), (OVERPRICED, "traps", True)):
        rows = rows_of(gaps[gaps["verdict"] == verdict].sort_values("gap", ascending=ascending))
        if rows:
            told.append(f"The greatest {noun}: {'; '.join(map(cost_told, rows[:_MOST_TOLD]))}.")
    traits = gaps[gaps["kind"] == "trait"]
    if idle := int(((traits["low"] <= 0) & (traits["high"] >= 0)).sum()):
        told.append(
            f"The worth of {idle} of {len(traits)} traits to this AI cannot be told from zero."
        )
    if placebos := rows_of(priced[priced["kind"] == "placebo"]):
        each = [f"{x.fair:.2f} ({x.low:.2f} to {x.high:.2f}) for {x.shelf}s" for x in placebos]
        told.append(f"A placebo, which does nothing, is priced at {listed(each)}.")
        if missed := [f"{x.shelf}s" for x in placebos if not x.low <= 0 <= x.high]:
            told[-1] += (
                f" The interval for {listed(missed)} misses zero, as one in twenty does by luck. "
                "Allow that much more doubt about their costs."
            )
    each = [f"+/- {width:.2f} for {kind}s" for kind, width in widths.items()]
    told.append(
        f"From {counted(int(summary['n'].iloc[0]), 'match')}, the median interval is "
        f"{listed(each)}."
    )
    return told


def cost_told(row: Any) -> str:
    return (
        f"{row.item} ({row.shelf}), printed at {row.printed:g} and worth {amount(row.fair)} "
        f"({amount(row.low)} to {amount(row.high)})"
    )


def amount(cost: float) -> str:
    return f"{cost:z.1f}" if abs(cost) < 10 else f"{cost:.0f}"


def of_currencies(currencies: pd.DataFrame, exchanges: pd.DataFrame) -> list[str]:
    each = [
        f"{x.worth:.2%} ({x.low:.2%} to {x.high:.2%}) for one {x.currency}"
        for x in rows_of(currencies)
    ]
    told = [f"In an even match, score rises by {listed(each)}."]
    if doubtful := [f"{x.currency}s" for x in rows_of(currencies) if not x.low > 0]:
        told.append(f"{listed(doubtful)}: no cost in these can be trusted, and none is changed.")
    return told + [
        f"The book trades one {x.given} for {x.printed:.2g} {x.gained}, and a fair rate is "
        f"{amount(x.fair)} ({amount(x.low)} to {amount(x.high)})."
        for x in rows_of(exchanges)
        if x.printed < x.low or x.printed > x.high
    ]


def of_synergies(synergies: pd.DataFrame, summary: pd.DataFrame) -> list[str]:
    """Each type of model has a placebo. Any other type is only a shelf of the list."""
    if synergies.empty:
        return ["No two items on one model are clearly worth more or less than their sum."]
    holders = {kind: kind for kind in summary.loc[summary["kind"] == "placebo", "type"]}
    return [
        f"{row.item} and {row.beside} on one {holders.get(row.type, 'model')} are worth "
        f"{amount(abs(row.extra))} {row.currency}s {word} than their sum "
        f"({amount(min(abs(row.low), abs(row.high)))} to "
        f"{amount(max(abs(row.low), abs(row.high)))})."
        for word, sign in (("more", 1), ("less", -1))
        for row in rows_of(synergies[sign * synergies["extra"] > 0])[:1]
    ]


def of_conditions(by_condition: pd.DataFrame) -> list[str]:
    told = []
    for (setting, value), rows in by_condition.groupby(["setting", "value"], sort=False):
        moved = sorted(rows_of(rows[rows["moved"]]), key=lambda row: -abs(row.change))
        under = f"At {setting}={value} ({counted(int(rows['n'].iloc[0]), 'match')})"
        if not rows["own_scale"].any():
            told.append(
                f"{under}, a gang of more points is not shown to win more often, so no list is "
                "fair there. Its worths are given in the usual points."
            )
            under = "In those"
        if not moved:
            told.append(f"{under}, no cost clearly moves.")
            continue
        most = moved[0]
        told.append(
            f"{under}, {len(moved)} of {len(rows)} costs clearly move, and most that of "
            f"{most.item} ({most.type}), from {amount(most.usual)} to {amount(most.fair)}."
        )
    return told
