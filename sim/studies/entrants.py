"""A gang's share of a study: its tallies from every pairing that it played, as rows."""

import dataclasses
import functools
import operator
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sim.analysis import behaviour, tables
from sim.games.protocol import Gang, Matchup, Row, Tallies
from sim.running.series import Series
from sim.studies.plan import Plan


class Seat(NamedTuple):
    """One side of one pairing, once it has been played."""

    matchup: Matchup
    series: Series
    side: int

    @property
    def tallies(self) -> Tallies:
        return self.series.tallies[self.side]


@dataclasses.dataclass(frozen=True)
class Entrant:
    plan: Plan
    gang: Gang
    label: str  # in sentences and charts
    keys: Mapping[str, str]  # the columns that tell its rows from those of other entrants
    seats: Sequence[Seat]

    @property
    def n(self) -> int:
        return sum(seat.series.n for seat in self.seats)

    @functools.cached_property
    def _tallies(self) -> Tallies:
        """Without usage, since a gang that is forbidden a trait on one side counts fewer there."""
        each = (dataclasses.replace(s.tallies, usage=s.tallies.usage[:0]) for s in self.seats)
        return functools.reduce(operator.add, each)

    def model_rows(self) -> list[Row]:
        measures, run = self.seats[0].matchup.measures, self.plan.battles or 1
        rows = tables.model_rows(self.gang, measures, self._tallies, self.n, run)
        return [{**self.keys, **row} for row in rows]

    def usage_rows(self) -> list[Row]:
        return [
            row
            for seat in self.seats
            for row in tables.usage_rows(seat.matchup.usage_names(seat.side), seat.tallies)
        ]

    def behaviour_rows(self) -> list[Row]:
        kinds = self.seats[0].matchup.action_names
        rows = behaviour.line_rows(self.gang, kinds, self._tallies, self.n)
        return [
            {**self.keys, **row, "unused_traits": ", ".join(unused)}
            for row, unused in zip(rows, self._unused_by_line, strict=True)
        ]

    def unused_warnings(self) -> list[str]:
        buyers: dict[str, list[str]] = {}
        for line, unused in zip(self.gang.lines, self._unused_by_line, strict=True):
            for trait in unused:
                buyers.setdefault(trait, []).append(line.name)
        return behaviour.unused_warnings(self.label, buyers, self.n)

    def idle_warnings(self) -> list[str]:
        return behaviour.idle_warnings(self.label, self.behaviour_rows())

    @functools.cached_property
    def _unused_by_line(self) -> list[list[str]]:
        unused = behaviour.unused_traits(self.usage_rows())
        alone = (dataclasses.replace(self.gang, lines=(x,), allies=()) for x in self.gang.lines)
        held = (self.plan.game.restrictable(gang) for gang in alone)
        return [[trait for trait in unused if (trait, "trait") in items] for items in held]
