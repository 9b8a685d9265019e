"""Who fights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sim import names
from sim.games.factions.board.status import slot_of
from sim.games.factions.characters import Profile
from sim.games.factions.terms import MAX_CHARACTERS, NOBODY, NOTHING
from sim.games.protocol import Gang
from sim.games.stories import Allegiance

ALLEGIANCES: tuple[Allegiance, Allegiance] = ("a", "b")


@dataclass(frozen=True, eq=False)
class Member:
    id: int
    name: str
    side: Allegiance
    party: str
    profile: Profile
    points: int = 0
    figures: Any = None  # what the book derives, which no fight changes
    he = "he"

    def __bool__(self) -> bool:
        return self.id != NOBODY

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        return f"figure {self.id}"

    def weapon(self, arm: int) -> str:
        """The name of an arm, or of a slot of his kit."""
        slot = slot_of(arm)
        return "bare hands" if slot == NOTHING else self.profile.weapons[slot].row.name


NO_ONE = Member(NOBODY, "nobody", "neutral", "", Profile())


def parties_of(gangs: Sequence[Gang]) -> dict[str, Allegiance]:
    return {f"{gang.name} [{side}]": side for gang, side in zip(gangs, ALLEGIANCES, strict=True)}


def _called(gang: Gang) -> list[str]:
    every = [line.name for line in gang.lines for _ in range(line.count)]
    numbered = (
        f"{name} {every[: at + 1].count(name)}" if every.count(name) > 1 else name
        for at, name in enumerate(every)
    )
    return names.told_apart(numbered, "{} ({})")


def _members(battle: Any, gangs: Sequence[Gang]) -> Iterator[Member]:
    for seat, (party, side) in enumerate(parties_of(gangs).items()):
        for i, name in enumerate(_called(gangs[seat]), seat * MAX_CHARACTERS):
            character = battle.characters[i]
            line = gangs[seat].lines[character.sheet.line]
            yield Member(
                i, f"{name} [{side}]", side, party, line.profile, line.points, character.figures
            )


def cast_of(battle: Any, gangs: Sequence[Gang]) -> dict[int, Member]:
    return {me.id: me for me in _members(battle, gangs)}
