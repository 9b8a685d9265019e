"""Kung Fu's price list behind the Market protocol."""

import dataclasses
from collections.abc import Iterable
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.games.kungfu import limits
from sim.games.kungfu.book import EXTRA, RARE, OwnTrait, sample_profile, table
from sim.games.kungfu.building.drafts import TYPES, Draft
from sim.games.kungfu.building.recruiter import recruit
from sim.games.kungfu.building.shop import Shelves
from sim.games.kungfu.building.trials import KungFuHosting, KungFuTrials
from sim.games.kungfu.costs import cost_of
from sim.games.protocol import Gang, Line
from sim.settings import Settings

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
        return {}
