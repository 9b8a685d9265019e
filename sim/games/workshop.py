"""What a game gives to the search for strong gangs, which knows no game by name."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from random import Random

    import numpy as np
    import pandas as pd

    from sim.games.protocol import Gang, Line
    from sim.settings import Settings


@dataclass(frozen=True)
class Limits:
    """What a user asks of a gang, beyond the rules."""

    theme: tuple[str, ...] = ()  # the book's lists that its models must come from
    require: tuple[str, ...] = ()  # traits, each of which some model must have
    ban: tuple[str, ...] = ()  # traits that no model may have
    owned: tuple[Line, ...] | None = None  # the only models that it may use


class Builder(Protocol):
    """Every gang that it gives is legal, within the limits, and within the points with no leeway.

    Each depends on the arguments alone. Gangs of the same models are equal, and have one name.
    """

    @property
    def limits(self) -> Limits:
        """With names as the book spells them."""

    def draw(self, rng: Random) -> Gang: ...

    def vary(self, gang: Gang, rng: Random) -> Gang:
        """A gang much like one of its own, or the same if it finds none."""

    def cross(self, one: Gang, other: Gang, rng: Random) -> Gang:
        """A gang with parts of two of its own."""

    def admits(self, gang: Gang) -> bool:
        """Whether `repair` would leave it as it is, but for names and order."""

    def repair(self, gang: Gang, rng: Random) -> Gang:
        """Any gang, changed if it must be. Raises InputError if nothing of it can be used."""


class Workshop(Protocol):
    @property
    def margin_columns(self) -> Sequence[str]:
        """What `margin` reads."""

    def margin(self, matches: pd.DataFrame, points: np.ndarray) -> np.ndarray:
        """How much better side a came out of each match than side b, from about -1 to 1.

        `points` has a row a match, with the cost of gang a and of gang b.
        """

    def builder(self, settings: Settings, limits: Limits) -> Builder:
        """Raises InputError for an unknown name, or if no gang meets the limits."""

    def write(self, gang: Gang) -> str:
        """A builder's gang as the text of a gang file."""

    def read(self, text: str) -> Gang:
        """The gang that `write` was given, at the prices that it had then."""
