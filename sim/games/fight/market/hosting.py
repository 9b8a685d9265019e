"""The matches that show what one Fighter or one move is worth."""

import functools
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sim.engine.records import values_of
from sim.games.fight.building import Fighter, SpecialMove
from sim.games.fight.building.keywords import Form, keywords_of
from sim.games.fight.market.heats import Heats, dice_for, gang_of, packed
from sim.games.fight.market.recruiter import Recruiter
from sim.games.fight.matchup.two_gangs import FightMatchup
from sim.games.fight.terms import Tally
from sim.games.protocol import Batch, Gang, Line, Tallies
from sim.games.resolving import joined
from sim.settings import Settings

_SEATS = 10  # on each side of a heat. Every two meet once.


class Rival(NamedTuple):
    fighter: Fighter
    sheet: np.ndarray


@functools.lru_cache(maxsize=1000)  # since many profiles meet the same ones
def _rivals(
    recruiter: Recruiter, first: tuple[int, bool] | None, seed: int, heat: int
) -> list[Rival]:
    """The first move of each can be taken away, since no other names it or needs it."""
    rng, rivals = dice_for(seed, "rivals", heat), list[Rival]()
    while len(rivals) < _SEATS:
        fighter = recruiter.draw(rng, first)
        if not first or _stands_alone(fighter):
            rivals.append(Rival(fighter, packed(fighter)))
    return rivals


def _stands_alone(fighter: Fighter) -> bool:
    first, *others = fighter.moves
    return not any(
        first.name in (move.follows, move.pool, *move.enhances)
        or any(part.entry.elsewhere and first.has(part.entry.elsewhere) for part in move.parts)
        for move in others
    )


class FightHosting(Heats):
    """A Fighter meets random ones. A move is given to them, for one of equal Move Points."""

    measures: Mapping[str, float] = FightMatchup.measures

    def __init__(self, game: str, settings: Settings, recruiter: Recruiter, line: Line) -> None:
        a, b = np.divmod(np.arange(_SEATS * _SEATS), _SEATS)
        super().__init__(game, settings, recruiter, np.column_stack([a, _SEATS + b]))
        policies = self._rulebooks["policies"][0]
        self.line, self.is_even = line, values_of(policies[:1]) == values_of(policies[1:])
        self._first = None
        if isinstance(move := line.profile, SpecialMove):
            self._first = line.points, "Needs Ki" in keywords_of(Form(move.parts, move.kind))

    def _inputs(self) -> tuple[object, ...]:
        return *super()._inputs(), self.line.profile

    def _host(self, rival: Fighter) -> Fighter:
        if self._first is None:
            fighter: Fighter = self.line.profile
            return fighter
        return replace(rival, moves=(self.line.profile, *rival.moves[1:]))

    def gangs(self, seed: int, index: int) -> tuple[Gang, Gang]:
        rivals = _rivals(self._recruiter, self._first, seed, index // self.heat)
        a, b = (rivals[seat % _SEATS].fighter for seat in self._seats(index))
        host = gang_of(self._game, self._host(a), self.line.name)
        return host, gang_of(self._game, b, "Random Fighter")

    def play(self, seed: int, start: int, stop: int) -> Batch:
        parts, sums = [], np.zeros((2, 1, len(Tally)), object)
        own = [] if self._first else [packed(self.line.profile)] * _SEATS
        for heat, index in self._spans(start, stop):
            rivals = _rivals(self._recruiter, self._first, seed, heat)
            hosts = own or [packed(self._host(rival.fighter)) for rival in rivals]
            columns, totals = self._fight(seed, index, [*hosts, *(x.sheet for x in rivals)])
            parts.append(columns)
            for total, name in zip(sums, ("sums", "squares"), strict=True):
                total += totals[name][:_SEATS, : len(Tally)].sum(axis=0).astype(object)
        nothing = np.zeros(0, int)
        return Batch(joined(parts), (Tallies(sums[0], sums[1], *[nothing] * 4),))
