"""What `require`, `ban` and `theme` may name."""

import functools
from collections.abc import Mapping
from typing import Any

from sim.documents import read_toml
from sim.errors import InputError
from sim.games.protocol import Line
from sim.games.streetfight import roster
from sim.games.streetfight.book import Profile, stock_gangs, title
from sim.games.streetfight.roster import spelling
from sim.games.streetfight.terms import Weapon
from sim.games.workshop import Limits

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


def understood(asked: Limits) -> Limits:
    """With the usual names. Raises InputError for any that is unknown."""
    found, problems = dict[str, tuple[str, ...]](), list[str]()
    for place, valid, what in (
        ("theme", {name: name for name in stock_gangs()}, "stock gang"),
        ("require", _USUAL_NAMES, "skill, weapon or class"),
        ("ban", _USUAL_NAMES, "skill, weapon or class"),
    ):
        try:
            spelled = getattr(asked, place)
            found[place] = tuple(sorted({spelling.find(name, valid, what) for name in spelled}))
        except InputError as error:
            problems += error.at(place).problems
    both = [part for part in found.get("require", ()) if part in found.get("ban", ())]
    if problems := problems + [f"{part} is both required and banned" for part in both]:
        raise InputError(*problems)
    return Limits(found["theme"], found["require"], found["ban"], asked.owned)
