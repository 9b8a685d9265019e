"""Shots, bursts and attacks hand to hand, as far as the number of hits."""

from sim.games.phrases import counted, words
from sim.games.streetfight.book import title
from sim.games.streetfight.log_terms import Condition, Event
from sim.games.streetfight.telling.dice import Dice
from sim.games.streetfight.telling.entries import Entry
from sim.games.streetfight.telling.script import Script, Teller
from sim.games.streetfight.telling.wording import COVERS, inches, sixes
from sim.games.streetfight.terms import Cover, Grip, Gun, Rapid, Rule, Skill, Special, Throw, Weapon


class Attacks:
    def __init__(self, script: Script, dice: Dice) -> None:
        self._script, self._scene, self._dice = script, script.scene, dice
        self.latest = Entry(None)  # the SHOT, RAPID or ATTACK under way
        self._one_of_two = False  # two pistols are logged as two shots
        self._sixes: dict[int, int] = {}  # of an attack's throws, by purpose

    def tellers(self) -> dict[Event, Teller]:
        return {
            Event.SHOT: self._shot,
            Event.ATTACK: self._attack,
            Event.HITS: self._hits,
            Event.RAPID: self._rapid,
        }

    def throws(self) -> dict[Throw, Teller]:
        return {
            Throw.FIRING: self._firing,
            Throw.ATTACK: self._fighting,
            Throw.DEFENCE: self._fighting,
            Throw.MULTIPLE_HIT: self._multiple_hit,
            Throw.SUSTAINED_FIRE: self._sustained_fire,
        }

    def _aim(self, entry: Entry) -> None:
        ends = self._scene.place(entry.me), self._scene.place(entry.other)
        self.latest = entry
        self._script.focus(entry.me, entry.other)
        self._script.stroke("blow" if entry.kind == Event.ATTACK else "shot", *ends)

    def _shot(self, entry: Entry) -> None:
        script, me, grip = self._script, entry.me, Grip(entry.what)
        gun, cover = "knife" if grip == Grip.THROWN else words(Gun(entry.amount)), int(entry.y)
        if script.last.kind == Event.MOVED:
            script.cut()
        told = f"{'throws' if grip == Grip.THROWN else 'fires'} {me.his} {gun}"
        if grip == Grip.TWO_PISTOLS:
            self._one_of_two = not self._one_of_two
            told = f"fires {me.his} {'right' if self._one_of_two else 'left'}-hand {gun}"
        elif grip == Grip.TWO_HANDED and entry.amount == Gun.MACHINE_PISTOL:
            told += " two-handed"
        where = COVERS[cover]
        if cover == Cover.NONE and self._is_screened():
            where = "behind another character"
        elif cover != Cover.NONE and self._scene.is_(entry.other, Condition.DUCKED_BACK):
            where = f"and ducked back {where}"
        away = inches(self._scene.gap(me, entry.other))
        script.say(1, f"{me} {told} at {entry.other}, {away} away {where}", me)
        script.row("shot", me, entry.other, what=gun, amount=int(entry.x))
        script.row("cover", entry.other, what=words(Cover(cover)))
        self._aim(entry)

    def _is_screened(self) -> bool:
        for entry in self._script.ahead():
            if entry.throws(Throw.FIRING):
                break
            if entry.kind == Event.MODIFIER and entry.what == Rule.COVER:
                return True
        return False

    def _firing(self, entry: Entry) -> None:
        why = ""
        if self._script.last.uses(Rule.LUCKY_SHOT):
            why = f"a lucky shot for {sixes(self._scene.book.rules.lucky_shot_sixes)}"
        self._dice.pool(entry, "Firing", int(self.latest.x), "for the range", why)

    def _attack(self, entry: Entry) -> None:
        script, me, other = self._script, entry.me, entry.other
        if script.last.kind == Event.MOVED:
            script.cut()
        weapon = words(Weapon(entry.what))
        script.say(1, f"{me} attacks {other} hand to hand, with {me.his} {weapon}", me)
        script.row("attack", me, other, what=weapon)
        self._aim(entry)
        self._sixes = {}

    def _fighting(self, entry: Entry) -> None:
        attacks = entry.what == Throw.ATTACK
        row = Weapon(self.latest.what if attacks else self.latest.amount)
        chart = self._scene.book.charts.fighting[row]
        label, base = ("Attack", chart.attack) if attacks else ("Defence", chart.defend)
        self._dice.pool(entry, label, base, words(row))
        self._sixes[entry.what] = entry.faces.count(6)
        if entry.faces:
            self._script.result(sixes(entry.faces.count(6)))

    def _hits(self, entry: Entry) -> None:
        script, hits = self._script, counted(max(entry.amount, 0), "hit")
        if self.latest.kind == Event.SHOT:
            deadeye = ", as a Deadeye" * script.last.uses(Skill.DEADEYE)
            script.result(hits + deadeye if entry.amount else "a miss")
        elif self.latest.kind == Event.RAPID:
            script.say(2, f"The burst puts {hits} on the target")
        elif not self._sixes:
            row = Weapon(self.latest.what)
            added = self._dice.sum(
                entry.me, self._scene.book.charts.fighting[row].attack, words(row)
            )
            script.say(2, f"Each of the attack's dice hits{added}: {hits}")
        elif Throw.DEFENCE not in self._sixes:
            script.say(2, f"{entry.other} is down, and cannot defend: {hits}")
        else:
            margin = self._sixes[Throw.ATTACK] - self._sixes[Throw.DEFENCE]
            winner = entry.me if margin > 0 else entry.other
            told = f"{winner} wins by {abs(margin)}" + f": {hits}" * (margin > 0)
            script.say(2, told if margin else "Neither gets the better of it", winner)
        script.row("hits", entry.me, entry.other, amount=entry.amount)
        self._dice.book_modifiers()

    def _rapid(self, entry: Entry) -> None:
        script, card = self._script, title(Rapid(entry.what))
        told = card + f" ({title(Special(entry.amount))})" * (entry.what == Rapid.SPECIAL)
        if script.last.kind == Event.RAPID:
            script.go_on(f", {told}")
        else:
            script.go_on(f" at {entry.other}, and draws {told}")
        if script.next.kind != Event.RAPID and entry.what > Rapid.JAM:
            script.go_on(", then stops")
        script.row("rapid fire", entry.me, entry.other, what=card)
        self._aim(entry)

    def _multiple_hit(self, entry: Entry) -> None:
        self._dice.one(entry, "Multiple Hit", 2)
        self._script.result(counted((entry.faces[0] + 1) // 2, "hit"))

    def _sustained_fire(self, entry: Entry) -> None:
        self._dice.one(entry, "Sustained Fire", 2)
        caught = "catches" if self._script.next.throws(Throw.LOCATION) else "falls short of"
        reach = inches((entry.faces[0] + 1) // 2)
        self._script.result(f"a spray of {reach}, which {caught} one near the target", reach)
