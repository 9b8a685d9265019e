"""How and when matches end, and what the roles are worth, as a result shows them."""

import functools
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import pandas as pd

from sim.reporting.contents import SCORE_COLUMNS, Chart, Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_ROLES = {"first": "Going first", "attacker": "Attacking"}


def charts(own: Mapping[str, pd.DataFrame], breakdowns: Sequence[Mapping[str, Any]]) -> list[Chart]:
    """Of those of a result's `own` tables that it has."""
    made = [
        Chart(
            f"The score of {each['who']} in each {each['part']}, with its 95% interval.",
            functools.partial(_draw_groups, own[each["table"]], each["part"], each["who"]),
        )
        for each in breakdowns[:1]
        if len(own[each["table"]]) > 1
    ]
    if "ends" in own:
        told = (
            "How matches end, with 95% intervals, and when: the dot is the median, and the line "
            "spans the middle eight tenths of the matches."
        )
        made.append(Chart(told, functools.partial(_draw_ends, own["ends"])))
    return made


def _draw_groups(groups: pd.DataFrame, part: str, who: str) -> "Figure":
    from sim.reporting.course_charts import groups_chart

    return groups_chart(groups, part, who)


def _draw_ends(ends: pd.DataFrame) -> "Figure":
    from sim.reporting.course_charts import ends_chart

    return ends_chart(ends)


def tables(own: Mapping[str, pd.DataFrame]) -> list[Table]:
    made = []
    if "ends" in own:
        made.append(Table("How and when the matches end", own["ends"], ("share", "low", "high")))
    if len(roles := own.get("advantages", pd.DataFrame())):
        title = "The score of each role, between the same gangs"
        made.append(Table(title, roles.assign(role=roles["role"].map(_ROLES)), SCORE_COLUMNS))
    return made
