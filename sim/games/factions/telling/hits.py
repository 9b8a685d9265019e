"""From the Damage roll to what is left after Absorb: Location, Protection and multiplier."""

import math
from collections.abc import Iterator, Sequence

from sim.games.factions.armory import armor_names
from sim.games.factions.book import title
from sim.games.factions.log_terms import Event, Roll
from sim.games.factions.notation import Term
from sim.games.factions.telling.attacks import Attacks
from sim.games.factions.telling.cast import NO_ONE, Member
from sim.games.factions.telling.dice import Dice, loose, terms_in, thrown
from sim.games.factions.telling.entries import Entry, Pool, Teller
from sim.games.factions.telling.script import DETAIL, HARM, Script
from sim.games.factions.telling.vitals import Vitals
from sim.games.factions.telling.wording import a, damage_name, metres
from sim.games.factions.terms import NOTHING, Accuracy, Cloud, Harm, Location, Special
from sim.games.phrases import words

_RUSH = Term(1, 6)  # of a Charge


class Hits:
    def __init__(self, script: Script, dice: Dice, attacks: Attacks, vitals: Vitals) -> None:
        self._script, self._scene, self._dice = script, script.scene, dice
        self._attacks, self._vitals = attacks, vitals
        self._damage = self._daze = 0  # as they were rolled
        self._arrows = 0  # that this move has jarred so far
        self._accuracy = Accuracy.NICK
        self._cover = 0  # its Protection, and that of each armor, against this hit
        self._armors = list[int]()
        self.location = Location.HEAD
        self.gassed = NO_ONE

    def tellers(self) -> dict[Event, Teller]:
        return {
            Event.LOCATION: self._located,
            Event.PROTECTION: self._protected,
            Event.DAMAGE: self._damaged,
        }

    def rolls(self) -> dict[Roll, Teller]:
        return {
            Roll.DAMAGE: self._roll_damage,
            Roll.DAZE: self._roll_daze,
            Roll.LOCATION: lambda entry: None,  # the LOCATION that follows tells it
            Roll.PATCH: self._roll_patch,
            Roll.ABSORB: self._absorb,
            Roll.ARROW: self._jar,
        }

    def forget(self) -> None:
        """As a step begins."""
        self._damage = self._daze = self._arrows = 0
        self.gassed = NO_ONE

    # Damage rolls.

    def _pools(self, pools: Iterator[Pool], terms: Sequence[Term], source: str = "") -> list[str]:
        """Takes one pool for each term."""
        told = [
            (pool.amount, thrown(pool, x) + source) for x, pool in zip(terms, pools, strict=False)
        ]
        if self._scene.book.rulings.terms_are_added or len(told) < 2:
            return [text for _, text in told]
        best, *rest = (text for _, text in sorted(told, key=lambda x: -x[0]))
        return [f"{best} (rather than {' or '.join(rest)})"]

    def _tell_damage(self, entry: Entry, parts: Sequence[str]) -> None:
        added = [parts[0], *(f"+{part}" for part in parts[1:]), *self._dice.modifiers(entry)]
        self._dice.tell(entry, DETAIL, f"{', '.join(added)} = {entry.amount}")

    def _roll_damage(self, entry: Entry) -> None:
        arm, book, pools, parts = self._attacks.arm, self._scene.book, iter(entry.pools), []
        if arm.adds_strength:
            parts += self._pools(pools, terms_in(entry.me.figures.strength), " Base H2H")
            if self._attacks.special == Special.CHARGE:
                parts += self._pools(pools, [_RUSH], " Charge")
        parts += self._pools(pools, terms_in(arm.damage), " weapon" if parts else "")
        self._damage = entry.amount
        self._tell_damage(entry, parts)
        if (
            self._attacks.blast
            and book.options.enclosed
            and book.weapons[arm.weapon].doubled_indoors
        ):
            self._damage *= 2
            self._script.go_on(f", which is doubled indoors to {self._damage}")

    def _roll_daze(self, entry: Entry) -> None:
        weapons = self._scene.book.weapons
        if self.gassed:
            own = (weapons[carried.weapon] for carried in entry.me.profile.weapons)
            weapon = next(x for x in own if x.cloud == Cloud.GAS)
        else:
            weapon = weapons[self._attacks.arm.weapon]
        self._daze = entry.amount
        self._tell_damage(entry, self._pools(iter(entry.pools), terms_in(weapon.daze)))

    def _jar(self, entry: Entry) -> None:
        arrow = self._scene.battle.characters[entry.me.id].arrows[self._arrows]
        self._arrows += 1
        self._damage, self._accuracy = entry.amount, Accuracy(arrow.accuracy)
        self.location = Location(arrow.location)
        self._dice.tell(entry, DETAIL, f"{loose(entry)} Damage to his {title(self.location)}")

    # One hit.

    def _located(self, entry: Entry) -> None:
        script, victim, roll = self._script, entry.other, self._script.last
        self.location, self._accuracy = Location(entry.what), Accuracy(entry.amount)
        self._cover, self._armors = 0, []
        script.focus(victim)
        script.say(DETAIL, f"{title(self._accuracy)} on {victim}{self._by_blast(victim)}")
        if roll.rolls(Roll.LOCATION):
            first, second, *limb = roll.loose
            script.go_on(f". Hit Location: {first.face} + {second.face} = {roll.amount}")
            for die in limb:
                script.go_on(f", then {die.face} for {'an arm' if die.face % 2 else 'a leg'}")
            self._dice.show(roll, other=victim)
            script.result(title(self.location))
        else:
            breathed = self.gassed and self.location == Location.X_TORSO
            script.go_on(f", in the {title(self.location)}" + " as he breathes" * bool(breathed))
        script.row("location", entry.me, victim, what=words(self.location))
        self._stop()

    def _by_blast(self, victim: Member) -> str:
        blast, attack = self._attacks.blast, self._attacks.attack
        if self.gassed or not blast or (victim is attack.other and self._attacks.is_direct):
            return ""
        return f", {metres(math.dist(blast, self._scene.place(victim)))} from the blast"

    def _roll_patch(self, entry: Entry) -> None:
        self._dice.tell(entry, HARM, loose(entry))
        self._stop()

    def _protected(self, entry: Entry) -> None:
        name = "Cover" if entry.what == NOTHING else armor_names()[entry.what]
        if entry.what == NOTHING:
            self._cover = entry.amount
        else:
            self._armors.append(entry.amount)
        self._script.say(HARM, f"{name}: Protection {self._protection(entry)}")
        self._script.row("protection", entry.other, what=name, amount=entry.amount)
        self._stop()

    def _protection(self, entry: Entry) -> str:
        if entry.what == NOTHING:
            return str(entry.amount)
        armor = self._scene.book.armors[entry.what]
        patches = (x for x in armor.patches[: armor.length] if x.locations >> self.location & 1)
        printed = int(next(patches).protection)
        return f"{printed}" + f", or {entry.amount} against this weapon" * (printed != entry.amount)

    def _stop(self) -> None:
        """Once all the Protection is told, say what it stops altogether."""
        script, book = self._script, self._scene.book
        if self.gassed or script.next.kind == Event.PROTECTION or script.next.rolls(Roll.PATCH):
            return
        armor = sum(self._armors) if book.rulings.armor_stacks else max(self._armors, default=0)
        protection, stopped = self._cover + armor, []
        if self._damage <= protection and (self._damage or not self._daze):
            stopped.append(f"{self._damage} Damage")
        if self._daze:
            weapon = book.weapons[self._attacks.arm.weapon]
            if (self._damage if weapon.needs_skin else self._daze) <= protection:
                stopped.append(f"{self._daze} {damage_name(weapon.harm)}")
        if stopped:
            script.say(HARM, f"Protection {protection} stops the {' and the '.join(stopped)}")

    def _absorb(self, entry: Entry) -> None:
        damage = self._script.next
        harm, through, halves = damage.what, int(damage.y), self._scene.book.charts.halves
        rolled, accuracy = self._damage if harm == Harm.LETHAL else self._daze, self._accuracy
        told = f"{rolled} {damage_name(harm)}"
        told += f", -{rolled - through} Protection = {through}" * (rolled != through)
        if harm in (Harm.STUN, Harm.CONCUSSION):
            accuracy = min(accuracy, Accuracy.SOLID_HIT)
        times = "1/2" if halves[accuracy] == 1 else f"{halves[accuracy] / 2:g}"
        told += f", x{times} for {a(accuracy)}"
        told += " (the most for its kind)" * (accuracy != self._accuracy)
        self._script.say(HARM, f"{told} = {damage.x:g}")
        self._dice.tell(entry, HARM)

    def _damaged(self, entry: Entry) -> None:
        script, harm = self._script, Harm(entry.what)
        script.go_on(f", which leaves {entry.amount or 'no'} {damage_name(harm)}")
        script.row("damage", entry.me, entry.other, what=words(harm), amount=entry.amount)
        self._vitals.tell_the_loss(entry.other)
