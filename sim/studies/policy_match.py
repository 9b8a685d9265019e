"""One policy against another, with the same gang on both sides."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from sim import names
from sim.analysis import findings, tables
from sim.games import DEFAULT_GAME
from sim.games.protocol import SIDES
from sim.reporting.contents import SCORE_COLUMNS, Chart, Table
from sim.studies import audit
from sim.studies.entrants import Entrant
from sim.studies.mirrors import Field, mirror_plan, without_clashes
from sim.studies.pairings import Result, pairings_of
from sim.studies.plan import DEFAULT_MATCHES, Plan

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class PolicyMatchResult(Result):
    """Also has `by_gang`. `models`, `behaviour` and `lessons` have rows for each `policy`."""

    def __init__(self, plan: Plan, progress: bool) -> None:
        given = (str(plan.settings[f"{side}.policy"]) for side in SIDES)
        self._policies = a, b = names.told_apart(given, "{} ({})")
        mirrors = [(number, number) for number in range(len(plan.gangs))]
        super().__init__(plan, pairings_of(plan, mirrors), progress)
        self.by_gang = self._pairs.drop(columns="b").rename(columns={"a": "gang"})
        record = tables.stratified_record(self.by_gang)
        self.summary = pd.DataFrame([{"a": a, "b": b, "gangs": len(plan.gangs), **record}])
        self.matches = self._all_matches(gang=plan.labels)

    def _entrants(self) -> list[Entrant]:
        plan = self._plan
        return [
            Entrant(
                plan,
                gang,
                f"{label} under {policy}",
                {"policy": policy, "gang": label},
                [self._seat(number, side)],
            )
            for number, (label, gang) in enumerate(zip(plan.labels, plan.gangs, strict=True))
            for side, policy in enumerate(self._policies)
        ]

    def _lessons(self) -> pd.DataFrame:
        each = {
            policy: audit.lessons([e for e in self._entered if e.keys["policy"] == policy])
            for policy in self._policies
        }
        return pd.concat(each, names=["policy"]).reset_index("policy").reset_index(drop=True)

    def _opponents(self, number: int) -> tuple[str, str]:
        a, b = (f"{self._plan.labels[number]} under {policy}" for policy in self._policies)
        return a, b

    def _side_a(self) -> str | None:
        return self._policies[0]

    def _title(self) -> str:
        return "The policy {} against {}".format(*self._policies)

    def _size(self) -> dict[str, object]:
        return {"matches for each gang": self._plan.n}

    def _findings(self) -> list[str]:
        a, b = self._policies
        told = [findings.verdict(f"The policy {a}", b, next(self.summary.itertuples()))]
        if len(self.by_gang) > 1:
            worst, *_, best = self.by_gang.sort_values("score", kind="stable").itertuples()
            told.append(
                f"Its score runs from {findings.percent(worst)} with {worst.gang} "
                f"to {findings.percent(best)} with {best.gang}."
            )
        return told

    def _charts(self) -> list[Chart]:
        def draw() -> "Figure":
            from sim.reporting.charts import policy_chart

            return policy_chart(self.summary, self.by_gang)

        told = "The first policy's score with each gang against itself, with its 95% interval."
        return [Chart(told, draw)]

    def _featured_tables(self) -> list[Table]:
        title = f"The score of {self._policies[0]} with each gang"
        by_gang = [Table(title, self.by_gang, SCORE_COLUMNS, featured=True)]
        return (by_gang if len(self.by_gang) > 1 else []) + super()._featured_tables()


def policy_match_plan(
    a: object,
    b: object,
    gangs: Field,
    game: str,
    n: int,
    seed: int,
    jobs: int | None,
    settings: Mapping[str, object] | None,
    folder: Path = Path(),
) -> Plan:
    """A policy's file is looked for from `folder`."""
    why = "the policies are the study's own `a` and `b`"
    given = without_clashes(settings, ("policy", "a.policy", "b.policy"), why)
    return mirror_plan(gangs, game, n, seed, jobs, given | {"a.policy": a, "b.policy": b}, folder)


def policy_match(
    a: object = "balanced",
    b: object = "random",
    *,
    gangs: Field = None,
    game: str = DEFAULT_GAME,
    n: int = DEFAULT_MATCHES,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    progress: bool = True,
) -> PolicyMatchResult:
    """Play policy `a` against policy `b`, in `n` matches of each of `gangs` against itself.

    A policy is whatever the setting `policy` takes. By default the gangs are the stock gangs.
    The score is policy a's, averaged over the gangs.
    """
    plan = policy_match_plan(a, b, gangs, game, n, seed, jobs, settings)
    return PolicyMatchResult(plan, progress)
