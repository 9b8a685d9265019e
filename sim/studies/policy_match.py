"""One policy against another, with the same gang on both sides."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Unpack

import pandas as pd

from sim import names
from sim.analysis import tables
from sim.games import DEFAULT_GAME
from sim.games.protocol import SIDES
from sim.results.policy_match import PolicyMatchResult
from sim.running.runner import Runner
from sim.studies import audit
from sim.studies.entrants import Entrant
from sim.studies.mirrors import Field, mirror_plan, without_clashes
from sim.studies.pairings import Contest, Pairing, pairings_of, study_of
from sim.studies.plan import Plan
from sim.studies.study import Running, Study, conduct, noting_arguments


def policy_match(
    a: object = "balanced",
    b: object = "random",
    *,
    gangs: Field = None,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    **running: Unpack[Running],
) -> PolicyMatchResult:
    """Play policy `a` against policy `b`, in `n` matches of each of `gangs` against itself.

    A policy is whatever the setting `policy` takes. By default the gangs are the stock gangs.
    The score is policy a's, averaged over the gangs.
    """
    study = plan_policy_match(
        a,
        b,
        gangs=gangs,
        game=game,
        n=n,
        precision=precision,
        seed=seed,
        jobs=jobs,
        settings=settings,
    )
    return conduct(study, **running)


@noting_arguments
def plan_policy_match(
    a: object = "balanced",
    b: object = "random",
    *,
    gangs: Field = None,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    folder: Path = Path(),
) -> Study[PolicyMatchResult]:
    why = "the policies are the study's own `a` and `b`"
    given = without_clashes(settings, ("policy", "a.policy", "b.policy"), why)
    given |= {"a.policy": a, "b.policy": b}
    plan = mirror_plan(gangs, game, n, precision, seed, jobs, given, folder)
    mirrors = pairings_of(plan, [(number, number) for number in range(len(plan.gangs))])
    return study_of("policy_match", plan, mirrors, _play)


class _Duels(Contest):
    maps_falls = False

    @property
    def policies(self) -> list[str]:
        given = (str(self.plan.settings[f"{side}.policy"]) for side in SIDES)
        return names.told_apart(given, "{} ({})")

    def entrants(self) -> list[Entrant]:
        plan = self.plan
        return [
            Entrant(
                plan,
                gang,
                f"{label} under {policy}",
                {"policy": policy, "gang": label},
                [self.seat(number, side)],
            )
            for number, (label, gang) in enumerate(zip(plan.labels, plan.gangs, strict=True))
            for side, policy in enumerate(self.policies)
        ]

    def lessons(self, entrants: Sequence[Entrant]) -> pd.DataFrame:
        each = {
            policy: audit.lessons([e for e in entrants if e.keys["policy"] == policy])
            for policy in self.policies
        }
        return pd.concat(each, names=["policy"]).reset_index("policy").reset_index(drop=True)

    def opponents(self, number: int) -> tuple[str, str]:
        a, b = (f"{self.plan.labels[number]} under {policy}" for policy in self.policies)
        return a, b

    def side_a(self) -> str | None:
        return self.policies[0]


def _play(plan: Plan, pairings: Sequence[Pairing], runner: Runner) -> PolicyMatchResult:
    contest = _Duels(plan, pairings)
    contest.play(runner)
    by_gang = contest.pairs().drop(columns="b").rename(columns={"a": "gang"})
    (a, b), record = contest.policies, tables.stratified_record(by_gang)
    summary = pd.DataFrame([{"a": a, "b": b, "gangs": len(plan.gangs), **record}])
    return contest.result(
        PolicyMatchResult,
        {"summary": summary, "by_gang": by_gang},
        [{"gang": label} for label in plan.labels],
        size="matches for each gang",
        facts={"policies": [a, b]},
    )
