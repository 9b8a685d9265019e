"""The price list. The book has none, so `data/prices.toml` is what `sim price` proposed."""

import functools
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from types import SimpleNamespace
from typing import Any, NamedTuple

from sim import names
from sim.engine.bitsets import bits
from sim.engine.codes import Codes
from sim.engine.records import new
from sim.games.factions import wares
from sim.games.factions.armory import armor_names, weapon_names, weapon_rows
from sim.games.factions.book import table, title
from sim.games.factions.characters import LASER_SIGHT, Profile
from sim.games.factions.terms import (
    MOST_DOTS,
    Ammunition,
    Attribute,
    Scope,
    Sharpness,
    Skill,
    Talent,
)
from sim.settings import Setting, Settings, flatten

COST_LIMITS = (-500, 500)
YARDSTICK, YARDSTICK_POINTS = "Average Person", 10  # the profile that sets the scale


class Ware(NamedTuple):
    group: str
    name: str
    about: str

    @property
    def setting(self) -> str:
        return f"costs.{self.group}.{names.slug(self.name)}"


_SINGLE_WARES = {
    wares.BASE: Ware("character", "Base", "Unarmed, with the usual scores and no dots"),
    wares.MEDICAL_CACHE: Ware("character", "Medical Cache", "Each level"),
    wares.WEAK_HEART: Ware("character", "Weak Heart", "A flaw"),
    wares.DAMP_CLOTH: Ware("character", "Damp Cloth", "Against gas"),
    wares.SIDEARM: Ware("weapons", "Sidearm", "Any Pistol beside a Rifle, Shotgun or Submachine"),
    wares.SPARE: Ware("weapons", "Spare", "Each further one of a weapon that he may throw"),
    wares.LASER_SIGHT: Ware("upgrades", LASER_SIGHT, "On one gun"),
    wares.BALANCE: Ware("upgrades", "Balance", "Each +1 To Hit"),
    wares.BOW_STRENGTH: Ware("upgrades", "Bow Strength", "Each +1 Req PSF"),
    wares.SPECIALIZATION: Ware("advantages", "Specialization", "Each +1, but for a gun or a bow"),
    wares.INITIATIVE: Ware("advantages", "Initiative", "Each +1"),
}


def _series() -> Iterator[tuple[int, str, Iterable[Codes], str, str]]:
    attributes = [each for each in Attribute if each != Attribute.CREATIVITY]
    for group, codes, above, below, usual in (
        ("attributes", attributes, wares.ATTRIBUTE, wares.LOW_ATTRIBUTE, wares.USUAL_ATTRIBUTE),
        ("talents", list(Talent), wares.TALENT, wares.LOW_TALENT, wares.USUAL_TALENT),
    ):
        yield above, group, codes, "{}", f"Each point above {usual}"
        yield below, group, codes, "Low {}", f"Each point below {usual}"
    yield wares.ADVANTAGE, "advantages", Skill, "{} Bonus", "Each +1"
    yield wares.AMMUNITION, "ammunition", list(Ammunition)[1:], "{}", "For one weapon"
    yield wares.SHARPNESS, "upgrades", list(Sharpness)[1:], "{}", "For one weapon"
    yield wares.SCOPE, "upgrades", list(Scope)[1:], "{}", "On one gun"


@functools.cache
def all_wares() -> dict[int, Ware]:
    """All that has a price, by its number in `wares`. No two have one name."""
    found = dict(_SINGLE_WARES)
    for first, group, codes, form, about in _series():
        found |= {first + code: Ware(group, form.format(title(code)), about) for code in codes}
    for skill in Skill:
        for dot in range(MOST_DOTS):
            ware = Ware("skills", f"{title(skill)} {dot + 1}", "This dot, beyond those before it")
            found[wares.DOT + skill * MOST_DOTS + dot] = ware
    for first, group, rows in (
        (wares.WEAPON, "weapons", weapon_names()),
        (wares.ARMOR, "armor", armor_names()),
    ):
        found |= {first + row: Ware(group, name, "One") for row, name in enumerate(rows)}
    return dict(sorted(found.items()))


@functools.cache
def cost_setting(ware: int) -> str:
    return all_wares()[ware].setting


def cost_settings() -> dict[str, Setting]:
    ours: dict[str, Any] = dict(flatten(table("prices")))
    return {
        ware.setting: Setting(
            float(ours.get(ware.setting, 0)),
            f"{ware.about}: our cost.",
            COST_LIMITS,
            listed=number == wares.BASE,
        )
        for number, ware in all_wares().items()
    }


def cents_of(ware: int, settings: Settings) -> int:
    points: float = settings[cost_setting(ware)]
    return round(points * wares.CENTS)


@functools.cache
def _shelves() -> Any:
    """Prices without their cents."""
    rows = weapon_rows()
    return SimpleNamespace(kinds=[row.kind for row in rows], skills=[row.skill for row in rows])


def pack_prices(settings: Settings) -> Any:
    prices: Any = new(wares.Prices)
    for field, column in vars(_shelves()).items():
        getattr(prices, field)[: len(column)] = column
    prices.cents[list(all_wares())] = [cents_of(ware, settings) for ware in all_wares()]
    return prices


def _as_a_sheet(profile: Profile) -> Any:
    """Python reads a record ten times more slowly, and a search prices many characters."""
    packed = {"kit": profile.weapons, "kit_length": len(profile.weapons)}
    return SimpleNamespace(**vars(profile) | packed | {"armor": bits(*profile.armor)})


def usable_skills_of(profile: Profile) -> int:
    return wares.usable_skills(_shelves(), _as_a_sheet(profile))


@functools.lru_cache(maxsize=1 << 16)
def wares_of(profile: Profile) -> tuple[tuple[int, int], ...]:
    """Each that he pays for, and how many of it."""
    basket: Any = SimpleNamespace(wares={}, numbers={})
    wares.fill(_shelves(), basket, _as_a_sheet(profile))
    bought = Counter[int]()
    for number in range(basket.length):
        bought[int(basket.wares[number])] += basket.numbers[number]
    return tuple(sorted(bought.items()))


def parts_and_costs(profile: Profile, settings: Settings) -> list[tuple[str, float]]:
    """Before it is rounded."""
    basket = _dearest(profile, settings)[1]
    return [
        (f"{n}x " * (n > 1) + all_wares()[ware].name, cents_of(ware, settings) * n / wares.CENTS)
        for ware, n in basket
    ]


def cost_of(profile: Profile, settings: Settings) -> int:
    """As `wares.cost_of`, which compiled code uses."""
    return wares.points_of(_dearest(profile, settings)[0])


def _dearest(profile: Profile, settings: Settings) -> tuple[int, tuple[tuple[int, int], ...]]:
    """Of every choice among his weapons: its cents and its wares."""
    sizes = range(len(profile.weapons), -1, -1)
    kits = (kit for size in sizes for kit in itertools.combinations(profile.weapons, size))
    baskets = (wares_of(replace(profile, weapons=kit)) for kit in kits)
    priced = ((sum(cents_of(ware, settings) * n for ware, n in x), x) for x in baskets)
    return max(priced, key=lambda each: each[0])
