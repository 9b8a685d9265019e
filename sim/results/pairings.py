"""What the results of playing gangs against each other have in common."""

import dataclasses
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import pandas as pd

from sim.analysis import advantages, findings
from sim.games.protocol import SIDES
from sim.reporting.contents import SCORE_COLUMNS, Chart, Section, Table
from sim.results import audit, courses
from sim.results.result import Result
from sim.results.sheets import Ledger

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class PairingsResult(Result):
    """Has `models`, `usage`, `behaviour` and `lessons`, and the facts that a Contest gives.

    A subclass gives `_title`, `_headlines` and `_main_charts`, and may add tables.
    """

    models: pd.DataFrame
    usage: pd.DataFrame
    behaviour: pd.DataFrame
    lessons: pd.DataFrame
    _KEYS: tuple[str, ...] = ()  # the columns of `matches` whose groups say nothing if pooled

    @property
    def _labels(self) -> list[str]:
        """Of the gangs, in the order in which they were given."""
        return list(self._facts["labels"])

    def _ledger(self) -> Ledger:
        keyed = bool(self._sheets[0].keys)
        return Ledger(self._sheets, self._facts["battles"], keyed, self._categories())

    def _categories(self) -> Mapping[str, Sequence[str]]:
        sheets = self._sheets
        return {key: list(dict.fromkeys(x.keys[key] for x in sheets)) for key in sheets[0].keys}

    def _kept_apart(self, side: str) -> Sequence[str]:
        return self._KEYS if side in SIDES else ()

    @property
    def falls(self) -> pd.DataFrame:
        """A row a model in some replays: where it started and fell, as its own side sees it."""
        return self._exhibits.falls

    def _brief(self) -> Section:
        section = super()._brief()
        told = [*section.findings, *findings.damage_extremes(self._labelled(self.models))]
        return dataclasses.replace(section, findings=told)

    def _findings(self) -> list[str]:
        headline, *told = self._headlines()
        aims, roles = self._facts["breakdowns"][:1], self.tables.get("advantages")
        for aim in aims:
            unit = "battle" if self._facts["battles"] else "match"
            told += findings.attacker_extremes(self.tables[aim["table"]], aim["part"], unit)
        if roles is None:
            return [headline, *told]
        first, attacking = advantages.of_going_first(roles), advantages.of_attacking(roles)
        if first and not aims and self._is_a_mirror:  # whose score says nothing
            return [*first, headline, *told]
        for aim in aims:
            told += attacking
            caveat = [] if attacking else [advantages.CONFOUNDED]
            if len(groups := self.tables[aim["table"]]) == 1:
                told += caveat
            else:  # their fairness is then as much the study's question as who wins
                fairness = advantages.of_fairness(groups, aim["part"])
                headline, first = " ".join([headline, *fairness, *caveat, *first[:1]]), first[1:]
        return [headline, *told, *first]

    def _leading(self) -> int:
        return 1 if self._is_a_mirror else 2

    @property
    def _is_a_mirror(self) -> bool:
        """The same gang on both sides, with no setting for one of them alone."""
        lopsided = any(name.startswith(("a.", "b.")) for name in self._about.method)
        return self.kind == "match" and len(set(self._about.gangs)) == 1 and not lopsided

    def _charts(self) -> list[Chart]:
        return [
            *self._main_charts(),
            *courses.charts(self.tables, self._facts["breakdowns"]),
            self._efficiency_chart(),
            self._behaviour_chart(),
        ]

    def _tables(self) -> list[Table]:
        return [
            self._summary_table(),
            *self._featured_tables(),
            *self._more_tables(),
            *courses.tables(self.tables),
            self._model_table(),
            self._behaviour_table(),
            *audit.usage_tables(self.usage, self._facts["typical_matches"]),
        ]

    def __repr__(self) -> str:
        warnings = [f"Warning: {warning}" for warning in self.warnings]
        more = [f"\n{each.title}\n{each.as_text()}" for each in self._featured_tables()]
        return "\n".join([*warnings, *self._findings(), "", self._summary_table().as_text(), *more])

    def _featured_tables(self) -> list[Table]:
        """Those that are printed under the summary."""
        shown = [
            Table(
                f"The score of {each['who']}, by {each['part']}",
                self.tables[each["table"]],
                SCORE_COLUMNS,
                featured=number == 0,
            )
            for number, each in enumerate(self._facts["breakdowns"])
        ]
        if shown:
            shown.insert(
                0, Table("How the matches ended", self.tables["endings"], ("share",), True)
            )
        return [*shown, *audit.lesson_tables(self.lessons)]

    def _efficiency_chart(self) -> Chart:
        def draw() -> "Figure":
            from sim.reporting.charts import efficiency_chart

            return efficiency_chart(self._labelled(self.models))

        return Chart(
            "Damage for each point spent, and how often a model survives the match. "
            + self._facts["damage_note"],
            draw,
        )

    def _model_table(self) -> Table:
        shown = [*self._facts["entrant_keys"], "name", "count", "points"]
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
        return audit.behaviour_table(self.behaviour, self._facts["actions"])

    def _behaviour_chart(self) -> Chart:
        return audit.behaviour_chart(self._labelled(self.behaviour), self._facts["actions"])

    def _labelled(self, lines: pd.DataFrame) -> pd.DataFrame:
        """Rows of roster lines, with a `gang` that is enough to tell the entrants apart."""
        return lines.assign(gang=self._facts["entrant_of_line"])

    def _more_tables(self) -> list[Table]:
        return []

    def _summary_table(self) -> Table:
        return Table("Scores", self.summary, SCORE_COLUMNS)

    @abstractmethod
    def _headlines(self) -> list[str]: ...

    @abstractmethod
    def _main_charts(self) -> list[Chart]:
        """The main one first."""
