"""What every kind of Playable shares: the packed settings, and the call to the resolver."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.engine.snapshots import workspace
from sim.errors import InputError
from sim.games.casts.arena import CastArena, by_side
from sim.games.fingerprints import fingerprint_of
from sim.games.phrases import hyphened, words
from sim.games.resolving import WINNERS, Columns, call, winners
from sim.games.streetfight import sheets
from sim.games.streetfight.packing import pack_players, pack_rulebook
from sim.games.streetfight.resolver import RESOLVER, Fixture, Outcome
from sim.games.streetfight.state import Battle
from sim.games.streetfight.terms import RANKS, Action, Ending, Tally
from sim.settings import Settings


class Arena(CastArena):
    """The rules treat both sides alike, but for their ends of the table, which alternate."""

    labels: Mapping[str, Sequence[str]] = {
        "winner": WINNERS,
        "ending": [words(ending) for ending in Ending][1:],
    }
    measures: Mapping[str, float] = {tally.name.lower(): 1 for tally in Tally}
    action_names: Sequence[str] = [hyphened(action) for action in Action]

    def __init__(self, settings: Settings, campaign: int = 0) -> None:
        self._campaign = campaign
        self._rulebooks, self._players = pack_rulebook(settings), pack_players(settings)
        if not campaign:  # so that a change of costs alone is known to change no match
            self._rulebooks["prices"]["costs"] = 0

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(super().fingerprint, [self._campaign])

    def compile(self, on_compile: Callable[[], None]) -> None:
        nothing = (array_of(kind, 0) for kind in (Battle, Fixture, sheets.Gang, Outcome))
        RESOLVER.compile(tuple(nothing), on_compile)

    def _usage(self, totals: Any) -> np.ndarray:
        return np.asarray(totals["usage"].reshape(RANKS, -1).sum(axis=0))

    def _fixtures(self, seed: int, index: np.ndarray, rows: np.ndarray) -> Any:
        """A campaign, whose matches are consecutive, is played from its beginning."""
        rehearsals = index[0] % self._campaign if self._campaign and len(index) else 0
        if rehearsals:
            index = np.arange(index[0] - rehearsals, index[-1] + 1)
        fixtures = array_of(Fixture, len(index))
        fixtures["seed"], fixtures["index"], fixtures["gangs"] = seed, index, rows
        if self._campaign:
            fixtures["in_campaign"], fixtures["carries_on"] = True, index % self._campaign > 0
            fixtures["rehearsal"][:rehearsals] = True
        return fixtures

    def _resolve(
        self, seed: int, index: np.ndarray, rows: np.ndarray, packed: Any, battles: Any = None
    ) -> tuple[Columns, Any]:
        fixtures = self._fixtures(seed, index, rows)
        battles = workspace(Battle, 1, "log") if battles is None else battles
        battles["book"], battles["sides"]["player"] = self._rulebooks, self._players
        outcomes = array_of(Outcome, len(fixtures))
        try:
            call(RESOLVER, battles, fixtures, packed, outcomes)
        except ValueError as error:
            if "no room on the table" not in str(error):
                raise
            raise InputError(f"{error}. Use a larger table, or less terrain.") from None
        outcomes = outcomes[~fixtures["rehearsal"]] if self._campaign else outcomes
        columns = {
            "winner": winners(outcomes["winner"]),
            "timeout": outcomes["ending"] >= Ending.STALEMATE,
            "rounds": outcomes["rounds"],
            "activations": outcomes["activations"],
            "ending": outcomes["ending"] - Ending.HALF_DOWN,
        }
        columns |= by_side(outcomes, "fielded", "down", "dead", *["points"] * bool(self._campaign))
        return columns, battles["sides"]["totals"][0]
