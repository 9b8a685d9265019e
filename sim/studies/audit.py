"""The behaviour audit and a search's lessons, as a result shows them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pandas as pd

from sim.analysis import behaviour, findings
from sim.games.protocol import TURN_KINDS
from sim.reporting.contents import Chart, Table
from sim.studies.entrants import Entrant

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_WARNED = 4  # gangs, for each kind of warning


def warnings(entrants: Sequence[Entrant]) -> list[str]:
    unused = {e.label: told for e in entrants for told in e.unused_warnings()}
    idle = {e.label: told for e in entrants for told in e.idle_warnings()}
    return [
        *_compact(unused, "have traits that never took effect", "unused_traits"),
        *_compact(idle, "have lines that idle in most of their turns", "idle"),
    ]


def _compact(told: dict[str, str], fault: str, column: str) -> list[str]:
    if len(told) <= _MOST_WARNED:
        return list(told.values())
    shown = _MOST_WARNED - 1
    rest = findings.listed(list(told)[shown:], 8)
    return [*list(told.values())[:shown], f"{rest} also {fault}: see `{column}` in `behaviour`."]


def lessons(entrants: Sequence[Entrant]) -> pd.DataFrame:
    seats = [seat for entrant in entrants for seat in entrant.seats]
    sides = [seat.tallies for seat in seats]
    return behaviour.lesson_table(seats[0].matchup.lesson_names, sides, entrants[0].plan.matches)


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
