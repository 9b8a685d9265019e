"""From an empty table to the first turn ("Getting Started")."""

from sim.engine.bitsets import count, members
from sim.engine.dice import below, between, d6, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.ai import deployment as ai
from sim.games.kungfu.ai.stations import station_for
from sim.games.kungfu.board.choices import agrees, pick, plays_at_random, whim
from sim.games.kungfu.board.conditions import set_weapons
from sim.games.kungfu.board.journal import log, log_place
from sim.games.kungfu.board.placing import has_footing, place
from sim.games.kungfu.board.status import barred_weapons, player_of
from sim.games.kungfu.board.strangers import draw_lines
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.player_terms import Conduct, Tactic
from sim.games.kungfu.referee.deployment import is_off_limits, may_deploy_at
from sim.games.kungfu.scenario_terms import FEATURE
from sim.games.kungfu.state import USAGE_LENGTH, Battle, Gang, Model
from sim.games.kungfu.terms import (
    ALL_SIDES,
    BYSTANDERS,
    MAX_GANGS,
    MAX_IDS,
    MAX_TRAITS,
    MONSTERS,
    NOBODY,
    SEAT,
    TABLE,
    Ending,
    Purpose,
    Rank,
)

_RANDOM_SPOTS = 400
_CONDUCTS = len(Conduct)


@rule
def muster(battle: Battle, first_seat: Gang, second_seat: Gang) -> None:
    """Forget the last match, and bring two gangs to the edge of the table."""
    battle.now = battle.no_conditions
    if battle.scene.on:
        _clear_scene(battle)
    battle.playing = battle.deck = 0
    battle.turn = battle.quiet_turns = battle.activations = battle.pending = 0
    battle.morale_due = battle.fallen = battle.act.appeared = 0
    battle.act.actor = battle.act.actions = battle.act.attacks = battle.act.dash = 0
    battle.act.reacting = battle.act.sprung = False
    battle.ending = Ending.PLAYING
    battle.sight.stale = 0
    for i in range(MAX_IDS):
        battle.sight.now[i] = 0
    for trait in range(MAX_TRAITS):
        battle.holders[trait] = first_seat.holders[trait] | second_seat.holders[trait] << SEAT
    _seat(battle, 0, first_seat)
    _seat(battle, 1, second_seat)
    draw_lines(battle)


@rare_rule
def _clear_scene(battle: Battle) -> None:
    battle.scene = battle.no_scene
    battle.mind.marked = battle.mind.wanted_alive = battle.mind.tried_cars = 0
    for side in (MONSTERS, BYSTANDERS):
        battle.sides[side].everyone = battle.players[side * MAX_GANGS].everyone = 0
    for side in range(ALL_SIDES):
        for i in range(USAGE_LENGTH):
            battle.sides[side].usage[i] = 0


@rule
def _seat(battle: Battle, side: int, gang: Gang) -> None:
    own = battle.sides[side]
    own.roster = (1 << gang.length) - 1 << side * SEAT
    own.everyone = (1 << gang.length + gang.swords) - 1 << side * SEAT
    own.points, own.policy, own.attacks = gang.points, gang.policy, gang.attacks
    own.forbidden = gang.forbidden
    for i in range(FEATURE):  # the rest are cleared with the scene
        own.usage[i] = 0
    battle.now.swords |= own.everyone & ~own.roster
    battle.now.customised |= gang.customised << side * SEAT
    for i in range(len(gang.own_traits) if gang.customised else 0):
        own.own_traits[i] = gang.own_traits[i]
    for number in range(side * MAX_GANGS, side * MAX_GANGS + gang.gangs):
        player = battle.players[number]
        player.roster = player.everyone = player.spell_chi = player.levels_won = 0
        player.chi = player.chi_level = battle.rules.chi_level
        player.grateful = False
        battle.playing |= 1 << number
    for position in range(gang.length + gang.swords):
        i = side * SEAT + position
        battle.models[i] = gang.models[position]
        model = battle.models[i]
        model.id, model.bit, model.side = i, 1 << i, side
        model.gang = model.player = model.gang + side * MAX_GANGS
        model.owner += side * SEAT
        model.barred = barred_weapons(battle, model)
        for conduct in range(_CONDUCTS):
            battle.conduct[i].of[conduct] = 0
        model.gifts.sword <<= side * SEAT
        player_of(battle, model).everyone |= model.bit
        player_of(battle, model).roster |= model.bit & own.roster
        battle.now.protagonists |= model.bit if model.rank == Rank.PROTAGONIST else 0
        set_weapons(battle, model, model.weapons)
        battle.now.large |= model.bit if model.stature else 0


@rule
def roll_off(battle: Battle, initiative: bool) -> int:
    """The side that rolls higher, the cheaper gang adding 1."""
    stream = stream_of(TABLE, Purpose.ACTIVATION)
    first, second = battle.sides[0].points, battle.sides[1].points
    while True:
        one = d6(battle.dice, stream) + (1 if first < second else 0)
        other = d6(battle.dice, stream) + (1 if second < first else 0)
        log(battle, Event.ROLL_OFF, NOBODY, 1 if initiative else 0, one, other)
        if one != other:
            return 0 if one > other else 1


@rule
def choose_attacker(battle: Battle) -> None:
    if battle.sides[0].attacks or battle.sides[1].attacks or count(battle.playing) > 2:
        drawn = below(battle.dice, stream_of(TABLE, Purpose.ACTIVATION), 2)
        battle.attacker = 0 if battle.sides[0].attacks else 1 if battle.sides[1].attacks else drawn
        log(battle, Event.ATTACKER, NOBODY, NOBODY, battle.attacker, 0)
        return
    winner = roll_off(battle, False)
    wish = ai.wants_to_attack(battle, winner)
    battle.attacker = winner if agrees(battle, battle.models[winner * SEAT], wish) else 1 - winner
    log(battle, Event.ATTACKER, NOBODY, winner, battle.attacker, 0)


@rule
def deploy_next(battle: Battle) -> None:
    """One model each in turn, the attacker first; the larger gang then places the rest."""
    model, plan = next_to_deploy(battle), battle.mind.plan
    if plan.tactic == Tactic.DEPLOY_ELSEWHERE and may_deploy_at(battle, model, plan.x, plan.y):
        x, y = plan.x, plan.y
    else:
        x, y = spot_for(battle, model)
    enter(battle, model, x, y)
    side = battle.deploying
    if battle.sides[1 - side].roster & ~battle.now.in_play:
        battle.deploying = 1 - side
    elif battle.sides[side].roster & ~battle.now.in_play == 0:
        battle.deploying = NOBODY


@rule
def next_to_deploy(battle: Battle) -> Model:
    left = battle.sides[battle.deploying].roster & ~battle.now.in_play
    if count(battle.playing) > 2:
        left = _of_the_next_gang(battle, left)
    advised = ai.next_to_deploy(battle, left)
    return battle.models[pick(battle, battle.models[advised], left, advised)]


@rare_rule
def _of_the_next_gang(battle: Battle, left: int) -> int:
    """Allies take turns, so it is the one that has placed fewest."""
    chosen, fewest = left, MAX_IDS
    for number in members(battle.playing):
        roster = battle.players[number].roster
        if roster & left and count(roster & ~left) < fewest:
            chosen, fewest = roster & left, count(roster & ~left)
    return chosen


@rule
def enter(battle: Battle, model: Model, x: float, y: float) -> None:
    battle.now.in_play |= model.bit
    place(battle, model, x, y)
    log_place(battle, Event.DEPLOY, model, x, y)


@rule
def spot_for(battle: Battle, model: Model) -> tuple[float, float]:
    if not plays_at_random(battle, model):
        found, x, y = station_for(battle, model) if battle.scene.plot else (False, 0.0, 0.0)
        if not found:
            found, x, y = ai.spot_for(battle, model)
        if found:
            return x, y
    # When the enemy overlooks the whole table, the distance to keep is waived.
    for attempt in range(100 * _RANDOM_SPOTS):
        x = between(battle.dice, whim(model), 0.0, battle.rules.table_cm)
        y = between(battle.dice, whim(model), 0.0, battle.rules.table_cm)
        waived = attempt >= _RANDOM_SPOTS and has_footing(battle, model, x, y)
        waived = waived and (
            attempt >= 10 * _RANDOM_SPOTS or not is_off_limits(battle, model, x, y)
        )
        if waived or may_deploy_at(battle, model, x, y):
            return x, y
    raise ValueError("there is no room on the table for every model")
