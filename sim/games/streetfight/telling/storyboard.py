"""The event log as a Story: who tells each event, and in what order."""

from collections.abc import Sequence
from typing import Any

from sim.games.actors import ALLEGIANCES
from sim.games.protocol import Gang
from sim.games.sightings import known_events
from sim.games.stories import Story, Table
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.telling.aftermath import Aftermath
from sim.games.streetfight.telling.attacks import Attacks
from sim.games.streetfight.telling.cast import Cast
from sim.games.streetfight.telling.deck import Deck
from sim.games.streetfight.telling.dice import Dice
from sim.games.streetfight.telling.entries import Entry, entries_of
from sim.games.streetfight.telling.happenings import Happenings
from sim.games.streetfight.telling.hits import Hits
from sim.games.streetfight.telling.opening import Opening
from sim.games.streetfight.telling.scene import BADGES, Scene
from sim.games.streetfight.telling.script import Script
from sim.games.streetfight.telling.turns import Turns
from sim.games.streetfight.terms import Rule, Skill, Throw


class Storyboard:
    def __init__(self, battle: Any, gangs: Sequence[Gang]) -> None:
        self._log, self._cast = battle.log, Cast(battle, gangs)
        self._known = known_events(battle.log, Event.CARD)
        self._entries = entries_of(battle.log, self._known, self._cast.members)
        self._scene = Scene(battle, self._cast)
        self._script = script = Script(self._scene, self._entries)
        dice = Dice(script)
        self._turns = turns = Turns(script, dice)
        self._deck = Deck(script, turns)
        self._opening, self._aftermath = Opening(script), Aftermath(script)
        attacks = Attacks(script, dice)
        self.throws = {Throw.MOVEMENT: turns.throw_to_move}
        self.tellers = self._opening.tellers() | self._deck.tellers() | self._aftermath.tellers()
        self.tellers |= {
            Event.PLAYED: turns.played,
            Event.ORDER: turns.order,
            Event.MOVED: turns.moved,
            Event.MODIFIER: dice.modifier,
            Event.THROW: lambda entry: self.throws[Throw(entry.what)](entry),
        }
        for part in (attacks, Hits(script, dice, attacks), Happenings(script, dice, turns)):
            self.tellers |= part.tellers()
            self.throws |= part.throws()

    def tell(self) -> Story:
        self._opening.introduce()
        self._tell_the_entries()
        self._close()
        size = float(self._scene.book.rules.table_inches)
        parties = dict(zip(self._cast.parties, ALLEGIANCES, strict=True))
        return Story(Table(size, size, "in"), "", parties, "", BADGES, tuple(self._script.steps))

    def _tell_the_entries(self) -> None:
        script, testing = self._script, False
        for script.at, entry in enumerate(self._entries):
            assert entry.kind is not None
            self._scene.advance(entry.number)
            # Nerve is tested once a turn is over, but belongs with what caused it.
            testing |= entry.uses(Rule.NERVE_TEST)
            if not (testing or entry.uses(Rule.LOST_NERVE, Skill.WHITE_KNIGHT)):
                self._turns.settle(entry)
            testing &= not entry.throws(Throw.NERVE)
            self.tellers[entry.kind](entry)
            self._turns.follow(entry)
            self._deck.follow()
            script.count_the_cards()

    def _close(self) -> None:
        script = self._script
        self._scene.advance(self._known)
        self._turns.settle(Entry(None))
        if lost := int(self._log.length) - self._known:
            script.begin("The end")
            self._scene.skip_to_the_end()
            script.count_the_cards()
            script.blank()
            script.say(0, f"The log is full, and leaves out the last {lost:,} events")
            script.row("note")
        self._aftermath.tell_the_laid_up()
        script.cut()


def story_of(battle: Any, gangs: Sequence[Gang]) -> Story:
    """`battle` has been played with its log on and watching."""
    return Storyboard(battle, gangs).tell()
