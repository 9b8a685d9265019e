"""One Thug, as a gang file describes him."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from sim.games.fight.board.ladder import D4, D12, plus_of, sides_of
from sim.games.fight.thugs.building.traits import entries
from sim.games.protocol import Gang

THUG = "Thug"
_LARGEST_DAMAGE = D12 + 10


def die_name(size: int) -> str:
    return f"d{sides_of(size)}" + (f"+{plus_of(size)}" if plus_of(size) else "")


INITIATIVE_DICE = {die_name(size): size for size in range(D4, D12)}
DAMAGE_DICE = {die_name(size): size for size in range(1, _LARGEST_DAMAGE + 1)}
# Each attribute's name, and the least and the most that a file may give.
ATTRIBUTES = {
    "initiative": ("Initiative", D4, D12 - 1),
    "accuracy": ("Accuracy", -2, 5),
    "damage": ("Damage", 1, _LARGEST_DAMAGE),
    "defense": ("Defense", 0, 12),
    "life_save": ("Life Save", 0, 10),
    "threat_level": ("Threat Level", 0, 20),
}


@dataclass(frozen=True)
class Thug:
    name: str = THUG
    initiative: int = D4  # this and the damage are die sizes
    accuracy: int = 0
    damage: int = D4
    defense: int = 0
    life_save: int = 0
    threat_level: int = 0
    traits: tuple[str, ...] = ()  # in alphabetical order
    sample: str = ""  # the one of the book's that he is, or began as

    def steps(self, attribute: str) -> int:
        """How many he pays for."""
        return int(getattr(self, attribute)) - (1 if attribute == "initiative" else 0)

    def without(self, barred: Collection[str]) -> "Thug":
        """Nor what needs one of those."""
        kept = (x for x in self.traits if not {x, *entries()[x].needs} & {*barred})
        return replace(self, traits=tuple(kept))

    def __str__(self) -> str:
        told = (
            f"Initiative {die_name(self.initiative)}, Accuracy {self.accuracy:+}, "
            f"Damage {die_name(self.damage)}, Defense {self.defense}, "
            f"Life Save {self.life_save}, Threat Level {self.threat_level}"
        )
        return f"{told}; {', '.join(self.traits)}" if self.traits else told


def are_thugs(gang: Gang) -> bool:
    return any(line.type == THUG for line in gang.lines)
