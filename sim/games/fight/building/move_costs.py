"""What a move costs in Elements and in Move Points ("Building Special Moves", "Super Moves")."""

import functools
import math
from typing import NamedTuple

from sim.games.fight.book import entries
from sim.games.fight.building.fighters import Fighter, SpecialMove
from sim.games.fight.building.keywords import Form, keywords_of
from sim.games.fight.building.parts import PERFECT_HIT, Part, Parts, gathered, times_of
from sim.games.fight.building.prices import Prices
from sim.games.fight.building.spelling import listed_cost

FEWEST_MOVE_POINTS_BY_LEVEL = 3  # which is what makes an L2 move cost as much as an L3
ELEMENTS_FOR_A_BASIC_QUALITY = 3
IDENTITY_MOVE_POINTS = 3

Items = tuple[tuple[str, float], ...]


class MoveCost(NamedTuple):
    items: Items  # in Elements, with Liabilities below 0
    room: int  # the Elements that its level holds
    elements: int  # that it uses, after Liabilities
    move_points: int
    spare_half: bool  # of a Liability, which earned it nothing


def rounded_up(cost: float) -> int:
    """A half rounds against the buyer. Sums of tenths are not exact, and must not."""
    return math.ceil(round(cost, 6))


def cost_of(move: SpecialMove, fighter: Fighter) -> MoveCost:
    harder = max(
        (
            times_of(style.options, "Harder Command Move")
            for style in fighter.styles
            if style.name in move.styles
        ),
        default=0,
    )
    return move_cost(move, fighter.prices, bool(fighter.has("Borrow Identity")), harder)


@functools.lru_cache(maxsize=8192)
def move_cost(
    move: SpecialMove, prices: Prices, borrows: bool = False, harder: int = 0
) -> MoveCost:
    """`borrows` is for Borrow Identity, and `harder` for the Harder Command Move of its style."""
    items = tuple(
        (name, cost + (harder if name == "End Style" else 0))
        for name, cost in items_of(move.parts, move, prices)
    )
    total = round(sum(cost for _, cost in items), 6)
    room = (2 * move.level if move.is_super else move.level + 1) - borrows
    unused = max(room - rounded_up(total), 0)
    refund = unused // 2 if move.is_super else unused
    move_points = max(max(move.level, FEWEST_MOVE_POINTS_BY_LEVEL) - refund, 1)
    spare_half = total % 1 == 0.5 and any(cost < 0 and cost % 1 for _, cost in items)
    return MoveCost(items, room, rounded_up(total), move_points, spare_half)


def items_of(parts: Parts, move: SpecialMove, prices: Prices, beside: Parts = ()) -> Items:
    items = []
    for part in parts:
        cost = part_cost(part, gathered((*parts, *beside)), move, prices)
        items.append((part.name, cost))
        if part.perfect_hit:
            items.append((PERFECT_HIT, cost * prices.cost(entries()[PERFECT_HIT])))
    return tuple(items)


def part_cost(part: Part, beside: Parts, move: SpecialMove, prices: Prices) -> float:
    if part.name == "Knocks Down" and move.is_super:
        return 0
    cost = listed_cost(part, prices.cost(part.entry))
    if part.entry.surcharges:
        held = {other.name for other in beside} | keywords_of(Form(beside, move.kind))
        held |= {"Ranged"} if "Assault Bomb" in held else set()
        cost += sum(extra for name, extra in part.entry.surcharges.items() if name in held)
    return _with_choices(part.name, cost, move, prices) if part.entry.varies else cost


def _with_choices(name: str, cost: float, move: SpecialMove, prices: Prices) -> float:
    match name:
        case "Buff":
            return cost + _benefits(move, prices)
        case "Invisibility":
            return cost + sum(move.hinders) - 1
        case "Power Enhancer":
            return cost + max(len(move.enhances) - 1, 0) + move.uses - 1
        case "Enhancer Element Addition":
            return max(cost + added_cost(move.adds, prices), 1)
        case "Taunt Element Addition":
            return max(cost + added_cost(move.adds, prices), 0.5)
        case "Summon":
            return cost + max(added_cost(move.ally, prices), 0)
        case "Random Effect":
            packages = (items_of(package, move, prices, move.parts) for package in move.random)
            dearest = max((sum(each for _, each in items) for items in packages), default=0)
            return max(cost + rounded_up(dearest), 1)
    return cost


def _benefits(move: SpecialMove, prices: Prices) -> int:
    """Switching Elements is free, and each two that are added beyond that cost one."""
    added = sum(
        max(added_cost(change.add, prices) - added_cost(change.drop, prices), 0)
        for change in move.changes
    )
    shifted = move.buff.to_evasion + move.buff.to_tactics
    return rounded_up(added / 2) + ELEMENTS_FOR_A_BASIC_QUALITY * move.buff.raised + shifted


def added_cost(parts: Parts, prices: Prices) -> float:
    """Of Elements that are lent to a move in play."""
    return sum(cost for _, cost in items_of(parts, SpecialMove("", 0), prices))


def extra_controls(move: SpecialMove, prices: Prices) -> list[int]:
    """The Control that each step of Extra Elements adds to the one before."""
    return [max(rounded_up(added_cost(step, prices)), 1) for step in move.extra_elements]
