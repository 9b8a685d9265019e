"""The caps on Weaknesses and Liabilities, for Fighters who are drawn or searched for.

The book has none, and without them a search would pay for everything with flaws that never hurt.
"""

from collections.abc import Iterator
from typing import NamedTuple

from sim.games.fight import book
from sim.games.fight.building.fighters import Fighter, SpecialMove
from sim.games.fight.building.keywords import Form, keywords_of
from sim.games.fight.building.parts import Part
from sim.settings import Settings


class Caps(NamedTuple):
    weaknesses: int
    harmless_weaknesses: int
    liabilities: int  # on each move
    harmless_liabilities: int  # on all of them together

    @classmethod
    def under(cls, settings: Settings) -> "Caps":
        return cls(*(settings[f"caps.{name}"] for name in cls._fields))

    def exceeded(self, fighter: Fighter) -> list[str]:
        """The settings that he breaks."""
        taken = [(part, move) for move in fighter.moves for part in liabilities_of(move)]
        counts = Caps(
            sum(part.times for part in fighter.weaknesses),
            sum(part.times for part in fighter.weaknesses if is_harmless_weakness(part, fighter)),
            max((sum(part.times for part in liabilities_of(x)) for x in fighter.moves), default=0),
            sum(part.times for part, move in taken if is_harmless(part, move, fighter)),
        )
        each = zip(self._fields, counts, self, strict=True)
        return [f"caps.{name}" for name, count, most in each if count > most]


def liabilities_of(move: SpecialMove) -> Iterator[Part]:
    return (part for part in move.every_part() if part.entry.kind == book.LIABILITY)


def is_harmless_weakness(part: Part, fighter: Fighter) -> bool:
    """Only a Fighter with a Super Move has Super Energy, and so any use for Power Up."""
    return bool(part.entry.no_effect) or (
        part.name == "No Power Up" and not fighter.chart.super_moves
    )


def is_harmless(part: Part, move: SpecialMove, fighter: Fighter) -> bool:
    """Whether a Liability takes away only what this move of this Fighter never had."""
    match part.name:
        case "No Combo":
            others = tuple(other for other in move.parts if other != part)
            return not _has_combos(fighter) or "No Combo" in keywords_of(Form(others, move.kind))
        case "Limited Choice":
            return sum(other.is_super for other in fighter.moves) < 2
        case "No Super Energy":
            return move.is_super or not fighter.chart.super_moves
        case "Limited Move":
            answers = move.has("Counter") or move.has("Interrupt Only")
            return answers and part.options == ("Only in Answer",)
        case "Interrupt Only":
            return move.has("Counter")
        case "Powerless":
            return len(fighter.moves) < 2
        case "Defense Liability":
            return not fighter.skill("Defense")
        case "Removed Ki":
            forms = (Form(other.parts, other.kind) for other in fighter.moves if other != move)
            return not any("Needs Ki" in keywords_of(form) for form in forms)
    return bool(part.entry.no_effect)


def _has_combos(fighter: Fighter) -> bool:
    combo = fighter.skill("Combo")
    return combo > 1 or (combo == 1 and any(move.has("Easy to Combo") for move in fighter.moves))
