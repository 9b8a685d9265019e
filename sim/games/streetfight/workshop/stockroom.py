"""The characters of Street Fight that a search may use."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sim.errors import InputError
from sim.games.casts.stockroom import Stockroom
from sim.games.protocol import Line
from sim.games.streetfight import roster
from sim.games.streetfight.book import table, title
from sim.games.streetfight.characters import Profile
from sim.games.streetfight.costs import cost_of
from sim.games.streetfight.terms import MAX_CHARACTERS
from sim.games.streetfight.workshop.outfitter import Outfitter
from sim.games.streetfight.workshop.parts import lines_of_stock_gang, parts_of
from sim.games.workshop import Limits
from sim.settings import Settings


class StreetFightStockroom(Stockroom[Profile]):
    largest = MAX_CHARACTERS

    def __init__(self, settings: Settings, limits: Limits) -> None:
        self._settings, self._ban = settings, limits.ban
        outfitter = Outfitter(settings, limits.ban)
        self._cost = functools.lru_cache(1 << 16)(functools.partial(cost_of, settings=settings))
        self._names = {roster.sample_profile(name): name for name in reversed(table("profiles"))}
        themed = [line for name in limits.theme for line in lines_of_stock_gang(name)]
        self._names |= {line.profile: line.name for line in themed}
        counts = {line.profile: MAX_CHARACTERS for line in themed if self._suits(line)}
        if limits.owned is not None:
            counts = self._own(limits.owned, {line.profile for line in themed})
        super().__init__(outfitter, counts if limits.theme or limits.owned is not None else None)

    def _suits(self, line: Line) -> bool:
        profile = line.profile
        return not (
            self._banned(profile)
            or any(self._faults(profile))
            or any(roster.oddities(profile, self._settings))
        )

    def _own(self, owned: Sequence[Line], themed: set[Profile]) -> dict[Profile, int]:
        """A model is used as it is, even if the settings leave some of it idle."""
        if faults := [
            f"owned: {x.name}: {told}" for x in owned for told in self._faults(x.profile)
        ]:
            raise InputError(*faults)
        counts: dict[Profile, int] = {}
        for line in owned:
            profile = self.plain(line.profile)
            in_theme = not themed or replace(profile, woman=False) in themed or profile in themed
            if in_theme and not self._banned(profile):
                counts[profile] = counts.get(profile, 0) + line.count
                self._names[profile] = line.name
        return counts

    def _banned(self, profile: Profile) -> bool:
        return not parts_of(profile).isdisjoint(self._ban)

    def _faults(self, profile: Profile) -> Iterator[str]:
        yield from roster.faults(profile, self._settings)
        if profile.skill_count > (most := self._settings["rules.most_skills"]):
            yield f"he has {profile.skill_count} skills, and rules.most_skills is {most}"

    def cost(self, profile: Profile) -> int:
        return self._cost(profile)

    def parts(self, profile: Profile) -> frozenset[str]:
        return parts_of(profile)

    def line(self, profile: Profile, count: int) -> Line:
        rank = title(profile.rank)
        name = self._names.get(profile, rank)
        return Line(name, count, self.cost(profile), rank, str(profile), profile)

    def plain(self, profile: Profile) -> Profile:
        return profile
