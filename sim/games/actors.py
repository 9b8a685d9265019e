"""Who is in a story, and what they are called."""

from collections.abc import Sequence
from dataclasses import dataclass

from sim.games.protocol import Gang
from sim.games.stories import Allegiance

ALLEGIANCES: tuple[Allegiance, Allegiance] = ("a", "b")


@dataclass(frozen=True, eq=False)
class Actor:
    """A figure on a Table. One with a negative id is false, and stands for nobody."""

    id: int
    name: str
    side: Allegiance
    party: str

    def __bool__(self) -> bool:
        return self.id >= 0

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        return f"figure {self.id}"

    @property
    def he(self) -> str:
        return "he"


def parties_of(gangs: Sequence[Gang]) -> dict[str, Allegiance]:
    return {f"{gang.name} [{side}]": side for gang, side in zip(gangs, ALLEGIANCES, strict=True)}


def numbered_names(gang: Gang) -> list[str]:
    """One for each model. Those who share a name are numbered."""
    every = [line.name for line in gang.lines for _ in range(line.count)]
    return [
        f"{name} {every[: at + 1].count(name)}" if every.count(name) > 1 else name
        for at, name in enumerate(every)
    ]
