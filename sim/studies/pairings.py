"""What the studies that play gangs against each other have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pandas as pd

from sim import names
from sim.analysis import findings, tables
from sim.errors import InputError
from sim.games.protocol import SIDES
from sim.reporting.contents import SCORE_COLUMNS, Chart, Section, Table
from sim.running import play_all
from sim.studies import audit, breakdowns
from sim.studies.entrants import Entrant, Seat
from sim.studies.forbidding import check_forbidden
from sim.studies.plan import MOST_MATCHES, Plan, whole_number
from sim.studies.replay import Replay, replay_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

ROLES = ("attacker", "defender")


class Pairing(NamedTuple):
    """Two of the plan's gangs, by number, and the index of their first match."""

    plan: Plan
    a: int
    b: int
    start: int


def pairings_of(plan: Plan, pairs: Iterable[tuple[int, int]]) -> list[Pairing]:
    """Each has match indexes of its own, so that the pairings are independent."""
    return [Pairing(plan, a, b, number * MOST_MATCHES) for number, (a, b) in enumerate(pairs)]


class Result(ABC):
    """`summary`, `matches`, `models`, `usage`, `behaviour` and `lessons` are DataFrames.

    `warnings` are sentences.
    """

    summary: pd.DataFrame
    matches: pd.DataFrame
    _KEYS: tuple[str, ...] = ()  # the columns of `matches` whose groups say nothing if pooled

    def __init__(self, plan: Plan, pairings: Sequence[Pairing], progress: bool) -> None:
        self._plan, self._pairings = plan, pairings
        gangs, labels = plan.gangs, plan.labels
        as_a, as_b = [gangs[each.a] for each in pairings], [gangs[each.b] for each in pairings]
        in_vain = check_forbidden(plan.game, plan.settings, as_a, as_b)
        self._matchups = [each.plan.matchup(gangs[each.a], gangs[each.b]) for each in pairings]
        starts = [each.start for each in pairings]
        self._batches = play_all(
            self._matchups, plan.matches, starts, plan.seed, plan.jobs, progress
        )
        self._tables = [
            tables.match_table(matchup, batch, plan.battles)
            for matchup, batch in zip(self._matchups, self._batches, strict=True)
        ]
        self._pairs = pd.DataFrame(
            {"a": labels[each.a], "b": labels[each.b], **tables.record_of(table)}
            for each, table in zip(pairings, self._tables, strict=True)
        )
        self._entered = entrants = self._entrants()
        self.models = pd.DataFrame(row for each in entrants for row in each.model_rows())
        self.behaviour = pd.DataFrame(row for each in entrants for row in each.behaviour_rows())
        self.lessons = self._lessons()
        self.usage = (
            pd.DataFrame(row for each in entrants for row in each.usage_rows())
            .groupby(["name", "kind"], as_index=False, sort=False)
            .sum()
            .sort_values("kind", key=breakdowns.usage_order, kind="stable", ignore_index=True)
        )
        named = [(*self._opponents(number), table) for number, table in enumerate(self._tables)]
        self.warnings = [
            *(
                f"{label}: {told}"
                for label, gang in zip(labels, gangs, strict=True)
                for told in gang.warnings
            ),
            *dict.fromkeys([*plan.warnings, *in_vain]),
            *findings.timeout_warnings(named, plan.game.timeout_rule),
            *findings.shortfall_warnings(self._tables, plan.game.shortfalls),
            *audit.warnings(entrants),
        ]

    def _seat(self, pairing: int, side: int) -> Seat:
        return Seat(self._matchups[pairing], self._batches[pairing], side)

    def _entrants(self) -> list[Entrant]:
        """Those who have rows of their own in `models` and `behaviour`."""
        plan = self._plan
        seats: list[list[Seat]] = [[] for _ in plan.gangs]
        for number, pairing in enumerate(self._pairings):
            seats[pairing.a].append(self._seat(number, 0))
            seats[pairing.b].append(self._seat(number, 1))
        return [
            Entrant(plan, gang, label, {"gang": label}, own)
            for gang, label, own in zip(plan.gangs, plan.labels, seats, strict=True)
        ]

    def _lessons(self) -> pd.DataFrame:
        return audit.lessons(self._entered)

    def _opponents(self, number: int) -> tuple[str, str]:
        """What to call the sides of that pairing."""
        return self._pairs["a"][number], self._pairs["b"][number]

    def _side_a(self) -> str | None:
        """What to call side a, if it is the same one in every match."""
        return self._plan.labels[0] if len(self._pairings) == 1 else None

    def _all_matches(self, order: Sequence[str] = (), **keys: Sequence[str]) -> pd.DataFrame:
        """Every pairing's matches, after its word for each of `keys` and the index of each match.

        `order` gives the keys their categories, if not the order in which the words come.
        """
        matches, n = pd.concat(self._tables, ignore_index=True), self._plan.matches
        starts = [pairing.start for pairing in self._pairings]
        matches.insert(0, "match", np.add.outer(starts, np.arange(n)).ravel())
        for column, (name, words) in enumerate(keys.items()):
            each = pd.Categorical(list(words), list(order or dict.fromkeys(words)))
            matches.insert(column, name, pd.Series(each.repeat(n)))
        return matches

    def replay(self, row: int) -> Replay:
        """The match in that row of `matches`, dice by dice."""
        row = whole_number("row", row, 0, len(self.matches) - 1)
        number, offset = divmod(row, self._plan.matches)
        plan, a, b, start = self._pairings[number]
        return replay_of(plan, plan.gangs[a], plan.gangs[b], start + offset, False)

    def by(self, *columns: str, side: str = "a") -> pd.DataFrame:
        """A side's record and score, with its interval, in each group of `matches`.

        `columns` are those to group by, such as "plot". `side` is a, b, attacker or defender.
        """
        side = names.find(side, SIDES + ROLES if "attacker" in self.matches else SIDES, "side")
        known = [str(column) for column in self.matches]
        if any(isinstance(column, list | tuple) for column in columns):
            raise InputError("give each column as an argument of its own, not in a list")
        chosen = [names.find(column, known, "column") for column in columns]
        if side in SIDES:
            chosen = [*self._KEYS, *chosen]
        return tables.grouped(self.matches, list(dict.fromkeys(chosen)), side)

    def plot(self) -> "Figure":
        """The result's main chart."""
        return self._charts()[0].draw()

    def __repr__(self) -> str:
        warnings = [f"Warning: {warning}" for warning in self.warnings]
        table = self._summary_table().as_text()
        more = [f"\n{each.title}\n{each.as_text()}" for each in self._featured_tables()]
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
                *findings.damage_extremes(self._labelled(self.models)),
            ],
            charts=[*self._charts(), self._efficiency_chart(), self._behaviour_chart()],
            tables=[
                self._summary_table(),
                *self._featured_tables(),
                *self._more_tables(),
                self._model_table(),
                self._behaviour_table(),
                *breakdowns.usage_tables(self.usage, len(self._typical_matches())),
            ],
            gangs=[str(gang) for gang in plan.gangs],
            method={"game": plan.game.title, "seed": plan.seed}
            | self._size()
            | dict(plan.settings.given),
            notes=[*plan.game.caveats, plan.game.credit],
        )

    def _size(self) -> dict[str, object]:
        return {"matches for each pair": self._plan.n}

    def _typical_matches(self) -> pd.DataFrame:
        """Those that `usage` and the breakdowns by scenario are of."""
        return self.matches

    def _scenario_findings(self) -> list[str]:
        return breakdowns.scenario_findings(self._typical_matches(), self._plan)

    def _featured_tables(self) -> list[Table]:
        """Those that are printed under the summary."""
        return [
            *breakdowns.scenario_tables(self._typical_matches(), self._plan, self._side_a()),
            *audit.lesson_tables(self.lessons),
        ]

    def _efficiency_chart(self) -> Chart:
        def draw() -> "Figure":
            from sim.reporting.charts import efficiency_chart

            return efficiency_chart(self._labelled(self.models))

        return Chart(
            "Points of enemy models put out of the fight for each point spent, and how often a "
            "model is still standing at the end. Damage flatters gunmen and slights the models "
            "that screen them, so it is a lead to follow and not a fair price.",
            draw,
        )

    def _model_table(self) -> Table:
        shown = [*self._entered[0].keys, "name", "count", "points"]
        shown += ["survival", "damage_done", "damage_taken"]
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

    def _behaviour_table(self) -> Table:
        return audit.behaviour_table(self.behaviour, self._matchups[0].action_names)

    def _behaviour_chart(self) -> Chart:
        return audit.behaviour_chart(self._labelled(self.behaviour), self._matchups[0].action_names)

    def _labelled(self, lines: pd.DataFrame) -> pd.DataFrame:
        """Rows of roster lines, with a `gang` that is enough to tell the entrants apart."""
        return lines.assign(gang=[each.label for each in self._entered for _ in each.gang.lines])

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
