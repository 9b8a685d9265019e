"""The Fighters and the Thug groups of one fight."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sim import names
from sim.engine.records import new
from sim.games.fight.building import Fighter, row_names
from sim.games.fight.sheets import MAX_TEAM, REFLECTED, Sheet
from sim.games.fight.telling.cast import Member
from sim.games.fight.thugs.stage import write_attack
from sim.games.fight.thugs.terms import THUG_ATTACK, THUGS
from sim.games.protocol import Gang, Line
from sim.games.stories import Allegiance

Party = tuple[str, Allegiance]


@dataclass(frozen=True)
class Seated(Member):
    """One whose side in the match need not be his side in the resolver."""

    allegiance: Allegiance

    @property
    def side(self) -> Allegiance:
        return self.allegiance


@dataclass(frozen=True)
class Crowd(Seated):
    """A Thug group. Its id is its own, while the log knows it by its place on the stage."""

    line: Line

    @property
    def team(self) -> int:
        return THUGS

    def a_move(self, row: int) -> str:
        return "its attack"

    def introduction(self) -> list[str]:
        line = self.line
        return [f"{self.name}: {line.count} of {line.points} Thug Points; {line.description}"]


def fighters_of(bout: Any, team: Sequence[Fighter], party: Party) -> list[Seated]:
    labels = names.told_apart((fighter.name for fighter in team), "{} {}")
    return [
        Seated(
            *(number, name, party[0], fighter, bout.fighters[number].sheet),
            *(dict(enumerate(row_names(fighter))) | {REFLECTED: "the move"}, party[1]),
        )
        for number, (fighter, name) in enumerate(zip(team, labels, strict=True))
    ]


def crowds_of(scene: Any, gang: Gang, party: Party, taken: Sequence[str]) -> list[Crowd]:
    """Their names are none of those `taken`."""
    lines = [line for ally in gang.gangs for line in ally.lines]
    plain = (f"{line.name} group" if line.count > 1 else line.name for line in lines)
    labels = names.told_apart([*taken, *plain], "{} {}")[len(taken) :]
    crowds = []
    for number, (line, name) in enumerate(zip(lines, labels, strict=True)):
        sheet, moves = new(Sheet), {THUG_ATTACK: "Thug Basic Attack"}
        write_attack(sheet.moves[THUG_ATTACK], scene.groups[number].traits)
        crowds.append(
            Crowd(MAX_TEAM + number, name, party[0], Fighter(name), sheet, moves, party[1], line)
        )
    return crowds
