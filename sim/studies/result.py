"""What the studies that play gangs against each other have in common."""

import functools
import operator
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

import pandas as pd

from sim import names
from sim.analysis import findings, tables
from sim.errors import InputError
from sim.games.protocol import SIDES, Tallies
from sim.reporting.contents import SCORE_COLUMNS, Chart, Section, Table
from sim.running import play_all
from sim.studies import breakdowns
from sim.studies.plan import MOST_MATCHES, Plan, whole_number
from sim.studies.replay import Replay, replay_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Pairing = tuple[int, int]
ROLES = ("attacker", "defender")


class Result(ABC):
    """`summary`, `matches`, `models` and `usage` are DataFrames; `warnings` are sentences."""

    summary: pd.DataFrame
    matches: pd.DataFrame

    def __init__(self, plan: Plan, pairings: Sequence[Pairing], progress: bool) -> None:
        self._plan, self._pairings = plan, pairings
        gangs, labels = plan.gangs, plan.labels
        matchups = [plan.matchup(gangs[a], gangs[b]) for a, b in pairings]
        batches = play_all(matchups, plan.matches, self._starts(), plan.seed, plan.jobs, progress)
        self._tables = [
            tables.match_table(matchup, batch, plan.battles)
            for matchup, batch in zip(matchups, batches, strict=True)
        ]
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
            rows = tables.model_rows(
                gang, matchup.measures, tallies, plan.matches * len(seats), plan.battles or 1
            )
            models += [{"gang": label, **row} for row in rows]
            usage += tables.usage_rows(matchup.usage_names(side), tallies)
        self.models = pd.DataFrame(models)
        self.usage = pd.DataFrame(usage).groupby(["name", "kind"], as_index=False, sort=False).sum()
        self.usage = self.usage.sort_values(
            "kind", key=breakdowns.usage_order, kind="stable", ignore_index=True
        )
        self.warnings = [
            *(
                f"{label}: {told}"
                for label, gang in zip(labels, gangs, strict=True)
                for told in gang.warnings
            ),
            *plan.warnings,
        ]
        for (a, b), table in zip(pairings, self._tables, strict=True):
            self.warnings += findings.timeout_warnings(
                labels[a], labels[b], table, plan.game.timeout_rule
            )
        self.warnings += findings.shortfall_warnings(self._tables, plan.game.shortfalls)

    def _starts(self) -> list[int]:
        """Each pairing has match indexes of its own, so that the pairings are independent."""
        return [number * MOST_MATCHES for number in range(len(self._pairings))]

    def replay(self, row: int) -> Replay:
        """The match in that row of `matches`, dice by dice."""
        row = whole_number("row", row, 0, len(self.matches) - 1)
        pairing, offset = divmod(row, self._plan.matches)
        a, b = (self._plan.gangs[number] for number in self._pairings[pairing])
        return replay_of(self._plan, a, b, self._starts()[pairing] + offset, False)

    def by(self, *columns: str, side: str = "a") -> pd.DataFrame:
        """A side's record and score, with its interval, in each group of `matches`.

        `columns` are those to group by, such as "plot". `side` is a, b, attacker or defender.
        """
        side = names.find(side, SIDES + ROLES if "attacker" in self.matches else SIDES, "side")
        known = [str(column) for column in self.matches]
        if any(isinstance(column, list | tuple) for column in columns):
            raise InputError("give each column as an argument of its own, not in a list")
        chosen = [names.find(column, known, "column") for column in columns]
        if "a" in known and side in SIDES:  # a and b are other gangs in each pairing
            chosen = [*SIDES, *chosen]
        return tables.grouped(self.matches, list(dict.fromkeys(chosen)), side)

    def plot(self) -> "Figure":
        """The result's main chart."""
        return self._charts()[0].draw()

    def __repr__(self) -> str:
        warnings = [f"Warning: {warning}" for warning in self.warnings]
        table = self._summary_table().as_text()
        more = [f"\n{each.title}\n{each.as_text()}" for each in self._scenario_tables()]
        told = self._findings() + self._scenario_findings()
        return "\n".join([*warnings, *told, "", table, *more])

    def _repr_html_(self) -> str:
        from sim.reporting.page import render_brief

        return render_brief(self._section())

    def _section(self, title: str | None = None) -> Section:
        plan = self._plan
        return Section(
            title=title or self._title(),
            warnings=self.warnings,
            findings=[
                *self._findings(),
                *self._scenario_findings(),
                *findings.damage_extremes(self.models),
            ],
            charts=[*self._charts(), self._efficiency_chart()],
            tables=[
                self._summary_table(),
                *self._scenario_tables(),
                *self._more_tables(),
                self._model_table(),
                *breakdowns.usage_tables(self.usage, len(self.matches)),
            ],
            gangs=[str(gang) for gang in plan.gangs],
            method={"game": plan.game.title, "seed": plan.seed}
            | self._size()
            | dict(plan.settings.given),
            notes=[*plan.game.caveats, plan.game.credit],
        )

    def _size(self) -> dict[str, object]:
        return {"matches for each pair": self._plan.n}

    def _scenario_findings(self) -> list[str]:
        return breakdowns.scenario_findings(self.matches, self._plan)

    def _scenario_tables(self) -> list[Table]:
        return breakdowns.scenario_tables(self.matches, self._plan)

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
        if "objective" in self.models and self.models["objective"].any():
            shown.append("objective")
        shown += [
            "damage_done_per_point",
            "damage_done_per_point_low",
            "damage_done_per_point_high",
        ]
        short = {"damage_done_per_point_low": "low", "damage_done_per_point_high": "high"}
        table = self.models[shown].rename(columns=short)
        return Table("Each roster line, for one model in one match", table, ("survival",))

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
