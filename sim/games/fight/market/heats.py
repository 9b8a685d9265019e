"""Matches between random Fighters. One is as slow to draw as a hundred, so he plays a heat."""

import copy
import functools
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.engine.snapshots import offset_of
from sim.games.fight.building import Fighter, line_of, pack_sheet
from sim.games.fight.market.recruiter import Recruiter
from sim.games.fight.matchup.arena import Arena
from sim.games.fight.resolver import Team
from sim.games.fight.restrictions import MECHANICS
from sim.games.fight.sheets import Sheet
from sim.games.protocol import Gang
from sim.games.resolving import Columns
from sim.games.restrictions import refuse_forbidden
from sim.settings import Settings
from sim.sources import Sources

_BEFORE_MOVES = offset_of(Sheet, "moves")


def dice_for(seed: int, *place: object) -> Random:
    return Random(" ".join(map(str, (seed, *place))))


def gang_of(game: str, fighter: Fighter, name: str) -> Gang:
    return Gang(game, name, (line_of(fighter),))


def packed(fighter: Fighter) -> np.ndarray:
    """The bytes of his sheet, up to its last used row."""
    sheets = array_of(Sheet, 1)
    pack_sheet(fighter, sheets[0])
    used = _BEFORE_MOVES + int(sheets["rows"][0]) * sheets["moves"].dtype.itemsize
    return np.array(sheets.view("u1")[:used])


@functools.cache
def _drawing_code() -> str:
    """Stored matches hold no Fighters, so they are good only while the same ones are drawn."""
    from sim.games.fight.book import DATA, table

    folders = (DATA.parent / name for name in ("building", "market"))
    tables = [table(name) for name in ("elements", "qualities", "moves", "market", "power_levels")]
    return repr([*(Sources(folder).digest for folder in folders), tables])


class Heats(Arena):
    """Match k of a heat is between the seats `fixtures[k]`."""

    def __init__(
        self, game: str, settings: Settings, recruiter: Recruiter, fixtures: np.ndarray
    ) -> None:
        refuse_forbidden(
            settings, lambda x: x not in MECHANICS, "Fighters are drawn from every trait"
        )
        super().__init__(settings, [[recruiter.novice]])  # only to compile with
        self._rulebooks["keeps_totals"] = True
        self._game, self._recruiter, self._fixtures = game, recruiter, fixtures
        self.heat = len(fixtures)

    def _inputs(self) -> tuple[object, ...]:
        return _drawing_code(), self._recruiter.novice, self._recruiter.caps, self._fixtures

    def _spans(self, start: int, stop: int) -> Iterator[tuple[int, np.ndarray]]:
        """Each heat, with those of the matches that are in it."""
        for heat in range(start // self.heat, -(-stop // self.heat)):
            yield heat, np.arange(max(start, heat * self.heat), min(stop, (heat + 1) * self.heat))

    def _seats(self, index: Any) -> Any:
        return self._fixtures[index % self.heat]

    def _fight(
        self, seed: int, index: np.ndarray, sheets: Sequence[np.ndarray]
    ) -> tuple[Columns, Any]:
        """The columns of those matches of one heat, and each seat's totals."""
        arena = copy.copy(self)  # since other threads play other heats
        arena._teams, arena._sheets = array_of(Team, len(sheets)), array_of(Sheet, len(sheets))
        arena._teams["members"], arena._teams["sheets"][:, 0] = 1, range(len(sheets))
        for row, sheet in zip(
            arena._sheets.view("u1").reshape(len(sheets), -1), sheets, strict=True
        ):
            row[: len(sheet)] = sheet
        arguments = arena._fixed(seed, index, self._seats(index))
        return arena._columns(arguments), arguments[-1]
