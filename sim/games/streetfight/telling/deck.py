"""Setting up, the Fate Deck, and what a campaign makes of the fight."""

import itertools
from collections import Counter

from sim.games.actors import ALLEGIANCES
from sim.games.phrases import counted, point, words
from sim.games.streetfight.book import title
from sim.games.streetfight.log_terms import Condition, Event
from sim.games.streetfight.telling.entries import Entry
from sim.games.streetfight.telling.script import Script, Teller
from sim.games.streetfight.telling.turns import Turns
from sim.games.streetfight.terms import MAX_CHARACTERS, Feeling, Rank, Skill, Terrain
from sim.text import listed

_PIECES = {Terrain.CRATES: ("stack of crates", "stacks of crates")}


class Deck:
    def __init__(self, script: Script, turns: Turns) -> None:
        self._script, self._scene, self._turns = script, script.scene, turns
        self._pieces = Counter[Terrain]()
        self._hands = self._scene.hands()  # as the last event left them
        self._is_over = False

    def tellers(self) -> dict[Event, Teller]:
        return {
            Event.PIECE: self._piece,
            Event.PLACED: self._placed,
            Event.ROUND: self._round,
            Event.JOKER: self._joker,
            Event.CARD: self._card,
            Event.DISPLAYED: self._displayed,
            Event.CLAIMED: self._claimed,
            Event.HELD: self._held,
            Event.PROMOTED: self._promoted,
            Event.LEARNED: self._learned,
            Event.RECRUITED: self._recruited,
        }

    def introduce(self) -> None:
        script, cast, book = self._script, self._scene.cast, self._scene.book
        script.blank()
        for seat, party in enumerate(cast.parties):
            script.say(0, party, end=":")
            for me in cast.of_side(seat):
                number, points = me.id % MAX_CHARACTERS + 1, counted(me.points, "point")
                script.say(1, f"{number}. {me}, {points}. {me.profile}")
            if cast.absent[seat]:
                script.say(1, f"Missing: {listed(cast.absent[seat])}")
            feeling = Feeling(self._scene.battle.sides[seat].player.feels)
            if feeling and book.options.hatred_and_fear:
                script.say(1, f"They {words(feeling)} every enemy")
        if not book.options.skills:
            script.say(0, "Skills have no effect in this fight")
        script.blank()

    def _piece(self, entry: Entry) -> None:
        script, terrain = self._script, Terrain(entry.what)
        piece = self._scene.lay(terrain, entry.amount)
        self._pieces[terrain] += 1
        if script.next.kind != Event.PIECE:
            kinds = [counted(n, *_PIECES.get(x, (words(x),))) for x, n in self._pieces.items()]
            script.say(0, f"The streets have {listed(kinds)}")
        script.row("piece", what=words(terrain), x=piece.x, y=piece.y)

    def _placed(self, entry: Entry) -> None:
        script, place = self._script, point(entry.x, entry.y)
        if script.round:
            script.of(entry.me, f"arrives at {place}", 1)
        else:
            script.say(1, f"{entry.me} starts at {place}")
        script.row("placed", entry.me)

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

    # After the fight.

    def _aftermath(self) -> None:
        if not self._is_over:
            self._is_over = True
            self._script.begin("After the fight")
            self._script.blank()
            self._script.say(0, "After the fight", end="")
            self._script.row("note")

    def _promoted(self, entry: Entry) -> None:
        self._aftermath()
        self._script.of(entry.me, f"becomes a {title(Rank(entry.what))}", 1)
        self._script.row("promoted", entry.me, what=title(Rank(entry.what)))

    def _learned(self, entry: Entry) -> None:
        self._aftermath()
        script, me, skill = self._script, entry.me, Skill(entry.what)
        told = title(skill) + " again" * (skill in dict(me.profile.skills))
        if script.last.kind == Event.LEARNED and script.last.me is me:
            more = script.next.kind == Event.LEARNED and script.next.me is me
            script.go_on(f"{',' if more else ' and'} {told}")
        else:
            script.of(me, f"gains {told}", 1)
        script.row("learned", me, what=title(skill))

    def _recruited(self, entry: Entry) -> None:
        self._aftermath()
        party, rank = self._scene.cast.parties[entry.amount], title(Rank(entry.what))
        self._script.say(1, f"A {rank} with a pistol joins {party}")
        self._script.row("recruited", who=party, who_side=ALLEGIANCES[entry.amount], what=rank)

    def tell_the_laid_up(self) -> None:
        battle = self._scene.battle
        for me in self._scene.cast.members.values() if battle.in_campaign else ():
            if fights := int(battle.characters[me.id].sheet.laid_up):
                self._aftermath()
                self._script.of(me, f"is laid up for {counted(fights, 'fight')}", 1)
                self._script.row("laid up", me, amount=fights)
