"""One match, dice by dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sim.analysis.tables import match_table
from sim.games import DEFAULT_GAME
from sim.games.protocol import SIDES, Gang
from sim.rosters import GangSource
from sim.running import get_ready
from sim.studies.plan import LARGEST_SEED, Plan, make_plan, whole_number


@dataclass(frozen=True, repr=False)
class Replay:
    """`text` is the story of a match, and `outcome` its row of a result's `matches`."""

    text: str
    outcome: dict[str, Any]

    def __repr__(self) -> str:
        return self.text


def replay(
    a: GangSource,
    b: GangSource,
    *,
    index: int = 0,
    game: str = DEFAULT_GAME,
    seed: int = 0,
    settings: Mapping[str, object] | None = None,
    progress: bool = True,
) -> Replay:
    """Match number `index` of `sim.match(a, b, ...)` with the same seed and settings."""
    plan = make_plan([a, b], game, 1, seed, 1, settings)
    index = whole_number("index", index, 0, LARGEST_SEED - 1)
    return replay_of(plan, plan.gangs[0], plan.gangs[1], index, progress)


def replay_of(plan: Plan, a: Gang, b: Gang, index: int, progress: bool) -> Replay:
    matchup = plan.game.matchup(a, b, plan.settings)
    get_ready(matchup, progress)
    batch, story = matchup.replay(plan.seed, index)
    outcome = {str(k): v for k, v in match_table(matchup, batch).to_dict("records")[0].items()}
    titles = {side: f"{gang.name} [{side}]" for side, gang in zip(SIDES, (a, b), strict=True)}
    opening = f"{titles['a']} against {titles['b']}: match {index} of seed {plan.seed}"
    if outcome["winner"] in titles:
        ending = f"Victory to {titles[outcome['winner']]}"
    else:
        ending = "A time-out" if outcome["timeout"] else "A draw"
    closing = f"{ending} in round {outcome['rounds']}, after {outcome['activations']} activations."
    return Replay("\n".join([opening, *story, "", closing]), outcome)
