"""The numbers of building that a designer can change: costs, and the Power Level chart."""

import functools
from typing import NamedTuple

from sim import names
from sim.games.fight import book
from sim.settings import Setting, Settings

ALLOW_ILLEGAL = "allow_illegal"
MAX_POWER_LEVEL = 10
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


class Prices(NamedTuple):
    """The settings that differ from the book."""

    changed: tuple[tuple[str, float], ...] = ()

    def cost(self, entry: book.Entry) -> float:
        return (
            dict(self.changed).get(cost_setting(entry), entry.cost) if self.changed else entry.cost
        )

    def chart(self, power_level: int) -> PowerLevel:
        return _chart(self, power_level)


BOOK = Prices()


def prices_under(settings: Settings) -> Prices:
    known = building_settings()
    given = (name for name in settings.given if name in known and name != ALLOW_ILLEGAL)
    changed = ((name, settings[name]) for name in given if settings[name] != known[name].default)
    return Prices(tuple(sorted(changed)))


@functools.lru_cache(maxsize=256)
def _chart(prices: Prices, power_level: int) -> PowerLevel:
    changed = dict(prices.changed)
    row = book.table("power_levels")[str(power_level)]
    return PowerLevel(
        **{key: int(changed.get(f"power_levels.{power_level}.{key}", row[key])) for key in row}
    )


def cost_setting(entry: book.Entry) -> str:
    return f"costs.{_FAMILIES.get(entry.kind)}.{names.slug(entry.name)}"


@functools.cache
def building_settings() -> dict[str, Setting]:
    known = {ALLOW_ILLEGAL: Setting(False, "Play Fighters who break the rules of building.")}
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
