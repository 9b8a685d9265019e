"""A character as a gang file gives him."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sim.engine.codes import Codes
from sim.games.factions.armory import WeaponRow, armor_names, weapon_rows
from sim.games.factions.book import title
from sim.games.factions.terms import (
    ATTRIBUTES,
    SKILLS,
    TALENTS,
    Ammunition,
    Attribute,
    Scope,
    Sharpness,
    Skill,
    Talent,
)
from sim.games.factions.wares import USUAL_ATTRIBUTE, USUAL_TALENT

LASER_SIGHT = "Laser Sight"


class Carried(NamedTuple):
    """One weapon, as he owns it. Its fields are those of a Kit, in order."""

    weapon: int  # a row of the table
    number: int = 1
    specialization: int = 0
    ammunition: Ammunition = Ammunition.NORMAL
    sharpness: Sharpness = Sharpness.NORMAL
    balance: int = 0
    strength: int = 0
    scope: Scope = Scope.NONE
    laser_sight: bool = False

    @property
    def row(self) -> WeaponRow:
        return weapon_rows()[self.weapon]

    @property
    def accessories(self) -> list[str]:
        return [title(self.scope)] * bool(self.scope) + [LASER_SIGHT] * self.laser_sight

    def __str__(self) -> str:
        extras = [title(code) for code in (self.ammunition, self.sharpness) if code]
        extras += self.accessories
        for name in ("specialization", "balance", "strength"):
            extras += [f"{name.title()} +{bonus}"] if (bonus := getattr(self, name)) else []
        name = f"{self.number}x " * (self.number > 1) + self.row.name
        return f"{name} [{', '.join(extras)}]" if extras else name


@dataclass(frozen=True)
class Profile:
    """Each tuple of scores is in the order of its codes. A shield is the last of his weapons."""

    attributes: tuple[int, ...] = (USUAL_ATTRIBUTE,) * ATTRIBUTES
    talents: tuple[int, ...] = (USUAL_TALENT,) * TALENTS
    dots: tuple[int, ...] = (0,) * SKILLS
    bonuses: tuple[int, ...] = (0,) * SKILLS  # from Advantages
    initiative: int = 0  # likewise
    weapons: tuple[Carried, ...] = ()
    armor: tuple[int, ...] = ()  # rows of the table, in order
    medical_cache: int = 0
    weak_heart: bool = False
    damp_cloth: bool = False
    idle_edits: tuple[str, ...] = field(default=(), compare=False)  # that found nothing to change

    @property
    def psf(self) -> int:
        feats = self.dots[Skill.STRENGTH_FEATS] + self.bonuses[Skill.STRENGTH_FEATS]
        return self.attributes[Attribute.BODY] + self.talents[Talent.POWER] + feats

    @property
    def weapon_skill(self) -> Skill:
        return self.weapons[0].row.skill if self.weapons else Skill.STRIKE

    def __str__(self) -> str:
        scores = _unusual(Attribute, self.attributes, USUAL_ATTRIBUTE, "{} {}")
        scores += _unusual(Talent, self.talents, USUAL_TALENT, "{} {}")
        others = _unusual(Skill, self.bonuses, 0, "{} +{}")
        others += [f"Initiative +{self.initiative}"] * bool(self.initiative)
        others += [f"Medical Cache {self.medical_cache}"] * bool(self.medical_cache)
        others += ["weak heart"] * self.weak_heart + ["damp cloth"] * self.damp_cloth
        groups = (
            [" + ".join(map(str, self.weapons)) or "unarmed"],
            [armor_names()[row] for row in self.armor],
            scores,
            _unusual(Skill, self.dots, 0, "{} {}"),
            others,
        )
        return "; ".join(", ".join(group) for group in groups if group)


def _unusual(codes: Iterable[Codes], scores: Sequence[int], usual: int, form: str) -> list[str]:
    return [form.format(title(code), scores[code]) for code in codes if scores[code] != usual]
