""" "Act or Pass": the turns of one Round, from the highest Initiative down."""

from sim.engine.bitsets import holds, members
from sim.engine.branches import pick
from sim.engine.jit import rule
from sim.games.factions.ai import orders as player
from sim.games.factions.board.journal import count_actions, note, note_at
from sim.games.factions.board.status import among, slot_of
from sim.games.factions.log_terms import Event
from sim.games.factions.referee.orders import NON_COMBAT, arm_paying, is_legal, skill_paying
from sim.games.factions.rules.actions import bears_the_pain, spend
from sim.games.factions.rules.attacks import attack
from sim.games.factions.rules.declarations import release_held_actions
from sim.games.factions.rules.ending import take_count
from sim.games.factions.rules.first_aid import treat
from sim.games.factions.rules.handling import draw, reload, take_aim
from sim.games.factions.rules.invariants import audit
from sim.games.factions.rules.movement import change_posture, move, rise
from sim.games.factions.state import Battle, Character, Order
from sim.games.factions.terms import NOBODY, Action, Ending, Fire, Pace

_RANKS, _LAST = 1 << 32, -(1 << 62)


@rule
def next_up(battle: Battle) -> int:
    chosen, best = NOBODY, _LAST
    for i in members(battle.queue):
        rank = battle.characters[i].initiative * _RANKS + battle.characters[i].precedence
        chosen, best = pick(rank > best, i, chosen), max(best, rank)
    return chosen


@rule
def take_turns(battle: Battle) -> None:
    while battle.queue and battle.ending == Ending.PLAYING:
        take_turn(battle, battle.characters[next_up(battle)])


@rule
def take_turn(battle: Battle, character: Character) -> None:
    """Until he Passes, or a Held Action cuts in."""
    battle.activations += 1
    battle.count, order = character.initiative, battle.order
    if character.pace == Pace.WALKING and not among(character, battle.had_turn):
        character.pace = Pace.STILL
    battle.had_turn |= character.bit
    note(battle, Event.TURN, character.id, NOBODY, 0, character.initiative)
    while among(character, battle.queue) and battle.ending == Ending.PLAYING:
        player.give_order(battle, character, order)
        if order.action >= Action.PASS:
            _pass(battle, character, order.action)
            return
        holding = battle.holding
        carry_out(battle, character, order)
        take_count(battle)
        if battle.book.options.audit:
            audit(battle)
        if holding != battle.holding and next_up(battle) != character.id:
            return


@rule
def _pass(battle: Battle, character: Character, action: int) -> None:
    """Whatever Actions he has left, he can still Defend with."""
    if action == Action.PASS:
        character.initiative += battle.book.rules.passing
        note(battle, Event.ORDER, character.id, NOBODY, action, 0)
    if action == Action.UNSPENT or character.initiative <= 0:
        battle.queue &= ~character.bit


@rule
def carry_out(battle: Battle, character: Character, order: Order) -> None:
    """With the Counterattacks that it leads to, each of which may lead to another."""
    countering = False
    while True:
        if not is_legal(battle, character, order):
            raise ValueError("a player gave an order that the rules do not allow")
        if not _pay_for(battle, character, order):
            return
        if order.action != Action.ATTACK:
            _act(battle, character, order)
            return
        defender = battle.characters[order.target]
        if not attack(battle, character, order, countering):
            return
        if not player.counterattacks(battle, defender, character, order):
            return
        blow = order.action == Action.ATTACK and not defender.figures.arms[order.arm].kind
        if not (blow and order.target == character.id):
            raise ValueError("a Counterattack is made in hand to hand, at the Attacker")
        character, countering = defender, True


@rule
def _pay_for(battle: Battle, character: Character, order: Order) -> bool:
    """Whether he gets to do it."""
    action, skill = order.action, skill_paying(character, order)
    free = holds(NON_COMBAT, action) and character.free
    mark = 1.0 if free else 0.0
    note_at(battle, Event.ORDER, character.id, order.target, action, arm_paying(order), mark, 0.0)
    if free:
        character.free = False
        battle.acted |= character.bit
        count_actions(battle, character, action, 1)
    else:
        sprays = action == Action.ATTACK and order.fire == Fire.AREA_SPRAY
        for _ in range(order.actions if sprays else 1):
            spend(battle, character, action, skill, arm_paying(order))
    if not bears_the_pain(battle, character):
        return False
    if battle.holding and (action == Action.ATTACK or Action.MOVE <= action <= Action.SPRINT):
        release_held_actions(battle, character, skill)
    return True


@rule
def _act(battle: Battle, character: Character, order: Order) -> None:
    action = order.action
    if action == Action.AIM:
        take_aim(battle, character, order)
    elif action == Action.MOVE or action == Action.SPRINT:
        move(battle, character, order)
    elif action == Action.DRAW:
        draw(battle, character, slot_of(order.arm))
    elif action == Action.READY:
        character.unready[character.held] -= 1
    elif action == Action.RELOAD:
        reload(battle, character)
    elif action == Action.GET_TO_FEET or action == Action.KIPPUP:
        rise(battle, character, action)
    elif action == Action.TREAT:
        treat(battle, character, battle.characters[order.target])
    else:
        change_posture(battle, character, action)
