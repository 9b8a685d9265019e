"""One gang against another."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from sim.analysis import findings
from sim.games import DEFAULT_GAME
from sim.reporting.contents import Chart
from sim.rosters import GangSource
from sim.studies.pairings import Result, pairings_of
from sim.studies.plan import DEFAULT_MATCHES, Plan, make_plan

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class MatchResult(Result):
    def __init__(self, plan: Plan, progress: bool) -> None:
        super().__init__(plan, pairings_of(plan, [(0, 1)]), progress)
        self.summary, self.matches = self._pairs, self._tables[0]

    def _title(self) -> str:
        return " against ".join(self._plan.labels)

    def _findings(self) -> list[str]:
        a, b = self._plan.labels
        return [findings.verdict(a, b, next(self.summary.itertuples()))]

    def _charts(self) -> list[Chart]:
        def draw() -> "Figure":
            from sim.reporting.charts import match_chart

            return match_chart(self.summary, self.matches)

        return [Chart("The score with its 95% interval, and when the matches end.", draw)]


def match(
    a: GangSource,
    b: GangSource,
    *,
    game: str = DEFAULT_GAME,
    n: int = DEFAULT_MATCHES,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    progress: bool = True,
) -> MatchResult:
    """Play `n` matches. The score is gang a's share of the wins, a draw counting as half.

    A list of gangs plays as one side.
    `jobs` is the number of threads, by default one for each core. It never changes the result.
    """
    return MatchResult(make_plan([a, b], game, n, seed, jobs, settings), progress)
