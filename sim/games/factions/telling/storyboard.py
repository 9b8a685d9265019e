"""The event log as a Story: who tells each event, and in what order."""

from collections.abc import Iterable, Sequence
from typing import Any

from sim.games.actors import parties_of
from sim.games.factions.log_terms import Event, Fate, Roll
from sim.games.factions.telling.attacks import Attacks
from sim.games.factions.telling.cast import Member, cast_of
from sim.games.factions.telling.dice import Dice, reading_of
from sim.games.factions.telling.entries import Entry, Teller, entries_of
from sim.games.factions.telling.framing import Frame
from sim.games.factions.telling.hits import Hits
from sim.games.factions.telling.medicine import Medicine
from sim.games.factions.telling.rounds import Rounds
from sim.games.factions.telling.scene import BADGES, Scene
from sim.games.factions.telling.script import DETAIL, HEADING, Script
from sim.games.factions.telling.turns import Turns
from sim.games.factions.telling.vitals import Vitals
from sim.games.factions.telling.wounds import Wounds
from sim.games.factions.terms import RULE, TACTIC, Rule, Tactic
from sim.games.phrases import words
from sim.games.protocol import Gang
from sim.games.sightings import known_events
from sim.games.stories import Story

_OPENERS = (Event.ROUND, Event.TURN, Event.ORDER, Event.END_OF_ROUND, Event.AFTERMATH)
_OF_THE_OTHERS_VITALS = (Event.DAMAGE, Event.WOUND, Event.TREATED)


def _tells_the_vitals(entry: Entry) -> Member | None:
    """Of whom, as the changes are its own doing."""
    if entry.kind == Event.FATE and entry.what in (Fate.CHOKING, Fate.FREED):
        return entry.me
    return entry.other if entry.kind in _OF_THE_OTHERS_VITALS else None


class Storyboard:
    def __init__(self, battle: Any, gangs: Sequence[Gang]) -> None:
        self._log, self._parties, cast = battle.log, parties_of(gangs), cast_of(battle, gangs)
        self._known = known_events(battle.log, Event.ROUND)
        self._entries = entries_of(battle.log, self._known, cast)
        self._scene = Scene(battle, cast, Frame(battle, self._entries))
        self._script = script = Script(self._scene, self._entries)
        dice, self._vitals = Dice(script), Vitals(script)
        self._rounds, self._turns = Rounds(script, dice), Turns(script, dice)
        attacks, self._medicine = Attacks(script, dice), Medicine(script, dice, self._vitals)
        self._hits = Hits(script, dice, attacks, self._vitals)
        self._wounds = Wounds(script, dice, self._turns, self._hits, self._vitals)
        self.rolls: dict[Roll, Teller] = {}
        self.tellers: dict[Event, Teller] = {
            Event.ROLL: lambda entry: self.rolls[Roll(entry.what)](entry),
            Event.USE: self._use,
        }
        for part in (self._rounds, self._turns, attacks, self._hits, self._wounds, self._medicine):
            self.tellers |= part.tellers()
            self.rolls |= part.rolls()

    def tell(self) -> Story:
        script, warning = self._script, reading_of(self._scene.book.rulings)
        self._rounds.introduce(warning)
        for script.at, entry in enumerate(self._entries):
            assert entry.kind is not None
            self._prepare(entry)
            self.tellers[entry.kind](entry)
        self._close()
        return Story(
            self._scene.frame.table, warning, self._parties, "", BADGES, tuple(script.steps)
        )

    def _prepare(self, entry: Entry) -> None:
        """Tell what has happened since the last entry."""
        if self._medicine.afterwards:
            self._medicine.tell_the_time(entry.number)
        self._scene.advance(entry.number)
        if entry.kind in _OPENERS:
            self._turns.finish()
            self._hits.forget()
        self._vitals.catch_up(
            me for me in self._watched(entry) if me is not _tells_the_vitals(entry)
        )
        if entry.kind == Event.ROUND:
            self._vitals.tell_what_wore_off()
        elif entry.kind == Event.END_OF_ROUND:
            self._vitals.note_the_stunned()
        elif entry.kind == Event.DAMAGE:
            self._wounds.forget()

    def _watched(self, entry: Entry) -> Iterable[Member]:
        """After the fight, bleeding is told only of those whom an event is about."""
        if self._medicine.afterwards:
            return filter(None, (entry.me, entry.other))
        return [self._scene.cast[i] for i in sorted(self._scene.stale)]

    def _use(self, entry: Entry) -> None:
        """The modifier of a roll names most of these."""
        script, me = self._script, entry.me
        code = Rule(entry.what - RULE) if entry.what >= RULE else Tactic(entry.what - TACTIC)
        if code is Tactic.COUNTERATTACK:
            self._turns.counterer = me
            script.say(DETAIL, f"{me} calls a Counterattack", me)
        elif code is Rule.SWITCH_TARGET and script.last.kind != Event.ROLL:
            script.of(me, "switches Target")
        script.row("rule", me, what=words(code))

    def _close(self) -> None:
        script, scene = self._script, self._scene
        if self._medicine.afterwards:
            self._medicine.tell_the_time(self._known)
        scene.advance(self._known)
        self._turns.finish()
        self._vitals.catch_up(scene.cast.values())
        if lost := int(self._log.length) - self._known:
            script.begin("The end")
            scene.skip_to_the_end()
            script.blank()
            script.say(HEADING, f"The log is full, and leaves out the last {lost:,} events")
            script.row("note")
        script.cut()


def story_of(battle: Any, gangs: Sequence[Gang]) -> Story:
    """`battle` has been played with its log on and watching."""
    return Storyboard(battle, gangs).tell()
