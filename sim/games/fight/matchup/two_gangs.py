"""One gang against another, with their tallies and their replays."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from sim.engine.records import array_of
from sim.games.fight.building import Fighter, entry_name, played_names, quality_name, row_names
from sim.games.fight.elements import Element, Guard, Quality
from sim.games.fight.matchup.arena import Arena
from sim.games.fight.matchup.packing import lines_of, members_of
from sim.games.fight.sheets import MAX_TEAM, ROWS
from sim.games.fight.state import Bout
from sim.games.fight.terms import ELEMENT, GUARD, QUALITY, Conduct, Rule, Tally
from sim.games.packing import pack_weights
from sim.games.phrases import hyphened, words
from sim.games.policies import Policy
from sim.games.protocol import SIDES, Batch, Gang, Tallies
from sim.games.resolving import line_tallies
from sim.games.restrictions import forbidden_to
from sim.games.stories import Story
from sim.settings import Settings


def _counted_for(team: Sequence[Fighter], sheets: Sequence[Any]) -> dict[int, tuple[str, str]]:
    """The name and kind of each count that concerns the team, by its place in the table."""
    bought = {name for fighter in team for name in played_names(fighter)}
    amounts = np.concatenate([sheet["moves"]["amounts"][: sheet["rows"]] for sheet in sheets])
    present = np.bitwise_or.reduce(amounts).astype("<i8").view("u1")  # a byte for each Element
    held = {ELEMENT + x: entry_name(x) for x in Element if present[x]}
    held |= {QUALITY + x: quality_name(x) for x in Quality if quality_name(x) in bought}
    counted = {
        code: (name, "trait" if name in bought else "liability") for code, name in held.items()
    }
    counted |= {GUARD + guard: (words(guard).title(), "defence") for guard in Guard}
    return counted | {int(rule): (words(rule).title(), "rule") for rule in Rule}


class FightMatchup(Arena):
    measures: Mapping[str, float] = {
        "survival": 1,
        "damage_done": 1,
        "damage_taken": 1,
        "spirit_left": 1,
    }
    action_names: Sequence[str] = [hyphened(x) for x in Conduct][: Conduct.ACTED]
    lesson_names: Sequence[tuple[str, str]] = ()

    def __init__(self, a: Gang, b: Gang, settings: Settings) -> None:
        self._gangs, self._tag = (a, b), settings["teams"] == "tag"
        self._members = [
            members_of(gang, forbidden_to(settings, side))
            for gang, side in zip(self._gangs, SIDES, strict=True)
        ]
        super().__init__(settings, self._members)
        self._rulebooks["keeps_totals"] = True
        self._lines = [lines_of(a), lines_of(b)]
        self._teams["lines"] = [np.resize(lines, MAX_TEAM) for lines in self._lines]
        self._counted = [
            _counted_for(team, [self._sheets[row] for row in packed["sheets"][: len(team)]])
            for team, packed in zip(self._members, self._teams, strict=True)
        ]
        self._listed = [self._listed_moves(side) for side in range(2)]
        self._versions = [self._versions_of(side) for side in range(2)]

    def _listed_moves(self, side: int) -> dict[tuple[int, int], str]:
        """The name of each move, by member and row."""
        team, listed = self._members[side], {}
        for member, fighter in enumerate(team):
            moves = self._sheets[self._teams[side]["sheets"][member]].moves
            for row, name in enumerate(row_names(fighter, self._tag and len(team) > 1)):
                if moves[row].original == row and moves[row].listed:
                    line = self._gangs[side].lines[self._lines[side][member]]
                    listed[member, row] = f"{name} ({line.name})" if len(team) > 1 else name
        return listed

    def _versions_of(self, side: int) -> np.ndarray:
        """For each name of a move, which rows of which members are versions of it."""
        names = list(dict.fromkeys(self._listed[side].values()))
        found = np.zeros((len(names), MAX_TEAM, ROWS), int)
        for (member, row), name in self._listed[side].items():
            originals = self._sheets["moves"]["original"][self._teams[side]["sheets"][member]]
            found[names.index(name), member] |= originals == row
        return found.reshape(len(names), -1)

    def _inputs(self) -> tuple[object, ...]:
        return self._counted, self._listed

    def with_policies(self, a: Policy, b: Policy) -> "FightMatchup":
        other = copy.copy(self)
        other._rulebooks = self._rulebooks.copy()
        for record, policy in zip(other._rulebooks[0].policies, (a, b), strict=True):
            pack_weights(record, policy)
        return other

    def usage_names(self, side: int) -> Sequence[tuple[str, str]]:
        moves = dict.fromkeys(self._listed[side].values())
        return [*self._counted[side].values(), *((name, "move") for name in moves)]

    def replay(self, seed: int, index: int) -> tuple[Batch, Story]:
        from sim.games.fight.telling import story_of

        # A workspace of its own, since the story keeps it, and its log is turned on.
        arguments = array_of(Bout, 1), *self._arguments(seed, index, index + 1)[1:]
        bout = arguments[0][0]
        bout.log.on = bout.log.watching = True
        batch = self._resolve(arguments)
        return batch, story_of(bout, self._gangs, self._members)

    def events(self, seed: int, index: int) -> np.ndarray:
        """The log of one match, whose columns `terms.Event` explains."""
        arguments = array_of(Bout, 1), *self._arguments(seed, index, index + 1)[1:]
        log = arguments[0][0].log
        log.on = True
        self._columns(arguments)
        return np.array(log.entries[: log.length])

    def play(self, seed: int, start: int, stop: int) -> Batch:
        return self._resolve(self._arguments(seed, start, stop))

    def _arguments(self, seed: int, start: int, stop: int) -> tuple[Any, ...]:
        return self._fixed(seed, np.arange(start, stop), np.arange(2))

    def _resolve(self, arguments: tuple[Any, ...]) -> Batch:
        columns, totals = self._columns(arguments), arguments[-1]
        return Batch(columns, (self.tallies(totals[0], 0), self.tallies(totals[1], 1)))

    def tallies(self, totals: Any, side: int) -> Tallies:
        lines, counts = len(self._gangs[side].lines), totals["counts"]
        conduct = np.zeros((lines, len(Conduct)), int)
        np.add.at(conduct, self._lines[side], counts["conduct"][: len(self._lines[side])])
        uses = self._versions[side] @ counts["uses"].ravel()
        usage = np.concatenate([totals["usage"][list(self._counted[side])], uses])
        return line_tallies(totals, len(Tally), usage, *np.hsplit(conduct, [Conduct.ACTED]))
