"""The files in `data/`, the names of things, and a character as a gang file gives him."""

import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from sim.engine.codes import Codes
from sim.games.data_files import files_in, read_table
from sim.games.phrases import words
from sim.games.streetfight.terms import Gun, Rank, Skill, Special, Weapon

DATA = Path(__file__).parent / "data"
_DOUBLING = ("", "", "Very ", "3x ")  # by rating


@functools.cache
def table(name: str) -> dict[str, Any]:
    return read_table(DATA, name)


def stock_gangs() -> dict[str, Path]:
    return files_in(DATA / "gangs")


@functools.lru_cache(maxsize=None, typed=True)  # codes of two kinds may be equal numbers
def title(code: Codes) -> str:
    small = ("a", "and", "as", "of", "the", "by", "from", "into", "after")
    first, *rest = words(code).split()
    return " ".join([first.title(), *(word if word in small else word.title() for word in rest)])


def about(skill: Skill) -> dict[str, Any]:
    entry: dict[str, Any] = table("skills")[title(skill)]
    return entry


def skill_names() -> dict[str, Skill]:
    """With the other names that some have."""
    return {
        name: skill for skill in Skill for name in (title(skill), *about(skill).get("also", ()))
    }


def doubled(skill: Skill, rating: int) -> str:
    return _DOUBLING[rating] + title(skill)


class Firearm(NamedTuple):
    gun: Gun
    special: Special = Special.LUCKY_HIT

    def __str__(self) -> str:
        return title(self.gun) + (f" ({title(self.special)})" if self.special else "")


@dataclass(frozen=True)
class Profile:
    """One character. His heaviest gun comes first, and his skills are in the order of Skill."""

    rank: Rank
    guns: tuple[Firearm, ...] = (Firearm(Gun.PISTOL),)
    weapon: Weapon = Weapon.FIST
    shield: bool = False
    skills: tuple[tuple[Skill, int], ...] = ()  # each with its rating, which is 2 if doubled
    woman: bool = False
    lightning_fast: bool = False  # a chit for the fast draw, which the book does not have

    @property
    def weapon_names(self) -> list[str]:
        held = [title(self.weapon)] if self.weapon != Weapon.FIST else []
        return [*map(str, self.guns), *held, *["Shield"] * self.shield]

    @property
    def skill_count(self) -> int:
        """A doubled skill counts twice."""
        return sum(rating for _, rating in self.skills)

    @property
    def skill_names(self) -> list[str]:
        return [
            *(doubled(*each) for each in self.skills),
            *["Lightning Fast"] * self.lightning_fast,
        ]

    def __str__(self) -> str:
        parts = [" + ".join(self.weapon_names) or "unarmed", *self.skill_names]
        return f"{title(self.rank)}{' (a woman)' * self.woman}: {', '.join(parts)}"
