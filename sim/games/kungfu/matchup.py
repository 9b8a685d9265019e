"""Two gangs, packed for the resolver, and its outcomes unpacked again."""

import copy
import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.engine.snapshots import workspace
from sim.errors import InputError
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
from sim.games.kungfu.player_terms import Conduct, Role, Tactic
from sim.games.kungfu.policies import policy_of
from sim.games.kungfu.resolver import RESOLVER, Fixture, Outcome, Rulebook, Totals
from sim.games.kungfu.restrictions import barred_traits, forbidden_to, mechanics_in, without_traits
from sim.games.kungfu.scenario_terms import (
    COMPLICATION,
    DEED,
    FEATURE,
    VIP,
    Complication,
    Deed,
    Feature,
    Plot,
    Variant,
    Vip,
)
from sim.games.kungfu.settings import words_for
from sim.games.kungfu.staging import pack_cast, pack_scenario, place_list
from sim.games.kungfu.terms import FIRST_OWN_TRAIT, Ending, Rule, Tally, Trait
from sim.games.policies import Policy
from sim.games.protocol import SIDES, Batch, Gang, Tallies
from sim.games.stories import Story
from sim.settings import Settings

_DRAW = 2
_EFFORT_OF_A_ROLLOUT = 200  # since each is made for every plan, at every choice of a match
_SCENARIO_COUNTS = (
    (FEATURE, Feature, "location"),
    (COMPLICATION, Complication, "complication"),
    (VIP, Vip, "vip"),
    (DEED, Deed, "deed"),
)
_PARTS = ("plot", "variant", "location", "complication", "vip")
_ENDINGS = [ending.name.lower().replace("_", " ") for ending in Ending][1:]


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


def pack_rulebook(settings: Settings, gangs: int) -> Any:
    """As an array of one."""
    rulebooks = array_of(Rulebook, 1)
    rulebook = rulebooks[0]
    rulebook.rules, rulebook.rulings = pack_rules(settings, gangs), pack_rulings(settings)
    rulebook.scenario, rulebook.cast = pack_scenario(settings, rulebook.rules.table_cm), pack_cast()
    return rulebooks


class KungFuMatchup:
    """Gang a takes the first seat in even matches, or campaigns, and the second in odd ones."""

    measures: Mapping[str, float] = {
        "survival": 1,
        "damage_done": 0.01,
        "damage_taken": 0.01,
        "objective": 1,
    }

    action_names: Sequence[str] = words_for(Conduct)[: Conduct.ACTED]
    lesson_names: Sequence[tuple[str, str]] = list(
        itertools.product(words_for(Role), words_for(Tactic))
    )

    def __init__(self, a: Gang, b: Gang, settings: Settings, campaign: int = 0) -> None:
        self._campaign = campaign
        self._rulebooks = pack_rulebook(settings, len(a.gangs) + len(b.gangs))
        places = [place.name for place in place_list(settings)]
        if places[-1] in places[:-1]:
            places[-1] += " (own)"
        self.labels: Mapping[str, Sequence[str]] = {
            "winner": (*SIDES, "draw"),
            "ending": _ENDINGS,
            "attacker": SIDES,
            "first": SIDES,
            "plot": words_for(Plot),
            "variant": words_for(Variant),
            "location": places,
            "complication": words_for(Complication),
            "vip": words_for(Vip),
            "kidnapper": (*SIDES, "none"),
        }
        self.packed = array_of(state.Gang, 2)
        forbidden = [forbidden_to(settings, side) for side in SIDES]
        self._gangs = tuple(map(without_traits, (a, b), forbidden))
        for row, side in enumerate(SIDES):
            self.packed[row] = pack_gang(self._gangs[row], pack_policy(policy_of(settings, side)))
            self.packed[row].forbidden = mechanics_in(forbidden[row])
            self.packed[row].attacks = settings["attacker"] == side
        asked = self._rulebooks[0].scenario
        in_scenario = any((asked.plot, asked.location, asked.complication, asked.vip))
        self._workspace = state.Battle if in_scenario else state.PlainBattle
        self._counted = [
            _counted_for(gang, in_scenario, barred_traits(gang, forbidden[row], forbidden[1 - row]))
            for row, gang in enumerate(self._gangs)
        ]

    @property
    def effort(self) -> int:
        return 1 + _EFFORT_OF_A_ROLLOUT * int(self.packed["policy"]["search"]["rollouts"].sum())

    def with_policies(self, a: Policy, b: Policy) -> "KungFuMatchup":
        other = copy.copy(self)
        other.packed = self.packed.copy()
        other.packed[0].policy, other.packed[1].policy = pack_policy(a), pack_policy(b)
        return other

    def usage_names(self, side: int) -> Sequence[tuple[str, str]]:
        return list(self._counted[side].values())

    def compile(self, on_compile: Callable[[], None]) -> None:
        RESOLVER.compile(self._arguments(0, 0, 0), on_compile)

    def play(self, seed: int, start: int, stop: int) -> Batch:
        return self._resolve(self._arguments(seed, start, stop))

    def replay(self, seed: int, index: int) -> tuple[Batch, Story]:
        # A workspace of its own, since the story keeps it, and its log is turned on.
        arguments = array_of(self._workspace, 2), *self._arguments(seed, index, index + 1)[1:]
        battle = arguments[0][0]
        battle.log.on = battle.log.watching = True
        batch = self._resolve(arguments)
        seated = [(SIDES[row], self._gangs[row]) for row in arguments[1]["gangs"][-1]]
        own_traits = [[own.name for own in own_traits_of(gang)] for _, gang in seated]
        parts = {part: self.labels[part][batch.columns[part][0]] for part in _PARTS}
        return batch, Narrator(battle, seated, own_traits, parts).story()

    def _arguments(self, seed: int, start: int, stop: int) -> tuple[Any, ...]:
        length = self._campaign or 1
        index = np.arange(start - start % length, stop)  # a campaign is played from its beginning
        fixtures = array_of(Fixture, len(index))
        fixtures["seed"], fixtures["index"], fixtures["rehearsal"] = seed, index, index < start
        fixtures["gangs"] = (index // length)[:, None] % 2 ^ np.arange(2)
        fixtures["in_campaign"], fixtures["carries_on"] = self._campaign > 0, index % length > 0
        battles, outcomes = workspace(self._workspace, 2, "log"), array_of(Outcome, len(index))
        return battles, fixtures, self._rulebooks, self.packed, outcomes, array_of(Totals, 2)

    def _resolve(self, arguments: tuple[Any, ...]) -> Batch:
        try:
            with np.errstate(over="ignore"):  # the dice rely on wrapping, if they run uncompiled
                RESOLVER.call(*arguments)
        except ValueError as error:
            if "no room on the table" not in str(error):
                raise
            raise InputError(f"{error}. Use a larger table, or less scenery.") from None
        _, fixtures, _, _, outcomes, totals = arguments
        wanted = ~fixtures["rehearsal"]
        swap, outcomes = fixtures["gangs"][wanted, 0], outcomes[wanted]
        columns = {
            "winner": np.where(outcomes["winner"] < 0, _DRAW, outcomes["winner"] ^ swap),
            "timeout": outcomes["ending"] >= Ending.ROUND_LIMIT,
            "rounds": outcomes["rounds"],
            "activations": outcomes["activations"],
            "ending": outcomes["ending"] - Ending.WIPE_OUT,
            "decisive": outcomes["decisive"],
            "attacker": outcomes["attacker"] ^ swap,
            "first": outcomes["first"] ^ swap,
            **{part: outcomes[part] for part in _PARTS},
            "kidnapper": np.where(outcomes["kidnapper"] < 0, 2, outcomes["kidnapper"] ^ swap),
            "table_full": outcomes["table_full"],
        }
        by_side = {"destroyed_by": "destroyed", "chi_levels_won_by": "levels_won"}
        for name, field in (
            by_side | ({"chi_level_of": "chi_level"} if self._campaign else {})
        ).items():
            for row, side in enumerate(SIDES):
                columns[f"{name}_{side}"] = outcomes[field][np.arange(len(swap)), swap ^ row]
        return Batch(columns, (self._tallies(totals, 0), self._tallies(totals, 1)))

    def _tallies(self, totals: Any, side: int) -> Tallies:
        lines, own = len(self._gangs[side].lines), totals[side]
        # Python's integers, since the squares of many batches would overflow 64 bits.
        sums, squares = (own[name].reshape(-1, len(Tally))[:lines] for name in ("sums", "squares"))
        conduct = own["conduct"]["of"][:lines]
        return Tallies(
            sums.astype(object),
            squares.astype(object),
            own["usage"][list(self._counted[side])],
            conduct[:, : Conduct.ACTED].copy(),
            conduct[:, Conduct.ACTED :].copy(),
            np.column_stack([own["lessons"]["taken"], own["lessons"]["gain"]]),
        )
