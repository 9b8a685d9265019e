"""The compiled entry point that plays a batch of fights against Thugs."""

from typing import Annotated

from sim.engine.dice import start_match
from sim.engine.jit import Entry, rare_rule, rule
from sim.engine.records import Array, Record
from sim.engine.snapshots import copy_front, offset_of
from sim.games.fight.board.indexing import index_sheet
from sim.games.fight.numbers import Policy, Rules, Rulings
from sim.games.fight.sheets import MAX_TEAM, Sheet
from sim.games.fight.state import Bout
from sim.games.fight.terms import Tally
from sim.games.fight.thugs import SOURCES
from sim.games.fight.thugs.rules.turns import play_match, shares
from sim.games.fight.thugs.state import Group, Scene, ThugRules
from sim.games.fight.thugs.terms import FIGHTERS, MAX_GROUPS, THUGS
from sim.games.fight.usage import credit_moves, credit_responses

_TALLIES = len(Tally)
_BEFORE_MOVES = offset_of(Sheet, "moves")


class Rulebook(Record):
    rules: Rules
    rulings: Rulings
    thugs: ThugRules
    own_dice: bool
    policies: Annotated[Array[Policy], 2]  # of the Fighters, and of the Thugs


class Relay(Record):
    first: int  # row of the array of sheets
    members: int
    experts: int
    lines: Annotated[Array[int], MAX_TEAM]  # of the roster, one for each member


class Fixture(Record):
    seed: int
    index: int
    relay: int
    first_group: int
    groups: int


class Outcome(Record):
    """By the resolver's sides. A draw's winner is -1."""

    winner: int
    ending: int
    rounds: int
    turns: int
    activations: int
    left: Annotated[Array[int], 2]  # Life Bar, and Thugs
    whole: Annotated[Array[int], 2]
    spirit: int


class Totals(Record):
    """Sums over one side's matches, by roster line and then by Tally, with their squares."""

    sums: Annotated[Array[int], MAX_GROUPS * _TALLIES]
    squares: Annotated[Array[int], MAX_GROUPS * _TALLIES]


@rare_rule
def load_relay(bout: Bout, scene: Scene, relay: Relay, sheets: Array[Sheet]) -> None:
    bout.sides[FIGHTERS].members, scene.experts = relay.members, relay.experts
    for member in range(relay.members):
        me, sheet = bout.fighters[member], sheets[relay.first + member]
        me.id, me.side = member, FIGHTERS
        copy_front(me.sheet, sheet, _BEFORE_MOVES)
        for row in range(sheet.rows):
            me.sheet.moves[row] = sheet.moves[row]
        index_sheet(me)


@rule
def _add(totals: Totals, line: int, tally: int, amount: int) -> None:
    totals.sums[line * _TALLIES + tally] += amount
    totals.squares[line * _TALLIES + tally] += amount * amount


@rule
def _record(
    bout: Bout, scene: Scene, relay: Relay, outcome: Outcome, totals: Array[Totals]
) -> None:
    outcome.winner, outcome.ending, outcome.rounds = bout.winner, bout.ending, bout.round_number
    outcome.turns, outcome.activations = bout.turn, bout.activations
    life, life_bar, left, everyone = shares(bout, scene)
    outcome.left[FIGHTERS], outcome.whole[FIGHTERS] = life, life_bar
    outcome.left[THUGS], outcome.whole[THUGS] = left, everyone
    for member in range(relay.members):
        me = bout.fighters[member]
        me.tally[Tally.SURVIVED], me.tally[Tally.SPIRIT_LEFT] = min(me.life, 1), me.spirit
        outcome.spirit += me.spirit
    for tally in range(_TALLIES):
        amount = 0
        for member in range(relay.members):  # those of one line are neighbours
            amount, line = amount + bout.fighters[member].tally[tally], relay.lines[member]
            if member == relay.members - 1 or relay.lines[member + 1] != line:
                _add(totals[FIGHTERS], line, tally, amount)
                amount = 0
        for number in range(scene.count):
            _add(totals[THUGS], number, tally, scene.careers[number].tally[tally])


def _resolve(
    bouts: Array[Bout],
    scenes: Array[Scene],
    rulebooks: Array[Rulebook],
    fixtures: Array[Fixture],
    relays: Array[Relay],
    sheets: Array[Sheet],
    groups: Array[Group],
    outcomes: Array[Outcome],
    totals: Array[Totals],
) -> None:
    """Fill an outcome for each fixture. The counts of usage are left in the Bout and the Scene."""
    bout, scene, rulebook = bouts[0], scenes[0], rulebooks[0]
    bout.rules, bout.rulings, scene.rules = rulebook.rules, rulebook.rulings, rulebook.thugs
    scene.own_dice = rulebook.own_dice
    for side in range(2):
        bout.sides[side].policy = rulebook.policies[side]
    for number in range(len(fixtures)):
        fixture = fixtures[number]
        if number == 0 or fixture.relay != fixtures[number - 1].relay:
            load_relay(bout, scene, relays[fixture.relay], sheets)
        scene.count, bout.log.length = fixture.groups, 0
        for group in range(fixture.groups):
            scene.groups[group] = groups[fixture.first_group + group]
        start_match(bout.dice, fixture.seed, fixture.index)
        play_match(bout, scene)
        _record(bout, scene, relays[fixture.relay], outcomes[number], totals)
    credit_responses(bout, FIGHTERS)
    for member in range(bout.sides[FIGHTERS].members):
        credit_moves(bout, bout.fighters[member])


RESOLVER = Entry(_resolve, SOURCES)
