"""Scoring the gangs that a search found, on dice that it never saw."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from sim import names
from sim.analysis import field_scores
from sim.games.protocol import SIDES, Gang, Row
from sim.results.exhibits import KeptReplay
from sim.running.runner import Runner
from sim.running.series import Series
from sim.studies import sampling
from sim.studies.plan import MOST_MATCHES, Plan
from sim.studies.precision import FIRST_LOOK, play_out
from sim.studies.replay import Replay, replay_of


class Final:
    """One gang against every gang of a field, from match `first` on."""

    def __init__(
        self, plan: Plan, role: str, gang: Gang, field: Sequence[Gang], side: int, first: int = 0
    ) -> None:
        self.role, self.gang, self.field, self._side = role, gang, field, side
        numbers = np.arange(len(field))
        seats = [np.zeros_like(numbers), 1 + numbers]
        draw = np.column_stack([seats[side], seats[1 - side], first + MOST_MATCHES * numbers])
        self.series = Series(plan.game.tournament([gang, *field], draw, plan.settings))
        self._plan, self._firsts = plan, draw[:, 2]

    def replay(self, row: int, progress: bool) -> Replay:
        lap, number = divmod(row, len(self.field))
        both = (self.gang, self.field[number])
        a, b = both[self._side], both[1 - self._side]
        return replay_of(self._plan, a, b, int(self._firsts[number]) + lap, progress)

    def typical(self, won: bool, progress: bool) -> Iterator[KeptReplay]:
        told = f"A typical {'win' if won else 'loss'} for the {self.role} gang"
        replay = functools.partial(self.replay, progress=progress)
        winner = SIDES[self._side if won else 1 - self._side]
        return sampling.typical(self.series, replay, winner, told, self._plan.game.length)

    def _opponents(self) -> pd.DataFrame:
        counts = self.series.counts("pairing", "winner", "timeout")
        return field_scores.by_opponent(counts, SIDES[self._side])

    def row(self) -> Row:
        against = self.field[0].name if len(self.field) == 1 else "the field"
        about = {"role": self.role, "gang": self.gang.name, "against": against}
        size = {"points": self.gang.points, "models": self.gang.size}
        return about | size | field_scores.record(self._opponents())

    def rows_by_opponent(self) -> list[Row]:
        table, labels = self._opponents(), names.told_apart((g.name for g in self.field), "{} ({})")
        return [
            {"role": self.role, "gang": self.gang.name, "opponent": label} | record
            for label, record in zip(labels, field_scores.records(table), strict=True)
        ]

    def play(self, runner: Runner, plan: Plan, most: int) -> bool:
        """Whether the plan's precision, if it has one, was reached within `most` matches."""
        lap = 2 * len(self.field)  # each opponent, in each seat

        def half_widths() -> list[float]:
            row = self.row()
            return [(row["high"] - row["low"]) / 2]

        return not play_out(
            runner,
            replace(plan, n=max(1, most // lap)),
            [self.series],
            half_widths,
            unit=lap,
            first_look=-(-FIRST_LOOK // lap),
            doing=f"Scoring {self.gang.name}",
        )
