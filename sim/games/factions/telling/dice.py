"""A roll as a sum that can be checked, such as `9 on 2d10 [3 9], +7 base, -3 Far Range = 13`."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any

from sim.games.factions.book import title
from sim.games.factions.log_terms import Modifier, Roll
from sim.games.factions.notation import Term
from sim.games.factions.telling.cast import NO_ONE, Member
from sim.games.factions.telling.entries import Die, Entry, Pool
from sim.games.factions.telling.script import Script
from sim.games.factions.telling.wording import CHECKS, MODIFIERS, POSTURES, ROLLS
from sim.games.factions.terms import NOTHING, Skill
from sim.games.phrases import spaced, words

Names = Mapping[Modifier, str]


def faces(dice: Sequence[Die]) -> str:
    return f"[{spaced('+' * die.added + str(die.face) for die in dice)}]"


def thrown(pool: Pool, term: Term | None = None) -> str:
    if not pool.dice:
        return "0 on no die"
    term = term or Term(sum(not die.added for die in pool.dice), pool.dice[0].sides)
    return f"{pool.amount} on {term} {faces(pool.dice)}"


def loose(entry: Entry) -> str:
    """Of dice that are simply added up."""
    return thrown(Pool(entry.loose, sum(die.face for die in entry.loose)))


def terms_in(damage: Any) -> list[Term]:
    return [Term(*term) for term in damage.pools[: damage.length].tolist()]


def reading_of(rulings: Any) -> str:
    """The warning that every replay of this game carries."""
    pool = "the sum of its dice" if rulings.pools_are_summed else "its highest die"
    tops = "a 10, or a 6 on a d6," if rulings.d6_explode else "a 10"
    more = f", and {tops} adds another die" if rulings.explosions else ""
    return (
        "The dice are inferred: the book never states its core roll. "
        f"Here a pool such as 3d10 gives {pool}{more}. The map is ours too."
    )


class Dice:
    def __init__(self, script: Script) -> None:
        self._script = script
        self.declared: dict[Member, Names] = {}  # what each calls his haste and his Declaration

    def modifiers(self, entry: Entry, names: Names | None = None) -> list[str]:
        return [f"{amount:+} {name}" for name, amount in self._named(entry, names)]

    def _named(self, entry: Entry, names: Names | None) -> list[tuple[str, int]]:
        footing = {Modifier.FOOTING: POSTURES[self._script.scene.posture(entry.me)]}
        known = {**MODIFIERS, **footing, **self.declared.get(entry.me, {}), **(names or {})}
        return [(known[modifier], amount) for modifier, amount in entry.modifiers]

    def label(self, entry: Entry) -> str:
        name = ROLLS[Roll(entry.what)]
        skill = name if entry.whom == NOTHING else title(Skill(entry.whom))
        return name if skill == name else f"{name} ({skill})"

    def sum(self, entry: Entry, names: Names | None = None) -> str:
        """Of a Skill roll, with any difficulty."""
        (pool,) = entry.pools
        total = pool.amount + sum(amount for _, amount in entry.modifiers)
        told = f"{', '.join([thrown(pool), *self.modifiers(entry, names)])} = {total}"
        if entry.botched:
            told += (
                ", a botch" if total == entry.amount else f", but a botch makes it {entry.amount}"
            )
        return told + f", against {entry.x:g}" * bool(entry.x)

    def tell(
        self,
        entry: Entry,
        depth: int,
        told: str = "",
        names: Names | None = None,
        other: Member = NO_ONE,
        named: bool = False,
    ) -> None:
        """A line for a roll. It is a Skill's unless its sum is `told`."""
        label = f"{entry.me}, {self.label(entry)}" if named else self.label(entry)
        self._script.say(depth, f"{label}: {told or self.sum(entry, names)}", entry.me)
        self.show(entry, names, other)

    def show(self, entry: Entry, names: Names | None = None, other: Member = NO_ONE) -> None:
        """On the page and in the events, once the line has told it."""
        script, roll = self._script, Roll(entry.what)
        kinds = [(x, tuple(dice)) for x, dice in itertools.groupby(entry.dice, lambda x: x.sides)]
        for number, (sides, dice) in enumerate(kinds, 1):
            label = f"{ROLLS[roll]} {entry.amount}" if number == len(kinds) else "+"
            script.roll(entry.me, tuple(die.face for die in dice), label, sides)
        shown = tuple(die.face for die in entry.dice)
        script.row("roll", entry.me, other, what=words(roll), dice=shown, amount=entry.amount)
        self.list_modifiers(entry, names)

    def list_modifiers(self, entry: Entry, names: Names | None = None) -> None:
        for name, amount in self._named(entry, names):
            self._script.row("modifier", entry.me, what=name, amount=amount)

    def check(self, entry: Entry, depth: int, named: bool = False) -> None:
        self.tell(entry, depth, named=named)
        self._script.go_on(f": {CHECKS[Roll(entry.what)][not entry.made]}")
