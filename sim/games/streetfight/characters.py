"""A character as a gang file gives him."""

from dataclasses import dataclass
from typing import NamedTuple

from sim.games.streetfight.book import doubled, title
from sim.games.streetfight.terms import Gun, Rank, Skill, Special, Weapon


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
