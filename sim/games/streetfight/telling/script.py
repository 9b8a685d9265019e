"""The story as it is written, with the cards that each step shows."""

from collections.abc import Callable, Mapping

from sim.games.scripts import TableScript
from sim.games.stories import Point, Thing
from sim.games.streetfight.telling.cast import Member
from sim.games.streetfight.telling.entries import Entry
from sim.games.streetfight.telling.scene import Scene

Teller = Callable[[Entry], None]


class Script(TableScript[Member, Entry]):
    def __init__(self, scene: Scene, entries: list[Entry]) -> None:
        super().__init__(entries, Entry(None))
        self.scene, self._hands = scene, scene.hands()

    def count_the_cards(self) -> None:
        """A card has moved by the time that it is logged, which is too soon for the step before."""
        self._hands = self.scene.hands()

    def _things(self) -> Mapping[str, Thing]:
        return self.scene.changed() | self._hands

    def _place(self, me: Member) -> Point | None:
        return place if (place := self.scene.place(me)) != (0, 0) else None
