"""Telling a throw: how many dice and why, their faces, and any re-rolls."""

from sim.games.phrases import counted, spaced, words
from sim.games.streetfight.book import title
from sim.games.streetfight.telling.cast import Member
from sim.games.streetfight.telling.entries import Entry, Reroll
from sim.games.streetfight.telling.script import Script
from sim.games.streetfight.telling.wording import MODIFIERS, usage_name
from sim.games.streetfight.terms import Skill, Throw


class Dice:
    def __init__(self, script: Script) -> None:
        self._script = script
        self._modifiers: list[Entry] = []

    def modifier(self, entry: Entry) -> None:
        """It waits for the throw that it is for."""
        self._modifiers.append(entry)

    def sum(self, thrower: Member, base: int, source: str) -> str:
        """How the chart's dice and the modifiers add up, in brackets, or nothing if it is plain."""
        parts = [f"{base} {source}".strip()]
        for each in self._modifiers:
            label = MODIFIERS.get(each.what) or usage_name(each.what)
            label = label.format(rank=title(each.me.profile.rank))
            owned = each.me is not thrower and each.what not in MODIFIERS
            parts.append(f"{each.amount:+} {label}" + f" of {each.me}" * owned)
        return f" ({', '.join(parts)})" if self._modifiers else ""

    def book_modifiers(self) -> None:
        for each in self._modifiers:
            self._script.row("modifier", each.me, what=usage_name(each.what), amount=each.amount)
        self._modifiers = []

    def pool(self, entry: Entry, label: str, base: int, source: str, why: str = "") -> None:
        """A line for a throw of several dice. `why` is for when their number is not the sum."""
        opening, depth = f"{label},", 2
        if entry.what == Throw.NERVE:  # it may come in the midst of a volley's hits
            opening, depth = f"{entry.me} tests {entry.me.his} nerve with", 3
        dice, added = counted(entry.amount, "die", "dice"), self.sum(entry.me, base, source)
        told = f"no dice{added}, so {why} on {dice}" if why else f"{dice}{added}"
        faces = f", showing {spaced(entry.first)}" * bool(entry.first)
        self._script.say(depth, f"{opening} {told}{faces}", entry.me)
        self._finish(entry, label, "")
        self.book_modifiers()

    def one(self, entry: Entry, label: str, depth: int | None = None, after: str = "") -> None:
        """A single die. With no `depth` it goes on the present line."""
        told = f"{label} {spaced(entry.first)}"
        if depth is None:
            self._script.go_on(f". {told}")
        else:
            self._script.say(depth, told)
        self._finish(entry, label, after)

    def _finish(self, entry: Entry, label: str, after: str) -> None:
        script = self._script
        if entry.rerolls:
            script.go_on(f" ({'; '.join(_rerolled(entry.me, x) for x in entry.rerolls)})")
        script.go_on(after)
        what = words(Throw(entry.what))
        script.row("throw", entry.me, what=what, dice=entry.faces, amount=len(entry.faces))
        for each in entry.rerolls:
            script.row("re-roll", each.owner, what=title(each.skill), dice=each.old)
        script.roll(entry.me, entry.faces, label)


def _rerolled(thrower: Member, reroll: Reroll) -> str:
    skill = title(reroll.skill) + f" of {reroll.owner}" * (reroll.owner is not thrower)
    if reroll.skill in (Skill.LUCKY, Skill.CURSED):
        return f"{skill} re-rolls the {spaced(reroll.old)} as {spaced(reroll.new)}"
    return f"{skill} has it thrown again: {spaced(reroll.new)}"
