"""What the search for a strong Thug builds him with. It hands Fighters to their own workshop."""

from collections.abc import Iterable
from random import Random

import numpy as np

from sim.errors import InputError
from sim.games.fight.thugs.building import THUG, are_thugs, is_thug, line_of, read_line
from sim.games.fight.thugs.building.traits import entry_called
from sim.games.fight.thugs.market.recruiter import STEPS, Recruiter
from sim.games.fight.workshop import FightWorkshop
from sim.games.protocol import Gang, Line
from sim.games.scribe import Entry
from sim.games.workshop import Builder, Limits
from sim.settings import Settings

_TRIES = 10


class WorkshopWithThugs(FightWorkshop):
    def builder(self, settings: Settings, limits: Limits) -> Builder:
        if settings["build"] == "thugs":
            return ThugBuilder(self.game, settings, limits)
        return super().builder(settings, limits)

    def read_line(self, entry: Entry) -> Line:
        return read_line(entry) if is_thug(entry) else super().read_line(entry)


class ThugBuilder:
    """One group of `thugs.members`. It never takes a Weakness that has no effect."""

    def __init__(self, game: str, settings: Settings, limits: Limits) -> None:
        if limits.theme or limits.owned is not None:
            raise InputError(
                "Thugs are built to order, so `theme` and `owned` do not apply to them"
            )
        self.limits = Limits(require=_played(limits.require), ban=_played(limits.ban))
        self._game, self._settings = game, settings
        self._recruiter = Recruiter(settings, self.limits.require, self.limits.ban, typical=False)
        self._budget = np.array([self._recruiter.points])

    def _luck(self, rng: Random) -> np.ndarray:
        return np.array([[rng.random() for _ in range(self._recruiter.luck)]])

    def _gang(self, recipe: np.ndarray) -> Gang:
        line = line_of(
            self._recruiter.thug_of(recipe, THUG), self._recruiter.members, self._settings
        )
        return Gang(self._game, "Thugs", (line,))

    def _completed(self, recipe: np.ndarray, rng: Random) -> Gang:
        return self._gang(self._recruiter.complete(recipe[None], self._luck(rng), self._budget)[0])

    def _recipe(self, gang: Gang) -> np.ndarray:
        return self._recruiter.recipe_of(gang.lines[0].profile)

    def draw(self, rng: Random) -> Gang:
        return self._gang(self._recruiter.draw(self._luck(rng), self._budget)[0])

    def vary(self, gang: Gang, rng: Random) -> Gang:
        for _ in range(_TRIES):
            recipe, kind = self._recipe(gang), rng.random()
            held = [STEPS + int(at) for at in np.flatnonzero(recipe[STEPS:])]
            if kind < 0.4 or len(recipe) == STEPS:
                recipe[rng.randrange(STEPS)] += rng.choice((-2, -1, 1, 2))
            elif kind < 0.6 and held:
                recipe[rng.choice(held)] = 0
            else:
                recipe[rng.randrange(STEPS, len(recipe))] = 1
            if (varied := self._completed(recipe, rng)) != gang:
                return varied
        return gang

    def cross(self, one: Gang, other: Gang, rng: Random) -> Gang:
        pairs = zip(self._recipe(one), self._recipe(other), strict=True)
        return self._completed(np.array([rng.choice(pair) for pair in pairs]), rng)

    def admits(self, gang: Gang) -> bool:
        if not are_thugs(gang) or len(gang.lines) > 1:
            return False
        (line,), (repaired,) = gang.lines, self.repair(gang, Random(0)).lines
        return (line.count, line.description) == (repaired.count, repaired.description)

    def repair(self, gang: Gang, rng: Random) -> Gang:
        if not are_thugs(gang):
            raise InputError("it is of Fighters, and `build` is thugs")
        return self._completed(self._recipe(gang), rng)


def _played(spelled: Iterable[str]) -> tuple[str, ...]:
    found = [entry_called(name) for name in spelled]
    if idle := [entry.name for entry in found if entry.no_effect]:
        raise InputError(f"{idle[0]} has no effect on a fight, so the search never buys it")
    return tuple(dict.fromkeys(entry.name for entry in found))
