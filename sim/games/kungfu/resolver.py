"""The game's one compiled entry point, which plays a batch of matches."""

from typing import Annotated

from sim.engine.bitsets import lowest, members
from sim.engine.dice import start_match
from sim.engine.jit import Entry, rule
from sim.engine.records import Array, Record
from sim.games.kungfu import SOURCES
from sim.games.kungfu.board.status import among, combatants
from sim.games.kungfu.mind import Counts, Lessons
from sim.games.kungfu.numbers import Rules, Rulings
from sim.games.kungfu.player_terms import Conduct, Role, Tactic
from sim.games.kungfu.rules.opening import muster
from sim.games.kungfu.rules.turns import open_match, rounds, step
from sim.games.kungfu.rules.verdict import (
    award_chi_levels,
    bequeath,
    inherit,
    is_decisive,
    points_destroyed,
    winning_side,
)
from sim.games.kungfu.scenario_terms import FEATURE
from sim.games.kungfu.scene import Scenario
from sim.games.kungfu.search.choosing import is_searching, ponder
from sim.games.kungfu.state import USAGE_LENGTH, Battle, Gang
from sim.games.kungfu.terms import (
    BYSTANDERS,
    MAX_GANGS,
    MAX_MODELS,
    MAX_TRAITS,
    MONSTERS,
    Ending,
    Tally,
)

_TALLIES, _CONDUCTS, _LESSONS = len(Tally), len(Conduct), len(Role) * len(Tactic)


class Rulebook(Record):
    rules: Rules
    rulings: Rulings
    scenario: Scenario
    cast: Gang


class Fixture(Record):
    """One match to play. Its gangs, by seat, and its rulebook are rows of the other arrays."""

    seed: int
    index: int
    rulebook: int
    gangs: Annotated[Array[int], 2]
    in_campaign: bool
    carries_on: bool  # from the fixture before it
    rehearsal: bool  # played only for what it leaves to the next, and so not added to the totals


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
    plot: int
    variant: int
    location: int
    complication: int
    vip: int
    kidnapper: int
    table_full: bool
    chi_level: Annotated[Array[int], 2]  # of a side's gangs together, as the match begins
    levels_won: Annotated[Array[int], 2]


class Totals(Record):
    """Sums over one gang's matches, by roster line and then by Tally, with their squares."""

    sums: Annotated[Array[int], MAX_MODELS * _TALLIES]
    squares: Annotated[Array[int], MAX_MODELS * _TALLIES]
    usage: Annotated[Array[int], USAGE_LENGTH]
    conduct: Annotated[Array[Counts], MAX_MODELS]
    lessons: Lessons


@rule
def play(battle: Battle, sandbox: Battle) -> None:
    """A whole match, once the gangs are mustered. A side that searches plays on the `sandbox`."""
    open_match(battle)
    battle.shortlist.choices = 0
    while battle.ending == Ending.PLAYING:
        if is_searching(battle):
            ponder(battle, sandbox)
        step(battle)
    award_chi_levels(battle)


@rule
def _record_outcome(battle: Battle, outcome: Outcome) -> None:
    outcome.winner, outcome.ending = winning_side(battle), battle.ending
    outcome.decisive, outcome.rounds = is_decisive(battle), rounds(battle)
    outcome.activations = battle.activations
    scene = battle.scene
    outcome.attacker = scene.first_attacker if scene.on else battle.attacker
    outcome.first, outcome.kidnapper = battle.first, lowest(scene.guest.kidnapper)
    outcome.plot, outcome.variant, outcome.location = (
        scene.first_plot,
        scene.variant,
        scene.location,
    )
    outcome.table_full = scene.table_full
    outcome.complication, outcome.vip = scene.complication, scene.vip
    for number in members(battle.playing):
        outcome.chi_level[number // MAX_GANGS] += battle.players[number].chi_level
        outcome.levels_won[number // MAX_GANGS] += battle.players[number].levels_won
    for side in range(2):
        outcome.destroyed[side] = points_destroyed(battle, side)


@rule
def _add_to_totals(battle: Battle, side: int, totals: Totals) -> None:
    roster = battle.sides[side].roster
    for i in members(roster):
        model = battle.models[i]
        model.tally[Tally.SURVIVED] += 1 if among(model, combatants(battle)) else 0
        for conduct in range(_CONDUCTS):
            totals.conduct[model.line].of[conduct] += battle.conduct[i].of[conduct]
        # The models of one line are neighbours, so each hands its tally on, and the last adds up.
        last = not roster & model.bit << 1 or battle.models[i + 1].line != model.line
        for tally in range(_TALLIES):
            amount = model.tally[tally]
            if last:
                totals.sums[model.line * _TALLIES + tally] += amount
                totals.squares[model.line * _TALLIES + tally] += amount * amount
            else:
                battle.models[i + 1].tally[tally] += amount
    for lesson in range(_LESSONS if battle.shortlist.choices else 0):
        totals.lessons.taken[lesson] += battle.lessons[side].taken[lesson]
        totals.lessons.gain[lesson] += battle.lessons[side].gain[lesson]
    for used in range(USAGE_LENGTH if battle.scene.on else FEATURE):
        totals.usage[used] += battle.sides[side].usage[used]
    for used in range(MAX_TRAITS, USAGE_LENGTH if battle.scene.on and side == 0 else 0):
        totals.usage[used] += battle.sides[MONSTERS].usage[used]


@rule
def load_rulebook(battle: Battle, rulebook: Rulebook) -> None:
    battle.rules, battle.rulings = rulebook.rules, rulebook.rulings
    battle.scenario, battle.cast = rulebook.scenario, rulebook.cast
    battle.sides[MONSTERS].policy = battle.sides[BYSTANDERS].policy = rulebook.cast.policy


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
        if number == 0 or fixture.rulebook != fixtures[number - 1].rulebook:
            load_rulebook(battle, rulebooks[fixture.rulebook])
        battle.log.length, battle.in_campaign = 0, fixture.in_campaign
        start_match(battle.dice, fixture.seed, fixture.index)
        muster(battle, gangs[fixture.gangs[0]], gangs[fixture.gangs[1]])
        if fixture.in_campaign:
            inherit(battle, fixture.carries_on)
        play(battle, workspace[1])
        if fixture.in_campaign:
            bequeath(battle)
        _record_outcome(battle, outcomes[number])
        for side in range(0 if fixture.rehearsal else 2):
            _add_to_totals(battle, side, totals[fixture.gangs[side]])


RESOLVER = Entry(_resolve, SOURCES)
