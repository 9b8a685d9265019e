"""One gang against another, with their tallies and their replays."""

import copy
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np

from sim.engine.records import Record, array_of
from sim.games.casts.arena import CastArena
from sim.games.packing import pack_weights
from sim.games.policies import Policy
from sim.games.protocol import Batch, Gang
from sim.games.stories import Story


class CastMatchup(CastArena):
    lesson_names: Sequence[tuple[str, str]] = ()
    _battle: type[Record]  # one that has a log
    _gangs: tuple[Gang, Gang]
    _packed: Any
    # By side: the name and kind of each count that concerns it, by its place in the table.
    _counted: Sequence[Mapping[int, tuple[str, str]]]

    @abstractmethod
    def _story(self, battle: Any) -> Story: ...

    def _inputs(self) -> tuple[object, ...]:
        return self._packed, self._counted

    def with_policies(self, a: Policy, b: Policy) -> Self:
        other = copy.copy(self)
        other._players = self._players.copy()
        for player, policy in zip(other._players, (a, b), strict=True):
            pack_weights(player.policy, policy)
        return other

    def usage_names(self, side: int) -> Sequence[tuple[str, str]]:
        return list(self._counted[side].values())

    def play(self, seed: int, start: int, stop: int) -> Batch:
        return self._batch(seed, start, stop)

    def logged(self, seed: int, index: int) -> tuple[Batch, Any]:
        """One match, on a battle of its own whose log is on."""
        battles = array_of(self._battle, 1)
        battles[0].log.watching = True
        return self._batch(seed, index, index + 1, battles), battles[0]

    def replay(self, seed: int, index: int) -> tuple[Batch, Story]:
        batch, battle = self.logged(seed, index)
        return batch, self._story(battle)

    def _batch(self, seed: int, start: int, stop: int, battles: Any = None) -> Batch:
        index = np.arange(start, stop)
        columns, totals = self._resolve(seed, index, np.arange(2), self._packed, battles)
        tallies = (
            self._line_tallies(totals[side], len(gang.lines), list(self._counted[side]))
            for side, gang in enumerate(self._gangs)
        )
        return Batch(columns, tuple(tallies))
