"""The kinds of study that a scenario file may list, each with its keys."""

import functools
import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sim import names
from sim.scenario import optimizer, prices, variants
from sim.scenario.keys import Kind
from sim.studies import defaults
from sim.studies.campaign import CampaignResult
from sim.studies.forbidding import check_forbidden, items_of
from sim.studies.match import MatchResult
from sim.studies.mirrors import mirror_field
from sim.studies.pairings import Pairing, Result, pairings_of
from sim.studies.plan import Plan, campaign_length, make_plan
from sim.studies.policy_match import PolicyMatchResult, policy_match_plan
from sim.studies.restrict import RestrictResult, restrict_plan, with_forbidden
from sim.studies.round_robin import RoundRobinResult, field_of
from sim.studies.tune import TuneResult
from sim.studies.tuning_plan import plan_tuning


@dataclass(frozen=True)
class Step:
    """A study that has been checked."""

    title: str | None
    play: Callable[[bool], Result | TuneResult]  # given whether to show progress
    pairings: Sequence[Pairing]  # in the order of its `matches`


class Study(Kind):
    n: int = defaults.DEFAULT_MATCHES

    def step(self, folder: Path) -> Step:
        """Files are looked for from `folder`."""
        raise NotImplementedError

    def _common(self) -> tuple[str, int, int, int | None, dict[str, Any]]:
        return self.game, self.n, self.seed, self.jobs, self.settings

    def _between(self, result: Callable[[Plan, bool], Result], plan: Plan) -> Step:
        """Each of the plan's gangs plays each later one."""
        check_forbidden(plan.game, plan.settings, plan.gangs[:-1], plan.gangs[1:])
        pairings = pairings_of(plan, itertools.combinations(range(len(plan.gangs)), 2))
        return Step(self.title, functools.partial(result, plan), pairings)


class _Match(Study):
    a: Any  # a gang or a list of them, which `members` checks
    b: Any

    def step(self, folder: Path) -> Step:
        sides = self._sides([self.a, self.b], folder)
        return self._between(MatchResult, make_plan(sides, *self._common(), folder=folder))


class _Campaign(_Match):
    battles: int = defaults.DEFAULT_BATTLES

    def step(self, folder: Path) -> Step:
        sides, battles = self._sides([self.a, self.b], folder), campaign_length(self.battles)
        return self._between(CampaignResult, make_plan(sides, *self._common(), battles, folder))


class _RoundRobin(Study):
    gangs: list[Any] | None = None

    def step(self, folder: Path) -> Step:
        sides = self._sides(field_of(self.gangs, self.game), folder)
        return self._between(RoundRobinResult, make_plan(sides, *self._common(), folder=folder))


class _PolicyMatch(Study):
    a: str = defaults.DEFAULT_POLICY
    b: str = "random"
    gangs: Any = None

    def step(self, folder: Path) -> Step:
        sides = self._sides(mirror_field(self.gangs, self.game), folder)
        plan = policy_match_plan(self.a, self.b, sides, *self._common(), folder)
        return Step(self.title, functools.partial(PolicyMatchResult, plan), _mirrors(plan))


class _Restrict(Study):
    gangs: Any = None
    forbid: Any = None

    def step(self, folder: Path) -> Step:
        sides = self._sides(mirror_field(self.gangs, self.game), folder)
        plan = restrict_plan(sides, self.forbid, *self._common(), folder)
        baselines = _mirrors(plan)
        restricted = [
            baseline._replace(plan=with_forbidden(plan, item))
            for baseline, gang in zip(baselines, plan.gangs, strict=True)
            for item in plan.items
            if names.lookup(item, items_of(plan.game, [gang]))
        ]
        return Step(self.title, functools.partial(RestrictResult, plan), baselines + restricted)


class _Tune(Study):
    n: int = defaults.DEFAULT_TUNING_MATCHES
    policy: str = defaults.DEFAULT_POLICY
    gangs: list[Any] | None = None
    weights: Any = None

    def step(self, folder: Path) -> Step:
        sides = None if self.gangs is None else self._sides(self.gangs, folder)
        asked = plan_tuning(self.policy, sides, self.weights, *self._common(), folder)
        return Step(self.title, functools.partial(TuneResult, asked), ())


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


def _mirrors(plan: Plan) -> list[Pairing]:
    return pairings_of(plan, [(number, number) for number in range(len(plan.gangs))])
