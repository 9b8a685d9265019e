"""Kung Fu's price list behind the Market protocol."""

import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.games.kungfu import limits
from sim.games.kungfu.book import EXTRA, RARE, OwnTrait, sample_profile, table
from sim.games.kungfu.building.drafts import TYPES, Draft
from sim.games.kungfu.building.recruiter import recruit
from sim.games.kungfu.building.shop import Shelves
from sim.games.kungfu.building.trials import KungFuHosting, KungFuTrials
from sim.games.kungfu.costs import cost_band, cost_of
from sim.games.kungfu.settings import COST_LIMITS, known_settings, limit_setting
from sim.games.market import Item
from sim.games.protocol import Gang, Line
from sim.settings import Settings

_DEAREST = 0.6  # of the points, so that whatever is on the list leaves room for a gang
_HOSTED_EXTRAS = 4  # enough to show, and few enough to leave the host its own character


class KungFuMarket:
    def __init__(self, game: str, settings: Settings, own: Iterable[OwnTrait]) -> None:
        self._game, self._settings, self._shelves = game, settings, Shelves(settings, own)
        self.items = self._shelves.items

    def gangs(self, seed: int, start: int, stop: int) -> list[Gang]:
        drafts, shelves = array_of(Draft, stop - start), self._shelves
        recruit(shelves.shop(for_trials=False), shelves.starts(), seed, start, stop, drafts=drafts)
        return [
            limits.check(self.gang_of(draft, f"Random gang {index}"), self._settings)
            for index, draft in enumerate(drafts, start)
        ]

    def gang_of(self, draft: Any, name: str) -> Gang:
        lines = []
        for line in draft.lines[: draft.length]:
            kind, picks = TYPES[line.shelf], [self.items[at] for at in line.picks[: line.length]]
            profile = self._shelves.profile(
                kind, picks[: line.first_form], picks[line.first_form :]
            )
            lines.append(Line(kind, int(line.count), int(line.points), kind, str(profile), profile))
        return Gang(self._game, name, tuple(lines))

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
        line = dataclasses.replace(line, count=count if line.type == EXTRA else 1)
        return KungFuHosting(self._settings, self._shelves, line)

    def price_list(self, fair: np.ndarray) -> dict[str, int]:
        listed = [(item, cost) for item, cost in zip(self.items, fair, strict=True) if item.setting]
        dearest = max((cost for _, cost in listed if not np.isnan(cost)), default=0.0)
        scale = min(1.0, _DEAREST * self._settings["points"] / max(dearest, 1.0))
        costs = {item: _whole(item, cost * scale) for item, cost in listed}
        settings = {str(item.setting): cost for item, cost in costs.items()}
        for kind in TYPES:
            settings |= self._band(kind, {x: cost for x, cost in costs.items() if x.type == kind})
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


def _whole(item: Item, cost: float) -> int:
    """What the book charges for stays at 1 or more, or it would be taken only for its refund."""
    if np.isnan(cost):
        return item.cost or 0
    printed = known_settings()[str(item.setting)].default
    return int(np.clip(round(cost), 1 if printed > 0 else COST_LIMITS[0], COST_LIMITS[1]))
