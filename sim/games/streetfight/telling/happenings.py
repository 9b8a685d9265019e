"""Skills and rules that take effect, nerve, feelings, drink, and the throws of a single die."""

from sim.games.phrases import words
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.telling.dice import Dice
from sim.games.streetfight.telling.entries import Entry
from sim.games.streetfight.telling.script import Script, Teller
from sim.games.streetfight.telling.turns import Turns
from sim.games.streetfight.telling.wording import DRINKS, USES, sixes, usage_name
from sim.games.streetfight.terms import Drink, Feeling, Rule, Skill, Throw

# These begin a line, even if the last was about the same character.
_APART = (Rule.BLAZING_AWAY, Rule.ESCAPE, Rule.TURN_LOST)
_CAUSES = {Skill.CLUMSY: ", being Clumsy", Skill.WUSS: ", being a Wuss"}
_CAUSED = (Rule.JAM, Rule.TRIPPING, Rule.PANIC, Rule.FREEZING)
_FUMBLES = ("a fall", "a broken gun", "a stray bullet")  # by pairs of faces


class Happenings:
    def __init__(self, script: Script, dice: Dice, turns: Turns) -> None:
        self._script, self._scene, self._dice, self._turns = script, script.scene, dice, turns

    def tellers(self) -> dict[Event, Teller]:
        return {Event.USE: self._use, Event.DRINK: self._drink, Event.FEELING: self._feeling}

    def throws(self) -> dict[Throw, Teller]:
        return {
            Throw.NERVE: self._nerve,
            Throw.COMING_ROUND: self._coming_round,
            Throw.FIXING: self._fixing,
            Throw.RECOVERING: self._recovering,
            Throw.FUMBLE: self._fumble,
            Throw.DRINK: self._throw_for_drink,
            Throw.DUMBASS: self._dumbass,
            Throw.FEELINGS: self._throw_for_feelings,
            Throw.GRUDGE: self._grudge,
        }

    def _use(self, entry: Entry) -> None:
        script, me, name = self._script, entry.me, usage_name(entry.what)
        told = me.fill(USES.get(entry.what, f"is affected by {name}"))
        if entry.what == Rule.BLAZING_AWAY:
            script.cut()
        if self._goes_without_saying(entry):
            told = ""
        elif told and script.last.uses(*_CAUSES) and entry.uses(*_CAUSED):
            told += _CAUSES[Skill(script.last.what)]
        if told and script.awaits:
            script.result(f"{me.he} {told}", told, me)
        elif entry.what in _APART:
            script.say(1, f"{me} {told}", me)
        elif told:
            script.of(me, told, 3 if entry.what == Skill.WHITE_KNIGHT else 2)
        script.row("rule", me, what=name)

    def _goes_without_saying(self, entry: Entry) -> bool:
        last = self._script.last
        if entry.what == Rule.STOPPED_BY_COVER:
            return last.throws(Throw.LIGHT_COVER)
        if entry.what == Rule.AIM_LOST:  # he has just had the good of it
            return self._turns.has_struck(entry.me)
        return last.kind == Event.RAPID and entry.uses(Rule.OUT_OF_AMMO, Rule.JAM)

    def _nerve(self, entry: Entry) -> None:
        base = self._scene.book.charts.classes[entry.me.profile.rank].nerve
        self._dice.pool(entry, "Nerve", base, "by class")
        held = entry.faces.count(6)
        self._script.result(f"{sixes(held)}, so it holds" if held else "no sixes")

    def _coming_round(self, entry: Entry) -> None:
        self._dice.one(entry, "Die")
        if 1 < entry.faces[0] < 6:
            self._script.result("still out cold")

    def _fixing(self, entry: Entry) -> None:
        self._dice.one(entry, "Die")
        if not self._script.next.uses(Rule.BROKEN_GUN, Rule.JAM_CLEARED):
            self._script.result("still jammed")

    def _recovering(self, entry: Entry) -> None:
        self._dice.one(entry, "Wuss die")
        self._script.result("a failure" if self._script.next.uses(Skill.WUSS) else "a pass")

    def _fumble(self, entry: Entry) -> None:
        self._dice.one(entry, "Fumble die")
        self._script.result(_FUMBLES[(entry.faces[0] - 1) // 2])

    def _throw_for_drink(self, entry: Entry) -> None:
        script = self._script
        if script.next.kind == Event.DRINK:
            self._dice.one(entry, "Then")
        else:
            self._dice.one(entry, "Drink die", 1)
            script.result("it takes hold" if script.next.throws(Throw.DRINK) else "no change")

    def _drink(self, entry: Entry) -> None:
        told = DRINKS[entry.what][1]
        self._scene.drink(entry.me, entry.what)
        self._script.result(f"{entry.me} {told}", words(Drink(entry.what)), entry.me)
        self._script.row("drink", entry.me, what=words(Drink(entry.what)))

    def _dumbass(self, entry: Entry) -> None:
        self._dice.one(entry, "Dumbass die", 1)
        if not self._script.next.uses(Skill.DUMBASS):
            self._script.result("no trouble")
        else:
            same = entry.faces[0] == 3
            self._script.result("the last action again, if possible" if same else "a wasted turn")

    def _throw_for_feelings(self, entry: Entry) -> None:
        script = self._script
        self._dice.one(entry, "Feelings die", 3)
        if script.next.kind != Event.FEELING or script.next.me is not entry.me:
            script.result(f"nothing new for {entry.me}", "nothing new")

    def _feeling(self, entry: Entry) -> None:
        script, me, feeling = self._script, entry.me, words(Feeling(entry.what))
        told = f"now {feeling}s {entry.other}"
        if entry.amount:
            told = f"was torn, and {told} in the extreme"
        if script.awaits:
            script.result(f"{me} {told}", feeling, me)
        else:
            script.of(me, f"{told}, being {'Vengeful' if entry.what == Feeling.HATE else 'Yellow'}")
        script.row("feeling", me, entry.other, what=feeling, amount=1 + entry.amount)

    def _grudge(self, entry: Entry) -> None:
        self._dice.one(entry, "Grudge die", 1)
        told = "spares" if entry.faces[0] > 2 else "turns on"
        self._script.result(entry.me.fill(f"{{he}} {told} a friend whom {{he}} hates"))
