"""The shop as compiled code reads it, and squads that are drawn from it."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np

from sim.engine.bitsets import bits, members
from sim.engine.records import array_of
from sim.games.casts.drawing import Recruiter
from sim.games.factions import sheets
from sim.games.factions.armory import weapon_rows
from sim.games.factions.armory.settings import weapon_setting
from sim.games.factions.book import table
from sim.games.factions.characters import Carried, Profile
from sim.games.factions.costs import pack_prices, wares_of
from sim.games.factions.market import stock
from sim.games.factions.market.items import ware_types
from sim.games.factions.market.recruiter import RECRUITER, Office
from sim.games.factions.market.shelves import NO_WEAPON, Shop
from sim.games.factions.packing import pack_sheet
from sim.games.factions.roster import line_of
from sim.games.factions.terms import Ammunition, Kind, Scope, Sharpness
from sim.games.factions.wares import SIDEARM, WARES
from sim.games.protocol import Line
from sim.settings import Settings

_BUDGETS = (0.7, 1.3)  # of the points, in trials. With one budget, no scale could be found.
_TRIED_OUT = 20


draw = Recruiter(RECRUITER, Office, sheets.Gang, WARES, "squad")


def open_shop(settings: Settings, for_trials: bool = False, hosted: Line | None = None) -> Any:
    """A Shop, as an array of one."""
    shops, data = array_of(Shop, 1), table("market")
    shop, budgets = shops[0], _BUDGETS if for_trials else (1, 1)
    shop.prices = pack_prices(settings)
    shop.least_budget, shop.most_budget = (round(x * settings["points"]) for x in budgets)
    for name, weights in data["weights"].items():
        _pack_odds(shop.weights[name], weights)
    for name, chance in data["chances"].items():
        shop.chances[name] = chance if for_trials or name != "placebo" else 0
    _pack_weapons(shop, settings)
    for name, rows in stock.hangers()._asdict().items():
        shop.wardrobe[name] = bits(*rows)
    shop.types[list(ware_types())] = np.unique(list(ware_types().values()), return_inverse=True)[1]
    pack_sheet(shop.ordinary, Profile(), 0)
    if hosted:
        shop.hosted.length = hosted.count
        for row in range(hosted.count):
            pack_sheet(shop.hosted.sheets[row], hosted.profile, 0)
    draw(shops, 0, 0, _TRIED_OUT)  # to fail now, and not in mid-study
    return shops


def _pack_odds(odds: Any, weights: Sequence[int]) -> None:
    odds.length = len(weights)
    odds.totals[: len(weights)] = np.cumsum(weights)


def _pack_weapons(shop: Any, settings: Settings) -> None:
    racks, shares = stock.racks(settings), table("market")["first_weapon"]
    shop.sidearm = pistol = stock.yardstick_pistol()
    for name in ("grenade", "attachment", "shield"):
        _pack_odds(shop.weights[name], np.bincount(getattr(racks, name)).tolist())
    weights = [0] * NO_WEAPON + [shares["none"]]
    for row in racks.first:
        weapon, offer = weapon_rows()[row], shop.offers[row]
        weights[row] = shares["yardstick" if row == pistol else weapon.kind.name.lower()]
        for field, values in stock.upgrades(row).items():
            offer[field] = bits(*values)
        offer.spares = "thrown_level" in weapon.printed
        offer.sidearm = SIDEARM in dict(wares_of(Profile(weapons=(Carried(row), Carried(pistol)))))
        offer.attachment = stock.go_together(row, racks.attachment[0])
        offer.shield = stock.go_together(row, racks.shield[0])
        if weapon.kind == Kind.BOW:
            offer.least_psf = settings[weapon_setting(row, "least_psf")]
    _pack_odds(shop.weights.first_weapon, weights)


def lines_of(packed: Any, settings: Settings) -> tuple[Line, ...]:
    alike = itertools.groupby(packed.sheets[: packed.length], lambda sheet: int(sheet.line))
    lines = ((number, list(group)) for number, group in alike)
    return tuple(
        line_of(f"Character {number + 1}", len(group), _profile_of(group[0]), settings)
        for number, group in lines
    )


def _profile_of(sheet: Any) -> Profile:
    return Profile(
        attributes=tuple(sheet.attributes.tolist()),
        talents=tuple(sheet.talents.tolist()),
        dots=tuple(sheet.dots.tolist()),
        bonuses=tuple(sheet.bonuses.tolist()),
        initiative=int(sheet.initiative),
        weapons=tuple(map(_carried, sheet.kit[: sheet.kit_length])),
        armor=tuple(members(int(sheet.armor))),
        medical_cache=int(sheet.medical_cache),
        weak_heart=bool(sheet.weak_heart),
        damp_cloth=bool(sheet.damp_cloth),
    )


def _carried(kit: Any) -> Carried:
    return Carried(*kit.tolist())._replace(
        ammunition=Ammunition(kit.ammunition),
        sharpness=Sharpness(kit.sharpness),
        scope=Scope(kit.scope),
    )
