"""What every kind of Playable shares: the packed settings, and the call to the resolver."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.engine.snapshots import workspace
from sim.errors import InputError
from sim.games.fingerprints import fingerprint_of
from sim.games.kungfu import state
from sim.games.kungfu.packing import pack_policy, pack_rules, pack_rulings
from sim.games.kungfu.player_terms import Conduct
from sim.games.kungfu.policies import policy_of
from sim.games.kungfu.resolver import RESOLVER, Fixture, Outcome, Rulebook, Totals
from sim.games.kungfu.restrictions import mechanics_in
from sim.games.kungfu.scenario_terms import Complication, Plot, Variant, Vip
from sim.games.kungfu.settings import words_for
from sim.games.kungfu.staging import pack_cast, pack_scenario, place_list
from sim.games.kungfu.terms import Ending, Tally
from sim.games.phrases import words
from sim.games.protocol import SIDES, Tallies
from sim.games.resolving import WINNERS, Columns, call, line_tallies, winners
from sim.games.restrictions import forbidden_to
from sim.settings import Settings

PARTS = ("plot", "variant", "location", "complication", "vip")
_EFFORT_OF_A_MATCH = 4
_EFFORT_OF_A_ROLLOUT = 200  # since each is made for every plan, at every choice of a match


def pack_rulebook(settings: Settings, gangs: int) -> Any:
    """As an array of one."""
    rulebooks = array_of(Rulebook, 1)
    rulebook = rulebooks[0]
    rulebook.rules, rulebook.rulings = pack_rules(settings, gangs), pack_rulings(settings)
    rulebook.scenario, rulebook.cast = pack_scenario(settings, rulebook.rules.table_cm), pack_cast()
    return rulebooks


def tallies_of(totals: Any, lines: int, counted: Sequence[int]) -> Tallies:
    """Of a gang's first so many lines, with the usage counts at those places of the table."""
    actions, turns = np.hsplit(totals["conduct"]["of"][:lines], [Conduct.ACTED])
    lessons = np.column_stack([totals["lessons"]["taken"], totals["lessons"]["gain"]])
    return line_tallies(totals, len(Tally), totals["usage"][list(counted)], actions, turns, lessons)


class Arena(ABC):
    """Side a takes the first seat in even matches, or campaigns, and the second in odd ones."""

    measures: Mapping[str, float] = {
        "survival": 1,
        "damage_done": 0.01,
        "damage_taken": 0.01,
        "objective": 1,
    }

    def __init__(self, settings: Settings, gangs: int = 2, campaign: int = 0) -> None:
        self._campaign = campaign
        self._rulebooks = pack_rulebook(settings, gangs)
        places = [place.name for place in place_list(settings)]
        if places[-1] in places[:-1]:
            places[-1] += " (own)"
        self.labels: Mapping[str, Sequence[str]] = {
            "winner": WINNERS,
            "ending": [words(ending) for ending in Ending][1:],
            "attacker": SIDES,
            "first": SIDES,
            "plot": words_for(Plot),
            "variant": words_for(Variant),
            "location": places,
            "complication": words_for(Complication),
            "vip": words_for(Vip),
            "kidnapper": (*SIDES, "none"),
        }
        self._sides = array_of(state.Gang, 2)  # with no models: only what a side brings to any gang
        for side, name in zip(self._sides, SIDES, strict=True):
            side.policy = pack_policy(policy_of(settings, name))
            side.forbidden = mechanics_in(forbidden_to(settings, name))
            side.attacks = settings["attacker"] == name
        asked = self._rulebooks[0].scenario
        in_scenario = any((asked.plot, asked.location, asked.complication, asked.vip))
        self._workspace = state.Battle if in_scenario else state.PlainBattle

    @abstractmethod
    def _inputs(self) -> tuple[object, ...]:
        """What else its matches depend on: arrays, and values that their repr describes."""

    @property
    def fingerprint(self) -> str:
        parts = (self._rulebooks, self._sides, *self._inputs())
        return fingerprint_of(f"{type(self).__name__} {self._campaign}", parts)

    @property
    def effort(self) -> int:
        rollouts = int(self._sides["policy"]["search"]["rollouts"].sum())
        return _EFFORT_OF_A_MATCH * (1 + _EFFORT_OF_A_ROLLOUT * rollouts)

    def compile(self, on_compile: Callable[[], None]) -> None:
        nothing = self._fixed(0, np.arange(0), np.zeros((0, 2), int), self._sides)
        RESOLVER.compile(nothing, on_compile)

    def _seat(self, packed: Any, side: int) -> None:
        """Give an array of packed gangs the player and the terms of that side."""
        for name in ("policy", "forbidden", "attacks"):
            packed[name] = self._sides[name][side]

    def _fixed(
        self, seed: int, index: np.ndarray, rows: np.ndarray, packed: Any
    ) -> tuple[Any, ...]:
        """The resolver's arguments. `rows` has the rows of `packed` for sides a and b of each."""
        length, fixtures = self._campaign or 1, array_of(Fixture, len(index))
        fixtures["seed"], fixtures["index"] = seed, index
        fixtures["gangs"] = np.where((index // length % 2)[:, None], rows[:, ::-1], rows)
        fixtures["in_campaign"], fixtures["carries_on"] = self._campaign > 0, index % length > 0
        battles, outcomes = workspace(self._workspace, 2, "log"), array_of(Outcome, len(index))
        return battles, fixtures, self._rulebooks, packed, outcomes, array_of(Totals, len(packed))

    def _columns(self, arguments: tuple[Any, ...]) -> Columns:
        """Play, and give the outcomes by side and not by seat."""
        try:
            call(RESOLVER, *arguments)
        except ValueError as error:
            if "no room on the table" not in str(error):
                raise
            raise InputError(f"{error}. Use a larger table, or less scenery.") from None
        _, fixtures, _, _, outcomes, _ = arguments
        wanted = ~fixtures["rehearsal"]
        swap, outcomes = fixtures["index"][wanted] // (self._campaign or 1) % 2, outcomes[wanted]
        columns = {
            "winner": winners(outcomes["winner"] ^ swap),
            "timeout": outcomes["ending"] >= Ending.ROUND_LIMIT,
            "rounds": outcomes["rounds"],
            "activations": outcomes["activations"],
            "ending": outcomes["ending"] - Ending.WIPE_OUT,
            "decisive": outcomes["decisive"],
            "attacker": outcomes["attacker"] ^ swap,
            "first": outcomes["first"] ^ swap,
            **{part: outcomes[part] for part in PARTS},
            "kidnapper": np.where(outcomes["kidnapper"] < 0, 2, outcomes["kidnapper"] ^ swap),
            "table_full": outcomes["table_full"],
        }
        by_side = {"destroyed_by": "destroyed", "chi_levels_won_by": "levels_won"}
        for name, field in (
            by_side | ({"chi_level_of": "chi_level"} if self._campaign else {})
        ).items():
            for row, side in enumerate(SIDES):
                columns[f"{name}_{side}"] = outcomes[field][np.arange(len(swap)), swap ^ row]
        return columns
