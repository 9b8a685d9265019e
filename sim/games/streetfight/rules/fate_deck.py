"""Turning cards until the fight is over ("The Fate Deck", "More Action Cards").

A round runs from one Joker to the next. Each draw is of a random card from those that are left,
which is the same as a shuffle. The card of a character who is out of the fight is set aside.
"""

from sim.engine.bitsets import count, members, nth
from sim.engine.dice import die, start_turn, stream_of
from sim.engine.jit import rule
from sim.games.streetfight.ai import cards
from sim.games.streetfight.board.journal import note
from sim.games.streetfight.board.status import among, forbidden, has, side_of
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.rules.ending import end, end_the_round
from sim.games.streetfight.rules.setting_up import line_up, place
from sim.games.streetfight.rules.turns import give_turn, play_card, play_turns
from sim.games.streetfight.state import FATE, Battle, Character
from sim.games.streetfight.terms import (
    CARDS_OF_A_CLASS,
    IDS,
    NOBODY,
    OWN_CARD,
    RANKS,
    Ending,
    Mechanic,
    Skill,
)

JOKER = -1  # a drawn card is this, a character's id, or IDS plus an action card


@rule
def draw(battle: Battle) -> int:
    battle.character_cards &= ~battle.out
    characters, actions = count(battle.character_cards), count(battle.action_cards)
    at = die(battle.dice, stream_of(FATE, 0), characters + actions + 1) - 1
    if at < characters:
        who = nth(battle.character_cards, at)
        battle.character_cards &= ~(1 << who)
        return who
    if at == characters + actions:
        return JOKER
    card = nth(battle.action_cards, at - characters)
    battle.action_cards &= ~(1 << card)
    return IDS + card


@rule
def shuffle(battle: Battle) -> None:
    for number in range(2):
        battle.sides[number].hand = battle.sides[number].demons = 0
    if battle.book.rulings.displayed_cards_return:
        battle.displayed = 0
    battle.character_cards = battle.sides[0].roster | battle.sides[1].roster
    battle.action_cards = battle.all_action_cards & ~battle.displayed


@rule
def begin_round(battle: Battle) -> None:
    shuffle(battle)
    battle.rounds += 1
    start_turn(battle.dice, battle.rounds)
    note(battle, Event.ROUND, NOBODY, NOBODY, 0, battle.rounds)


@rule
def set_up(battle: Battle) -> None:
    """Action cards that turn up in a random set-up have no effect."""
    battle.all_action_cards = battle.displayed = 0
    for rank in range(RANKS):
        copies = (1 << battle.book.rules.action_card_sets) - 1
        battle.all_action_cards |= copies << rank * CARDS_OF_A_CLASS + 1
    shuffle(battle)
    if not battle.book.streets.random_setup:
        line_up(battle)
        return
    note(battle, Event.ROUND, NOBODY, NOBODY, 0, 0)
    card = draw(battle)
    while card != JOKER:
        if card < IDS:
            place(battle, battle.characters[card])
        card = draw(battle)
    note(battle, Event.JOKER, NOBODY, NOBODY, 0, 0)


@rule
def _claim(battle: Battle, character: Character) -> None:
    claimed = battle.displayed & (1 << (character.sheet.rank + 1) * CARDS_OF_A_CLASS) - 1
    if not claimed:
        return
    battle.displayed &= ~claimed
    if not forbidden(battle, character, Mechanic.ACTION_CARDS):
        side_of(battle, character).hand |= claimed
    for card in members(claimed if battle.log.on else 0):
        note(battle, Event.CLAIMED, character.id, NOBODY, card, 0)


@rule
def _character_card(battle: Battle, character: Character) -> None:
    note(battle, Event.CARD, character.id, NOBODY, 0, 0)
    _claim(battle, character)
    side = side_of(battle, character)
    if not among(character, battle.on_table):
        place(battle, character)
    elif has(character, Skill.SIDEWALK_DEMON) and not has(character, Skill.SLOW):
        side.demons |= character.bit
        note(battle, Event.HELD, character.id, NOBODY, 0, 0)
    else:
        give_turn(battle, character, OWN_CARD)
        play_turns(battle)


@rule
def _free_turns(battle: Battle, last_call: bool) -> None:
    """Between cards. Where both sides would play, the superior card goes first."""
    while battle.ending == Ending.PLAYING:
        first, superior = NOBODY, OWN_CARD
        for number in range(2):
            if battle.sides[number].hand | battle.sides[number].demons:
                who, card = cards.free_turn(battle, number, last_call)
                # Two Sidewalk Demons of one class take it in turns, by the round.
                if card > superior or (card == superior and battle.rounds % 2 == battle.south):
                    first, superior = who, card
        if first == NOBODY:
            return
        play_card(battle, battle.characters[first], OWN_CARD)
        play_turns(battle)


@rule
def turn_a_card(battle: Battle) -> None:
    card = draw(battle)
    battle.sides[0].played = battle.sides[1].played = 0
    if card >= IDS:
        battle.displayed |= 1 << card - IDS
        note(battle, Event.DISPLAYED, NOBODY, NOBODY, card - IDS, 0)
        return
    if card == JOKER:
        note(battle, Event.JOKER, NOBODY, NOBODY, 0, 0)
    else:
        _character_card(battle, battle.characters[card])
    _free_turns(battle, card == JOKER)
    if card == JOKER and battle.ending == Ending.PLAYING:
        end_the_round(battle)
        if battle.ending == Ending.PLAYING:
            begin_round(battle)


@rule
def play(battle: Battle) -> None:
    """A whole fight, once the gangs are mustered and the streets laid out."""
    a_absent, b_absent = not battle.sides[0].roster, not battle.sides[1].roster
    if a_absent or b_absent:
        end(battle, Ending.FORFEIT, a_absent, b_absent)
        return
    set_up(battle)
    begin_round(battle)
    while battle.ending == Ending.PLAYING:
        turn_a_card(battle)
