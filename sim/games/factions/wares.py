"""What is on the price list, and what a character takes from it. Compiled code can price him too.

His cost is a plain sum of so many of each ware, so that a regression on those numbers can fit it.
It has one floor: he costs no less than he would with some of his weapons left behind.
"""

from typing import Annotated

from sim.engine.bitsets import bits, holds, members
from sim.engine.jit import rule
from sim.engine.records import Array, Record
from sim.games.factions.sheets import Kit, Sheet
from sim.games.factions.terms import (
    ARMED_SKILLS,
    ATTRIBUTE_OF,
    ATTRIBUTES,
    KIT,
    MAX_ARMORS,
    MAX_WEAPONS,
    MOST_DOTS,
    SKILLS,
    TALENT_OF,
    TALENTS,
    Ammunition,
    Attribute,
    Kind,
    Scope,
    Sharpness,
    Skill,
    Talent,
)

USUAL_ATTRIBUTE, USUAL_TALENT = 3, 2  # which come with the base cost
CENTS = 100  # in a point. A dot may be worth much less than a point, so only the sum is rounded.

BASE, PLACEBO, SIDEARM, SPARE, LASER_SIGHT, BALANCE, BOW_STRENGTH = range(7)
SPECIALIZATION, INITIATIVE, MEDICAL_CACHE, WEAK_HEART, DAMP_CLOTH = range(7, 12)
# Each of these is the first of a series, and is added to a code or a row.
ATTRIBUTE = 12  # each point above the usual
LOW_ATTRIBUTE = ATTRIBUTE + ATTRIBUTES  # each point below it
TALENT = LOW_ATTRIBUTE + ATTRIBUTES
LOW_TALENT = TALENT + TALENTS
DOT = LOW_TALENT + TALENTS  # MOST_DOTS for each Skill, since the third and fourth add Actions
ADVANTAGE = DOT + SKILLS * MOST_DOTS
AMMUNITION = ADVANTAGE + SKILLS
SHARPNESS = AMMUNITION + len(Ammunition)
SCOPE = SHARPNESS + len(Sharpness)
WEAPON = SCOPE + len(Scope)
ARMOR = WEAPON + MAX_WEAPONS
WARES = ARMOR + MAX_ARMORS
MOST_WARES = 6 + ATTRIBUTES + TALENTS + (MOST_DOTS + 1) * SKILLS + 9 * KIT + MAX_ARMORS

_SHOT = bits(Kind.BOW, Kind.GUN)
_GUN_SKILLS = bits(*(skill for skill in Skill if TALENT_OF[skill] == Talent.GUNPLAY))
_LONG_GUN_SKILLS = bits(Skill.RIFLE, Skill.SHOTGUN, Skill.SUBMACHINE)
_GRENADE_SKILLS = bits(Skill.HEAVY, Skill.SPORT)
_NEED_A_WEAPON = ARMED_SKILLS | _GUN_SKILLS | bits(Skill.ARCHERY, Skill.SPORT)
_OPEN_TO_ALL = bits(*Skill) & ~_NEED_A_WEAPON


class Prices(Record):
    cents: Annotated[Array[int], WARES]
    # Of each weapon.
    kinds: Annotated[Array[int], MAX_WEAPONS]
    skills: Annotated[Array[int], MAX_WEAPONS]


class Basket(Record):
    """A ware may be in it more than once."""

    length: int
    wares: Annotated[Array[int], MOST_WARES]
    numbers: Annotated[Array[int], MOST_WARES]


@rule
def buy(basket: Basket, ware: int, number: int) -> None:
    if number > 0:
        basket.wares[basket.length], basket.numbers[basket.length] = ware, number
        basket.length += 1


@rule
def usable_skills(prices: Prices, sheet: Sheet) -> int:
    """He pays for no others, so that a Skill's price is what it is worth to one who can use it."""
    return _skills_with(prices, sheet, (1 << sheet.kit_length) - 1)


@rule
def _skills_with(prices: Prices, sheet: Sheet, slots: int) -> int:
    skills = _OPEN_TO_ALL
    for slot in members(slots):
        row = sheet.kit[slot].weapon
        skills |= _GRENADE_SKILLS if prices.kinds[row] == Kind.GRENADE else 1 << prices.skills[row]
    return skills


@rule
def fill(prices: Prices, basket: Basket, sheet: Sheet) -> None:
    """With all that he pays for."""
    _fill_with(prices, basket, sheet, (1 << sheet.kit_length) - 1)


@rule
def _fill_with(prices: Prices, basket: Basket, sheet: Sheet, slots: int) -> None:
    basket.length = 0
    buy(basket, BASE, 1)
    skills, kinds = _skills_with(prices, sheet, slots), 0
    for slot in members(slots):
        _buy_kit(prices, basket, sheet.kit[slot], skills)
        kinds |= 1 << prices.kinds[sheet.kit[slot].weapon]
    _buy_scores(basket, sheet, skills, kinds)
    for row in members(sheet.armor):
        buy(basket, ARMOR + row, 1)
    buy(basket, INITIATIVE, sheet.initiative)
    buy(basket, MEDICAL_CACHE, sheet.medical_cache)
    buy(basket, WEAK_HEART, 1 if sheet.weak_heart else 0)
    buy(basket, DAMP_CLOTH, 1 if sheet.damp_cloth else 0)


@rule
def _buy_scores(basket: Basket, sheet: Sheet, skills: int, kinds: int) -> None:
    """An Attribute is worth many times more to one who shoots by it, so he pays for that too."""
    talents = 0
    for skill in members(skills):
        talents |= 1 << TALENT_OF[skill]
        buy(basket, ADVANTAGE + skill, sheet.bonuses[skill])
        for dot in range(sheet.dots[skill]):
            buy(basket, DOT + skill * MOST_DOTS + dot, 1)
    for talent in members(talents):
        above = sheet.talents[talent] - USUAL_TALENT
        aim = above + sheet.attributes[ATTRIBUTE_OF[talent]] - USUAL_ATTRIBUTE
        if talent == Talent.GUNPLAY and holds(kinds, Kind.GUN):
            above = aim
        elif talent == Talent.ATHLETICS and holds(kinds, Kind.BOW):
            buy(basket, ADVANTAGE + Skill.ARCHERY, aim)
        buy(basket, TALENT + talent, above)
        buy(basket, LOW_TALENT + talent, -above)
    for attribute in range(ATTRIBUTES):
        if attribute != Attribute.CREATIVITY:  # on which no Skill of a fight rests
            buy(basket, ATTRIBUTE + attribute, sheet.attributes[attribute] - USUAL_ATTRIBUTE)
            buy(basket, LOW_ATTRIBUTE + attribute, USUAL_ATTRIBUTE - sheet.attributes[attribute])


@rule
def _buy_kit(prices: Prices, basket: Basket, kit: Kit, skills: int) -> None:
    if prices.kinds[kit.weapon] == Kind.GRENADE:
        buy(basket, WEAPON + kit.weapon, kit.number)
    elif prices.skills[kit.weapon] == Skill.PISTOL and skills & _LONG_GUN_SKILLS:
        buy(basket, SIDEARM, 1)  # he seldom fires it, so its make hardly matters
    else:
        buy(basket, WEAPON + kit.weapon, 1)
        buy(basket, SPARE, kit.number - 1)
    buy(basket, AMMUNITION + kit.ammunition, 1 if kit.ammunition else 0)
    buy(basket, SHARPNESS + kit.sharpness, 1 if kit.sharpness else 0)
    buy(basket, SCOPE + kit.scope, 1 if kit.scope else 0)
    buy(basket, LASER_SIGHT, 1 if kit.laser_sight else 0)
    buy(basket, BALANCE, kit.balance)
    buy(basket, BOW_STRENGTH, kit.strength)
    if holds(_SHOT, prices.kinds[kit.weapon]):
        buy(basket, ADVANTAGE + prices.skills[kit.weapon], kit.specialization)
    else:
        buy(basket, SPECIALIZATION, kit.specialization)


@rule
def points_of(cents: int) -> int:
    """To the nearest, and at least 1 whatever his flaws."""
    return max(1, (cents + CENTS // 2) // CENTS)


@rule
def cost_of(prices: Prices, basket: Basket, sheet: Sheet) -> int:
    """Without the floor, a gun would be a way to a refund for low scores, or to a cheap Sidearm."""
    most = 0
    for slots in range(1 << sheet.kit_length):
        _fill_with(prices, basket, sheet, slots)
        cents = 0
        for number in range(basket.length):
            cents += prices.cents[basket.wares[number]] * basket.numbers[number]
        most = max(most, cents)
    return points_of(most)
