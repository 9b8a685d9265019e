"""Street Fight's price list behind the Market protocol."""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from typing import Any

from sim.errors import InputError
from sim.games.market import PLACEBO, POINT, Currency, Item, Tariff
from sim.games.protocol import Gang, Line
from sim.games.streetfight import sheets
from sim.games.streetfight.book import about, table, title
from sim.games.streetfight.costs import COST_LIMITS, GANGER, cost_setting, ware_names
from sim.games.streetfight.market.shop import draw, gang_of, stock
from sim.games.streetfight.market.trials import StreetFightHosting, StreetFightTrials
from sim.games.streetfight.roster import line_of, sample_profile
from sim.games.streetfight.terms import SKILLS, Gun, Rank, Skill
from sim.settings import Settings

# Costs are fitted finely, and rounded to whole points once they are on the Ganger's scale.
_STEP = 0.05
_FREE = 0.25  # a gift that is worth less costs nothing, and any other at least 1
_HOSTED_SHARE = 0.25  # of the points, which cheap characters are repeated to fill
_MOST_HOSTED = 3
_CHOSEN_SKILLS = (Skill.CHARMED, Skill.EVIL, Skill.LUCKY, Skill.MARKSMAN, Skill.SIDEWALK_DEMON)


def _is_a_gift(ware: int) -> bool:
    """Whether the rules give it no drawback."""
    if ware >= sheets.SKILL:
        return not about(Skill((ware - sheets.SKILL) % SKILLS)).get("flaw")
    swapped = sheets.FIRST_GUN + Gun.RIFLE <= ware < sheets.SECOND_GUN
    return not swapped and ware != sheets.NO_GUN


def _item(rank: Rank, ware: int, settings: Settings) -> Item:
    if ware == sheets.PLACEBO:
        return Item(PLACEBO, title(rank), "placebo", 0, None)
    kind = "base" if ware == sheets.BASE else "trait" if ware >= sheets.SKILL else "stat"
    chosen = ware - sheets.SKILL in _CHOSEN_SKILLS or (kind == "stat" and _is_a_gift(ware))
    setting = cost_setting(rank, ware)
    return Item(ware_names()[ware], title(rank), kind, settings[setting], setting, chosen)


class StreetFightMarket:
    conditions: Mapping[str, Sequence[object]] = {
        "nerve": (True,),
        "setup": ("random",),
        "terrain": ("sparse", "dense"),
        "rulings.rapid_fire_deck": ("mild", "fierce"),
        "policy": ("aggressive", "cautious"),
    }
    tariff = Tariff([Currency(POINT, _STEP)])

    def __init__(self, game: str, settings: Settings) -> None:
        self._game, self._settings = game, settings
        self._shelves = [(rank, x) for rank in Rank for x in (*ware_names(), sheets.PLACEBO)]
        self.items = [_item(rank, ware, settings) for rank, ware in self._shelves]

    @functools.cached_property
    def _shops(self) -> Any:
        return stock(self._settings)

    def gangs(self, seed: int, start: int, stop: int) -> list[Gang]:
        return [
            gang_of(self._game, f"Random gang {index}", packed, self._settings)
            for index, packed in enumerate(
                draw(self._shops, seed, start, stop, gangs=True).gangs, start
            )
        ]

    def trials(self) -> StreetFightTrials:
        places = [rank * sheets.WARES + ware for rank, ware in self._shelves]
        return StreetFightTrials(self._game, self._settings, places)

    def profiles(self) -> list[Line]:
        return [line_of(x, 1, sample_profile(x), self._settings) for x in table("profiles")]

    def hosting(self, line: Line) -> StreetFightHosting:
        points = self._settings["points"]
        if line.points >= points:
            raise InputError(f"it costs {line.points} of the {points} points")
        count = max(1, min(int(_HOSTED_SHARE * points // line.points), _MOST_HOSTED))
        return StreetFightHosting(
            self._game, self._settings, dataclasses.replace(line, count=count)
        )

    def price_list(self, costs: Mapping[Item, float]) -> dict[str, int]:
        """In whole points, with a Ganger and his pistol at 10."""
        fitted = {item.setting: cost for item, cost in costs.items()}
        ganger = fitted[cost_setting(Rank.GANGER, sheets.BASE)]
        if ganger < 1:
            raise InputError("a Ganger, who sets the scale, is not shown to be worth a point")
        prices = {}
        for (rank, ware), item in zip(self._shelves, self.items, strict=True):
            if item.setting:
                cost = fitted[item.setting] * GANGER / ganger
                least = 1 if cost >= _FREE or ware == sheets.BASE else 0
                least = least if _is_a_gift(ware) else COST_LIMITS[0]
                prices[cost_setting(rank, ware)] = max(least, min(round(cost), COST_LIMITS[1]))
        return prices
