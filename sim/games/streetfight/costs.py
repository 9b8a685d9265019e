"""The price list. The book has none, so `data/prices.toml` is what `sim price` proposed."""

import functools
from typing import Any

from sim import names
from sim.engine.bitsets import holds
from sim.engine.records import new
from sim.games.streetfight import sheets
from sim.games.streetfight.book import about, doubled, table, title
from sim.games.streetfight.characters import Profile
from sim.games.streetfight.terms import LONG_GUNS, Gun, Rank, Skill, Special, Weapon
from sim.settings import Setting, Settings, flatten

COST_LIMITS = (-500, 500)
GANGER = 10  # what one with a pistol costs, which sets the scale


@functools.cache
def ware_names() -> dict[int, str]:
    """Of all that has a price. A gun's is what it costs beyond the pistol that it replaces."""
    pistols = [gun for gun in Gun if not holds(LONG_GUNS, gun)]
    doubles = [skill for skill in Skill if not about(skill).get("single")]
    return {
        sheets.BASE: "Base",
        sheets.NO_GUN: "No Gun",
        **{sheets.FIRST_GUN + gun: title(gun) for gun in Gun if gun != Gun.PISTOL},
        **{sheets.SECOND_GUN + gun: f"Second {title(gun)}" for gun in pistols},
        sheets.SIDEARM: "Sidearm",
        **{sheets.SPECIAL_GUN + special: title(special) for special in Special if special},
        **{sheets.HAND_WEAPON + row: title(row) for row in Weapon if 0 < row < Weapon.PISTOL},
        sheets.SHIELD: "Shield",
        **{sheets.SKILL + skill: title(skill) for skill in Skill},
        **{sheets.DOUBLED + skill: doubled(skill, 2) for skill in doubles},
    }


@functools.cache
def cost_setting(rank: Rank, ware: int) -> str:
    return f"costs.{rank.name.lower()}.{names.slug(ware_names()[ware])}"


def cost_settings() -> dict[str, Setting]:
    ours, known = dict(flatten(table("prices"))), {}
    for rank in Rank:
        for ware, name in ware_names().items():
            told = f"A {title(rank)} with a pistol" if ware == sheets.BASE else name
            more = ", beyond the skill's first cost" if ware >= sheets.DOUBLED else ""
            cost, limits = ours.get(cost_setting(rank, ware), 0), COST_LIMITS
            assert isinstance(cost, int)
            limits = (1, limits[1]) if ware == sheets.BASE else limits
            known[cost_setting(rank, ware)] = Setting(cost, f"{told}{more}: our cost.", limits)
    return known


def pack_prices(settings: Settings) -> Any:
    prices = new(sheets.Prices)
    costs = prices.costs
    for rank in Rank:
        for ware in ware_names():
            costs[rank * sheets.WARES + ware] = settings[cost_setting(rank, ware)]
    return prices


def pack_sheet(sheet: Any, profile: Profile, line: int) -> None:
    sheet.line, sheet.rank, sheet.woman = line, profile.rank, profile.woman
    sheet.weapon, sheet.shield, sheet.gun_count = profile.weapon, profile.shield, len(profile.guns)
    sheet.skills = sum(rating << 2 * skill for skill, rating in profile.skills)
    for number, firearm in enumerate(profile.guns):
        sheet.guns[number].gun, sheet.guns[number].special = firearm


@functools.lru_cache(maxsize=1 << 16)
def wares_of(profile: Profile) -> tuple[int, ...]:
    sheet, basket = new(sheets.Sheet), new(sheets.Basket)
    pack_sheet(sheet, profile, 0)
    sheets.fill(basket, sheet)
    return tuple(int(basket.wares[number]) for number in range(basket.length))


def cost_of(profile: Profile, settings: Settings) -> int:
    """Flaws cannot take it below 1."""
    return max(1, sum(settings[cost_setting(profile.rank, ware)] for ware in wares_of(profile)))
