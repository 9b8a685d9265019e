"""The result of a search for the strongest gang."""

from typing import TYPE_CHECKING, Any

import pandas as pd

from sim import names
from sim.analysis import findings
from sim.analysis.intervals import FEWEST_FOR_NORMAL, Estimate, difference
from sim.games import get_game
from sim.games.protocol import Gang
from sim.reporting.contents import SCORE_COLUMNS, Chart, Table
from sim.results.changes import rows_in
from sim.results.result import Result

if TYPE_CHECKING:
    from matplotlib.figure import Figure

BEST, COUNTER, RUNNER_UP, RIVAL = "best", "counter", "runner-up", "rival"


class OptimizeResult(Result):
    """Every score outside `history` is from matches that played no part in the search."""

    kind = "optimize"
    opponents: pd.DataFrame
    runners_up: pd.DataFrame
    history: pd.DataFrame
    rosters: pd.DataFrame

    @property
    def gangs(self) -> dict[str, Gang]:
        """Every gang that was found, by name, with the runners-up."""
        read = get_game(self._about.game).workshop().read
        return {name: read(text) for name, text in self._facts["gangs"].items()}

    @property
    def gang(self) -> Gang:
        return self.gangs["Best"]

    @property
    def counter(self) -> Gang | None:
        """None if no counter was asked for."""
        return self.gangs.get("Counter")

    def _files(self) -> dict[str, str]:
        texts = self._facts["gangs"].items()
        return {f"{names.slug(name).replace('_', '-')}.toml": text for name, text in texts}

    def _title(self) -> str:
        return f"The strongest gang found against {self.summary['against'][0]}"

    def _findings(self) -> list[str]:
        best = _rows(self.summary, BEST)[0]
        told = [
            f"The best of {findings.counted(self._facts['tried'], 'candidate')} scores "
            f"{findings.percent(best)} against {best.against}, on fresh dice. "
            f"For {best.points} points, it is {self._models(best.gang)}."
        ]
        worst = min(_rows(self.opponents, BEST), key=lambda row: row.score)
        if FEWEST_FOR_NORMAL <= worst.n < best.n:  # the lowest of many small samples is only luck
            told.append(f"Its lowest score is against {worst.opponent}: {findings.percent(worst)}.")
        if counters := _rows(self.summary, COUNTER):
            duel, wider = counters
            told.append(findings.verdict("The best counter found", "it", duel))
            told.append(f"That counter scores {findings.percent(wider)} against {wider.against}.")
            told.append(f"The counter is {self._models(duel.gang)}.")
        for role, table in ((RIVAL, self.summary), (RUNNER_UP, self.runners_up)):
            if rows := _rows(table, role):
                told.append(_beside(best, max(rows, key=lambda row: row.score), role))
        return told

    def _models(self, gang: str) -> str:
        rows = rows_in(self.rosters[self.rosters["gang"] == gang])
        return "; ".join(f"{row['count']} x {row['name']} ({row['model']})" for row in rows)

    def _charts(self) -> list[Chart]:
        def draw_scores() -> "Figure":
            from sim.reporting.search_charts import scores_chart

            return scores_chart(self.summary, self.opponents[self.opponents["role"] == BEST])

        def draw_history() -> "Figure":
            from sim.reporting.search_charts import history_chart

            return history_chart(self.history)

        scores = Chart("Scores on fresh dice, with their 95% intervals.", draw_scores)
        history = Chart(
            "Each generation's leader in the next one's matches, with its score's 95% interval.",
            draw_history,
        )
        return [scores, history] if len(self.history) else [scores]

    def _tables(self) -> list[Table]:
        winners = self.rosters["gang"].isin(self.summary["gang"])
        tables = [
            Table("Scores on fresh dice", self.summary, SCORE_COLUMNS),
            Table("The gangs", self.rosters[winners], featured=True),
            Table("The best gang, by opponent", self._best_by_opponent(), SCORE_COLUMNS),
            Table("Runners-up", self.runners_up, SCORE_COLUMNS),
            Table("The runners-up's models", self.rosters[~winners]),
        ]
        return [table for table in tables if len(table.frame)]

    def _best_by_opponent(self) -> pd.DataFrame:
        return self.opponents[self.opponents["role"] == BEST].drop(columns=["role", "gang"])


def _rows(table: pd.DataFrame, role: str) -> list[Any]:
    return list(table[table["role"] == role].itertuples())


def _beside(best: Any, other: Any, role: str) -> str:
    """As if their dice were independent, which if anything understates a gap."""
    gap = difference(*(Estimate(row.score, row.low, row.high) for row in (best, other)))
    told = f"The strongest {role}, {other.gang}, scores {findings.percent(other)}"
    if gap.high < 0:
        return f"{told}, which beats the search's choice. Give it as `start`, or raise n."
    return f"{told}, which {'is lower' if gap.low > 0 else 'cannot be told from the best'}."
