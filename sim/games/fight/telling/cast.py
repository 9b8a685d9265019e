"""The Fighters of a match, by their ids in the log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sim import names
from sim.games.actors import ALLEGIANCES, parties_of
from sim.games.fight.building import Fighter, row_names
from sim.games.fight.building.writing import entry_of
from sim.games.fight.elements import Kind
from sim.games.fight.sheets import ABSORBED, COPIED, MAX_TEAM, REFLECTED
from sim.games.protocol import SIDES, Gang
from sim.games.stories import Allegiance

_TOLD_ANYWAY = ("name", "level", "super", "elements")


@dataclass(frozen=True)
class Member:
    id: int
    name: str  # which nobody else in the match has
    party: str
    fighter: Fighter
    sheet: Any
    moves: dict[int, str]  # by row. Those that he borrows are named as he takes them.

    @property
    def team(self) -> int:
        return self.id // MAX_TEAM

    @property
    def side(self) -> Allegiance:
        return ALLEGIANCES[self.team]

    @property
    def has_supers(self) -> bool:
        return bool((self.sheet.moves["kind"][: self.sheet.rows] == Kind.SUPER).any())

    def style_name(self, style: int) -> str:
        own = [each.name for each in self.fighter.styles] or [self.fighter.name]
        return [*own, *(identity.name for identity in self.fighter.identities)][style]

    def a_move(self, row: int) -> str:
        """Its name, as a sentence has it."""
        return self.moves[row] if row else f"a {self.moves[row]}"

    def move_with_level(self, row: int) -> str:
        if not 0 < row < self.sheet.rows:
            return self.a_move(row)
        move = self.sheet.moves[row]
        return f"{self.moves[row]} (L{move.level}{' Super' if move.kind == Kind.SUPER else ''})"

    def introduction(self) -> list[str]:
        """What it takes to check his play against the book."""
        lines = [f"{self.name}: {replace(self.fighter, moves=())}"]
        for move, keys in zip(
            self.fighter.moves, entry_of(self.fighter).get("moves", ()), strict=True
        ):
            further = {key: keys[key] for key in keys if key not in _TOLD_ANYWAY}
            parts = [
                _spelled(keys.get("elements", "no Elements")),
                *[_spelled(further)] * bool(further),
            ]
            lines.append(
                f"    {move.name} (L{move.level}{' Super' * move.is_super}): {'; '.join(parts)}"
            )
        return lines


def _spelled(value: object) -> str:
    """A value of a gang file, without its punctuation."""
    if isinstance(value, Mapping):
        return ", ".join(f"{key.replace('_', ' ')} {_bracketed(x)}" for key, x in value.items())
    return ", ".join(map(_bracketed, value)) if isinstance(value, list) else str(value)


def _bracketed(value: object) -> str:
    return f"({_spelled(value)})" if isinstance(value, Mapping | list) else str(value)


def cast_of(
    bout: Any, gangs: Sequence[Gang], teams: Sequence[Sequence[Fighter]]
) -> dict[int, Member]:
    labels = [names.told_apart((fighter.name for fighter in team), "{} {}") for team in teams]
    shared = {fighter.name for fighter in teams[0]} & {fighter.name for fighter in teams[1]}
    shared |= set(labels[0]) & set(labels[1])
    borrowed = {REFLECTED: "the move", ABSORBED: "the absorbed move", COPIED: "the copied move"}
    cast = {}
    for side, (team, party) in enumerate(zip(teams, parties_of(gangs), strict=True)):
        for number, (fighter, name) in enumerate(zip(team, labels[side], strict=True)):
            at = side * MAX_TEAM + number
            moves = dict(enumerate(row_names(fighter, bool(bout.rules.tag) and len(team) > 1)))
            told = f"{name} [{SIDES[side]}]" if {name, fighter.name} & shared else name
            cast[at] = Member(at, told, party, fighter, bout.fighters[at].sheet, moves | borrowed)
    return cast
