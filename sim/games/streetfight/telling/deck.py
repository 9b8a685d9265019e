"""The Fate Deck: its rounds, its Joker and its cards."""

import itertools

from sim.games.actors import ALLEGIANCES
from sim.games.streetfight.log_terms import Condition, Event
from sim.games.streetfight.telling.entries import Entry
from sim.games.streetfight.telling.script import Script, Teller
from sim.games.streetfight.telling.turns import Turns
from sim.text import listed


class Deck:
    def __init__(self, script: Script, turns: Turns) -> None:
        self._script, self._scene, self._turns = script, script.scene, turns
        self._hands = self._scene.hands()  # as the last event left them

    def tellers(self) -> dict[Event, Teller]:
        return {
            Event.ROUND: self._round,
            Event.JOKER: self._joker,
            Event.CARD: self._card,
            Event.DISPLAYED: self._displayed,
            Event.CLAIMED: self._claimed,
            Event.HELD: self._held,
        }

    def _round(self, entry: Entry) -> None:
        script = self._script
        if not entry.amount:
            script.say(0, "Random set-up: each comes on with his card, until the Joker")
            script.row("round", amount=0)
            return
        script.begin(f"Round {entry.amount}")
        script.round = entry.amount
        script.blank()
        script.say(0, f"Round {entry.amount}", end="")
        script.row("round", amount=entry.amount)
        now = self._scene.hands()
        for key, hand in self._hands.items():
            if hand.cards and not now[key].cards:
                cards = f"{listed(hand.cards)} card{'s' * (len(hand.cards) > 1)}"
                whence = f"unplayed by {hand.party}" if hand.party else "unclaimed"
                script.say(0, f"Back into the deck, {whence}: the {cards}")
                script.row("note")

    def follow(self) -> None:
        """After every entry."""
        if self._script.next.kind == Event.ROUND:
            self._hands = self._scene.hands()

    def _joker(self, entry: Entry) -> None:
        script, cast = self._script, self._scene.cast
        if script.round:
            script.begin(f"Round {script.round}: the Joker")
            held = any(hand.cards for hand in self._scene.hands().values() if hand.party)
            script.say(0, "The Joker ends the round" + ": a last call for held cards" * held)
        else:
            on = self._scene.is_
            late = [me.name for me in cast.members.values() if not on(me, Condition.ON_TABLE)]
            script.say(0, "The Joker starts the fight" + f", without {listed(late)}" * bool(late))
        script.row("joker")

    def _card(self, entry: Entry) -> None:
        script, me = self._script, entry.me
        rest = itertools.dropwhile(lambda x: x.kind == Event.CLAIMED, script.ahead())
        then, is_on = next(rest, entry).kind, self._scene.is_(me, Condition.ON_TABLE)
        if is_on and then != Event.HELD:
            self._turns.open(me, "")
        else:
            script.begin(f"Round {script.round}: the card of {me}", me=me)
            script.say(0, f"{me} has {me.his} card drawn", me)
            if not is_on and then != Event.PLACED:
                script.go_on(", but there is no place to come on")
        script.row("card", me)

    def _displayed(self, entry: Entry) -> None:
        script, card = self._script, self._scene.card(entry.what)
        script.begin(f"Round {script.round}: an action card")
        script.say(0, f"The {card} action card goes on display")
        script.row("displayed", what=card)

    def _claimed(self, entry: Entry) -> None:
        script, me, card = self._script, entry.me, self._scene.card(entry.what)
        if script.last.kind != Event.CLAIMED:
            more = itertools.takewhile(lambda x: x.kind == Event.CLAIMED, script.ahead())
            cards = [card, *(self._scene.card(each.what) for each in more)]
            script.of(me, f"claims the {listed(cards)} card{'s' * (len(cards) > 1)}", 1)
            if card not in self._scene.hands()[f"hand {ALLEGIANCES.index(me.side)}"].cards:
                script.go_on(f", which {me.his} side is forbidden to keep")
        script.row("claimed", me, what=card)

    def _held(self, entry: Entry) -> None:
        self._script.of(entry.me, entry.me.fill("keeps {his} own card, being a Sidewalk Demon"), 1)
        self._script.row("held", entry.me)
