"""The result of comparing a field before and after a patch."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import pandas as pd

from sim.analysis.findings import roughly
from sim.reporting.contents import Chart, Table
from sim.results.changes import MOST_TOLD, rows_in, saving_told, signed
from sim.results.result import Result
from sim.text import listed

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SHARES = ("before", "after", "change", "low", "high")
_UNSHOWN = ("before_low", "before_high", "after_low", "after_high", "p")


class CompareResult(Result):
    """`summary` has a row a gang and `pairs` a row a pairing. The other tables say what moved."""

    kind = "compare"
    pairs: pd.DataFrame
    spread: pd.DataFrame
    settings: pd.DataFrame
    play: pd.DataFrame
    models: pd.DataFrame
    usage: pd.DataFrame

    @property
    def saving(self) -> float | None:
        """How many times as many matches the changes would take on separate dice."""
        saving: float | None = self._facts["saving"]
        return saving

    def _title(self) -> str:
        return f"Before and after: {self._facts['about'] or 'a patch'}"

    def _findings(self) -> list[str]:
        told = [self._headline(), self._patch(), *self._costs()]
        if self._facts["differing"]:
            told += [*self._gangs(), self._pairings(), self._spread()]
        return [*told, *self._movements(), *saving_told(self.saving)]

    def _headline(self) -> str:
        if not self._facts["differing"]:
            return f"No match had another winner, out of {self.pairs['n'].sum():,}."
        clear = [row for row in _by_size(self.summary) if row["clear"]]
        each = listed([f"{row['gang']} ({row['change']:+.1%})" for row in clear], MOST_TOLD)
        moved = f"clearly moves the score of {each}" if clear else "is not shown to move any gang"
        return f"The patch {moved}, and the field {self._evenness()}."

    def _evenness(self) -> str:
        (row,) = rows_in(self.spread)
        verdict = "more even" if row["high"] < 0 else "less even" if row["low"] > 0 else ""
        return f"is {verdict}" if verdict else "cannot be shown to be more or less even"

    def _patch(self) -> str:
        rows = rows_in(self.settings)
        if not rows:
            return "The patch changes nothing: each of its settings already has that value."
        each = [f"{row['setting']} from {row['before']} to {row['after']}" for row in rows]
        return f"The patch changes {listed(each, MOST_TOLD)}."

    def _costs(self) -> list[str]:
        if not any(name.startswith("costs.") for name in self.settings["setting"]):
            return []
        moved = [
            f"{row['gang']} from {row['points_before']} to {row['points_after']}"
            for row in rows_in(self.summary)
            if row["points_before"] != row["points_after"]
        ]
        points = f"Points move for {listed(moved, 8)}." if moved else "No gang's points move."
        return [
            f"{points} Costs alone do not rebuild gangs: the same models play on both sides of "
            "the patch. The `price` study replays gangs that are rebuilt at new prices."
        ]

    def _gangs(self) -> list[str]:
        rows = _by_size(self.summary)
        told = [f"{row['gang']} goes {_move(row)}." for row in rows if row["clear"]]
        told[MOST_TOLD:] = []
        if unclear := [row for row in rows if not row["clear"]]:
            # One whose own interval misses zero lacks only the allowance for many tests.
            row = next((x for x in unclear if not pd.isna(x["to_settle"])), unclear[0])
            doubt = f"No change can be shown for {listed([x['gang'] for x in unclear], 8)}."
            if not pd.isna(row["to_settle"]):
                doubt += (
                    f" One the size of that of {row['gang']}, {row['change']:+.1%}, "
                    f"would take an n of {roughly(row['to_settle'])} to show."
                )
            told.append(doubt)
        return told

    def _pairings(self) -> str:
        clear = [row for row in _by_size(self.pairs) if row["clear"]]
        if not clear:
            return "No single pairing clearly changes."
        return (
            f"Pairings that clearly change: {len(clear)} of {len(self.pairs)}. "
            f"Most of all, {clear[0]['a']} against {clear[0]['b']} goes {_move(clear[0])}."
        )

    def _spread(self) -> str:
        (row,) = rows_in(self.spread)
        told = f"The standard deviation of the gangs' scores goes {_move(row)}"
        return f"{told}, so the field {self._evenness()}."

    def _movements(self) -> list[str]:
        told = []
        for row in rows_in(self.play[self.play["clear"]]):
            if row["measure"] == "timeout":
                told.append(f"Time-outs go {_move(row)}.")
            elif (unit := row["measure"]) != "activations":
                told.append(f"A match goes from {row['before']:.2f} to {row['after']:.2f} {unit}.")
        survival = self.models[self.models["clear"] & (self.models["measure"] == "survival")]
        told += [
            f"Survival moves most for {row['name']} of {row['gang']}: {_move(row)}."
            for row in _by_size(survival)[:1]
        ]
        used = [
            f"{row['name']} ({row['before']:.2f} to {row['after']:.2f})"
            for row in rows_in(self.usage.head(3))
            if abs(row["change"]) >= 0.01
        ]
        return told + ([f"Uses in a match differ most for {listed(used)}."] if used else [])

    def _charts(self) -> list[Chart]:
        def draw() -> "Figure":
            from sim.reporting.variant_charts import compare_chart

            return compare_chart(self.summary)

        return [
            Chart("Each gang's score against the field and its change, with 95% intervals.", draw)
        ]

    def _tables(self) -> list[Table]:
        models = self.models[self.models["clear"]]
        return [
            Table("Gangs", _shown(self.summary), _SHARES),
            Table("Settings that change", self.settings),
            Table("Pairings", _shown(self.pairs), _SHARES),
            Table("Standard deviation of the gangs' scores", _shown(self.spread), _SHARES),
            Table("The course of a match", _shown(self.play)),
            Table("Models that clearly change", _shown(models).drop(columns="clear")),
            Table("Uses in a match", self.usage[self.usage["change"].abs() >= 0.005]),
        ]


def _by_size(table: pd.DataFrame) -> list[Any]:
    return sorted(rows_in(table), key=lambda row: -abs(row["change"]))


def _move(row: Mapping[str, Any]) -> str:
    change = signed(row["change"], row["low"], row["high"])
    return f"from {row['before']:.1%} to {row['after']:.1%}, {change}"


def _shown(table: pd.DataFrame) -> pd.DataFrame:
    shown = table.drop(columns=list(_UNSHOWN), errors="ignore")
    return shown.astype({"to_settle": "Int64"}) if "to_settle" in shown else shown
