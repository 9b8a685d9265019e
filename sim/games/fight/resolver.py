"""The duel's one compiled entry point, which plays a batch of matches."""

from typing import Annotated

from sim.engine.bitsets import holds
from sim.engine.dice import start_match
from sim.engine.jit import Entry, rare_rule, rule
from sim.engine.records import Array, Record
from sim.engine.snapshots import copy_front, offset_of
from sim.games.fight import SOURCES
from sim.games.fight.ai.repertoire import rehearse
from sim.games.fight.board.indexing import index_sheet
from sim.games.fight.board.standing import unsettle
from sim.games.fight.notes import Repertoire
from sim.games.fight.numbers import Policy, Rules, Rulings
from sim.games.fight.rules.rounds import play_match
from sim.games.fight.sheets import MAX_TEAM, ROWS, Sheet
from sim.games.fight.state import Bout, Counts, Fighter, Index
from sim.games.fight.terms import USAGE_LENGTH, Conduct, Tally
from sim.games.fight.usage import credit_moves, credit_responses

_TALLIES, _CONDUCTS = len(Tally), len(Conduct)
_BEFORE_MOVES, _BEFORE_PLANS = offset_of(Sheet, "moves"), offset_of(Repertoire, "plans")


class Rulebook(Record):
    rules: Rules
    rulings: Rulings
    policies: Annotated[Array[Policy], 2]
    keeps_totals: bool


class Team(Record):
    sheets: Annotated[Array[int], MAX_TEAM]  # rows of the array of sheets
    lines: Annotated[Array[int], MAX_TEAM]  # of the roster, one for each member
    members: int


class Homework(Record):
    """What is worked out from a sheet, once in a batch."""

    ready: bool
    index: Index
    repertoire: Repertoire


class Fixture(Record):
    seed: int
    index: int
    teams: Annotated[Array[int], 2]


class Outcome(Record):
    """The ending is the last round's. A draw's winner is -1."""

    winner: int
    ending: int
    rounds: int
    turns: int
    activations: int
    life: Annotated[Array[int], 2]  # that a team has left
    life_bar: Annotated[Array[int], 2]
    spirit: Annotated[Array[int], 2]


class Totals(Record):
    """Sums over one team's matches, by roster line and then by Tally, with their squares."""

    sums: Annotated[Array[int], MAX_TEAM * _TALLIES]
    squares: Annotated[Array[int], MAX_TEAM * _TALLIES]
    usage: Annotated[Array[int], USAGE_LENGTH]
    counts: Annotated[Array[Counts], MAX_TEAM]


@rare_rule
def _copy_repertoire(target: Repertoire, source: Repertoire) -> None:
    copy_front(target, source, _BEFORE_PLANS)
    for number in range(source.starts[len(source.starts) - 1]):
        target.plans[number] = source.plans[number]


@rare_rule
def load_fighter(bout: Bout, me: Fighter, sheet: Sheet, done: Homework) -> None:
    copy_front(me.sheet, sheet, _BEFORE_MOVES)
    for row in range(sheet.rows):
        me.sheet.moves[row] = sheet.moves[row]
    if done.ready:
        me.index = done.index
        _copy_repertoire(me.repertoire, done.repertoire)
    else:
        index_sheet(me)
        rehearse(bout, me)
        done.ready, done.index = True, me.index
        _copy_repertoire(done.repertoire, me.repertoire)


@rare_rule
def load_team(
    bout: Bout, side: int, team: Team, sheets: Array[Sheet], homework: Array[Homework]
) -> None:
    bout.sides[side].members = team.members
    for member in range(team.members):
        me, number = bout.fighters[side * MAX_TEAM + member], team.sheets[member]
        me.id, me.side = side * MAX_TEAM + member, side
        load_fighter(bout, me, sheets[number], homework[number])
    unsettle(bout)


@rare_rule
def _hand_in(bout: Bout, side: int, totals: Totals) -> None:
    """What the side has counted since its team was loaded."""
    team = bout.sides[side]
    credit_responses(bout, side)
    for member in range(team.members):
        credit_moves(bout, bout.fighters[side * MAX_TEAM + member])
        counts, kept = team.counts[member], totals.counts[member]
        for conduct in range(_CONDUCTS):
            kept.conduct[conduct] += counts.conduct[conduct]
            counts.conduct[conduct] = 0
        for row in range(ROWS):
            kept.uses[row], kept.hits[row] = (
                kept.uses[row] + counts.uses[row],
                kept.hits[row] + counts.hits[row],
            )
            counts.uses[row] = counts.hits[row] = 0
    for used in range(USAGE_LENGTH):
        totals.usage[used] += team.usage[used]
        team.usage[used] = 0


@rule
def _record(bout: Bout, side: int, team: Team, outcome: Outcome, totals: Totals) -> None:
    for member in range(bout.sides[side].members):
        me = bout.fighters[side * MAX_TEAM + member]
        standing = me.life > 0 and not holds(bout.sides[side].fallen, me.id)
        me.tally[Tally.SURVIVED], me.tally[Tally.SPIRIT_LEFT] = 1 if standing else 0, me.spirit
        outcome.life[side] += me.life if standing else 0
        outcome.life_bar[side] += me.sheet.life_bar
        outcome.spirit[side] += me.spirit
    for tally in range(_TALLIES):
        amount = 0
        for member in range(team.members):  # those of one line are neighbours
            amount, line = (
                amount + bout.fighters[side * MAX_TEAM + member].tally[tally],
                team.lines[member],
            )
            if member == team.members - 1 or team.lines[member + 1] != line:
                totals.sums[line * _TALLIES + tally] += amount
                totals.squares[line * _TALLIES + tally] += amount * amount
                amount = 0


def _resolve(
    workspace: Array[Bout],
    rulebooks: Array[Rulebook],
    fixtures: Array[Fixture],
    teams: Array[Team],
    sheets: Array[Sheet],
    homework: Array[Homework],
    outcomes: Array[Outcome],
    totals: Array[Totals],
) -> None:
    """Fill an outcome for each fixture, and add to the totals of each team."""
    bout, rulebook = workspace[0], rulebooks[0]
    bout.rules, bout.rulings = rulebook.rules, rulebook.rulings
    for number in range(len(fixtures)):
        fixture, outcome, last = fixtures[number], outcomes[number], number == len(fixtures) - 1
        for side in range(2):
            if number == 0 or fixture.teams[side] != fixtures[number - 1].teams[side]:
                bout.sides[side].policy = rulebook.policies[side]
                load_team(bout, side, teams[fixture.teams[side]], sheets, homework)
        bout.log.length = 0
        start_match(bout.dice, fixture.seed, fixture.index)
        play_match(bout)
        outcome.winner, outcome.ending, outcome.rounds = bout.winner, bout.ending, bout.round_number
        outcome.turns, outcome.activations = bout.turn, bout.activations
        for side in range(2):
            team = fixture.teams[side]
            _record(bout, side, teams[team], outcome, totals[team])
            if rulebook.keeps_totals and (last or fixtures[number + 1].teams[side] != team):
                _hand_in(bout, side, totals[team])


RESOLVER = Entry(_resolve, SOURCES)
