"""Kung Fu's price list behind the Market protocol."""

import dataclasses
import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.errors import InputError
from sim.games.kungfu import limits
from sim.games.kungfu.book import EXTRA, RARE, OwnTrait, sample_profile, table
from sim.games.kungfu.building.drafts import TYPES, Draft
from sim.games.kungfu.building.recruiter import recruit, try_out
from sim.games.kungfu.building.shop import Shelves
from sim.games.kungfu.building.trials import KungFuHosting, KungFuTrials
from sim.games.kungfu.costs import cost_band, cost_of
from sim.games.kungfu.settings import known_settings, limit_setting
from sim.games.market import POINT, Currency, Item, Tariff
from sim.games.protocol import Gang, Line
from sim.settings import Settings

_DEAREST = 0.6  # of the points, so that whatever is on the list leaves room for a gang
_HOSTED_EXTRAS = 4  # enough to show, and few enough to leave the host its own character


class KungFuMarket:
    conditions: Mapping[str, Sequence[object]] = {
        "plot": ("random",),
        "terrain": ("sparse", "dense"),
        "policy": ("aggressive", "cautious"),
    }

    def __init__(self, game: str, settings: Settings, own: Iterable[OwnTrait]) -> None:
        self._settings, self._shelves = settings, Shelves(game, settings, own)
        self.items = self._shelves.items
        self.tariff = Tariff([Currency(POINT, dearest=_DEAREST * settings["points"])])

    @functools.cached_property
    def _shop(self) -> Any:
        return self._shelves.shop(self._settings, for_trials=False)

    def gangs(self, seed: int, start: int, stop: int) -> list[Gang]:
        drafts, starts = array_of(Draft, stop - start), self._shelves.starts()
        try_out(self._shop, starts)
        recruit(self._shop, starts, seed, start, stop, drafts=drafts)
        return [
            limits.check(self._shelves.gang_of(draft, f"Random gang {index}"), self._settings)
            for index, draft in enumerate(drafts, start)
        ]

    def trials(self) -> KungFuTrials:
        return KungFuTrials(self._settings, self._shelves)

    def profiles(self) -> list[Line]:
        samples = {name: sample_profile(name) for name in table("profiles")}
        return [
            Line(name, 1, cost_of(x, self._settings), x.type, str(x), x)
            for name, x in samples.items()
        ]

    def hosting(self, line: Line) -> KungFuHosting:
        count = min(_HOSTED_EXTRAS, line.profile.rating(RARE) or _HOSTED_EXTRAS)
        if line.points < 1:
            raise InputError(f"it costs {line.points} points")
        line = dataclasses.replace(line, count=count if line.type == EXTRA else 1)
        return KungFuHosting(self._settings, self._shelves, self._shop, line)

    def price_list(self, costs: Mapping[Item, float]) -> dict[str, int]:
        settings = {
            str(item.setting): int(np.clip(cost, *known_settings()[str(item.setting)].limits or ()))
            for item, cost in costs.items()
        }
        for kind in TYPES:
            settings |= self._band(
                kind, {x: settings[str(x.setting)] for x in costs if x.type == kind}
            )
        return settings

    def _band(self, kind: str, costs: Mapping[Item, int]) -> dict[str, int]:
        """It moves with the base, and leaves room for as many traits of average cost as before."""
        (base, new_base), *others = costs.items()
        least, most = (end - (base.cost or 0) for end in cost_band(kind, self._settings))
        before, after = np.maximum([(item.cost or 0, cost) for item, cost in others], 0).T
        room = max(round(most * after.sum() / max(before.sum(), 1)), int(after.max()), least)
        return {
            limit_setting(kind, "least"): max(1, new_base + least),
            limit_setting(kind, "most"): min(new_base + room, self._settings["points"]),
        }
