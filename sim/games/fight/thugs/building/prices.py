"""The "Thug Point Costs", each of which is a setting."""

import functools

from sim import names
from sim.games.fight import book
from sim.games.fight.thugs.building.thug import ATTRIBUTES, THUG, Thug
from sim.games.fight.thugs.building.traits import entries
from sim.games.protocol import Line
from sim.settings import Setting, Settings

DEAREST = 50


def cost_setting(name: str) -> str:
    return f"costs.thug.{names.slug(name)}"


@functools.cache
def cost_settings() -> dict[str, Setting]:
    known = {}
    for attribute, cost in book.table("thugs/book")["costs"].items():
        about = f"The cost of a step of {ATTRIBUTES[attribute][0]}, in Thug Points."
        known[cost_setting(attribute)] = Setting(cost, about, (0, DEAREST))
    for name, entry in entries().items():
        if not entry.refused:
            about, limits = f"The cost of {name}, in Thug Points.", (-DEAREST, DEAREST)
            known[cost_setting(name)] = Setting(
                entry.cost, about, limits, listed=not entry.no_effect
            )
    return known


def bill_of(thug: Thug, settings: Settings | None = None) -> dict[str, int]:
    """What each part of him costs. With no settings, it is the book's price."""
    costs = settings or Settings({}, cost_settings())
    bill = {
        name: thug.steps(key) * costs[cost_setting(key)] for key, (name, *_) in ATTRIBUTES.items()
    }
    return bill | {name: costs[cost_setting(name)] for name in thug.traits}


def cost_of(thug: Thug, settings: Settings | None = None) -> int:
    return sum(bill_of(thug, settings).values())


def line_of(thug: Thug, count: int = 1, settings: Settings | None = None) -> Line:
    """He counts as a point at least, since results are given per point."""
    return Line(thug.name, count, max(cost_of(thug, settings), 1), THUG, str(thug), thug)
