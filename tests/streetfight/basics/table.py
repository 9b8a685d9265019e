"""The starter fight, with its cards and its players scripted."""

from unittest import mock

from sim.engine.bitsets import members
from sim.games.streetfight.ai import cards
from sim.games.streetfight.ai import orders as player
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.referee.orders import card_for
from sim.games.streetfight.rules import fate_deck
from sim.games.streetfight.rules.fate_deck import JOKER
from sim.games.streetfight.terms import (
    CARDS_OF_A_CLASS,
    IDS,
    NOBODY,
    OWN_CARD,
)
from tests.streetfight.basics.helpers import first_target
from tests.streetfight.stage import Scene, man

CLASSES = ("Plug", "Ganger", "Killer", "Street Legend")
PLUG, GANGER, KILLER, LEGEND = CARDS = [rank * CARDS_OF_A_CLASS + 1 for rank in range(4)]


class Table(Scene):
    """One of each class a side, 5 inches apart. Players do as the test says, or else nothing."""

    def __init__(self, settings=None):
        a, b = ([man(rank, (5 + 8 * n, y)) for n, rank in enumerate(CLASSES)] for y in (10, 15))
        super().__init__(a, b, settings)
        with mock.patch.object(fate_deck, "line_up"):
            self.run(fate_deck.set_up)
        self.run(fate_deck.begin_round)
        self.orders = {}  # by id, each a list
        self.eager = []  # for whom a card is played between draws
        self.cutting_in = []  # each with the Stage at which he would

    def hand(self, side):
        return list(members(self.battle.sides[side].hand))

    def deal(self, side, *held):
        for card in held:
            self.battle.sides[side].hand |= 1 << card
            self.battle.action_cards &= ~(1 << card)

    def tell(self, character, action, target=None, **parts):
        parts |= {"action": action, "target": NOBODY if target is None else target.id}
        self.orders.setdefault(character.id, []).append(parts)

    def _choose(self, battle, character, order):
        waiting = self.orders.get(character.id)
        for name, value in (waiting.pop(0) if waiting else {}).items():
            order[name] = value

    def _free_turn(self, battle, side, last_call):
        for each in self.eager:
            card = card_for(battle, each, OWN_CARD, False)
            if each.side == side and card != OWN_CARD:
                return each.id, card
        return NOBODY, OWN_CARD

    def _interrupter(self, battle, actor, turn):
        for each, stage in self.cutting_in:
            able = card_for(battle, each, turn.card, False) != OWN_CARD
            if able and each.side != actor.side and turn.stage == stage:
                return each.id
        return NOBODY

    def draw(self, card, *dice):
        """Turn a character's card, an action card or the Joker. Who then gave orders."""
        if isinstance(card, int):
            drawn = JOKER if card == JOKER else IDS + card
            self.battle.action_cards &= ~(0 if card == JOKER else 1 << card)
        else:
            drawn = card.id
        with (
            mock.patch.object(fate_deck, "draw", return_value=drawn),
            mock.patch.object(player, "choose", self._choose),
            mock.patch.multiple(cards, free_turn=self._free_turn, interrupter=self._interrupter),
            first_target(),
        ):
            self.run(fate_deck.turn_a_card, dice=dice)
        return [event.who for event in self.events(Event.ORDER)]


def ids(*characters):
    return [each.id for each in characters]
