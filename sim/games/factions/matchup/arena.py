"""What every kind of Playable shares: the packed settings, and the call to the resolver."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.engine.snapshots import workspace
from sim.games.factions import sheets
from sim.games.factions.book import words
from sim.games.factions.packing import pack_players, pack_rulebook
from sim.games.factions.resolver import RESOLVER, Fixture, Outcome
from sim.games.factions.state import Battle, UnloggedBattle
from sim.games.factions.terms import MAX_CHARACTERS, Ending, Tally
from sim.games.fingerprints import fingerprint_of
from sim.games.protocol import SIDES, Tallies
from sim.settings import Settings

_DRAW = 2
_LAST_BATCH = threading.local()


def tallies_of(totals: Any, lines: int, counted: Sequence[int]) -> Tallies:
    """Of a side's first so many lines, with those of its usage counts."""
    sums, squares, actions, turns = (
        totals[name].reshape(MAX_CHARACTERS, -1)[:lines].copy()
        for name in ("sums", "squares", "actions", "turns")
    )
    usage, no_lessons = totals["usage"][list(counted)], np.zeros((0, 2), int)
    # Python's integers, since the squares of many batches would overflow 64 bits.
    return Tallies(sums.astype(object), squares.astype(object), usage, actions, turns, no_lessons)


def _compile_for(battle: type[Battle], on_compile: Callable[[], None]) -> None:
    nothing = (array_of(kind, 0) for kind in (battle, Fixture, sheets.Gang, Outcome))
    RESOLVER.compile(tuple(nothing), on_compile)


class Arena:
    """The rules and the map treat both sides alike, so seats need no swapping."""

    effort = 1
    labels: Mapping[str, Sequence[str]] = {
        "winner": (*SIDES, "draw"),
        "ending": [words(ending) for ending in Ending][1:],
    }
    measures: Mapping[str, float] = {tally.name.lower(): 1 for tally in Tally}

    def __init__(self, settings: Settings) -> None:
        self._rulebooks, self._players = pack_rulebook(settings), pack_players(settings)

    def _inputs(self) -> tuple[object, ...]:
        """What else its matches depend on: arrays, and values that their repr describes."""
        return ()

    @property
    def fingerprint(self) -> str:
        parts = (self._rulebooks, self._players, *self._inputs())
        return fingerprint_of(type(self).__name__, parts)

    def compile(self, on_compile: Callable[[], None]) -> None:
        _compile_for(UnloggedBattle, on_compile)

    def compile_replays(self, on_compile: Callable[[], None]) -> None:
        _compile_for(Battle, on_compile)

    def _briefed(self, battles: Any) -> Any:
        battles["book"], battles["sides"]["player"] = self._rulebooks, self._players
        return battles

    def _workspace(self, packed: Any) -> Any:
        """This thread's battle, which keeps the AI's tables if the same two squads meet again."""
        parts = self._rulebooks, self._players, packed
        inputs = [part.tobytes() for part in parts] if len(packed) == len(SIDES) else None
        last = _LAST_BATCH
        if inputs and inputs == getattr(last, "inputs", None):
            last.battles["sides"]["totals"] = 0
        else:
            last.inputs = None  # until the battle is ready, in case of Ctrl-C
            last.battles, last.inputs = self._briefed(workspace(UnloggedBattle, 1, "log")), inputs
        return last.battles

    def _resolve(
        self, seed: int, index: np.ndarray, rows: np.ndarray, packed: Any, battles: Any = None
    ) -> tuple[dict[str, np.ndarray], Any]:
        """The columns, and each side's totals, which are good until this thread plays again.

        `rows` has the rows of the packed gangs for sides a and b of each match.
        """
        fixtures, outcomes = array_of(Fixture, len(index)), array_of(Outcome, len(index))
        fixtures["seed"], fixtures["index"], fixtures["gangs"] = seed, index, rows
        battles = self._workspace(packed) if battles is None else self._briefed(battles)
        with np.errstate(over="ignore"):  # the dice rely on wrapping, if they run uncompiled
            RESOLVER.call(battles, fixtures, packed, outcomes)
        columns = {
            "winner": np.where(outcomes["winner"] < 0, _DRAW, outcomes["winner"]),
            "timeout": outcomes["ending"] >= Ending.STALEMATE,
            "rounds": outcomes["rounds"],
            "activations": outcomes["activations"],
            "ending": outcomes["ending"] - Ending.ALL_DOWN,
        }
        for name in ("fielded", "down", "dead"):
            columns |= {f"{name}_of_{side}": outcomes[name][:, at] for at, side in enumerate(SIDES)}
        for at, side in enumerate(SIDES):
            dead, fielded = outcomes["dead"][:, at], outcomes["fielded"][:, at]
            columns |= {f"any_die_in_{side}": dead > 0, f"all_die_in_{side}": dead == fielded}
        return columns, battles["sides"]["totals"][0]
