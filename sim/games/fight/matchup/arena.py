"""What every kind of Playable shares: the packed settings, and the call to the resolver."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.engine.snapshots import workspace
from sim.games.fight.building import Fighter
from sim.games.fight.matchup.packing import pack_rulebook, pack_teams
from sim.games.fight.resolver import RESOLVER, Fixture, Homework, Outcome, Totals
from sim.games.fight.state import Bout
from sim.games.fight.terms import Ending
from sim.games.fingerprints import fingerprint_of
from sim.games.phrases import words
from sim.games.protocol import SIDES
from sim.games.resolving import WINNERS, Columns, call, winners
from sim.settings import Settings


class Arena:
    """The rules treat both sides alike, so there are no seats to swap."""

    effort = 1
    labels: Mapping[str, Sequence[str]] = {
        "winner": WINNERS,
        "ending": [words(ending) for ending in Ending][1:],
    }

    def __init__(self, settings: Settings, teams: Sequence[Sequence[Fighter]]) -> None:
        self._rulebooks = pack_rulebook(settings)
        self._teams, self._sheets = pack_teams(teams, settings["teams"] == "tag")

    def _inputs(self) -> tuple[object, ...]:
        """What else its matches depend on: arrays, and values that their repr describes."""
        return ()

    @property
    def fingerprint(self) -> str:
        parts = (self._rulebooks, self._teams, self._sheets, *self._inputs())
        return fingerprint_of(type(self).__name__, parts)

    def compile(self, on_compile: Callable[[], None]) -> None:
        RESOLVER.compile(self._fixed(0, np.arange(0), np.zeros((0, 2), int)), on_compile)

    def _fixed(self, seed: int, index: np.ndarray, teams: np.ndarray) -> tuple[Any, ...]:
        """The resolver's arguments. `teams` has the rows of sides a and b for each match."""
        fixtures = array_of(Fixture, len(index))
        fixtures["seed"], fixtures["index"], fixtures["teams"] = seed, index, teams
        homework = workspace(Homework, len(self._sheets), "index")
        outcomes, totals = array_of(Outcome, len(index)), array_of(Totals, len(self._teams))
        bouts = workspace(Bout, 1, "fighters")
        return (
            bouts,
            self._rulebooks,
            fixtures,
            self._teams,
            self._sheets,
            homework,
            outcomes,
            totals,
        )

    def _columns(self, arguments: tuple[Any, ...]) -> Columns:
        call(RESOLVER, *arguments)
        outcomes = arguments[-2]
        columns = {
            "winner": winners(outcomes["winner"]),
            "timeout": outcomes["ending"] == Ending.TIME,
            **{name: outcomes[name] for name in ("rounds", "turns", "activations")},
            "ending": outcomes["ending"] - Ending.KNOCK_OUT,
        }
        for number, side in enumerate(SIDES):
            columns[f"life_share_of_{side}"] = (
                outcomes["life"][:, number] / outcomes["life_bar"][:, number]
            )
            columns[f"spirit_of_{side}"] = outcomes["spirit"][:, number]
        return columns
