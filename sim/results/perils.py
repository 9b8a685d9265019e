"""How results tell of a game's perils, such as a death in the party."""

from collections.abc import Callable, Mapping

import pandas as pd

from sim.analysis.findings import counted
from sim.games.protocol import Row
from sim.reporting.contents import Table
from sim.results.changes import rows_in

_ENDS = ("", "_low", "_high")


def peril_table(perils: pd.DataFrame, names: Mapping[str, str]) -> Table:
    shares = [name + end for name in names for end in _ENDS]
    return Table("Perils", perils, shares, featured=True)


def perils_told(
    perils: pd.DataFrame, names: Mapping[str, str], gang: str, where: Callable[[Row], str]
) -> list[str]:
    """Of the first gang: a sentence for each peril, with its least and its most if they differ."""
    told = []
    for name, clause in names.items():
        rows = rows_in(perils[perils["side"] == "a"].sort_values(name, kind="stable"))
        least, most = (
            f"{row[name]:.1%} (95% interval {row[name + '_low']:.1%} to {row[name + '_high']:.1%}, "
            f"{counted(row['n'], 'match')}){where(row)}"
            for row in (rows[0], rows[-1])
        )
        chance = f"is {least}" if len(rows) == 1 else f"runs from {least}, to {most}"
        told.append(f"The chance that {clause.format(gang)} {chance}.")
    return told
