"""Diagnose and Stabilization, in the fight and in the minutes after it."""

from sim.games.factions.book import title
from sim.games.factions.log_terms import Aspect, Event, Roll
from sim.games.factions.telling.cast import Member
from sim.games.factions.telling.dice import Dice
from sim.games.factions.telling.entries import Entry, Teller
from sim.games.factions.telling.script import DETAIL, HEADING, ORDER, Script
from sim.games.factions.telling.vitals import Vitals
from sim.games.factions.telling.wording import minutes
from sim.games.factions.terms import Skill, Wound
from sim.games.phrases import counted, words


class Medicine:
    def __init__(self, script: Script, dice: Dice, vitals: Vitals) -> None:
        self._script, self._scene, self._dice, self._vitals = script, script.scene, dice, vitals
        self._botched: dict[Member, bool] = {}  # each medic's last attempt
        self._time = 0  # the clock, as it was last told
        self.afterwards = False

    def tellers(self) -> dict[Event, Teller]:
        return {
            Event.AFTERMATH: self._aftermath,
            Event.TREATING: self._treating,
            Event.TREATED: self._treated,
        }

    def rolls(self) -> dict[Roll, Teller]:
        return {Roll.MEDICINE: self._roll}

    def _aftermath(self, entry: Entry) -> None:
        script, length = self._script, self._scene.book.rules.aftermath_minutes
        self.afterwards, self._time = True, self._scene.clock
        script.begin("After the fight")
        script.blank()
        script.say(HEADING, f"After the fight, the wounded bleed for {counted(length, 'minute')}")
        script.row("aftermath", amount=int(length))

    def tell_the_time(self, number: int) -> None:
        """Of that event. Each moment of the aftermath at which something happens is a step."""
        script, clock = self._script, self._scene.amount_at(number, Aspect.CLOCK)
        if clock != self._time:
            self._time, time = clock, minutes(clock - script.round)
            script.begin(f"After the fight, {time}")
            script.head(f"By {time}")

    def _roll(self, entry: Entry) -> None:
        script, me, patient = self._script, entry.me, self._script.next.other
        self._botched[me] = entry.botched
        self._vitals.catch_up([patient])
        script.focus(me, patient)
        if self.afterwards:
            script.say(ORDER, f"{me} tends {'himself' if patient is me else patient}", me)
        self._dice.tell(entry, DETAIL, other=patient)

    def _treating(self, entry: Entry) -> None:
        script, skill = self._script, Skill(entry.what)
        script.result(
            f"it will {'work' if script.last.made else 'fail'}, in {entry.amount} seconds"
        )
        script.row("treating", entry.me, entry.other, what=words(skill), amount=entry.amount)

    def _treated(self, entry: Entry) -> None:
        script, me, patient, skill = self._script, entry.me, entry.other, Skill(entry.what)
        whose = "his own" if patient is me else "the"
        wound = f"{whose} {title(Wound(int(entry.x)))} Wound" + f" of {patient}" * (
            patient is not me
        )
        worsens = self._botched[me] and not entry.amount and skill != Skill.DIAGNOSE
        if not worsens:
            self._vitals.tell_the_bled(patient)
        verb = "Diagnose" if skill == Skill.DIAGNOSE else "Stabilize"
        told = f"{verb}s {wound}" if entry.amount else f"fails to {verb} {wound}"
        script.focus(me, patient)
        script.say(ORDER if self.afterwards else DETAIL, f"{me} {told}")
        script.row("treated", me, patient, what=words(skill), amount=entry.amount)
        if worsens:
            script.go_on(", which his botch has made as bad as that")
            self._vitals.tell_the_loss(patient)
        self._vitals.catch_up([patient])
