"""One squad against another, with their tallies and their replays."""

from typing import Any

from sim.engine.records import array_of
from sim.games.casts.two_gangs import CastMatchup
from sim.games.factions import sheets
from sim.games.factions.armory import armor_names, weapon_names
from sim.games.factions.book import title
from sim.games.factions.matchup.arena import Arena
from sim.games.factions.packing import pack_gang
from sim.games.factions.restrictions import CHOICES
from sim.games.factions.state import Battle
from sim.games.factions.terms import ARMOR, RULE, SKILL, WEAPON, Rule, Skill
from sim.games.protocol import Gang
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


class FactionsMatchup(Arena, CastMatchup):
    _battle = Battle

    def __init__(self, a: Gang, b: Gang, settings: Settings) -> None:
        super().__init__(settings)
        self._gangs, self._packed = (a, b), array_of(sheets.Gang, 2)
        self._counted = [_counted_for(gang) for gang in self._gangs]
        for packed, gang in zip(self._packed, self._gangs, strict=True):
            pack_gang(packed, gang)

    def _story(self, battle: Any) -> Story:
        from sim.games.factions.telling import story_of

        return story_of(battle, self._gangs)
