"""The numbers of building that a designer can change: costs, and the Power Level chart."""

import functools
from dataclasses import dataclass
from typing import NamedTuple

from sim import names
from sim.games.fight import book
from sim.settings import Setting, Settings

ALLOW_ILLEGAL = "allow_illegal"
MAX_POWER_LEVEL = 10
POWER_LEVEL = "power_level"
NEGATIVE_BASIC = "costs.negative_basic_quality"
COMBAT_SKILLS = ("Defense", "Evasion", "Tactics", "Ki", "Combo")
_PRICED = ("costs.", "power_levels.")
# On the Fighters that are drawn at random or searched for. The book leaves them to the Director.
_CAPS = {
    "weaknesses": (2, "Weaknesses"),
    "harmless_weaknesses": (1, "Weaknesses that cannot hurt him in a duel"),
    "liabilities": (2, "Liabilities on each move"),
    "harmless_liabilities": (0, "Liabilities that cannot hurt him in a duel"),
}
_FAMILIES = {
    book.ELEMENT: "element",
    book.LIABILITY: "liability",
    book.QUALITY: "quality",
    book.TECHNIQUE: "quality",
    book.WEAKNESS: "weakness",
    book.STYLE_OPTION: "style",
}
_CHART_LIMITS = {"life_bar": (1, 999), "full_defense": (0, 20)}


class PowerLevel(NamedTuple):
    life_bar: int
    fighting_spirit: int
    full_defense: int
    det: int  # the most in Defense, Evasion or Tactics
    combat_bonuses: int
    most_in_one_bonus: int
    super_moves: int
    move_points: int
    quality_slots: int
    combat_skill_points: int
    narrative_skill_points: int


@dataclass(frozen=True)
class Prices:
    """The settings that differ from the book."""

    changed: tuple[tuple[str, float], ...] = ()

    @functools.cached_property
    def _by_name(self) -> dict[str, float]:
        return dict(self.changed)

    def __hash__(self) -> int:
        return len(self.changed)  # it keys many caches, and a whole list is slow to hash

    def cost(self, entry: book.Entry) -> float:
        return self._by_name.get(cost_setting(entry), entry.cost) if self.changed else entry.cost

    def skill_cost(self, skill: str) -> float:
        """Of one level of a Combat Skill."""
        return self._by_name.get(skill_setting(skill), 1)

    @property
    def negative_basic(self) -> float:
        """In Quality slots. The book pays nothing for one."""
        return self._by_name.get(NEGATIVE_BASIC, 0)

    def chart(self, power_level: int) -> PowerLevel:
        return _chart(self, power_level)


BOOK = Prices()


def prices_under(settings: Settings) -> Prices:
    known = building_settings()
    given = (name for name in settings.given if name in known and name.startswith(_PRICED))
    changed = ((name, settings[name]) for name in given if settings[name] != known[name].default)
    return Prices(tuple(sorted(changed)))


@functools.lru_cache(maxsize=256)
def _chart(prices: Prices, power_level: int) -> PowerLevel:
    changed = dict(prices.changed)
    row = book.table("power_levels")[str(power_level)]
    return PowerLevel(
        **{key: int(changed.get(f"power_levels.{power_level}.{key}", row[key])) for key in row}
    )


@functools.cache
def cost_setting(entry: book.Entry) -> str:
    return f"costs.{_FAMILIES.get(entry.kind)}.{names.slug(entry.name)}"


@functools.cache
def skill_setting(skill: str) -> str:
    return f"costs.skill.{names.slug(skill)}"


@functools.cache
def building_settings() -> dict[str, Setting]:
    known = {ALLOW_ILLEGAL: Setting(False, "Play Fighters who break the rules of building.")}
    about = "That of the Fighters who are drawn at random or searched for."
    known[POWER_LEVEL] = Setting(1, about, (1, MAX_POWER_LEVEL))
    for name, (most, what) in _CAPS.items():
        about = f"The most {what}, for a Fighter who is drawn at random or searched for."
        known[f"caps.{name}"] = Setting(most, about, (0, 8))
    for skill in COMBAT_SKILLS:
        about = f"The cost of a level of {skill}, in Combat Skill points."
        known[skill_setting(skill)] = Setting(1.0, about, (0.25, 20))
    about = "The cost of a Basic Quality of -1, in Quality slots. Below 0 it is a house rule."
    known[NEGATIVE_BASIC] = Setting(0.0, about, (-20, 0))
    for entry in book.entries().values():
        if entry.kind in _FAMILIES and not entry.refused and not entry.stands_for:
            unit = "Elements" if entry.kind in (book.ELEMENT, book.LIABILITY) else "Quality slots"
            about = f"The cost of {entry.name}, in {unit}."
            known[cost_setting(entry)] = Setting(float(entry.cost), about, (-20, 20))
    for level, row in book.table("power_levels").items():
        for key, value in row.items():
            about = f"The `{key}` of Power Level {level}."
            limits = _CHART_LIMITS.get(key, (0, 999))
            known[f"power_levels.{level}.{key}"] = Setting(value, about, limits, listed=False)
    return known
