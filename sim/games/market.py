"""What a game gives to the studies that price things: its price list, and random gangs."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from sim.games.protocol import Gang, Line, Playable

PLACEBO, POINT = "Placebo", "point"


@dataclass(frozen=True)
class Item:
    """Something that a model of one type can be given.

    One with no `setting` is a probe: it is on no price list, and is drawn only for trials.
    A game with one type of model and a long list may give the shelves of that list as types.
    """

    name: str
    type: str
    kind: str  # base, stat, trait or placebo
    cost: float | None  # None where the list has no price
    setting: str | None
    optional: bool = False  # the player chooses when to use it, so it should never do him harm
    currency: str = POINT  # the name of one in its market's `tariff`


class Currency(NamedTuple):
    """One is worth what the average gang gets for it, on the listed items if it has any.

    A currency that pays for whole models instead names their type as `buys`, and the trials'
    columns of how much of it each side `spent`. One that is mostly traded for another, one for
    one, is `pegged_to` that. Where raising a cost lowers the item's worth, a list that went all the
    way to the fair costs would overshoot, so each pass goes only a `stride` of it.
    """

    name: str
    step: float = 1  # a proposed cost is a multiple of it
    dearest: float = math.inf  # the most that an item may cost, if a gang is still to hold it
    buys: str = ""
    spent: tuple[str, ...] = ()
    pegged_to: str = ""
    stride: float = 1


class Exchange(NamedTuple):
    """One of `given` for so many of `gained`. Each is the name of a currency or of an item."""

    given: str
    gained: str
    printed: float | None = None


class Tariff(NamedTuple):
    currencies: Sequence[Currency]
    exchanges: Sequence[Exchange] = ()
    unpriced: Sequence[tuple[str, str]] = ()  # what the game sells that is no item, and why
    notes: Sequence[str] = ()  # what the findings must say of where the costs hold


class Drawn(Playable, Protocol):
    """Matches between random gangs."""

    @property
    def heat(self) -> int:
        """Match i is in heat i // `heat`, and no two heats share a gang.

        It is 1 unless gangs are so slow to draw that each must play many matches, and it divides
        10,000.
        """

    def gangs(self, seed: int, index: int) -> tuple[Gang, Gang]:
        """Those of that match, which is the same as that match of their matchup."""


class Trials(Drawn, Protocol):
    """The gangs' budgets differ, and they may have probes.

    Its one Tallies has only `usage`: for each item, how often it took effect, the models that had
    it in those same gangs, and the models that had it in all.
    """

    @property
    def favours_the_cheaper(self) -> bool:
        """Whether a rule helps the gang of fewer `points_of_a` or `points_of_b`, two columns."""

    def purchases(self, seed: int, start: int, stop: int) -> np.ndarray:
        """Match x side x item: how many the gang has."""

    def combinations(self, seed: int, start: int, stop: int) -> np.ndarray:
        """A row for each two items on one model: match from 0, side, item, later item, models."""


class Hosting(Drawn, Protocol):
    """The gangs have equal points. Side a's is built round one line, whose Tallies it gives."""

    @property
    def line(self) -> Line: ...

    @property
    def is_even(self) -> bool:
        """Whether the settings treat both sides alike, so that an average line scores a half."""

    @property
    def measures(self) -> Mapping[str, float]: ...


class Market(Protocol):
    """A price list. Gang i depends only on the list, the seed and i."""

    @property
    def items(self) -> Sequence[Item]: ...

    @property
    def tariff(self) -> Tariff: ...

    @property
    def conditions(self) -> Mapping[str, Sequence[object]]:
        """The settings, each with its values, under which prices are usually checked."""

    def gangs(self, seed: int, start: int, stop: int) -> list[Gang]:
        """Legal gangs that spend their points. Raises InputError if there are none."""

    def trials(self) -> Trials: ...

    def profiles(self) -> list[Line]:
        """The game's sample profiles, at these prices."""

    def hosting(self, line: Line) -> Hosting:
        """Raises InputError if no legal gang can hold one. The game chooses how many there are."""

    def price_list(self, costs: Mapping[Item, float]) -> Mapping[str, float]:
        """The settings for a cost of each item that has one, with any limits that must follow.

        The costs are multiples of their currencies' steps.
        """
