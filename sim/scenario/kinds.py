"""The kinds of study that a scenario file may list, each with its keys."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sim.scenario import optimizer, prices, variants
from sim.scenario.keys import Kind
from sim.studies import defaults
from sim.studies.campaign import plan_campaign
from sim.studies.match import plan_match
from sim.studies.mirrors import mirror_field
from sim.studies.policy_match import plan_policy_match
from sim.studies.restrict import plan_restrict
from sim.studies.round_robin import field_of, plan_round_robin
from sim.studies.study import Study
from sim.studies.tune import plan_tune


class _Match(Kind):
    a: Any  # a gang or a list of them, which `members` checks
    b: Any

    def study(self, folder: Path) -> Study[Any]:
        a, b = self._sides([self.a, self.b], folder)
        return plan_match(a, b, folder=folder, **self._shared())


class _Campaign(_Match):
    battles: int = defaults.DEFAULT_BATTLES

    def study(self, folder: Path) -> Study[Any]:
        a, b = self._sides([self.a, self.b], folder)
        return plan_campaign(a, b, battles=self.battles, folder=folder, **self._shared())


class _RoundRobin(Kind):
    gangs: list[Any] | None = None

    def study(self, folder: Path) -> Study[Any]:
        sides = None if self.gangs is None else self._sides(field_of(self.gangs), folder)
        return plan_round_robin(sides, folder=folder, **self._shared())


class _PolicyMatch(Kind):
    a: str = defaults.DEFAULT_POLICY
    b: str = "random"
    gangs: Any = None

    def study(self, folder: Path) -> Study[Any]:
        sides = None if self.gangs is None else self._sides(mirror_field(self.gangs), folder)
        return plan_policy_match(self.a, self.b, gangs=sides, folder=folder, **self._shared())


class _Restrict(Kind):
    gangs: Any = None
    forbid: Any = None

    def study(self, folder: Path) -> Study[Any]:
        sides = None if self.gangs is None else self._sides(mirror_field(self.gangs), folder)
        return plan_restrict(sides, forbid=self.forbid, folder=folder, **self._shared())


class _Tune(Kind):
    policy: str = defaults.DEFAULT_POLICY
    gangs: list[Any] | None = None
    weights: Any = None

    def study(self, folder: Path) -> Study[Any]:
        sides = None if self.gangs is None else self._sides(self.gangs, folder)
        return plan_tune(
            self.policy, gangs=sides, weights=self.weights, folder=folder, **self._shared()
        )


KINDS: Mapping[str, type[Kind]] = {
    "match": _Match,
    "round_robin": _RoundRobin,
    "campaign": _Campaign,
    "policy_match": _PolicyMatch,
    "restrict": _Restrict,
    "tune": _Tune,
    **variants.KINDS,
    **prices.KINDS,
    **optimizer.KINDS,
}
