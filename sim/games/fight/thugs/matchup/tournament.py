"""Many pairings at once, of gangs of which some are Thugs."""

from collections.abc import Callable, Sequence

import numpy as np

from sim.games.fight.building import Fighter
from sim.games.fight.matchup.packing import members_of
from sim.games.fight.matchup.tournament import Tournament
from sim.games.fight.thugs.building import are_thugs
from sim.games.fight.thugs.matchup.arena import Lineup, ThugArena
from sim.games.fight.thugs.matchup.outcomes import against_fighters, compared
from sim.games.fight.thugs.matchup.packing import pack_groups
from sim.games.protocol import SIDES, Batch, Gang
from sim.games.resolving import Columns
from sim.games.restrictions import forbidden_to
from sim.settings import Settings

# A pairing's kind is the set of its sides that are Thugs.
_DUEL, _THUGS_AS_A, _THUGS_AS_B, _BOTH = range(4)


class ThugTournament(ThugArena):
    def __init__(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> None:
        thugs = np.array([are_thugs(gang) for gang in gangs])[draw[:, :2]]
        self._kinds, self._firsts = thugs @ (_THUGS_AS_A, _THUGS_AS_B), draw[:, 2].copy()
        self._lineups, teams = list[Lineup](), list[list[Fighter]]()
        self._team_rows = np.zeros(len(draw), int)
        for side, name in enumerate(SIDES):
            forbidden, own = forbidden_to(settings, name), thugs[:, side]
            sizes = np.array([len(gang.lines) for gang in gangs])
            sizes *= np.isin(range(len(gangs)), draw[own, side])
            lines = [x for gang, size in zip(gangs, sizes, strict=True) for x in gang.lines[:size]]
            first, count = (np.cumsum(sizes) - sizes)[draw[:, side]], sizes[draw[:, side]]
            self._lineups.append(
                Lineup(side, pack_groups(lines, forbidden, settings), first, count)
            )
            facing = ~own & thugs[:, 1 - side]
            numbers, rows = np.unique(draw[facing, side], return_inverse=True)
            self._team_rows[facing] = len(teams) + rows
            teams += [members_of(gangs[number], forbidden) for number in numbers]
        super().__init__(settings, teams, compares=bool((self._kinds == _BOTH).any()))
        self._team_rows += len(self._yardsticks)
        duels = draw[self._kinds == _DUEL]
        self._duels = Tournament(gangs, duels, settings) if len(duels) else None

    def _inputs(self) -> tuple[object, ...]:
        lineups = (part for thugs in self._lineups for part in thugs)
        duels = self._duels and self._duels.fingerprint
        return self._kinds, self._firsts, self._team_rows, duels, *lineups

    def compile(self, on_compile: Callable[[], None]) -> None:
        super().compile(on_compile)
        if self._duels:
            self._duels.compile(on_compile)

    def play(self, seed: int, start: int, stop: int) -> Batch:
        lap, pairing = np.divmod(np.arange(start, stop), len(self._kinds))
        columns = {"pairing": pairing}
        for kind in np.unique(self._kinds[pairing]):
            own = self._kinds[pairing] == kind
            for name, part in self._play_kind(seed, kind, pairing[own], lap[own]).items():
                if name != "pairing":
                    columns.setdefault(name, np.zeros(len(pairing), part.dtype))[own] = part
        return Batch(columns, ())

    def _play_kind(self, seed: int, kind: int, pairing: np.ndarray, lap: np.ndarray) -> Columns:
        if self._duels and kind == _DUEL:
            is_duel = self._kinds == _DUEL
            start = int(lap[0] * is_duel.sum() + is_duel[: pairing[0]].sum())
            return dict(self._duels.play(seed, start, start + len(pairing)).columns)
        index = self._firsts[pairing] + lap
        sides = [x._replace(first=x.first[pairing], count=x.count[pairing]) for x in self._lineups]
        if kind == _BOTH:
            return compared(*(fought.outcomes for fought in self._measure(seed, index, sides)))
        thugs = sides[0 if kind == _THUGS_AS_A else 1]
        fought = self._fight(seed, index, self._team_rows[pairing], thugs)
        return against_fighters(fought.outcomes, thugs.side)
