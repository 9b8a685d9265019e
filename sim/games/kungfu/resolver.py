"""The game's one compiled entry point, which plays a batch of matches."""

from typing import Annotated

from sim.engine.bitsets import members
from sim.engine.dice import start_match
from sim.engine.jit import Entry, rule
from sim.engine.records import Array, Record
from sim.games.kungfu import SOURCES
from sim.games.kungfu.numbers import Rules, Rulings
from sim.games.kungfu.rules.opening import muster
from sim.games.kungfu.rules.turns import is_decisive, play, points_destroyed, rounds, winning_side
from sim.games.kungfu.state import USAGE_LENGTH, Battle, Gang
from sim.games.kungfu.terms import MAX_MODELS, Fate, Tally

_TALLIES = len(Tally)


class Rulebook(Record):
    rules: Rules
    rulings: Rulings


class Fixture(Record):
    """One match to play. Its gangs, by seat, and its rulebook are rows of the other arrays."""

    seed: int
    index: int
    rulebook: int
    gangs: Annotated[Array[int], 2]


class Outcome(Record):
    """Sides are given as seats, and a draw as -1."""

    winner: int
    ending: int
    decisive: bool
    rounds: int
    activations: int
    attacker: int
    first: int
    destroyed: Annotated[Array[int], 2]


class Totals(Record):
    """Sums over one gang's matches, by roster line and then by Tally, with their squares."""

    sums: Annotated[Array[int], MAX_MODELS * _TALLIES]
    squares: Annotated[Array[int], MAX_MODELS * _TALLIES]
    usage: Annotated[Array[int], USAGE_LENGTH]


@rule
def _record_outcome(battle: Battle, outcome: Outcome) -> None:
    outcome.winner, outcome.ending = winning_side(battle), battle.ending
    outcome.decisive, outcome.rounds = is_decisive(battle), rounds(battle)
    outcome.activations = battle.activations
    outcome.attacker, outcome.first = battle.attacker, battle.first
    for side in range(2):
        outcome.destroyed[side] = points_destroyed(battle, side)


@rule
def _add_to_totals(battle: Battle, side: int, totals: Totals) -> None:
    roster = battle.sides[side].roster
    for i in members(roster):
        model = battle.models[i]
        model.tally[Tally.SURVIVED] += 1 if model.fate == Fate.FIGHTING else 0
        # The models of one line are neighbours, so each hands its tally on, and the last adds up.
        last = not roster & model.bit << 1 or battle.models[i + 1].line != model.line
        for tally in range(_TALLIES):
            amount = model.tally[tally]
            if last:
                totals.sums[model.line * _TALLIES + tally] += amount
                totals.squares[model.line * _TALLIES + tally] += amount * amount
            else:
                battle.models[i + 1].tally[tally] += amount
    for used in range(USAGE_LENGTH):
        totals.usage[used] += battle.sides[side].usage[used]


def _resolve(
    workspace: Array[Battle],
    fixtures: Array[Fixture],
    rulebooks: Array[Rulebook],
    gangs: Array[Gang],
    outcomes: Array[Outcome],
    totals: Array[Totals],
) -> None:
    """Fill an outcome for each fixture, and add to the totals of each gang."""
    battle = workspace[0]
    for number in range(len(fixtures)):
        fixture = fixtures[number]
        battle.rules = rulebooks[fixture.rulebook].rules
        battle.rulings = rulebooks[fixture.rulebook].rulings
        start_match(battle.dice, fixture.seed, fixture.index)
        muster(battle, gangs[fixture.gangs[0]], gangs[fixture.gangs[1]])
        play(battle)
        _record_outcome(battle, outcomes[number])
        for side in range(2):
            _add_to_totals(battle, side, totals[fixture.gangs[side]])


RESOLVER = Entry(_resolve, SOURCES)
