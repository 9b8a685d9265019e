"""One gang against another, with their tallies and their replays."""

import copy
import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.games.kungfu import state
from sim.games.kungfu.matchup.arena import PARTS, Arena, tallies_of
from sim.games.kungfu.narration import Narrator, usage_name
from sim.games.kungfu.packing import (
    codes_of,
    own_traits_of,
    pack_gang,
    pack_policy,
)
from sim.games.kungfu.player_terms import Conduct, Role, Tactic
from sim.games.kungfu.restrictions import barred_traits, without_traits
from sim.games.kungfu.scenario_terms import (
    COMPLICATION,
    DEED,
    FEATURE,
    VIP,
    Complication,
    Deed,
    Feature,
    Vip,
)
from sim.games.kungfu.settings import words_for
from sim.games.kungfu.terms import FIRST_OWN_TRAIT, Rule, Trait
from sim.games.policies import Policy
from sim.games.protocol import SIDES, Batch, Gang, Tallies
from sim.games.restrictions import forbidden_to
from sim.games.stories import Story
from sim.settings import Settings

_SCENARIO_COUNTS = (
    (FEATURE, Feature, "location"),
    (COMPLICATION, Complication, "complication"),
    (VIP, Vip, "vip"),
    (DEED, Deed, "deed"),
)


def _counted_for(gang: Gang, in_scenario: bool, barred: set[str]) -> dict[int, tuple[str, str]]:
    """The name and kind of each count that concerns the gang, by its place in the table."""
    held = set().union(*(codes_of(line.profile) for line in gang.lines))
    counted = {}
    for code in sorted(held - {Trait.SORCERER, Trait.SUPERNATURAL}):
        name = usage_name(code)
        kind = "barred" if name in barred else "trait"
        counted[code] = (name, kind if code < Trait.SORCERER else "rule")
    for code, own in enumerate(own_traits_of(gang), FIRST_OWN_TRAIT):
        counted[code] = (own.name, "barred" if own.name in barred else "trait")
    rules = [rule for rule in Rule if in_scenario or rule < Rule.DANGEROUS_OBJECT]
    counted |= {rule: (usage_name(rule), "rule") for rule in rules}
    for first, codes, kind in _SCENARIO_COUNTS if in_scenario else ():
        named = [first + code for code in codes if code.name not in ("NONE", "DRUNK_DRIVERS")]
        counted |= {code: (usage_name(code), kind) for code in named}
    return counted


class KungFuMatchup(Arena):
    """Gang a takes the first seat in even matches, or campaigns, and the second in odd ones."""

    action_names: Sequence[str] = words_for(Conduct)[: Conduct.ACTED]
    lesson_names: Sequence[tuple[str, str]] = list(
        itertools.product(words_for(Role), words_for(Tactic))
    )

    def __init__(self, a: Gang, b: Gang, settings: Settings, campaign: int = 0) -> None:
        super().__init__(settings, len(a.gangs) + len(b.gangs), campaign)
        forbidden = [forbidden_to(settings, side) for side in SIDES]
        self._gangs = tuple(map(without_traits, (a, b), forbidden))
        self.packed = array_of(state.Gang, 2)
        for row, gang in enumerate(self._gangs):
            self.packed[row] = pack_gang(gang, self._sides[row].policy)
            self._seat(self.packed[row : row + 1], row)
        in_scenario = self._workspace is state.Battle
        self._counted = [
            _counted_for(gang, in_scenario, barred_traits(gang, forbidden[row], forbidden[1 - row]))
            for row, gang in enumerate(self._gangs)
        ]

    def _inputs(self) -> tuple[object, ...]:
        return self.packed, self._counted

    def with_policies(self, a: Policy, b: Policy) -> "KungFuMatchup":
        other = copy.copy(self)
        other.packed = self.packed.copy()
        other.packed[0].policy, other.packed[1].policy = pack_policy(a), pack_policy(b)
        other._sides = other.packed
        return other

    def usage_names(self, side: int) -> Sequence[tuple[str, str]]:
        return list(self._counted[side].values())

    def replay(self, seed: int, index: int) -> tuple[Batch, Story]:
        # A workspace of its own, since the story keeps it, and its log is turned on.
        arguments = array_of(self._workspace, 2), *self._arguments(seed, index, index + 1)[1:]
        battle = arguments[0][0]
        battle.log.on = battle.log.watching = True
        batch = self._resolve(arguments)
        seated = [(SIDES[row], self._gangs[row]) for row in arguments[1]["gangs"][-1]]
        own_traits = [[own.name for own in own_traits_of(gang)] for _, gang in seated]
        parts = {part: self.labels[part][batch.columns[part][0]] for part in PARTS}
        return batch, Narrator(battle, seated, own_traits, parts).story()

    def play(self, seed: int, start: int, stop: int) -> Batch:
        return self._resolve(self._arguments(seed, start, stop))

    def _arguments(self, seed: int, start: int, stop: int) -> tuple[Any, ...]:
        length = self._campaign or 1
        index = np.arange(start - start % length, stop)  # a campaign is played from its beginning
        arguments = self._fixed(seed, index, np.tile([0, 1], (len(index), 1)), self.packed)
        arguments[1]["rehearsal"] = index < start
        return arguments

    def _resolve(self, arguments: tuple[Any, ...]) -> Batch:
        columns, totals = self._columns(arguments), arguments[-1]
        return Batch(columns, (self._tallies(totals, 0), self._tallies(totals, 1)))

    def _tallies(self, totals: Any, side: int) -> Tallies:
        return tallies_of(totals[side], len(self._gangs[side].lines), list(self._counted[side]))
