"""Many pairings of many gangs, in one call to the resolver."""

from collections.abc import Sequence

import numpy as np

from sim.games.draws import Draw
from sim.games.fight.matchup.arena import Arena
from sim.games.fight.matchup.packing import members_of
from sim.games.protocol import SIDES, Batch, Gang
from sim.games.restrictions import forbidden_to
from sim.settings import Settings


class Tournament(Arena):
    def __init__(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> None:
        self._draw = Draw(draw)
        teams = [
            members_of(gangs[number], forbidden_to(settings, SIDES[side]))
            for number, side in self._draw.entrants
        ]
        super().__init__(settings, teams)

    def _inputs(self) -> tuple[object, ...]:
        return self._draw.rows, self._draw.firsts

    def play(self, seed: int, start: int, stop: int) -> Batch:
        return self._draw.play(
            start, stop, lambda index, rows: self._columns(self._fixed(seed, index, rows))
        )
