"""The warnings of the behaviour audit, and a search's lessons."""

from collections.abc import Sequence

import pandas as pd

from sim.analysis import behaviour
from sim.studies.entrants import Entrant
from sim.text import listed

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
    rest = listed(list(told)[shown:], 8)
    return [*list(told.values())[:shown], f"{rest} also {fault}: see `{column}` in `behaviour`."]


def lessons(entrants: Sequence[Entrant]) -> pd.DataFrame:
    seats = [seat for entrant in entrants for seat in entrant.seats]
    sides = [(seat.tallies, seat.series.n) for seat in seats]
    return behaviour.lesson_table(seats[0].matchup.lesson_names, sides)
