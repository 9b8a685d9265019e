"""Who fights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sim import names
from sim.games.actors import Actor, numbered_names, parties_of
from sim.games.factions.board.status import slot_of
from sim.games.factions.characters import Profile
from sim.games.factions.terms import MAX_CHARACTERS, NOBODY, NOTHING
from sim.games.protocol import Gang


@dataclass(frozen=True, eq=False)
class Member(Actor):
    profile: Profile
    points: int = 0
    figures: Any = None  # what the book derives, which no fight changes

    def weapon(self, arm: int) -> str:
        """The name of an arm, or of a slot of his kit."""
        slot = slot_of(arm)
        return "bare hands" if slot == NOTHING else self.profile.weapons[slot].row.name


NO_ONE = Member(NOBODY, "nobody", "neutral", "", Profile())


def _members(battle: Any, gangs: Sequence[Gang]) -> Iterator[Member]:
    for seat, (party, side) in enumerate(parties_of(gangs).items()):
        called = names.told_apart(numbered_names(gangs[seat]), "{} ({})")
        for i, name in enumerate(called, seat * MAX_CHARACTERS):
            character = battle.characters[i]
            line = gangs[seat].lines[character.sheet.line]
            yield Member(
                i, f"{name} [{side}]", side, party, line.profile, line.points, character.figures
            )


def cast_of(battle: Any, gangs: Sequence[Gang]) -> dict[int, Member]:
    return {me.id: me for me in _members(battle, gangs)}
