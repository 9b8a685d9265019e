"""What a hit does: where it lands, what stops it, and the wound."""

from sim.engine.bitsets import holds
from sim.games.phrases import words
from sim.games.streetfight.book import title
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.telling.attacks import Attacks
from sim.games.streetfight.telling.cast import NO_ONE, Member
from sim.games.streetfight.telling.dice import Dice
from sim.games.streetfight.telling.entries import Entry
from sim.games.streetfight.telling.script import Script, Teller
from sim.games.streetfight.telling.wording import WOUNDS
from sim.games.streetfight.terms import (
    BLADES,
    Blow,
    Fall,
    Location,
    Rule,
    Skill,
    Special,
    Throw,
    Wound,
)

_BLOWS: dict[int, str] = {
    Blow.KNOCKED_DOWN: "a knock-down",
    Blow.FLESH_WOUND: "a flesh wound",
    Blow.KNOCKED_OUT: "a knock-out",
    Blow.HEAD_WOUND: "a head wound",
    Blow.HEAD_WOUND_AND_KNOCKED_OUT: "a head wound and a knock-out",
    Blow.SHOT: "a shot",
    Blow.KNIFED: "a stab",
    Blow.TERRIBLE_WOUND: "a terrible wound",
    Blow.DEAD: "a killing blow",
}
_TO_THE_HIT_CHART = (Blow.HEAD_WOUND, Blow.HEAD_WOUND_AND_KNOCKED_OUT)


class Hits:
    def __init__(self, script: Script, dice: Dice, attacks: Attacks) -> None:
        self._script, self._scene, self._dice, self._attacks = script, script.scene, dice, attacks
        self._victim, self._thrown = NO_ONE, Location.HEAD
        self._blow: int | None = None  # the latest cell of the fighting chart

    def tellers(self) -> dict[Event, Teller]:
        return {
            Event.LOCATION: self._location,
            Event.BLOW: self._struck,
            Event.WOUND: self._wound,
            Event.FALL: self._fall,
        }

    def throws(self) -> dict[Throw, Teller]:
        return {
            Throw.LOCATION: self._throw_for_location,
            Throw.LIGHT_COVER: self._throw_for_cover,
            Throw.EFFECT: self._throw_for_effect,
        }

    def _throw_for_location(self, entry: Entry) -> None:
        script = self._script
        self._thrown = Location(entry.faces[0] - 1)
        self._dice.one(entry, "Location", None if script.last.kind == Event.BLOW else 3)
        if script.next.kind != Event.LOCATION and not script.next.uses(Skill.MARKSMAN):
            script.result(f"the {words(self._thrown)}", words(self._thrown))

    def _location(self, entry: Entry) -> None:
        script, victim, where = self._script, entry.other, words(Location(entry.what))
        self._victim = victim
        if script.awaits:
            if script.last.uses(Skill.MARKSMAN):
                script.go_on(", moved by Marksman")
            elif self._thrown != entry.what:
                script.go_on(f", {self._special()}")
            script.result(f"{victim} is hit in the {where}", where, victim)
        else:
            script.say(3, f"{victim} is hit in the {where}, {self._special()}", victim)
        if script.next.uses(Rule.BYSTANDER_HIT):
            script.go_on(", but somebody is in the way")
        script.row("location", entry.me, victim, what=where)
        script.focus(victim)

    def _special(self) -> str:
        special = Special(self._attacks.latest.amount)
        return "moved by Lucky Hit" if special == Special.LUCKY_HIT else f"by {title(special)}"

    def _throw_for_cover(self, entry: Entry) -> None:
        self._dice.one(entry, "Light cover")
        through = self._script.next.uses(Rule.THROUGH_COVER)
        self._script.result("it goes through" if through else "it holds")

    def _is_on_the_hit_chart(self) -> bool:
        """Of a throw for effect. If not, it is on the fighting chart."""
        last = self._script.last
        if last.kind == Event.BLOW:
            return last.what in _TO_THE_HIT_CHART
        if last.throws(Throw.LOCATION):
            return self._blow == Blow.TERRIBLE_WOUND
        through = last.uses(Rule.THROUGH_COVER) or last.throws(Throw.LIGHT_COVER)
        return through or last.kind == Event.LOCATION

    def _throw_for_effect(self, entry: Entry) -> None:
        script, attack = self._script, self._attacks.latest
        if self._is_on_the_hit_chart():
            self._dice.one(entry, "Effect", after=self._adjusted(entry, self._victim, False))
        else:
            self._victim, blade = attack.other, holds(BLADES, attack.what)
            self._dice.one(entry, "Blow", 3, self._adjusted(entry, self._victim, blade))
        if script.next.uses(Rule.SHIELD):
            script.result("no harm")
        elif script.next.kind not in (Event.WOUND, Event.BLOW):
            script.result("no further harm")

    def _adjusted(self, entry: Entry, victim: Member, blade: bool) -> str:
        """The log has only the die, so its modifiers are worked out again here."""
        book, rating = self._scene.book, self._scene.rating
        through = self._script.last.uses(Rule.THROUGH_COVER)
        modifiers = {
            "light cover": book.rules.light_cover_effect * through,
            "Knifeman": book.skills.knifeman_effect * rating(entry.me, Skill.KNIFEMAN) * blade,
            "Tough": book.skills.tough * rating(victim, Skill.TOUGH),
            "Psycho": book.skills.tough * rating(victim, Skill.PSYCHO),
        }
        told = "".join(f", {amount:+} {name}" for name, amount in modifiers.items() if amount)
        least = 1 if book.rulings.least_effect_is_one else 0
        column = min(max(entry.faces[0] + sum(modifiers.values()), least), 6)
        return f"{told}, counts as {column}" if told else ""

    def _struck(self, entry: Entry) -> None:
        self._blow, blow = entry.what, _BLOWS[entry.what]
        self._script.result(f"{blow} for {entry.other}", blow, entry.other)
        self._script.row("blow", entry.me, entry.other, what=words(Blow(entry.what)))

    def _wound(self, entry: Entry) -> None:
        script, victim, (result, sentence) = self._script, entry.other, WOUNDS[entry.what]
        where = words(Location(entry.amount)) if entry.amount >= 0 else ""
        burst = self._attacks.latest.kind == Event.RAPID and script.last.kind != Event.BLOW
        if script.awaits:
            script.result(result, subject=victim)
        elif burst:
            script.of(victim, f"{sentence} {self._special()}", 3)
        elif not (script.last.throws(Throw.LOCATION) and entry.what == Wound.FLESH_WOUND):
            script.of(victim, sentence, 3)
        shrugged = script.next.uses(Skill.HARD_AS_NAILS)
        if entry.what in (Wound.FLESH_WOUND, Wound.SERIOUS_WOUND) and not shrugged:
            self._scene.wound(victim, entry.what, where)
        script.row("wound", entry.me, victim, what=words(Wound(entry.what)))
        script.focus(victim)

    def _fall(self, entry: Entry) -> None:
        script, fall = self._script, words(Fall(entry.what))
        told = script.last.kind == Event.BLOW or script.last.kind == Event.DRINK
        if script.last.uses(Rule.TRIPPING, Rule.PARRIED):
            script.go_on(f", and is {fall}")
        elif not told:
            script.of(entry.me, f"is {fall}", 3)
        script.row("fall", entry.me, what=fall)
