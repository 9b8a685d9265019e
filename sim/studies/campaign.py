"""Campaigns between two gangs: does an early win snowball?"""

import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Unpack

import numpy as np
import pandas as pd

from sim.analysis import snowball, tables
from sim.games import DEFAULT_GAME
from sim.games.protocol import Row
from sim.results.campaign import CampaignResult
from sim.results.sheets import Ledger, Sheet
from sim.rosters import GangSource
from sim.running.runner import Runner
from sim.studies.pairings import Contest, Pairing, pairings_of, study_of
from sim.studies.plan import DEFAULT_BATTLES, Plan, campaign_length, make_plan
from sim.studies.study import Running, Study, conduct, noting_arguments


def campaign(
    a: GangSource,
    b: GangSource,
    *,
    battles: int = DEFAULT_BATTLES,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    **running: Unpack[Running],
) -> CampaignResult:
    """Play `n` campaigns of so many `battles`, each side carrying over what the game lets it.

    The result's `difference` is gang a's score in the later battles after it won the first, less
    its score in them after it lost the first.
    """
    study = plan_campaign(
        a,
        b,
        battles=battles,
        game=game,
        n=n,
        precision=precision,
        seed=seed,
        jobs=jobs,
        settings=settings,
    )
    return conduct(study, **running)


@noting_arguments
def plan_campaign(
    a: GangSource,
    b: GangSource,
    *,
    battles: int = DEFAULT_BATTLES,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    folder: Path = Path(),
) -> Study[CampaignResult]:
    length = campaign_length(battles)
    plan = make_plan([a, b], game, n, seed, jobs, settings, length, folder, precision=precision)
    return study_of("campaign", plan, pairings_of(plan, [(0, 1)]), _play, battles=length)


class _Campaigns(Contest):
    maps_falls = False

    @property
    def ledger(self) -> Ledger:
        return Ledger([Sheet({}, self.series[0])], self.plan.battles)

    def record(self, number: int) -> Row:
        (row,) = self.ledger.grouped([], "a").to_dict("records")
        return {str(name): value for name, value in row.items()}

    def half_widths(self) -> list[float]:
        """A gang that always wins the first battle has no difference, and so only a score."""
        (of_score,), (overall, _) = super().half_widths(), self.effects()
        of_difference = (overall["difference_high"] - overall["difference_low"]) / 2
        return [float(np.fmax(of_score, of_difference))]

    def effects(self) -> tuple[Row, pd.DataFrame]:
        assert self.plan.game.carried  # or there would be no plan
        (of_a, of_b), shape = self.plan.game.carried.columns, (-1, self.plan.battles)
        sums = (
            snowball.sums(
                tables.scores(block).reshape(shape),
                (block[of_a] - block[of_b]).to_numpy().reshape(shape),
            )
            for block in self.ledger.outcomes(of_a, of_b)
        )
        return snowball.effects_of(functools.reduce(np.add, sums))


def _play(plan: Plan, pairings: Sequence[Pairing], runner: Runner) -> CampaignResult:
    assert plan.game.carried
    contest = _Campaigns(plan, pairings)
    contest.play(runner)
    overall, by_battle = contest.effects()
    summary = contest.pairs().assign(n=contest.series[0].n // plan.battles, **overall)
    summary.insert(3, "battles", plan.battles)
    scores = contest.ledger.grouped(["battle"], "a")
    own = {"summary": summary, "by_battle": by_battle, "score_by_battle": scores}
    facts = {"carried": plan.game.carried.name}
    return contest.result(CampaignResult, own, size="campaigns", facts=facts)
