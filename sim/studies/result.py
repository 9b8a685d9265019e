"""What the studies that play gangs against each other have in common."""

import functools
import operator
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

import pandas as pd

from sim.analysis import findings, tables
from sim.games.protocol import Tallies
from sim.reporting.contents import Chart, Section, Table
from sim.running import play_all
from sim.studies.plan import MOST_MATCHES, Plan, whole_number
from sim.studies.replay import Replay, replay_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Pairing = tuple[int, int]
SCORE_COLUMNS = ("score", "low", "high")


class Result(ABC):
    """`summary`, `matches`, `models` and `usage` are DataFrames; `warnings` are sentences."""

    summary: pd.DataFrame
    matches: pd.DataFrame

    def __init__(self, plan: Plan, pairings: Sequence[Pairing], progress: bool) -> None:
        self._plan, self._pairings = plan, pairings
        gangs, labels = plan.gangs, plan.labels
        matchups = [plan.game.matchup(gangs[a], gangs[b], plan.settings) for a, b in pairings]
        batches = play_all(matchups, plan.n, self._starts(), plan.seed, plan.jobs, progress)
        self._tables = list(map(tables.match_table, matchups, batches))
        self._pairs = pd.DataFrame(
            {"a": labels[a], "b": labels[b], **tables.record_of(table)}
            for (a, b), table in zip(pairings, self._tables, strict=True)
        )
        models, usage = [], []
        for number, (label, gang) in enumerate(zip(labels, gangs, strict=True)):
            seats = [(i, pair.index(number)) for i, pair in enumerate(pairings) if number in pair]
            each = (batches[i].tallies[side] for i, side in seats)
            tallies: Tallies = functools.reduce(operator.add, each)
            matchup, side = matchups[seats[0][0]], seats[0][1]
            rows = tables.model_rows(gang, matchup.measures, tallies, plan.n * len(seats))
            models += [{"gang": label, **row} for row in rows]
            usage += tables.usage_rows(matchup.usage_names(side), tallies)
        self.models = pd.DataFrame(models)
        self.usage = pd.DataFrame(usage).groupby(["name", "kind"], as_index=False, sort=False).sum()
        self.usage = self.usage.sort_values(
            "kind", ascending=False, kind="stable", ignore_index=True
        )
        self.warnings = [
            *(
                f"{label}: {told}"
                for label, gang in zip(labels, gangs, strict=True)
                for told in gang.warnings
            ),
            *findings.timeout_warnings(self._pairs),
        ]

    def _starts(self) -> list[int]:
        """Each pairing has match indexes of its own, so that the pairings are independent."""
        return [number * MOST_MATCHES for number in range(len(self._pairings))]

    def replay(self, row: int) -> Replay:
        """The match in that row of `matches`, dice by dice."""
        pairing, offset = divmod(whole_number("row", row, 0, len(self.matches) - 1), self._plan.n)
        a, b = (self._plan.gangs[number] for number in self._pairings[pairing])
        return replay_of(self._plan, a, b, self._starts()[pairing] + offset, False)

    def plot(self) -> "Figure":
        """The result's main chart."""
        return self._charts()[0].draw()

    def __repr__(self) -> str:
        warnings = [f"Warning: {warning}" for warning in self.warnings]
        table = self._summary_table().as_text()
        return "\n".join([*warnings, *self._findings(), "", table])

    def _repr_html_(self) -> str:
        from sim.reporting.page import render_brief

        return render_brief(self._section())

    def _section(self, title: str | None = None) -> Section:
        plan = self._plan
        return Section(
            title=title or self._title(),
            warnings=self.warnings,
            findings=self._findings() + findings.damage_extremes(self.models),
            charts=[*self._charts(), self._efficiency_chart()],
            tables=[
                self._summary_table(),
                *self._more_tables(),
                self._model_table(),
                self._usage_table(),
            ],
            gangs=[str(gang) for gang in plan.gangs],
            method={"game": plan.game.title, "seed": plan.seed, "matches for each pair": plan.n}
            | dict(plan.settings.given),
            notes=[*plan.game.caveats, plan.game.credit],
        )

    def _efficiency_chart(self) -> Chart:
        def draw() -> "Figure":
            from sim.reporting.charts import efficiency_chart

            return efficiency_chart(self.models)

        return Chart(
            "Points of enemy models put out of the fight for each point spent, and how often a "
            "model is still standing at the end. Damage flatters gunmen and slights the models "
            "that screen them, so it is a lead to follow and not a fair price.",
            draw,
        )

    def _model_table(self) -> Table:
        shown = ["gang", "name", "count", "points", "survival", "damage_done", "damage_taken"]
        shown += [
            "damage_done_per_point",
            "damage_done_per_point_low",
            "damage_done_per_point_high",
        ]
        short = {"damage_done_per_point_low": "low", "damage_done_per_point_high": "high"}
        table = self.models[shown].rename(columns=short)
        return Table("Each roster line, for one model in one match", table, ("survival",))

    def _usage_table(self) -> Table:
        table = self.usage.assign(per_match=self.usage["count"] / len(self.matches))
        return Table("How often each trait and rule took effect", table)

    def _more_tables(self) -> list[Table]:
        return []

    def _summary_table(self) -> Table:
        return Table("Scores", self.summary, SCORE_COLUMNS)

    @abstractmethod
    def _title(self) -> str: ...

    @abstractmethod
    def _findings(self) -> list[str]: ...

    @abstractmethod
    def _charts(self) -> list[Chart]:
        """The main one first."""
