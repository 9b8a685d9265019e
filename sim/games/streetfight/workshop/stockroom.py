"""The characters that a search may use: any that can be built, or a theme's or a collection's."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from sim.errors import InputError
from sim.games.protocol import Line
from sim.games.streetfight import roster
from sim.games.streetfight.book import Profile, table, title
from sim.games.streetfight.costs import cost_of
from sim.games.streetfight.terms import MAX_CHARACTERS
from sim.games.streetfight.workshop.outfitter import Outfitter
from sim.games.streetfight.workshop.parts import lines_of_stock_gang, parts_of
from sim.games.workshop import Limits
from sim.settings import Settings


class Stockroom:
    def __init__(self, settings: Settings, limits: Limits) -> None:
        self._settings, self._ban = settings, limits.ban
        self._outfitter = Outfitter(settings, limits.ban)
        self.cost = functools.lru_cache(1 << 16)(functools.partial(cost_of, settings=settings))
        self._built = not limits.theme and limits.owned is None
        self._names = {roster.sample_profile(name): name for name in reversed(table("profiles"))}
        themed = [line for name in limits.theme for line in lines_of_stock_gang(name)]
        self._names |= {line.profile: line.name for line in themed}
        self._counts = {line.profile: MAX_CHARACTERS for line in themed if self._suits(line)}
        if limits.owned is not None:
            self._own(limits.owned, {line.profile for line in themed})
        self._ready_made: list[Profile] = list(self._counts)
        if not self._built and not self._ready_made:
            raise InputError("the limits and the settings leave no character that may be used")

    def _suits(self, line: Line) -> bool:
        profile = line.profile
        return not (
            self._banned(profile)
            or any(self._faults(profile))
            or any(roster.oddities(profile, self._settings))
        )

    def _own(self, owned: Sequence[Line], themed: set[Profile]) -> None:
        """A model is used as it is, even if the settings leave some of it idle."""
        if faults := [
            f"owned: {x.name}: {told}" for x in owned for told in self._faults(x.profile)
        ]:
            raise InputError(*faults)
        self._counts = {}
        for line in owned:
            profile = replace(line.profile, stated=None)
            in_theme = not themed or replace(profile, woman=False) in themed or profile in themed
            if in_theme and not self._banned(profile):
                self._counts[profile] = self._counts.get(profile, 0) + line.count
                self._names[profile] = line.name

    def _banned(self, profile: Profile) -> bool:
        return not parts_of(profile).isdisjoint(self._ban)

    def _faults(self, profile: Profile) -> Iterator[str]:
        yield from roster.faults(profile, self._settings)
        if profile.skill_count > (most := self._settings["rules.most_skills"]):
            yield f"he has {profile.skill_count} skills, and rules.most_skills is {most}"

    def name(self, profile: Profile) -> str:
        return self._names.get(profile, title(profile.rank))

    def most(self, profile: Profile) -> int:
        """How many there are of one that the stockroom gave."""
        return MAX_CHARACTERS if self._built else self._counts.get(profile, 0)

    def nearest(self, profile: Profile) -> Profile:
        """To any character. There may be none of him to use."""
        return self._outfitter.fitted(profile) if self._built else replace(profile, stated=None)

    def new(self, rng: Random) -> Profile:
        return self._outfitter.new(rng) if self._built else rng.choice(self._ready_made)

    def changed(self, profile: Profile, rng: Random) -> Profile:
        return self._outfitter.changed(profile, rng) if self._built else self.new(rng)

    def given(self, profile: Profile, part: str, rng: Random) -> Profile:
        """One to take his place who has that part, if one can be found."""
        if self._built:
            return self._outfitter.given(profile, part, rng)
        return rng.choice([x for x in self._ready_made if part in parts_of(x)] or [profile])

    def blended(self, one: Profile, other: Profile, rng: Random) -> Profile:
        return self._outfitter.blended(one, other, rng) if self._built else rng.choice((one, other))
