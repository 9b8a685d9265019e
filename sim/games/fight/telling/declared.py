"""A move or a Combo that has been declared, and the words for it and for its damage."""

import itertools
from dataclasses import dataclass, field
from typing import Any

from sim.games.fight.elements import Element, Keyword, Kind
from sim.games.fight.sheets import has, is_
from sim.games.fight.telling.cast import Member
from sim.games.fight.terms import Manner

_PROXIES = {Manner.ALLY: "Ally", Manner.SHOT: "Assault Bomb", Manner.BLAST: "Bomb"}


@dataclass
class Declared:
    me: Member
    manner: Manner
    length: int
    control: int
    moves: list[tuple[int, bool]] = field(default_factory=list)  # a row, and if only prepared
    rolls: list[tuple[int, int]] = field(default_factory=list)  # a row, and its damage
    settled: bool = False  # it has met a defence, or something has said why not
    halved: bool = False  # by Breakthrough, or as a Sustained Hold goes on

    @property
    def agent(self) -> str:
        proxy = _PROXIES.get(self.manner)
        return f"The {proxy} of {self.me.name}" if proxy else self.me.name

    @property
    def name(self) -> str:
        return f"{self.length}-move Combo" if self.length > 1 else self.me.moves[self.moves[0][0]]

    @property
    def in_brief(self) -> str:
        return "the Combo" if self.length > 1 else self.me.a_move(self.moves[0][0])

    @property
    def in_full(self) -> str:
        told = []
        for (row, prepared), run in itertools.groupby(self.moves):
            count, name = len(list(run)), self.me.move_with_level(row)
            name = f"{count} Basic Moves" if row == 0 and count > 1 else name
            told += [f"{name}, only to prepare it" if prepared else name] * (count if row else 1)
        if self.length == 1:
            return told[0]
        return f"a Combo for Control {self.control}: {', then '.join(told)}"

    @property
    def records(self) -> list[Any]:
        """Of the moves that are made now."""
        return [self.me.sheet.moves[row] for row, prepared in self.moves if not prepared]

    @property
    def attacks(self) -> bool:
        return any(is_(move, Keyword.OFFENSIVE) for move in self.records)

    def sum_of(self, damage: int, bonus: int, is_big: bool) -> str:
        """How its rolls came to `damage`, or nothing if that is plain. The log has only the sum."""
        rolls = [total for _, total in self.rolls]
        terms = [(total, str(total)) for total in rolls[:1]]
        terms += [(total // 2, f"half of {total}") for total in rolls[1:]]
        basics = sum(move.kind == Kind.BASIC for move in self.records)
        basics -= sum(self.me.sheet.moves[row].kind == Kind.BASIC for row, _ in self.rolls)
        if basics > 0:
            terms.append(
                (basics, f"{basics} for {'later Basics' if basics > 1 else 'a later Basic'}")
            )
        if bonus:
            terms.append((bonus, f"Damage Bonus {bonus}"))
        told, total = " + ".join(words for _, words in terms), sum(amount for amount, _ in terms)
        if self.halved:
            told, total = f"half of ({told})" if len(terms) > 1 else f"half of {told}", total // 2
        if rest := damage - total:
            told += f" {'+' if rest > 0 else '-'} {abs(rest)} for {self._blame(rest, is_big)}"
        return told if rolls and told != str(damage) else ""

    def _blame(self, rest: int, is_big: bool) -> str:
        if any(has(move, Element.GRADUAL_EFFECT) for move in self.records):
            return f"Gradual Effect{' and Big' * is_big}" if self.length == 1 else "other rules"
        return "Big" if is_big and rest == -1 else "other rules"
