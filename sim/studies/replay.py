"""One match, dice by dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sim.analysis.tables import match_table
from sim.games import DEFAULT_GAME
from sim.games.protocol import SIDES, Gang
from sim.rosters import GangSource
from sim.running import get_ready
from sim.studies.plan import LARGEST_SEED, Plan, campaign_length, make_plan, whole_number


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
    battles: int | None = None,
    game: str = DEFAULT_GAME,
    seed: int = 0,
    settings: Mapping[str, object] | None = None,
    progress: bool = True,
) -> Replay:
    """Match number `index` of `sim.match(a, b, ...)` with the same seed and settings.

    With `battles`, it is that row of the `matches` of `sim.campaign(a, b, battles=battles, ...)`.
    """
    length = 0 if battles is None else campaign_length(battles)
    plan = make_plan([a, b], game, 1, seed, 1, settings, length)
    index = whole_number("index", index, 0, LARGEST_SEED - 1)
    return replay_of(plan, plan.gangs[0], plan.gangs[1], index, progress)


def replay_of(plan: Plan, a: Gang, b: Gang, index: int, progress: bool) -> Replay:
    matchup = plan.matchup(a, b)
    get_ready(matchup, progress)
    batch, story = matchup.replay(plan.seed, index)
    (row,) = match_table(matchup, batch, plan.battles, index).to_dict("records")
    outcome = {str(name): value for name, value in row.items()}
    titles = {side: f"{gang.name} [{side}]" for side, gang in zip(SIDES, (a, b), strict=True)}
    opening = [f"{titles['a']} against {titles['b']}: match {index} of seed {plan.seed}"]
    if plan.battles and (carried := plan.game.carried):
        of_a, of_b = (outcome[column] for column in carried.columns)
        opening.append(
            f"Battle {outcome['battle']} of {plan.battles} in campaign {outcome['campaign']}. "
            f"{carried.name}: {of_a} for {titles['a']}, and {of_b} for {titles['b']}."
        )
    winner = titles.get(outcome["winner"])
    closing = (
        f"{f'Victory to {winner}' if winner else 'A draw'} in round {outcome['rounds']}, "
        f"after {outcome['activations']} activations: {plan.game.endings[outcome['ending']]}."
    )
    if winner and outcome["timeout"]:
        closing += f" {plan.game.timeout_rule}"
    return Replay("\n".join([*opening, *story.lines, "", closing]), outcome)
