"""A character as he is between fights, and what he costs."""

from typing import Annotated

from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.engine.records import Array, Record
from sim.games.streetfight.terms import (
    LONG_GUNS,
    MAX_CHARACTERS,
    MAX_GUNS,
    MOST_DOUBLING,
    RANKS,
    SKILLS,
    Gun,
    Special,
    Weapon,
)

# What is on the price list of each class. A character comes with a pistol, and most wares are
# one of these plus a Gun, a Special, a Weapon or a Skill.
BASE, NO_GUN, SIDEARM, SHIELD, PLACEBO = range(5)
FIRST_GUN = 5
SECOND_GUN = FIRST_GUN + len(Gun)
SPECIAL_GUN = SECOND_GUN + len(Gun)
HAND_WEAPON = SPECIAL_GUN + len(Special)
SKILL = HAND_WEAPON + Weapon.PISTOL.value
DOUBLED = SKILL + SKILLS
WARES = DOUBLED + SKILLS
MOST_WARES = 4 + 2 * MAX_GUNS + MOST_DOUBLING * SKILLS  # on one character


class Firearm(Record):
    gun: int
    special: int


class Sheet(Record):
    line: int  # of the roster, or -1 for a recruit
    rank: int
    skills: int  # two bits for the rating of each
    gun_count: int
    guns: Annotated[Array[Firearm], MAX_GUNS]  # a long gun comes first
    weapon: int
    shield: bool
    woman: bool
    placebo: bool
    dead: bool
    laid_up: int  # fights that he must still miss


class Gang(Record):
    length: int
    sheets: Annotated[Array[Sheet], MAX_CHARACTERS]


class Prices(Record):
    costs: Annotated[Array[int], RANKS * WARES]


class Basket(Record):
    length: int
    wares: Annotated[Array[int], MOST_WARES]


@rule
def rating_in(skills: int, skill: int) -> int:
    return skills >> 2 * skill & 3


@rule
def _buy(basket: Basket, ware: int) -> None:
    basket.wares[basket.length] = ware
    basket.length += 1


@rule
def fill(basket: Basket, sheet: Sheet) -> None:
    """With all that he pays for."""
    basket.length = 0
    _buy(basket, BASE)
    if sheet.gun_count == 0:
        _buy(basket, NO_GUN)
    for number in range(sheet.gun_count):
        firearm = sheet.guns[number]
        if number and holds(LONG_GUNS, sheet.guns[0].gun):
            _buy(basket, SIDEARM)
            continue  # he seldom fires it, so its make hardly matters
        if number or firearm.gun != Gun.PISTOL:
            _buy(basket, (SECOND_GUN if number else FIRST_GUN) + firearm.gun)
        if firearm.special:
            _buy(basket, SPECIAL_GUN + firearm.special)
    if sheet.weapon != Weapon.FIST:
        _buy(basket, HAND_WEAPON + sheet.weapon)
    if sheet.shield:
        _buy(basket, SHIELD)
    if sheet.placebo:
        _buy(basket, PLACEBO)
    for skill in range(SKILLS if sheet.skills else 0):
        for taken in range(rating_in(sheet.skills, skill)):
            _buy(basket, (DOUBLED if taken else SKILL) + skill)


@rule
def sum_of(prices: Prices, basket: Basket, sheet: Sheet) -> int:
    """His wares' costs, which flaws may take below 1."""
    fill(basket, sheet)
    total = 0
    for number in range(basket.length):
        total += prices.costs[sheet.rank * WARES + basket.wares[number]]
    return total


@rule
def cost_of(prices: Prices, basket: Basket, sheet: Sheet) -> int:
    return max(1, sum_of(prices, basket, sheet))
