"""What every kind of Playable shares: the packed settings, and the call to the resolver."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.engine.snapshots import workspace
from sim.games.casts.arena import CastArena, by_side
from sim.games.factions import sheets
from sim.games.factions.packing import pack_players, pack_rulebook
from sim.games.factions.resolver import RESOLVER, Fixture, Outcome
from sim.games.factions.state import Battle, UnloggedBattle
from sim.games.factions.terms import Action, Ending, Tally
from sim.games.phrases import hyphened, words
from sim.games.protocol import SIDES
from sim.games.resolving import WINNERS, Columns, call, winners
from sim.settings import Settings

_LAST_BATCH = threading.local()


def _compile_for(battle: type[Battle], on_compile: Callable[[], None]) -> None:
    nothing = (array_of(kind, 0) for kind in (battle, Fixture, sheets.Gang, Outcome))
    RESOLVER.compile(tuple(nothing), on_compile)


class Arena(CastArena):
    """The rules and the map treat both sides alike, so seats need no swapping."""

    labels: Mapping[str, Sequence[str]] = {
        "winner": WINNERS,
        "ending": [words(ending) for ending in Ending][1:],
    }
    measures: Mapping[str, float] = {tally.name.lower(): 1 for tally in Tally}
    action_names: Sequence[str] = [hyphened(action) for action in Action]

    def __init__(self, settings: Settings) -> None:
        self._rulebooks, self._players = pack_rulebook(settings), pack_players(settings)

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
    ) -> tuple[Columns, Any]:
        fixtures, outcomes = array_of(Fixture, len(index)), array_of(Outcome, len(index))
        fixtures["seed"], fixtures["index"], fixtures["gangs"] = seed, index, rows
        battles = self._workspace(packed) if battles is None else self._briefed(battles)
        call(RESOLVER, battles, fixtures, packed, outcomes)
        columns = {
            "winner": winners(outcomes["winner"]),
            "timeout": outcomes["ending"] >= Ending.STALEMATE,
            "rounds": outcomes["rounds"],
            "activations": outcomes["activations"],
            "ending": outcomes["ending"] - Ending.ALL_DOWN,
            **by_side(outcomes, "fielded", "down", "dead"),
        }
        for at, side in enumerate(SIDES):
            dead, fielded = outcomes["dead"][:, at], outcomes["fielded"][:, at]
            columns |= {f"any_die_in_{side}": dead > 0, f"all_die_in_{side}": dead == fielded}
        return columns, battles["sides"]["totals"][0]
