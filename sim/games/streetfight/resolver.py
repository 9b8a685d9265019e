"""The game's one compiled entry point, which plays a batch of fights."""

from typing import Annotated

from sim.engine.bitsets import count, members
from sim.engine.dice import start_match
from sim.engine.jit import Entry, rule
from sim.engine.records import Array, Record
from sim.games.streetfight import SOURCES
from sim.games.streetfight.board.journal import watch
from sim.games.streetfight.board.status import among, prone
from sim.games.streetfight.rules.experience import after_the_fight
from sim.games.streetfight.rules.fate_deck import play
from sim.games.streetfight.rules.setting_up import muster
from sim.games.streetfight.rules.streets import lay_out
from sim.games.streetfight.sheets import Gang, cost_of
from sim.games.streetfight.state import TALLIES, Battle, Side
from sim.games.streetfight.terms import MAX_CHARACTERS, Tally


class Fixture(Record):
    """One fight to play. Its gangs, for sides a and b, are rows of another array."""

    seed: int
    index: int
    gangs: Annotated[Array[int], 2]
    in_campaign: bool
    carries_on: bool  # from the fixture before it
    rehearsal: bool  # played only for what it leaves to the next, and so not added to the totals


class Outcome(Record):
    """Each array is by side. A draw is -1."""

    winner: int
    ending: int
    rounds: int
    activations: int
    fielded: Annotated[Array[int], 2]
    down: Annotated[Array[int], 2]
    dead: Annotated[Array[int], 2]
    points: Annotated[Array[int], 2]  # of those fielded, in a campaign


@rule
def _record_outcome(battle: Battle, outcome: Outcome) -> None:
    outcome.winner, outcome.ending = battle.winner, battle.ending
    outcome.rounds, outcome.activations = battle.rounds, battle.activations
    for number in range(2):
        roster = battle.sides[number].roster
        outcome.fielded[number], outcome.dead[number] = count(roster), count(roster & battle.dead)
        outcome.down[number] = count(roster & (battle.out | prone(battle) | battle.lost_nerve))
        for i in members(roster if battle.in_campaign else 0):
            sheet = battle.characters[i].sheet
            outcome.points[number] += cost_of(battle.book.prices, battle.basket, sheet)


@rule
def _add_to_totals(battle: Battle, side: Side, first: int) -> None:
    """The characters of one line are neighbours. One who is laid up survives the fight."""
    for tally in range(TALLIES):
        amount, rows = 0, side.gang.length
        for row in range(rows):
            sheet, character = side.gang.sheets[row], battle.characters[first + row]
            if not side.roster >> first + row & 1:
                amount += 1 if tally == Tally.SURVIVAL and not sheet.dead else 0
            elif tally == Tally.SURVIVAL:
                amount += 0 if among(character, battle.dead | battle.out_of_action) else 1
            elif tally == Tally.DEATHS:
                amount += 1 if among(character, battle.dead) else 0
            else:
                amount += character.tally[tally]
            if row + 1 == rows or side.gang.sheets[row + 1].line != sheet.line:
                if sheet.line >= 0:
                    side.totals.sums[sheet.line * TALLIES + tally] += amount
                    side.totals.squares[sheet.line * TALLIES + tally] += amount * amount
                amount = 0


@rule
def _is_rematch(last: Fixture, fixture: Fixture) -> bool:
    same = last.gangs[0] == fixture.gangs[0] and last.gangs[1] == fixture.gangs[1]
    return same and not (last.in_campaign or fixture.in_campaign)


def _resolve(
    workspace: Array[Battle], fixtures: Array[Fixture], gangs: Array[Gang], outcomes: Array[Outcome]
) -> None:
    """Fill an outcome for each fixture. The battle brings its rulebook, and keeps the totals."""
    battle = workspace[0]
    for number in range(len(fixtures)):
        fixture = fixtures[number]
        battle.rematch = number > 0 and _is_rematch(fixtures[number - 1], fixture)
        for seat in range(2):
            side, gang = battle.sides[seat], gangs[fixture.gangs[seat]]
            if number and fixtures[number - 1].rehearsal:
                side.totals = battle.no_totals
            if not (fixture.carries_on or battle.rematch):
                side.gang.length = gang.length
                for row in range(gang.length):
                    side.gang.sheets[row] = gang.sheets[row]
        battle.log.length, battle.in_campaign = 0, fixture.in_campaign
        battle.log.on = battle.log.watching and not fixture.rehearsal
        battle.south = fixture.index % 2
        start_match(battle.dice, fixture.seed, fixture.index)
        muster(battle)
        lay_out(battle)
        play(battle)
        _record_outcome(battle, outcomes[number])
        for seat in range(2):
            _add_to_totals(battle, battle.sides[seat], seat * MAX_CHARACTERS)
        if fixture.in_campaign:
            after_the_fight(battle)
        if battle.log.on:
            watch(battle)


RESOLVER = Entry(_resolve, SOURCES)
