"""The wares as the items of a price study."""

import functools

from sim.engine.bitsets import holds
from sim.games.factions import wares
from sim.games.factions.armory import weapon_rows
from sim.games.factions.costs import all_wares
from sim.games.factions.market.stock import racks
from sim.games.factions.terms import (
    ARMED_SKILLS,
    MOST_DOTS,
    TALENT_OF,
    Kind,
    Sharpness,
    Skill,
    Talent,
)
from sim.games.market import PLACEBO, Item
from sim.settings import Settings

_TYPES = {
    "character": "Character",
    "attributes": "Score",
    "talents": "Score",
    "advantages": "Advantage",
    "ammunition": "Upgrade",
    "upgrades": "Upgrade",
    "armor": "Armor Piece",
    "weapons": "Character",  # the Sidearm and the Spare
}
_WEAPON_TYPES = {Kind.HAND_TO_HAND: "Melee Weapon", Kind.BOW: "Bow", Kind.GRENADE: "Grenade"}
_GUN_TYPES = {
    Skill.HEAVY: "Heavy Gun",
    Skill.PISTOL: "Pistol",
    Skill.RIFLE: "Rifle",
    Skill.SHOTGUN: "Shotgun",
    Skill.SUBMACHINE: "Submachine Gun",
}
FLAWS = frozenset(
    [
        wares.WEAK_HEART,
        *range(wares.LOW_ATTRIBUTE, wares.TALENT),
        *range(wares.LOW_TALENT, wares.DOT),
        *(wares.SHARPNESS + edge for edge in (Sharpness.VERY_DULL, Sharpness.DULL)),
    ]
)


def _type_of(ware: int) -> str:
    if wares.WEAPON <= ware < wares.ARMOR:
        row = weapon_rows()[ware - wares.WEAPON]
        return _WEAPON_TYPES.get(row.kind) or _GUN_TYPES[row.skill]
    if wares.DOT <= ware < wares.ADVANTAGE:
        skill = (ware - wares.DOT) // MOST_DOTS
        if TALENT_OF[skill] == Talent.GUNPLAY or skill == Skill.ARCHERY:
            return "Shooting Dot"
        return "Melee Dot" if holds(ARMED_SKILLS, skill) else "Other Dot"
    return _TYPES[all_wares()[ware].group]


@functools.cache
def ware_types() -> dict[int, str]:
    """In the order of the items. A doubtful cost is drawn towards those of its own type."""
    return {ware: _type_of(ware) for ware in all_wares()} | {wares.PLACEBO: "Character"}


def items_of(settings: Settings) -> list[Item]:
    # He can leave a further weapon alone. A poor first one is below zero for wasting his dots.
    stocked = racks(settings)
    further = {wares.SIDEARM, *(wares.WEAPON + x for x in (*stocked.grenade, *stocked.attachment))}
    return [_item(ware, settings, ware in further) for ware in ware_types()]


def _item(ware: int, settings: Settings, optional: bool) -> Item:
    if ware == wares.PLACEBO:
        return Item(PLACEBO, ware_types()[ware], "placebo", 0, None)
    listed, kind = all_wares()[ware], "base" if ware == wares.BASE else "trait"
    cost = settings[listed.setting]
    return Item(listed.name, ware_types()[ware], kind, cost, listed.setting, optional)
