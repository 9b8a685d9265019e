"""What every kind of Playable shares: the packed settings, and the call to the resolver."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.engine.snapshots import workspace
from sim.errors import InputError
from sim.games.fingerprints import fingerprint_of
from sim.games.protocol import SIDES, Tallies
from sim.games.streetfight import sheets
from sim.games.streetfight.book import words
from sim.games.streetfight.packing import pack_players, pack_rulebook
from sim.games.streetfight.resolver import RESOLVER, Fixture, Outcome
from sim.games.streetfight.state import Battle
from sim.games.streetfight.terms import MAX_CHARACTERS, RANKS, Ending, Tally
from sim.settings import Settings

_DRAW = 2


def tallies_of(totals: Any, lines: int, counted: Sequence[int]) -> Tallies:
    """Of a side's first so many lines, with those of its usage counts."""
    sums, squares, actions, turns = (
        totals[name].reshape(MAX_CHARACTERS, -1)[:lines].copy()
        for name in ("sums", "squares", "actions", "turns")
    )
    usage = totals["usage"].reshape(RANKS, -1).sum(axis=0)[list(counted)]
    # Python's integers, since the squares of many batches would overflow 64 bits.
    return Tallies(
        sums.astype(object), squares.astype(object), usage, actions, turns, np.zeros((0, 2), int)
    )


class Arena:
    """The rules treat both sides alike, but for their ends of the table, which alternate."""

    effort = 1
    labels: Mapping[str, Sequence[str]] = {
        "winner": (*SIDES, "draw"),
        "ending": [words(ending) for ending in Ending][1:],
    }
    measures: Mapping[str, float] = {tally.name.lower(): 1 for tally in Tally}

    def __init__(self, settings: Settings, campaign: int = 0) -> None:
        self._campaign = campaign
        self._rulebooks, self._players = pack_rulebook(settings), pack_players(settings)
        if not campaign:  # so that a change of costs alone is known to change no match
            self._rulebooks["prices"]["costs"] = 0

    def _inputs(self) -> tuple[object, ...]:
        """What else its matches depend on: arrays, and values that their repr describes."""
        return ()

    @property
    def fingerprint(self) -> str:
        parts = (self._rulebooks, self._players, *self._inputs())
        return fingerprint_of(f"{type(self).__name__} {self._campaign}", parts)

    def compile(self, on_compile: Callable[[], None]) -> None:
        nothing = (array_of(kind, 0) for kind in (Battle, Fixture, sheets.Gang, Outcome))
        RESOLVER.compile(tuple(nothing), on_compile)

    def _fixtures(self, seed: int, index: np.ndarray, rows: np.ndarray) -> Any:
        """`rows` has the rows of the packed gangs for sides a and b of each."""
        fixtures = array_of(Fixture, len(index))
        fixtures["seed"], fixtures["index"], fixtures["gangs"] = seed, index, rows
        if self._campaign:
            fixtures["in_campaign"], fixtures["carries_on"] = True, index % self._campaign > 0
        return fixtures

    def _resolve(
        self, fixtures: Any, packed: Any, battles: Any = None
    ) -> tuple[dict[str, np.ndarray], Any]:
        """The columns, and each side's totals, which are good until this thread plays again."""
        battles = workspace(Battle, 1, "log") if battles is None else battles
        battles["book"], battles["sides"]["player"] = self._rulebooks, self._players
        outcomes = array_of(Outcome, len(fixtures))
        try:
            with np.errstate(over="ignore"):  # the dice rely on wrapping, if they run uncompiled
                RESOLVER.call(battles, fixtures, packed, outcomes)
        except ValueError as error:
            if "no room on the table" not in str(error):
                raise
            raise InputError(f"{error}. Use a larger table, or less terrain.") from None
        outcomes = outcomes[~fixtures["rehearsal"]] if self._campaign else outcomes
        columns = {
            "winner": np.where(outcomes["winner"] < 0, _DRAW, outcomes["winner"]),
            "timeout": outcomes["ending"] >= Ending.STALEMATE,
            "rounds": outcomes["rounds"],
            "activations": outcomes["activations"],
            "ending": outcomes["ending"] - Ending.HALF_DOWN,
        }
        for name in ("fielded", "down", "dead", *["points"] * bool(self._campaign)):
            columns |= {f"{name}_of_{side}": outcomes[name][:, at] for at, side in enumerate(SIDES)}
        return columns, battles["sides"]["totals"][0]
