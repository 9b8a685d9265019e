"""Turns, and the action cards that cut into them ("Taking a Turn", "The Fate Deck").

The turns under way are a stack. Once an order is declared, and again between a move and its shot
or attack, the other side may play a card that is superior to the one that gave the turn.
"""

from sim.engine.bitsets import bits, holds
from sim.engine.jit import rule
from sim.games.streetfight.ai import cards
from sim.games.streetfight.ai import orders as player
from sim.games.streetfight.board.journal import count_use, log, note, use
from sim.games.streetfight.board.status import among, has, in_play, prone, side_of
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.referee.orders import card_for, is_legal, is_possible
from sim.games.streetfight.rules.actions import carry_out, follow_up
from sim.games.streetfight.rules.compulsions import is_compelled
from sim.games.streetfight.rules.ending import take_count
from sim.games.streetfight.rules.invariants import check
from sim.games.streetfight.rules.movement import face
from sim.games.streetfight.rules.wounds import drop_aim
from sim.games.streetfight.state import ACTIONS, TURN_KINDS, Battle, Character, Turn
from sim.games.streetfight.terms import (
    CARDS_OF_A_CLASS,
    NOBODY,
    OWN_CARD,
    Action,
    Ending,
    Rule,
    Skill,
    Stage,
    TurnKind,
)

_MOVES = bits(Action.MOVE, Action.MOVE_AND_FIRE, Action.FIGHT, Action.ESCAPE, Action.RUN)


@rule
def give_turn(battle: Battle, character: Character, card: int) -> None:
    turn = battle.turns[battle.depth]
    turn.who, turn.card, turn.stage = character.id, card, Stage.CHOOSING
    turn.interrupted, turn.inches = False, 0.0
    battle.depth += 1
    battle.activations += 1


@rule
def play_card(battle: Battle, character: Character, above: int) -> None:
    side, card = side_of(battle, character), card_for(battle, character, above, False)
    if card == OWN_CARD:
        raise ValueError("a player used a card that he does not hold")
    if card % CARDS_OF_A_CLASS:
        side.hand &= ~(1 << card)
        count_use(battle, character, Rule.ACTION_CARD)
    else:
        side.demons &= ~character.bit
        count_use(battle, character, Skill.SIDEWALK_DEMON)
    side.played += 1
    cut = battle.turns[battle.depth - 1].who if battle.depth else NOBODY
    note(battle, Event.PLAYED, character.id, cut, card, 0)
    give_turn(battle, character, card)


@rule
def play_turns(battle: Battle) -> None:
    """Until none is under way, or the fight is over."""
    while battle.depth and battle.ending == Ending.PLAYING:
        turn = battle.turns[battle.depth - 1]
        character = battle.characters[turn.who]
        if turn.stage == Stage.CHOOSING:
            _declare(battle, character, turn)
        elif _is_interrupted(battle, character, turn):
            continue
        elif turn.stage == Stage.MOVED:
            _finish(battle, character, turn, follow_up(battle, character, turn))
        elif turn.interrupted and not _stands(battle, character, turn):
            character.moved = character.shifted = False
            _finish(battle, character, turn, False)
        elif carry_out(battle, character, turn):
            turn.stage = Stage.MOVED
        else:
            _finish(battle, character, turn, True)
        take_count(battle)
        if battle.book.options.audit:
            check(battle)


@rule
def _declare(battle: Battle, character: Character, turn: Turn) -> None:
    order = turn.order
    order.action, order.target, order.x, order.y = Action.UNSPENT, NOBODY, character.x, character.y
    order.grip = order.gun = order.weapon = 0
    character.quarry = NOBODY
    turn.compelled = is_compelled(battle, character, turn)
    if not turn.compelled:
        _choose(battle, character, turn)
    turn.stage = Stage.DECLARED
    _announce(battle, character, turn)


@rule
def _choose(battle: Battle, character: Character, turn: Turn) -> None:
    player.choose(battle, character, turn.order)
    if not is_legal(battle, character, turn.order):
        raise ValueError("a player gave an illegal order")


@rule
def _announce(battle: Battle, character: Character, turn: Turn) -> None:
    order = turn.order
    if battle.log.on:
        log(battle, Event.ORDER, character.id, order.target, order.action, 0, order.x, order.y)


@rule
def _is_interrupted(battle: Battle, character: Character, turn: Turn) -> bool:
    other = battle.sides[1 - character.side]
    who = cards.interrupter(battle, character, turn) if other.hand | other.demons else NOBODY
    if who == NOBODY:
        return False
    turn.interrupted = True
    count_use(battle, battle.characters[who], Rule.INTERRUPT)
    play_card(battle, battle.characters[who], turn.card)
    return True


@rule
def _stands(battle: Battle, character: Character, turn: Turn) -> bool:
    """Whether he still has an order, after an interruption."""
    battle.post_count = 0  # the places that he had in mind are forgotten
    if is_possible(battle, character, turn.order):
        return True
    if not battle.book.rulings.interrupted_choose_again or not among(character, in_play(battle)):
        return False
    _declare(battle, character, turn)
    return True


@rule
def _finish(battle: Battle, character: Character, turn: Turn, done: bool) -> None:
    action = turn.order.action
    if not done and among(character, in_play(battle)):
        use(battle, character, Rule.TURN_LOST)
    if action != Action.AIM or not done:
        drop_aim(battle, character)
    character.clubbing = max(0, character.clubbing - 1)
    character.notes.menace = 0.0
    character.last = turn.order
    held = holds(_MOVES, action) and character.moved and not has(character, Skill.AGILE)
    if not (held or action == Action.STAGGER or among(character, battle.out | prone(battle))):
        x, y = player.outlook(battle, character, turn.order)
        face(character, x, y)
    _record(battle, character, turn, done)
    battle.depth -= 1


@rule
def _record(battle: Battle, character: Character, turn: Turn, done: bool) -> None:
    action, line = turn.order.action, character.sheet.line
    kind = TurnKind.ACTED if done else TurnKind.CUT_OFF
    if action == Action.COME_ROUND:
        kind = TurnKind.HELPLESS
    elif action == Action.UNSPENT and turn.compelled:
        kind = TurnKind.FAILED
    elif action == Action.UNSPENT:
        kind = TurnKind.HELPLESS if character.immobile else TurnKind.IDLE
    if line >= 0:
        totals = side_of(battle, character).totals
        totals.actions[line * ACTIONS + (action if done else Action.UNSPENT)] += 1
        totals.turns[line * TURN_KINDS + kind] += 1
