"""A Time to Kill's price list behind the Market protocol."""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from typing import Any

from sim.errors import InputError
from sim.games.factions.armory import weapon_names
from sim.games.factions.book import table
from sim.games.factions.market.items import items_of, ware_types
from sim.games.factions.market.price_list import STEP, price_list
from sim.games.factions.market.shop import draw, lines_of, open_shop
from sim.games.factions.market.stock import too_near
from sim.games.factions.market.trials import FactionsHosting, FactionsTrials
from sim.games.factions.roster import faults, line_of, sample_profile
from sim.games.market import POINT, Currency, Item, Tariff
from sim.games.protocol import Gang, Line
from sim.settings import Settings

_FINE_STEP = 0.01  # costs are fitted finely, and rounded once they are on the yardstick's scale
_HOSTED_SHARE = 0.4  # of the points, which cheap characters are repeated to fill
_MOST_HOSTED = 3


class FactionsMarket:
    conditions: Mapping[str, Sequence[object]] = {
        "range": (5, 100),
        "terrain": ("sparse", "dense"),
        "policy": ("aggressive", "cautious"),
    }

    def __init__(self, game: str, settings: Settings) -> None:
        self._game, self._settings = game, settings
        self.items = items_of(settings)

    @property
    def tariff(self) -> Tariff:
        metres = self._settings["range"]
        idle = {weapon_names()[row]: least for row, least in too_near(self._settings).items()}
        notes = [f"These costs hold for a fight that starts at {metres:g} metres, and no other."]
        notes += [
            f"The {name} cannot be fired within {least:g} metres, so it is not drawn, and is "
            f"listed at a token {STEP}."
            for name, least in idle.items()
        ]
        unpriced = [("Creativity", "No Skill of a fight rests on it.")]
        return Tariff([Currency(POINT, _FINE_STEP)], unpriced=unpriced, notes=notes)

    @functools.cached_property
    def _shops(self) -> Any:
        return open_shop(self._settings)

    def gangs(self, seed: int, start: int, stop: int) -> list[Gang]:
        drawn = draw(self._shops, seed, start, stop, gangs=True).gangs
        return [
            Gang(self._game, f"Random squad {index}", lines_of(packed, self._settings))
            for index, packed in enumerate(drawn, start)
        ]

    def trials(self) -> FactionsTrials:
        return FactionsTrials(self._game, self._settings)

    def profiles(self) -> list[Line]:
        return [line_of(x, 1, sample_profile(x), self._settings) for x in table("profiles")]

    def hosting(self, line: Line) -> FactionsHosting:
        points = self._settings["points"]
        if line.points > points:
            raise InputError(f"it costs {line.points}, and a squad has {points} points")
        for fault in faults(line.profile, self._settings):
            raise InputError(fault.removesuffix("."))
        count = max(1, min(int(_HOSTED_SHARE * points // line.points), _MOST_HOSTED))
        return FactionsHosting(self._game, self._settings, dataclasses.replace(line, count=count))

    def price_list(self, costs: Mapping[Item, float]) -> dict[str, float]:
        fitted = {item.setting: cost for item, cost in costs.items()}
        listed = zip(ware_types(), self.items, strict=True)
        return price_list({at: fitted[x.setting] for at, x in listed if x.setting}, self._settings)
