"""For maintainers: `python -m sim.bench.forecast GAME` counts a game's branches afresh."""

import json
import sys
from pathlib import Path

from sim.engine.forecasts import Census, file_of
from sim.games import get_game
from sim.games.protocol import Game
from sim.patches import settings_for
from sim.running.runner import Runner
from sim.running.series import Series
from sim.studies.round_robin import round_robin

_SEED = 77  # not the one that is timed
_MATCHES_A_PAIR, _MATCHES_A_POLICY = 200, 2_000


def _play_a_mixture(game: Game) -> int:
    """Stock gangs, and random ones under each policy; plainly, and in random scenarios."""
    played = 0
    for settings in ({}, dict(game.everything_random)):
        result = round_robin(
            game=game.name, n=_MATCHES_A_PAIR, seed=_SEED, settings=settings, progress=False
        )
        played += len(result.matches)
        for policy in game.policies().stock:
            trials = game.market(settings_for(game, settings | {"policy": policy}, Path())).trials()
            n = max(2, _MATCHES_A_POLICY // trials.effort)
            Runner(_SEED, 1, progress=False).play({Series(trials): n})
            played += n
    return played


def main(name: str) -> None:
    with Census() as census:
        game = get_game(name)
        forecasts = census.forecasts(f"sim.games.{game.name}", _play_a_mixture(game))
    lines = (f"{json.dumps(rule)}: {json.dumps(odds)}" for rule, odds in forecasts.items())
    file_of(game.name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
