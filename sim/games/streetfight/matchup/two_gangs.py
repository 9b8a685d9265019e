"""One gang against another, with their tallies and their replays."""

from typing import Any

from sim.engine.bitsets import holds
from sim.engine.records import array_of
from sim.games.casts.two_gangs import CastMatchup
from sim.games.protocol import SIDES, Gang
from sim.games.stories import Story
from sim.games.streetfight import sheets
from sim.games.streetfight.book import title
from sim.games.streetfight.matchup.arena import Arena
from sim.games.streetfight.packing import pack_gang
from sim.games.streetfight.restrictions import forbidden_to, without_skills
from sim.games.streetfight.roster import idle_skills
from sim.games.streetfight.state import Battle
from sim.games.streetfight.terms import AUTOMATICS, GUN, SPECIAL, WEAPON, Rule, Skill, Weapon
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


class StreetFightMatchup(Arena, CastMatchup):
    _battle = Battle

    def __init__(self, a: Gang, b: Gang, settings: Settings, campaign: int = 0) -> None:
        super().__init__(settings, campaign)
        self._gangs, self._packed = (a, b), array_of(sheets.Gang, 2)
        self._counted = []
        for packed, gang, side in zip(self._packed, self._gangs, SIDES, strict=True):
            pack_gang(packed, gang, forbidden_to(settings, side))
            self._counted.append(_counted_for(gang, settings, side, campaign > 0))

    def _story(self, battle: Any) -> Story:
        from sim.games.streetfight.telling import story_of

        return story_of(battle, self._gangs)
