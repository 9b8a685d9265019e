"""The characters that a search may use: any that can be built, or a theme's or a collection's."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from random import Random
from typing import Generic, Protocol, TypeVar

from sim.errors import InputError
from sim.games.protocol import Line

P = TypeVar("P")  # a game's profile of one character


class Outfitter(Protocol[P]):
    """Every character that it gives is legal, and has nothing that is banned."""

    def new(self, rng: Random) -> P: ...

    def changed(self, profile: P, rng: Random) -> P: ...

    def given(self, profile: P, part: str, rng: Random) -> P: ...

    def blended(self, one: P, other: P, rng: Random) -> P: ...

    def fitted(self, profile: P) -> P:
        """As near to him as may be built."""


class Stockroom(ABC, Generic[P]):
    largest: int  # the most characters in a gang

    def __init__(self, outfitter: Outfitter[P], counts: Mapping[P, int] | None) -> None:
        """`counts` has the only characters that may be used, or is None if any may be built."""
        self._outfitter, self._built, self._counts = outfitter, counts is None, counts or {}
        self._ready_made = list(self._counts)
        if not self._built and not self._ready_made:
            raise InputError("the limits and the settings leave no character that may be used")

    @abstractmethod
    def cost(self, profile: P) -> int: ...

    @abstractmethod
    def parts(self, profile: P) -> Collection[str]:
        """All that he has of what `require` and `ban` may name."""

    @abstractmethod
    def line(self, profile: P, count: int) -> Line: ...

    @abstractmethod
    def plain(self, profile: P) -> P:
        """Without what his file says that is no part of him, such as his cost."""

    def most(self, profile: P) -> int:
        """How many there are of one that the stockroom gave."""
        return self.largest if self._built else self._counts.get(profile, 0)

    def nearest(self, profile: P) -> P:
        """To any character. There may be none of him to use."""
        return self._outfitter.fitted(profile) if self._built else self.plain(profile)

    def new(self, rng: Random) -> P:
        return self._outfitter.new(rng) if self._built else rng.choice(self._ready_made)

    def changed(self, profile: P, rng: Random) -> P:
        return self._outfitter.changed(profile, rng) if self._built else self.new(rng)

    def given(self, profile: P, part: str, rng: Random) -> P:
        """One to take his place who has that part, if one can be found."""
        if self._built:
            return self._outfitter.given(profile, part, rng)
        return rng.choice([x for x in self._ready_made if part in self.parts(x)] or [profile])

    def blended(self, one: P, other: P, rng: Random) -> P:
        return self._outfitter.blended(one, other, rng) if self._built else rng.choice((one, other))
