"""A Wound and what comes of it: Specific Injury, Stun/KO and death."""

from sim.games.factions.book import title
from sim.games.factions.log_terms import Event, Fate, Modifier, Roll
from sim.games.factions.telling.cast import Member
from sim.games.factions.telling.dice import Dice, faces, loose
from sim.games.factions.telling.entries import Entry, Teller
from sim.games.factions.telling.hits import Hits
from sim.games.factions.telling.script import DETAIL, HARM, ORDER, Script
from sim.games.factions.telling.turns import Turns
from sim.games.factions.telling.vitals import Vitals
from sim.games.factions.telling.wording import a, injury_name
from sim.games.factions.terms import Attribute, Harm, Location, Wound
from sim.games.phrases import counted, words

# A botch is told with its roll.
FATES = {
    Fate.STUNNED: (HARM, "is Stunned for the rest of the Round"),
    Fate.KNOCKED_OUT: (HARM, "is knocked out, and may try to wake as Round {waking} ends"),
    Fate.CHOKED_OUT: (HARM, "passes out, and may try to wake as Round {waking} ends"),
    Fate.HELPLESS: (HARM, "is helpless, and out of the fight"),
    Fate.WOKE: (ORDER, "wakes, On The Ground and with nothing in hand"),
    Fate.KILLED: (HARM, "is killed"),
    Fate.DIED_OF_WOUNDS: (ORDER, "dies of his wounds"),
    Fate.DROPPED_WEAPON: (HARM, "drops his {weapon}"),
    Fate.BROKEN_LIMB: (HARM, "has a broken {location}"),
    Fate.ARROW_LODGED: (HARM, "has the arrow lodged in him"),
    Fate.GASSED: (ORDER, "is in the gas"),
    Fate.CHOKING: (ORDER, "is choking, with {amount} successes against him so far"),
    Fate.FREED: (DETAIL, "is free of the Grapple"),
    Fate.HELD_ACTION: (DETAIL, "has the condition of his Held Action met, at Initiative {amount}"),
}
_FALLS = (Fate.KNOCKED_OUT, Fate.CHOKED_OUT, Fate.HELPLESS, Fate.KILLED, Fate.DIED_OF_WOUNDS)


class Wounds:
    def __init__(
        self, script: Script, dice: Dice, turns: Turns, hits: Hits, vitals: Vitals
    ) -> None:
        self._script, self._scene, self._dice = script, script.scene, dice
        self._turns, self._hits, self._vitals = turns, hits, vitals
        self._wound = Entry(None)

    def tellers(self) -> dict[Event, Teller]:
        return {Event.WOUND: self._wounded, Event.INJURY: self._injured, Event.FATE: self._fate}

    def rolls(self) -> dict[Roll, Teller]:
        return {
            Roll.SPECIFIC_INJURY: self._roll_injury,
            Roll.STUN: self._roll_stun,
            Roll.DURATION: self._roll_duration,
            Roll.BREATH: self._roll_breath,
            Roll.BRAIN_DAMAGE: self._roll_brain,
            Roll.COMA: lambda entry: self._dice.tell(entry, HARM, loose(entry)),
            Roll.WEAK_HEART: self._roll_heart,
            Roll.SKULL: lambda entry: self._dice.check(entry, HARM),
            Roll.KEEP_WEAPON: lambda entry: self._dice.check(entry, HARM),
        }

    def forget(self) -> None:
        """As Damage is taken, which may be too little for a Wound."""
        self._wound = Entry(None)

    def _wounded(self, entry: Entry) -> None:
        script, me, level, harm = self._script, entry.other, Wound(entry.what), Harm(entry.amount)
        charts, self._wound = self._scene.book.charts, entry
        threshold = charts.threshold[level] * me.profile.attributes[Attribute.BODY]
        kind = "" if harm == Harm.LETHAL else "non-lethal "
        script.say(HARM, f"{me} takes a {kind}{title(level)} Wound (Threshold {threshold}", me)
        if Wound.MORTAL > level == charts.worst_wound[self._hits.location]:
            script.go_on(f", and the worst that {a(self._hits.location)} can take")
        script.go_on(")")
        script.row("wound", me, what=words(level))
        self._vitals.tell_the_loss(me)

    def _roll_injury(self, entry: Entry) -> None:
        names = {Modifier.WOUND_LEVEL: f"{title(Wound(self._wound.what))} Wound"}
        parts = ", ".join([loose(entry), *self._dice.modifiers(entry, names)])
        self._dice.tell(entry, HARM, f"{parts} = {entry.amount}", names)

    def _injured(self, entry: Entry) -> None:
        name = injury_name(entry.what, entry.amount)
        self._script.result(name)
        self._script.row("injury", entry.other, what=name, amount=entry.amount)

    def _roll_stun(self, entry: Entry) -> None:
        charts, level = self._scene.book.charts, self._wound.what
        to_stand = int(entry.x) - charts.stun[level] + charts.knock_out[level]
        self._dice.tell(entry, HARM)
        self._script.go_on(f" for Stun and {to_stand} for KO")
        if harder := int(entry.x) - charts.stun[level]:
            self._script.go_on(f", which the Knock Out has raised by {harder}")
        self._script.result(
            "KO" if entry.amount < to_stand else "neither" if entry.made else "Stun"
        )

    def _roll_duration(self, entry: Entry) -> None:
        added = entry.amount - entry.loose[0].face
        self._dice.tell(entry, HARM, f"{loose(entry)}, +{added} = {entry.amount} Rounds")

    def _roll_breath(self, entry: Entry) -> None:
        (die,) = entry.loose
        told = (
            loose(entry) if die.face == entry.amount else f"{entry.amount} on 1d6/2 {faces([die])}"
        )
        self._dice.tell(entry, HARM, told)
        self._script.result(f"{counted(entry.amount, 'minute')} to live without help")

    def _roll_brain(self, entry: Entry) -> None:
        attributes = entry.me.profile.attributes
        wits = attributes[Attribute.CREATIVITY] + attributes[Attribute.REASONING]
        self._dice.tell(
            entry, HARM, f"{loose(entry)}, off Creativity and Reasoning of {wits} in all"
        )

    def _roll_heart(self, entry: Entry) -> None:
        self._dice.tell(entry, HARM, loose(entry))
        self._script.result("it stops" if entry.amount == 1 else "it holds")

    def _falls(self, me: Member) -> bool:
        after = self._script.next
        return after.kind == Event.FATE and after.me is me and after.what in _FALLS

    def _fate(self, entry: Entry) -> None:
        script, me, fate, amount = self._script, entry.me, Fate(entry.what), entry.amount
        (depth, text), parts = FATES[fate], {"amount": str(amount)}
        if fate in (Fate.KNOCKED_OUT, Fate.CHOKED_OUT):
            parts["waking"] = str(self._scene.clock + amount)
        elif fate == Fate.DROPPED_WEAPON:
            parts["weapon"] = me.weapon(amount)
        elif fate == Fate.BROKEN_LIMB:
            parts["location"] = title(Location(amount))
            self._turns.broken[me].add(amount)
        elif fate == Fate.FREED and self._falls(me):
            depth, text = HARM, "slips from the Grapple as he falls"
        elif fate == Fate.GASSED:
            self._hits.forget()
            self._hits.gassed = me
        script.focus(me)
        script.say(depth, f"{me} {text.format(**parts)}", me)
        script.row("fate", me, what=words(fate))
        if fate in (Fate.CHOKING, Fate.FREED):
            self._vitals.tell_the_loss(me)
