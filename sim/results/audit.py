"""The behaviour audit, a search's lessons and the usage counts, as a result shows them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pandas as pd

from sim.games.protocol import TURN_KINDS
from sim.reporting.contents import Chart, Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_USUAL_KINDS = ("trait", "barred", "rule")


def behaviour_table(rows: pd.DataFrame, action_names: Sequence[str]) -> Table:
    """A kind of action that nobody took is left out, since the table is wide."""
    empty = [name for name in action_names if not rows[name].any()]
    empty += [] if any(rows["unused_traits"]) else ["unused_traits"]
    return Table(
        "What each roster line does with its actions and its turns, for one model in one match",
        rows.drop(columns=["count", "n", *empty]),
        (*action_names, *TURN_KINDS),
    )


def behaviour_chart(rows: pd.DataFrame, action_names: Sequence[str]) -> Chart:
    def draw() -> "Figure":
        from sim.reporting.audit_charts import behaviour_chart

        return behaviour_chart(rows, action_names, TURN_KINDS)

    return Chart(
        "What each roster line spends its actions on, and what becomes of its turns. In brackets "
        "are the actions of one model in one match. A line that mostly idles is one that the AI "
        "finds no use for.",
        draw,
    )


def lesson_tables(rows: pd.DataFrame) -> list[Table]:
    title = "Where the search leaves its weights' advice, with its own optimistic estimate of gain"
    return [] if rows.empty else [Table(title, rows, ("gain_per_match",), featured=True)]


def usage_order(kinds: "pd.Series[str]") -> "pd.Series[int]":
    order = list(dict.fromkeys([*_USUAL_KINDS, *kinds]))
    return kinds.map(order.index)


def usage_tables(usage: pd.DataFrame, matches: int) -> list[Table]:
    """Scenarios bring so many rules that each kind gets a table, of those that took effect.

    A gang's traits are always listed, since one that does nothing is worth knowing of.
    """
    usage = usage.assign(per_match=usage["count"] / matches)
    if usage["kind"].isin(_USUAL_KINDS).all():
        return [Table("How often each trait and rule took effect", usage)]
    shown = usage[(usage["count"] > 0) | (usage["kind"] == "trait")]
    return [
        Table(
            f"What took effect, and how often: {kind}",
            rows.drop(columns="kind").sort_values("count", ascending=False, kind="stable"),
        )
        for kind, rows in shown.groupby("kind", sort=False)
    ]
