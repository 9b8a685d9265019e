"""One squad against another, with their tallies and their replays."""

import copy
from collections.abc import Sequence
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.games.factions import sheets
from sim.games.factions.armory import armor_names, weapon_names
from sim.games.factions.book import title
from sim.games.factions.matchup.arena import Arena, tallies_of
from sim.games.factions.packing import pack_gang, pack_policy
from sim.games.factions.restrictions import CHOICES
from sim.games.factions.state import Battle
from sim.games.factions.terms import ARMOR, RULE, SKILL, WEAPON, Action, Rule, Skill
from sim.games.policies import Policy
from sim.games.protocol import Batch, Gang
from sim.games.stories import Story
from sim.settings import Settings


def _counted_for(gang: Gang) -> dict[int, tuple[str, str]]:
    """The name and kind of each count that concerns the squad, by its place in the table."""
    profiles = [line.profile for line in gang.lines]
    weapons = sorted({carried.weapon for profile in profiles for carried in profile.weapons})
    armors = sorted({row for profile in profiles for row in profile.armor})
    skills = [skill for skill in Skill if any(profile.dots[skill] for profile in profiles)]
    return (
        {WEAPON + row: (weapon_names()[row], "trait") for row in weapons}
        | {ARMOR + row: (armor_names()[row], "trait") for row in armors}
        | {SKILL + skill: (f"{title(skill)} roll", "skill") for skill in skills}
        | {option: (title(code), "choice") for option, code in CHOICES.items()}
        | {RULE + rule: (title(rule), "rule") for rule in Rule}
    )


class FactionsMatchup(Arena):
    action_names: Sequence[str] = [action.name.lower().replace("_", "-") for action in Action]
    lesson_names: Sequence[tuple[str, str]] = ()

    def __init__(self, a: Gang, b: Gang, settings: Settings) -> None:
        super().__init__(settings)
        self._gangs, self._packed = (a, b), array_of(sheets.Gang, 2)
        self._counted = [_counted_for(gang) for gang in self._gangs]
        for packed, gang in zip(self._packed, self._gangs, strict=True):
            pack_gang(packed, gang)

    def _inputs(self) -> tuple[object, ...]:
        return self._packed, self._counted

    def with_policies(self, a: Policy, b: Policy) -> "FactionsMatchup":
        other = copy.copy(self)
        other._players = self._players.copy()
        for player, policy in zip(other._players, (a, b), strict=True):
            pack_policy(player, policy)
        return other

    def usage_names(self, side: int) -> Sequence[tuple[str, str]]:
        return list(self._counted[side].values())

    def play(self, seed: int, start: int, stop: int) -> Batch:
        return self._batch(seed, start, stop)

    def logged(self, seed: int, index: int) -> tuple[Batch, Battle]:
        """One match, on a battle of its own whose log is on."""
        battles = array_of(Battle, 1)
        battles[0].log.watching = True
        return self._batch(seed, index, index + 1, battles), battles[0]

    def replay(self, seed: int, index: int) -> tuple[Batch, Story]:
        from sim.games.factions.telling import story_of

        batch, battle = self.logged(seed, index)
        return batch, story_of(battle, self._gangs)

    def _batch(self, seed: int, start: int, stop: int, battles: Any = None) -> Batch:
        index = np.arange(start, stop)
        columns, totals = self._resolve(seed, index, np.arange(2), self._packed, battles)
        tallies = (
            tallies_of(totals[side], len(self._gangs[side].lines), list(self._counted[side]))
            for side in range(2)
        )
        return Batch(columns, tuple(tallies))
