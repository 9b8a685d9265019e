"""Random legal Thugs, many at a time.

A recipe is a row with a column for each item: the steps of each attribute, and then 1 for each
trait that he has. Its cost is its product with `costs`.
"""

from collections.abc import Collection
from typing import Any

import numpy as np

from sim.errors import InputError
from sim.games.fight.thugs.building import Thug
from sim.games.fight.thugs.building.checking import MOST_VILLAINS
from sim.games.fight.thugs.building.prices import cost_setting
from sim.games.fight.thugs.building.thug import ATTRIBUTES
from sim.games.fight.thugs.building.traits import played
from sim.settings import Settings

VILLAIN = "Competent Villain"
STEPS = len(ATTRIBUTES)  # the columns before the traits'
# The book sets no limit to these. Typical Thugs stop at its samples' highest, or a step beyond.
_TYPICAL = {"damage": 8, "threat_level": 5}
_CHANCE_OF_A_TRAIT = 0.06
_LEAST_LIKING = 0.15  # for an attribute, where the most is 1


class Recruiter:
    def __init__(
        self,
        settings: Settings,
        require: Collection[str] = (),
        ban: Collection[str] = (),
        typical: bool = True,
    ) -> None:
        self.members, self.points = settings["thugs.members"], settings["thugs.points"]
        self.most_points = settings["thugs.most_points"]
        if self.points > self.most_points:
            raise InputError(
                f"thugs.points is {self.points}, and thugs.most_points is {self.most_points}"
            )
        rare = () if self.members <= MOST_VILLAINS or VILLAIN in require else (VILLAIN,)
        self.traits = list(Thug(traits=tuple(played())).without([*ban, *rare]).traits)
        self.names = [*ATTRIBUTES, *self.traits]
        self.costs = np.array([settings[cost_setting(name)] for name in self.names])
        self._unpaid = np.array([getattr(Thug(), x) - Thug().steps(x) for x in ATTRIBUTES])
        highest = (_TYPICAL if typical else {}) | {"defense": settings["thugs.most_defense"]}
        limits = [(low, highest.get(key, high)) for key, (_, low, high) in ATTRIBUTES.items()]
        self.lowest, self.highest = np.array(limits).T - self._unpaid
        self._needs, self._bars = self._pairs("needs"), self._pairs("bars")
        self.plainest = self._plainest(require)
        self.luck = 2 * len(self.names)  # the random numbers that one Thug takes

    def _pairs(self, relation: str) -> list[tuple[int, int]]:
        return [
            (self.names.index(name), self.names.index(other))
            for name in self.traits
            for other in getattr(played()[name], relation)
            if other in self.traits
        ]

    def _plainest(self, require: Collection[str]) -> np.ndarray:
        """The recipe that every other adds to."""
        if missing := [name for name in require if name not in self.traits]:
            raise InputError(f"{missing[0]} is required, yet it or what it needs is banned")
        wanted = {x for name in require for x in (name, *played()[name].needs)}
        recipe = np.array([*self.lowest, *(name in wanted for name in self.traits)])
        for one, other in self._bars:
            if recipe[one] and recipe[other]:
                raise InputError(f"{self.names[one]} cannot be combined with {self.names[other]}")
        self.check_budget(self.points, recipe)
        return recipe

    def check_budget(self, points: int, plainest: np.ndarray) -> None:
        if (least := plainest @ self.costs) > points:
            raise InputError(
                f"no such Thug can be had for {points} Thug Points: the least is {least}"
            )

    def draw(self, luck: np.ndarray, budgets: np.ndarray) -> np.ndarray:
        """A recipe for each row of `luck`."""
        recipes = np.tile(self.plainest, (len(luck), 1))
        recipes[:, STEPS:] |= luck[:, STEPS : len(self.names)] < _CHANCE_OF_A_TRAIT
        return self.complete(recipes, luck, budgets)

    def complete(self, recipes: np.ndarray, luck: np.ndarray, budgets: np.ndarray) -> np.ndarray:
        """Any recipes, made legal, and with what is left of their budgets spent on attributes."""
        recipes = np.maximum(recipes, self.plainest)
        steps = recipes[:, :STEPS]
        np.minimum(steps, self.highest, out=steps)
        self._reconcile(recipes, luck[:, len(self.names) :])
        bare = self.lowest @ self.costs[:STEPS] + recipes[:, STEPS:] @ self.costs[STEPS:]
        recipes[bare > budgets, STEPS:] = self.plainest[STEPS:]
        self._spend(steps, budgets - recipes @ self.costs, luck)
        return np.asarray(recipes)

    def _spend(self, steps: np.ndarray, left: np.ndarray, luck: np.ndarray) -> None:
        """Sell steps while a budget is overdrawn, and then buy them while any can be afforded."""
        # Each attribute's turns come at its own pace, so that some Thugs are lopsided.
        pace = 1 / (_LEAST_LIKING + (1 - _LEAST_LIKING) * luck[:, :STEPS])
        turns, costs = pace * luck[:, len(self.names) :][:, :STEPS], self.costs[:STEPS]

        def change(able: np.ndarray, by: int) -> bool:
            rows = np.flatnonzero(able.any(axis=1))
            chosen = np.where(able, turns, np.inf).argmin(axis=1)[rows]
            steps[rows, chosen] += by
            turns[rows, chosen] += pace[rows, chosen]
            left[rows] -= by * costs[chosen]
            return len(rows) > 0

        while change((left[:, None] < 0) & (steps > self.lowest) & (costs > 0), -1):
            pass
        while change((left[:, None] >= costs) & (steps < self.highest), 1):
            pass

    def _reconcile(self, recipes: np.ndarray, luck: np.ndarray) -> None:
        """Traits bring what they need. Of two that clash, the required or luckier one stays."""
        for trait, needed in self._needs:
            recipes[:, needed] |= recipes[:, trait]
        for one, other in self._bars:
            clash = (recipes[:, one] & recipes[:, other]) == 1
            first = luck[:, one] + self.plainest[one] > luck[:, other] + self.plainest[other]
            recipes[clash & first, other] = recipes[clash & ~first, one] = 0
        for trait, needed in self._needs:
            recipes[:, trait] &= recipes[:, needed]

    def attributes(self, recipes: np.ndarray) -> dict[str, np.ndarray]:
        return dict(zip(ATTRIBUTES, (recipes[..., :STEPS] + self._unpaid).T, strict=True))

    def thug_of(self, recipe: np.ndarray, name: str) -> Thug:
        numbers: dict[str, Any] = {key: int(x) for key, x in self.attributes(recipe).items()}
        held = (x for x, has in zip(self.traits, recipe[STEPS:], strict=True) if has)
        return Thug(name, **numbers, traits=tuple(sorted(held)))

    def recipe_of(self, thug: Thug) -> np.ndarray:
        """Without the traits that are not on offer."""
        return np.array([*map(thug.steps, ATTRIBUTES), *(x in thug.traits for x in self.traits)])
