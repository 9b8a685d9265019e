"""Two gangs, packed for the resolver, and its outcomes unpacked again."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.games.kungfu import state
from sim.games.kungfu.narration import Narrator, usage_name
from sim.games.kungfu.packing import (
    codes_of,
    own_traits_of,
    pack_gang,
    pack_policy,
    pack_rules,
    pack_rulings,
)
from sim.games.kungfu.resolver import RESOLVER, Fixture, Outcome, Rulebook, Totals
from sim.games.kungfu.terms import FIRST_OWN_TRAIT, Ending, Rule, Tally, Trait
from sim.games.protocol import SIDES, Batch, Gang, Tallies
from sim.settings import Settings

_DRAW = 2
_ENDINGS = [ending.name.lower().replace("_", " ") for ending in Ending][1:]


def _counted_for(gang: Gang) -> dict[int, tuple[str, str]]:
    """The name and kind of each count that concerns the gang, by its place in the table."""
    held = set().union(*(codes_of(line.profile) for line in gang.lines))
    counted = {}
    for code in sorted(held - {Trait.SORCERER, Trait.SUPERNATURAL}):
        counted[code] = (usage_name(code), "trait" if code < Trait.SORCERER else "rule")
    for code, own in enumerate(own_traits_of(gang), FIRST_OWN_TRAIT):
        counted[code] = (own.name, "trait")
    return counted | {rule: (usage_name(rule), "rule") for rule in Rule}


class KungFuMatchup:
    """Gang a takes the first seat in even matches and the second in odd ones."""

    labels: Mapping[str, Sequence[str]] = {
        "winner": (*SIDES, "draw"),
        "ending": _ENDINGS,
        "attacker": SIDES,
        "first": SIDES,
    }
    measures: Mapping[str, float] = {
        "survival": 1,
        "damage_done": 0.01,
        "damage_taken": 0.01,
        "objective": 1,
    }

    def __init__(self, a: Gang, b: Gang, settings: Settings) -> None:
        self._gangs = (a, b)
        self._rulebooks = array_of(Rulebook, 1)
        self._rulebooks[0].rules = pack_rules(settings)
        self._rulebooks[0].rulings = pack_rulings(settings)
        self.packed = array_of(state.Gang, 2)
        for row, side in enumerate(SIDES):
            policy = str(settings.given.get(f"{side}.policy", settings["policy"]))
            self.packed[row] = pack_gang(self._gangs[row], pack_policy(policy))
        self._counted = [_counted_for(gang) for gang in self._gangs]

    def usage_names(self, side: int) -> Sequence[tuple[str, str]]:
        return list(self._counted[side].values())

    def compile(self, on_compile: Callable[[], None]) -> None:
        RESOLVER.compile(self._arguments(0, 0, 0), on_compile)

    def play(self, seed: int, start: int, stop: int) -> Batch:
        return self._resolve(self._arguments(seed, start, stop))

    def replay(self, seed: int, index: int) -> tuple[Batch, list[str]]:
        arguments = self._arguments(seed, index, index + 1)
        battle = arguments[0][0]
        battle.log.on = True
        batch = self._resolve(arguments)
        seated = [(SIDES[row], self._gangs[row]) for row in (index % 2, 1 - index % 2)]
        return batch, Narrator(
            battle, seated, [[own.name for own in own_traits_of(gang)] for _, gang in seated]
        ).story()

    def _arguments(self, seed: int, start: int, stop: int) -> tuple[Any, ...]:
        fixtures = array_of(Fixture, stop - start)
        fixtures["seed"], fixtures["index"] = seed, np.arange(start, stop)
        fixtures["gangs"] = fixtures["index"][:, None] % 2 ^ np.arange(2)
        workspace, outcomes = array_of(state.Battle, 1), array_of(Outcome, stop - start)
        return workspace, fixtures, self._rulebooks, self.packed, outcomes, array_of(Totals, 2)

    def _resolve(self, arguments: tuple[Any, ...]) -> Batch:
        with np.errstate(over="ignore"):  # the dice rely on wrapping, should they run uncompiled
            RESOLVER.call(*arguments)
        _, fixtures, _, _, outcomes, totals = arguments
        swap, rows = fixtures["gangs"][:, 0], np.arange(len(outcomes))
        columns = {
            "winner": np.where(outcomes["winner"] < 0, _DRAW, outcomes["winner"] ^ swap),
            "timeout": outcomes["ending"] != Ending.WIPE_OUT,
            "rounds": outcomes["rounds"],
            "activations": outcomes["activations"],
            "ending": outcomes["ending"] - Ending.WIPE_OUT,
            "decisive": outcomes["decisive"],
            "attacker": outcomes["attacker"] ^ swap,
            "first": outcomes["first"] ^ swap,
            "destroyed_by_a": outcomes["destroyed"][rows, swap],
            "destroyed_by_b": outcomes["destroyed"][rows, 1 - swap],
        }
        return Batch(columns, (self._tallies(totals, 0), self._tallies(totals, 1)))

    def _tallies(self, totals: Any, side: int) -> Tallies:
        lines, own = len(self._gangs[side].lines), totals[side]
        # Python's integers, since the squares of many batches would overflow 64 bits.
        sums, squares = (own[name].reshape(-1, len(Tally))[:lines] for name in ("sums", "squares"))
        return Tallies(
            sums.astype(object), squares.astype(object), own["usage"][list(self._counted[side])]
        )
