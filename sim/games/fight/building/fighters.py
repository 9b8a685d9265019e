"""A Fighter and his moves, as a gang file describes them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sim import names
from sim.games.fight.building.parts import Part, Parts, listed, times_of
from sim.games.fight.building.prices import BOOK, PowerLevel, Prices
from sim.games.fight.building.prices import COMBAT_SKILLS as COMBAT_SKILLS
from sim.games.fight.elements import Guard, Kind

FIGHTER = "Fighter"
BASIC_MOVE = "Basic Move"
DET = ("Defense", "Evasion", "Tactics")
BASIC_QUALITIES = ("strength", "initiative", "control", "stamina")
# The Defensive Responses that a bonus can be bought for ("Advancing in Power Level").
RESPONSES = {
    "Basic": Guard.BASIC,
    "Throw": Guard.THROW,
    "Anti-Air": Guard.ANTI_AIR,
    "Reversal": Guard.REVERSAL,
    "Evade Ranged": Guard.EVADE_RANGED,
    "Jinking": Guard.JINKING,
    "Priority": Guard.PRIORITY,
    "Ranged": Guard.RANGED,
    "Mid-Air Teleport": Guard.MID_AIR_TELEPORT,
    "Sidestep Counter": Guard.SIDESTEP_COUNTER,
}
FIGHTING_SPIRIT_FOR_A_SLOT = 2

Ratings = tuple[tuple[str, int], ...]


class Boost(NamedTuple):
    """What a Buff adds. What is below 0 is a Lowered Basic Quality."""

    strength: int = 0
    initiative: int = 0
    control: int = 0
    stamina: int = 0
    ki_damage: int = 0
    to_evasion: int = 0
    to_tactics: int = 0

    @property
    def raised(self) -> int:
        return sum(max(getattr(self, name), 0) for name in (*BASIC_QUALITIES, "ki_damage"))

    @property
    def lowered(self) -> int:
        return sum(max(-getattr(self, name), 0) for name in BASIC_QUALITIES)


class Hindrance(NamedTuple):
    """The die sizes that Invisibility takes from the opponent."""

    initiative: int = 0
    control: int = 0


class MoveChange(NamedTuple):
    """What a Buff does to another move."""

    move: str
    add: Parts = ()
    drop: Parts = ()


class Bonuses(NamedTuple):
    accuracy: int = 0
    control: int = 0
    damage: int = 0
    defense: int = 0


class Trades(NamedTuple):
    """How much of one currency was given up for another."""

    slots_for_combat_skills: int = 0
    slots_for_fighting_spirit: int = 0
    slots_for_narrative_skills: int = 0
    move_points_for_combo: int = 0
    move_points_for_fighting_spirit: int = 0
    move_points_for_narrative_skills: int = 0
    combat_points_for_narrative_skills: int = 0

    @property
    def fighting_spirit(self) -> int:
        for_slots = FIGHTING_SPIRIT_FOR_A_SLOT * self.slots_for_fighting_spirit
        return for_slots + self.move_points_for_fighting_spirit


class FightingStyle(NamedTuple):
    name: str
    options: Parts = ()


_NO_BOOST, _NO_HINDRANCE, _NO_BONUSES = Boost(), Hindrance(), Bonuses()


@dataclass(frozen=True)
class SpecialMove:
    """Or a Super Move. The fields from `follows` on describe particular Elements."""

    name: str
    level: int
    parts: Parts = ()
    is_super: bool = False
    styles: tuple[str, ...] = ()  # none for a Cross-Style Move
    follows: str = ""
    ends: str = ""
    pool: str = ""
    enhances: tuple[str, ...] = ()
    enhances_super: str = ""
    uses: int = 1
    adds: Parts = ()
    adds_on_use: int = 1
    buff: Boost = _NO_BOOST
    changes: tuple[MoveChange, ...] = ()
    hinders: Hindrance = _NO_HINDRANCE
    random: tuple[Parts, ...] = ()
    extra_elements: tuple[Parts, ...] = ()
    ally: Parts = ()

    @property
    def kind(self) -> Kind:
        return Kind.SUPER if self.is_super else Kind.SPECIAL

    @property
    def own_pool(self) -> str:
        """A move with Limited Use that names no pool has one to itself."""
        return (self.pool or self.name) if self.has("Limited Use") else ""

    def has(self, name: str) -> bool:
        return any(part.name == name for part in self.parts)

    def every_part(self) -> Iterator[Part]:
        """All that it pays for, wherever that is used."""
        additions = (change.add for change in self.changes)
        for parts in (self.parts, self.adds, self.ally, *self.random, *self.extra_elements):
            yield from parts
        yield from (part for parts in additions for part in parts)


@dataclass(frozen=True)
class Fighter:
    name: str = FIGHTER
    power_level: int = 1
    strength: int = 0
    initiative: int = 0  # this and the next are his Speed
    control: int = 0
    stamina: int = 0
    skills: Ratings = ()
    bonuses: Bonuses = _NO_BONUSES
    response_bonuses: Ratings = ()
    qualities: Parts = ()
    weaknesses: Parts = ()
    quirks: Parts = ()
    extra_fighting_spirit: int = 0
    trades: Trades | None = None  # if None, whichever pay for him
    moves: tuple[SpecialMove, ...] = ()
    styles: tuple[FightingStyle, ...] = ()  # none if he has only his Base Style
    identities: tuple["Fighter", ...] = ()
    prices: Prices = BOOK  # those that he was last checked under

    @property
    def chart(self) -> PowerLevel:
        return self.prices.chart(self.power_level)

    @property
    def life_bar(self) -> int:
        return self.chart.life_bar

    @property
    def fighting_spirit(self) -> int:
        return self.chart.fighting_spirit + self.extra_fighting_spirit

    @property
    def below_zero(self) -> int:
        """How far his Basic Qualities fall below 0, in all."""
        return sum(max(-getattr(self, name), 0) for name in BASIC_QUALITIES)

    def skill(self, name: str) -> int:
        return dict(self.skills).get(name, 0)

    def has(self, quality: str) -> int:
        return times_of((*self.qualities, *self.weaknesses), quality)

    def move(self, name: str) -> SpecialMove:
        by_name = {move.name: move for move in self.moves}
        return by_name[names.find(name, by_name, "move")]

    def styles_of(self, move: SpecialMove) -> int:
        """The set of those that have the move, with the Base Style as its lowest bit."""
        if not move.styles:
            return (1 << max(len(self.styles), 1)) - 1
        return sum(1 << n for n, style in enumerate(self.styles) if style.name in move.styles)

    def __str__(self) -> str:
        basics = [f"{name.title()} {n}" for name in BASIC_QUALITIES if (n := getattr(self, name))]
        skills = [f"{name} {self.skill(name)}" for name in COMBAT_SKILLS if self.skill(name)]
        skills += [f"{name} bonus {n}" for name, n in self.bonuses._asdict().items() if n]
        skills += [f"{name} Response +{n}" for name, n in self.response_bonuses]
        if self.extra_fighting_spirit:
            skills.append(f"Fighting Spirit +{self.extra_fighting_spirit}")
        played = [part for part in (*self.qualities, *self.weaknesses) if not part.entry.no_effect]
        moves = [f"{move.name} (L{move.level}{' Super' * move.is_super})" for move in self.moves]
        groups = ([f"Power Level {self.power_level}"], basics, skills, played, moves)
        return "; ".join(listed(group) for group in groups if group)
