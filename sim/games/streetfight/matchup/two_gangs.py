"""One gang against another, with their tallies and their replays."""

import copy
from collections.abc import Sequence
from typing import Any

import numpy as np

from sim.engine.bitsets import holds
from sim.engine.records import array_of
from sim.games.policies import Policy
from sim.games.protocol import SIDES, Batch, Gang
from sim.games.stories import Story
from sim.games.streetfight import sheets
from sim.games.streetfight.book import title
from sim.games.streetfight.matchup.arena import Arena, tallies_of
from sim.games.streetfight.packing import pack_gang, pack_policy
from sim.games.streetfight.restrictions import forbidden_to, without_skills
from sim.games.streetfight.roster import idle_skills
from sim.games.streetfight.state import Battle
from sim.games.streetfight.terms import (
    AUTOMATICS,
    GUN,
    SPECIAL,
    WEAPON,
    Action,
    Rule,
    Skill,
    Weapon,
)
from sim.settings import Settings


def _counted_for(
    gang: Gang, settings: Settings, side: str, campaign: bool
) -> dict[int, tuple[str, str]]:
    """The name and kind of each count that concerns the gang, by its place in the table."""
    forbidden = forbidden_to(settings, side)
    profiles = [without_skills(line.profile, forbidden) for line in gang.lines]
    held = {skill for profile in profiles for skill, _ in profile.skills}
    live = {x for p in profiles for x, _ in p.skills if x not in idle_skills(p, settings)}
    live -= {Skill.AMBIDEXTROUS} if "two-pistols" in forbidden else set()
    counted = {
        int(skill): (
            title(skill),
            "trait" if skill in live else "barred" if skill in held else "learnt",
        )
        for skill in Skill
        if skill in held or campaign
    }
    for gun, special in sorted({firearm for profile in profiles for firearm in profile.guns}):
        counted[GUN + gun] = (title(gun), "gun")
        if holds(AUTOMATICS, gun):
            counted[SPECIAL + special] = (title(special), "special")
    counted |= {WEAPON + row: (f"{title(row)} in a fight", "weapon") for row in Weapon}
    rules = [rule for rule in Rule if campaign or rule < Rule.PROMOTION]
    return counted | {int(rule): (title(rule), "rule") for rule in rules}


class StreetFightMatchup(Arena):
    action_names: Sequence[str] = [action.name.lower().replace("_", "-") for action in Action]
    lesson_names: Sequence[tuple[str, str]] = ()

    def __init__(self, a: Gang, b: Gang, settings: Settings, campaign: int = 0) -> None:
        super().__init__(settings, campaign)
        self._gangs, self._packed = (a, b), array_of(sheets.Gang, 2)
        self._counted = []
        for packed, gang, side in zip(self._packed, self._gangs, SIDES, strict=True):
            pack_gang(packed, gang, forbidden_to(settings, side))
            self._counted.append(_counted_for(gang, settings, side, campaign > 0))

    def _inputs(self) -> tuple[object, ...]:
        return self._packed, self._counted

    def with_policies(self, a: Policy, b: Policy) -> "StreetFightMatchup":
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
        from sim.games.streetfight.telling import story_of

        batch, battle = self.logged(seed, index)
        return batch, story_of(battle, self._gangs)

    def _batch(self, seed: int, start: int, stop: int, battles: Any = None) -> Batch:
        # A campaign is played from its beginning.
        index = np.arange(start - start % (self._campaign or 1), stop)
        fixtures = self._fixtures(seed, index, np.arange(2))
        fixtures["rehearsal"] = index < start
        columns, totals = self._resolve(fixtures, self._packed, battles)
        tallies = (
            tallies_of(totals[side], len(self._gangs[side].lines), list(self._counted[side]))
            for side in range(2)
        )
        return Batch(columns, tuple(tallies))
