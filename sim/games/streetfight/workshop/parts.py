"""What `require`, `ban` and `theme` may name."""

import functools
from collections.abc import Mapping
from typing import Any

from sim.documents import read_toml
from sim.games.protocol import Line
from sim.games.streetfight import roster
from sim.games.streetfight.book import stock_gangs, title
from sim.games.streetfight.characters import Profile
from sim.games.streetfight.roster import spelling
from sim.games.streetfight.terms import Weapon

# Every class, gun, special effect, fighting weapon and skill, by each of its names.
PARTS: Mapping[str, Any] = {
    **spelling.RANKS,
    **spelling.GUNS,
    **spelling.SPECIALS,
    **spelling.WEAPONS,
    **spelling.SKILLS,
}
_USUAL_NAMES = {name: title(code) for name, code in PARTS.items()} | {
    spelling.SHIELD: spelling.SHIELD
}


@functools.lru_cache(maxsize=1 << 14)
def parts_of(profile: Profile) -> frozenset[str]:
    codes = [
        profile.rank,
        *(firearm.gun for firearm in profile.guns),
        *(firearm.special for firearm in profile.guns if firearm.special),
        *[profile.weapon] * (profile.weapon != Weapon.FIST),
        *(skill for skill, _ in profile.skills),
    ]
    return frozenset([*map(title, codes), *[spelling.SHIELD] * profile.shield])


def lines_of_stock_gang(name: str) -> list[Line]:
    return [roster.read_line(entry) for entry in read_toml(stock_gangs()[name])["models"]]


def usual_theme(spelled: str) -> str:
    return spelling.find(spelled, {name: name for name in stock_gangs()}, "stock gang")


def usual_part(spelled: str) -> str:
    return spelling.find(spelled, _USUAL_NAMES, "skill, weapon or class")
