"""The characters of A Time to Kill that a search may use."""

import functools
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sim.errors import InputError
from sim.games.casts.stockroom import Stockroom
from sim.games.factions import roster
from sim.games.factions.book import table
from sim.games.factions.characters import Profile
from sim.games.factions.costs import cost_of
from sim.games.factions.roster.reading import CHARACTER
from sim.games.factions.terms import MAX_CHARACTERS
from sim.games.factions.workshop.outfitter import Outfitter
from sim.games.factions.workshop.parts import lines_of_stock_gang, parts_of
from sim.games.protocol import Line
from sim.games.workshop import Limits
from sim.settings import Settings


class FactionsStockroom(Stockroom[Profile]):
    largest = MAX_CHARACTERS

    def __init__(self, settings: Settings, limits: Limits) -> None:
        self._settings = settings
        self._cost = functools.lru_cache(1 << 16)(functools.partial(cost_of, settings=settings))
        themed = [line for name in limits.theme for line in lines_of_stock_gang(name)]
        self._names = {roster.sample_profile(name): name for name in reversed(table("profiles"))}
        self._names |= {line.profile: line.name for line in (*themed, *(limits.owned or ()))}
        counts = {self.plain(line.profile): MAX_CHARACTERS for line in themed}
        if limits.owned is not None:
            owned = self._own(limits.owned)
            counts = {x: count for x, count in owned.items() if not themed or x in counts}
        counts = {
            profile: count
            for profile, count in counts.items()
            if parts_of(profile).isdisjoint(limits.ban)
            and not any(roster.faults(profile, settings))
        }
        built = not limits.theme and limits.owned is None
        super().__init__(Outfitter(settings, limits.ban), None if built else counts)

    def _own(self, owned: Sequence[Line]) -> Counter[Profile]:
        if faults := [
            f"owned: {line.name}: {told}"
            for line in owned
            for told in roster.faults(line.profile, self._settings)
        ]:
            raise InputError(*faults)
        return Counter(self.plain(line.profile) for line in owned for _ in range(line.count))

    def cost(self, profile: Profile) -> int:
        return self._cost(profile)

    def parts(self, profile: Profile) -> frozenset[str]:
        return parts_of(profile)

    def line(self, profile: Profile, count: int) -> Line:
        name = self._names.get(profile, CHARACTER)
        return Line(name, count, self.cost(profile), CHARACTER, str(profile), profile)

    def plain(self, profile: Profile) -> Profile:
        return replace(profile, idle_edits=())
