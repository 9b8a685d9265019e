"""What a result shows only when its matches had scenarios."""

import pandas as pd

from sim.analysis import findings, tables
from sim.reporting.contents import SCORE_COLUMNS, Table
from sim.studies.plan import Plan

_USUAL_KINDS = ("trait", "barred", "rule")


def _worth_showing(matches: pd.DataFrame, plan: Plan) -> list[str]:
    """The part that sets the attacker's aim, and the others that vary. None in plain matches."""
    if not plan.game.parts:
        return []
    (aim, plain), *others = plan.game.parts.items()
    varied = [part for part, _ in others if matches[part].nunique() > 1]
    return [aim, *varied] if varied or (matches[aim] != plain).any() else []


def scenario_findings(matches: pd.DataFrame, plan: Plan) -> list[str]:
    parts = _worth_showing(matches, plan)
    if not parts:
        return []
    groups = tables.grouped(matches, parts[:1], "attacker")
    return findings.attacker_extremes(groups, parts[0], "battle" if plan.battles else "match")


def scenario_tables(matches: pd.DataFrame, plan: Plan, side_a: str | None) -> list[Table]:
    """`side_a` names side a, if it is the same one in every match."""
    parts = _worth_showing(matches, plan)
    if not parts:
        return []
    sides = [("attacker", "the attacker", parts[0])]
    if side_a is not None:
        sides += [("a", side_a, part) for part in parts if matches[part].nunique() > 1]
    else:
        sides += [("attacker", "the attacker", part) for part in parts[1:]]
    return [
        Table("How the matches ended", tables.endings(matches), ("share",), featured=True),
        *(
            Table(
                f"The score of {who}, by {part}",
                tables.grouped(matches, [part], side),
                SCORE_COLUMNS,
                featured=number == 0,
            )
            for number, (side, who, part) in enumerate(sides)
        ),
    ]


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
