"""One match, dice by dice."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from sim.analysis.tables import match_table
from sim.errors import InputError
from sim.games import DEFAULT_GAME
from sim.games.protocol import SIDES, Gang
from sim.games.stories import Story
from sim.reporting.event_table import COLUMNS, as_csv, event_table
from sim.reporting.files import claim, write_whole
from sim.rosters import GangSource
from sim.running import get_ready
from sim.studies.forbidding import check_forbidden
from sim.studies.plan import LARGEST_SEED, Plan, campaign_length, make_plan, whole_number

# How to tell a file of each kind that an earlier replay wrote.
_BEGINNINGS = {
    ".html": re.compile('<meta name="generator" content="balance-sim replay'),
    ".csv": re.compile(f"^\ufeff?{','.join(COLUMNS)}"),
    ".txt": re.compile(r"^.+ \[a\] against .+ \[b\]: match \d+ of seed \d+"),
}


def claim_replay(path: Path) -> str:
    """The path's suffix, if a replay may be written there."""
    suffix = path.suffix.lower()
    if suffix not in _BEGINNINGS:
        raise InputError(f"{path}: the name of a replay must end in .html, .csv or .txt")
    claim(path, _BEGINNINGS[suffix], "replays")
    return suffix


@dataclass(frozen=True, repr=False)
class Replay:
    """`text` is the story of a match, and `outcome` its row of a result's `matches`."""

    text: str
    outcome: dict[str, Any]
    _story: Story = field(compare=False)
    _opening: tuple[str, ...] = field(compare=False)
    _closing: str = field(compare=False)
    _credit: str = field(compare=False)

    @cached_property
    def events(self) -> pd.DataFrame:
        """A row an event. `step` is the step of the page that shows it."""
        return event_table(self._story)

    def html(self) -> str:
        """A page that steps and plays, and needs no other file."""
        from sim.reporting.replay_page import replay_page

        return replay_page(self._story, self._opening, self._closing, self._credit)

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write the page (.html), the events (.csv) or the text (.txt).

        It replaces an earlier replay, and no other file.
        """
        if not isinstance(path, str | os.PathLike):
            raise InputError(f"a replay is saved to a path, not to {path!r}")
        path = Path(os.path.expanduser(path))
        suffix = claim_replay(path)
        if suffix == ".csv":
            content = as_csv(self.events).encode("utf-8-sig")  # or Excel garbles Chinese
        else:
            content = (self.html() if suffix == ".html" else f"{self.text}\n").encode()
        write_whole(path, content)
        return path

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        from sim.reporting.replay_page import framed

        return framed(self.html(), self._opening[0])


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
    check_forbidden(plan.game, plan.settings, plan.gangs[:1], plan.gangs[1:])
    index = whole_number("index", index, 0, LARGEST_SEED - 1)
    return replay_of(plan, plan.gangs[0], plan.gangs[1], index, progress)


def replay_of(plan: Plan, a: Gang, b: Gang, index: int, progress: bool) -> Replay:
    matchup = plan.matchup(a, b)
    get_ready(matchup, progress, replays=True)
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
    text = "\n".join([*opening, *story.lines, "", closing])
    return Replay(text, outcome, story, tuple(opening), closing, plan.game.credit)
