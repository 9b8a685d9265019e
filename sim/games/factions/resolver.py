"""The game's one compiled entry point, which plays a batch of fights."""

from typing import Annotated

from sim.engine.bitsets import count, members
from sim.engine.dice import start_match, start_turn
from sim.engine.jit import Entry, rule
from sim.engine.records import Array, Record
from sim.games.factions import SOURCES
from sim.games.factions.board.journal import watch
from sim.games.factions.rules.first_aid import aftermath
from sim.games.factions.rules.rounds import play
from sim.games.factions.rules.setting_up import enlist, muster
from sim.games.factions.sheets import Gang
from sim.games.factions.state import TALLIES, Battle, Side
from sim.games.factions.terms import Tally

_AFTERMATH = 1 << 20  # its dice are the same however long the fight was


class Fixture(Record):
    """One fight to play. Its gangs, for sides a and b, are rows of another array."""

    seed: int
    index: int
    gangs: Annotated[Array[int], 2]


class Outcome(Record):
    """Each array is by side. A draw is -1."""

    winner: int
    ending: int
    rounds: int
    activations: int
    fielded: Annotated[Array[int], 2]
    down: Annotated[Array[int], 2]  # as the fight ends
    dead: Annotated[Array[int], 2]  # as its aftermath does


@rule
def _add_to_totals(battle: Battle, side: Side, standing: int) -> None:
    """The characters of one line are neighbours."""
    for i in members(side.roster):
        character = battle.characters[i]
        character.tally[Tally.SURVIVAL] = standing >> i & 1
        character.tally[Tally.DEATHS] = battle.dead >> i & 1
        line = character.sheet.line
        if side.roster >> i + 1 & 1 and battle.characters[i + 1].sheet.line == line:
            continue
        for tally in range(TALLIES):
            amount, j = 0, i
            while j >= 0 and side.roster >> j & 1 and battle.characters[j].sheet.line == line:
                amount += battle.characters[j].tally[tally]
                j -= 1
            side.totals.sums[line * TALLIES + tally] += amount
            side.totals.squares[line * TALLIES + tally] += amount * amount


def _resolve(
    workspace: Array[Battle], fixtures: Array[Fixture], gangs: Array[Gang], outcomes: Array[Outcome]
) -> None:
    """Fill an outcome for each fixture. The battle brings its rulebook, and keeps the totals."""
    battle = workspace[0]
    for number in range(len(fixtures)):
        fixture, outcome = fixtures[number], outcomes[number]
        if fixture.gangs[0] + 1 != battle.enlisted[0] or fixture.gangs[1] + 1 != battle.enlisted[1]:
            for seat in range(2):
                battle.enlisted[seat] = fixture.gangs[seat] + 1
                enlist(battle, seat, gangs[fixture.gangs[seat]])
        battle.log.length, battle.log.on = 0, battle.log.watching
        start_match(battle.dice, fixture.seed, fixture.index)
        muster(battle)
        play(battle)
        standing = battle.up
        start_turn(battle.dice, _AFTERMATH)
        aftermath(battle)
        outcome.winner, outcome.ending = battle.winner, battle.ending
        outcome.rounds, outcome.activations = battle.rounds, battle.activations
        for seat in range(2):
            side = battle.sides[seat]
            outcome.fielded[seat], outcome.down[seat] = (
                count(side.roster),
                count(side.roster & ~standing),
            )
            outcome.dead[seat] = count(side.roster & battle.dead)
            _add_to_totals(battle, side, standing)
        if battle.log.on:
            watch(battle)


RESOLVER = Entry(_resolve, SOURCES)
