"""The result of tuning a policy by self-play."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from sim import names
from sim.analysis import findings
from sim.games.policies import Policy, Weight
from sim.reporting.contents import SCORE_COLUMNS, Chart, Table
from sim.results.result import Result

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_PRINTED = 15  # weights
_LONGEST_FILE_STEM = 50


class TuneResult(Result):
    """`policy` is the tuned one. `summary`, `weights` and `history` are DataFrames."""

    kind = "tune"
    weights: pd.DataFrame
    history: pd.DataFrame
    paths: pd.DataFrame  # each weight's distance from its start, in steps, by generation

    @property
    def policy(self) -> Policy:
        told = self._facts["policy"]
        known = {
            name: Weight(**(each | {"limits": each["limits"] and tuple(each["limits"])}))
            for name, each in told["known"].items()
        }
        return Policy(told["name"], told["about"], dict(told["weights"]), known)

    @property
    def file(self) -> Path | None:
        """Where the policy was written, if the run had a folder."""
        return next(iter(self._written.values()), None)

    def _files(self) -> Mapping[str, str]:
        stem = names.slug(self.policy.name)[-_LONGEST_FILE_STEM:].replace("_", "-")
        return {f"{stem}.toml": self.policy.as_toml()}

    def _title(self) -> str:
        return f"Tuning {self._facts['start_name']} by self-play"

    def _tables(self) -> list[Table]:
        return [self._score_table(), self._weight_table(len(self.weights))]

    def __repr__(self) -> str:
        warnings = [f"Warning: {warning}" for warning in self.warnings]
        scores, moves = self._score_table(), self._weight_table(_MOST_PRINTED)
        told = [*warnings, *self._findings()]
        return "\n".join([*told, "", scores.as_text(), "", moves.title, moves.as_text()])

    def _findings(self) -> list[str]:
        row, start = findings.rows_of(self.summary)[0], self._facts["start"]
        clear = int((self.weights["move"].abs() > self.weights["luck"]).sum())
        return [
            f"On fresh dice, the tuned policy scores {findings.percent(row)} against {start}.",
            f"Time-outs are {row.timeouts_before:.1%} of the matches when both sides play the "
            f"starting policy, and {row.timeouts_after:.1%} when both play the tuned one.",
            f"{clear} of {findings.counted(len(self.weights), 'weight')} moved further than luck "
            "moves all but one in twenty.",
        ]

    def _score_table(self) -> Table:
        shares = (*SCORE_COLUMNS, "timeouts_before", "timeouts_after")
        return Table("The tuned policy against the starting one", self.summary, shares)

    def _weight_table(self, most: int) -> Table:
        shown = self.weights[:most].copy()
        for column in ("before", "after"):  # in full, since some steps are hundredths
            shown[column] = shown[column].map("{:g}".format)
        which = "Each weight" if len(shown) == len(self.weights) else "The weights that moved most"
        return Table(f"{which}, with the move and the reach of luck in steps", shown)

    def _charts(self) -> list[Chart]:
        def draw_gain() -> "Figure":
            from sim.reporting.tuning_charts import gain_chart

            return gain_chart(self.summary, self.weights)

        def draw_paths() -> "Figure":
            from sim.reporting.tuning_charts import path_chart

            return path_chart(self.history["matches"], self.paths[list(self.weights["name"])])

        return [
            Chart("The score with its 95% interval, and the weights that moved most.", draw_gain),
            Chart(
                "Each weight's path. The tuned policy is the mean of the later half, so a weight "
                "that is still travelling at the end would gain from another run.",
                draw_paths,
            ),
        ]
