"""Tuning a policy's weights by self-play."""

import dataclasses
import itertools
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from sim import names
from sim.analysis import findings, tuning
from sim.analysis.climbing import Space
from sim.games import DEFAULT_GAME
from sim.games.policies import PolicySource
from sim.reporting.contents import SCORE_COLUMNS, Chart, Section, Table
from sim.rosters import GangSource
from sim.studies.defaults import DEFAULT_POLICY, DEFAULT_TUNING_MATCHES
from sim.studies.self_play import SelfPlay
from sim.studies.tuning_plan import TuningPlan, plan_tuning

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_PRINTED = 15  # weights
_AT_LIMIT = 0.5  # steps away, since a mean of points inside a range never quite reaches its end
_LONGEST_STEM = 90  # of a policy's name, to leave room for "-tuned"
_LONGEST_FILE_STEM = 50


class TuneResult:
    """`policy` is the tuned one. `summary`, `weights` and `history` are DataFrames."""

    file: Path | None = None  # where a scenario run wrote the policy

    def __init__(self, asked: TuningPlan, progress: bool) -> None:
        self._asked, plan, start = asked, asked.plan, asked.start
        space = Space(asked.weights, start.weights)
        play = SelfPlay(plan, asked.field, start, space)
        tuned, history, checks = play.run(progress)
        self._budget = play.budget
        self.policy = dataclasses.replace(
            tuned,
            name=f"{start.name.removesuffix('-tuned')[:_LONGEST_STEM]}-tuned",
            about=f"`{start.name}`, tuned by self-play with n = {plan.n} and seed {plan.seed}.",
            origin="",
        )
        self.summary = tuning.summary(checks)
        before, after = ([each.weights[name] for name in space.names] for each in (start, tuned))
        self.weights = pd.DataFrame({"name": space.names, "before": before, "after": after})
        self.weights["move"] = (self.weights["after"] - self.weights["before"]) / space.steps
        self.weights["luck"] = play.climb.luck()
        self.weights = self.weights.sort_values(
            "move", key=lambda move: -move.abs(), kind="stable", ignore_index=True
        )
        self._paths = pd.DataFrame(play.climb.path, columns=space.names)
        self.history = pd.concat([history, self._paths * space.steps + before], axis=1)
        self.warnings = [
            *asked.field.warnings,
            *tuning.warnings(checks, self.summary),
            *self._limit_warnings(),
        ]

    def _limit_warnings(self) -> list[str]:
        """Of the weights that went to a limit, and not those that merely stayed near one."""
        reached = []
        for row in tuning.rows_of(self.weights):
            weight = self._asked.weights[row.name]
            assert weight.limits  # or it would not be tuned
            limit = weight.limits[int(row.move > 0)]
            if abs(row.move) > _AT_LIMIT >= abs(row.after - limit) / weight.step:
                reached.append(f"{row.name} ({limit})")
        told = f"At a limit of its range, so that the best may lie beyond: {', '.join(reached)}."
        return [told] if reached else []

    def _keep_in(self, folder: Path) -> Path:
        """Save the policy under a name that is free, since an earlier file may have been edited."""
        stem = names.slug(self.policy.name)[-_LONGEST_FILE_STEM:].replace("_", "-")
        endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        paths = (folder / f"{stem}{ending}.toml" for ending in endings)
        self.file = self.policy.save(next(path for path in paths if not os.path.lexists(path)))
        return self.file

    def plot(self) -> "Figure":
        """The gain over the starting policy, and the weights that moved most."""
        return self._charts()[0].draw()

    def __repr__(self) -> str:
        warnings = [f"Warning: {warning}" for warning in self.warnings]
        scores, moves = self._score_table(), self._weight_table(_MOST_PRINTED)
        told = [*warnings, *self._findings()]
        return "\n".join([*told, "", scores.as_text(), "", moves.title, moves.as_text()])

    def _repr_html_(self) -> str:
        from sim.reporting.page import render_brief

        return render_brief(self._section())

    def _findings(self) -> list[str]:
        row, start = tuning.rows_of(self.summary)[0], self._asked.start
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

            return path_chart(self.history["matches"], self._paths[list(self.weights["name"])])

        return [
            Chart("The score with its 95% interval, and the weights that moved most.", draw_gain),
            Chart(
                "Each weight's path. The tuned policy is the mean of the later half, so a weight "
                "that is still travelling at the end would gain from another run.",
                draw_paths,
            ),
        ]

    def _section(self, title: str | None = None) -> Section:
        asked, plan = self._asked, self._asked.plan
        parts = (" in ".join(asked.field.labels(part)) for part in asked.field.parts)
        method: dict[str, object] = {
            "game": plan.game.title,
            "seed": plan.seed,
            "starting policy": asked.start,
            "n": plan.n,
            "matches to tune": self._budget.training,
            "matches to check": self._budget.checking,
            "field": ", ".join(parts),
        }
        return Section(
            title=title or f"Tuning {asked.start.name} by self-play",
            warnings=self.warnings,
            findings=self._findings(),
            charts=self._charts(),
            tables=[self._score_table(), self._weight_table(len(self.weights))],
            gangs=[str(gang) for gang in asked.field.gangs],
            method=method | dict(plan.settings.given),
            notes=[*plan.game.caveats, plan.game.credit],
        )


def tune(
    policy: PolicySource = DEFAULT_POLICY,
    *,
    gangs: Iterable[GangSource] | None = None,
    weights: Iterable[str] | None = None,
    game: str = DEFAULT_GAME,
    n: int = DEFAULT_TUNING_MATCHES,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    progress: bool = True,
) -> TuneResult:
    """Improve a policy by self-play, in `n` matches at most, and score it against its start.

    By default half the matches have stock gangs and half random ones; `gangs` replaces both. Half
    are plain, and half draw whatever `settings` leaves open of the scenario. `weights` holds the
    names, or the prefixes, of those to tune.
    """
    return TuneResult(plan_tuning(policy, gangs, weights, game, n, seed, jobs, settings), progress)
