"""What every kind of Playable shares, in a game whose gangs are so many of each character."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from sim.engine.records import values_of
from sim.games.casts.drawing import Drawn
from sim.games.fingerprints import fingerprint_of
from sim.games.protocol import SIDES, TURN_KINDS, Tallies
from sim.games.resolving import Columns, line_tallies


def by_side(outcomes: Any, *fields: str) -> Columns:
    return {f"{x}_of_{side}": outcomes[x][:, at] for x in fields for at, side in enumerate(SIDES)}


class CastArena(ABC):
    effort = 1
    measures: Mapping[str, float]
    action_names: Sequence[str]
    _rulebooks: Any  # an array of one
    _players: Any  # of sides a and b, each with a `policy`

    @abstractmethod
    def _inputs(self) -> tuple[object, ...]:
        """What else its matches depend on: arrays, and values that their repr describes."""

    @abstractmethod
    def _resolve(
        self, seed: int, index: np.ndarray, rows: np.ndarray, packed: Any, battles: Any = None
    ) -> tuple[Columns, Any]:
        """The columns, and each side's totals, which are good until this thread plays again.

        `rows` has the rows of the packed gangs for sides a and b of each match.
        """

    @property
    def fingerprint(self) -> str:
        parts = (self._rulebooks, self._players, *self._inputs())
        return fingerprint_of(type(self).__name__, parts)

    def _has_like_players(self) -> bool:
        return values_of(self._players[:1]) == values_of(self._players[1:])

    def _resolve_drawn(self, seed: int, start: int, drawn: Drawn) -> tuple[Columns, Any]:
        """The matches from `start`, each between the next two gangs."""
        rows = np.arange(len(drawn.gangs)).reshape(-1, 2)
        columns, totals = self._resolve(seed, start + np.arange(len(rows)), rows, drawn.gangs)
        return columns | by_side({"points": drawn.points.reshape(-1, 2)}, "points"), totals

    def _usage(self, totals: Any) -> np.ndarray:
        """A side's table of counts."""
        return np.asarray(totals["usage"])

    def _line_tallies(self, totals: Any, lines: int, counted: Sequence[int] = ()) -> Tallies:
        """Of a side's first so many lines, with the usage counts at those places of the table."""
        actions = totals["actions"].reshape(-1, len(self.action_names))[:lines]
        turns = totals["turns"].reshape(-1, len(TURN_KINDS))[:lines]
        usage = self._usage(totals)[list(counted)]
        return line_tallies(totals, len(self.measures), usage, actions, turns)
