"""An Attack, its Defense and its Accuracy, up to the Damage that it does."""

from typing import Any

from sim.engine.bitsets import holds
from sim.games.factions.book import title
from sim.games.factions.log_terms import Defense, Event, Modifier, Roll
from sim.games.factions.numbers import HITS_BY
from sim.games.factions.referee.attacks import best_accuracy, blast_radius, has_spread, range_band
from sim.games.factions.telling.cast import NO_ONE, Member
from sim.games.factions.telling.dice import Dice, Names, faces, loose
from sim.games.factions.telling.entries import Entry, Teller
from sim.games.factions.telling.script import DETAIL, Script
from sim.games.factions.telling.wording import (
    POSTURES,
    SPECIALS,
    a,
    metres,
    piece_name,
    range_name,
    successes,
)
from sim.games.factions.terms import (
    FIST,
    GRAPPLING,
    HARMFUL_SPECIALS,
    NOTHING,
    Accuracy,
    Area,
    Cloud,
    Cover,
    Extra,
    Fire,
    Guard,
    Kind,
    Location,
    Posture,
    Special,
)
from sim.games.phrases import counted, point, words
from sim.games.stories import Point

_DEEDS = {
    Kind.HAND_TO_HAND: "attacks {other} with his {weapon}",
    Kind.THROWN: "throws his {weapon} at {other}",
    Kind.GRENADE: "throws his {weapon} grenade at {other}",
    Kind.BOW: "shoots his {weapon} at {other}",
    Kind.GUN: "fires his {weapon} at {other}",
}
_UNARMED = {FIST: "strikes at {other}", GRAPPLING: "grapples with {other}"}


class Attacks:
    def __init__(self, script: Script, dice: Dice) -> None:
        self._script, self._scene, self._dice = script, script.scene, dice
        self.attack = Entry(None)
        self.blast: Point | None = None  # where this Attack last went off
        self.is_direct = False  # that blast was of a hit on its Target
        self._cover = ""  # that of the one who is being attacked
        self._total = 0  # of the Attack
        self._defense = 0  # the last that was rolled
        self._victim = NO_ONE

    def tellers(self) -> dict[Event, Teller]:
        return {
            Event.ATTACK: self._announce,
            Event.COVER: self._covered,
            Event.DEFENSE: self._defended,
            Event.HIT: self._hit,
            Event.SPECIAL: self._special,
            Event.BLAST: self._goes_off,
            Event.SPRAYED: self._spray,
        }

    def rolls(self) -> dict[Roll, Teller]:
        return {
            Roll.ATTACK: self._roll_attack,
            Roll.DEFENSE: self._roll_defense,
            Roll.IGNORING_COVER: self._place_him,
            Roll.NOTICE_DANGER: lambda entry: self._dice.check(entry, DETAIL, named=True),
            Roll.CONTEST: self._contest,
            Roll.SPRAY_HITS: self._count_ones,
            Roll.HIT_BY: lambda entry: self._dice.tell(entry, DETAIL, loose(entry)),
        }

    @property
    def arm(self) -> Any:
        return self.attack.me.figures.arms[self.attack.what]

    @property
    def special(self) -> Special:
        return Special(self.attack.amount)

    @property
    def _extra(self) -> Extra:
        return Extra(int(self.attack.x))

    @property
    def _fire(self) -> Fire:
        return Fire(int(self.attack.y))

    # The Attack.

    def _announce(self, entry: Entry) -> None:
        script, me, other = self._script, entry.me, entry.other
        self.attack, self.blast, self._cover = entry, None, ""
        deed = _UNARMED.get(entry.what, _DEEDS[self.arm.kind])
        if script.last.kind != Event.ORDER:  # a Lock or a Held Action has come between
            script.say(DETAIL, me.name, me)
        script.go_on(" " + deed.format(other=other, weapon=me.weapon(entry.what)))
        script.go_on(f", {metres(self._scene.gap(me, other))} away")
        if choices := self._choices():
            script.go_on(f": {', '.join(choices)}")
        script.row("attack", me, other, what=me.weapon(entry.what))
        for code in filter(None, (self.special, self._extra, self._fire)):
            script.row("option", me, what=words(code))

    def _choices(self) -> list[str]:
        location, area, actions = self.attack.detail
        special, fire = title(self.special), title(self._fire)
        if self.special in (Special.CALLED_SHOT, Special.LIMB_BREAK):
            special += f" to the {title(Location(location))}"
        if self._fire == Fire.AREA_SPRAY:
            fire += f" over {a(Area(area))}, for {counted(actions, 'Action')}"
        named = ((self._fire, fire), (self.special, special), (self._extra, title(self._extra)))
        return [name for code, name in named if code]

    def _covered(self, entry: Entry) -> None:
        """It has no line, since the modifier or the Notice check names it."""
        battle, cover = self._scene.battle, Cover(entry.amount)
        self._cover, self._victim = "", entry.other
        if self.arm.kind == Kind.HAND_TO_HAND or not cover:
            return
        row = NOTHING if entry.what == NOTHING else battle.furniture[entry.what]
        solid = row != NOTHING and battle.book.ground.furniture[row].cover == cover
        self._cover = f"{title(cover)} Cover ({piece_name(row) if solid else 'smoke'})"
        self._script.row("cover", entry.me, entry.other, what=words(cover))

    def _place_him(self, entry: Entry) -> None:
        self._draw_the_line()
        behind = f"{self._victim} is behind {self._cover or 'his shield'}"
        self._script.say(DETAIL, behind)
        self._dice.check(entry, DETAIL)

    def _draw_the_line(self) -> None:
        ends = (self._scene.place(x) for x in (self.attack.me, self.attack.other))
        self._script.stroke("shot" if self.arm.kind else "blow", *ends)

    def _position(self, target: Member) -> str:
        pace, posture = self._scene.pace(target), self._scene.posture(target)
        low = "Prone" if posture == Posture.ON_THE_GROUND else POSTURES[posture]
        return f"Target {title(pace) if pace else low}"

    def _names(self) -> Names:
        me, other = self.attack.me, self.attack.other
        names = {
            Modifier.COVER: self._cover,
            Modifier.TARGET_POSITION: self._position(other),
            Modifier.SPECIAL_ATTACK: title(self.special),
            Modifier.EXTRA_DAMAGE: title(self._extra),
        }
        return names | {
            Modifier.RANGE: range_name(range_band(self.arm, self._scene.gap(me, other)))
        }

    def _roll_attack(self, entry: Entry) -> None:
        self._total = entry.amount
        self._draw_the_line()
        self._dice.tell(entry, DETAIL, names=self._names(), other=self.attack.other)
        if self._fire == Fire.AREA_SPRAY:
            self._script.result(successes(max(0, entry.amount - int(entry.x))))
        elif self.arm.kind == Kind.GRENADE:
            self._script.go_on(f", against {self._scene.book.rules.ranged_difficulty}")

    # The Defense.

    def _roll_defense(self, entry: Entry) -> None:
        self._defense = entry.amount
        self._script.focus(entry.me)
        self._dice.tell(entry, DETAIL, other=self.attack.me, named=True)
        if self._fire == Fire.AREA_SPRAY:
            self._script.result(successes(max(0, entry.amount - int(entry.x))))

    def _defended(self, entry: Entry) -> None:
        script, me, how = self._script, entry.me, Defense(entry.what)
        guard = "" if entry.whom == NOTHING else title(Guard(entry.whom))
        if how == Defense.PASSIVE:
            parts = ", ".join(self._dice.modifiers(entry)).removeprefix("+")
            script.say(DETAIL, f"{me}, Passive Defense ({guard}): {parts} = {entry.amount}")
        source = {
            Defense.LEAST: "the least difficulty",
            Defense.PASSIVE: "the Passive Defense",
            Defense.KEPT: f"the {guard} roll that {me} keeps",
            Defense.ACTIVE: "the Active Defense",
        }[Defense.LEAST if how == Defense.ACTIVE and entry.amount != self._defense else how]
        script.say(DETAIL, f"{self._total} against {entry.amount}, {source}")
        script.row("defense", me, self.attack.me, what=words(how), amount=entry.amount)
        self._dice.list_modifiers(entry)

    def _hit(self, entry: Entry) -> None:
        script, margin = self._script, entry.amount
        if entry.what == NOTHING:
            script.go_on(f": a miss by {-margin}")
            script.row("miss", entry.me, entry.other, amount=margin)
            return
        accuracy = Accuracy(entry.what)
        if self._fire == Fire.AREA_SPRAY:
            script.result(a(accuracy))
        elif margin < 0:
            spreads = has_spread(self._scene.battle, self.arm)
            why = "Spread" if spreads else title(self._extra)
            script.go_on(f": a miss by {-margin}, which {why} makes a Nick")
        elif holds(HARMFUL_SPECIALS | 1 << Special.LEG_SWEEP, self.special):
            script.go_on(f": a hit by {margin}, {self._accuracy(margin, accuracy)}")
        else:
            script.go_on(f": a hit by {margin}")
        script.row("hit", entry.me, entry.other, what=words(accuracy), amount=margin)

    def _accuracy(self, margin: int, accuracy: Accuracy) -> str:
        plain = Accuracy(self._scene.book.charts.accuracy[min(margin, HITS_BY - 1)])
        if accuracy > plain:
            return f"{a(plain)}, which {title(self._extra)} makes {a(accuracy)}"
        if plain + self._extra > best_accuracy(self.special) < Accuracy.CRITICAL_HIT:
            return f"{a(accuracy)}, which is the best that {a(self.special)} can do"
        return a(accuracy)

    # Special Attacks.

    def _contest(self, entry: Entry) -> None:
        script = self._script
        self._draw_the_line()
        self._dice.tell(entry, DETAIL, named=True)
        after = next((x for x in script.ahead() if x.kind != Event.USE), Entry(None))
        if not after.rolls(Roll.CONTEST) and after.kind != Event.SPECIAL:
            script.say(DETAIL, f"The {title(self.special)} fails")

    def _special(self, entry: Entry) -> None:
        special, amount = Special(entry.what), entry.amount
        if special in SPECIALS:
            parts = {"me": entry.me, "other": entry.other, "successes": successes(amount)}
            self._script.say(DETAIL, SPECIALS[special].format(amount=amount, **parts))
        self._script.row("special", entry.me, entry.other, what=words(special), amount=amount)

    # Blasts and Area Spray.

    def _goes_off(self, entry: Entry) -> None:
        script, book, target = self._script, self._scene.book, self.attack.other
        self.blast = place = (entry.x, entry.y)
        self.is_direct = bool(entry.other)
        cloud = Cloud(book.weapons[self.arm.weapon].cloud)
        radius = float(blast_radius(self._scene.battle, self.arm))
        where = f"{metres(entry.amount)} from {target}" if entry.amount else f"on {target}"
        if cloud in (Cloud.SMOKE, Cloud.GAS):
            what = f"{words(cloud)} spreads for {metres(book.rulings.cloud_metres)}"
        else:
            what = f"the blast reaches {metres(radius)}"
            script.stroke("blast", place, place)
            self._scene.mark_blast(place, radius)
        script.say(DETAIL, f"It goes off {where}, at {point(*place)}, and {what}")
        weapon, x, y = entry.me.weapon(entry.what), round(entry.x, 2), round(entry.y, 2)
        script.row("blast", entry.me, what=weapon, amount=entry.amount, x=x, y=y)

    def _spray(self, entry: Entry) -> None:
        script, other = self._script, entry.other
        script.focus(other)
        script.stroke("shot", self._scene.place(entry.me), self._scene.place(other))
        script.say(DETAIL, f"{other} faces {successes(entry.amount)}")
        if posture := self._scene.posture(other):
            rules = self._scene.book.rules
            low = rules.prone if posture == Posture.ON_THE_GROUND else rules.crouched
            script.go_on(f", after {low} for being {POSTURES[posture]}")
        script.row("sprayed", entry.me, other, what=words(Area(entry.what)), amount=entry.amount)

    def _count_ones(self, entry: Entry) -> None:
        told = f"{counted(entry.amount, 'one')} on {len(entry.loose)}d10 {faces(entry.loose)}"
        self._dice.tell(entry, DETAIL, told, other=self._victim)
