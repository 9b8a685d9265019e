"""The "Thug Point Costs" behind the Market protocol.

The book prices one Thug and has no budget for a gang. So every gang here is one group with the
same number of members, and an item counts once for all of them.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from sim.errors import InputError
from sim.games.fight.thugs.building import THUG, faults_of, line_of, samples
from sim.games.fight.thugs.building.prices import DEAREST, cost_setting
from sim.games.fight.thugs.building.thug import ATTRIBUTES
from sim.games.fight.thugs.building.traits import entries
from sim.games.fight.thugs.market.recruiter import VILLAIN, Recruiter
from sim.games.fight.thugs.matchup import luck
from sim.games.market import PLACEBO, POINT, Currency, Hosting, Item, Tariff, Trials
from sim.games.protocol import Gang, Line
from sim.settings import Settings

RANDOM = "Random Thug"


class ThugMarket:
    conditions: Mapping[str, Sequence[object]] = {
        "power_level": (3, 5),
        "thugs.hit_and_run": (True,),
    }

    def __init__(self, game: str, settings: Settings) -> None:
        self._game, self._settings, self._recruiter = game, settings, Recruiter(settings)
        recruiter = self._recruiter
        listed = (_item(name, settings) for name in recruiter.names)
        self.items = [*listed, Item(PLACEBO, THUG, "placebo", 0, None)]
        unpriced = [(x.name, x.refused) for x in entries().values() if x.refused]
        if VILLAIN not in recruiter.traits:
            unpriced.append((VILLAIN, "it is meant for a group of one or two: see thugs.members"))
        self.tariff = Tariff([Currency(POINT, dearest=recruiter.points)], unpriced=unpriced)

    def gangs(self, seed: int, start: int, stop: int) -> list[Gang]:
        recruiter, index = self._recruiter, np.arange(start, stop)
        numbers = luck.luck(seed, index, luck.MARKET, recruiter.luck)
        recipes = recruiter.draw(numbers, np.full(len(index), recruiter.points))
        thugs = (recruiter.thug_of(recipe, RANDOM) for recipe in recipes)
        lines = (line_of(thug, recruiter.members, self._settings) for thug in thugs)
        return [Gang(self._game, f"{RANDOM}s {at}", (x,)) for at, x in enumerate(lines, start)]

    def trials(self) -> Trials:
        from sim.games.fight.thugs.market.drawn import ThugTrials  # the rules are slow to load

        return ThugTrials(self._game, self._settings, self._recruiter)

    def profiles(self) -> list[Line]:
        return [line_of(x, self._recruiter.members, self._settings) for x in samples().values()]

    def hosting(self, line: Line) -> Hosting:
        from sim.games.fight.thugs.market.drawn import ThugHosting

        if line.type != THUG:
            raise InputError(f"it is of the type {line.type}, and this list is of Thugs")
        for fault in faults_of(line, self._settings):
            if fault.unplayable or not self._settings["allow_illegal"]:
                raise InputError(fault.why)
        self._recruiter.check_budget(line.points, self._recruiter.plainest)
        return ThugHosting(self._game, self._settings, self._recruiter, line)

    def price_list(self, costs: Mapping[Item, float]) -> dict[str, float]:
        """An attribute cannot cost less than nothing."""
        return {
            item.setting: round(min(max(cost, 0 if item.kind == "stat" else -DEAREST), DEAREST))
            for item, cost in costs.items()
            if item.setting
        }


def _item(name: str, settings: Settings) -> Item:
    title, kind = (ATTRIBUTES[name][0], "stat") if name in ATTRIBUTES else (name, "trait")
    return Item(title, THUG, kind, settings[cost_setting(name)], cost_setting(name))
